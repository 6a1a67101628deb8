"""How a cup is played."""

import math
from dataclasses import dataclass
from enum import Enum

from game.rules.errors import RuleError
from game.rules.knockout.seeding import power_of_two
from game.rules.knockout.table import Points, TieBreak
from game.rules.words import counted, ordinal

SMALLEST_GROUP, USUAL_GROUP, LARGEST_GROUP = 2, 3, 16
USUAL_SHARE = 2  # Of each group, that go through.
FEWEST_FOR_DOUBLE = 3
USUAL_POINTS = Points()
PLACED = ("winners", "runners-up", "thirds", "fourths", "fifths", "sixths")


class System(Enum):
    SINGLE = "single"
    DOUBLE = "double"
    GROUPS = "groups"


@dataclass(frozen=True)
class CupFormat:
    kind: System = System.SINGLE
    groups: int = 0
    third_place: bool = False
    advance: int = 0  # How many leave the groups in all, or 0 for the usual number.
    tie_break: TieBreak = TieBreak.GOALS
    points: Points = USUAL_POINTS

    @property
    def name(self) -> str:
        if self.groups > 1:
            return f"{self.groups} groups and a knockout"
        if self.groups:
            return "round robin and play-offs" if self.advance else "round robin"
        return f"{self.kind.value} elimination"

    @property
    def qualifiers(self) -> int:
        """A round robin has none, unless it is given play-offs."""
        return self.advance or (USUAL_SHARE * self.groups if self.groups > 1 else 0)

    @property
    def share(self) -> int:
        """How many go through from every group."""
        return self.qualifiers // self.groups if self.groups else 0

    @property
    def best_placed(self) -> int:
        """How many more go through, as the best of those placed next."""
        return self.qualifiers - self.share * self.groups

    @property
    def who_advances(self) -> str:
        """Such as "the top 2 of each group and the 4 best thirds"."""
        top = f"top {self.share}" if self.share > 1 else "winner"
        parts = [f"the {top}{' of each group' if self.groups > 1 else ''}"] if self.share else []
        if self.best_placed:
            best = f"{self.best_placed} best" if self.best_placed > 1 else "best of the"
            parts.append(f"the {best} {placed(self.share)}")
        return " and ".join(parts)

    @property
    def ends_in_one_final(self) -> bool:
        """The other formats settle third place by themselves."""
        return self.kind is System.SINGLE or self.qualifiers > 0

    def check(self, teams: int) -> None:
        if (self.kind is System.GROUPS) != (self.groups > 0):
            raise RuleError("Only a cup with groups has a number of groups, and it is 1 or more.")
        if self.third_place and not self.ends_in_one_final:
            raise RuleError("This format settles third place by itself, with no extra match.")
        if self.kind is System.DOUBLE and teams < FEWEST_FOR_DOUBLE:
            raise RuleError(f"Double elimination needs at least {FEWEST_FOR_DOUBLE} teams.")
        if self.groups and self.groups not in (possible := group_counts(teams)):
            raise RuleError(
                f"{teams} teams cannot make {counted(self.groups, 'group')} of {SMALLEST_GROUP} "
                f"to {LARGEST_GROUP} teams: choose from {possible[0]} to {possible[-1]} groups."
            )
        if self.advance and not (self.groups and 2 <= self.advance <= teams):
            raise RuleError(f"From 2 to {teams} teams can leave the groups, not {self.advance}.")
        self.points.check()


def placed(place: int) -> str:
    """What the teams in this place of their groups are called. It counts from 0."""
    return PLACED[place] if place < len(PLACED) else f"{ordinal(place + 1)}-placed"


def group_counts(teams: int) -> range:
    return range(max(1, math.ceil(teams / LARGEST_GROUP)), max(1, teams // SMALLEST_GROUP) + 1)


def usual_group_count(teams: int) -> int:
    """Groups of three to six, whose knockout needs no byes."""
    return power_of_two(max(1, teams // USUAL_GROUP) + 1) // 2
