"""How a cup lends one of its matches to the cap table, and gets the score back."""

from dataclasses import dataclass
from typing import Protocol

from game.rules.teams import Team


@dataclass(frozen=True)
class Fixture:
    key: str  # Names this meeting of these two teams, in this draw of this cup.
    title: str  # "World Cup · Semi-final"
    teams: tuple[Team, Team]
    humans: tuple[bool, bool]
    stage: float  # 0 in the first round, 1 in the final: the computer improves with it.


class FixtureList(Protocol):
    def fixture(self, key: str) -> Fixture | None:
        """The match as it stands now, or None once it is decided, undone or reset away."""

    def report(self, key: str, score: tuple[int, int]) -> None:
        """Enter a table match's final score into its bracket."""
