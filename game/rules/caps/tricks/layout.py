"""Shorthand for writing a trick shot down."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.rules.caps.chances import Chance
from game.rules.caps.feats import Feat
from game.rules.caps.laws import CHANCE, Laws
from game.rules.caps.pitch import Point
from game.rules.caps.position import Flick
from game.rules.caps.tables import TABLES
from game.rules.caps.traits import PLAIN, TRAITS, Cap
from game.rules.caps.tricks.trick import Star

ONE_FLICK = replace(CHANCE, turns=1)

SCORE = Star("Score")
IN_TWO = Star("In two flicks", flicks=2)
IN_ONE = Star("In one flick", flicks=1)
NO_MISS = Star("Without a miss", flicks=1)
BOTTLE = Star("Topple the bottle", bottles=1)
TWO_BOTTLES = Star("Topple two bottles", bottles=2)
THREE_BOTTLES = Star("Topple all three", bottles=3)
PASS = Star("Pass first", Feat.ASSISTED)
TWO_PASSES = Star("Pass twice first", Feat.TEAM_GOAL)


def named(feat: Feat) -> Star:
    return Star(feat.title, feat)


def cap(trait: str | None = None, ability: int = 25) -> Cap:
    return Cap(ability, TRAITS[trait] if trait else PLAIN)


def layout(
    ball: Point,
    ours: Sequence[Point],
    theirs: Sequence[Point] = (),
    *,
    caps: Sequence[Cap] = (),
    table: str = "plain",
    bottles: Sequence[Point] = (),
    laws: Laws = CHANCE,
) -> Chance:
    """`caps` are the first of ours. All the rest are plain."""
    squads = ((*caps, *[Cap()] * (len(ours) - len(caps))), (Cap(),) * len(theirs))
    pieces = tuple(map(complex, (*ours, *theirs, ball)))
    laws = replace(laws, finds_a_shot=False)  # What stands in the way is the puzzle.
    return Chance(TABLES[table], squads, pieces, tuple(map(complex, bottles)), laws)


def flick(number: int, degrees: float, power: float = 1) -> Flick:
    return Flick(number, math.radians(degrees), power)
