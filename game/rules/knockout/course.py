"""One pass through a shape, in playing order, that sends each team where its results lead."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.rules.knockout.field import Setup
from game.rules.knockout.formats import LARGEST_GROUP
from game.rules.knockout.match import Match, Result
from game.rules.knockout.seeding import Finish, line_up
from game.rules.knockout.shape import By, Feed, Shape
from game.rules.knockout.table import Ranking, Row, Ruling
from game.rules.teams import Team

# Asked once about each match that has both its teams.
Referee: TypeAlias = Callable[[int, Team, Team], Result | None]


class Arrival(NamedTuple):
    team: Team | None
    vacant: bool = False


UNDECIDED, NOBODY = Arrival(None), Arrival(None, vacant=True)
UNPLAYED = Match((None, None), None, (False, False))


class Course:
    def __init__(
        self,
        shape: Shape,
        setup: Setup,
        order: tuple[int | None, ...],
        withdrawn: Collection[int],
        rulings: Sequence[Ruling],
        referee: Referee,
    ) -> None:
        self._shape, self._teams, self._order = shape, setup.teams, order
        self._format = format_ = setup.format
        self._ranking = Ranking(format_.points, format_.tie_break, rulings)
        self._seeds, openers = _opening(shape, setup.teams, order)
        self._tables: dict[int, list[Row]] = {}
        self._across: dict[int, dict[int, Row]] = {}
        self._finished: dict[int, bool] = {}
        self.results: dict[int, Result] = {}  # The referee's: a withdrawal's walkovers are not.
        self.matches = [UNPLAYED] * len(shape.pairings)
        self._left_group: set[int] = set()  # Withdrew with group matches still to play.
        for index in shape.playing_order:
            match = openers.get(index) or _match(*map(self.arrival, shape.pairings[index].feeds))
            first, second = match.teams
            if first and second:
                if result := referee(index, first, second):
                    self.results[index] = result
                elif first.id in withdrawn or second.id in withdrawn:
                    result = self._forfeit(index, (first, second), withdrawn)
                match = Match(match.teams, result, match.vacant) if result else match
            self.matches[index] = match

    def arrival(self, feed: Feed) -> Arrival:
        by, of, place = feed
        if by is By.SEED:
            return self._seeds.get(of, NOBODY)
        if by is By.PLACE:
            return self._placed(Finish(place, of)) if self.finished(of) else UNDECIDED
        if by is By.RECORD:
            return self._line_up[of] if self._line_up else UNDECIDED
        match = self.matches[of]
        if match.bye:
            return Arrival(match.winner, all(match.vacant)) if by is By.WINNER else NOBODY
        if not match.result:
            return UNDECIDED
        if by is By.UPSET and match.result.winning_side != 1:
            return NOBODY
        team = match.winner if by is By.WINNER else match.loser
        return Arrival(team, vacant=team is None)

    def finished(self, group: int) -> bool:
        if group not in self._finished:
            matches = (self.matches[index] for index in self._shape.groups[group].matches)
            self._finished[group] = all(match.result or match.bye for match in matches)
        return self._finished[group]

    def table(self, group: int) -> list[Row]:
        if group not in self._tables:
            _, seeds, indexes = self._shape.groups[group]
            members = set(self._order[seeds.start : seeds.stop])
            teams = [team for team in self._teams if team.id in members]
            matches = [self.matches[index] for index in indexes]
            self._tables[group] = self._ranking.table(teams, matches, self._left_group)
        return self._tables[group]

    def across(self, place: int) -> dict[int, Row]:
        """The teams in this place of their groups, best first, by group."""
        if place not in self._across:
            self._across[place] = self._compare(place)
        return self._across[place]

    def _compare(self, place: int) -> dict[int, Row]:
        tables = map(self.table, range(len(self._shape.groups)))
        found = {rows[place].team.id: (at, rows) for at, rows in enumerate(tables) if rows[place:]}
        rows = [found[team.id][1][place] for team in self._teams if team.id in found]
        games = {team_id: len(rows) - 1 for team_id, (_, rows) in found.items()}
        return {found[row.team.id][0]: row for row in self._ranking.across(rows, games)}

    @cached_property
    def _line_up(self) -> list[Arrival]:
        if not all(map(self.finished, range(len(self._shape.groups)))):
            return []
        places = range(LARGEST_GROUP)
        ranked = (Finish(place, group) for place in places for group in self.across(place))
        slots = line_up(list(islice(ranked, self._format.qualifiers)))
        return [self._placed(each) if each else NOBODY for each in slots]

    def _placed(self, finish: Finish) -> Arrival:
        rows = self.table(finish.group)
        return Arrival(rows[finish.place].team) if finish.place < len(rows) else NOBODY

    def _forfeit(self, index: int, pair: tuple[Team, Team], withdrawn: Collection[int]) -> Result:
        if self._shape.may_be_drawn(index):
            self._left_group.update(team.id for team in pair if team.id in withdrawn)
        present = (side for side, team in enumerate(pair) if team.id not in withdrawn)
        return Result.walkover(next(present, None))


@lru_cache(8)
def _opening(
    shape: Shape, teams: tuple[Team, ...], order: tuple[int | None, ...]
) -> tuple[dict[int, Arrival], dict[int, Match]]:
    """Each seed's team, and the matches that the draw alone fills: nearly 1,000 in large groups."""
    by_id = {team.id: Arrival(team) for team in teams}
    seeds = dict.fromkeys(shape.taken_seeds, UNDECIDED)
    seeds |= {seed: by_id[each] for seed, each in enumerate(order) if each is not None}
    return seeds, {
        index: _match(*(seeds.get(feed.of, NOBODY) for feed in pairing.feeds))
        for index, pairing in enumerate(shape.pairings)
        if all(feed.by is By.SEED for feed in pairing.feeds)
    }


def _match(first: Arrival, second: Arrival) -> Match:
    return Match((first.team, second.team), None, (first.vacant, second.vacant))
