"""Simulated people: each considers a few flicks, and aims the best of them imperfectly."""

import itertools
import math
from dataclasses import dataclass

from game.rules.caps import computer, pitch
from game.rules.caps.chances import Chance
from game.rules.caps.computer import Skill
from game.rules.caps.guide import guide
from game.rules.caps.physics import simulate
from game.rules.caps.pitch import BALL, BALL_RADIUS
from game.rules.caps.position import Flick
from game.rules.caps.roll import Hit
from game.rules.caps.streak import worth
from game.rules.caps.tables import BOTTLE_RADIUS
from game.rules.caps.tactics import Intent, Lane, Reading
from game.rules.work import finish

POWER_ERROR = 0.04
UNGUIDED = 0.8  # How much the aim error grows, for a ball whose whole way is beyond the guide.
FRESH_FLICK = 0.3  # The chance of scoring with a flick from a position not yet seen.


@dataclass(frozen=True)
class Player:
    name: str
    considered: int
    aim_error: float  # Standard deviation, in degrees.
    caution: float

    def flick(self, state, dice):
        """The flick that comes out, in a Match or a Chance."""
        meant = self.intend(state, dice)
        error = math.radians(self.aim_error) * (1 + UNGUIDED * unguided(state.position, meant))
        power = min(max(dice.gauss(meant.power, POWER_ERROR), 0), 1)
        return Flick(meant.cap, dice.gauss(meant.angle, error), power)

    def intend(self, state, dice):
        position = state.position
        if isinstance(state, Chance):
            ideas = chance_ideas(position, dice)
        else:
            ideas = computer.candidates(position, dice, shooting=not state.goal_is_void)
        ideas = list(itertools.islice(ideas, self.considered))
        if len(ideas) == 1:
            return ideas[0].flick
        values = {idea.flick: self._value(state, idea.flick) for idea in ideas}
        # A person knows a fluke from a shot, so the best few are judged by their near misses too.
        best = sorted(values, key=values.get, reverse=True)[: 2 + self.considered // 8]
        error = math.radians(self.aim_error)

        def steadied(flick):
            astray = (Flick(flick.cap, flick.angle + e, flick.power) for e in (-error, error))
            return values[flick] + sum(self._value(state, each) for each in astray)

        return max(best, key=steadied)

    def _value(self, state, flick):
        rest = simulate(state.position, flick)
        if isinstance(state, Chance):
            return expected_margin(state.after(rest))
        return computer.worth(state, rest, self.caution)


NOVICE = Player("novice", 1, 3, 0)
STEADY = Player("steady", 5, 1.5, 0.5)
EXPERT = Player("expert", 16, 0.7, 1)
PLAYERS = (NOVICE, STEADY, EXPERT)
# Takes the best shot or pass that can be seen, with a steady hand and no thought of defence.
SHOOTER = Player("shooter", 1, 1.5, 0)


def unguided(position, flick):
    """The share of the ball's way to its target that lies beyond the end of the guide."""
    seen = guide(position, flick)
    if not seen.ball or seen.ending in (Hit.TRAP, Hit.GOAL):
        return 0
    shown = sum(abs(b - a) for a, b in itertools.pairwise(seen.ball))
    receiver = simulate(position, flick).receiver
    target = pitch.goal_for(position.mover) if receiver is None else position.pieces[receiver]
    left = abs(target - seen.ball[-1])
    return left / (left + shown)


def chance_ideas(position, dice):
    """Shots and passes, best first, mixed with goes at the bottles and with any other touch."""
    reading, ball = Reading(position), position.pieces[BALL]
    ideas = iter(reading.ideas())
    lanes = [
        Lane(Intent.BOTTLE, pitch.unit(at - ball), abs(at - ball), half_angle)
        for at in position.bottles
        for half_angle in [(BOTTLE_RADIUS + BALL_RADIUS) / abs(at - ball)]
    ]
    at_bottles = iter(
        sorted((i for lane in lanes for i in reading.along(lane)), key=lambda i: -i.promise)
    )
    for source in itertools.cycle((ideas, ideas, at_bottles, ideas, iter(()))):
        yield next(source, None) or computer.any_touch(position, reading, dice)


def expected_margin(chance):
    if chance.over:
        return worth(chance)
    value, scoring = 0, max(Reading(chance.position).promise(), 0.1)
    for spare in range(chance.flicks_left):
        likely = scoring if spare == chance.flicks_left - 1 else FRESH_FLICK
        value = likely * (1 + spare + chance.toppled) + (1 - likely) * value
    return value


def next_flick(player, state, dice):
    """`player` is a Player, or the computer's Skill."""
    if isinstance(player, Skill):
        return finish(computer.choose(state, player, dice))
    return player.flick(state, dice)


def play_chance(chance, player, dice):
    while not chance.over:
        chance = chance.after(simulate(chance.position, player.flick(chance, dice)))
    return chance


def play_match(match, players, dice):
    while not match.over:
        flick = next_flick(players[match.mover], match, dice)
        match = match.after(simulate(match.position, flick))
    return match
