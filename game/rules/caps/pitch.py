"""The pitch's measurements, and plane geometry.

A point is a complex number, measured from the centre spot: `real` runs towards the away goal and
`imag` down the screen. Dividing by a unit direction turns a point into (along, across) that line.
"""

import math
from collections.abc import Iterable
from typing import TypeAlias

Point: TypeAlias = complex
# The home caps, the away caps, then the ball.
Pieces: TypeAlias = tuple[Point, ...]
# A centre and a radius.
Disc: TypeAlias = tuple[Point, float]

HOME, AWAY = SIDES = (0, 1)
CAPS_A_SIDE = 5
BALL = -1

HALF_LENGTH = 500
HALF_WIDTH = 270
CORNER_CUT = 56  # The corners are boarded across, so that the ball runs round them.
GOAL_DEPTH = 62
HALF_MOUTH = 98
WIDEST_HALF_MOUTH = HALF_WIDTH - CORNER_CUT
CAP_RADIUS = 29
BALL_RADIUS = 14

CORNER_TRAP = 84  # A ball that stops this near a corner is brought out to the corner spot.
CORNER_SPOT = complex(HALF_LENGTH - 96, HALF_WIDTH - 96)
GOAL_AREA_DEPTH = 130  # A cap that stops in a goal is put back on the edge of this area.
KEEPER_OUT = 56  # From the goal line.
AREA_HALF_WIDTH = 150
# The keeper, two backs and two forwards. The side that kicks off can pass across the centre spot,
# and the other shuts the ways to goal, straight and off the boards.
KICKING_OFF = (-445 + 0j, -330 - 160j, -330 + 160j, -48 - 95j, -48 + 95j)
DEFENDING = (*KICKING_OFF[:3], -170 - 42j, -170 + 42j)


def line_up(kicker: int = HOME) -> Pieces:
    home, away = (KICKING_OFF, DEFENDING) if kicker == HOME else (DEFENDING, KICKING_OFF)
    return (*home, *map(mirrored, away), 0j)


def as_pairs(points: Iterable[Point]) -> tuple[tuple[float, float], ...]:
    """As they are stored."""
    return tuple((point.real, point.imag) for point in points)


def as_points(pairs: Iterable[tuple[float, float]]) -> tuple[Point, ...]:
    return tuple(complex(*pair) for pair in pairs)


def mirrored(point: Point) -> Point:
    """The same place in the other half."""
    return -point.conjugate()


def forward(side: int) -> int:
    """The sign of the direction in which a side attacks."""
    return 1 if side == HOME else -1


def goal_for(side: int) -> Point:
    """The middle of the goal line that a side attacks."""
    return complex(forward(side) * HALF_LENGTH)


def unit(vector: Point) -> Point:
    return vector / abs(vector) if vector else 1 + 0j


def in_quarter_of(point: Point, spot: Point) -> Point:
    """`spot`, mirrored into the quarter of the pitch where `point` lies."""
    return complex(math.copysign(spot.real, point.real), math.copysign(spot.imag, point.imag))


def clearance(point: Point) -> float:
    """How far a point lies inside the boards and the goal lines."""
    to_end, to_side = HALF_LENGTH - abs(point.real), HALF_WIDTH - abs(point.imag)
    return min(to_end, to_side, (to_end + to_side - CORNER_CUT) / math.sqrt(2))


def in_a_corner(point: Point) -> bool:
    return abs(point - in_quarter_of(point, complex(HALF_LENGTH, HALF_WIDTH))) < CORNER_TRAP


def in_the_way(discs: Iterable[Disc], start: Point, end: Point, radius: float) -> bool:
    """Whether a piece of this radius would meet any of the discs between two points."""
    direction, length = unit(end - start), abs(end - start)
    for centre, size in discs:
        offset, reach = (centre - start) / direction, radius + size
        near = offset.real > 0 and -reach < offset.imag < reach
        if near and (offset.real < length or abs(centre - end) < reach):
            return True
    return False


def time_to_touch(offset: Point, velocity: Point, gap: float) -> float:
    """When a point moving at `velocity` comes within `gap` of one that lies `offset` from it."""
    if velocity:
        seen = offset / velocity
        if seen.real > 0 and (inside := (gap / abs(velocity)) ** 2 - seen.imag**2) > 0:
            return max(seen.real - math.sqrt(inside), 0)
    return math.inf
