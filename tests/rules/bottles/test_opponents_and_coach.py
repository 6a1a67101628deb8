from itertools import pairwise, product

import pytest

from game.rules.bottles.coach import hint, review, turning_point
from game.rules.bottles.game import Game, Side
from game.rules.bottles.opponents import Level, choose_move
from game.rules.bottles.solver import is_won
from game.rules.bottles.table import ANY, PRESETS, Last, Move, Table
from tests.rules.bottles.players import computer, look_ahead, play_out


def classic(*takes):
    return Game(Table(), Side.YOU, tuple(Move(0, take) for take in takes))


def beats_every_defence(game, seen):
    game = game.play(choose_move(game, Level.PERFECT, len(seen), 0))
    if game.rows in seen:
        return True
    seen.add(game.rows)
    replies = [game.play(move) for move in game.legal_moves]
    return all(not reply.winner and beats_every_defence(reply, seen) for reply in replies)


@pytest.mark.parametrize("last", Last)
@pytest.mark.parametrize("takes", [(1, 2, 3, 4), (1, 3, 4), ANY])
def test_perfect_wins_every_won_position_against_every_defence(takes, last):
    for rows in [(n,) for n in range(2, 25)] + list(product((1, 2), (2, 3), (3, 4, 5))):
        table = Table(rows, takes, last)
        assert beats_every_defence(Game(table, Side.RIVAL), set()) == is_won(table, rows)


def test_perfect_varies_its_moves_when_lost_and_easy_takes_any_legal_number():
    assert {choose_move(classic(), Level.PERFECT, seed, 0).take for seed in range(40)} == {
        1,
        2,
        3,
        4,
    }
    nearly_over = Game(Table((4,)), Side.RIVAL)
    assert {choose_move(nearly_over, Level.EASY, seed, 0).take for seed in range(40)} == {1, 2, 3}


def test_medium_errs_early_and_never_near_the_end():
    def always_right(left):
        game = classic(*[1] * (21 - left))
        return all(choose_move(game, Level.MEDIUM, seed, 0) == hint(game) for seed in range(40))

    assert [n for n in range(2, 21) if n % 5 != 1 and always_right(n)] == [2, 3, 4, 5, 7, 8, 9, 10]


@pytest.mark.parametrize("first", Side)
def test_looking_two_moves_ahead_beats_medium_about_one_game_in_three(first):
    games = [
        play_out(Game(Table(), first), look_ahead(n), computer(Level.MEDIUM, n)) for n in range(500)
    ]
    assert 0.27 < sum(game.winner is Side.YOU for game in games) / len(games) < 0.39


@pytest.mark.parametrize("table", [table for _, table in PRESETS.values()][:2])
@pytest.mark.parametrize(("lower", "higher"), list(pairwise(Level)))
def test_each_level_beats_the_one_below(table, lower, higher):
    games = [
        play_out(Game(table, first), computer(higher, seed), computer(lower, seed))
        for seed, first in product(range(150), Side)
    ]
    assert sum(game.winner is Side.YOU for game in games) > 0.54 * len(games)


def test_a_hint_wins_when_anything_does():
    assert hint(classic(2)) == Move(0, 3)
    assert hint(classic()) is None


def test_the_review_marks_the_last_slip_and_the_better_move():
    verdicts = review(classic(1, 1, 3, 1, 2, 2, 1, 4, 1, 4))  # 20 19 16 15 13 11 10 6 5 1
    assert [i for i, verdict in enumerate(verdicts) if verdict.better] == [1, 4]
    assert turning_point(verdicts) == 4
    assert (verdicts[4].side, verdicts[4].better) == (Side.YOU, Move(0, 4))


def test_a_game_lost_from_the_start_has_no_turning_point():
    assert turning_point(review(classic(1, 4, 2, 3, 3, 2, 4, 1))) is None
