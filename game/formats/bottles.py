"""Bottle games in a save: the table and every take, so that loading needs no computer move."""

from enum import Enum
from functools import reduce
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from game.formats.versioned import Count, Format
from game.rules.bottles.courses import COURSES, Course
from game.rules.bottles.game import Game
from game.rules.bottles.last_orders import Night
from game.rules.bottles.opponents import Level
from game.rules.bottles.table import Table

MOST_POINTS = 10**9
LONGEST_CLOCK = 3600


class Mode(Enum):
    DUEL = "duel"
    LESSON = "lesson"
    LAST_ORDERS = "last_orders"


class SavedDuel(Struct):
    table: Table = field(default_factory=Table)
    level: Level | None = Level.MEDIUM
    game: Game | None = None
    number: Count = 0
    helped: bool = False

    def __post_init__(self) -> None:
        check_game(self.game, self.table)


class SavedLesson(Struct):
    step: Count
    attempts: Count
    game: Game | None
    offered: bool = False


class SavedLastOrders(Struct):
    run: Night | None = None
    number: Count = 0
    clock: Annotated[float, Meta(ge=0, le=LONGEST_CLOCK)] = 0.0

    def __post_init__(self) -> None:
        if not (run := self.run):
            return
        check_game(run.game)
        rounds = len(run.scores)
        if not (
            max(rounds, 1) <= run.round_number <= rounds + (not run.game.winner)
            and run.lives >= (0 if run.round_over else 1)
            and all(0 <= score <= MOST_POINTS for score in run.scores)
            and all(0 <= seconds <= LONGEST_CLOCK for seconds in run.spare)
        ):
            raise ValueError("no run has these rounds and scores")


class SavedLent(Struct):
    ticket: tuple[str, str]
    game: Game
    open: bool

    def __post_init__(self) -> None:
        check_game(self.game)


class SavedBottles(Struct):
    mode: Mode
    duel: SavedDuel
    lessons: dict[Course, SavedLesson]
    last_orders: SavedLastOrders
    lent: SavedLent | None = None
    course: Course = Course.FIVES
    after_lesson: Mode = Mode.DUEL

    def __post_init__(self) -> None:
        if self.after_lesson is Mode.LESSON:
            raise ValueError("the lesson has no way out")
        for course, lesson in self.lessons.items():
            if lesson.step >= len(COURSES[course]):
                raise ValueError(f"the lesson on {course.value} has no such step")
            check_game(lesson.game, COURSES[course][lesson.step].table)


def check_game(game: Game | None, table: Table | None = None) -> None:
    if game and game != reduce(Game.play, game.moves, Game(table or game.table, game.first)):
        raise ValueError("the game is not on its own table")


def _from_version_1(saved: dict[str, Any]) -> dict[str, Any]:
    if run := saved["last_orders"]["run"]:
        run["round_number"] = run["round"]
    saved["lessons"] = {Course.FIVES.value: saved.pop("lesson")}
    return saved


BOTTLES = Format(SavedBottles, (_from_version_1,))
