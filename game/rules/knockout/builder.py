"""Building the graph of a format's matches."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, zip_longest

from game.rules.errors import RuleError
from game.rules.knockout.formats import USUAL_SHARE, CupFormat, System
from game.rules.knockout.schedule import Meeting, matchdays
from game.rules.knockout.seeding import (
    Finish,
    byes,
    keeps_to_places,
    line_up,
    power_of_two,
    seeding,
)
from game.rules.knockout.shape import (
    NOBODY,
    Arrangement,
    By,
    Feed,
    Group,
    Pair,
    Pairing,
    Section,
    Shape,
)

LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final")


@lru_cache(32)
def shape_of(
    format_: CupFormat,
    group_names: tuple[str, ...],
    seeds: int,
    taken_seeds: frozenset[int],
    arrangement: Arrangement,
) -> Shape:
    plan = _Plan(dict(arrangement.feeds))
    if format_.groups:
        size = seeds // format_.groups
        days = arrangement.matchdays or _matchdays(size, seeds, taken_seeds)
        plan.add_groups(group_names, size, days)
        entrants = _qualifiers(format_)
    else:
        entrants = [Feed(By.SEED, seed) for seed in seeding(seeds)]
    if format_.kind is System.DOUBLE:
        champion = plan.add_double_elimination(entrants)
    elif entrants:
        champion = plan.add_knockout(entrants, third_place=format_.third_place)
    else:
        champion = Feed(By.PLACE, 0)
    names, rounds = zip(*plan.rounds, strict=True)
    parts = tuple(plan.pairings), rounds, names, tuple(plan.groups)
    compared = format_.share if format_.best_placed else None
    return Shape(*parts, champion, taken_seeds, arrangement.numbers, compared)


class _Plan:
    def __init__(self, rearranged: dict[int, Pair]) -> None:
        self._rearranged = rearranged
        self.pairings: list[Pairing] = []
        self.rounds: list[tuple[str, tuple[int, ...]]] = []
        self.groups: list[Group] = []

    def add_groups(
        self, names: Sequence[str], size: int, days: Sequence[Sequence[Meeting]]
    ) -> None:
        for day, meetings in enumerate(days, 1):
            start = len(self.pairings)
            for first, second in meetings:
                feeds, group = (Feed(By.SEED, first), Feed(By.SEED, second)), first // size
                self.pairings.append(Pairing(feeds, Section.GROUPS, names[group], group))
            name = f"Matchday {day}" if len(names) > 1 else f"Round {day}"
            self.rounds.append((name, tuple(range(start, len(self.pairings)))))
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
        wanted = [self._rearranged.get(at, pair) for at, pair in zip(indexes, pairs, strict=True)]
        entering, due = Counter(chain(*wanted)), Counter(chain(*pairs))
        if entering != due and entering != self._by_place(due):
            raise RuleError(f"{heading or name} is rearranged with teams from outside it.")
        self.pairings += [Pairing(pair, section, name) for pair in wanted]
        self.rounds.append((heading or name, indexes))
        return indexes

    def _by_place(self, due: Counter[Feed]) -> Counter[Feed]:
        """Each group's top two may be named where records would have placed them."""
        by_record = Counter(feed for feed in due if feed.by is By.RECORD)
        groups, places = range(len(self.groups)), range(USUAL_SHARE)
        named = Counter(Feed(By.PLACE, group, place) for group in groups for place in places)
        return due - by_record + named if len(named) == len(by_record) else due


def _fed(by: By, indexes: Sequence[int]) -> list[Feed]:
    return [Feed(by, index) for index in indexes]


def _in_pairs(feeds: Sequence[Feed]) -> list[Pair]:
    return list(zip(feeds[::2], feeds[1::2], strict=True))


def _matchdays(size: int, seeds: int, taken_seeds: frozenset[int]) -> list[list[Meeting]]:
    """Each matchday goes through all the groups."""
    groups = [
        [
            [(start + first, start + second) for first, second in day]
            for day in matchdays(len(taken_seeds.intersection(range(start, start + size))), size)
        ]
        for start in range(0, seeds, size)
    ]
    return [[each for day in days for each in day] for days in zip_longest(*groups, fillvalue=[])]


def _dropped(beaten: Sequence[Feed], turn: int) -> list[Feed]:
    """Each round's losers land in another quarter of the draw, away from those they have met."""
    count = len(beaten)
    flips = (0, count - 1, (count - 1) // 2, count // 2)
    return [beaten[place ^ flips[turn % len(flips)]] for place in range(count)]


def _qualifiers(format_: CupFormat) -> list[Feed]:
    """Each is a place in a named group, unless records must decide who is in or who rests."""
    count, groups = format_.qualifiers, format_.groups
    if not count:
        return []
    if count == USUAL_SHARE * groups and not byes(count):
        # As at the 32-team World Cup: 1A-2B, 1C-2D... and in the other half 1B-2A, 1D-2C...
        winners = [*range(0, groups, 2), *range(1, groups, 2)]
        return [Feed(By.PLACE, (group ^ at) % groups, at) for group in winners for at in (0, 1)]
    if not (format_.best_placed or byes(count) % groups):
        slots = line_up([Finish(*divmod(seed, groups)) for seed in range(count)])
        return [Feed(By.PLACE, each.group, each.place) if each else NOBODY for each in slots]
    promised = keeps_to_places(count, groups)
    return [
        Feed(By.RECORD, slot, seed // groups if promised else -1) if seed < count else NOBODY
        for slot, seed in enumerate(seeding(power_of_two(count)))
    ]
