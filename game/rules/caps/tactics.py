"""Reading the table by geometry alone: which shots are on, and who stands better."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.caps import pitch
from game.rules.caps.match import Match
from game.rules.caps.pitch import BALL, Pieces, Point

TOUCHING = pitch.CAP_RADIUS + pitch.BALL_RADIUS
THINNEST_CUT = 0.25  # The cosine of the widest angle at which a cap can send the ball.
EASY_RUN, EASY_RANGE = 420, 620  # A shot's promise falls off past these, for cap and for ball.
BLOCKED = 0.12  # What is left of it when something is in the way.
BANKED = 0.55  # And when it has to come off the boards.

# What a position is worth, where a goal is 1.
THEIR_SHOT = 0.9
OUR_SHOT = 0.25
TERRITORY = 0.14
COVER = 0.05
COVER_DEPTH = 230


@dataclass(frozen=True, slots=True)
class Shot:
    cap: int
    angle: float
    promise: float  # Roughly the chance that it goes in.


def shots(match: Match, side: int) -> Iterator[Shot]:
    """Each way in which a side could send the ball at goal, straight or off the side boards."""
    pieces, ball = match.pieces, match.pieces[BALL]
    for direction, openness in _lines_to_goal(match, side):
        contact = ball - direction * TOUCHING
        if pitch.clearance(contact) < pitch.CAP_RADIUS:
            continue
        for number, cap in enumerate(pitch.caps_of(side)):
            run = contact - pieces[cap]
            cut = (pitch.unit(run) / direction).real
            if cut > THINNEST_CUT:
                promise = openness * cut / (1 + (abs(run) / EASY_RUN) ** 2)
                if _in_the_way(pieces, pieces[cap], contact, 2 * pitch.CAP_RADIUS):
                    promise *= BLOCKED
                yield Shot(number, cmath.phase(run), promise)


def worth(match: Match, side: int, caution: float) -> float:
    """How good a table is for the side that has just flicked. `caution` is its eye for defence."""
    ahead = pitch.forward(side)
    own_goal = complex(-ahead * pitch.HALF_LENGTH)
    guards = sum(abs(match.pieces[cap] - own_goal) < COVER_DEPTH for cap in pitch.caps_of(side))
    attack = TERRITORY * ahead * match.pieces[BALL].real / pitch.HALF_LENGTH
    attack += OUR_SHOT * _best_promise(match, side)
    defence = COVER * min(guards, 2) - THEIR_SHOT * _best_promise(match, 1 - side)
    return attack + caution * defence


def _best_promise(match: Match, side: int) -> float:
    return max((shot.promise for shot in shots(match, side)), default=0)


def _lines_to_goal(match: Match, side: int) -> Iterator[tuple[Point, float]]:
    pieces, ball = match.pieces, match.pieces[BALL]
    goal_line = pitch.forward(side) * pitch.HALF_LENGTH
    inside_post = match.half_mouth - 1.6 * pitch.BALL_RADIUS
    for across in (-inside_post, 0, inside_post):
        target = complex(goal_line, across)
        direction = pitch.unit(target - ball)
        # From a narrow angle there is less of the goal to see.
        openness = math.sqrt(abs(direction.real)) / (1 + (abs(target - ball) / EASY_RANGE) ** 2)
        blocked = _in_the_way(pieces, ball, target, TOUCHING)
        yield direction, openness * (BLOCKED if blocked else 1)
    for boards in (-1, 1):
        rail = boards * (pitch.HALF_WIDTH - pitch.BALL_RADIUS)
        mirrored = complex(goal_line, 2.3 * rail)  # Beyond the true image: the boards deaden it.
        direction = pitch.unit(mirrored - ball)
        bounce = ball + direction * (rail - ball.imag) / direction.imag
        if not _in_the_way(pieces, ball, bounce, TOUCHING):
            openness = BANKED / (1 + (abs(mirrored - ball) / EASY_RANGE) ** 2)
            blocked = _in_the_way(pieces, bounce, complex(goal_line), TOUCHING)
            yield direction, openness * (BLOCKED if blocked else 1)


def _in_the_way(pieces: Pieces, start: Point, end: Point, width: float) -> bool:
    """Whether a cap stands within `width` of the path, other than at its start."""
    direction, length = pitch.unit(end - start), abs(end - start)
    for cap in pieces[:BALL]:
        offset = (cap - start) / direction
        near = abs(offset.imag) < width and offset.real > 0
        if near and (offset.real < length or abs(cap - end) < width):
            return True
    return False
