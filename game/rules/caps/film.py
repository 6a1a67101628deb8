"""A flick as frames to show. It is the roll that was simulated, whatever the frame rate."""

import cmath
import math
from dataclasses import dataclass

from game.rules.caps.physics import rest_of
from game.rules.caps.pitch import BALL, Pieces
from game.rules.caps.position import Flick, Position, Rest
from game.rules.caps.roll import Event, Hit, Roll
from game.rules.caps.touches import touches_of

TICK = 1 / 60
SETTLING_TICKS = 16


@dataclass(frozen=True, slots=True)
class Film:
    frames: list[Pieces]  # The first is the table before the flick.
    events: list[list[Event]]  # What happened on the way to each frame.
    goal_tick: int | None
    rest: Rest
    touches: list[Event]  # Those that are the rest's touches.


def film(position: Position, flick: Flick) -> Film:
    roll = Roll(position, flick)
    frames = [position.pieces]
    while not roll.stopped:
        began, before = roll.time, roll.pieces
        roll.step()
        moves = [(start, end - start) for start, end in zip(before, roll.pieces, strict=True)]
        while len(frames) * TICK < roll.time:
            share = (len(frames) * TICK - began) / (roll.time - began)
            frames.append(tuple([start + move * share for start, move in moves]))
    frames.append(roll.pieces)
    rest = rest_of(roll, flick)
    beyond = position.table.past_the_line
    over_the_line = (n for n, frame in enumerate(frames) if beyond(frame[BALL]) > 0)
    goal_tick = None
    timed = []
    for event in roll.events:
        tick = min(max(math.ceil(event.time / TICK), 1), len(frames) - 1)
        if event.hit is Hit.GOAL:
            tick = goal_tick = next(over_the_line, tick)
        elif event.hit is Hit.TRAP:
            _settle(frames, tick, rest)
        timed.append((tick, event))
    events: list[list[Event]] = [[] for _ in frames]
    for tick, event in timed:
        events[tick].append(event)
    return Film(frames, events, goal_tick, rest, list(touches_of(roll, roll.events)))


def _settle(frames: list[Pieces], trapped: int, rest: Rest) -> None:
    """Bring a trapped ball round its cap, to the spot where it is to lie."""
    assert rest.receiver is not None
    frames += [frames[-1]] * (trapped + SETTLING_TICKS - len(frames))
    cap = rest.pieces[rest.receiver]
    start = frames[trapped][BALL] - cap
    turn = cmath.log((rest.pieces[BALL] - cap) / start)
    for tick in range(trapped, len(frames)):
        left = max(1 - (tick + 1 - trapped) / SETTLING_TICKS, 0)
        ball = cap + start * cmath.exp(turn * (1 - left**2)) if left else rest.pieces[BALL]
        frames[tick] = (*frames[tick][:BALL], ball)
