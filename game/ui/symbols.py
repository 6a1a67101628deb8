"""Small symbols that the fonts lack, drawn on a 24x24 grid."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Point, Rect, polar

GRID = 24
MIDDLE = (12, 12)
STROKE = 2.8


class Symbol(NamedTuple):
    strokes: Sequence[Sequence[Point]] = ()
    fills: Sequence[Sequence[Point]] = ()


def _arc(centre: Point, radius: float, start: int = 0, end: int = 360) -> list[Point]:
    return [polar(centre, radius, angle) for angle in range(start, end + 1, 15)]


_SPEAKER = [(2, 9), (6.5, 9), (12, 4), (12, 20), (6.5, 15), (2, 15)]
_COGS = [[polar(MIDDLE, 7, angle), polar(MIDDLE, 9.6, angle)] for angle in range(0, 360, 45)]

SYMBOLS = {
    "tick": Symbol([[(4, 13), (9.5, 18.5), (20, 6)]]),
    "cross": Symbol([[(6, 6), (18, 18)], [(18, 6), (6, 18)]]),
    "plus": Symbol([[(5, 12), (19, 12)], [(12, 5), (12, 19)]]),
    "minus": Symbol([[(5, 12), (19, 12)]]),
    "left": Symbol([[(15, 5), (8, 12), (15, 19)]]),
    "right": Symbol([[(9, 5), (16, 12), (9, 19)]]),
    "up": Symbol([[(5, 15), (12, 8), (19, 15)]]),
    "down": Symbol([[(5, 9), (12, 16), (19, 9)]]),
    "star": Symbol(fills=[[polar((12, 13), 5 if i % 2 else 12, 36 * i) for i in range(10)]]),
    "play": Symbol(fills=[[(7, 4), (20, 12), (7, 20)]]),
    "pause": Symbol(fills=[[(x, 5), (x + 4.5, 5), (x + 4.5, 19), (x, 19)] for x in (5.5, 14)]),
    "undo": Symbol([[(8, 9), *_arc((14, 14), 5, 0, 180), (9, 19)]], [[(2, 9), (9, 3), (9, 15)]]),
    "lock": Symbol(
        [[(8, 11), *_arc((12, 8), 4, -90, 90), (16, 11)]], [[(4, 11), (20, 11), (20, 22), (4, 22)]]
    ),
    "search": Symbol([_arc((10, 10), 6), [(15, 15), (20.5, 20.5)]]),
    "gear": Symbol([_arc(MIDDLE, 5.2), _arc(MIDDLE, 6.4), *_COGS]),
    "sound": Symbol([_arc((12, 12), 4.5, 60, 120), _arc((12, 12), 9.5, 45, 135)], [_SPEAKER]),
    "muted": Symbol([[(16, 9), (22, 15)], [(22, 9), (16, 15)]], [_SPEAKER]),
    "pencil": Symbol(fills=[[(3, 21), (4, 15.5), (16.5, 3), (21, 7.5), (8.5, 20)]]),
    "folder": Symbol(fills=[[(2, 5), (9, 5), (11.5, 8), (22, 8), (22, 20), (2, 20)]]),
    "file": Symbol([[(6, 3), (14, 3), (19, 8), (19, 21), (6, 21), (6, 3)]]),
    "list": Symbol([[(4, y), (20, y)] for y in (6, 12, 18)]),
    "panes": Symbol([[(3, 14), (3, 5), (15, 5)]], [[(8, 10), (22, 10), (22, 20), (8, 20)]]),
    "download": Symbol([[(12, 3), (12, 15)], [(7, 10), (12, 15), (17, 10)], [(4, 20), (20, 20)]]),
    "bulb": Symbol(
        [[(10, 21.5), (14, 21.5)]], [[*_arc((12, 9), 7.5, -135, 135), (15, 18), (9, 18)]]
    ),
    "person": Symbol(fills=[_arc((12, 7), 4.6), _arc((12, 22), 9, -90, 90)]),
    "clock": Symbol([_arc(MIDDLE, 9.5), [(12, 7), (12, 12), (15.5, 14)]]),
}


def draw_symbol(canvas: Canvas, name: str, rect: Rect, color: Color, *, zoom: float = 1) -> None:
    def paint(large: Canvas, whole: Rect) -> None:
        grid = Canvas(large.surface, large.assets, large.scale * whole.w / GRID)
        for outline in SYMBOLS[name].fills:
            grid.polygon(outline, color)
        for stroke in SYMBOLS[name].strokes:
            grid.lines(stroke, color, STROKE)

    size = canvas.size(rect)
    image = canvas.cached(
        ("symbol", name, size, color), lambda: canvas.render(size, paint, smooth=True, matte=color)
    )
    canvas.stamp(image, rect, zoom=zoom)
