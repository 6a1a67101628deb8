"""Last Orders: round after round under changing rules, with three lives and a last round."""

import random
from dataclasses import dataclass, replace
from typing import Any

from game.rules.bottles.dealing import Recipe, is_fair
from game.rules.bottles.game import Game, Side
from game.rules.bottles.opponents import Level
from game.rules.bottles.table import Last, Move, Table, parse_takes
from game.rules.content import content
from game.rules.errors import RuleError

LIVES = 3
LAST_ROUND = 12
TOP_MULTIPLIER = 5
POINTS_A_SECOND = 10
SECONDS_AN_EXTRA_ROW = 2


@dataclass(frozen=True)
class Stretch:
    """A stretch of rounds against one opponent."""

    first_round: int
    level: Level
    points: int
    seconds: int
    deals: tuple[Recipe, ...]


def _stage(row: dict[str, Any]) -> Stretch:
    deals = (Recipe(**deal | {"takes": parse_takes(deal["takes"])}) for deal in row["deals"])
    return Stretch(
        row["first_round"], Level(row["level"]), row["points"], row["seconds"], (*deals,)
    )


STAGES = tuple(map(_stage, content("bottles/last_orders", dict[str, Any])["stage"]))


def stage_of(round_number: int) -> Stretch:
    return next(stage for stage in reversed(STAGES) if stage.first_round <= round_number)


def deal(round_number: int, previous: Table | None, rng: random.Random) -> Game:
    """A game that the player, going first, can win but not at a stroke, under a new rule."""
    while True:
        recipe = rng.choice(stage_of(round_number).deals)
        lengths = recipe.lengths(rng)
        # The first round keeps the ending that a new player already knows.
        last = rng.choice(list(Last)) if previous else Last.LOSES
        if previous and (previous.takes, previous.last) == (recipe.takes, last):
            continue
        if is_fair(table := Table(lengths, recipe.takes, last)):
            return Game(table, Side.YOU)


@dataclass(frozen=True)
class Night:
    game: Game
    timed: bool
    scores: tuple[int, ...] = ()  # The points of each finished round; 0 for a defeat.
    round_number: int = 1
    spare: tuple[float, ...] = ()  # Seconds left on the clock at each of this round's moves.

    @property
    def stage(self) -> Stretch:
        return stage_of(self.round_number)

    @property
    def seconds(self) -> int:
        """The shot clock for each move of this round."""
        return self.stage.seconds + SECONDS_AN_EXTRA_ROW * (len(self.game.rows) - 1)

    @property
    def points(self) -> int:
        return sum(self.scores)

    @property
    def lives(self) -> int:
        return LIVES - self.scores.count(0)

    @property
    def rounds_won(self) -> int:
        return len(self.scores) - self.scores.count(0)

    @property
    def won(self) -> bool:
        """A last round that is lost is dealt afresh, for as long as there are lives."""
        return any(self.scores[LAST_ROUND - 1 :])

    @property
    def just_won(self) -> bool:
        return self.round_over and self.won and not any(self.scores[LAST_ROUND - 1 : -1])

    @property
    def multiplier(self) -> int:
        """What the next win is multiplied by: one more for each win in a row."""
        streak = (*reversed(self.scores), 0).index(0)
        return min(1 + streak, TOP_MULTIPLIER)

    @property
    def begun(self) -> bool:
        return bool(self.scores or self.game.moves)

    @property
    def round_over(self) -> bool:
        return len(self.scores) == self.round_number

    def play(self, move: Move, seconds_left: float = 0) -> "Night":
        self._check_round_is_on()
        spare = (*self.spare, seconds_left) if self.game.turn is Side.YOU else self.spare
        run = replace(self, game=self.game.play(move), spare=spare)
        if run.game.winner is None:
            return run
        return run._scored(run._worth() if run.game.winner is Side.YOU else 0)

    def time_out(self) -> "Night":
        self._check_round_is_on()
        return self._scored(0)

    def next_round(self, rng: random.Random) -> "Night":
        if not self.round_over or not self.lives:
            raise RuleError("There is no next round yet.")
        number = self.round_number + 1
        return replace(self, game=deal(number, self.game.table, rng), round_number=number, spare=())

    def _worth(self) -> int:
        bonus = round(sum(self.spare) / len(self.spare)) * POINTS_A_SECOND if self.timed else 0
        return (self.stage.points + bonus) * self.multiplier

    def _scored(self, points: int) -> "Night":
        return replace(self, scores=(*self.scores, points))

    def _check_round_is_on(self) -> None:
        if self.round_over:
            raise RuleError("The round is over.")
