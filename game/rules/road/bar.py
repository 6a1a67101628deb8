"""What the bar has on offer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from game.rules.bottles.dealing import short_table
from game.rules.bottles.opponents import Level
from game.rules.bottles.wager import Wager
from game.rules.caps.traits import TRAITS
from game.rules.league.limits import ABILITY, SQUAD, Span
from game.rules.regulars import REGULARS
from game.rules.road.calendar import BAR_AFTER
from game.rules.road.house_rules import HOUSE_RULES, HouseRule
from game.rules.road.squad import Player, Squad, pupil_names
from game.rules.road.terms import DEAR_ROUND, Terms

ON_THE_HOUSE = 3  # Bottles at each visit, so that a bad week still has a choice to make.
DERBY_PURSE = 3
ROOKIE_PRICE, STAR_PRICE, TRAINING_PRICE, RELEASE_PRICE = 3, 4, 2, 3
TRAINING = 12
ROOKIE, STAR = Span(3, 9), Span(42, 50)
RULES_A_VISIT = 2
PRIZES = 3
CHALLENGERS = ("pip", "mo", "mo", "vera", "professor")


class Kind(Enum):
    SIGN = "sign"
    RULE = "rule"
    TRAIN = "train"
    RELEASE = "release"


@dataclass(frozen=True)
class Offer:
    kind: Kind
    price: int
    player: Player | None = None  # As they will be: already trained.
    rule_key: str | None = None

    @property
    def rule(self) -> HouseRule | None:
        return HOUSE_RULES[self.rule_key] if self.rule_key else None

    @property
    def key(self) -> str:
        return f"{self.kind.value}/{self.player.id if self.player else self.rule_key}"

    @property
    def title(self) -> str:
        if self.rule:
            return self.rule.name
        assert self.player
        return f"{self.kind.value.capitalize()} {self.player.name}"

    @property
    def text(self) -> str:
        if self.rule:
            return self.rule.text
        assert self.player
        if self.kind is Kind.TRAIN:
            return f"Up to ability {self.player.ability}: more power, a longer guide."
        if self.kind is Kind.RELEASE:
            return "Leaves the squad for good."
        trait = self.player.trait
        return (
            TRAITS[trait].blurb if trait else "Pulls your median down, but must play at State too."
        )

    def applied_to(self, squad: Squad) -> Squad:
        if not self.player:
            return squad
        leaving = self.kind is Kind.RELEASE
        return squad.without(self.player) if leaving else squad.with_player(self.player)


@dataclass(frozen=True)
class BottleChallenge:
    regular: str
    wager: Wager
    prizes: tuple[str, ...]  # Traits, of which the winner takes one.


@dataclass(frozen=True)
class Visit:
    cards: tuple[Offer, ...]
    challenge: BottleChallenge
    bought: tuple[Offer, ...] = ()
    challenged: bool = False


def visit(terms: Terms, number: int, held: Sequence[HouseRule]) -> Visit:
    """A rookie to lift the multiplier, a star to lift the caps, and two house rules."""
    cards = (*_signings(terms, number), *_rules(terms, number, held))
    return Visit(tuple(_priced(terms, card) for card in cards), _challenge(terms, number))


def services(terms: Terms, player: Player) -> tuple[Offer, Offer]:
    """Training and release, for someone in the squad."""
    trained = replace(player, ability=min(player.ability + TRAINING, ABILITY.high))
    train = Offer(Kind.TRAIN, TRAINING_PRICE, trained)
    return _priced(terms, train), _priced(terms, Offer(Kind.RELEASE, RELEASE_PRICE, player))


def _signings(terms: Terms, number: int) -> tuple[Offer, Offer]:
    dice, names = terms.dice("signings", number), pupil_names(terms.dice("names"))
    first_id = SQUAD.high + 2 * number
    rookie = Player(first_id, names[first_id], dice.randint(*ROOKIE))
    trait = dice.choice(_open_traits(terms))
    star = Player(first_id + 1, names[first_id + 1], dice.randint(*STAR), trait)
    return Offer(Kind.SIGN, ROOKIE_PRICE, rookie), Offer(Kind.SIGN, STAR_PRICE, star)


def _rules(terms: Terms, number: int, held: Sequence[HouseRule]) -> list[Offer]:
    """They come round in turn, so none is seen twice until all have been."""
    rules = [rule for key, rule in HOUSE_RULES.items() if key not in terms.locked]
    terms.dice("house rules").shuffle(rules)
    start = RULES_A_VISIT * number % len(rules)
    due = [rule for rule in rules[start:] + rules[:start] if rule not in held]
    if number == len(BAR_AFTER) - 1:  # There will be nowhere to spend what a rule pays.
        due = [rule for rule in due if not rule.pay]
    return [Offer(Kind.RULE, rule.price, rule_key=rule.key) for rule in due[:RULES_A_VISIT]]


def _challenge(terms: Terms, number: int) -> BottleChallenge:
    dice = terms.dice("challenge", number)
    prizes = dice.sample(_open_traits(terms), PRIZES)
    regular = CHALLENGERS[number]
    wager = Wager(short_table(number, dice), Level(REGULARS[regular].level), dice.getrandbits(32))
    return BottleChallenge(regular, wager, tuple(prizes))


def _open_traits(terms: Terms) -> list[str]:
    return [key for key in TRAITS if key not in terms.locked]


def _priced(terms: Terms, offer: Offer) -> Offer:
    return replace(offer, price=offer.price + (DEAR_ROUND in terms.twists))
