"""The run's short table, and where on it a fitting may stand."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.rules.caps import pitch
from game.rules.caps.tables import PLAIN_TABLE, Stood
from game.rules.caps.traits import TRAITS
from game.rules.road.build import Spot
from game.rules.road.content import FITTINGS

# The room that the home end gives up goes to the count.
SHORT_TABLE = replace(PLAIN_TABLE, key="road", inset=290, home_mouth=56)
# Any cap can pass between any two solid things, so no pocket holds the ball and no row is a wall.
GANGWAY = 2 * max(trait.radius for trait in TRAITS.values()) + 2
FLAT_GAP = 6
GRID = 10
# Where a new fitting is put: a flat one where the ball often runs, a solid one out of a shot's way.
FLAT_SPOTS = ((270, -60), (270, 60), (170, 0), (180, -130), (180, 130), (60, 0))
SOLID_SPOTS = ((210, -165), (210, 165), (60, -165), (60, 165), (-80, -130), (-80, 130))


def objection(spot: Spot, others: Sequence[Spot]) -> str | None:
    stood = spot.stood
    for place, radius in stood.discs:
        if SHORT_TABLE.clearance(place) < radius + (GANGWAY if stood.fitting.solid else FLAT_GAP):
            return "Too near the boards."
        depth = SHORT_TABLE.past_the_line(place) + pitch.GOAL_AREA_DEPTH
        if place.real > 0 and depth > -radius and abs(place.imag) < pitch.AREA_HALF_WIDTH + radius:
            return "Nothing stands in the goal area."
    for other in (each.stood for each in others if each.key != spot.key):
        if _gap(stood, other) < (
            GANGWAY if stood.fitting.solid & other.fitting.solid else FLAT_GAP
        ):
            return f"Too near the {other.fitting.name.lower()}."
    return None


def nearest_room(spot: Spot, others: Sequence[Spot], within: float) -> Spot | None:
    return next((near for near in _around(spot, within) if not objection(near, others)), None)


def room_for(key: str, others: Sequence[Spot]) -> Spot | None:
    def crowding(spot: Spot) -> int:
        return sum(abs(spot.place - other.place) < GANGWAY for other in others)

    spots = SOLID_SPOTS if FITTINGS[key].solid else FLAT_SPOTS
    likeliest = min((Spot(key, *at) for at in spots), key=crowding)
    return nearest_room(likeliest, others, pitch.HALF_LENGTH)


def _around(spot: Spot, within: float) -> Iterator[Spot]:
    """Nearest first, and more coarsely further out."""
    yield spot
    distance = GRID / 2
    while distance <= within:
        for step in range(16):
            angle = math.tau * step / 16
            x, y = spot.x + distance * math.cos(angle), spot.y + distance * math.sin(angle)
            yield replace(spot, x=round(x), y=round(y))
        distance += max(GRID / 2, distance / 6)


def _gap(one: Stood, other: Stood) -> float:
    return min(
        abs(place - wall.nearest(place)) - radius - wall.radius
        for discs, wall in itertools.permutations((one, other))
        for place, radius in discs.discs
    )
