"""Who stands where in a knockout's first round."""

import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

SEARCH_PASSES, MOST_PASSES, SMALL_FIELD = 12, 36, 48
# One meeting a round too early is worse than any number in the round after.
ROUND_WEIGHT = 1 << 14


class Finish(NamedTuple):
    """A place in a group. Both count from 0."""

    place: int
    group: int


def power_of_two(at_least: int) -> int:
    return 1 << (at_least - 1).bit_length()


def seeding(slots: int) -> list[int]:
    """The seed in each slot of a first round, so that the best meet last: 0, 7, 3, 4, 1, 6..."""
    order = [0]
    while len(order) < slots:
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return order


def byes(entrants: int) -> int:
    return power_of_two(entrants) - entrants


def keeps_to_places(qualifiers: int, groups: int) -> bool:
    """With so few from each group, each slot can be promised to a winner, say, beforehand."""
    return qualifiers < 3 * groups


def line_up(ranked: Sequence[Finish]) -> tuple[Finish | None, ...]:
    """The first round's slots, for those that leave the groups, best first. None is a bye.

    A record counts towards a bye and no further, so that correcting a group's score moves
    nobody unless it changes who goes through or who rests.
    """
    resting = byes(len(ranked))
    return _kept_apart((*sorted(ranked[:resting]), *sorted(ranked[resting:])))


@lru_cache(64)
def _kept_apart(seeds: tuple[Finish, ...]) -> tuple[Finish | None, ...]:
    """Seeded, and then teams change slots until group-mates meet as late as they can.

    Those that finished in the same place are tried first, and nobody gains or loses a bye.
    Saved cups work their pairings out again, so a change of outcome here needs an upgrade.
    """
    search, resting = _Search(seeds), byes(len(seeds))
    pairs = [(a, b) for a, b in combinations(range(len(seeds)), 2) if not a < resting <= b]
    equals = [(a, b) for a, b in pairs if seeds[a].place == seeds[b].place]
    groups = len({each.group for each in seeds})
    for exchanges in (equals,) if keeps_to_places(len(seeds), groups) else (equals, pairs):
        for turn in range(MOST_PASSES if exchanges is pairs else SEARCH_PASSES):
            # The extra passes are only for group-mates that still meet early.
            wrong = search.cost if turn < SEARCH_PASSES else search.crowding
            misplaced = set(filter(wrong, range(len(seeds))))
            for pair in exchanges if misplaced else ():
                # The others are stirred too where it is quick, as that can open a way.
                if len(seeds) <= SMALL_FIELD or misplaced.intersection(pair):
                    search.try_exchange(*pair)
    placed = dict(zip(search.slots, seeds, strict=True))
    return tuple(placed.get(slot) for slot in range(power_of_two(len(seeds))))


class _Search:
    def __init__(self, seeds: tuple[Finish, ...]) -> None:
        self._seeds, self._order = seeds, seeding(power_of_two(len(seeds)))
        self.slots = [self._order.index(seed) for seed in range(len(seeds))]
        self._mates = [
            [at for at, other in enumerate(seeds) if other.group == own.group and other != own]
            for own in seeds
        ]
        self._dice = random.Random(0)

    def crowding(self, seed: int) -> int:
        """0 if no group-mate is nearer than it must be: two need a half each, four a quarter."""
        mates, slot = self._mates[seed], self.slots[seed]
        room = len(self._order) // power_of_two(len(mates) + 1)
        early = (room.bit_length() - (slot ^ self.slots[mate]).bit_length() for mate in mates)
        return sum(ROUND_WEIGHT**rounds for rounds in early if rounds > 0)

    def try_exchange(self, first: int, second: int) -> None:
        slots, before = self.slots, self.cost(first) + self.cost(second)
        slots[first], slots[second] = slots[second], slots[first]
        gain = before - self.cost(first) - self.cost(second)
        # One that gains nothing may open the way to one that does.
        if gain < 0 or (gain == 0 and self._dice.random() < 0.5):
            slots[first], slots[second] = slots[second], slots[first]

    def cost(self, seed: int) -> int:
        meant_for = self._seeds[self._order[self.slots[seed]]]
        return self.crowding(seed) + (meant_for.place - self._seeds[seed].place) ** 2
