"""Marks someone else's results against the true standings."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.rules.league.ranking import Rule, Standings

RANK_TOLERANCE = 0.0002
# A C++ float has 24 bits, so on a rank in the thousands its own error is more than that.
FLOAT_ERROR = 2**-23
RANK_ROUNDING = 0.00005
AVERAGE_ROUNDING = 0.005
SLACK = 1e-9


class Entry(NamedTuple):
    """A school as their file lists it."""

    line: int
    id: int
    name: str
    rank: float | None = None
    win_loss: int | None = None


class Figure(NamedTuple):
    line: int
    value: float


class Difference(NamedTuple):
    line: int | None
    explanation: str


@dataclass
class Claim:
    """What their results file says."""

    table: list[Entry] = field(default_factory=list)
    invited: list[list[Entry]] = field(default_factory=list)  # Line by line.
    totals: list[Figure] = field(default_factory=list)
    averages: list[Figure] = field(default_factory=list)


def first_difference(standings: Standings, claim: Claim) -> Difference | None:
    marker = _Marker(standings)
    return (
        marker.table(claim.table)
        or marker.invited(claim.invited)
        or _figure("total of players", claim.totals, standings.total_players, decimals=0)
        or _figure("average per team", claim.averages, standings.average_players, decimals=2)
    )


def _figure(what: str, given: list[Figure], right: float, decimals: int) -> Difference | None:
    if not given:
        return Difference(None, f"the {what} is missing; it is {right:.{decimals}f}")
    for theirs in given:
        if abs(theirs.value - right) > AVERAGE_ROUNDING + SLACK:
            cause = f"the {what} is {theirs.value:.10g}, but should be {right:.{decimals}f}"
            return Difference(theirs.line, cause)
    return None


class _Marker:
    def __init__(self, standings: Standings) -> None:
        self._standings = standings
        self._index_of = {school: index for index, school in enumerate(standings.ids.tolist())}
        # Schools that only their IDs tell apart share a tier, and may come in any order.
        rules = [rule for rule in Rule if rule is not Rule.ID]
        steps = np.any([np.diff(standings.column(rule)) != 0 for rule in rules], axis=0)
        self._tier: list[int] = [0, *np.cumsum(steps).tolist()]

    def table(self, entries: list[Entry]) -> Difference | None:
        return self._list(entries, len(self._standings), "the table")

    def invited(self, lines: list[list[Entry]]) -> Difference | None:
        down = [line[0] for line in lines] + [entry for line in lines for entry in line[1:]]
        across = [entry for line in lines for entry in line]
        meant = max(down, across, key=self._rightly_placed)
        return self._list(meant, self._standings.invited, "the invited list")

    def _rightly_placed(self, entries: list[Entry]) -> int:
        return sum(
            entry.id in self._index_of and self._tier[self._index_of[entry.id]] == tier
            for entry, tier in zip(entries, self._tier, strict=False)
        )

    def _list(self, entries: list[Entry], count: int, title: str) -> Difference | None:
        seen: set[int] = set()
        for place, entry in enumerate(entries):
            if entry.id not in self._index_of:
                return Difference(entry.line, f"no school has the ID {entry.id}")
            if entry.id in seen:
                return Difference(entry.line, f"{entry.id} {entry.name} is in {title} twice")
            if place >= count:
                return Difference(entry.line, f"{title} goes on past its {count:,} schools")
            seen.add(entry.id)
            index = self._index_of[entry.id]
            if cause := self._wrong_figures(entry, index) or self._misplaced(index, place, title):
                return Difference(entry.line, cause)
        if len(entries) < count:
            missing = next(index for school, index in self._index_of.items() if school not in seen)
            cause = f"{title} has {len(entries):,} schools, not {count:,}"
            return Difference(None, f"{cause}; the first one missing is {self._school(missing)}")
        return None

    def _school(self, index: int) -> str:
        return f"{self._standings.ids[index]} {self._standings.name(index)}"

    def _wrong_figures(self, entry: Entry, index: int) -> str | None:
        name = self._standings.name(index)
        if entry.name != name and _bare(entry.name) != _bare(name):
            return f"school {entry.id} is called {name!r}, not {entry.name!r}"
        rank, win_loss = self._standings.rank.item(index), self._standings.win_loss.item(index)
        if entry.win_loss not in (None, win_loss):
            return (
                f"{self._school(index)} has win+loss {entry.win_loss},"
                f" but its margins sum to {win_loss}"
            )
        if entry.rank is not None and not _close(entry.rank, rank):
            return (
                f"{self._school(index)} has rank {entry.rank:.4f},"
                f" but {win_loss} / {self._standings.median[index]:g} * 100 is {rank:.4f}"
            )
        return None

    def _misplaced(self, index: int, place: int, title: str) -> str | None:
        if self._tier[index] == self._tier[place]:
            return None
        rule = self._standings.decided_by(place, index)
        level = [earlier.value for earlier in Rule][: list(Rule).index(rule)]
        reason = f"they are level on {' and '.join(level)}, and " if level else ""
        right, theirs = self._standings.column(rule)[[place, index]].tolist()
        return (
            f"place {place + 1:,} of {title} has {self._school(index)},"
            f" but belongs to {self._school(place)}:"
            f" {reason}{rule.value} decides, {round(right, 4)} to {round(theirs, 4)}"
        )


def _bare(name: str) -> str:
    """A name without the spacing, quotes and separators that programs differ on."""
    return re.sub(r'[\s",;|]', "", name)


def _close(theirs: float, rank: float) -> bool:
    tolerance = max(RANK_TOLERANCE, abs(rank) * FLOAT_ERROR + RANK_ROUNDING) + SLACK
    return abs(theirs - rank) <= tolerance or abs(theirs - round(rank, 4)) <= tolerance
