"""A match together with who is playing it."""

from dataclasses import dataclass, field
from enum import Enum

from game.rules.caps.match import Match
from game.rules.teams import Team


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def strength(self) -> float:
        return list(Level).index(self) / (len(Level) - 1)

    @staticmethod
    def nearest(strength: float) -> "Level":
        return min(Level, key=lambda level: abs(level.strength - strength))


@dataclass(frozen=True, slots=True)
class Setup:
    teams: tuple[Team, Team]
    humans: tuple[bool, bool] = (True, False)
    strength: float = Level.EASY.strength  # The computer's, from 0 to 1.

    @property
    def level(self) -> Level:
        return Level.nearest(self.strength)

    @property
    def lone_human(self) -> int | None:
        """The player's side, in a match against the computer."""
        return self.humans.index(True) if sum(self.humans) == 1 else None


@dataclass(frozen=True, slots=True)
class Tie:
    setup: Setup
    seed: int
    number: int  # With the seed, this gives the computer its dice.
    match: Match = field(default_factory=Match)

    @property
    def computer_to_move(self) -> bool:
        return not self.match.over and not self.setup.humans[self.match.mover]
