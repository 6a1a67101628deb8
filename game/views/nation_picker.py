"""The nations with their flags, to choose from: as a list in any panel, or as a dialog."""

import math
from collections.abc import Callable, Collection
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred
from game.engine.scroll import Scroll
from game.rules.nations import NATIONS, Nation
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.dialog import Dialog
from game.ui.heraldry import draw_flat_flag
from game.ui.memo import Memo
from game.ui.scrolling import BAR_WIDTH, scrolled
from game.ui.symbols import draw_symbol

NARROWEST_CELL = 220
ROW_PITCH = 31
FLAG_SIZE = (33, 22)
NAME = theme.SMALL.colored(theme.PAPER)
DIALOG_COLUMNS = 5
DIALOG_FRAME = (56, 96)  # What a dialog has around its body.
TALLEST_DIALOG = 630


class NationList:
    """In alphabetical order across the rows. It scrolls if `rect` is too small for them all."""

    def __init__(self, rect: Rect, choose: Callable[[Nation], None]) -> None:
        self._choose = choose
        self._columns = max(1, int(rect.w // NARROWEST_CELL))
        self._rows = math.ceil(len(NATIONS) / self._columns)
        self._scroll = Scroll(rect.h, self._rows * ROW_PITCH)
        self._view = Rect(rect.topleft, (rect.w - (BAR_WIDTH if self._scroll.limit else 0), rect.h))
        self._controls = Memo[list[Control]]()

    def controls(self) -> list[Control]:
        return self._controls.get(self._scroll.offset, self._lay_out)

    def draw(self, canvas: Canvas, chosen: Collection[str]) -> None:
        """The nations whose emblems are `chosen` get a tick."""

        def draw_cells() -> None:
            for nation, cell in self._in_view():
                _draw_nation(canvas, nation, cell, chosen=nation.emblem in chosen)

        with canvas.clipped(self._view):
            canvas.memo("nations", (self, self._scroll.offset, set(chosen)), draw_cells)

    def _in_view(self) -> list[tuple[Nation, Rect]]:
        view, width = self._view, self._view.w / self._columns
        top = view.y - self._scroll.offset
        return [
            (nation, Rect(view.x + column * width, top + row * ROW_PITCH, width - 3, ROW_PITCH - 2))
            for row in self._scroll.visible(ROW_PITCH, self._rows)
            for column, nation in enumerate(NATIONS[row * self._columns :][: self._columns])
        ]

    def _lay_out(self) -> list[Control]:
        view = self._view
        cells = [
            Control(
                f"nation.{nation.slug}",
                cell,
                nation.name,
                partial(self._choose, nation),
                clip=None if view.contains(cell) else view,
                paint=partial(_draw_hover, cell),
            )
            for nation, cell in self._in_view()
        ]
        if not self._scroll.limit:
            return cells
        return [*scrolled("nations", view, self._scroll, row=ROW_PITCH), *cells]


class NationPicker(Dialog):
    """Choosing one nation closes it."""

    def __init__(self, ui: UiContext, emblem: str, choose: Callable[[Nation], None]) -> None:
        """`emblem` is that of the team which is about to be replaced."""
        height = ROW_PITCH * math.ceil(len(NATIONS) / DIALOG_COLUMNS) + DIALOG_FRAME[1]
        width = DIALOG_COLUMNS * NARROWEST_CELL + BAR_WIDTH + DIALOG_FRAME[0]
        super().__init__("Choose a team", width, min(height, TALLEST_DIALOG))
        self._ui, self._emblem, self._choose = ui, emblem, choose
        self._list = NationList(self.body, self._pick)

    def open(self) -> None:
        self._ui.open(self, focus=f"nation.{self._emblem.removeprefix('flag/')}")

    def controls(self) -> list[Control]:
        return self._list.controls()

    def draw(self, canvas: Canvas) -> None:
        self._list.draw(canvas, [self._emblem])

    def _pick(self, nation: Nation) -> None:
        self._ui.close()
        self._choose(nation)


def _draw_nation(canvas: Canvas, nation: Nation, cell: Rect, *, chosen: bool) -> None:
    if chosen:
        canvas.box(cell, theme.SLATE, 6)
        draw_symbol(canvas, "tick", centred((cell.right - 12, cell.centery), 16, 16), theme.MINT)
    draw_flat_flag(canvas, nation.emblem, centred((cell.x + 20, cell.centery), *FLAG_SIZE))
    canvas.text(nation.name, Rect(cell.x + 42, cell.y, cell.w - 42, cell.h), NAME)


def _draw_hover(cell: Rect, canvas: Canvas, look: Look) -> None:
    if look.hover > 0.5:
        canvas.box(cell, theme.SKY, 7, border=3 if look.pressed else 2)
