"""Setting the table for a move: the ball, the caps, the other side's line-up and the bottles."""

import cmath
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.rules.caps import pitch
from game.rules.caps.chances import Chance
from game.rules.caps.dealing import GOAL, Dealer, scorable
from game.rules.caps.laws import Laws
from game.rules.caps.pitch import AWAY, BALL, BALL_RADIUS, Point
from game.rules.caps.tables import Table
from game.rules.caps.traits import Cap, Squad
from game.rules.work import Work

# Each rack that cannot be scored lets the next ball lie further up, past whatever is in the way.
# Only after many does a defender go off, or a table full of fittings would buy an empty goal.
CREEP, MOST_CREEP, FAILURES_A_DEFENDER = 4, 280, 60
CLUSTER, CLUSTER_GAP = 3, 54
KICK_OFF = ((-30, 110), (-160, 160))  # Where the ball may start: along the table, and across it.
KEEPER = GOAL - pitch.KEEPER_OUT
BLOCK_SHARE = 0.5  # Of the way from the ball to the goal.


class LineUp(NamedTuple):
    name: str
    marks: bool  # Its backs stand between the goal and the ball's team-mates, not the ball.
    out: tuple[float, float]  # How far from the goal, as shares of the way.
    spread: float  # To either side.


LINE_UPS = (
    LineUp("sits deep", False, (0.3, 0.4), 90),
    LineUp("presses high", False, (0.6, 0.75), 70),
    LineUp("marks your caps", True, (0.55, 0.7), 25),
    LineUp("guards the wings", False, (0.35, 0.6), 190),
)


def rack(
    caps: Squad,
    table: Table,
    laws: Laws,
    line_up: LineUp,
    defenders: int,
    guarded: int | None,
    dice: random.Random,
) -> Work[Chance]:
    def lay_out(failures: int) -> Chance:
        standing = defenders - failures // FAILURES_A_DEFENDER
        creep = min(CREEP * failures, MOST_CREEP)
        return _lay_out(caps, table, laws, line_up, max(standing, 0), creep, guarded, dice)

    return (yield from scorable(lay_out)).chance


def planned_block(chance: Chance) -> tuple[int, Point] | None:
    """The piece that a regular will move after the next flick, and where to: into the best shot."""
    position, ball = chance.position, chance.pieces[BALL]
    if len(theirs := position.caps_of(AWAY)) < 2:
        return None
    keeper, *backs = theirs
    open_side = GOAL - 0.55j * math.copysign(position.half_mouth, chance.pieces[keeper].imag)
    piece = backs[len(chance.strokes) % len(backs)]
    wanted = ball + (open_side - ball) * BLOCK_SHARE
    wanted = complex(min(wanted.real, pitch.HALF_LENGTH - pitch.GOAL_AREA_DEPTH), wanted.imag)
    return piece, position.free_spot(chance.pieces, chance.bottles, piece, wanted)


def blocked(chance: Chance, piece: int, wanted: Point) -> Chance:
    pieces = list(chance.pieces)
    spot = chance.position.free_spot(pieces, chance.bottles, piece, wanted)
    pieces[piece] = complex(round(spot.real), round(spot.imag))
    return replace(chance, pieces=tuple(pieces))


def _lay_out(
    caps: Squad,
    table: Table,
    laws: Laws,
    line_up: LineUp,
    defenders: int,
    creep: int,
    guarded: int | None,
    dice: random.Random,
) -> Chance:
    dealer, between = Dealer(table, dice), dice.uniform
    ball = dealer.place(BALL_RADIUS, lambda: creep + complex(*(between(*it) for it in KICK_OFF)))
    back, side = pitch.unit(ball - GOAL), dice.choice((-1, 1))
    roles: list[Callable[[], Point]] = [
        lambda: ball + back * cmath.rect(between(85, 115), between(-0.4, 0.4)),
        lambda: complex(between(40, 160), side * between(90, 200)),
        lambda: complex(between(170, 280), -side * between(70, 190)),
    ]
    order = dice.sample(range(len(caps)), len(caps))
    ours = {n: dealer.place(caps[n].radius, role) for n, role in zip(order, roles, strict=True)}

    def in_goal() -> Point:
        reach = table.half_mouth + laws.extra_mouth - pitch.CAP_RADIUS
        across = between(-50, 50) if guarded is None else max(-reach, min(guarded, reach))
        return KEEPER + 1j * across

    def at_the_back() -> Point:
        marked = ours[dice.choice(order[1:])] if line_up.marks else ball
        aside = 1j * between(-line_up.spread, line_up.spread)
        return GOAL + (marked - GOAL) * between(*line_up.out) + aside

    theirs = [dealer.place(Cap().radius, at_the_back if n else in_goal) for n in range(defenders)]
    bottles = dealer.bottles(_clusters(table, laws.bottles, dice))
    pieces = (*(ours[n] for n in range(len(caps))), *theirs, ball)
    return Chance(table, (caps, (Cap(),) * defenders), pieces, bottles, laws)


def _clusters(table: Table, bottles: int, dice: random.Random) -> Iterator[Callable[[], Point]]:
    """Rows and triangles, on each wing by turns, and those that stand by a fitting."""
    side = dice.choice((-1, 1))
    for number in range(bottles):
        if number % CLUSTER == 0:
            side, bend = -side, dice.choice((1, cmath.rect(1, math.tau / 3)))
            spot = complex(dice.uniform(30, 400), side * dice.uniform(50, 200))
            step = cmath.rect(CLUSTER_GAP, dice.uniform(0, math.tau))
        spot, step = spot + step, step * bend
        yield partial(complex, spot)
    for stood in table.fittings:
        for _ in range(stood.fitting.bottles):
            beside = cmath.rect(stood.radius + CLUSTER_GAP, dice.uniform(0, math.tau))
            yield partial(complex, stood.place + beside)
