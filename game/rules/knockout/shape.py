"""A cup's shape: a list of matches, each side fed by a seed, another match or a group's place.

Every format is such a graph, so play, corrections and layout need know nothing else about it.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import count, groupby
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

from game.rules.knockout.schedule import Meeting

# A match's index and one of its sides.
Slot: TypeAlias = tuple[int, int]


class By(Enum):
    SEED = "seed"
    WINNER = "winner"
    LOSER = "loser"
    UPSET = "upset"  # The first side, if it lost; and otherwise nobody.
    PLACE = "place"
    RECORD = "record"  # Whoever is given this slot of the first round, once all groups are over.


class Feed(NamedTuple):
    """Where one side of a match comes from."""

    by: By
    of: int  # The seed, the match's index, the group or the slot. Each counts from 0.
    place: int = 0  # In the group, or -1 if it could be any.


Pair: TypeAlias = tuple[Feed, Feed]
NOBODY = Feed(By.SEED, -1)


class Arrangement(NamedTuple):
    """What stands in one cup, whatever its format would lay out afresh."""

    matchdays: tuple[tuple[Meeting, ...], ...] = ()  # Of seeds.
    feeds: tuple[tuple[int, Pair], ...] = ()  # With its index, each match that is fed otherwise.
    numbers: tuple[int, ...] = ()  # By index, each number that has been given out, or else 0.


class Section(Enum):
    GROUPS = auto()
    MAIN = auto()
    THIRD_PLACE = auto()
    LOSERS = auto()
    GRAND_FINAL = auto()


class Pairing(NamedTuple):
    feeds: Pair
    section: Section
    name: str
    group: int | None = None


class Group(NamedTuple):
    name: str
    seeds: range
    matches: tuple[int, ...]


class Matchday(NamedTuple):
    round: int
    matches: tuple[int, ...]
    resting: tuple[int, ...]  # The seeds that sit it out.


@dataclass(frozen=True, eq=False)
class Shape:
    """Byes are matches too, so a latecomer moves no index."""

    pairings: tuple[Pairing, ...]
    rounds: tuple[tuple[int, ...], ...]  # Of indexes, in playing order.
    round_names: tuple[str, ...]
    groups: tuple[Group, ...]
    champion: Feed
    taken_seeds: frozenset[int]
    given_numbers: tuple[int, ...]
    compared: int | None  # The place, from 0, from which only the best go through.

    @property
    def round_count(self) -> int:
        return len(self.rounds)

    @cached_property
    def playing_order(self) -> tuple[int, ...]:
        """A match comes after all that feed it."""
        return tuple(index for matches in self.rounds for index in matches)

    @cached_property
    def numbers(self) -> dict[int, int]:
        """Each match's number, from 1, in playing order. Byes have none.

        A match that is added after the draw takes a new one, so that a printed sheet stays true.
        """
        given = dict(enumerate(self.given_numbers))
        fresh = count(max(given.values(), default=0) + 1)
        played = (index for index in self.playing_order if not self.is_bye(index))
        return {index: given.get(index) or next(fresh) for index in played}

    @cached_property
    def by_record(self) -> bool:
        return any(feed.by is By.RECORD for each in self.pairings for feed in each.feeds)

    @property
    def final(self) -> int:
        """The last match that there can be."""
        return next(reversed(self.numbers))

    def is_bye(self, index: int) -> bool:
        return None in self.origins[index]

    @cached_property
    def origins(self) -> dict[int, tuple[Feed | None, Feed | None]]:
        """Each match's feeds, traced back through any byes. None where nobody can ever come."""
        origins: dict[int, tuple[Feed | None, Feed | None]] = {}

        def trace(feed: Feed) -> Feed | None:
            if feed.by is By.SEED:
                return feed if feed.of in self.taken_seeds else None
            if feed.by in (By.PLACE, By.RECORD) or None not in origins[feed.of]:
                return feed
            first, second = origins[feed.of]
            return first or second if feed.by is By.WINNER else None

        for index in self.playing_order:
            first, second = self.pairings[index].feeds
            origins[index] = trace(first), trace(second)
        return origins

    def onward(self, index: int) -> Slot | None:
        """Where this match's winner goes."""
        return self._onward.get(index)

    def round_of(self, index: int) -> int:
        return self._round_of[index]

    def round_name(self, round_index: int) -> str:
        return self.round_names[round_index]

    def match_name(self, index: int) -> str:
        return self.pairings[index].name

    def rounds_in(self, section: Section) -> list[int]:
        firsts = enumerate(matches[0] for matches in self.rounds)
        return [at for at, first in firsts if self.pairings[first].section is section]

    def group_size(self, group: int) -> int:
        return len(self.taken_seeds.intersection(self.groups[group].seeds))

    @cached_property
    def matchdays(self) -> list[list[Matchday]]:
        """For each group, the rounds in which it has a match."""
        return [self._matchdays(group) for group in range(len(self.groups))]

    def _matchdays(self, group: int) -> list[Matchday]:
        seeds, days = self.taken_seeds.intersection(self.groups[group].seeds), []
        played = (index for index in self.groups[group].matches if index in self.numbers)
        for at, indexes in groupby(played, self.round_of):
            matches = tuple(indexes)
            busy = {feed.of for index in matches for feed in self.pairings[index].feeds}
            days.append(Matchday(at, matches, tuple(sorted(seeds - busy))))
        return days

    @property
    def table_sizes(self) -> list[int]:
        """Of each group, and then of the table that compares them, if there is one."""
        sizes = list(map(self.group_size, range(len(self.groups))))
        place = self.compared
        return sizes if place is None else [*sizes, sum(size > place for size in sizes)]

    def may_be_drawn(self, index: int) -> bool:
        return self.pairings[index].group is not None

    @cached_property
    def _onward(self) -> dict[int, Slot]:
        return {
            feed.of: (index, side)
            for index, pairing in enumerate(self.pairings)
            for side, feed in enumerate(pairing.feeds)
            if feed.by is By.WINNER
        }

    @cached_property
    def _round_of(self) -> dict[int, int]:
        return {index: at for at, matches in enumerate(self.rounds) for index in matches}


def group_name(group: int) -> str:
    """Lettered like a spreadsheet's columns: A to Z, and then AA."""
    lap, letter = divmod(group, len(ascii_uppercase))
    return f"Group {ascii_uppercase[lap - 1] if lap else ''}{ascii_uppercase[letter]}"
