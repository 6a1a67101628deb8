"""The count: what a move's touches are worth, under rules that are held as data.

The score, the guide, the animation and the simulated players all call `count`, so they agree.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct


class Contact(StrEnum):
    STRIKE = "strike"  # By one of the player's caps.
    CUSHION = "cushion"
    POST = "post"
    BOTTLE = "bottle"
    PASS = "pass"
    FITTING = "fitting"
    RIVAL = "rival"
    GOAL = "goal"


class Touch(NamedTuple):
    contact: Contact
    cap: int = 0  # That struck the ball, or else that was flicked.
    distance: int = 0  # From where the ball lay before the flick, in caps' widths.
    fitting: str = ""
    across: int = 0  # For a goal: how far from the middle it passed a keeper's place.


Measure: TypeAlias = Literal[
    # Touches in the move so far, and then in this flick.
    "strikes", "cushions", "posts", "bottles", "passes", "fittings", "rivals", "scored",
    "flick-cushions", "flick-bottles",
    # Of the move so far. `variety` is of fittings, and `hits` are on the fitting that asks.
    "touches", "flicks", "kinds", "caps", "variety", "hits",
    # Of this touch, and its cap.
    "distance", "ability", "weakest", "traited",
    # Of the table and the run. `goals` are the earlier ones, and `grown` is the rule's own.
    "spare", "standing", "toppled", "goals", "purse", "grown",
]  # fmt: skip
Tally: TypeAlias = Mapping[Measure, int]
TALLIED: dict[Contact, Measure] = {
    Contact.STRIKE: "strikes",
    Contact.CUSHION: "cushions",
    Contact.POST: "posts",
    Contact.BOTTLE: "bottles",
    Contact.PASS: "passes",
    Contact.FITTING: "fittings",
    Contact.RIVAL: "rivals",
    Contact.GOAL: "scored",
}
IN_A_FLICK: dict[Contact, Measure] = {
    Contact.CUSHION: "flick-cushions",
    Contact.BOTTLE: "flick-bottles",
}


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    """When this is touched, and the tally is within these bounds, add these: once, or `per`."""

    on: Contact
    least: dict[Measure, int] = {}
    most: dict[Measure, int] = {}
    under: dict[Measure, int] = {}
    per: Measure | None = None
    after: int = 0  # So many of `per` count for nothing.
    every: int = 1
    cheers: int = 0
    roar: int = 0
    times: float = 1  # It compounds.
    percent: int = 0  # It adds up, and then multiplies the roar.
    pay: int = 0
    flicks: int = 0
    also: Contact | None = None  # What the touch counts as besides.

    def __post_init__(self) -> None:
        at_the_goal = self.times != 1 or self.percent or self.pay or self.flicks
        if at_the_goal and self.on is not Contact.GOAL:
            raise ValueError("only a goal multiplies, pays or gives back a flick")

    def firings(self, tally: Tally) -> int:
        if (self.least or self.most or self.under) and not (
            all(tally[measure] >= bound for measure, bound in self.least.items())
            and all(tally[measure] <= bound for measure, bound in self.most.items())
            and all(tally[measure] < bound for measure, bound in self.under.items())
        ):
            return 0
        return max(tally[self.per] - self.after, 0) // self.every if self.per else 1


class Rule(Struct, frozen=True, eq=False, kw_only=True, forbid_unknown_fields=True):
    key: str
    name: str
    text: str = ""  # Its numbers are fields, such as {cheers}.
    effects: tuple[Effect, ...] = ()

    def heeds(self, touch: Touch) -> bool:
        return True


# A touch, and the rules that made it out of a real one. None echoes its own, so nothing loops.
Echo: TypeAlias = tuple[Touch, tuple[Rule, ...]]


@dataclass(frozen=True, slots=True)
class Situation:
    """All that a rule can ask about, besides the touches."""

    tally: Tally = field(default_factory=dict)
    caps: Sequence[Tally] = ()  # What is true of each cap.
    grown: Mapping[str, int] = field(default_factory=dict)  # By each rule's key.
    doubled: Collection[str] = ()  # Keys of rules that gain twice as much.
    muted: Collection[Contact] = ()  # These count for nothing.


class Step(NamedTuple):
    """One rule firing, and the pot as it then stands."""

    flick: int
    touch: int
    source: str
    cheers: int
    roar: int
    times: float
    pay: int
    flicks: int
    pot: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Count:
    steps: tuple[Step, ...]
    cheers: int
    roar: int
    tally: Tally

    @property
    def score(self) -> int:
        """What a goal has banked."""
        return self.cheers * self.roar * self.tally["scored"]


def count(flicks: Sequence[Sequence[Touch]], rules: Sequence[Rule], situation: Situation) -> Count:
    """For each touch in turn, the rules fire in their order."""
    listening: dict[Contact, list[tuple[Rule, Effect]]] = {contact: [] for contact in Contact}
    for rule in rules:
        for effect in rule.effects:
            listening[effect.on].append((rule, effect))
    tally, hits = defaultdict(int, situation.tally), dict[str, int]()
    steps, cheers, roar = list[Step](), 0, 1
    for flick, number, (touch, echoed_by), queue in _walk(flicks, situation, tally, hits):
        for rule, effect in listening[touch.contact]:
            tally["grown"], tally["hits"] = situation.grown.get(rule.key, 0), hits.get(rule.key, 0)
            if not (rule.heeds(touch) and (n := effect.firings(tally))):
                continue
            if effect.also and rule not in echoed_by and effect.also not in situation.muted:
                queue.append((touch._replace(contact=effect.also), (*echoed_by, rule)))
            elif effect.also and not (effect.cheers or effect.roar):
                continue
            times = effect.times**n * (1 + effect.percent * n / 100)
            if rule.key in situation.doubled:
                n, times = 2 * n, 2 * times - 1
            cheers = max(cheers + effect.cheers * n, 0)
            roar += effect.roar * n
            # The roar stays whole, so that what is shown multiplies to what is scored.
            roar = roar if times == 1 else math.ceil(round(roar * times, 6))
            gains = effect.cheers * n, effect.roar * n, times, effect.pay * n, effect.flicks
            steps.append(Step(flick, number, rule.key, *gains, (cheers, roar)))
    return Count(tuple(steps), cheers, roar, tally)


def _walk(
    flicks: Sequence[Sequence[Touch]],
    situation: Situation,
    tally: dict[Measure, int],
    hits: dict[str, int],
) -> Iterator[tuple[int, int, Echo, list[Echo]]]:
    """Each touch once it is tallied, and then the echoes that are added to its queue."""
    kinds, caps = set[Contact](), set[int]()
    for flick, touches in enumerate(flicks):
        tally["flicks"] += 1
        for measure in IN_A_FLICK.values():
            tally[measure] = 0
        for number, real in enumerate(touches):
            if real.contact in situation.muted:
                continue
            tally.update(situation.caps[real.cap] if situation.caps else {})
            caps.add(real.cap)
            if real.contact is not Contact.GOAL:
                kinds.add(real.contact)
                tally["touches"] += 1
            tally["distance"], tally["kinds"], tally["caps"] = real.distance, len(kinds), len(caps)
            queue: list[Echo] = [(real, ())]
            for touch, echoed_by in queue:
                tally[TALLIED[touch.contact]] += 1
                if touch.contact in IN_A_FLICK:
                    tally[IN_A_FLICK[touch.contact]] += 1
                if touch.contact is Contact.FITTING:
                    hits[touch.fitting] = hits.get(touch.fitting, 0) + 1
                    tally["variety"] = len(hits)
                yield flick, number, (touch, echoed_by), queue
