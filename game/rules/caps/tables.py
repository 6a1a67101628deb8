"""The tables, made of what lies on a bar. Each is its own mirror image, so no end is better."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.rules.caps.pitch import HALF_MOUTH, Disc, Point, mirrored, unit

BOTTLE_RADIUS = 19


@dataclass(frozen=True, slots=True)
class Patch:
    kind: str
    centre: Point
    radius: float
    friction: float  # Scales all that slows a piece.

    def share_of(self, start: Point, travel: Point) -> float:
        """How much of a straight move lies on the patch."""
        seen = (self.centre - start) / travel
        half = math.sqrt(max((self.radius / abs(travel)) ** 2 - seen.imag**2, 0))
        return max(min(seen.real + half, 1) - max(seen.real - half, 0), 0)


@dataclass(frozen=True)
class Wall:
    """Everything within `radius` of a line."""

    start: Point
    end: Point
    radius: float

    @cached_property
    def direction(self) -> Point:
        return unit(self.end - self.start)

    @cached_property
    def length(self) -> float:
        return abs(self.end - self.start)

    def nearest(self, point: Point) -> Point:
        along = ((point - self.start) / self.direction).real
        return self.start + self.direction * min(max(along, 0), self.length)


@dataclass(frozen=True)
class Table:
    key: str
    name: str
    blurb: str
    half_mouth: float = HALF_MOUTH
    patches: tuple[Patch, ...] = ()
    walls: tuple[Wall, ...] = ()
    bottles: tuple[Point, ...] = ()  # They are stood up again at each kick-off.
    tilt: Point = 0j  # Speed gained downhill each second, by whatever is moving.

    @cached_property
    def wall_discs(self) -> tuple[Disc, ...]:
        """The walls as rows of discs, too close together for a ball to pass."""
        return tuple(
            (wall.start + (wall.end - wall.start) * step / steps, wall.radius)
            for wall in self.walls
            for steps in [math.ceil(wall.length / 30)]
            for step in range(steps + 1)
        )


def _mats(*centres: Point) -> tuple[Patch, ...]:
    return tuple(Patch("mat", centre, 62, friction=4) for centre in centres)


def _both_halves(*points: Point) -> tuple[Point, ...]:
    return (*points, *map(mirrored, points))


PLAIN_TABLE = Table("plain", "The Baize", "Flat, dry and fair.")
TABLES = {
    table.key: table
    for table in (
        PLAIN_TABLE,
        Table(
            "mats",
            "Beer Mats",
            "The mats drag at whatever crosses them.",
            patches=_mats(-165j, 165j, *_both_halves(330 + 0j)),
        ),
        Table(
            "spill",
            "The Spill",
            "Nothing slows down in the wet.",
            patches=(
                Patch("spill", 0j, 150, friction=0.05),
                *(Patch("spill", at, 84, friction=0.05) for at in _both_halves(222 + 75j)),
            ),
        ),
        Table(
            "bottles",
            "The Empties",
            "Bottles bounce the ball, once each.",
            bottles=(-150j, 150j, *_both_halves(375 - 70j, 375 + 70j)),
        ),
        Table(
            "coasters",
            "Coaster Wall",
            "Go through the middle, or round the outside.",
            walls=(Wall(-170j, -85j, 8), Wall(85j, 170j, 8)),
        ),
        Table("tilt", "The Short Leg", "Everything drifts downhill.", tilt=150j),
        Table("narrow", "Tight Corner", "Narrow goals: work the ball in close.", half_mouth=74),
    )
}
