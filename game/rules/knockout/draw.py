"""Putting the teams of a list into the places of a draw."""

import random
from collections.abc import Iterable

from game.rules.knockout.field import Draw, Setup
from game.rules.knockout.seeding import seeding


def seeds_in_list_order(setup: Setup) -> list[int]:
    """The seed that each team of the list takes; in a random draw, of the shuffled list."""
    count, groups = len(setup.teams), setup.format.groups
    slots = setup.seeds
    if listed := setup.listed_groups.values():
        starts = zip(range(0, slots, slots // groups), listed, strict=True)
        seeds = {team: seed for start, teams in starts for seed, team in enumerate(teams, start)}
        return [seeds[team] for team in setup.teams]
    if groups:
        size = slots // groups
        dealt = []
        for turn in range(count):
            lap, group = divmod(turn, groups)
            # Seeds snake back and forth, so that no group gets the best of every lap.
            backwards = lap % 2 and setup.draw is Draw.SEEDED
            dealt.append((groups - 1 - group if backwards else group) * size + lap)
        return sorted(dealt) if setup.draw is Draw.LISTED else dealt
    if setup.draw is Draw.LISTED:
        paired = 2 * count - slots
        return seeding(slots)[:paired] + seeding(slots)[paired::2]
    return list(range(count))


def drawn_order(setup: Setup, rng: random.Random) -> tuple[int | None, ...]:
    ids = [team.id for team in setup.teams]
    if setup.draw is Draw.RANDOM:
        rng.shuffle(ids)
    return by_seed(zip(seeds_in_list_order(setup), ids, strict=True))


def by_seed(places: Iterable[tuple[int, int | None]]) -> tuple[int | None, ...]:
    """From each seed and its team's ID."""
    ids = dict(places)
    return tuple(ids.get(seed) for seed in range(max(ids) + 1))
