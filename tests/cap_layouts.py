"""Shorthand for setting caps out."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.caps.chances import Chance
from game.rules.caps.laws import CHANCE, Laws
from game.rules.caps.pitch import Point
from game.rules.caps.tables import TABLES
from game.rules.caps.traits import PLAIN, TRAITS, Cap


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
    laws = replace(laws, finds_a_shot=False)
    return Chance(TABLES[table], squads, pieces, tuple(map(complex, bottles)), laws)
