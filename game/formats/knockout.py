"""A cup as it is saved: its setup, its draw and every score, so that loading rolls nothing."""

from itertools import combinations
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from game.formats.knockout_upgrade import cups_to_2
from game.formats.teams import TeamRow, team_row
from game.formats.versioned import Count, Format
from game.rules.caps.difficulty import Difficulty
from game.rules.knockout.cup import AS_DRAWN, Cup
from game.rules.knockout.field import KNOCKOUT, Draw, Setup, in_groups
from game.rules.knockout.formats import SMALLEST_GROUP, CupFormat
from game.rules.knockout.match import Result, Source
from game.rules.knockout.shape import Arrangement
from game.rules.knockout.sports import Sport
from game.rules.knockout.table import Ruling
from game.rules.teams import Team

H = TypeVar("H")
Figure: TypeAlias = int | float


class SavedSetup(Struct, omit_defaults=True):
    title: str
    sport: Sport
    teams: list[TeamRow]
    draw: Draw
    real: bool
    format: CupFormat = KNOCKOUT
    difficulty: Difficulty = Difficulty.NORMAL
    groups: tuple[str, ...] = ()  # Of each team, if the list gives them.


class SavedResult(Struct, array_like=True, omit_defaults=True):
    index: Count
    source: Source
    score: tuple[Figure, Figure]
    shootout: tuple[Figure, Figure] | None = None


class SavedCup(Struct, omit_defaults=True):
    """Whole, or only what differs from another cup: a long undo history stays small that way."""

    seed: int
    number: Count
    results: list[SavedResult]
    unplayed: tuple[Count, ...] = ()
    setup: SavedSetup | None = None
    order: tuple[Count | None, ...] | None = None
    withdrawn: tuple[Count, ...] = ()  # Always whole, as are the rulings.
    arrangement: Arrangement | None = None
    rulings: tuple[Ruling, ...] = ()


class SavedHistory(Struct):
    cup: SavedCup
    earlier: list[SavedCup]  # Oldest first, each as it differs from the next.
    taken: list[Count]


class SavedCups(Struct, Generic[H], omit_defaults=True):
    """Read with a SavedHistory for each cup, and written with each already encoded."""

    cups: list[H]
    current: Count
    last_number: Count
    deleted: tuple[tuple[Count, H], ...] = ()  # Oldest first, each with the place that it had.

    def __post_init__(self) -> None:
        if self.current >= len(self.cups):
            raise ValueError("the current cup is not in the list")


CUPS = Format(SavedCups[SavedHistory], (cups_to_2,))


def saved_cup(cup: Cup, base: Cup | None = None) -> SavedCup:
    known = base.results if base else {}
    results = [
        SavedResult(index, result.source, result.score, result.shootout)
        for index, result in cup.results.items()
        if known.get(index) != result
    ]
    return SavedCup(
        cup.seed,
        cup.number,
        results,
        tuple(index for index in known if index not in cup.results),
        None if base and base.setup == cup.setup else _saved_setup(cup.setup),
        None if base and base.order == cup.order else cup.order,
        tuple(sorted(cup.withdrawn)),
        None if cup.arrangement == (base.arrangement if base else AS_DRAWN) else cup.arrangement,
        cup.rulings,
    )


def restored_cup(saved: SavedCup, base: Cup | None = None) -> Cup:
    setup = _restored_setup(saved.setup) if saved.setup else base.setup if base else None
    order = base.order if base and saved.order is None else saved.order
    if setup is None or order is None:
        raise ValueError("a cup needs its setup and its draw")
    results = {i: r for i, r in (base.results if base else {}).items() if i not in saved.unplayed}
    results |= {
        each.index: Result(each.source, each.score, each.shootout) for each in saved.results
    }
    arrangement = saved.arrangement or (base.arrangement if base else AS_DRAWN)
    organised = frozenset(saved.withdrawn), arrangement, saved.rulings
    cup = Cup(setup, saved.seed, saved.number, order, results, *organised)
    _check_draw(cup)
    _check_arrangement(cup)
    for index, result in results.items():
        cup.check(index, result)
    return cup


def _saved_setup(setup: Setup) -> SavedSetup:
    teams = [team_row(team) for team in setup.teams]
    options = setup.draw, setup.real, setup.format, setup.difficulty
    groups = tuple(team.group for team in setup.teams)
    return SavedSetup(setup.title, setup.sport, teams, *options, groups if any(groups) else ())


def _restored_setup(saved: SavedSetup) -> Setup:
    teams = in_groups([Team(*row) for row in saved.teams], saved.groups)
    options = saved.draw, saved.real, saved.format, saved.difficulty
    return Setup(saved.title, saved.sport, teams, *options)


def _check_draw(cup: Cup) -> None:
    ids = sorted(team.id for team in cup.setup.teams) if cup.drawn else []
    if sorted(each for each in cup.order if each is not None) != ids:
        raise ValueError("a draw holds each of the cup's teams once")
    if not cup.withdrawn.issubset(ids):
        raise ValueError("only a team in the draw can withdraw")
    # The seeds that must be taken, for no group to be too small and no first-round match empty.
    seeds, groups = cup.setup.seeds, cup.setup.format.groups
    size, least = (seeds // groups, SMALLEST_GROUP) if groups else (seeds, seeds // 2)
    needed = {seed for seed in range(seeds) if seed % size < least}
    taken = {seed for seed, team_id in enumerate(cup.order) if team_id is not None}
    if cup.drawn and (len(cup.order) > seeds or not needed <= taken):
        raise ValueError("a draw spreads its byes evenly")


def _check_arrangement(cup: Cup) -> None:
    (days, _, numbers), seeds, groups = cup.arrangement, cup.setup.seeds, cup.setup.format.groups
    if days and groups:
        size = seeds // groups
        due = [(a, b) for a, b in combinations(range(seeds), 2) if a // size == b // size]
        if not all(days) or sorted((min(m), max(m)) for day in days for m in day) != due:
            raise ValueError("in a group, every two teams meet once")
    given = [number for number in numbers if number]
    if len(set(given)) < len(given) or not all(0 < number < 10_000 for number in given):
        raise ValueError("each match has a number of its own")
