"""The trick shots of tricks.toml: each a set chance, and three stars to win in it."""

import math
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from game.rules.caps.chances import Chance
from game.rules.caps.feats import Feat
from game.rules.caps.laws import CHANCE
from game.rules.caps.pitch import as_points
from game.rules.caps.position import Flick
from game.rules.caps.tables import TABLES
from game.rules.caps.traits import Cap, trait_called
from game.rules.content import content


@dataclass(frozen=True, slots=True)
class Star:
    """What a goal needs, to earn it."""

    text: str
    feat: Feat = Feat.GOAL
    flicks: int | None = None  # At most. A pass costs none.
    bottles: int = 0  # Toppled, at least.

    def earned(self, chance: Chance) -> bool:
        spent = chance.laws.turns - chance.flicks_left
        quick = self.flicks is None or spent <= self.flicks
        return (
            chance.scored and quick and self.feat in chance.feats and chance.toppled >= self.bottles
        )


@dataclass(frozen=True, slots=True)
class Trick:
    key: str
    name: str
    hint: str
    chance: Chance
    stars: tuple[Star, ...]
    solution: tuple[Flick, ...]  # It earns every star.

    def earned(self, chance: Chance) -> tuple[bool, ...]:
        return tuple(star.earned(chance) for star in self.stars)

    def stars_for(self, chance: Chance) -> int:
        return sum(self.earned(chance))


@dataclass(frozen=True, slots=True)
class TrickSet:
    name: str
    tricks: tuple[Trick, ...]


def _trick(row: dict[str, Any]) -> Trick:
    ours, theirs = row["ours"], row.get("theirs", [])
    caps = (
        Cap(it.get("ability", Cap().ability), trait_called(it.get("trait", "plain"))) for it in ours
    )
    chance = Chance(
        TABLES[row.get("table", "plain")],
        (tuple(caps), (Cap(),) * len(theirs)),
        as_points([*(cap["at"] for cap in ours), *theirs, row["ball"]]),
        as_points(row.get("bottles", [])),
        # A pass keeps to its line, as what stands in the way is the puzzle.
        replace(CHANCE, turns=row.get("flicks", CHANCE.turns), finds_a_shot=False),
    )
    stars = tuple(msgspec.convert(_CONTENT["stars"][key], Star) for key in row["stars"])
    flicks = (
        Flick(it["cap"], math.radians(it["aim"]), it.get("power", 1)) for it in row["solution"]
    )
    return Trick(row["key"], row["name"], row["hint"], chance, stars, tuple(flicks))


_CONTENT = content("caps/tricks", dict[str, Any])
SETS = tuple(TrickSet(it["name"], tuple(map(_trick, it["tricks"]))) for it in _CONTENT["sets"])
TRICKS = tuple(trick for each in SETS for trick in each.tricks)
