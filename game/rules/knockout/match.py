"""One match: who is in it, and how it ended."""

import re
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

from game.rules.errors import RuleError
from game.rules.teams import Team
from game.rules.words import quoted

MOST_DIGITS = 9
WALKOVER, ABSENT = "w/o", "abs"  # In place of a score.
# A column with gaps in it comes out of pandas, and some spreadsheets, as 4.0.
WRITTEN_POINTS = re.compile(r"(?P<whole>\d*)(?:[.,]0{0,2}|(?P<half>[.,]50?| ?½|(?:^| )1[/⁄]2))?")

# Whole numbers, which are ints, or halves.
Figures: TypeAlias = tuple[float, float]


class Source(Enum):
    SIMULATED = "simulated"
    TABLE = "table"
    TYPED = "typed"
    WALKOVER = "walkover"


@dataclass(frozen=True, slots=True)
class Result:
    source: Source
    score: Figures  # A walkover has 1 for the side that came and 0 for one that did not.
    shootout: Figures | None = None

    def __post_init__(self) -> None:
        for points in self.score + (self.shootout or ()):
            if points < 0:
                raise RuleError("A score cannot be negative.")
            if points >= 10**MOST_DIGITS:
                raise RuleError(f"A score has {MOST_DIGITS} digits at most.")
            if points % 0.5:
                raise RuleError("A score is a whole number or a half.")
        if self.shootout and self.score[0] != self.score[1]:
            raise RuleError("Only a level score goes to a shoot-out.")
        if self.shootout and self.shootout[0] == self.shootout[1]:
            raise RuleError("A shoot-out cannot end level.")

    @classmethod
    def walkover(cls, winning_side: int | None) -> "Result":
        """With None, neither side came."""
        return cls(Source.WALKOVER, (int(winning_side == 0), int(winning_side == 1)))

    @property
    def winning_side(self) -> int | None:
        first, second = self.shootout or self.score
        return None if first == second else int(second > first)

    @property
    def played(self) -> bool:
        return self.source is not Source.WALKOVER

    @property
    def drawn(self) -> bool:
        return self.played and self.winning_side is None

    def mirrored(self) -> "Result":
        """The same result with the sides the other way round."""
        shootout = self.shootout and (self.shootout[1], self.shootout[0])
        return Result(self.source, (self.score[1], self.score[0]), shootout)

    def spelled(self, dash: str = "–") -> str:
        """Such as "2-1", "3-3 (4-2)", "2½-1½" or "w/o-abs"."""
        if not self.played:
            return dash.join(WALKOVER if came else ABSENT for came in self.score)
        score = dash.join(map(spelled_points, self.score))
        shootout = dash.join(map(spelled_points, self.shootout or ()))
        return f"{score} ({shootout})" if shootout else score


class Match(NamedTuple):
    teams: tuple[Team | None, Team | None]  # None is undecided, or vacant.
    result: Result | None
    vacant: tuple[bool, bool]  # Nobody will come to this side.

    @property
    def bye(self) -> bool:
        return True in self.vacant

    @property
    def pair(self) -> tuple[Team, Team] | None:
        first, second = self.teams
        return (first, second) if first and second else None

    @property
    def winner(self) -> Team | None:
        if not self.result:
            return self.teams[0] or self.teams[1] if self.bye else None
        side = self.result.winning_side
        return None if side is None else self.teams[side]

    @property
    def loser(self) -> Team | None:
        side = self.result.winning_side if self.result else None
        return None if side is None else self.teams[1 - side]


def read_points(text: str) -> float:
    """One side's score, as a person writes it: 2, 2.0, 2.5, 2,5 or 2½."""
    text = text.strip()
    found = WRITTEN_POINTS.fullmatch(text)
    if not (found and (found["whole"] or found["half"])):
        raise RuleError(
            f"{quoted(text, 20)} is not a score: it must be a whole number or a half, 0 or more."
        )
    if len(found["whole"]) > MOST_DIGITS:
        raise RuleError(f"A score has {MOST_DIGITS} digits at most.")
    return int(found["whole"] or 0) + (0.5 if found["half"] else 0)


def halved(points: float) -> float:
    """An int if it is whole, so that it is never written as 3.0."""
    return points if points % 1 else int(points)


def spelled_points(points: float) -> str:
    """Such as "3", "½" or "-2½"."""
    sign, (whole, half) = "-" if points < 0 else "", divmod(abs(points), 1)
    return f"{sign}{int(whole) or ''}½" if half else f"{sign}{int(whole)}"
