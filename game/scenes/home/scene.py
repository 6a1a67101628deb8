"""The home scene."""

from collections.abc import Sequence
from functools import partial

from game.engine.animation import ease_in_out, hop
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import WIDTH, Point, Rect, centred
from game.games import GAMES
from game.progress.session import Session
from game.scenes.home.cards import LIFT, card_places, draw_card, line_label, parts_of
from game.scenes.home.record_book import RecordBook
from game.scenes.home.shelf import (
    COUNTER,
    draw_bus,
    draw_champions,
    draw_regulars,
    paint_shelf,
    shelf_controls,
)
from game.ui import theme
from game.ui.actions import NUMBERS
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.flags import draw_flag
from game.ui.room import draw_backdrop, draw_counter, draw_neon
from game.ui.scene import Scene
from game.ui.widgets import Button

SIGN = theme.BANNER.sized(76).colored(theme.AMBER)
SIGN_PLACE = Rect(0, 78, WIDTH, 84)
TAGLINE = "A cup, a row of bottles and a league, in one night at the bar."
BUNTING = (
    ("brazil", "japan", "france", "ghana", "canada", "sweden"),
    ("argentina", "italy", "india", "jamaica", "germany", "south-korea"),
)
BUNTING_SPAN = 390
BUNTING_SAG = 20


class HomeScene(Scene):
    def __init__(self, ui: UiContext, session: Session) -> None:
        super().__init__(ui)
        self._session = session
        self._shelf_key = ""
        self._under_way: dict[str, str] = {}

    def help(self) -> Sequence[tuple[str, str]]:
        return (
            (
                "Pick a game",
                "{Click} a card, or press its number. The tabs along the top switch games too.",
            ),
            (
                "Come back",
                "Every game is saved after each move. Continue takes you to where you stopped.",
            ),
            (
                "The shelf",
                "Finished games earn their place along the counter. {Click} it for the record.",
            ),
            (
                "Settings",
                "The cog sets the volume, the window, the animation speed and reduced motion.",
            ),
        )

    def enter(self) -> None:
        self._shelf_key = repr(self._session.records.to_record())
        summaries = {name: self._session.summary(name) for name in GAMES}
        self._under_way = {name: summary for name, summary in summaries.items() if summary}

    def controls(self) -> list[Control]:
        under_way = self._under_way
        latest = self._session.latest_game
        suggested = latest if latest in under_way else next(iter(under_way or GAMES))
        controls: list[Control] = []
        for number, (name, home) in enumerate(zip(GAMES, card_places(), strict=True)):
            card, place, go = GAMES[name], self._place(name, home), partial(self.ui.go, name)
            controls += [
                Control(f"card.{name}", home, card.title, go, container=True, tab_stop=False),
                line_label(f"summary.{name}", place, under_way.get(name, card.pitch)),
                Button(
                    f"open.{name}",
                    parts_of(place).button,
                    "Continue" if name in under_way else "Play",
                    go,
                    primary=name == suggested,
                    shortcut=NUMBERS[number + 1],
                ),
            ]
        return controls + shelf_controls(self._session.records, self._open_record_book)

    def draw(self, canvas: Canvas) -> None:
        motion = self.ui.motion
        draw_backdrop(
            canvas, ("home", self._shelf_key), _paint_sign, self._paint_shelf, _paint_counter
        )
        for side, nations in enumerate(BUNTING):
            for index, nation in enumerate(nations):
                x, y = _on_string(side, (index + 0.6) / (len(nations) + 0.3))
                draw_flag(
                    canvas, f"flag/{nation}", centred((x, y + 15), 45, 30), motion.clock, pole=False
                )
        for name, home in zip(GAMES, card_places(), strict=True):
            draw_card(
                canvas, name, self._place(name, home), self._highlight(name), motion.wave(1.6)
            )
        draw_champions(canvas, self._session.records, motion.clock)
        # They are slow to load, and the game's first frame need not wait for them.
        for draw in (draw_regulars, draw_bus):
            draw(canvas.deferring(), self._session.records)

    def _paint_shelf(self, canvas: Canvas, _: Rect) -> None:
        paint_shelf(canvas, self._session.records)

    def _highlight(self, name: str) -> float:
        highlight = self.ui.input_state.highlight
        return min(1, highlight.get(f"card.{name}", 0) + highlight.get(f"open.{name}", 0))

    def _place(self, name: str, home: Rect) -> Rect:
        return home.move(0, -LIFT * ease_in_out(self._highlight(name)))

    def _open_record_book(self) -> None:
        self.ui.open(RecordBook(self.ui, self._session.records))


def _paint_sign(canvas: Canvas, _: Rect) -> None:
    for side in range(len(BUNTING)):
        canvas.lines([_on_string(side, step / 24) for step in range(25)], theme.FADED, 1.5)
    draw_neon(canvas, "MATCHDAY", SIGN_PLACE, SIGN)
    style = theme.LARGE.colored(theme.MIST)
    canvas.text(TAGLINE, Rect(0, SIGN_PLACE.bottom + 4, WIDTH, 30), style, "centre")


def _paint_counter(canvas: Canvas, _: Rect) -> None:
    draw_counter(canvas, COUNTER)


def _on_string(side: int, share: float) -> Point:
    """Along the bunting on the left (0) or right (1), from the wall's edge up to the bar."""
    across = share * BUNTING_SPAN
    y = theme.BAR_HEIGHT + 16 * (1 - share) + BUNTING_SAG * hop(share)
    return (WIDTH - across if side else across), y
