"""What is settled before a run begins: its seed, its season's twists, and what is still locked."""

import random
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from game.rules.errors import RuleError
from game.rules.randomness import event_random


class Twist(NamedTuple):
    name: str
    text: str


DEAR_ROUND = Twist("Dear Round", "Everything at the bar costs a bottle more.")
PACKED_DEFENCES = Twist("Packed Defences", "Every chance is harder to score.")
SHARP_RIVALS = Twist("Sharp Rivals", "Rivals aim better in derbies and ties.")
NO_REPLAY = Twist("One Life", "No defeat at State may be replayed.")
TWO_FLICKS = Twist("Against the Clock", "A chance has two flicks, not three.")
# Each harder season keeps the twists before it.
TWISTS = (DEAR_ROUND, PACKED_DEFENCES, SHARP_RIVALS, NO_REPLAY, TWO_FLICKS)
HARDEST_SEASON = len(TWISTS)


@dataclass(frozen=True)
class Terms:
    seed: int
    season: int = 0
    locked: frozenset[str] = frozenset()  # Keys of traits, tables and house rules.
    day: date | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.season <= HARDEST_SEASON:
            raise RuleError(f"There is no season {self.season + 1}.")

    @classmethod
    def for_day(cls, day: date) -> "Terms":
        """Today's Season has nothing locked, so that it is the same for everyone."""
        return cls(int(f"{day:%Y%m%d}"), day=day)

    @property
    def twists(self) -> tuple[Twist, ...]:
        return TWISTS[: self.season]

    @property
    def title(self) -> str:
        return f"Today's Season {self.day}" if self.day else f"Season {self.season + 1}"

    def dice(self, event: str, number: int = 0) -> random.Random:
        return event_random(self.seed, "road", number, event)
