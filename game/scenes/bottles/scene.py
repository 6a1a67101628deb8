"""The bottle bar. It keeps the counter and the host, and hands the rest to the game in play."""

from collections.abc import Sequence

from game.engine.audio import Track
from game.engine.drawing.canvas import Canvas
from game.formats.bottles import Mode
from game.progress.bottles import BottlesProgress
from game.rules.bottles.last_orders import LAST_ROUND
from game.scenes.bottles import shortcuts
from game.scenes.bottles.backdrop import draw_room
from game.scenes.bottles.counter import Counter
from game.scenes.bottles.duel import DuelPlay
from game.scenes.bottles.host import Host, regular_for
from game.scenes.bottles.last_orders import LastOrdersPlay
from game.scenes.bottles.lesson import LessonPlay
from game.scenes.bottles.play import Play, Venue
from game.scenes.bottles.review import Review
from game.scenes.bottles.wager import WagerPlay
from game.ui.context import UiContext
from game.ui.screen_scene import ScreenScene

TAKING = (
    "Taking",
    "Click a bottle to take it and those to its right, click a Take button, or press its "
    "number. Or pick with {left} and {right}, then {confirm}. {up} and {down} choose the row.",
)
HELP = (
    (
        "The game",
        "Take bottles in turn. In Classic 21 a turn takes 1 to 4, and whoever is left with the "
        "last bottle loses. The chalkboard always shows the rule in play.",
    ),
    TAKING,
    (
        "Your choice",
        "Before a game, Table offers other rules, and Opponent offers four levels or two "
        "players. Then go first ({go_first}) or second ({go_second}).",
    ),
    (
        "The coach",
        "Hint ({hint}) shows a move and Undo ({undo}) takes one back; wins with help are counted "
        "apart. Review ({review}) shows where a game turned. Learn the trick has three lessons.",
    ),
    (
        "Last Orders",
        f"Win round {LAST_ROUND} on three lives, under changing rules and against the clock. Wins "
        "in a row multiply your points. {pause} pauses. Settings can turn the clock off.",
    ),
)
WAGER_HELP = (
    (
        "The wager",
        "Win this one game and the prize is yours; lose, and it is gone. You go first, from a "
        "table that can be won. There is no hint or undo, and no clock.",
    ),
    ("The rule", "The chalkboard shows what a turn may take, and what the last bottle means."),
    TAKING,
)


class BottlesScene(ScreenScene[Play]):
    actions = shortcuts.ACTIONS

    def __init__(self, ui: UiContext, bottles: BottlesProgress) -> None:
        super().__init__(ui)
        self._counter = Counter(self)
        self._host = Host(self, regular_for(bottles.duel.level))
        self._venue = Venue(self, bottles, self._counter, self._host, self._rebuild)
        self._screen = DuelPlay(self._venue, self._open_review)

    def help(self) -> Sequence[tuple[str, str]]:
        return WAGER_HELP if isinstance(self._screen, WagerPlay) else HELP

    def music(self) -> Track:
        return "last-orders" if isinstance(self._screen, LastOrdersPlay | WagerPlay) else "home"

    def enter(self) -> None:
        self._rebuild()

    def leave(self) -> None:
        self._screen.pause()

    def pause(self) -> None:
        self._screen.pause()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._counter.update(dt)

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas, self._counter.layout)
        self._screen.chalkboard().draw(canvas)
        self._host.draw(canvas)
        self._counter.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self._counter.draw_over(canvas)
        self._host.draw_arm(canvas)

    def _rebuild(self) -> None:
        if challenge := self._venue.bottles.lent.challenge:
            self._show(WagerPlay(self._venue, challenge))
            return
        match self._venue.bottles.mode:
            case Mode.DUEL:
                self._show(DuelPlay(self._venue, self._open_review))
            case Mode.LESSON:
                self._show(LessonPlay(self._venue))
            case Mode.LAST_ORDERS:
                self._show(LastOrdersPlay(self._venue))

    def _open_review(self) -> None:
        self._show(Review(self._venue, self._screen))

    def _show(self, game: Play) -> None:
        self.stop()
        self._screen, self.title = game, game.title
        game.begin()
