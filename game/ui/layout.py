"""Rows, columns and grids: a screen says how its parts relate, and these find the rectangles.

    heading, body, foot = vbox(inset(panel, 16), 32, FILL, 48, gap=12)
    cancel, accept = hbox(foot, 140, 180, gap=8, align=END)

For parts that are all one size, `engine.geometry` has `columns` and `rows`.
"""

from typing import NamedTuple

from game.engine.geometry import Rect, columns, rows

# How much of the spare room comes before what is placed.
START, CENTRE, END = 0.0, 0.5, 1.0


class Flex(NamedTuple):
    """A share, by weight, of what the fixed sizes and the gaps leave."""

    weight: float


FILL = Flex(1)


def hbox(rect: Rect, *widths: float | Flex, gap: float = 0, align: float = START) -> list[Rect]:
    """Side by side, each as high as `rect`."""
    return [Rect(rect.x + x, rect.y, w, rect.h) for x, w in _spans(rect.w, widths, gap, align)]


def vbox(rect: Rect, *heights: float | Flex, gap: float = 0, align: float = START) -> list[Rect]:
    """One under another, each as wide as `rect`."""
    return [Rect(rect.x, rect.y + y, rect.w, h) for y, h in _spans(rect.h, heights, gap, align)]


def grid(rect: Rect, across: int, down: int, gap: float = 0) -> list[Rect]:
    """Equal cells, in reading order."""
    return [cell for line in rows(rect, down, gap) for cell in columns(line, across, gap)]


def inset(rect: Rect, x: float, y: float | None = None) -> Rect:
    """What lies within a margin on every side; `y` is for the top and bottom, if they differ."""
    return rect.inflate(-2 * x, -2 * (x if y is None else y))


def anchored(rect: Rect, width: float, height: float, x: float = CENTRE, y: float = CENTRE) -> Rect:
    """A box of that size within `rect`: `x=END, y=START` is its top right corner."""
    return Rect(rect.x + (rect.w - width) * x, rect.y + (rect.h - height) * y, width, height)


def _spans(
    room: float, sizes: tuple[float | Flex, ...], gap: float, align: float
) -> list[tuple[float, float]]:
    weights = sum(size.weight for size in sizes if isinstance(size, Flex))
    spare = room - gap * (len(sizes) - 1) - sum(s for s in sizes if not isinstance(s, Flex))
    start, spans = 0 if weights else spare * align, []
    for size in sizes:
        length = max(0, spare) * size.weight / weights if isinstance(size, Flex) else size
        spans.append((start, length))
        start += length + gap
    return spans
