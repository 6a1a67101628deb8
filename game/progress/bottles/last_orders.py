"""A Last Orders run in progress, with its shot clock."""

import random
from dataclasses import replace

from game.formats.bottles import SavedLastOrders
from game.progress.context import GameContext
from game.progress.records import HighScore
from game.rules.bottles.game import Game
from game.rules.bottles.last_orders import Night, deal
from game.rules.bottles.opponents import choose_move
from game.rules.bottles.table import Move
from game.rules.errors import RuleError
from game.rules.randomness import event_random


class LastOrders:
    def __init__(self, context: GameContext, saved: SavedLastOrders | None = None) -> None:
        saved = saved or SavedLastOrders()
        self._context = context
        self.run, self.number, self.clock = saved.run, saved.number, saved.clock

    @property
    def game(self) -> Game | None:
        return self.run.game if self.run else None

    def open(self, *, timed: bool) -> Night:
        """The run in progress, or else a new one."""
        if not self.run:
            self._advance(Night(deal(1, None, self._random(1)), timed))
        return self._started()

    def retire(self) -> None:
        """End the run where it stands. Its points still count."""
        if self.run:
            self._record(self.run)
            self.run = None
            self.number += 1
            self._context.changed()

    def next_round(self) -> None:
        run = self._started()
        self._advance(run.next_round(self._random(run.round_number + 1)))

    def take(self, move: Move) -> None:
        run = self._started().play(move, round(self.clock, 2))
        if run.just_won:
            self._context.records.add_night(f"night/{self._context.seed}/{self.number}")
        self._advance(run)

    def reply(self) -> None:
        run = self._started()
        series = f"last-orders/{run.round_number}"
        self.take(choose_move(run.game, run.stage.level, self._context.seed, self.number, series))

    def tick(self, seconds: float) -> None:
        """Run the shot clock. This asks for no save: a move or a pause does."""
        run = self._started()
        if run.timed and not run.round_over:
            self.clock = max(0.0, self.clock - seconds)
            if not self.clock:
                self._advance(run.time_out())

    def pause(self) -> None:
        self._context.changed()

    def follow_setting(self, *, timed: bool) -> bool:
        """True if the run changed. Once under way it can lose its clock, but never gain one."""
        run = self._started()
        if run.timed == timed or not run.lives or (timed and run.begun):
            return False
        self._advance(replace(run, timed=timed))
        return True

    @property
    def summary(self) -> str | None:
        if not self.run or not self.run.lives or not self.run.begun:
            return None
        return f"Last Orders · round {self.run.round_number}"

    def to_record(self) -> SavedLastOrders:
        return SavedLastOrders(self.run, self.number, self.clock)

    def _advance(self, run: Night) -> None:
        self.run, self.clock = run, run.seconds
        if not run.lives:
            self._record(run)
        self._context.changed()

    def _record(self, run: Night) -> None:
        self._context.records.add_high_score(
            f"last-orders/{self._context.seed}/{self.number}",
            HighScore(run.points, run.rounds_won, run.timed),
        )

    def _random(self, round_number: int) -> random.Random:
        return event_random(self._context.seed, "last-orders", self.number, round_number)

    def _started(self) -> Night:
        if not self.run:
            raise RuleError("No run has begun.")
        return self.run
