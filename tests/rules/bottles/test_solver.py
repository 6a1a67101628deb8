import random
from functools import cache, reduce
from itertools import combinations, combinations_with_replacement
from operator import xor

import pytest

from game.rules.bottles.game import Game, Side
from game.rules.bottles.solver import is_won, winning_moves
from game.rules.bottles.table import ANY, Last, Move, Table


def brute_force(takes, last):
    """Searches the textbook game, in which the last bottle may be taken, to win or to lose."""

    @cache
    def wins(rows):
        if not any(rows):
            return last is Last.LOSES
        return any(
            not wins(tuple(sorted((*rows[:i], n - take, *rows[i + 1 :]))))
            for i, n in enumerate(rows)
            for take in takes
            if take <= n
        )

    return wins


def positions(rows, longest):
    return [p for p in combinations_with_replacement(range(longest + 1), rows) if any(p)]


def test_the_classic_game_is_lost_at_1_6_11_16_and_21_and_nowhere_else():
    assert [n for n in range(1, 22) if not is_won(Table(), (n,))] == [1, 6, 11, 16, 21]
    for n in range(2, 22):
        expected = [Move(0, (n - 1) % 5)] if (n - 1) % 5 else []
        assert winning_moves(Game(Table((n,)), Side.YOU)) == expected


@pytest.mark.parametrize("last", Last)
def test_the_solver_agrees_with_brute_force_for_every_set_of_takes_up_to_6(last):
    for size in range(6):
        for more in combinations(range(2, 7), size):
            table, wins = Table((60,), (1, *more), last), brute_force((1, *more), last)
            for rows in positions(1, 60) + positions(2, 20) + positions(4, 7):
                assert is_won(table, rows) == wins(rows), (table, rows)


@pytest.mark.parametrize("last", Last)
def test_the_solver_agrees_with_brute_force_on_full_tables_with_odd_takes(last):
    rng = random.Random(1)
    for _ in range(12):
        takes = (1, *sorted(rng.sample(range(2, 20), rng.randint(1, 5))))
        table, wins = Table((60,), takes, last), brute_force(takes, last)
        for rows in positions(2, 30) + positions(3, 14):
            assert is_won(table, rows) == wins(rows), (table, rows)


@pytest.mark.parametrize("last", Last)
def test_the_solver_agrees_with_boutons_theorem(last):
    table = Table((15, 15, 15, 15), ANY, last)
    for rows in positions(4, 15):
        if last is Last.LOSES and max(rows) == 1:
            assert is_won(table, rows) == (sum(rows) % 2 == 0)
        else:
            assert is_won(table, rows) == (reduce(xor, rows) != 0)
