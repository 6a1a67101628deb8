"""Where the pitch lies on the screen. Its units are the screen's, so only the origin moves."""

from game.engine.geometry import Point, Rect, centred
from game.rules.caps import pitch
from game.ui import theme

CENTRE_SPOT = 640 + 422j
# The rim of a cap, and the goal that it defends. The emblems tell the sides apart too.
SIDE_COLORS = (theme.SKY, theme.CORAL)


def on_screen(point: pitch.Point) -> Point:
    return point.real + CENTRE_SPOT.real, point.imag + CENTRE_SPOT.imag


def on_pitch(point: Point) -> pitch.Point:
    return complex(*point) - CENTRE_SPOT


def around(point: pitch.Point, radius: float) -> Rect:
    return centred(on_screen(point), 2 * radius, 2 * radius)


def pitch_rect() -> Rect:
    return centred(on_screen(0), 2 * pitch.HALF_LENGTH, 2 * pitch.HALF_WIDTH)
