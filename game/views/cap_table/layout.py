"""Where the pitch lies on the screen. Its units are the screen's, so only the origin moves."""

import itertools
from collections.abc import Iterator, Sequence

from game.engine.geometry import Point, Rect, centred
from game.rules.caps import pitch
from game.ui import theme

CENTRE_SPOT = 640 + 422j
# A side's pips, and the goal that it defends. The make of its caps tells it apart too.
SIDE_COLORS = (theme.SKY, theme.CORAL)
# The strip above the table.
STRIP_TOP, STRIP_HEIGHT = 67, 60
MIDDLE_WIDTH = 600


def on_screen(point: pitch.Point) -> Point:
    return point.real + CENTRE_SPOT.real, point.imag + CENTRE_SPOT.imag


def on_pitch(point: Point) -> pitch.Point:
    return complex(*point) - CENTRE_SPOT


def around(point: pitch.Point, radius: float) -> Rect:
    return centred(on_screen(point), 2 * radius, 2 * radius)


def pitch_rect(inset: float = 0) -> Rect:
    return centred(on_screen(inset / 2), 2 * pitch.HALF_LENGTH - inset, 2 * pitch.HALF_WIDTH)


def strip_panels() -> tuple[Rect, Rect, Rect]:
    """Left, middle and right."""
    middle = Rect(CENTRE_SPOT.real - MIDDLE_WIDTH / 2, STRIP_TOP, MIDDLE_WIDTH, STRIP_HEIGHT)
    left = Rect(theme.MARGIN, STRIP_TOP, middle.left - theme.MARGIN - 12, STRIP_HEIGHT)
    return left, middle, left.move_to(left=middle.right + 12)


def spaced(path: Sequence[pitch.Point], first: float, gap: float) -> Iterator[pitch.Point]:
    """Points at even distances along a path."""
    ahead = first
    for start, end in itertools.pairwise(path):
        length = abs(end - start)
        while ahead < length:
            yield start + (end - start) * ahead / length
            ahead += gap
        ahead -= length
