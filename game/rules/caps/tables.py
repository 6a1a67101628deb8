"""The tables, made of what lies on a bar. Each is its own mirror image, so no end is better."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.rules.caps import pitch
from game.rules.caps.fittings import Fitting
from game.rules.caps.pitch import HALF_LENGTH, HALF_MOUTH, Disc, Point, mirrored, unit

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

    @cached_property
    def discs(self) -> tuple[Disc, ...]:
        """As a row of discs, too close together for a ball to pass."""
        steps = math.ceil(self.length / 30)
        stride = (self.end - self.start) / max(steps, 1)
        return tuple((self.start + stride * step, self.radius) for step in range(steps + 1))


@dataclass(frozen=True)
class Stood(Wall):
    """A fitting where it stands. A round one is a wall of no length."""

    fitting: Fitting
    facing: Point

    @classmethod
    def at(cls, fitting: Fitting, place: Point, facing: Point) -> "Stood":
        half = facing * fitting.length / 2
        return cls(place - half, place + half, fitting.radius, fitting, facing)

    @property
    def place(self) -> Point:
        return (self.start + self.end) / 2


@dataclass(frozen=True)
class Table:
    key: str
    name: str
    blurb: str
    felt: str = "#2a9a58"
    half_mouth: float = HALF_MOUTH
    patches: tuple[Patch, ...] = ()
    walls: tuple[Wall, ...] = ()
    bottles: tuple[Point, ...] = ()  # They are stood up again at each kick-off.
    tilt: Point = 0j  # Speed gained downhill each second, by whatever is moving.
    fittings: tuple[Stood, ...] = ()
    inset: float = 0  # How far the home end is brought in, on a table that is played one way.
    home_mouth: float | None = None  # If that end's goal has a size of its own.
    occasion: str = ""  # Printed on the felt of a show table, which has a frame of its own.

    @cached_property
    def solids(self) -> tuple[Wall, ...]:
        return (*self.walls, *(stood for stood in self.fittings if stood.fitting.solid))

    @cached_property
    def plates(self) -> tuple[Stood, ...]:
        """The fittings that the ball rolls over."""
        return tuple(stood for stood in self.fittings if not stood.fitting.solid)

    @cached_property
    def wall_discs(self) -> tuple[Disc, ...]:
        return tuple(disc for wall in self.solids for disc in wall.discs)

    def on_full_pitch(self, point: Point) -> Point:
        """The place that lies as near its own end of a pitch of the full length."""
        return point - self.inset if point.real < self.inset / 2 else point

    def from_full_pitch(self, point: Point) -> Point:
        return point + self.inset if point.real < 0 else point

    def clearance(self, point: Point) -> float:
        return pitch.clearance(self.on_full_pitch(point))

    def past_the_line(self, point: Point) -> float:
        """How far beyond the nearer goal line: negative, on the pitch."""
        return abs(self.on_full_pitch(point).real) - HALF_LENGTH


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
            "#238c8c",
            patches=_mats(-165j, 165j, *_both_halves(330 + 0j)),
        ),
        Table(
            "spill",
            "The Spill",
            "Nothing slows down in the wet.",
            "#3277bd",
            patches=(
                Patch("spill", 0j, 150, friction=0.05),
                *(Patch("spill", at, 84, friction=0.05) for at in _both_halves(222 + 75j)),
            ),
        ),
        Table(
            "bottles",
            "The Empties",
            "Bottles bounce the ball, once each.",
            "#a23f55",
            bottles=(-150j, 150j, *_both_halves(375 - 70j, 375 + 70j)),
        ),
        Table(
            "coasters",
            "Coaster Wall",
            "Go through the middle, or round the outside.",
            "#725db5",
            walls=(Wall(-170j, -85j, 8), Wall(85j, 170j, 8)),
        ),
        Table("tilt", "The Short Leg", "Everything drifts downhill.", "#6f9433", tilt=150j),
        Table(
            "narrow",
            "Tight Corner",
            "Narrow goals: work the ball in close.",
            "#5b7b93",
            half_mouth=74,
        ),
    )
}
