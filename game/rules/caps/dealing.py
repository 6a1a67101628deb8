"""Dealing a chance: an attacking position, and the flicks that prove it can be scored."""

import cmath
import itertools
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from game.rules.caps import pitch
from game.rules.caps.chances import Chance
from game.rules.caps.laws import CHANCE
from game.rules.caps.physics import simulating
from game.rules.caps.pitch import BALL_RADIUS, HOME, Disc, Point
from game.rules.caps.position import Flick
from game.rules.caps.tables import BOTTLE_RADIUS, Table
from game.rules.caps.tactics import Reading
from game.rules.caps.traits import PLAIN, TRAITS, Cap, Squad
from game.rules.work import Work

GOAL = pitch.goal_for(HOME)
SPACING = 16  # Between any two things that are dealt.
BOTTLES_APART = 50
PATIENCE = 400  # Tries, after which a full table does without a bottle.
NECK, NECK_ROOM = -42j, 24  # The room takes in a cap's badge and its ability.
IDEAS_TRIED = 4
LONGEST_PROOF = 3
FAIR_PROMISE = 0.2  # Each flick of a proof is one that a person could see and make.
EASING = 0.02  # Each deal that fails makes the next this much easier, so that dealing ends.
WIDE_KEEPER = 0.7  # From this difficulty.


@dataclass(frozen=True, slots=True)
class Deal:
    chance: Chance
    proof: tuple[Flick, ...]


class Dealer:
    """Finds each piece a place that is clear of all those before it."""

    def __init__(self, table: Table, dice: random.Random) -> None:
        self._table, self._dice = table, dice
        self._taken: list[Disc] = [disc for wall in table.walls for disc in wall.discs]
        self._taken += [disc for stood in table.fittings for disc in stood.discs]
        self._bottles: list[Point] = []

    def place(self, radius: float, suggest: Callable[[], Point]) -> Point:
        spot = next(spot for spot in self._spots(suggest) if self._has_room(spot, radius))
        self._taken.append((spot, radius))
        return spot

    def bottles(self, suggestions: Iterable[Callable[[], Point]]) -> tuple[Point, ...]:
        """They come last. Each is drawn standing up, and its neck must hide nothing."""

        def suits(spot: Point) -> bool:
            apart = all(abs(spot - other) > BOTTLES_APART for other in self._bottles)
            neck_is_clear = all(abs(spot + NECK - at) > r + NECK_ROOM for at, r in self._taken)
            inside = self._table.clearance(spot + NECK) > 0
            return apart and neck_is_clear and inside and self._has_room(spot, BOTTLE_RADIUS)

        for suggest in suggestions:
            tries = itertools.islice(self._spots(suggest), PATIENCE)
            self._bottles += itertools.islice(filter(suits, tries), 1)
        return tuple(self._bottles)

    def _spots(self, suggest: Callable[[], Point]) -> Iterator[Point]:
        """The longer it takes to find room, the further afield it looks."""
        for tries in itertools.count():
            stray = min(3 * tries, pitch.HALF_WIDTH)
            spot = suggest() + complex(self._dice.gauss(0, stray), self._dice.gauss(0, stray))
            yield complex(round(spot.real), round(spot.imag))

    def _has_room(self, spot: Point, radius: float) -> bool:
        room = radius + SPACING
        inside = self._table.clearance(spot) > room
        return inside and all(abs(spot - at) > room + size for at, size in self._taken)


def deal(caps: Squad, table: Table, difficulty: float, dice: random.Random) -> Work[Deal]:
    """`difficulty`, from 0 to 1, moves the ball out and brings defenders back."""
    return scorable(
        lambda failures: _lay_out(caps, table, max(difficulty - EASING * failures, 0), dice)
    )


def scorable(lay_out: Callable[[int], Chance]) -> Work[Deal]:
    """The first lay-out that can be scored. Each is told how many have failed, and must ease."""
    for failures in itertools.count():
        yield 1 - 0.7**failures
        chance = lay_out(failures)
        if proof := (yield from _prove(chance, 1 - 0.7**failures)):
            break
    return Deal(chance, proof)


def _prove(chance: Chance, share: float) -> Work[tuple[Flick, ...]]:
    """Passes and a shot that score, or nothing."""
    for idea in Reading(chance.position).ideas()[:IDEAS_TRIED]:
        if idea.promise < FAIR_PROMISE:
            break
        after = chance.after((yield from simulating(chance.position, idea.flick, share)))
        if after.scored:
            return (idea.flick,)
        goes_on = chance.passes < after.passes < LONGEST_PROOF and not after.over
        if goes_on and (rest := (yield from _prove(after, share))):
            return (idea.flick, *rest)
    return ()


def _lay_out(caps: Squad, table: Table, difficulty: float, dice: random.Random) -> Chance:
    dealer = Dealer(table, dice)
    place = dealer.place

    def from_goal(near: float, far: float, spread: float) -> Point:
        return GOAL - cmath.rect(dice.uniform(near, far), dice.uniform(-spread, spread))

    out = 400 + 260 * difficulty
    ball = place(BALL_RADIUS, lambda: from_goal(out - 70, out + 70, 200 / out))
    back = pitch.unit(ball - GOAL)

    def behind_the_ball() -> Point:
        return ball + back * cmath.rect(dice.uniform(90, 150), dice.uniform(-0.8, 0.8))

    def in_support() -> Point:
        return from_goal(0.6 * out, out + 40, 0.9)

    def in_the_way() -> Point:
        marked = dice.choice([ball, *attackers[1:]])
        return GOAL + (marked - GOAL) * dice.uniform(0.3, 0.7) + 1j * dice.gauss(0, 35)

    def within_reach() -> Point:
        start, end = dice.choice([(ball, GOAL), *((ball, mate) for mate in attackers[1:])])
        aside = pitch.unit(end - start) * 1j * dice.choice((-1, 1)) * dice.uniform(45, 110)
        return start + (end - start) * dice.uniform(0.2, 0.9) + aside

    attackers = [place(caps[0].radius, behind_the_ball)]
    attackers += [place(cap.radius, in_support) for cap in caps[1:]]
    keeper = Cap(trait=TRAITS["wide"] if difficulty >= WIDE_KEEPER else PLAIN)
    backs = (Cap(),) * int(1 + 3 * difficulty + dice.random())
    defenders = [place(keeper.radius, lambda: GOAL - complex(60, dice.uniform(-45, 45)))]
    defenders += [place(cap.radius, in_the_way) for cap in backs]
    bottles = dealer.bottles([within_reach] * CHANCE.bottles)
    return Chance(table, (caps, (keeper, *backs)), (*attackers, *defenders, ball), bottles)
