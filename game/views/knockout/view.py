"""A cup's board as one thing for a scene to hold."""

from collections.abc import Callable

from game.engine.animation import Script
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.rules.knockout.cup import Cup
from game.ui import theme
from game.ui.control import Control
from game.ui.memo import Memo
from game.ui.scene import Scene
from game.views.knockout.board import Board
from game.views.knockout.board_controls import board_controls, pager_controls
from game.views.knockout.reveals import Reveals
from game.views.knockout.showing import Offer, Showing
from game.views.knockout.tables import Tables
from game.views.knockout.tiles import Tiles
from game.views.knockout.wallchart import Wallchart

STUB_WIDTH, WORDED_STUB_WIDTH = 32, 48


class BracketView:
    """By itself it is only to look at, and keeps to the matches of the `followed` team.

    With an `offer` it has a button for each match, and keeps to the next one.
    """

    def __init__(
        self,
        scene: Scene,
        rect: Rect,
        cup: Cup,
        *,
        followed: int | None = None,
        offer: Callable[[], Offer] | None = None,
    ) -> None:
        self._scene, self._followed, self._offer = scene, followed, offer or self._onlooker
        stub = (WORDED_STUB_WIDTH if cup.setup.real else STUB_WIDTH) if offer else 0
        self.showing = showing = Showing(cup)
        self.board = board = Board(
            cup.shape,
            rect,
            stub=stub,
            television=bool(offer),
            names=_names(scene, cup) if offer else 0,
        )
        self.reveals = Reveals(scene, showing, board, lambda: self._offer().taken, self._look_at)
        self._tiles, self._tables = Tiles(showing, board), Tables(showing, board)
        self._chart = Wallchart(showing, board, self._tables, scene.ui.motion)
        self._pager = Memo[list[Control]]()
        self._marked = Memo[int | None]()
        self.follow()
        board.arrive()

    @property
    def busy(self) -> bool:
        return self.board.turning or self._tables.moving

    def update(self, dt: float) -> None:
        instant = self._scene.ui.motion.reduced
        self.board.update(dt, instant=instant)
        self._tables.update(dt, instant=instant)

    def reveal(self, cup: Cup, live: Callable[[Cup, int], Script] | None = None) -> Script:
        """For the scene's animator: `cup` is the one shown, with more results."""
        yield from self.reveals.results(cup, live)
        self.follow()

    def follow(self) -> None:
        if (index := self._in_focus()) is not None:
            self.board.follow(index)

    def controls(self, *, covered: bool = False) -> list[Control]:
        """While it is `covered` it cannot be scrolled."""
        board, offer = self.board, self._offer()
        pager = self._pager.get(
            (board.camera, board.page, board.down.offset, offer.next_up),
            lambda: pager_controls(board, self._scene.skip, offer.next_up),
        )
        return [
            *(() if covered else pager),
            *self._tables.controls(),
            *board_controls(self.showing, board, self._tiles.in_view(offer), offer),
        ]

    def paint_furniture(self, canvas: Canvas, _: Rect) -> None:
        """What never moves: a layer for the scene's backdrop."""
        self._chart.paint_furniture(canvas)

    def draw(self, canvas: Canvas) -> None:
        offer = self._offer()
        self._chart.draw(canvas, self._tiles.in_view(offer), offer.taken)

    def draw_over(self, canvas: Canvas) -> None:
        self._chart.draw_travellers(canvas)

    def forget(self) -> None:
        """Let go of the cards' pictures, on leaving the scene."""
        self._chart.forget()

    def _in_focus(self) -> int | None:
        cup, next_up = self.showing.cup, self.showing.next_up
        if not cup.drawn:
            return None
        if self._followed is not None:
            return self._latest_of_followed()
        return cup.shape.final if next_up is None else next_up

    def _latest_of_followed(self) -> int | None:
        cup = self.showing.cup
        theirs = [
            index
            for index in cup.shape.numbers
            if any(team and team.id == self._followed for team in cup.matches[index].teams)
        ]
        to_come = (index for index in theirs if not cup.matches[index].result)
        return next(to_come, theirs[-1] if theirs else None)

    def _look_at(self, index: int) -> None:
        if self._followed is None or self._followed in self.showing.out:
            self.board.follow(index)

    def _onlooker(self) -> Offer:
        yours = frozenset(() if self._followed is None else (self._followed,))
        cup = self.showing.cup
        if self._scene.animator.busy or cup.over or yours & cup.out:
            return Offer(None, yours)
        return Offer(self._marked.get(cup, self._in_focus), yours)


def _names(scene: Scene, cup: Cup) -> float:
    """The width of the second longest, so that one odd name does not spread the whole board."""
    longest = sorted((team.name for team in cup.setup.teams), key=len)[-2]
    return scene.ui.measure(longest, theme.SMALL)
