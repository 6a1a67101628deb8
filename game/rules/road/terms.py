"""What is settled before a run begins: its seed, how hard its season is, and what is locked."""

import random
from dataclasses import dataclass
from datetime import date

from game.rules.errors import RuleError
from game.rules.randomness import event_random
from game.rules.road.calendar import DERBIES
from game.rules.road.content import CHARACTERS, SEASONS, TWISTS, Character, Modifier

HARDEST_SEASON = len(SEASONS)
SCHOOLS_OFFERED = 3


@dataclass(frozen=True)
class Terms:
    seed: int
    season: int = 0
    locked: frozenset[str] = frozenset()  # Keys.
    day: date | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.season <= HARDEST_SEASON:
            raise RuleError(f"There is no season {self.season + 1}.")

    @classmethod
    def for_day(cls, day: date) -> "Terms":
        """Today's Season has nothing locked, so that it is the same for everyone."""
        return cls(int(f"{day:%Y%m%d}"), day=day)

    @property
    def hardships(self) -> tuple[Modifier, ...]:
        return tuple(SEASONS.values())[: self.season]

    @property
    def title(self) -> str:
        return f"Today's Season {self.day}" if self.day else f"Season {self.season + 1}"

    @property
    def characters(self) -> list[Character]:
        unlocked = [each for key, each in CHARACTERS.items() if key not in self.locked]
        return self.dice("schools").sample(unlocked, SCHOOLS_OFFERED)

    def twist_at(self, stage: int) -> str | None:
        unlocked = [key for key in TWISTS if key not in self.locked]
        drawn = self.dice("twists").sample(unlocked, len(DERBIES))
        return dict(zip(DERBIES, drawn, strict=True)).get(stage)

    def dice(self, event: str, number: int = 0) -> random.Random:
        return event_random(self.seed, "road", number, event)
