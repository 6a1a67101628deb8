import math

import pytest

from game.rules.caps import pitch
from game.rules.caps.match import Call, Flick, Match, Rest
from game.rules.caps.pitch import AWAY, BALL, HOME
from game.rules.errors import RuleError


def after(*scorers, match=None, ball=40 + 0j):
    match = match or Match()
    for scorer in scorers:
        match = match.after(Rest((*match.pieces[:BALL], ball), scorer))
    return match


def quiet(flicks, **where):
    return after(*[None] * flicks, **where)


def test_five_caps_a_side_line_up_as_mirror_images_round_the_ball():
    pieces = Match().pieces
    assert len(pieces) == 11
    assert pieces[BALL] == 0
    assert all(cap.real < 0 for cap in pieces[:5])
    assert [complex(-cap.real, cap.imag) for cap in pieces[:5]] == list(pieces[5:10])


@pytest.mark.parametrize("first", pitch.SIDES)
def test_sides_alternate_whoever_scores(first):
    match, movers = Match(first), []
    for scorer in (None, HOME, None, HOME, AWAY, None, AWAY):
        movers.append(match.mover)
        match = after(scorer, match=match)
    assert movers == [(first + turn) % 2 for turn in range(7)]


def test_a_goal_counts_and_the_caps_line_up_again():
    match = after(None, AWAY)
    assert match.score == (0, 1)
    assert match.pieces == pitch.line_up()
    assert match.kick_off


@pytest.mark.parametrize("before", [(), (None, HOME), (HOME,)])
@pytest.mark.parametrize("scorer", pitch.SIDES)
def test_a_goal_straight_from_any_kick_off_does_not_count(before, scorer):
    match = after(*before)
    void = after(scorer, match=match)
    assert void.score == match.score
    assert void.calls[-1] is Call.NO_GOAL
    assert void.pieces == pitch.line_up()
    assert void.mover != match.mover


def test_the_side_ahead_after_twelve_flicks_each_wins():
    match = quiet(21, match=after(None, AWAY))
    assert (match.over, match.flicks_left(HOME), match.flicks_left(AWAY)) == (False, 0, 1)
    assert quiet(1, match=match).winner == AWAY


def test_the_first_to_five_wins_at_once():
    assert not after(*[None, HOME] * 4).over
    assert after(*[None, HOME] * 5).winner == HOME


def test_a_level_match_goes_to_golden_goal_and_the_next_goal_wins():
    level = quiet(24)
    assert level.golden
    assert level.flicks_left(HOME) == 4
    won = after(HOME, match=level)
    assert (won.winner, won.score, won.golden) == (HOME, (1, 0), False)


def test_the_goals_grow_before_each_pair_of_golden_flicks():
    mouths = [quiet(flicks).half_mouth for flicks in range(23, 32)]
    assert mouths[0] == pitch.HALF_MOUTH
    assert mouths[1::2] == mouths[2::2]
    assert mouths[0] < mouths[1] < mouths[3] < mouths[5] == mouths[7] == pitch.WIDEST_HALF_MOUTH


def test_the_goals_do_not_grow_for_a_match_that_ends_at_full_time():
    assert quiet(22, match=after(None, AWAY)).half_mouth == pitch.HALF_MOUTH


@pytest.mark.parametrize(("ball", "score"), [(40 + 0j, (1, 0)), (-40 + 0j, (0, 1)), (9j, (1, 0))])
def test_a_golden_goal_nobody_scores_goes_against_the_half_where_the_ball_lies(ball, score):
    assert not quiet(31, ball=ball).over
    match = quiet(32, ball=ball)
    assert match.over
    assert match.score == score


def test_caps_that_stop_in_a_goal_are_put_back_clear_of_each_other():
    pieces = (-530 + 0j, -520 + 59j, -370 + 0j, *pitch.line_up()[3:])
    tidy = Match().after(Rest(pieces, None)).pieces
    assert all(pitch.clearance(cap) > pitch.CAP_RADIUS for cap in tidy[:2])
    assert all(abs(cap - other) > 58 for cap in tidy[:2] for other in tidy if other != cap)
    assert tidy[2:] == pieces[2:]


@pytest.mark.parametrize("corner", [462 + 232j, -462 + 232j, 462 - 232j, -462 - 232j])
def test_a_ball_that_stops_in_a_corner_is_brought_out(corner):
    ball = quiet(1, ball=corner).pieces[BALL]
    assert pitch.clearance(ball) > 2 * pitch.CAP_RADIUS + pitch.BALL_RADIUS
    assert abs(ball - corner) < 100


@pytest.mark.parametrize(
    "flick", [Flick(5, 0, 1), Flick(-1, 0, 1), Flick(0, math.nan, 1), Flick(0, 0, 1.1)]
)
def test_an_impossible_flick_is_refused(flick):
    with pytest.raises(RuleError):
        Match().check(flick)


def test_nobody_flicks_after_the_end():
    with pytest.raises(RuleError, match="over"):
        quiet(32).check(Flick(0, 0, 1))
