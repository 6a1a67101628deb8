"""All that a run can collect or meet, read from the records in data/."""

from functools import cache
from typing import Any, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from game.rules.caps.fittings import Fitting
from game.rules.caps.scoring import Contact, Measure, Rule
from game.rules.caps.traits import PLAIN, TRAITS, Trait
from game.rules.content import content

T = TypeVar("T")
Way: TypeAlias = Literal["cushions", "bottles", "passing", "quick", "long", "fittings"]
Rarity: TypeAlias = Literal["common", "uncommon", "rare", "signature"]


class Tweaks(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Changes to the table and the run. Those of several rules add up, or multiply."""

    flicks: int = 0
    passes: int = 0  # Free ones.
    bottles: int = 0
    defenders: int = 0
    mouth: int = 0  # On each side of the goal.
    reach: int = 0  # For trapping a pass.
    guide: float = 1
    rebounds: int = 0  # That the guide shows.
    bounce: float = 0  # The least, off the boards.
    empties: bool = False  # Bottles weigh nothing.
    shutter: bool = False
    like: str | None = None  # The table whose patches and tilt it takes.
    mutes: Contact | None = None
    bars_first: bool = False
    price: int = 0
    targets: float = 1
    replays: int = 0


class Modifier(Rule, frozen=True, eq=False, kw_only=True):
    table: Tweaks = Tweaks()


class HouseRule(Modifier, frozen=True, eq=False, kw_only=True):
    rarity: Rarity = "common"
    ways: tuple[Way, ...] = ()
    grows: Measure | None = None  # By this much of each banked move that has `grows_from`.
    grows_from: dict[Measure, int] = {}  # noqa: RUF012


class Player(Struct, frozen=True):
    name: str
    ability: int
    trait: str = PLAIN.key


class Character(Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    name: str
    text: str
    id: int
    felt: str
    signature: str
    caps: tuple[Player, Player, Player]
    fitting: str | None = None  # That it starts with.


class RunFeat(Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    name: str
    text: str
    measure: str
    least: int
    unlocks: str


def _load(name: str, record: type[T]) -> dict[str, T]:
    stored = content(f"road/data/{name}", dict[str, dict[str, object]])
    return {key: msgspec.convert({"key": key, **fields}, record) for key, fields in stored.items()}


TOUCHES = _load("touches", Rule)
RULES = _load("rules", HouseRule)
FITTINGS = _load("fittings", Fitting)
TWISTS = _load("twists", Modifier)
SEASONS = _load("seasons", Modifier)
CHARACTERS = _load("schools", Character)
FEATS = _load("feats", RunFeat)
ON_SALE = {key: rule for key, rule in RULES.items() if rule.rarity != "signature"}

Thing: TypeAlias = Rule | Trait | Character
THINGS: dict[str, Thing] = {**TOUCHES, **RULES, **FITTINGS, **TRAITS, **TWISTS, **SEASONS}
THINGS |= CHARACTERS


@cache
def sentence(key: str, doubled: bool = False) -> str:
    """What a thing does, with the numbers that it really has."""
    thing = THINGS[key]
    if isinstance(thing, Trait):
        return thing.blurb
    if isinstance(thing, Character):
        return thing.text
    fields: dict[str, Any] = msgspec.structs.asdict(thing)
    fields |= {"least": getattr(thing, "grows_from", {})}
    for record in (getattr(thing, "table", Tweaks()), *thing.effects):
        given = msgspec.structs.asdict(record).items()
        fields |= {name: value for name, value in given if value}
    if doubled:
        fields |= {name: 2 * fields.get(name, 0) for name in ("cheers", "roar", "percent", "pay")}
        if not compounds(thing):
            fields["times"] = 2 * fields.get("times", 1) - 1
    # A bound is on one measure, and the words around a number give its sign.
    numbers = {
        name: f"{abs(max(value.values()) if isinstance(value, dict) else value):g}"
        for name, value in fields.items()
        if value and isinstance(value, int | float | dict)
    }
    return thing.text.format_map(numbers)


def compounds(rule: Rule) -> bool:
    return any(effect.per and effect.times != 1 for effect in rule.effects)


def demand(feat: RunFeat) -> str:
    return feat.text.format(least=f"{feat.least:,}")
