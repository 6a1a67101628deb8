"""The league table: every school's rank, and the tie-breaks that settle the order."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

import numpy as np

from game.rules.league.limits import INVITED
from game.rules.league.ordering import order_by
from game.rules.league.season import Floats, Ints, Irregular, Season, blocks, measure
from game.rules.teams import Team, school_crest
from game.rules.work import Work, portion


class Criterion(Enum):
    """What puts one school above another, in the order the rules are tried."""

    RANK = "rank"
    WIN_LOSS = "win+loss"
    MEAN = "mean ability"
    PLAYERS = "fewest players"
    ID = "lowest ID"


@dataclass(frozen=True, eq=False)
class Standings:
    """Columns in league order: index 0 is first place."""

    season: Season
    rows: Ints  # Where each school is in the season.
    ids: Ints
    rank: Floats
    win_loss: Ints
    wins: Ints
    mean: Floats
    median: Floats
    players: Ints

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def invited(self) -> int:
        return min(INVITED, len(self))

    @property
    def total_players(self) -> int:
        return int(self.players.sum())

    @property
    def average_players(self) -> float:
        return self.total_players / len(self)

    def name(self, index: int) -> str:
        return self.season.names[int(self.rows[index])]

    def names(self, indexes: slice) -> list[str]:
        names = self.season.names
        return [names[row] for row in self.rows[indexes].tolist()]

    def column(self, rule: Criterion) -> Ints | Floats:
        columns: dict[Criterion, Ints | Floats] = {
            Criterion.RANK: self.rank,
            Criterion.WIN_LOSS: self.win_loss,
            Criterion.MEAN: self.mean,
            Criterion.PLAYERS: self.players,
            Criterion.ID: self.ids,
        }
        return columns[rule]

    def decided_by(self, first: int, second: int) -> Criterion:
        """The rule that tells two different places apart."""
        return next(
            rule for rule in Criterion if self.column(rule)[first] != self.column(rule)[second]
        )

    def decisions(self) -> dict[Criterion, int]:
        """How many pairs of neighbouring places each rule tells apart."""
        level = np.ones(len(self) - 1, bool)
        counts = {}
        for rule in Criterion:
            differs = np.diff(self.column(rule)) != 0
            counts[rule] = int(np.count_nonzero(level & differs))
            level &= ~differs
        return counts

    def invited_teams(self) -> list[Team]:
        """The State Tournament's field: in league order, rated by mean ability."""
        ids = self.ids[: self.invited].tolist()
        return [
            Team(school, self.name(index), school_crest(school), float(self.mean[index]))
            for index, school in enumerate(ids)
        ]


def rank_season(season: Season, irregular: Mapping[int, Irregular] = {}) -> Work[Standings]:
    """`irregular` takes the place of the rows that it names."""
    players, win_loss, wins = np.zeros((3, len(season)), np.int32)
    mean, median = np.zeros((2, len(season)))
    for rows, done in blocks(len(season)):
        players[rows], mean[rows], median[rows] = measure(season.squads[rows])
        win_loss[rows] = season.margins[rows].sum(axis=1)
        wins[rows] = np.count_nonzero(season.margins[rows] > 0, axis=1)
        yield done * 0.7
    for row, (squad, margins) in irregular.items():
        players[row], mean[row], median[row] = len(squad), np.mean(squad), np.median(squad)
        win_loss[row], wins[row] = sum(margins), sum(margin > 0 for margin in margins)
    # Multiplying first leaves a single rounding, so that equal fractions tie.
    rank = win_loss * 100 / median
    sorting = order_by(-rank, -win_loss, -mean, players, season.ids)
    yield 0.7
    order = yield from portion(sorting, 0.7, 0.95)
    yield 0.95
    return Standings(
        season,
        rows=order,
        ids=season.ids[order],
        rank=rank[order],
        win_loss=win_loss[order],
        wins=wins[order],
        mean=mean[order],
        median=median[order],
        players=players[order],
    )
