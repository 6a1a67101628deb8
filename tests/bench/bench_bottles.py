"""The bottle solver's speed, how the four levels fare, and what the lessons are worth.

python -m tests.bench.bench_bottles
"""

import random
import statistics
import sys
import time
from itertools import pairwise, product

from game.rules.bottles.coach import hint
from game.rules.bottles.courses import course_for
from game.rules.bottles.game import Game, Side
from game.rules.bottles.last_orders import Night, deal
from game.rules.bottles.opponents import Level, choose_move
from game.rules.bottles.solver import winning_moves
from game.rules.bottles.table import ANY, PRESETS, Last, Table
from tests.rules.bottles.players import computer, look_ahead, play_out

TABLES = 2000
SEEDS = 500
SLIPS = 0.1
SOLVE_LIMIT_MS = 4  # A whole frame's budget; the promise is only 500.


def full_tables():
    rng = random.Random(1)
    yield from (Table(rows, ANY, last) for rows in [(60,), (15,) * 4] for last in Last)
    for _ in range(TABLES):
        cuts = [0, *sorted(rng.sample(range(1, 60), rng.randrange(4))), 60]
        takes = (1, *sorted(rng.sample(range(2, 61), rng.randrange(60))))
        yield Table(tuple(b - a for a, b in pairwise(cuts)), takes, rng.choice(list(Last)))


def solve_ms(table):
    """The best of three, each on a fresh table so that nothing is remembered."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        winning_moves(Game(Table(table.rows, table.takes, table.last), Side.YOU))
        times.append(1000 * (time.perf_counter() - start))
    return min(times)


def share_won(table, you, rival):
    games = [
        play_out(Game(table, first), you(seed), computer(rival, seed))
        for seed, first in product(range(SEEDS), Side)
    ]
    return sum(game.winner is Side.YOU for game in games) / len(games)


def night(seed, knows):
    """Last Orders with no clock, for a player who slips now and then on the tables they know."""
    rng, guess = random.Random(seed), look_ahead(seed)
    run = Night(deal(1, None, rng), timed=False)
    while run.lives and not run.won:
        if run.round_over:
            run = run.next_round(rng)
        game = run.game
        if game.turn is Side.RIVAL:
            run = run.play(choose_move(game, run.stage.level, seed, run.round_number))
        else:
            sure = knows(game.table) and rng.random() > SLIPS
            run = run.play((sure and hint(game)) or guess(game))
    return run


def main():
    slowest = max(map(solve_ms, full_tables()))
    print(f"slowest solve of {TABLES:,} tables of 60 bottles: {slowest:.2f} ms")
    print(f"{'':16}", *(f"{b.value}>{a.value}".rjust(14) for a, b in pairwise(Level)))
    shares = []
    for name, table in PRESETS.values():
        row = [
            share_won(table, lambda seed, higher=higher: computer(higher, seed), lower)
            for lower, higher in pairwise(Level)
        ]
        print(f"{name:16}", *(f"{share:14.0%}" for share in row))
        shares += row
    thinker = share_won(Table(), look_ahead, Level.MEDIUM)
    print(f"looking two moves ahead beats medium in {thinker:.0%} of classic games")
    for who, knows in ("the trick", lambda table: not course_for(table)), ("every lesson", bool):
        runs = [night(seed, knows) for seed in range(SEEDS)]
        won, ended = sum(run.won for run in runs) / SEEDS, [run.round_number for run in runs]
        print(
            f"knowing {who}: {won:.0%} of nights won, median round {statistics.median(ended):.0f}"
        )
    return int(slowest > SOLVE_LIMIT_MS or min(shares) <= 0.5 or not 0.28 < thinker < 0.38)


if __name__ == "__main__":
    sys.exit(main())
