import random
from dataclasses import replace

import pytest

from game.rules.caps import pitch
from game.rules.caps.pitch import BALL
from game.rules.caps.position import Flick, Rest
from game.rules.errors import RuleError
from game.rules.road import bar
from game.rules.road.calendar import marks_of, points_for
from game.rules.road.content import RULES, sentence
from game.rules.road.matchday import BALL_ROOM, SHORTEST_PASS
from game.rules.work import finish
from tests.rules.road.trials import MATE, day_with, laid_out, move, pot


def doubled_pot(letters, key):
    day = day_with(key, purse=99)
    day = replace(day, build=bar.doubled(day.build, key))
    count = day.count(move(day, letters))
    return count.cheers, count.roar


def test_a_doubled_rule_adds_twice_as_much():
    plain, once = pot("sbbg")[0], pot("sbbg", "fizz")[0]
    assert doubled_pot("sbbg", "fizz")[0] - plain == 2 * (once - plain) > 0


def test_a_doubled_multiplier_gains_twice_as_much_and_is_not_squared():
    roar, times = pot("sbcg")[1], RULES["bank"].effects[0].times
    assert doubled_pot("sbcg", "bank")[1] == roar * (2 * times - 1)


def test_each_double_is_dearer_and_none_is_sold_twice_or_for_nothing():
    build = day_with("fizz", "echo", purse=99).build
    after = bar.doubled(build, "fizz")
    assert after.bottles == 99 - bar.doubling_price(build)
    assert bar.doubling_price(after) > bar.doubling_price(build)
    for key in ("fizz", "echo", "chalk"):
        with pytest.raises(RuleError, match="cannot be doubled"):
            bar.doubled(after, key)


@pytest.mark.parametrize("across", [-60, 55])
def test_the_next_keeper_stands_in_the_way_of_the_last_goal(across):
    day = laid_out(day_with(), ball=complex(300, across))
    after = day.after(day.played(Flick(0, 0, 1)))
    assert after.goals == 1
    for seed in range(4):
        chance = finish(after.racked(random.Random(seed))).chance
        assert abs(chance.pieces[3].imag - across) < pitch.CAP_RADIUS / 2


def test_a_ball_that_stops_on_the_boards_is_brought_out_but_not_from_the_goal_mouth():
    chance = laid_out(day_with()).chance

    def rests(ball):
        return chance.after(Rest((*chance.pieces[:BALL], ball))).pieces[BALL]

    assert rests(100 - 255j) == complex(100, BALL_ROOM - pitch.HALF_WIDTH)
    assert rests(485 + 0j) == 485


@pytest.mark.parametrize(
    ("score", "lost", "points"),
    [(0, 0, -3), (100, 0, -2), (299, 0, -1), (0, 100, -2), (0, 10**6, -1), (300, 10**6, 1)],
)
def test_a_lost_pot_softens_a_defeat_and_never_wins_a_point(score, lost, points):
    assert points_for(score, marks_of(0, 300), lost) == points


@pytest.mark.parametrize(("gap", "passed"), [(5, False), (SHORTEST_PASS + 5, True)])
def test_a_nudge_to_a_cap_close_by_is_no_pass(gap, passed):
    reach = laid_out(day_with()).chance.position.trap_radius(1)
    day = laid_out(day_with(), ball=MATE - reach - gap)
    assert (day.played(Flick(0, 0, 0.4)).passes == 1) == passed


def test_a_doubled_rule_reads_as_it_pays():
    cheers, times = RULES["fizz"].effects[0].cheers, RULES["bank"].effects[0].times
    assert f" {2 * cheers} " in sentence("fizz", doubled=True)
    assert sentence("bank", doubled=True).startswith(f"×{2 * times - 1:g} ")


def test_only_a_tie_has_its_round_on_the_felt():
    tables = [replace(day_with(), stage=stage).table for stage in (4, 18, 19, 25)]
    assert [table.occasion for table in tables] == ["", "", "Round of 128", "Final"]
