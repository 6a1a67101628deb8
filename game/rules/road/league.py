"""A real league season, in which one school's margins are the player's.

The school has its games in hand: every match that it is not in has been played. The top-100 line
therefore stands almost still, and the school climbs towards it from the middle of the table.
"""

import bisect
import copy
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np

from game.rules.errors import RuleError
from game.rules.league.generator import generate_with_fixtures
from game.rules.league.limits import (
    ABILITY,
    ID,
    INVITED,
    LEGS,
    MARGIN,
    NAME_LENGTH,
    OPPONENTS,
    USUAL_SCHOOLS,
)
from game.rules.league.ranking import Standings, rank_season
from game.rules.league.season import Ints, Season, Strength, blocks, measure
from game.rules.road.calendar import BYES, WORST_DEFEAT
from game.rules.road.content import Character
from game.rules.teams import Team, school_crest
from game.rules.work import Work, portion

USUAL_MEDIAN = 25
OUTLOOKS_KEPT = 8


@dataclass(frozen=True)
class School:
    team: Team
    row: int  # In the league.
    opponents: tuple[Team, ...]  # Weakest first, rated by mean ability.

    def __post_init__(self) -> None:
        ids = {team.id for team in (self.team, *self.opponents) if ID.holds(team.id)}
        rated = all(ABILITY.holds(round(team.rating or 0)) for team in self.opponents)
        if not (rated and len(self.opponents) == len(ids) - 1 == OPPONENTS):
            raise RuleError(f"a school has {OPPONENTS} different, rated opponents")
        names = [team.name for team in (self.team, *self.opponents)]
        if not all(name.isalpha() and NAME_LENGTH.holds(len(name)) for name in names):
            raise RuleError(f"a school's name has {NAME_LENGTH} letters")
        if not 0 <= self.row < USUAL_SCHOOLS:
            raise RuleError(f"a league has {USUAL_SCHOOLS:,} schools")


@dataclass(frozen=True)
class Outlook:
    """Where a school stands, and what it must still do to be invited."""

    place: int
    points: int
    needed: int  # By the end of the season.
    left: int  # Matchdays.
    bye_needs: int = 0

    @property
    def pace(self) -> int:
        """The points a matchday that would be enough from here on: for State, then for a bye."""
        wanted = self.bye_needs if self.after_a_bye else self.needed
        return math.ceil((wanted - self.points) / max(self.left, 1))

    @property
    def after_a_bye(self) -> bool:
        return self.needed <= self.points < self.bye_needs <= self.points + MARGIN.high * self.left

    @property
    def safe(self) -> bool:
        """Even if every matchday that is left were lost as badly as can be."""
        return self.points - WORST_DEFEAT * self.left >= self.needed

    @property
    def out_of_reach(self) -> bool:
        return self.points + MARGIN.high * self.left < self.needed


@dataclass(frozen=True, eq=False)
class League:
    """The season as it would go if nobody played it by hand."""

    season: Season
    strength: Strength
    meetings: Ints  # For each round, the row that each row meets.

    def school_for(self, character: Character) -> School:
        """It takes over the fixtures of a school with the usual median."""
        row = int(abs(self.strength.median - USUAL_MEDIAN).argmin())
        opponents = [*map(self._team, self.meetings[self.rounds_for(row), row])]
        team = Team(character.id, character.name, school_crest(character.id), USUAL_MEDIAN)
        # The league is about to give this row's ID to whichever school has the character's.
        displaced = replace(self._team(row), name="")
        opponents = [
            replace(displaced, name=each.name, rating=each.rating) if each.id == team.id else each
            for each in opponents
        ]
        return School(team, row, tuple(opponents))

    def rounds_for(self, row: int) -> Ints:
        """The rounds in order of this school's opponents, weakest first."""
        return np.argsort(self.strength.mean[self.meetings[:, row]], kind="stable")

    def seating(self, rows: Sequence[int], teams: Sequence[Team]) -> "League":
        """With these schools in these rows, whatever league this numpy draws from the seed."""
        ids, names = self.season.ids.copy(), self.season.names.copy()
        for row, team in zip(rows, teams, strict=True):
            ids[ids == team.id] = ids[row]
            ids[row], names[row] = team.id, team.name
        return replace(self, season=replace(self.season, ids=ids, names=names))

    def _team(self, row: int) -> Team:
        school, mean = int(self.season.ids[row]), float(self.strength.mean[row])
        return Team(school, self.season.names[row], school_crest(school), mean)


def make_league(seed: int) -> Work[League]:
    season, fixtures = yield from portion(generate_with_fixtures(USUAL_SCHOOLS, seed), 0, 0.8)
    strength = Strength(np.zeros(len(season), np.int32), *np.zeros((2, len(season))))
    for rows, done in blocks(len(season)):
        strength.players[rows], strength.mean[rows], strength.median[rows] = measure(
            season.squads[rows]
        )
        yield 0.8 + 0.2 * done
    return League(season, strength, np.array([fixtures.opponents(n) for n in fixtures.rounds]))


class Campaign:
    """The league as one school lives it. Matchdays that it has no margin for are in hand."""

    def __init__(self, league: League, school: School, abilities: Sequence[int]) -> None:
        self._row = row = school.row
        rounds = league.rounds_for(row)
        self._opponents = league.meetings[rounds, row]
        seated = league.seating([row, *self._opponents.tolist()], (school.team, *school.opponents))
        self._season = replace(seated.season, squads=seated.season.squads.copy())
        self._season.squads[row] = 0
        self._season.squads[row, : len(abilities)] = abilities
        self._strength = players, mean, median = copy.deepcopy(league.strength)
        players[row], mean[row] = len(abilities), sum(abilities) / len(abilities)
        median[row] = self.median = statistics.median(abilities)
        self._matches = LEGS * rounds[:, None] + range(LEGS)  # Columns, for each matchday.
        self._by_the_book = league.season.margins[row, self._matches]
        self._totals = league.season.margins.sum(axis=1, dtype=np.int32)
        self.outlook = lru_cache(OUTLOOKS_KEPT)(self._outlook)

    def standings(self, margins: Sequence[int]) -> Work[Standings]:
        """The table as it stands. After the last matchday, its season is a valid file."""
        results, own = self._season.margins.copy(), self._results(margins)
        results[self._row, self._matches] = own
        results[self._opponents[:, None], self._matches] = -own
        return rank_season(replace(self._season, margins=results))

    def rank(self, margins: Sequence[int]) -> float:
        return LEGS * sum(margins) * 100 / self.median

    def place(self, margins: Sequence[int]) -> int:
        """Agrees with `standings`, and is far quicker."""
        win_loss, strength = self._win_loss(margins), self._strength
        rank = win_loss * 100 / strength.median

        def tie_breaks(row: int) -> tuple[float, ...]:
            return -win_loss[row], -strength.mean[row], strength.players[row], self._season.ids[row]

        level, own = np.flatnonzero(rank == rank[self._row]), tie_breaks(self._row)
        ahead = sum(tie_breaks(row) < own for row in level.tolist())
        return 1 + int(np.count_nonzero(rank > rank[self._row])) + int(ahead)

    def _outlook(self, margins: tuple[int, ...]) -> Outlook:
        # After the last matchday, it is that one's margin that is supposed to have been otherwise.
        fixed = margins[: OPPONENTS - 1]
        days, totals = OPPONENTS - len(fixed), range(MARGIN.high * OPPONENTS + 1)

        def is_enough(place: int, total: int) -> bool:
            evenly = [(total - sum(fixed) + day) // days for day in range(days)]
            return self.place([*fixed, *evenly]) <= place

        needed, bye = (
            bisect.bisect(totals, False, key=partial(is_enough, place)) for place in (INVITED, BYES)
        )
        return Outlook(self.place(margins), sum(margins), needed, OPPONENTS - len(margins), bye)

    def _results(self, margins: Sequence[int]) -> Ints:
        """The school's two margins on each matchday, with 0 for those in hand."""
        results: Ints = np.zeros_like(self._by_the_book, np.int32)
        results[: len(margins)] = np.reshape(margins, (-1, 1))
        return results

    def _win_loss(self, margins: Sequence[int]) -> Ints:
        gains = (self._results(margins) - self._by_the_book).sum(axis=1)
        win_loss: Ints = self._totals.copy()
        win_loss[self._row] += gains.sum()
        win_loss[self._opponents] -= gains
        return win_loss
