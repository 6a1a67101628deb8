"""A step of a lesson: one small game against perfect play, and what helps to see through it."""

from dataclasses import dataclass
from enum import Enum

from game.rules.bottles.game import Game, Side
from game.rules.bottles.solver import is_won
from game.rules.bottles.table import Table

GROUP = 5


class Aid(Enum):
    """What is marked on the counter."""

    GROUPS = "groups"
    TRAPS = "traps"
    LEFTOVERS = "leftovers"
    BUNDLES = "bundles"


@dataclass(frozen=True)
class LessonStep:
    table: Table
    task: str
    questions: tuple[str, ...]  # One follows each of the teacher's moves.
    moral: str
    nudge: str | None = None  # After a defeat. None when defeat is the point of the step.
    first: Side | None = None  # None leaves the choice to the player.
    aid: Aid | None = None

    def passed(self, game: Game) -> bool:
        return game.winner is Side.YOU or (game.winner is not None and self.nudge is None)


def traps(table: Table) -> list[int]:
    """The lengths of a single row from which every move loses."""
    return [length for length in range(1, table.total + 1) if not is_won(table, (length,))]


def bundles(length: int) -> list[int]:
    """A row of up to seven as powers of two, largest first."""
    return [size for size in (4, 2, 1) if length & size]
