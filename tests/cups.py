"""Cups to test with."""

from pathlib import Path

from game.rules.knockout.cup import Cup, Result, Source
from game.rules.knockout.field import Draw, Setup
from game.rules.knockout.formats import CupFormat, System
from game.rules.knockout.sports import Sport
from game.rules.teams import Team

WORLD_CUP = Path(__file__).parent / "data" / "world-cup-2022"
EURO = WORLD_CUP.with_name("euro-2024")
SINGLE, THIRD_PLACE, DOUBLE = CupFormat(), CupFormat(third_place=True), CupFormat(System.DOUBLE)


def groups(count, third_place=False):
    return CupFormat(System.GROUPS, count, third_place)


def team(number):
    return Team(number, f"T{number}", "made/T")


def drawn(size, format_=SINGLE, draw=Draw.LISTED, *, real=True, seed=1):
    """Of teams 1 to `size`."""
    teams = tuple(map(team, range(1, size + 1)))
    return Cup(Setup("Cup", Sport.SOCCER, teams, draw, real, format_), seed).draw()


def typed(first, second, shootout=None):
    return Result(Source.TYPED, (first, second), shootout)


def ids(teams):
    return [each and each.id for each in teams]


def scored(cup, *rows):
    """Each row is two teams' IDs and their scores."""
    for first, second, *score in rows:
        index = next(i for i in cup.waiting if {*ids(cup.pair(i))} == {first, second})
        result = typed(*score)
        cup = cup.record(index, result if cup.pair(index)[0].id == first else result.mirrored())
    return cup


def finished(cup):
    """The first side wins whatever is left."""
    while cup.waiting:
        cup = cup.record(cup.waiting[0], typed(1, 0))
    return cup
