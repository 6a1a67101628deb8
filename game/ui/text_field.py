"""The box that a TextEntry is shown and edited in."""

import bisect
from dataclasses import dataclass
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Point, Rect, centred
from game.engine.text.typesetter import LONGEST_LINE
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.symbols import draw_symbol
from game.ui.text_entry import TextEntry

STYLE = theme.BODY
LINE_PITCH = 26
PADDING = 12
SYMBOL_ROOM = 26


def text_field(
    ui: UiContext, name: str, rect: Rect, entry: TextEntry, hint: str = "", *, symbol: str = ""
) -> Control:
    """`hint` shows while it is empty. Give it the focus with `ui.focus(name)`."""
    field = _Field(ui, rect, entry, hint, symbol)
    return Control(
        name,
        rect,
        entry.text,
        paint=field.draw,
        on_press=lambda point: entry.move_to(field.index_at(point)),
        on_drag=lambda drag: entry.move_to(field.index_at(drag.position), selecting=True),
        on_wheel=field.wheel if entry.multiline else None,
        on_action=partial(entry.on_action, ui),
        on_text=entry.insert,
        caret=field.caret,
    )


@dataclass
class _Field:
    """What is in view follows from where the caret is, so there is no scrolling to remember."""

    ui: UiContext
    rect: Rect
    entry: TextEntry
    hint: str
    symbol: str

    @property
    def page(self) -> Rect:
        height = self.rect.h - PADDING if self.entry.multiline else LINE_PITCH
        indent = SYMBOL_ROOM if self.symbol else 0
        page = centred(self.rect.center, self.rect.w - 2 * PADDING - indent, height)
        return page.move(indent / 2, 0)

    @property
    def lines_a_page(self) -> int:
        return max(1, int(self.page.h // LINE_PITCH))

    @property
    def first_line(self) -> int:
        # A page at a time, so that a click never moves the text from under the mouse.
        page_start = self.entry.caret_place[0] // self.lines_a_page * self.lines_a_page
        return max(0, min(page_start, len(self.entry.lines) - self.lines_a_page))

    def first_column(self, line: int, text: str) -> int:
        caret_line, column = self.entry.caret_place
        if line != caret_line:
            return 0
        starts = range(max(0, column - LONGEST_LINE), column + 1)
        return starts[
            bisect.bisect_left(
                starts, True, key=lambda at: self.width(text[at:column]) < self.page.w
            )
        ]

    def width(self, text: str) -> float:
        return self.ui.measure(text[:LONGEST_LINE], STYLE)

    def index_at(self, point: Point) -> int:
        lines = self.entry.lines
        line = self.first_line + int((point[1] - self.page.y) // LINE_PITCH)
        line = max(0, min(line, len(lines) - 1))
        skipped = self.first_column(line, lines[line])
        text = lines[line][skipped : skipped + LONGEST_LINE]
        x = point[0] - self.page.x + STYLE.size / 4
        column = bisect.bisect_right(range(1, len(text) + 1), x, key=lambda n: self.width(text[:n]))
        return self.entry.index_of(line, skipped + column)

    def caret(self) -> Rect:
        line, column = self.entry.caret_place
        text = self.entry.lines[line]
        left = self.page.x + self.width(text[self.first_column(line, text) : column])
        return Rect(left, self.page.y + (line - self.first_line) * LINE_PITCH, 2, LINE_PITCH)

    def wheel(self, _right: float, down: float) -> None:
        line, column = self.entry.caret_place
        self.entry.move_to(self.entry.index_of(line + round(down * self.lines_a_page / 2), column))

    def draw(self, canvas: Canvas, look: Look) -> None:
        page = self.page
        edge = theme.SKY if look.focused else theme.FADED if look.hover else theme.EDGE
        canvas.box(self.rect, theme.DEEP, theme.CONTROL_RADIUS)
        canvas.box(self.rect, edge, theme.CONTROL_RADIUS, border=1.5)
        if self.symbol:
            place = centred((page.x - SYMBOL_ROOM + 9, page.centery), 18, 18)
            draw_symbol(canvas, self.symbol, place, theme.MIST)
        composing = self.ui.input_state.composing if look.focused else ""
        if not self.entry.text and not composing:
            canvas.paragraph(self.hint, page, STYLE.colored(theme.FADED))
        first = self.first_line
        with canvas.clipped(page.inflate(4, 0)):
            for row, text in enumerate(self.entry.lines[first : first + self.lines_a_page]):
                place = Rect(page.x, page.y + row * LINE_PITCH, page.w, LINE_PITCH)
                self._draw_line(canvas, first + row, text, place, look)

    def _draw_line(self, canvas: Canvas, line: int, text: str, place: Rect, look: Look) -> None:
        if not look.focused:
            canvas.text(text, place, STYLE)
            return
        skipped = self.first_column(line, text)
        start, text = self.entry.index_of(line, skipped), text[skipped : skipped + LONGEST_LINE]

        def x_of(index: int) -> float:
            return place.x + canvas.measure(text[: max(0, index - start)], STYLE)

        left, right = map(x_of, self.entry.selection)
        canvas.box(Rect(left, place.y, right - left, place.h), theme.SELECTED)
        canvas.text(text, Rect(place.topleft, (place.w + 4 * STYLE.size, place.h)), STYLE)
        if line == self.entry.caret_place[0] and look.pulse > 0.15:
            canvas.box(Rect(x_of(self.entry.caret), place.y + 2, 2, place.h - 4), theme.AMBER)
