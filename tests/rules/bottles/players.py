"""Players for seeded matches. Each is a function from a game to a move."""

import random

from game.rules.bottles.game import Side
from game.rules.bottles.opponents import choose_move


def play_out(game, you, rival):
    while not game.winner:
        game = game.play((you if game.turn is Side.YOU else rival)(game))
    return game


def computer(level, seed):
    return lambda game: choose_move(game, level, seed, 0)


def look_ahead(seed):
    """Sees a win that takes one or two moves of its own, and otherwise guesses."""
    rng = random.Random(seed)

    def wins_at_once(game):
        return any(game.play(move).winner for move in game.legal_moves)

    def choose(game):
        for move in game.legal_moves:
            then = game.play(move)
            if all(wins_at_once(then.play(reply)) for reply in then.legal_moves):
                return move
        return rng.choice(game.legal_moves)

    return choose
