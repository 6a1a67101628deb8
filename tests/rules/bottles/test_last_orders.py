import random

import pytest

from game.rules.bottles.coach import hint
from game.rules.bottles.game import Side
from game.rules.bottles.last_orders import LAST_ROUND, Night, deal, stage_of
from game.rules.bottles.opponents import Level, choose_move
from game.rules.errors import RuleError


def win(run, seconds_left=0):
    while not run.round_over:
        yours = run.game.turn is Side.YOU
        move = hint(run.game) if yours else choose_move(run.game, Level.PERFECT, 1, 0)
        run = run.play(move, seconds_left)
    return run


def new_run(rng, timed=True):
    return Night(deal(1, None, rng), timed)


@pytest.mark.parametrize("seed", range(10))
def test_every_round_changes_the_rule_and_can_be_won_against_perfect_play(seed):
    rng = random.Random(seed)
    run = win(new_run(rng))
    for _ in range(25):
        old = run.game.table
        run = win(run.next_round(rng))
        assert (run.game.table.takes, run.game.table.last) != (old.takes, old.last)
        assert len(run.game.moves) >= 3
    assert (run.rounds_won, run.lives) == (26, 3)


def test_the_opponents_only_get_better():
    levels = [list(Level).index(stage_of(number).level) for number in range(1, 30)]
    assert levels == sorted(levels)
    assert set(levels) == {0, 1, 2, 3}


def test_a_streak_multiplies_the_points_up_to_five_times_and_a_defeat_ends_it():
    rng = random.Random(1)
    run = win(new_run(rng, timed=False))
    for _ in range(5):
        run = win(run.next_round(rng))
    run = win(run.next_round(rng).time_out().next_round(rng))
    assert run.scores == (100, 200, 600, 800, 1000, 1500, 0, 300)


def test_seconds_to_spare_earn_a_bonus():
    assert win(new_run(random.Random(1)), seconds_left=7).points == 170


def test_three_defeats_end_the_run():
    rng = random.Random(1)
    run = new_run(rng).time_out().next_round(rng).time_out().next_round(rng).time_out()
    assert run.lives == 0
    with pytest.raises(RuleError):
        run.next_round(rng)
    with pytest.raises(RuleError):
        run.play(run.game.legal_moves[0])


def test_the_last_round_comes_again_until_it_is_won_and_play_goes_on_after_it():
    rng = random.Random(1)
    run = win(new_run(rng))
    while run.round_number < LAST_ROUND - 1:
        run = win(run.next_round(rng))
    run = run.next_round(rng).time_out()
    assert not run.won
    run = win(run.next_round(rng))
    assert run.won and run.just_won
    run = win(run.next_round(rng))
    assert run.won and not run.just_won
