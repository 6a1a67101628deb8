"""A group's table, the table of those placed alike in all groups, and what split each tie."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple, TypeAlias

from game.rules.errors import RuleError
from game.rules.knockout.match import Match, halved
from game.rules.knockout.sports import Sport
from game.rules.teams import Team

MOST_POINTS = 99
SCORED = {Sport.SOCCER: "goals", Sport.HOCKEY: "goals", Sport.CRICKET: "runs"}

# The IDs of teams that are level on everything, in the order that the organiser gave them.
Ruling: TypeAlias = tuple[int, ...]


class Points(NamedTuple):
    win: float = 3
    draw: float = 1
    loss: float = 0

    def check(self) -> None:
        if not all(0 <= each <= MOST_POINTS and each % 0.5 == 0 for each in self):
            raise RuleError(f"Points are whole or half numbers from 0 to {MOST_POINTS}.")
        if self.win == self.loss or not self.win >= self.draw >= self.loss:
            raise RuleError("A win must be worth more than a loss, and a draw lie between them.")


class TieBreak(Enum):
    GOALS = "goals"
    HEAD_TO_HEAD = "head-to-head"


class Split(Enum):
    """What parts teams that are level on points."""

    DIFFERENCE = auto()
    SCORED = auto()
    HEAD_TO_HEAD = auto()
    RULING = auto()
    LIST_ORDER = auto()


@dataclass(slots=True)
class Row:
    team: Team
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: float = 0
    conceded: float = 0
    points: float = 0
    withdrawn: bool = False
    split: Split | None = None  # What keeps it above the next row, if they are level on points.

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def difference(self) -> float:
        return halved(self.scored - self.conceded)


@dataclass(frozen=True)
class Ranking:
    points: Points
    tie_break: TieBreak
    rulings: Sequence[Ruling]

    def table(
        self, teams: Sequence[Team], matches: Sequence[Match], withdrawn: Collection[int]
    ) -> list[Row]:
        """`teams` are in list order. Those `withdrawn` go to the foot, and so take no place."""
        rows = self._tally(teams, matches)
        for row in rows:
            row.withdrawn = row.team.id in withdrawn
        steps = [Split.DIFFERENCE, Split.SCORED]
        steps.insert(2 if self.tie_break is TieBreak.GOALS else 0, Split.HEAD_TO_HEAD)
        return self._ranked(rows, steps, matches, dict.fromkeys((team.id for team in teams), 1))

    def across(self, rows: Sequence[Row], games: dict[int, int]) -> list[Row]:
        """Rows of different groups, in list order. `games` has how many each team must play.

        Figures are compared by the match, so that a larger group is no advantage.
        """
        fresh = [replace(row, split=None) for row in rows]
        return self._ranked(fresh, [Split.DIFFERENCE, Split.SCORED], (), games)

    def _ranked(
        self, rows: list[Row], steps: list[Split], matches: Sequence[Match], games: dict[int, int]
    ) -> list[Row]:
        def parted(level: list[Row], steps: list[Split]) -> list[Row]:
            if len(level) == 1 or not steps:
                return self._dead_heat(level)
            step = steps[0]
            if step is Split.HEAD_TO_HEAD:
                among = self._tally([row.team for row in level], matches)
                merits = [(row.points, row.difference, row.scored) for row in among]
            else:
                figures = (r.scored if step is Split.SCORED else r.difference for r in level)
                merits = [(f / games[r.team.id], 0, 0) for f, r in zip(figures, level, strict=True)]
            runs = _runs(level, merits)
            # Where it comes first, head to head is tried again among any that it leaves level.
            again = len(runs) > 1 and step is Split.HEAD_TO_HEAD and len(steps) > 1
            runs = [parted(run, steps if again else steps[1:]) for run in runs]
            for run in runs[:-1]:
                run[-1].split = step
            return [row for run in runs for row in run]

        runs = _runs(rows, [(not r.withdrawn, r.points / games[r.team.id], 0) for r in rows])
        return [row for run in runs for row in parted(run, steps)]

    def _dead_heat(self, level: list[Row]) -> list[Row]:
        ids = {row.team.id for row in level}
        ruling = next((each for each in self.rulings if set(each) == ids), None)
        if ruling:
            level.sort(key=lambda row: ruling.index(row.team.id))
        for row in level[:-1]:
            row.split = Split.RULING if ruling else Split.LIST_ORDER
        return level

    def _tally(self, teams: Sequence[Team], matches: Sequence[Match]) -> list[Row]:
        """Of the matches among `teams`. A walkover gives no goals, and the absent no points."""
        rows, (win, draw, loss) = {team.id: Row(team) for team in teams}, self.points
        for (first, second), result, _ in matches:
            if result and first and second and first.id in rows and second.id in rows:
                winner, played = result.winning_side, result.played
                for side, row in enumerate((rows[first.id], rows[second.id])):
                    if winner == side:
                        row.won, row.points = row.won + 1, row.points + win
                    elif played and winner is None:
                        row.drawn, row.points = row.drawn + 1, row.points + draw
                    else:
                        row.lost, row.points = row.lost + 1, row.points + played * loss
                    if played:
                        row.scored += result.score[side]
                        row.conceded += result.score[1 - side]
        for row in rows.values():
            row.points, row.scored, row.conceded = map(
                halved, (row.points, row.scored, row.conceded)
            )
        return list(rows.values())


def dead_heats(rows: Sequence[Row]) -> Iterator[range]:
    """The places of each run of teams that no figure can part."""
    start = 0
    for place, row in enumerate(rows):
        if row.split not in (Split.RULING, Split.LIST_ORDER):
            if place > start:
                yield range(start, place + 1)
            start = place + 1


def split_note(row: Row, sport: Sport) -> str:
    """Why a team stands where it does, if its points do not say."""
    notes = {
        Split.DIFFERENCE: "on difference",
        Split.SCORED: f"on {SCORED.get(sport, 'score')}",
        Split.HEAD_TO_HEAD: "head to head",
        Split.RULING: "by ruling",
        Split.LIST_ORDER: "on list order",
    }
    return "withdrew" if row.withdrawn else notes[row.split] if row.split and row.played else ""


def _runs(rows: list[Row], merits: Sequence[tuple[float, float, float]]) -> list[list[Row]]:
    """Highest first. Sorting is stable, even reversed, so list order is kept within a run."""
    order = sorted(range(len(rows)), key=merits.__getitem__, reverse=True)
    return [[rows[at] for at in run] for _, run in groupby(order, merits.__getitem__)]
