"""Picking five for each tie at State."""

import random
from dataclasses import replace
from functools import cache

import pytest
from game.rules.road.checks import check_run

from game.rules.caps.pitch import AWAY, HOME
from game.rules.errors import RuleError
from game.rules.road import line_up, moves, tournament
from game.rules.road.run import Phase
from tests.road_players import fast_forward, new_road


@cache
def at_state():
    return fast_forward(new_road(2), Phase.BRACKET).run


def among_the_middle_seeds():
    road = new_road(2)
    fast_forward(road, lambda road: road.run and road.place_if_skipping in range(15, 60), margin=4)
    road.skip_to_state()
    return road.run


def won(run):
    return moves.accept_tie(moves.end_match(moves.begin_tie(run), (1, 0)))


def fielding(run, players):
    run = replace(run, line_up=())
    for player in players:
        run = moves.swap(run, player)
    return run


def test_those_picked_play_and_a_sixth_takes_the_place_of_the_weakest():
    run = at_state()
    *four, weakest = line_up.picked(run)
    sixth = next(player for player in run.squad.players if player not in (*four, weakest))
    assert {*moves.begin_tie(moves.swap(run, sixth)).fixture.players} == {*four, sixth}


def test_without_bottles_everyone_plays_before_the_first_five_play_a_second_full_tie():
    run, played = replace(at_state(), bottles=0), []
    while len(played) < len(run.squad):
        run = won(run)
        played += run.fixture.players
    assert len({*played[:10]}) == 10
    assert {*played} == {*run.squad.players}


def test_playing_again_early_costs_bottles_and_is_refused_without_them():
    run = replace(won(at_state()), bottles=2 * line_up.RECALL_PRICE)
    first, second, third, *_ = run.fixture.players
    run = fielding(run, (first, second))
    with pytest.raises(RuleError, match=f"{third.name} has played already.*costs 9 bottles"):
        moves.swap(run, third)
    tie = moves.begin_tie(run)
    assert tie.bottles == 0
    assert {*tie.fixture.players} & {*run.fixture.players} == {first, second}


@pytest.mark.parametrize("wins", range(4))
def test_a_replay_by_the_same_five_costs_nothing(wins):
    run = at_state()
    for _ in range(wins):
        run = won(run)
    lost = moves.end_match(moves.begin_tie(run), (0, 1))
    check_run(moves.replay_tie(lost))
    again = moves.begin_tie(moves.replay_tie(lost))
    assert (again.fixture, again.bottles) == (lost.fixture, lost.bottles)
    assert {*again.deck.waiting} == {*lost.deck.waiting}


def test_stars_that_were_saved_may_be_brought_in_for_the_replay():
    run = replace(at_state(), bottles=0)
    stars, weakest = run.squad.best_first[:5], run.squad.best_first[-5:]
    lost = moves.end_match(moves.begin_tie(fielding(run, weakest)), (0, 1))
    again = moves.begin_tie(fielding(moves.replay_tie(lost), stars))
    assert {*again.fixture.players} == {*stars}
    assert (again.fixture.opponent, again.replays_left) == (lost.fixture.opponent, 0)


@pytest.mark.parametrize("seed", range(10))
def test_any_choices_leave_a_line_up_that_is_whole_and_paid_for(seed):
    dice = random.Random(seed)
    run = replace(at_state(), bottles=dice.randrange(20))
    while run.phase is Phase.BRACKET:
        for player in dice.choices(run.squad.players, k=dice.randrange(8)):
            try:
                run = moves.swap(run, player)
            except RuleError:
                assert not line_up.is_fresh(run, player)
            check_run(run)
        run = won(run)
        assert len({*run.fixture.players}) == 5
        assert run.bottles >= 0


def test_the_higher_seed_kicks_off_and_the_regulars_return_for_the_last_four_rounds():
    run, ties = among_the_middle_seeds(), []
    while run.phase is Phase.BRACKET:
        run = won(run)
        ties.append(run.fixture)
    higher = [run.place < tournament.seed_of(run.cup, tie.opponent) for tie in ties]
    assert {*higher} == {True, False}
    assert [tie.kick_off.mover for tie in ties] == [HOME if it else AWAY for it in higher]
    assert [tie.regular for tie in ties[-5:]] == [None, "pip", "mo", "vera", "professor"]
