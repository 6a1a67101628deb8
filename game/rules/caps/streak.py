"""Chances one after another, each harder than the last, until one is missed."""

from dataclasses import dataclass, replace

from game.rules.caps import dealing
from game.rules.caps.chances import Chance
from game.rules.caps.scoring import Contact, Effect, Rule, Touch
from game.rules.caps.tables import PLAIN_TABLE, TABLES
from game.rules.caps.traits import PLAIN, TRAITS, Cap
from game.rules.randomness import event_random
from game.rules.work import Work

CAPS = 3
HARDEST_AFTER = 10  # Goals.
GOAL = Rule(
    key="goal",
    name="Goal",
    effects=(
        Effect(Contact.GOAL, cheers=1),
        Effect(Contact.GOAL, per="spare", cheers=1),
        Effect(Contact.GOAL, per="toppled", cheers=1),
    ),
)


def worth(chance: Chance) -> int:
    """Its points; or while it is under way, those of a goal with the next flick."""
    ended = chance if chance.over else chance.supposing(0, [Touch(Contact.GOAL)])
    return ended.count([GOAL]).score


@dataclass(frozen=True, slots=True)
class Streak:
    seed: int
    number: int  # With the seed, this gives the deals.
    margins: tuple[int, ...] = ()  # Of the chances before this one.
    chance: Chance | None = None  # None until it is dealt.

    @property
    def over(self) -> bool:
        return self.chance is not None and self.chance.over and not self.chance.scored

    @property
    def banked(self) -> tuple[int, ...]:
        """The margin of every goal so far."""
        scored = self.chance and self.chance.scored
        return (*self.margins, worth(self.chance)) if self.chance and scored else self.margins

    @property
    def points(self) -> int:
        return sum(self.banked)

    def dealt(self) -> Work["Streak"]:
        """With its next chance. The first is plain, and then traits and tables come in."""
        goals = len(self.banked)
        dice = event_random(self.seed, "chances", self.number, goals)
        traits = dice.sample(list(TRAITS.values()), min(goals, CAPS)) + [PLAIN] * CAPS
        caps = tuple(Cap(trait=trait) for trait in traits[:CAPS])
        table = dice.choice(list(TABLES.values())) if goals > 1 else PLAIN_TABLE
        deal = yield from dealing.deal(caps, table, min(goals / HARDEST_AFTER, 1), dice)
        return replace(self, margins=self.banked, chance=deal.chance)
