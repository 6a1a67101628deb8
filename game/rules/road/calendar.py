"""The shape of a run. A stage is a fixture's number from 0: the matchdays, then State's rounds."""

import bisect

from game.rules.league.limits import INVITED, OPPONENTS

MATCHDAYS = OPPONENTS
ROUNDS = (
    "Round of 128",
    "Round of 64",
    "Round of 32",
    "Round of 16",
    "Quarter-final",
    "Semi-final",
    "Final",
)
STAGES = MATCHDAYS + len(ROUNDS)
BYES = 2 ** len(ROUNDS) - INVITED
DERBIES = {4: "pip", 8: "mo", 12: "vera", 16: "professor"}
# The regulars come along, and take the other side in the last rounds.
REGULAR_AT = DERBIES | dict(enumerate(DERBIES.values(), STAGES - len(DERBIES)))
BAR_BEFORE = (*range(2, MATCHDAYS, 2), *range(MATCHDAYS, STAGES))

FIRST_TARGET, GROWTH = 250, 1.27
STATE_GROWTH = 1.35
# Times the target. The top three are far apart, so that a good start does not settle the season.
MARKS = (1, 1.5, 2, 4, 7, 12)
WORST_DEFEAT = 3


def title_of(stage: int) -> str:
    return f"Matchday {stage + 1}" if stage < MATCHDAYS else ROUNDS[stage - MATCHDAYS]


def must_win(stage: int) -> bool:
    return stage in DERBIES or stage >= MATCHDAYS


def target_of(stage: int, scale: float = 1) -> int:
    """To two figures."""
    ties = max(stage + 1 - MATCHDAYS, 0)
    exact = round(FIRST_TARGET * GROWTH ** (stage - ties) * STATE_GROWTH**ties * scale)
    return round(exact, 2 - len(str(exact)))


def marks_of(stage: int, target: int) -> tuple[int, ...]:
    """A tie has only its target."""
    return tuple(round(target * mark) for mark in MARKS[: None if stage < MATCHDAYS else 1])


def points_for(score: int, marks: tuple[int, ...], lost: int = 0) -> int:
    """One for each mark reached. Short of the first, pots that were `lost` soften the defeat."""
    shortfall = WORST_DEFEAT * (score + lost) // marks[0] - WORST_DEFEAT
    return bisect.bisect(marks, score) or min(shortfall, -1)
