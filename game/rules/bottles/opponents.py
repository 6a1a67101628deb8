"""The computer's four levels."""

from enum import Enum

from game.rules.bottles.game import Game
from game.rules.bottles.solver import winning_moves
from game.rules.bottles.table import Move, after
from game.rules.randomness import event_random

# How often a level guesses while the end is still out of sight.
MEDIUM_GUESSES = 0.6
HARD_GUESSES = 0.15


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"


def choose_move(game: Game, level: Level, seed: int, number: int, series: str = "bottles") -> Move:
    """The computer's move in game `number` of a series. The same arguments give the same move."""
    rng = event_random(seed, series, number, len(game.moves))
    guessing = rng.random() < guess_rate(game, level)
    best = [] if guessing else winning_moves(game)
    return rng.choice(best or game.legal_moves)


def guess_rate(game: Game, level: Level) -> float:
    if level is Level.EASY:
        return 1
    if level is Level.PERFECT or _end_in_sight(game):
        return 0
    return MEDIUM_GUESSES if level is Level.MEDIUM else HARD_GUESSES


def _end_in_sight(game: Game) -> bool:
    """Two exchanges from the end, in the game's second half; or one move from winning."""
    table = game.table
    two_exchanges = 2 * (table.usable_takes[-1] + 1)
    if game.remaining <= min(two_exchanges, table.total // 2):
        return True
    return not table.moves(after(game.rows, max(game.legal_moves, key=lambda move: move.take)))
