"""What the bar has on offer, and the build that comes of buying or selling there."""

import math
import random
from dataclasses import dataclass, replace

import msgspec

from game.rules.bottles.dealing import short_table
from game.rules.bottles.opponents import Level
from game.rules.bottles.wager import Wager
from game.rules.caps.traits import PLAIN, TRAITS
from game.rules.errors import RuleError
from game.rules.regulars import REGULARS
from game.rules.road import furnishing
from game.rules.road.build import MOST_FITTINGS, MOST_RULES, Build, Held
from game.rules.road.calendar import DERBIES
from game.rules.road.content import FITTINGS, ON_SALE, RULES
from game.rules.road.terms import Terms

PRICES = {"common": 4, "uncommon": 6, "rare": 9}
ODDS = {"common": 10, "uncommon": 6, "rare": 1.5}
KINDRED_ODDS = 2  # For a rule that wins the same way as one that is held.
TRAIT_PRICE, STAKE = 3, 7
FIRST_REROLL = 1
FIRST_DOUBLE, DEARER_DOUBLE = 10, 5
WAGER_BEFORE = {stage + 2: regular for stage, regular in DERBIES.items()}


@dataclass(frozen=True, slots=True)
class Offer:
    key: str
    price: int
    cap: int = 0  # Whom a trait is for.
    sold: bool = False


@dataclass(frozen=True, slots=True)
class Visit:
    offers: tuple[Offer, ...]
    rerolls: int = 0
    prize: str | None = None  # The rare rule of the wager, until it is lost or taken.
    won: bool | None = None  # Once the wager has been played.

    @property
    def reroll_price(self) -> int:
        return FIRST_REROLL + self.rerolls


def price_of(key: str) -> int:
    if key in FITTINGS:
        return FITTINGS[key].price
    return TRAIT_PRICE if key in TRAITS else PRICES[RULES[key].rarity]


def resale(key: str) -> int:
    return price_of(key) // 2


def stock(terms: Terms, build: Build, visit: str, without: set[str]) -> tuple[Offer, ...]:
    """Two house rules, a fitting, and one of any kind. `visit` names the draw."""
    dice, gone = terms.dice(f"bar {visit}"), terms.locked | build.keys | without
    # Today's Season shows everyone the same, so it leans towards nobody's build.
    ways = set() if terms.day else {way for held in build.held for way in held.rule.ways}
    odds = {
        key: ODDS[rule.rarity] * (1 if ways.isdisjoint(rule.ways) else KINDRED_ODDS)
        for key, rule in ON_SALE.items()
    }
    rules, fittings, traits = (
        _drawn(kind, gone, dice)
        for kind in (odds, dict.fromkeys(FITTINGS, 1.0), dict.fromkeys(TRAITS, 1.0))
    )
    last = dice.choice([rules[2:], rules[2:], fittings[1:], traits, traits])
    plain = [n for n, player in enumerate(build.players) if player.trait == PLAIN.key]
    cap = dice.choice(plain or range(len(build.players)))
    extra = sum(hardship.table.price for hardship in terms.hardships)
    keys = [*rules[:2], *fittings[:1], *(last or rules[2:])[:1]]
    return tuple(Offer(key, price_of(key) + extra, cap) for key in keys)


def prize(terms: Terms, build: Build, stage: int) -> str | None:
    """The rare rule that the build's own ways favour most."""
    if stage not in WAGER_BEFORE:
        return None
    rare = {key: 1.0 for key, rule in ON_SALE.items() if rule.rarity == "rare"}
    ways = [] if terms.day else [way for held in build.held for way in held.rule.ways]
    odds = {key: (1 + sum(map(ways.count, RULES[key].ways))) ** 2.0 for key in rare}
    return next(iter(_drawn(odds, terms.locked | build.keys, terms.dice("prize", stage))), None)


def wager(terms: Terms, stage: int) -> Wager:
    dice, level = terms.dice("wager", stage), Level(REGULARS[WAGER_BEFORE[stage]].level)
    return Wager(short_table(list(WAGER_BEFORE).index(stage), dice), level, dice.getrandbits(32))


def spent(build: Build, price: int) -> Build:
    if price > build.bottles:
        raise RuleError(f"That costs {price}, and you have {build.bottles}.")
    return replace(build, bottles=build.bottles - price)


def bought(build: Build, offer: Offer) -> Build:
    if offer.sold or offer.key in build.keys:
        raise RuleError("You have that already.")
    if offer.key in TRAITS:
        squad = list(build.squad)
        squad[offer.cap] = msgspec.structs.replace(squad[offer.cap], trait=offer.key)
        build = replace(build, squad=tuple(squad))
    elif offer.key in RULES:
        if len(build.rules) == MOST_RULES:
            raise RuleError(f"You can hold {MOST_RULES} house rules. Sell one first.")
        build = replace(build, rules=(*build.rules, Held(offer.key)))
    elif len(build.fittings) == MOST_FITTINGS:
        raise RuleError(f"The table takes {MOST_FITTINGS} fittings. Sell one first.")
    elif spot := furnishing.room_for(offer.key, build.fittings):
        build = replace(build, fittings=(*build.fittings, spot))
    else:
        raise RuleError("There is no room for it. Move a fitting, or sell one.")
    return spent(build, offer.price)


def doubling_price(build: Build) -> int:
    return FIRST_DOUBLE + DEARER_DOUBLE * sum(held.doubled for held in build.rules)


def may_double(held: Held) -> bool:
    gains = (
        it.cheers or it.roar or it.percent or it.pay or it.times > 1 for it in held.rule.effects
    )
    return any(gains) and not held.doubled


def doubled(build: Build, key: str) -> Build:
    if not any(held.key == key and may_double(held) for held in build.rules):
        raise RuleError("That cannot be doubled.")
    rules = tuple(replace(held, doubled=held.doubled or held.key == key) for held in build.rules)
    return replace(spent(build, doubling_price(build)), rules=rules)


def sold(build: Build, key: str) -> Build:
    rules = tuple(held for held in build.rules if held.key != key)
    fittings = tuple(spot for spot in build.fittings if spot.key != key)
    if (rules, fittings) == (build.rules, build.fittings):
        raise RuleError("That is not yours to sell.")
    return replace(build, rules=rules, fittings=fittings, bottles=build.bottles + resale(key))


def _drawn(odds: dict[str, float], gone: frozenset[str], dice: random.Random) -> list[str]:
    """Every key takes its turn at the dice, so that what one player holds shifts nothing else."""
    waits = {key: -math.log(1 - dice.random()) / weight for key, weight in odds.items()}
    return sorted(waits.keys() - gone, key=waits.__getitem__)
