"""A match. Its state is the referee's call on each flick, and where the pieces rest."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from game.rules.caps import pitch
from game.rules.caps.laws import PASSING, Laws
from game.rules.caps.pitch import AWAY, BALL, HOME, Pieces, Point
from game.rules.caps.position import Position, Rest
from game.rules.caps.tables import PLAIN_TABLE, Table
from game.rules.caps.traits import PLAIN_SQUAD, Squad
from game.rules.errors import RuleError


class Call(Enum):
    PLAY_ON = "on"
    PASS = "pass"  # The same side flicks again.
    HOME_GOAL = "home"
    AWAY_GOAL = "away"
    NO_GOAL = "void"  # The ball went in straight from a kick-off.


GOAL_FOR = (Call.HOME_GOAL, Call.AWAY_GOAL)


@dataclass(frozen=True)
class Match:
    first: int = HOME
    calls: tuple[Call, ...] = ()
    pieces: Pieces = ()  # If none are given, they line up for a kick-off.
    laws: Laws = PASSING
    table: Table = PLAIN_TABLE
    squads: tuple[Squad, Squad] = (PLAIN_SQUAD, PLAIN_SQUAD)
    toppled: tuple[Point, ...] = ()  # Those of the table's bottles that are down.
    passer: int | None = None

    def __post_init__(self) -> None:
        if not self.pieces:
            object.__setattr__(self, "pieces", pitch.line_up(self.mover))

    @cached_property
    def position(self) -> Position:
        bottles = tuple(bottle for bottle in self.table.bottles if bottle not in self.toppled)
        return Position(
            self.table,
            # Settled round the set defence, one pass would score from every kick-off.
            replace(self.laws, finds_a_shot=False) if self.kick_off else self.laws,
            self.squads,
            self.pieces,
            bottles,
            self.half_mouth,
            self.mover,
            self.passes,
            self.passer,
            self.over,
        )

    @cached_property
    def turns_taken(self) -> int:
        return len(self.calls) - self.calls.count(Call.PASS)

    @property
    def passes(self) -> int:
        """Made so far in this turn."""
        latest_first = enumerate(reversed(self.calls))
        return next((n for n, call in latest_first if call is not Call.PASS), len(self.calls))

    @property
    def mover(self) -> int:
        return (self.first + self.turns_taken) % 2

    @property
    def kick_off(self) -> bool:
        return not self.calls or self.calls[-1] not in (Call.PLAY_ON, Call.PASS)

    @property
    def goal_is_void(self) -> bool:
        """A goal from the next flick would not count."""
        return self.kick_off and not self.laws.kick_off_goals

    @property
    def goals(self) -> tuple[int, int]:
        return self.calls.count(Call.HOME_GOAL), self.calls.count(Call.AWAY_GOAL)

    @property
    def extra_turns(self) -> int:
        """Taken since full time, by both sides together. Until then it is negative."""
        return self.turns_taken - 2 * self.laws.turns

    @property
    def awarded(self) -> int | None:
        """The side given the golden goal if nobody scores it: the ball is in the other's half."""
        home, away = self.goals
        if home != away or self.extra_turns < 2 * self.laws.golden_turns:
            return None
        along = self.pieces[BALL].real
        # On the very line it goes against the side that had the last chance to move it.
        return self.first if along == 0 else HOME if along > 0 else AWAY

    @cached_property
    def score(self) -> tuple[int, int]:
        home, away = self.goals
        return home + (self.awarded == HOME), away + (self.awarded == AWAY)

    @property
    def out_of_reach(self) -> bool:
        """Before full time, the side behind could not draw level by scoring on every turn."""
        home, away = self.score
        behind = HOME if home < away else AWAY
        chances = self.laws.turns - self._turns_by(behind)
        if self.mover == behind and self.goal_is_void:
            chances -= 1
        return self.extra_turns < 0 and abs(home - away) > max(chances, 0)

    @cached_property
    def over(self) -> bool:
        home, away = self.score
        if home == away:
            return False
        decided = self.extra_turns >= 0 or max(home, away) >= self.laws.goals_to_win
        return decided or self.out_of_reach

    @property
    def winner(self) -> int | None:
        home, away = self.score
        return None if not self.over else HOME if home > away else AWAY

    @property
    def golden(self) -> bool:
        """The next goal wins."""
        return self.extra_turns >= 0 and not self.over

    @property
    def half_mouth(self) -> float:
        """In golden goal both goals grow before each pair of turns, until they fill the ends."""
        usual = self.table.half_mouth + self.laws.extra_mouth
        pairs = (self.extra_turns - self.over) // 2 + 1
        growth = min(max(pairs, 0) / max(self.laws.golden_turns - 1, 1), 1)
        return usual + (pitch.WIDEST_HALF_MOUTH - usual) * growth

    def calls_on(self, side: int) -> tuple[Call, ...]:
        """What came of each of one side's turns."""
        turns = tuple(call for call in self.calls if call is not Call.PASS)
        return turns[(side - self.first) % 2 :: 2]

    def flicks_left(self, side: int) -> int:
        """Its turns, that is: a pass costs nothing."""
        allowed = self.laws.turns + (self.laws.golden_turns if self.golden else 0)
        return 0 if self.over else allowed - self._turns_by(side)

    def check_position(self) -> None:
        """Refuse a match that no play could have reached."""
        if any(len(squad) != pitch.CAPS_A_SIDE for squad in self.squads):
            raise RuleError(f"A side has {pitch.CAPS_A_SIDE} caps.")
        if not set(self.toppled) <= set(self.table.bottles):
            raise RuleError("A toppled bottle is not one of the table's.")
        self.position.check()
        for played, call in enumerate(self.calls):
            before = replace(self, calls=self.calls[:played])
            if before.over:
                raise RuleError("The calls go on after the match is over.")
            if call is Call.PASS and before.passes >= self.laws.passes:
                raise RuleError("A turn has more passes than the laws allow.")
            if call in (GOAL_FOR if before.goal_is_void else (Call.NO_GOAL,)):
                raise RuleError("A goal is called against the law of the kick-off.")

    def after(self, rest: Rest) -> "Match":
        if rest.scorer is not None:
            calls = (*self.calls, Call.NO_GOAL if self.goal_is_void else GOAL_FOR[rest.scorer])
            return replace(self, calls=calls, pieces=(), toppled=(), passer=None)
        passed = rest.receiver is not None
        return replace(
            self,
            calls=(*self.calls, Call.PASS if passed else Call.PLAY_ON),
            pieces=self.position.tidied(rest),
            toppled=tuple(bottle for bottle in self.table.bottles if bottle not in rest.bottles),
            passer=rest.cap if passed else None,
        )

    def _turns_by(self, side: int) -> int:
        return (self.turns_taken + (side == self.first)) // 2
