"""Marks someone else's results against the true standings, each part by itself."""

import itertools
import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from game.rules.league.claim import Claim, Entry, Fault, Figure, Score, scores
from game.rules.league.ranking import Criterion, Standings
from game.rules.words import counted

RANK_DECIMALS = 4
RANK_TOLERANCE = 0.0002
# A C++ float has 24 bits, so on a rank in the thousands its own error is more than that.
FLOAT_ERROR = 2**-23
RANK_ROUNDING = 0.00005
AVERAGE_DECIMALS = 2  # Any further ones are not marked.
INVITED_COLUMNS = 2
SLACK = 1e-9


class Part(StrEnum):
    SEASON = "season"
    ORDER = "order"
    RANKS = "ranks"
    INVITED = "invited"
    TOTAL = "total"
    AVERAGE = "average"


class Mark(NamedTuple):
    fault: Fault | None = None  # The first.
    warnings: Sequence[str] = ()  # What the assignment fixes, but only strict marking fails.


def mark_results(standings: Standings, claim: Claim) -> dict[Part, Mark]:
    """Without the parts of which too little was read to mark them."""
    marker = _Marker(standings)
    marks = {
        Part.ORDER: marker.order(claim),
        Part.RANKS: marker.ranks(claim),
        Part.INVITED: marker.invited(claim),
        Part.TOTAL: _figure("total of players", claim.totals, standings.total_players, 0),
        Part.AVERAGE: _figure(
            "average per team", claim.averages, standings.average_players, AVERAGE_DECIMALS
        ),
    }
    return {part: mark for part, mark in marks.items() if mark is not None}


def _figure(what: str, given: list[Figure], right: float, decimals: int) -> Mark:
    if not given:
        return Mark(Fault(None, f"the {what} is missing; it is {right:.{decimals}f}"))
    for line, value, precision in given:
        if abs(value - right) > (0.5 / 10 ** min(precision, decimals) if decimals else 0) + SLACK:
            cause = f"the {what} is {value:.10g}, but should be {right:.{decimals}f}"
            return Mark(Fault(line, cause))
    return Mark()


class _Marker:
    def __init__(self, standings: Standings) -> None:
        self._standings = standings
        # Schools that only their IDs tell apart share a tier, and may come in any order.
        rules = [rule for rule in Criterion if rule is not Criterion.ID]
        steps = np.any([np.diff(standings.column(rule)) != 0 for rule in rules], axis=0)
        self._tier: list[int] = [0, *np.cumsum(steps).tolist()]

    def order(self, claim: Claim) -> Mark:
        if not claim.table:
            first = f"{self._standings.rank[0]:.4f} {self._school(0)} {self._standings.win_loss[0]}"
            cause = (
                f"no table can be read: a row is a rank, an ID, a name and win+loss, as in {first}"
            )
            return Mark(Fault(None, cause))
        nameless = (Fault(row.line, f"{row.id} has no name") for row in claim.table if not row.name)
        fault = self._list(claim.table, len(self._standings), "the table")
        return Mark(_first(fault, next(nameless, None), *claim.stray_rows[:1]))

    def ranks(self, claim: Claim) -> Mark | None:
        given = list(scores(claim.table, self._standings))
        if not given:
            return None
        wrong = (Fault(each.line, cause) for each in given if (cause := self._miscalculated(each)))
        ranks, warnings = (each.rank for each in given if each.rank), []
        if odd := next((rank for rank in ranks if rank.decimals != RANK_DECIMALS), None):
            decimals = counted(odd.decimals, "decimal")
            warnings.append(f"the rank in line {odd.line} has {decimals}, not four decimals")
        if bare := next((each for each in given if not each.win_loss), None):
            warnings.append(f"line {bare.line} gives no win+loss, which every row should")
        return Mark(next(wrong, None), warnings)

    def invited(self, claim: Claim) -> Mark | None:
        lines, count = claim.invited, self._standings.invited
        if not claim.table and not lines:
            return None
        if not lines:
            cause = f"no invited list can be read: it gives IDs and names, as in {self._school(0)}"
            return Mark(Fault(None, cause))
        down = [entry for column in itertools.zip_longest(*lines) for entry in column if entry]
        across = [entry for line in lines for entry in line]
        fault = self._list(max(down, across, key=self._rightly_placed), count, "the invited list")
        columns = max(map(len, lines))
        warning = f"the invited list is in {counted(columns, 'column')}, not two columns"
        return Mark(
            _first(fault, *claim.stray_invited[:1]),
            [] if columns == min(count, INVITED_COLUMNS) else [warning],
        )

    def _rightly_placed(self, entries: list[Entry]) -> int:
        return sum(
            entry.place is not None and self._tier[entry.place] == tier
            for entry, tier in zip(entries, self._tier, strict=False)
        )

    def _list(self, entries: list[Entry], count: int, title: str) -> Fault | None:
        seen: set[int] = set()
        for place, entry in enumerate(entries):
            if entry.place is None:
                return Fault(entry.line, f"no school has the ID {entry.id}")
            if entry.place in seen:
                return Fault(entry.line, f"{entry.id} {entry.name} is in {title} twice")
            if place >= count:
                return Fault(entry.line, f"{title} goes on past its {count:,} schools")
            seen.add(entry.place)
            name = self._standings.name(entry.place)
            if entry.name not in ("", name) and _bare(entry.name) != _bare(name):
                return Fault(
                    entry.line, f"school {entry.id} is called {name!r}, not {entry.name!r}"
                )
            if self._tier[entry.place] != self._tier[place]:
                return Fault(entry.line, self._misplaced(entry.place, place, title))
        if len(entries) < count:
            missing = next(place for place in range(count) if place not in seen)
            cause = f"{title} has {len(entries):,} schools, not {count:,}"
            return Fault(None, f"{cause}; the first one missing is {self._school(missing)}")
        return None

    def _school(self, place: int) -> str:
        return f"{self._standings.ids[place]} {self._standings.name(place)}"

    def _miscalculated(self, score: Score) -> str | None:
        place = score.place
        rank, win_loss = self._standings.rank.item(place), self._standings.win_loss.item(place)
        if score.win_loss and score.win_loss.value != win_loss:
            return (
                f"{self._school(place)} has win+loss {score.win_loss.value:.10g},"
                f" but its margins sum to {win_loss}"
            )
        if score.rank and _close(score.rank.value, rank):
            return None
        theirs = f"rank {score.rank.value:.10g}" if score.rank else "no rank"
        return (
            f"{self._school(place)} has {theirs},"
            f" but {win_loss} / {self._standings.median[place]:g} * 100 is {rank:.4f}"
        )

    def _misplaced(self, theirs: int, place: int, title: str) -> str:
        rule = self._standings.decided_by(place, theirs)
        level = [earlier.value for earlier in Criterion][: list(Criterion).index(rule)]
        reason = f"they are level on {' and '.join(level)}, and " if level else ""
        better, worse = self._standings.column(rule)[[place, theirs]].tolist()
        return (
            f"place {place + 1:,} of {title} has {self._school(theirs)},"
            f" but belongs to {self._school(place)}:"
            f" {reason}{rule.value} decides, {round(better, 4)} to {round(worse, 4)}"
        )


def _first(*faults: Fault | None) -> Fault | None:
    return min(filter(None, faults), key=lambda fault: fault.line or np.inf, default=None)


def _bare(name: str) -> str:
    """A name without the spacing, quotes and separators that programs differ on."""
    return re.sub(r'[\s",;|_]', "", name)


def _close(theirs: float, rank: float) -> bool:
    tolerance = max(RANK_TOLERANCE, abs(rank) * FLOAT_ERROR + RANK_ROUNDING) + SLACK
    return abs(theirs - rank) <= tolerance or abs(theirs - round(rank, 4)) <= tolerance
