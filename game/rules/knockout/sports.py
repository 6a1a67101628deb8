"""The sports, and scores that look like the real thing."""

import math
import random
from collections import Counter
from enum import Enum
from typing import TypeAlias

Score: TypeAlias = tuple[int, int]


class Sport(Enum):
    SOCCER = "soccer"
    BASKETBALL = "basketball"
    HOCKEY = "hockey"
    CRICKET = "cricket"
    OTHER = "other"


# Chances in a thousand, shaped to decided World Cup knockout matches.
SOCCER_SCORES = {
    (1, 0): 282, (2, 1): 258, (3, 2): 66, (4, 3): 11, (5, 4): 3,
    (2, 0): 142, (3, 1): 65, (4, 2): 20, (5, 3): 4,
    (3, 0): 70, (4, 1): 40, (5, 2): 8,
    (4, 0): 18, (5, 1): 8,
    (5, 0): 5,
}  # fmt: skip
# About one group match in four is drawn, between even teams.
SOCCER_DRAW_CHANCE = 0.25
SOCCER_DRAWS = {0: 35, 1: 44, 2: 18, 3: 3}  # Goals a side, and chances in a hundred.
# Each as often as its chance: Play All may roll a thousand matches in one frame.
DECIDED_SCORES = [*Counter(SOCCER_SCORES).elements()]
DRAWN_GOALS = [*Counter(SOCCER_DRAWS).elements()]

LEGS_TO_WIN = 3  # Any other game is played as the best of five.

BASKETBALL_POINTS = range(80, 131)
# Both a little above the NBA's figures, because the range cuts off the highest and widest games.
BASKETBALL_MEAN, BASKETBALL_SPREAD = 112.3, 9.5
BASKETBALL_MARGIN_SPREAD = 16.2

HOCKEY_GOALS = range(12)
HOCKEY_GOALS_A_SIDE = 3.03  # In regulation time, before any empty-net goal.
EMPTY_NET_CHANCE = 0.24

CRICKET_RUNS = range(60, 291)
FIRST_INNINGS_MEAN, FIRST_INNINGS_SPREAD = 170, 33
RUNS_PER_EDGE = 28  # This many runs above par are worth one unit of edge to the side batting first.
MEAN_SHORTFALL = 0.16  # Of the total, in a failed chase.
WINNING_HITS = {1: 42, 2: 17, 3: 15, 4: 15, 5: 5, 6: 6}  # Runs ahead at the end of a chase.


def roll_score(
    sport: Sport, edge: float, rng: random.Random, *, may_be_level: bool = False
) -> Score:
    """`edge` is the first side's log-odds of winning. Only soccer is ever left level."""
    may_be_level = may_be_level and sport is Sport.SOCCER
    if may_be_level and rng.random() < SOCCER_DRAW_CHANCE / math.cosh(edge / 2):
        goals = DRAWN_GOALS[int(rng.random() * len(DRAWN_GOALS))]
        return goals, goals
    match sport:
        case Sport.OTHER:
            high, low = LEGS_TO_WIN, rng.randrange(LEGS_TO_WIN)
        case Sport.CRICKET:
            return _cricket(edge, rng)
        case Sport.SOCCER:
            high, low = DECIDED_SCORES[int(rng.random() * len(DECIDED_SCORES))]
        case Sport.BASKETBALL:
            high, low = _basketball(rng)
        case Sport.HOCKEY:
            high, low = _hockey(rng)
    return (high, low) if _first_wins(edge, rng) else (low, high)


def _first_wins(edge: float, rng: random.Random) -> bool:
    return rng.random() < 1 / (1 + math.exp(-edge))


def _basketball(rng: random.Random) -> Score:
    while True:
        margin = 1 + int(abs(rng.gauss(0, BASKETBALL_MARGIN_SPREAD)))
        low = round(rng.gauss(BASKETBALL_MEAN, BASKETBALL_SPREAD) - margin / 2)
        if low in BASKETBALL_POINTS and low + margin in BASKETBALL_POINTS:
            return low + margin, low


def _hockey(rng: random.Random) -> Score:
    while True:
        low, high = sorted((_hockey_goals(rng), _hockey_goals(rng)))
        # A tie goes to overtime, and a side one behind pulls its goalie.
        if high == low or (high == low + 1 and rng.random() < EMPTY_NET_CHANCE):
            high += 1
        if high in HOCKEY_GOALS:
            return high, low


def _hockey_goals(rng: random.Random) -> int:
    goals, played = 0, 0.0
    while (played := played + rng.expovariate(HOCKEY_GOALS_A_SIDE)) < 1:
        goals += 1
    return goals


def _cricket(edge: float, rng: random.Random) -> Score:
    while True:
        total = round(rng.gauss(FIRST_INNINGS_MEAN, FIRST_INNINGS_SPREAD))
        if _first_wins(edge + (total - FIRST_INNINGS_MEAN) / RUNS_PER_EDGE, rng):
            chase = total - 1 - int(total * rng.expovariate(1 / MEAN_SHORTFALL))
        else:
            chase = total + rng.choices(list(WINNING_HITS), list(WINNING_HITS.values()))[0]
        if total in CRICKET_RUNS and chase in CRICKET_RUNS:
            return total, chase
