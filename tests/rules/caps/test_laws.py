import math
from dataclasses import replace

import pytest

from game.rules.caps import pitch
from game.rules.caps.laws import CLASSIC, PASSING
from game.rules.caps.match import Call, Match
from game.rules.caps.pitch import AWAY, BALL, HOME
from game.rules.caps.position import AIMS, Flick, Rest
from game.rules.caps.tables import TABLES
from game.rules.caps.traits import PLAIN_SQUAD, TRAITS, Cap
from game.rules.errors import RuleError

PASS = "pass"


def after(*results, match=None, ball=40 + 0j):
    """Each result is the side that scored, a pass, or None."""
    match = match or Match(laws=CLASSIC)
    for result in results:
        rest = Rest((*match.pieces[:BALL], ball), bottles=match.position.bottles)
        match = match.after(
            replace(rest, receiver=1) if result == PASS else replace(rest, scorer=result)
        )
    return match


def quiet(flicks, **where):
    return after(*[None] * flicks, **where)


def test_five_caps_a_side_line_up_in_their_own_halves_alike_whoever_kicks_off():
    pieces = Match(HOME).pieces
    assert len(pieces) == 11
    assert pieces[BALL] == 0
    assert all(cap.real < 0 for cap in pieces[:5])
    assert all(cap.real > 0 for cap in pieces[5:10])
    assert tuple(map(pitch.mirrored, (*pieces[5:10], *pieces[:5], 0j))) == Match(AWAY).pieces


@pytest.mark.parametrize("laws", [CLASSIC, PASSING])
@pytest.mark.parametrize("first", pitch.SIDES)
def test_sides_alternate_whoever_scores(first, laws):
    match, movers = Match(first, laws=laws), []
    for scorer in (None, HOME, None, HOME, AWAY, None, AWAY):
        movers.append(match.mover)
        match = after(scorer, match=match)
    assert movers == [(first + turn) % 2 for turn in range(7)]


def test_a_match_is_played_with_passes_unless_other_laws_are_asked_for():
    assert Match().position.may_pass
    assert not Match(laws=CLASSIC).position.may_pass


def test_a_pass_keeps_the_turn_and_costs_nothing_twice_a_turn():
    once, twice = after(PASS, match=Match()), after(PASS, PASS, match=Match())
    assert (once.mover, once.position.may_pass) == (HOME, True)
    assert (twice.mover, twice.position.may_pass, twice.flicks_left(HOME)) == (HOME, False, 8)
    theirs = after(None, match=twice)
    assert (theirs.mover, theirs.position.may_pass, theirs.flicks_left(HOME)) == (AWAY, True, 7)
    assert theirs.calls_on(HOME) == (Call.PLAY_ON,)


def test_a_goal_counts_and_the_caps_line_up_again():
    match = after(None, AWAY)
    assert match.score == (0, 1)
    assert match.pieces == pitch.line_up(HOME)
    assert match.kick_off


@pytest.mark.parametrize("before", [(), (None, HOME), (HOME,)])
@pytest.mark.parametrize("scorer", pitch.SIDES)
def test_under_classic_laws_a_goal_straight_from_any_kick_off_does_not_count(before, scorer):
    match = after(*before)
    void = after(scorer, match=match)
    assert void.score == match.score
    assert void.calls[-1] is Call.NO_GOAL
    assert void.mover != match.mover
    assert void.pieces == pitch.line_up(void.mover)


@pytest.mark.parametrize("forward", [3, 4])
def test_a_pass_settles_round_a_defender_in_open_play_but_not_from_the_kick_off(forward):
    def shot_is_blocked(match):
        ball = match.position.settled(match.pieces, (), forward)
        defenders = [(place, pitch.CAP_RADIUS) for place in match.pieces[5:10]]
        return all(
            pitch.in_the_way(defenders, ball, aim, pitch.BALL_RADIUS)
            for aim in (pitch.goal_for(HOME) + across * match.half_mouth for across in AIMS)
        )

    assert shot_is_blocked(Match())
    assert not shot_is_blocked(Match(calls=(Call.PLAY_ON,) * 2))


def test_with_passing_a_goal_from_the_kick_off_counts():
    assert after(HOME, match=Match()).score == (1, 0)


@pytest.mark.parametrize(("laws", "turns"), [(CLASSIC, 12), (PASSING, 8)])
def test_the_side_ahead_at_full_time_wins(laws, turns):
    match = quiet(2 * turns - 3, match=after(None, HOME, match=Match(laws=laws)))
    assert (match.over, match.flicks_left(HOME), match.flicks_left(AWAY)) == (False, 0, 1)
    assert quiet(1, match=match).winner == HOME


def test_the_first_to_five_wins_at_once():
    assert not after(*[None, HOME] * 4).over
    assert after(*[None, HOME] * 5).winner == HOME


def test_a_match_ends_once_the_side_behind_has_too_few_turns_to_draw_level():
    two_turns_left = quiet(10, match=after(HOME, None, HOME, match=Match()))
    assert (two_turns_left.flicks_left(AWAY), two_turns_left.over) == (2, False)
    assert quiet(1, match=two_turns_left).winner == HOME
    assert not after(AWAY, match=two_turns_left).over


def test_a_classic_kick_off_is_no_chance_to_draw_level():
    assert after(HOME, match=quiet(22)).winner == HOME
    assert not after(HOME, match=quiet(14, match=Match())).over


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
    assert quiet(22, match=after(None, HOME)).half_mouth == pitch.HALF_MOUTH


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


def test_a_toppled_bottle_stays_down_until_the_next_kick_off():
    match = Match(table=TABLES["bottles"])
    first, *others = match.table.bottles
    one_down = match.after(Rest(match.pieces, bottles=tuple(others)))
    assert quiet(1, match=one_down).toppled == (first,)
    assert after(AWAY, match=one_down).position.bottles == match.table.bottles


@pytest.mark.parametrize(
    "flick", [Flick(5, 0, 1), Flick(-1, 0, 1), Flick(0, math.nan, 1), Flick(0, 0, 1.1)]
)
def test_an_impossible_flick_is_refused(flick):
    with pytest.raises(RuleError):
        Match().position.check_flick(flick)


def test_nobody_flicks_after_the_end():
    with pytest.raises(RuleError, match="over"):
        quiet(32).position.check_flick(Flick(0, 0, 1))


def moved(piece, place, **terms):
    pieces = list(pitch.line_up())
    pieces[piece] = place
    return Match(calls=(Call.PLAY_ON,), pieces=tuple(pieces), **terms)


@pytest.mark.parametrize(
    ("match", "cause"),
    [
        (moved(BALL, pitch.line_up()[3]), "The ball lies on another piece, cap 4"),
        (moved(BALL, pitch.line_up()[3] + 35), "The ball lies on another piece, cap 4"),
        (moved(7, pitch.line_up()[1]), "Cap 8 lies on another piece, cap 2"),
        (moved(BALL, 150j, table=TABLES["bottles"]), "A bottle lies on another piece, the ball"),
        (moved(BALL, 120j, table=TABLES["coasters"]), "The ball is inside a wall"),
        (moved(2, 260j), "Cap 3 is inside a wall"),
        (moved(BALL, 520 + 0j), "The ball is off the pitch"),
        (moved(BALL, 495 + 265j), "The ball is off the pitch"),
        (moved(0, complex(0, math.nan)), "Cap 1 is off the pitch"),
        (Match(pieces=pitch.line_up()[1:]), "need a place each"),
        (Match(squads=(PLAIN_SQUAD, PLAIN_SQUAD[1:])), "A side has 5 caps"),
        (Match(toppled=(150j,)), "not one of the table's"),
        (Match(calls=(Call.PASS,), passer=5), "not playing"),
        (Match(calls=(Call.PASS,) * 3), "more passes"),
        (Match(calls=(Call.PASS,), laws=CLASSIC), "more passes"),
        (Match(calls=(Call.HOME_GOAL,) * 6), "after the match is over"),
        (Match(calls=(Call.HOME_GOAL,), laws=CLASSIC), "kick-off"),
        (Match(calls=(Call.NO_GOAL,)), "kick-off"),
    ],
)
def test_a_match_that_no_play_could_reach_is_refused_with_the_cause(match, cause):
    with pytest.raises(RuleError, match=cause):
        match.check_position()


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_the_widest_caps_have_room_to_line_up_on_every_table(table):
    squad = (Cap(trait=max(TRAITS.values(), key=lambda trait: trait.radius)),) * 5
    for first in pitch.SIDES:
        Match(first, table=table, squads=(squad, squad)).check_position()


@pytest.mark.parametrize("ability", [0, 51])
def test_an_ability_out_of_range_is_refused(ability):
    with pytest.raises(RuleError, match="from 1 to 50"):
        Cap(ability)
