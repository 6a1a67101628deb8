"""The formats, each as the graph of its matches."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from game.rules.errors import RuleError
from game.rules.knockout.shape import By, Feed, Group, Pairing, Section, Shape, group_name
from game.rules.words import counted

SMALLEST_GROUP, USUAL_GROUP, LARGEST_GROUP = 2, 3, 16
QUALIFIERS = 2  # From each group.
FEWEST_FOR_DOUBLE = 3
LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final")
NOBODY = Feed(By.SEED, -1)

Pair = tuple[Feed, Feed]


class System(Enum):
    SINGLE = "single"
    DOUBLE = "double"
    GROUPS = "groups"


@dataclass(frozen=True)
class Format:
    kind: System = System.SINGLE
    groups: int = 0
    third_place: bool = False

    @property
    def name(self) -> str:
        if self.groups:
            return f"{self.groups} groups and a knockout" if self.groups > 1 else "round robin"
        return f"{self.kind.value} elimination"

    @property
    def ends_in_one_final(self) -> bool:
        """The other formats settle third place by themselves."""
        return self.kind is System.SINGLE or self.groups > 1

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

    def seeds(self, teams: int) -> int:
        """How many places the draw has. Those that no team takes are byes."""
        if self.groups:
            return self.groups * 2 * math.ceil(teams / self.groups / 2)
        return _power_of_two(teams)

    def is_even(self, order: Sequence[int | None], teams: int) -> bool:
        """Whether a draw leaves no group too small and no first-round match empty."""
        seeds = self.seeds(teams)
        taken = {seed for seed, team_id in enumerate(order) if team_id is not None}
        if not taken or len(order) > seeds:
            return not order
        if not self.groups:
            return all(seed in taken for seed in range(seeds // 2))
        return all(
            start + seed in taken
            for start in range(0, seeds, seeds // self.groups)
            for seed in range(SMALLEST_GROUP)
        )


def group_counts(teams: int) -> range:
    return range(max(1, math.ceil(teams / LARGEST_GROUP)), max(1, teams // SMALLEST_GROUP) + 1)


def usual_group_count(teams: int) -> int:
    """Groups of three to six, whose knockout needs no byes."""
    return _power_of_two(max(1, teams // USUAL_GROUP) + 1) // 2


def seeding(slots: int) -> list[int]:
    """The seed in each slot of a first round, so that the best meet last: 0, 7, 3, 4, 1, 6..."""
    order = [0]
    while len(order) < slots:
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return order


@lru_cache(32)
def shape_of(format_: Format, taken_seeds: frozenset[int]) -> Shape:
    plan, seeds = _Plan(), format_.seeds(len(taken_seeds))
    if format_.groups:
        plan.add_groups(format_.groups, seeds // format_.groups)
        entrants = _crossed(format_.groups) if format_.groups > 1 else []
    else:
        entrants = [Feed(By.SEED, seed) for seed in seeding(seeds)]
    if format_.kind is System.DOUBLE:
        champion = plan.add_double_elimination(entrants)
    elif entrants:
        champion = plan.add_knockout(entrants, third_place=format_.third_place)
    else:
        champion = Feed(By.PLACE, 0)
    names, rounds = zip(*plan.rounds, strict=True)
    return Shape(tuple(plan.pairings), rounds, names, tuple(plan.groups), champion, taken_seeds)


class _Plan:
    def __init__(self) -> None:
        self.pairings: list[Pairing] = []
        self.rounds: list[tuple[str, tuple[int, ...]]] = []
        self.groups: list[Group] = []

    def add_groups(self, count: int, size: int) -> None:
        """Each matchday goes through all the groups."""
        names = [group_name(group) for group in range(count)] if count > 1 else ["Round robin"]
        for day, meetings in enumerate(_all_play_all(size), 1):
            start = len(self.pairings)
            for group, name in enumerate(names):
                for meeting in meetings:
                    first, second = (Feed(By.SEED, group * size + seed) for seed in meeting)
                    self.pairings.append(Pairing((first, second), Section.GROUPS, name, group))
            self.rounds.append((f"Matchday {day}", tuple(range(start, len(self.pairings)))))
        for group, name in enumerate(names):
            matches = tuple(at for at, each in enumerate(self.pairings) if each.group == group)
            self.groups.append(Group(name, range(group * size, (group + 1) * size), matches))

    def add_knockout(self, entrants: Sequence[Feed], *, third_place: bool) -> Feed:
        played = []
        while len(entrants) > 1:
            to_go = len(entrants).bit_length() - 2
            name = LAST_ROUNDS[to_go] if to_go < len(LAST_ROUNDS) else f"Round of {len(entrants)}"
            plural = f"{name}s" if name in LAST_ROUNDS[1:] else name
            played.append(self._add_round(_in_pairs(entrants), Section.MAIN, name, plural))
            entrants = _fed(By.WINNER, played[-1])
        if third_place and len(played) > 1:
            # Played before the final, but indexed after it, so that it can be added to a cup.
            self._add_round(
                _in_pairs(_fed(By.LOSER, played[-2])), Section.THIRD_PLACE, "Third place"
            )
            self.rounds[-2:] = reversed(self.rounds[-2:])
        return entrants[0]

    def add_double_elimination(self, entrants: Sequence[Feed]) -> Feed:
        survivors: list[Feed] = []
        for turn in range(len(entrants).bit_length() - 1):
            name = "Winners' final" if len(entrants) == 2 else f"Winners' round {turn + 1}"
            played = self._add_round(_in_pairs(entrants), Section.MAIN, name)
            entrants, beaten = _fed(By.WINNER, played), _fed(By.LOSER, played)
            if survivors:
                pairs = list(zip(_dropped(beaten, turn), survivors, strict=True))
                survivors = self._add_losers_round(pairs, last=len(pairs) == 1)
            survivors = survivors or beaten
            if len(survivors) > 1:
                survivors = self._add_losers_round(_in_pairs(survivors), last=False)
        (first,) = self._add_round(
            [(entrants[0], survivors[0])], Section.GRAND_FINAL, "Grand final"
        )
        again = Feed(By.WINNER, first), Feed(By.UPSET, first)
        (second,) = self._add_round([again], Section.GRAND_FINAL, "Second grand final")
        return Feed(By.WINNER, second)

    def _add_losers_round(self, pairs: Sequence[Pair], *, last: bool) -> list[Feed]:
        earlier = sum(self.pairings[each[0]].section is Section.LOSERS for _, each in self.rounds)
        name = "Losers' final" if last else f"Losers' round {earlier + 1}"
        return _fed(By.WINNER, self._add_round(pairs, Section.LOSERS, name))

    def _add_round(
        self, pairs: Sequence[Pair], section: Section, name: str, heading: str = ""
    ) -> tuple[int, ...]:
        indexes = tuple(range(len(self.pairings), len(self.pairings) + len(pairs)))
        self.pairings += [Pairing(pair, section, name) for pair in pairs]
        self.rounds.append((heading or name, indexes))
        return indexes


def _power_of_two(at_least: int) -> int:
    return 1 << (at_least - 1).bit_length()


def _fed(by: By, indexes: Sequence[int]) -> list[Feed]:
    return [Feed(by, index) for index in indexes]


def _in_pairs(feeds: Sequence[Feed]) -> list[Pair]:
    return list(zip(feeds[::2], feeds[1::2], strict=True))


def _all_play_all(size: int) -> Iterator[list[tuple[int, int]]]:
    """The circle method: one team stands still while the others go round it."""
    ring = [*range(2, size, 2), *range(size - 1, 0, -2)]
    for _ in range(size - 1):
        seats = [0, *ring]
        yield [(seats[seat], seats[-1 - seat]) for seat in range(size // 2)]
        ring = [*ring[1:], ring[0]]


def _dropped(beaten: Sequence[Feed], turn: int) -> list[Feed]:
    """Each round's losers land in another quarter of the draw, away from those they have met."""
    count = len(beaten)
    flips = (0, count - 1, (count - 1) // 2, count // 2)
    return [beaten[place ^ flips[turn % len(flips)]] for place in range(count)]


def _crossed(groups: int) -> list[Feed]:
    """1A-2B, 1C-2D... in one half, and 1B-2A, 1D-2C... in the other. Winners get byes first."""
    slots, entrants = _power_of_two(groups), list[Feed]()
    byes = slots - groups
    for half in (0, 1):
        places = (Feed(By.PLACE, group, (group + half) % QUALIFIERS) for group in range(groups))
        ranked = sorted(places, key=lambda feed: feed.place)
        playing = ranked[byes:]
        pairs = zip(playing, playing[len(playing) // 2 :], strict=False)
        for seed in seeding(slots)[::2]:
            entrants += (ranked[seed], NOBODY) if seed < byes else next(pairs)
    return entrants
