"""Results that come from outside, by their teams, and the matches that they belong to."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple, TypeAlias

from game.rules.errors import RuleError
from game.rules.knockout.cup import AS_DRAWN, Cup
from game.rules.knockout.dead_heats import unsettled
from game.rules.knockout.draw import drawn_order
from game.rules.knockout.field import Draw
from game.rules.knockout.formats import System
from game.rules.knockout.match import Result
from game.rules.knockout.shape import Slot
from game.rules.teams import Team

Opponents: TypeAlias = frozenset[int]


class Report(NamedTuple):
    """One row of a sheet. Its teams may be either way round."""

    line: int
    teams: tuple[Team, Team]
    result: Result


class ReportError(RuleError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line

    def found_in(self, source: str) -> str:
        return f"{source}, line {self.line}: {self}"


class NoSuchMatchError(ReportError):
    def __init__(self, report: Report, cause: str, so_far: Cup) -> None:
        super().__init__(report.line, f"{report.teams[0]} v {report.teams[1]} {cause}.")
        self.report, self.so_far = report, so_far
        # Settled another way, one of these might let the row in.
        self.dead_heats = [h for h in unsettled(so_far) if set(h.teams) & set(report.teams)]


class OtherPairingError(NoSuchMatchError):
    """Following the sheet would take this row."""

    def __init__(self, report: Report, so_far: Cup) -> None:
        super().__init__(report, "is not a pairing of this draw", so_far)


class Change(NamedTuple):
    """A row that differs from the cup's result. Both are the same way round as the match."""

    number: int
    teams: tuple[Team, Team]
    old: Result
    new: Result


class Merged(NamedTuple):
    cup: Cup
    added: int
    known: int  # Passed over.
    changes: list[Change]


def merged(
    cup: Cup, reports: Iterable[Report], *, follow: bool = False, correct: bool = False
) -> Merged:
    """One row that does not fit refuses them all.

    With `follow` the knockout is rearranged to fit the rows, and with `correct` a row that
    differs from the cup's result replaces it.
    """
    rows = list(reports)
    try:
        return _Sheet(cup, rows, follow, correct).merged()
    except NoSuchMatchError as error:
        known = isinstance(error, OtherPairingError)
        if known or not (followed := _followed(cup, rows, correct)):
            raise
        if not follow:
            raise OtherPairingError(error.report, error.so_far) from error
        return followed


def _followed(cup: Cup, rows: Sequence[Report], correct: bool) -> Merged | None:
    """Two holders of byes may have met a round earlier than it first seemed."""
    for start, other_byes in product(_layouts(cup), (False, True)):
        with contextlib.suppress(NoSuchMatchError):
            return _Sheet(start, rows, True, correct).merged(other_byes=other_byes)
    return None


def _layouts(cup: Cup) -> Iterator[Cup]:
    """Where a draw puts its byes shapes the losers' bracket: spread out, or all at the foot."""
    yield cup
    if cup.setup.format.kind is System.DOUBLE and not cup.results:
        for draw in (Draw.SEEDED, Draw.LISTED):
            order = drawn_order(replace(cup.setup, draw=draw), cup.dice("draw"))
            yield replace(cup, order=order, arrangement=AS_DRAWN)


class _Sheet:
    """Working a cup out afresh is slow, so it is done only when a row may depend on the others."""

    def __init__(self, cup: Cup, rows: Sequence[Report], follow: bool, correct: bool) -> None:
        self._added, self._known, self._changes = 0, 0, list[Change]()
        self._rows, self._follow, self._correct = rows, follow, correct
        self._entered: dict[int, Result] = {}
        self._corrected = False
        self._claimed: set[int] = set()
        self._to_come = Counter(_opponents(row.teams) for row in rows)
        self._stand_on(cup)
        # Two teams can meet again. A sheet that begins after their first match means the later.
        stages = [
            self._stage(index)
            for row in rows
            for index in self._meetings[_opponents(row.teams)]
            if _same(cup.matches[index].result, self._turned(row, index))
        ]
        knockout = sum(not cup.shape.may_be_drawn(index) for index in cup.shape.numbers)
        self._begins = 0 if len(rows) > knockout else min(stages, default=cup.shape.round_count)

    def merged(self, *, other_byes: bool = False) -> Merged:
        for row in self._rows:
            self._enter(row, other_byes)
        return Merged(self._settled(), self._added, self._known, self._changes)

    def _enter(self, row: Report, other_byes: bool) -> None:
        self._to_come[_opponents(row.teams)] -= 1
        index = self._match_for(row)
        if index is None or (self._corrected and not self._cup.shape.may_be_drawn(index)):
            self._settled()
            index = self._match_for(row)
        if other_byes and (index is None or (self._stage(index) and index in self._cup.waiting)):
            self._stand_on(_without_bye(self._settled(), *row.teams))
            index = self._match_for(row)
        index = self._last_resort(row) if index is None else index
        self._claimed.add(index)
        old, new = self._cup.matches[index].result, self._turned(row, index)
        try:
            self._cup.check(index, new)
        except RuleError as error:
            raise ReportError(row.line, str(error)) from error
        if not old:
            self._entered[index] = new
            self._added += 1
        elif _same(old, new):
            self._known += 1
        else:
            self._changes.append(
                Change(self._cup.shape.numbers[index], self._cup.pair(index), old, new)
            )
            self._begins = min(self._begins, self._stage(index))
            if self._correct:
                self._entered[index], self._corrected = new, True

    def _settled(self) -> Cup:
        if self._entered:
            cup = replace(self._cup, results={**self._cup.results, **self._entered})
            self._stand_on(cup.after(self._cup) if self._corrected else cup)
            self._entered, self._corrected = {}, False
        return self._cup

    def _stand_on(self, cup: Cup) -> None:
        self._cup, self._meetings = cup, defaultdict[Opponents, list[int]](list)
        for index in cup.shape.numbers:
            if pair := cup.matches[index].pair:
                self._meetings[_opponents(pair)].append(index)

    def _unclaimed(self, row: Report) -> list[int]:
        return [i for i in self._meetings[_opponents(row.teams)] if i not in self._claimed]

    def _match_for(self, row: Report) -> int | None:
        again = self._to_come[_opponents(row.teams)] > 0
        for index in self._unclaimed(row):
            if again or not self._cup.matches[index].result or self._stage(index) >= self._begins:
                return index
        return None

    def _last_resort(self, row: Report) -> int:
        cup, (first, second) = self._cup, row.teams
        if exchange := _exchange(cup, first, second):
            if not self._follow:
                raise OtherPairingError(row, cup)
            self._stand_on(_rearranged(cup, *exchange))
        if unclaimed := self._unclaimed(row):
            return unclaimed[-1]
        met = self._meetings[_opponents(row.teams)]
        raise NoSuchMatchError(
            row, "already has its result" if met else "is not an open match", cup
        )

    def _stage(self, index: int) -> int:
        """Its round, but all the groups' rounds are one."""
        shape = self._cup.shape
        return 0 if shape.may_be_drawn(index) else shape.round_of(index)

    def _turned(self, row: Report, index: int) -> Result:
        same_way = self._cup.pair(index)[0].id == row.teams[0].id
        return row.result if same_way else row.result.mirrored()


def _opponents(teams: tuple[Team, Team]) -> Opponents:
    return frozenset(team.id for team in teams)


def _same(old: Result | None, new: Result) -> bool:
    """However it came about: simulated, on the table or typed."""
    return old is not None and old.played == new.played and replace(new, source=old.source) == old


def _exchange(cup: Cup, first: Team, second: Team) -> tuple[Slot, Slot] | None:
    """The two sides that must change places for these teams to meet, if any can."""
    theirs = {cup.shape.round_of(slot[0]): slot for slot in _waiting_at(cup, second)}
    for own in reversed(_waiting_at(cup, first) if first != second else []):
        if other := theirs.get(cup.shape.round_of(own[0])):
            for (index, side), guest in ((own, other), (other, own)):
                if not cup.matches[index].bye:
                    return (index, 1 - side), guest
    return None


def _without_bye(cup: Cup, first: Team, second: Team) -> Cup:
    """If both have byes in a round that is still being played, the first takes a place in it."""
    round_of = cup.shape.round_of
    theirs = {round_of(index) for index, _ in _waiting_at(cup, second) if cup.matches[index].bye}
    for own in _waiting_at(cup, first):
        if cup.matches[own[0]].bye and round_of(own[0]) in theirs:
            for host in (index for index in cup.waiting if round_of(index) == round_of(own[0])):
                return _rearranged(cup, (host, 0), own)
    return cup


def _waiting_at(cup: Cup, team: Team) -> list[Slot]:
    """Where it stands in the knockout, after any bye that it has come by since it last played."""
    slots: list[Slot] = []
    for index in cup.shape.playing_order:
        match = cup.matches[index]
        if not cup.shape.may_be_drawn(index) and team in match.teams:
            slots = [] if match.result else [*slots, (index, match.teams.index(team))]
    return slots


def _rearranged(cup: Cup, first: Slot, second: Slot) -> Cup:
    feeds = {index: list(cup.shape.pairings[index].feeds) for index, _ in (first, second)}
    (one, side), (other, other_side) = first, second
    feeds[one][side], feeds[other][other_side] = feeds[other][other_side], feeds[one][side]
    fixed = dict(cup.arrangement.feeds) | {index: (a, b) for index, (a, b) in feeds.items()}
    return replace(cup, arrangement=cup.arrangement._replace(feeds=tuple(sorted(fixed.items()))))
