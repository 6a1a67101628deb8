"""The exact solver, for every table.

Each row is a subtraction game, so when the last bottle wins, the player to move is lost exactly
when the rows' Sprague-Grundy values XOR to 0. When it loses, Ferguson's theorem for subtraction
games gives the same answer, except that once no row is worth more than 1 the target is 1. There is
no search, so nothing here can hold up a frame.
"""

from functools import reduce
from operator import xor

from game.rules.bottles.game import Game
from game.rules.bottles.table import Last, Move, Rows, Table, after


def is_won(table: Table, rows: Rows) -> bool:
    """Whether the player to move wins with perfect play."""
    values = [table.row_values[length] for length in rows]
    losing_sum = 1 if table.last is Last.LOSES and max(values) <= 1 else 0
    return reduce(xor, values) != losing_sum


def winning_moves(game: Game) -> list[Move]:
    return [move for move in game.legal_moves if not is_won(game.table, after(game.rows, move))]
