"""A move written in letters, counted under one build; and a ball rolled at one fitting."""

import cmath
from dataclasses import replace
from typing import NamedTuple

from game.rules.caps.chances import Chance
from game.rules.caps.pitch import BALL
from game.rules.caps.position import Flick
from game.rules.caps.roll import Roll
from game.rules.caps.scoring import Contact, Touch
from game.rules.caps.traits import Cap
from game.rules.road.build import Build, Held, Spot
from game.rules.road.content import FITTINGS, RULES, Player
from game.rules.road.matchday import Matchday, Move

SQUAD = (Player("Top", 40, "sniper"), Player("Mid", 30), Player("Low", 20))
LETTERS = {
    "s": Contact.STRIKE,
    "c": Contact.CUSHION,
    "o": Contact.POST,
    "b": Contact.BOTTLE,
    "p": Contact.PASS,
    "f": Contact.FITTING,
    "r": Contact.RIVAL,
    "g": Contact.GOAL,
}
DISTANCE = 7
HERE = 150 + 0j  # Where a fitting stands.
MATE = 330 + 170j


def day_with(*keys, grown=0, goals=0, purse=0, facing=0):
    """A matchday with these rules, fittings and twists, and a target that ends nothing early."""
    rules = tuple(Held(key, grown) for key in keys if key in RULES)
    spots = tuple(Spot(key, round(HERE.real), 0, facing) for key in keys if key in FITTINGS)
    twists = tuple(key for key in keys if key not in RULES and key not in FITTINGS)
    build = Build(SQUAD, rules=rules, fittings=spots, bottles=purse)
    return Matchday(0, 10**15, build, twists, moves=(Move((), 1, 1, True, 0, 0),) * goals)


def laid_out(day, ball=0j, cap=None, bottles=(), rivals=()):
    """The first cap is behind the ball, and the others are out of the way."""
    pieces = (ball - 80 if cap is None else cap, MATE, -130 - 200j, *rivals, ball)
    squads = day.build.caps, (Cap(),) * len(rivals)
    return replace(day, rack=Chance(day.table, squads, pieces, tuple(bottles), day.laws).snapshot)


def move(day, letters, *, fitting="another", standing=20):
    """Spaces part the flicks. A digit names a flick's cap, and a capital is another fitting."""
    bottles = [0j] * (standing + letters.count("b"))
    chance = laid_out(day, bottles=bottles).chance
    for flick in letters.split():
        cap = int(flick[0]) if flick[0].isdigit() else 1
        touches = [
            Touch(LETTERS.get(it, Contact.FITTING), cap, DISTANCE, {"f": fitting}.get(it, it))
            for it in flick.lstrip("012")
        ]
        chance = chance.supposing(cap, touches)
    return chance


def pot(letters, *keys, fitting="another", **state):
    day = day_with(*keys, **state)
    count = day.count(move(day, letters, fitting=fitting))
    return count.cheers, count.roar


class Meeting(NamedTuple):
    """The ball's velocity on either side of something that it met."""

    place: complex
    before: complex
    after: complex
    roll: Roll

    @property
    def pace(self):
        return abs(self.after) / abs(self.before)

    @property
    def turn(self):
        return cmath.phase(self.after / self.before)


class WatchedRoll(Roll):
    """It reads the roll's own velocities, since friction would blur any that were measured."""

    def _slide(self, time):
        super()._slide(time)
        self.arriving = self.velocity

    @property
    def velocity(self):
        return self._moving.get(self._ball, 0j)


def first_meeting(day, power=0.45, angle=0, **layout):
    """After the strike. The roll is then run to its end."""
    roll = WatchedRoll(laid_out(day, **layout).chance.position, Flick(0, angle, power))
    meetings = []
    while not roll.stopped:
        seen = len(roll.events)
        roll.step()
        if any(event.piece == BALL for event in roll.events[seen:]):
            meetings.append(Meeting(roll.pieces[BALL], roll.arriving, roll.velocity, roll))
    return meetings[1]
