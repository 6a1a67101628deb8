"""The marks that a lesson puts on the counter."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.rules.bottles.lesson import GROUP, Aid, bundles, traps
from game.rules.bottles.table import Rows, Table
from game.scenes.bottles.layout import Layout
from game.ui import theme

FIGURE = theme.HEADING.colored(theme.NIGHT)
BUNDLE_COLORS = {4: "green", 2: "blue", 1: "red"}
BUNDLE_PITCH = 34


def bottle_color(aid: Aid, table: Table, length: int, index: int) -> str:
    """Of a bottle in a row that is now `length` long."""
    match aid:
        case Aid.GROUPS:
            return ("green", "blue")[(index - 1) // GROUP % 2] if index else "red"
        case Aid.TRAPS:
            return "red" if index + 1 in traps(table) else "green"
        case Aid.LEFTOVERS:
            return "red" if index >= length - table.row_values[length] else "green"
        case Aid.BUNDLES:
            return BUNDLE_COLORS[[size for size in bundles(length) for _ in range(size)][index]]


def draw_aid(canvas: Canvas, aid: Aid, table: Table, rows: Rows, layout: Layout) -> None:
    cells = layout.cells[0]
    match aid:
        case Aid.GROUPS:
            for group in [
                cells[:1],
                *(cells[at : at + GROUP] for at in range(1, len(cells), GROUP)),
            ]:
                _draw_mat(canvas, group[0].union(group[-1]), len(group), lit=len(group) == GROUP)
        case Aid.TRAPS:
            for trap in traps(table):
                _draw_mat(canvas, cells[trap - 1], trap, lit=True)
        case Aid.LEFTOVERS:
            for row, length in enumerate(rows):
                _draw_tag(canvas, _beside(layout, row, 84), f"{table.row_values[length]} over")
        case Aid.BUNDLES:
            # In columns, so that a bundle with no twin stands out.
            for row, length in enumerate(rows):
                for size in bundles(length):
                    place = _beside(layout, row, BUNDLE_PITCH - 4)
                    _draw_tag(canvas, place.move(-BUNDLE_PITCH * (size // 2), 0), str(size))


def _beside(layout: Layout, row: int, width: float) -> Rect:
    button = layout.row_button(row)
    return Rect(button.left - 36 - width, button.y + 2, width, 30)


def _draw_tag(canvas: Canvas, rect: Rect, text: str) -> None:
    canvas.box(rect.inflate(4, 4), theme.DEEP, 8)
    canvas.box(rect, theme.PAPER, 6)
    canvas.text(text, rect, FIGURE, "centre")


def _draw_mat(canvas: Canvas, under: Rect, number: int, *, lit: bool) -> None:
    mat = Rect(under.x + 2, under.bottom - 10, under.w - 4, 34)
    canvas.box(mat, theme.PAPER if lit else theme.PAPER_RULE, 6)
    canvas.text(str(number), Rect(mat.x, mat.bottom - 23, mat.w, 22), FIGURE, "centre")
