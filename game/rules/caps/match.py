"""The laws of a match. Its state is the referee's call on each flick, and where the pieces rest."""

import math
from dataclasses import dataclass, field
from enum import Enum

from game.rules.caps import pitch
from game.rules.caps.pitch import AWAY, BALL, HOME, Pieces
from game.rules.errors import RuleError

FLICKS_A_SIDE = 12
GOALS_TO_WIN = 5
GOLDEN_FLICKS_A_SIDE = 4
FULL_TIME = 2 * FLICKS_A_SIDE
LAST_FLICK = FULL_TIME + 2 * GOLDEN_FLICKS_A_SIDE


class Call(Enum):
    PLAY_ON = "on"
    HOME_GOAL = "home"
    AWAY_GOAL = "away"
    NO_GOAL = "void"  # The ball went in straight from a kick-off.


GOAL_FOR = (Call.HOME_GOAL, Call.AWAY_GOAL)


@dataclass(frozen=True, slots=True)
class Flick:
    cap: int  # Which of the mover's caps, from 0.
    angle: float  # In radians: 0 is towards the away goal.
    power: float  # 0 to 1


@dataclass(frozen=True, slots=True)
class Rest:
    """How a flick ended."""

    pieces: Pieces
    scorer: int | None


@dataclass(frozen=True, slots=True)
class Match:
    first: int = HOME
    calls: tuple[Call, ...] = ()
    pieces: Pieces = field(default_factory=pitch.line_up)

    @property
    def mover(self) -> int:
        return (self.first + len(self.calls)) % 2

    @property
    def kick_off(self) -> bool:
        return not self.calls or self.calls[-1] is not Call.PLAY_ON

    @property
    def goals(self) -> tuple[int, int]:
        return self.calls.count(Call.HOME_GOAL), self.calls.count(Call.AWAY_GOAL)

    @property
    def awarded(self) -> int | None:
        """The side given the golden goal if nobody scores it: the ball is in the other's half."""
        home, away = self.goals
        if len(self.calls) < LAST_FLICK or home != away:
            return None
        along = self.pieces[BALL].real
        # On the very line it goes against the side that had the last chance to move it.
        return self.first if along == 0 else HOME if along > 0 else AWAY

    @property
    def score(self) -> tuple[int, int]:
        home, away = self.goals
        return home + (self.awarded == HOME), away + (self.awarded == AWAY)

    @property
    def winner(self) -> int | None:
        home, away = self.score
        if home == away or (len(self.calls) < FULL_TIME and max(home, away) < GOALS_TO_WIN):
            return None
        return HOME if home > away else AWAY

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def golden(self) -> bool:
        """The next goal wins."""
        return len(self.calls) >= FULL_TIME and not self.over

    @property
    def half_mouth(self) -> float:
        """In golden goal both goals grow before each pair of flicks, until they fill the ends."""
        pairs = (len(self.calls) - self.over - FULL_TIME) // 2 + 1
        growth = min(max(pairs, 0) / (GOLDEN_FLICKS_A_SIDE - 1), 1)
        return pitch.HALF_MOUTH + (pitch.WIDEST_HALF_MOUTH - pitch.HALF_MOUTH) * growth

    def calls_on(self, side: int) -> tuple[Call, ...]:
        """What came of each of one side's flicks."""
        return self.calls[(side - self.first) % 2 :: 2]

    def flicks_left(self, side: int) -> int:
        allowed = FLICKS_A_SIDE + (GOLDEN_FLICKS_A_SIDE if self.golden else 0)
        return 0 if self.over else allowed - len(self.calls_on(side))

    def piece_for(self, flick: Flick) -> int:
        return pitch.caps_of(self.mover)[flick.cap]

    def check(self, flick: Flick) -> None:
        if self.over:
            raise RuleError("The match is over.")
        if not 0 <= flick.cap < pitch.CAPS_A_SIDE:
            raise RuleError(f"A side has {pitch.CAPS_A_SIDE} caps.")
        if not (math.isfinite(flick.angle) and 0 <= flick.power <= 1):
            raise RuleError("A flick needs a direction, and a power from 0 to 1.")

    def after(self, rest: Rest) -> "Match":
        if rest.scorer is None:
            return Match(self.first, (*self.calls, Call.PLAY_ON), pitch.tidied(rest.pieces))
        call = Call.NO_GOAL if self.kick_off else GOAL_FOR[rest.scorer]
        return Match(self.first, (*self.calls, call))
