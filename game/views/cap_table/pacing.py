"""How long each frame of a roll is shown for: what matters takes its time, and the rest hurries."""

import itertools
import math

from game.rules.caps import pitch
from game.rules.caps.film import TICK, Film
from game.rules.caps.pitch import BALL
from game.rules.caps.position import Position

BRISK = 680  # Whatever is slower than this, in units a second, is helped along.
PATIENCE_SECONDS, IMPATIENCE = 0.5, 0.6  # A roll that comes to nothing gains on itself.
MOST_HURRY = 4
COMPUTER_HURRY = 1.35
SUSPENSE_RANGE, SUSPENSE_HURRY = 90, 1.25  # For a ball that is closing on a goal.
TICKS_AFTER_GOAL = 14


def pacing(roll: Film, position: Position, *, computer: bool) -> list[float]:
    """Seconds on the way to each frame after the first. Those long after a goal are left out."""
    frames = roll.frames
    if roll.goal_tick is not None:
        frames = frames[: roll.goal_tick + TICKS_AFTER_GOAL]
    seconds = []
    for tick, (before, after) in enumerate(itertools.pairwise(frames)):
        speed = max(abs(end - start) for start, end in zip(before, after, strict=True)) / TICK
        hurry = max(math.sqrt(BRISK / max(speed, 1)), 1)
        if roll.goal_tick is None:
            hurry *= 1 + IMPATIENCE * max(tick * TICK - PATIENCE_SECONDS, 0)
        if _threatens(before[BALL], after[BALL], position):
            hurry = min(hurry, SUSPENSE_HURRY)
        seconds.append(TICK / min(hurry, MOST_HURRY) / (COMPUTER_HURRY if computer else 1))
    return seconds


def _threatens(before: pitch.Point, after: pitch.Point, position: Position) -> bool:
    near = 0 < -position.table.past_the_line(after) < SUSPENSE_RANGE
    return near and abs(after.real) > abs(before.real) and abs(after.imag) < position.half_mouth
