"""How far the player is through one course."""

from game.formats.bottles import SavedLesson
from game.progress.context import GameContext
from game.rules.bottles.courses import COURSES, Course
from game.rules.bottles.game import Game, Side
from game.rules.bottles.lesson import LessonStep
from game.rules.bottles.opponents import Level, choose_move
from game.rules.bottles.table import Move
from game.rules.errors import RuleError


class Lesson:
    def __init__(self, context: GameContext, course: Course, saved: SavedLesson | None) -> None:
        self._context = context
        self.steps = COURSES[course]
        self.offered = bool(saved and saved.offered)
        self.index = saved.step if saved else 0
        self.attempts = saved.attempts if saved else 0
        self.game = saved.game if saved else self._fresh_game()

    @property
    def step(self) -> LessonStep:
        return self.steps[self.index]

    @property
    def passed(self) -> bool:
        return self.game is not None and self.step.passed(self.game)

    @property
    def finished(self) -> bool:
        return self.passed and self.step is self.steps[-1]

    def offer(self) -> bool:
        """True the first time only."""
        first, self.offered = not self.offered, True
        self._context.changed()
        return first

    def start(self, first: Side) -> None:
        self.game = Game(self.step.table, first)
        self._context.changed()

    def take(self, move: Move) -> None:
        self.game = self._started().play(move)
        self._context.changed()

    def reply(self) -> None:
        seed = self._context.seed
        self.take(choose_move(self._started(), Level.PERFECT, seed, self.attempts, "lesson"))

    def go_on(self) -> None:
        """To the next step if this one is passed (the first after the last), else this again."""
        self.index = (self.index + self.passed) % len(self.steps)
        self.attempts += 1
        self.game = self._fresh_game()
        self._context.changed()

    @property
    def summary(self) -> str | None:
        if self.finished or not self.index:
            return None
        return f"Lesson · step {self.index + 1} of {len(self.steps)}"

    def to_record(self) -> SavedLesson:
        return SavedLesson(self.index, self.attempts, self.game, self.offered)

    def _fresh_game(self) -> Game | None:
        return Game(self.step.table, self.step.first) if self.step.first else None

    def _started(self) -> Game:
        if not self.game:
            raise RuleError("First choose who begins.")
        return self.game
