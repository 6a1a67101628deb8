"""The computer player: it simulates a fixed number of flicks, and aims the best imperfectly."""

import cmath
import itertools
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean

from game.rules.caps import pitch
from game.rules.caps.match import Call, Match
from game.rules.caps.physics import simulating
from game.rules.caps.pitch import BALL
from game.rules.caps.position import Flick, Position, Rest
from game.rules.caps.tactics import Idea, Intent, Reading, power_to_slide
from game.rules.caps.traits import PLAIN
from game.rules.work import Work

POWER_ERROR = 0.03
LONG_SHOT = 0.03  # Ideas with less promise than this are not worth a simulation.
EASY_RUN = 420
FAVOURITE_FIRST = 5  # A favourite idea is tried as if it had this many times the promise.

# What things are worth, where a goal is 1.
WASTED_KICK_OFF = -0.1
FULL_TIME = 0.5  # Winning as things stand. Less than a goal, so that it plays to the whistle.
POSSESSION = 0.1
FAVOUR = 0.25
OUR_SHOT = 0.75
THEIR_SHOT = 0.9
TERRITORY = 0.14
COVER, COVER_DEPTH = 0.05, 230


@dataclass(frozen=True, slots=True)
class Style:
    """What a player likes, whatever their strength."""

    favourite: Intent | None = None  # Tried first, and liked a little more than it deserves.
    caution: float = 1  # Scales the eye for defence.
    softest: float = 0  # The range of power with which the ball is struck.
    hardest: float = 1
    study: float = 1  # Scales how many flicks it considers.
    passes: bool = True  # Whether it ever means to.

    def tempered(self, idea: Idea) -> Idea:
        power = min(max(idea.flick.power, self.softest), self.hardest)
        return (
            idea
            if idea.kind is Intent.BLOCK
            else idea._replace(flick=replace(idea.flick, power=power))
        )

    def liking(self, idea: Idea, rest: Rest) -> float:
        """What it adds to the worth of a flick."""
        passed = rest.receiver is not None
        if passed and not self.passes:
            return -FAVOUR
        came_off: dict[Intent | None, bool] = {Intent.PASS: passed, Intent.BANK: rest.banked}
        return FAVOUR * came_off.get(self.favourite, idea.kind is self.favourite)


BALANCED = Style()


@dataclass(frozen=True, slots=True)
class Skill:
    candidates: int
    finalists: int  # The best few are tried again a little to each side, to weed out flukes.
    aim_error: float  # Standard deviation, in radians.
    caution: float
    slop: float  # More error, as a share of the ball's width: it miscues, but seldom misses.
    style: Style = BALANCED

    @staticmethod
    def at(strength: float, style: Style = BALANCED) -> "Skill":
        """From 0 (easy) to 1 (hard), with every step between for the rounds of a cup."""
        return Skill(
            candidates=round(_between(2, 20, strength) * style.study),
            finalists=round(4 * strength**1.5),
            aim_error=math.radians(_between(4, 0.9, strength)),
            caution=(0.1 + 0.9 * strength) * style.caution,
            slop=0.6 * (1 - strength) ** 3,
            style=style,
        )

    @property
    def simulations(self) -> int:
        return self.candidates + 2 * self.finalists


def _between(weakest: float, strongest: float, strength: float) -> float:
    return weakest * math.pow(strongest / weakest, strength)


def choose(match: Match, skill: Skill, dice: random.Random) -> Work[Flick]:
    """The flick that the computer plays. It depends on the arguments alone, never on the clock."""
    best = yield from intend(match, skill, dice)
    power = min(max(dice.gauss(best.power, POWER_ERROR), 0), 1)
    position = match.position
    error = math.hypot(skill.aim_error, skill.slop * _spread(position, position.piece_for(best)))
    return Flick(best.cap, dice.gauss(best.angle, error), power)


def intend(match: Match, skill: Skill, dice: random.Random) -> Work[Flick]:
    """The flick that it means to play."""
    done = itertools.count()

    def value(idea: Idea, error: float = 0) -> Work[float]:
        share = next(done) / skill.simulations
        flick = replace(idea.flick, angle=idea.flick.angle + error)
        rest = yield from simulating(match.position, flick, share)
        yield share
        valued = worth(match, rest, skill.caution) + skill.style.liking(idea, rest)
        yield share
        return valued

    values: dict[Idea, float] = {}
    ideas = candidates(match.position, dice, skill.style, shooting=not match.goal_is_void)
    for idea in map(skill.style.tempered, itertools.islice(ideas, skill.candidates)):
        values[idea] = yield from value(idea)
    finalists = sorted(values, key=values.__getitem__, reverse=True)[: skill.finalists]
    for idea in finalists:
        left = yield from value(idea, -skill.aim_error)
        right = yield from value(idea, skill.aim_error)
        values[idea] = fmean((left, values[idea], right))
    return max(finalists or values, key=values.__getitem__).flick


def worth(match: Match, rest: Rest, caution: float) -> float:
    """How good a flick turned out for the side that made it."""
    side, after = match.mover, match.after(rest)
    if after.calls[-1] is Call.NO_GOAL:
        return WASTED_KICK_OFF
    if rest.scorer is not None:
        return 1 if rest.scorer == side else -1
    if after.awarded is not None:
        return 1 if after.awarded == side else -1
    position = after.position
    territory = TERRITORY * pitch.forward(side) * position.pieces[BALL].real / pitch.HALF_LENGTH
    if after.over:
        return FULL_TIME if after.winner == side else -FULL_TIME
    if after.mover == side:
        return POSSESSION + territory + OUR_SHOT * Reading(position).promise()
    own_goal = pitch.goal_for(1 - side)
    guards = sum(
        abs(position.pieces[cap] - own_goal) < COVER_DEPTH for cap in position.caps_of(side)
    )
    defence = COVER * min(guards, 2) - THEIR_SHOT * Reading(position).promise()
    return territory + caution * defence


def candidates(
    position: Position, dice: random.Random, style: Style = BALANCED, *, shooting: bool = True
) -> Iterator[Idea]:
    """Shots and passes, best first, mixed with other touches and with moves into defence."""
    reading = Reading(position)
    seen = [
        idea
        for idea in reading.ideas()
        if idea.promise > LONG_SHOT and (style.passes if idea.kind is Intent.PASS else shooting)
    ]
    seen.sort(key=lambda i: -i.promise * (FAVOURITE_FIRST if i.kind is style.favourite else 1))
    ideas = iter(seen)

    def touch() -> Idea:
        return any_touch(position, reading, dice)

    while True:
        yield next(ideas, None) or touch()
        if style.favourite is Intent.BLOCK:
            yield _block(position, dice)
        elif style.favourite in (Intent.BANK, Intent.PASS):
            yield _hopeful(position, reading, dice, style.favourite) or touch()
        yield next(ideas, None) or touch()
        yield touch()
        yield next(ideas, None) or touch()
        yield _block(position, dice)
        yield touch()


def any_touch(position: Position, reading: Reading, dice: random.Random) -> Idea:
    """Any hit on the ball, most often by a cap that is near it, behind it and has a clear run."""
    ball, caps = position.pieces[BALL], position.caps_of(position.mover)
    weights = []
    for cap in caps:
        run = ball - position.pieces[cap]
        way = pitch.unit(run)
        clear = reading.clear_run(cap, ball - way * (position.radii[cap] + pitch.BALL_RADIUS))
        behind = pitch.forward(position.mover) * way.real
        weights.append((1 if clear else 0.15) * (1.15 + behind) / (abs(run) + EASY_RUN))
    (number,) = dice.choices(range(len(caps)), weights)
    cap = caps[number]
    run = ball - position.pieces[cap]
    angle = cmath.phase(run) + dice.uniform(-0.8, 0.8) * _spread(position, cap)
    least = min(power_to_slide(position.caps[cap], abs(run)) + 0.1, 1)
    return Idea(Intent.TOUCH, Flick(number, angle, dice.uniform(least, 1)), 0)


def _spread(position: Position, cap: int) -> float:
    """How far to either side of the ball a cap can be aimed, and still touch it."""
    distance = abs(position.pieces[BALL] - position.pieces[cap])
    return math.asin(min((position.radii[cap] + pitch.BALL_RADIUS) / distance, 1))


def _hopeful(
    position: Position, reading: Reading, dice: random.Random, kind: Intent
) -> Idea | None:
    """A bank shot or a wall pass, whether or not its way looks clear."""
    mates = [position.pieces[mate] for mate in position.caps_of(position.mover)]
    goal = pitch.goal_for(position.mover) + 1j * dice.uniform(-1, 1) * position.half_mouth
    target = goal if kind is Intent.BANK and dice.random() < 0.5 else dice.choice(mates)
    lanes = (reading.off_the_boards(kind, target, side, PLAIN.board_bounce) for side in (-1, 1))
    ideas = [idea for lane in lanes for idea in reading.along(lane)]
    return max(ideas, key=lambda idea: idea.promise, default=None)


def _block(position: Position, dice: random.Random) -> Idea:
    """Slide a cap to somewhere between the ball and its own goal."""
    own_goal = pitch.goal_for(1 - position.mover) * (1 - pitch.CAP_RADIUS / pitch.HALF_LENGTH)
    spot = own_goal + (position.pieces[BALL] - own_goal) * dice.uniform(0.05, 0.7)
    caps = position.caps_of(position.mover)
    number = dice.randrange(len(caps))
    run = spot - position.pieces[caps[number]]
    power = power_to_slide(position.caps[caps[number]], abs(run))
    return Idea(Intent.BLOCK, Flick(number, cmath.phase(run), power), 0)
