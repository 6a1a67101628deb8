"""Where a flick ends, and what can be said of it."""

from collections.abc import Iterator

from game.rules.caps import pitch
from game.rules.caps.feats import Feat
from game.rules.caps.pitch import BALL
from game.rules.caps.position import Flick, Position, Rest
from game.rules.caps.roll import Event, Hit, Roll
from game.rules.caps.touches import touches_of
from game.rules.work import Work

STEPS_A_SLICE = 8
TAP_IN_RANGE = 130
SCREAMER_RANGE, SCREAMER_STRENGTH = 520, 0.5
LONG_BALL_RANGE = 420
BANANA_SWERVE = 0.35  # Radians.
SLICE_CUT = 0.55  # The cosine of the angle between the cap's way and the ball's.


def simulate(position: Position, flick: Flick) -> Rest:
    roll = Roll(position, flick)
    while not roll.stopped:
        roll.step()
    return rest_of(roll, flick)


def simulating(position: Position, flick: Flick, share: float) -> Work[Rest]:
    """The same, in slices, as part of some work that is `share` done."""
    roll = Roll(position, flick)
    while not roll.stopped:
        if roll.steps % STEPS_A_SLICE == 0:
            yield share
        roll.step()
    return rest_of(roll, flick)


def rest_of(roll: Roll, flick: Flick) -> Rest:
    position, pieces, bottles = roll.position, roll.pieces, roll.bottles
    if roll.receiver is not None:
        pieces = (*pieces[:BALL], position.settled(pieces, bottles, roll.receiver))
    feats = frozenset(feat for feat, done in _feats(roll) if done)
    after_the_strike = [event for event in roll.events if event.piece == BALL][1:2]
    banked = any(e.hit is Hit.BOARDS and abs(e.direction.imag) > 0.9 for e in after_the_strike)
    touches = tuple(touches_of(roll, roll.events).values())
    return Rest(
        pieces, roll.scorer, roll.receiver, bottles, feats, flick.cap, roll.time, banked, touches
    )


def _feats(roll: Roll) -> Iterator[tuple[Feat, bool]]:
    position = roll.position
    toppled = len(position.bottles) - len(roll.bottles)
    yield Feat.TOPPLE, toppled > 0
    yield Feat.DOUBLE, toppled > 1
    yield Feat.OWN_GOAL, roll.scorer == 1 - position.mover
    if roll.scorer != position.mover and roll.receiver is None:
        return
    ball = [event for event in roll.events if event.piece == BALL]
    end = next(n for n, event in enumerate(ball) if event.hit in (Hit.GOAL, Hit.TRAP))
    strike, flight, arrival = ball[0], ball[1:end], ball[end]
    yield from _of_the_strike(roll, strike)
    banks = sum(event.hit is Hit.BOARDS for event in flight)
    distance = abs(arrival.place - position.pieces[BALL])
    if roll.receiver is not None:
        mates = position.caps_of(position.mover)
        yield Feat.PASS, True
        yield Feat.ONE_TWO, mates.index(roll.receiver) == position.passer
        yield Feat.WALL_PASS, banks > 0
        yield Feat.LONG_BALL, distance > LONG_BALL_RANGE
        return
    distance = abs(pitch.goal_for(position.mover) - position.pieces[BALL])
    yield Feat.GOAL, True
    yield Feat.SOLO, position.passes == 0
    yield Feat.ASSISTED, position.passes > 0
    yield Feat.TEAM_GOAL, position.passes > 1
    yield Feat.TAP_IN, distance < TAP_IN_RANGE
    yield Feat.SCREAMER, distance > SCREAMER_RANGE and arrival.strength > SCREAMER_STRENGTH
    yield Feat.BANK, banks > 0
    yield Feat.DOUBLE_BANK, banks > 1
    yield Feat.IN_OFF, any(event.hit is Hit.POST for event in flight)
    yield (
        Feat.CANNON,
        any(e.hit in (Hit.BALL, Hit.TOPPLE) and e.other != strike.other for e in flight),
    )


def _of_the_strike(roll: Roll, strike: Event) -> Iterator[tuple[Feat, bool]]:
    position, cap = roll.position, roll.flicked
    run_up = [event.hit for event in roll.events[: roll.events.index(strike)]]
    yield Feat.BANANA, roll.swerve > BANANA_SWERVE
    yield Feat.REBOUND, Hit.BOARDS in run_up
    yield Feat.BULLDOZER, Hit.CAP in run_up
    if not run_up:
        start, radius = position.pieces[cap], position.radii[cap]
        end = strike.place + strike.direction * radius
        yield Feat.SLICE, (pitch.unit(start - end) / strike.direction).real < SLICE_CUT
        if not position.caps[cap].trait.solid:
            caps = zip(position.pieces[:BALL], position.radii, strict=False)
            yield Feat.PHANTOM, pitch.in_the_way(caps, start, end, radius)
