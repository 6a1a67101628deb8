"""What a school has collected, and brings to every fixture."""

import cmath
import math
from dataclasses import dataclass, replace

from game.rules.caps.pitch import Point, clearance
from game.rules.caps.tables import Stood
from game.rules.caps.traits import Cap, Squad, trait_called
from game.rules.errors import RuleError
from game.rules.road.content import CHARACTERS, FITTINGS, ON_SALE, RULES, HouseRule, Player

CAPS = 3
MOST_RULES, MOST_FITTINGS = 5, 6
FACINGS = 16


@dataclass(frozen=True, slots=True)
class Held:
    key: str
    grown: int = 0
    earned: int = 0  # How much less the run's goals would have scored without it.
    paid: int = 0
    doubled: bool = False

    @property
    def rule(self) -> HouseRule:
        return RULES[self.key]


@dataclass(frozen=True, slots=True)
class Spot:
    """A fitting's place on the table."""

    key: str
    x: int
    y: int
    facing: int = 0  # Clockwise from towards the goal.

    @property
    def place(self) -> Point:
        return complex(self.x, self.y)

    @property
    def stood(self) -> Stood:
        facing = cmath.rect(1, math.tau * self.facing / FACINGS)
        return Stood.at(FITTINGS[self.key], self.place, facing)


@dataclass(frozen=True)
class Build:
    squad: tuple[Player, ...]  # The first three play.
    character: str | None = None
    signature: Held | None = None
    rules: tuple[Held, ...] = ()
    fittings: tuple[Spot, ...] = ()
    bottles: int = 0

    @property
    def players(self) -> tuple[Player, ...]:
        return self.squad[:CAPS]

    @property
    def caps(self) -> Squad:
        return tuple(Cap(player.ability, trait_called(player.trait)) for player in self.players)

    @property
    def held(self) -> tuple[Held, ...]:
        """In the order in which they fire."""
        return (self.signature, *self.rules) if self.signature else self.rules

    @property
    def keys(self) -> set[str]:
        things: tuple[Held | Spot, ...] = (*self.held, *self.fittings)
        return {thing.key for thing in things} | {player.trait for player in self.players}

    @property
    def felt(self) -> str | None:
        return CHARACTERS[self.character].felt if self.character else None

    def with_held(self, held: tuple[Held, ...]) -> "Build":
        if self.signature:
            return replace(self, signature=held[0], rules=held[1:])
        return replace(self, rules=held)

    def check(self) -> None:
        known = (
            all(held.key in ON_SALE for held in self.rules)
            and all(held.key in RULES for held in self.held)
            and all(spot.key in FITTINGS for spot in self.fittings)
            and self.character in (None, *CHARACTERS)
        )
        if not known:
            raise RuleError("It holds something that the bar has never sold.")
        if any(clearance(spot.place) < 0 for spot in self.fittings):
            raise RuleError("A fitting is off the table.")
        too_many = len(self.rules) > MOST_RULES or len(self.fittings) > MOST_FITTINGS
        if too_many or self.bottles < 0 or len(self.caps) != CAPS:
            raise RuleError("It holds more, or less, than a school can.")
