"""Random tables that the player, going first, can win, but not at a stroke."""

import random
from typing import NamedTuple

from game.rules.bottles.game import Game, Side
from game.rules.bottles.solver import winning_moves
from game.rules.bottles.table import ANY, Last, Rows, Table, Takes, up_to


class Recipe(NamedTuple):
    """For a table of so many rows, each of a random length."""

    rows: int
    shortest: int
    longest: int
    takes: Takes

    def lengths(self, rng: random.Random) -> Rows:
        return tuple(sorted(rng.randint(self.shortest, self.longest) for _ in range(self.rows)))


# Each is small enough to be worked out at the counter, with no lesson.
SHORT_TABLES = (
    (Recipe(1, 7, 10, up_to(4)), Last.LOSES),
    (Recipe(1, 6, 11, up_to(3)), Last.WINS),
    (Recipe(2, 2, 6, ANY), Last.WINS),
    (Recipe(1, 8, 13, (1, 3, 4)), Last.WINS),
    (Recipe(3, 1, 4, ANY), Last.WINS),
)


def is_fair(table: Table) -> bool:
    game = Game(table, Side.YOU)
    wins = winning_moves(game)
    return bool(wins) and not any(game.play(move).winner for move in wins)


def short_table(visit: int, rng: random.Random) -> Table:
    """A table to play for a prize. The rule changes with each visit, counted from 0."""
    recipe, last = SHORT_TABLES[visit % len(SHORT_TABLES)]
    while not is_fair(table := Table(recipe.lengths(rng), recipe.takes, last)):
        pass
    return table
