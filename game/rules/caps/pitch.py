"""The pitch and what stands on it.

A point is a complex number, measured from the centre spot: `real` runs towards the away goal and
`imag` down the screen. Dividing by a unit direction turns a point into (along, across) that line.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

Point: TypeAlias = complex
# The home caps, the away caps, then the ball.
Pieces: TypeAlias = tuple[Point, ...]

HOME, AWAY = SIDES = (0, 1)
CAPS_A_SIDE = 5
BALL = 2 * CAPS_A_SIDE

HALF_LENGTH = 500
HALF_WIDTH = 270
CORNER_CUT = 56  # The corners are boarded across, so that the ball runs round them.
GOAL_DEPTH = 62
HALF_MOUTH = 98
WIDEST_HALF_MOUTH = HALF_WIDTH - CORNER_CUT
CAP_RADIUS = 29
BALL_RADIUS = 14
RADII = (CAP_RADIUS,) * BALL + (BALL_RADIUS,)

CORNER_TRAP = 84  # A ball that stops this near a corner is brought out to the corner spot.
CORNER_SPOT = complex(HALF_LENGTH - 96, HALF_WIDTH - 96)
GOAL_AREA_DEPTH = 130  # A cap that stops in a goal is put back on the edge of this area.
ELBOW_ROOM = 4
FORMATION = (-445 + 0j, -300 - 125j, -300 + 125j, -125 - 62j, -125 + 62j)


@dataclass(frozen=True, slots=True)
class Contact:
    """Where a sliding cap first touches something."""

    distance: float
    piece: int | None  # None for the boards.


def line_up() -> Pieces:
    return (*FORMATION, *(-spot.conjugate() for spot in FORMATION), 0j)


def caps_of(side: int) -> range:
    return range(side * CAPS_A_SIDE, (side + 1) * CAPS_A_SIDE)


def forward(side: int) -> int:
    """The sign of the direction in which a side attacks."""
    return 1 if side == HOME else -1


def unit(vector: Point) -> Point:
    return vector / abs(vector) if vector else 1 + 0j


def in_quarter_of(point: Point, spot: Point) -> Point:
    """`spot`, mirrored into the quarter of the pitch where `point` lies."""
    return complex(math.copysign(spot.real, point.real), math.copysign(spot.imag, point.imag))


def clearance(point: Point) -> float:
    """How far a point lies inside the boards and the goal lines."""
    to_end, to_side = HALF_LENGTH - abs(point.real), HALF_WIDTH - abs(point.imag)
    return min(to_end, to_side, (to_end + to_side - CORNER_CUT) / math.sqrt(2))


def first_contact(pieces: Pieces, cap: int, direction: Point) -> Contact:
    """What a cap would meet first, if it slid for ever. The goal lines count as boards."""
    start = pieces[cap]
    nearest, met = run_to_boards(start, direction, CAP_RADIUS), None
    for index, piece in enumerate(pieces):
        offset = (piece - start) / direction
        reach = CAP_RADIUS + RADII[index]
        if offset.real > 0 and abs(offset.imag) < reach:
            distance = offset.real - math.sqrt(reach**2 - offset.imag**2)
            if distance < nearest:
                nearest, met = distance, index
    return Contact(max(nearest, 0), met)


def run_to_boards(start: Point, direction: Point, radius: float) -> float:
    corner = (HALF_LENGTH + HALF_WIDTH - CORNER_CUT) / math.sqrt(2)
    boards = (
        (complex(math.copysign(1, direction.real), 0), HALF_LENGTH),
        (complex(0, math.copysign(1, direction.imag)), HALF_WIDTH),
        *((complex(x, y) / math.sqrt(2), corner) for x in (-1, 1) for y in (-1, 1)),
    )
    return min(
        (distance - radius - (start / normal).real) / closing
        for normal, distance in boards
        if (closing := (direction / normal).real) > 0
    )


def tidied(pieces: Sequence[Point]) -> Pieces:
    """The table between flicks: no cap parked in a goal, and no ball stuck in a corner."""
    tidy = list(pieces)
    for cap in range(BALL):
        if abs(tidy[cap].real) > HALF_LENGTH - CAP_RADIUS / 2:
            edge = complex(HALF_LENGTH - GOAL_AREA_DEPTH, abs(tidy[cap].imag))
            tidy[cap] = _free_spot(tidy, cap, in_quarter_of(tidy[cap], edge))
    if in_a_corner(tidy[BALL]):
        tidy[BALL] = _free_spot(tidy, BALL, in_quarter_of(tidy[BALL], CORNER_SPOT))
    # Rounded, so that a save holds the very same numbers in few digits.
    return tuple(complex(round(point.real, 2), round(point.imag, 2)) for point in tidy)


def in_a_corner(point: Point) -> bool:
    return abs(point - in_quarter_of(point, complex(HALF_LENGTH, HALF_WIDTH))) < CORNER_TRAP


def _free_spot(pieces: Sequence[Point], moved: int, wanted: Point) -> Point:
    room = RADII[moved] + ELBOW_ROOM
    others = [(piece, room + RADII[index]) for index, piece in enumerate(pieces) if index != moved]
    return next(
        spot
        for spot in _spots_around(wanted)
        if clearance(spot) >= room
        and not in_a_corner(spot)
        and all(abs(spot - piece) >= gap for piece, gap in others)
    )


def _spots_around(centre: Point) -> Iterator[Point]:
    """Nearest first, and of those the one towards the centre spot, so both ends are alike."""
    yield centre
    for distance in range(BALL_RADIUS, 2 * HALF_LENGTH, BALL_RADIUS):
        for eighth in range(8):
            yield centre - unit(centre) * cmath.rect(distance, eighth * math.tau / 8)
