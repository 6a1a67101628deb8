"""The count, and the holes that it must keep shut."""

import math
from dataclasses import replace

import pytest

from game.rules.caps.fittings import USES_A_FLICK
from game.rules.caps.physics import rest_of
from game.rules.caps.position import Flick
from game.rules.caps.roll import Hit, Roll
from game.rules.caps.scoring import Contact, Effect, Rule, Situation, Touch, count
from game.rules.road.build import Spot
from game.rules.road.calendar import MARKS, MATCHDAYS, STAGES, marks_of, points_for, target_of
from game.rules.road.content import FITTINGS, ON_SALE, RULES
from game.rules.road.matchday import lines_of
from tests.rules.road.trials import LETTERS, day_with, laid_out, move

BUSY = "0scbbfAp 2scbrop 1sfcg"


def rule(on, **fields):
    return Rule(key=repr(fields), name="", effects=(Effect(on, **fields),))


def counted(letters, *rules):
    return count([[Touch(LETTERS[it]) for it in letters]], rules, Situation())


def test_a_goal_banks_cheers_times_roar_and_nothing_else_banks_anything():
    rules = rule(Contact.BOTTLE, cheers=10, roar=1), rule(Contact.STRIKE, cheers=7)
    assert (counted("sbbg", *rules).score, counted("sbb", *rules).score) == (27 * 3, 0)


def test_rules_fire_in_their_order():
    cheers, add = rule(Contact.GOAL, cheers=1), rule(Contact.GOAL, roar=4)
    triple = rule(Contact.GOAL, times=3)
    assert counted("g", cheers, add, triple).score == (1 + 4) * 3
    assert counted("g", cheers, triple, add).score == 1 * 3 + 4


def test_two_rules_on_one_touch_both_pay():
    one, other = rule(Contact.CUSHION, cheers=1), rule(Contact.CUSHION, cheers=20)
    assert counted("cc", one, other).cheers == 42


def test_the_roar_stays_whole_and_the_cheers_never_go_below_nothing():
    assert counted("g", rule(Contact.GOAL, roar=9), rule(Contact.GOAL, times=1.1)).roar == 11
    assert counted("g", rule(Contact.GOAL, times=0.5)).roar == 1
    assert counted("rs", rule(Contact.RIVAL, cheers=-9), rule(Contact.STRIKE, cheers=2)).cheers == 2


@pytest.mark.parametrize("gain", [{"times": 2}, {"percent": 5}, {"pay": 1}, {"flicks": 1}])
def test_only_a_goal_may_multiply_pay_or_give_back_a_flick(gain):
    with pytest.raises(ValueError, match="only a goal"):
        Effect(Contact.CUSHION, **gain)


def test_echoes_end_even_when_they_answer_each_other():
    there, back = rule(Contact.CUSHION, also=Contact.BOTTLE), rule(Contact.BOTTLE, also="cushion")
    tally = counted("c", there, back).tally
    assert (tally["cushions"], tally["bottles"], tally["touches"]) == (2, 1, 1)


def test_nothing_is_capped_and_the_steps_and_the_receipt_add_up_to_the_pot():
    day = day_with(*RULES, *FITTINGS, grown=50, goals=2, purse=9)
    for fitting in FITTINGS:
        total = day.count(move(day, BUSY, fitting=fitting))
        assert total.steps[-1].pot == (total.cheers, total.roar)
        assert total.score > 10**9
        for parts in (total.steps, lines_of(total)):
            cheers, roar = 0, 1
            for part in parts:
                cheers += part.cheers
                roar += part.roar
                roar = math.ceil(round(roar * part.times, 6))
            assert (cheers, roar) == (total.cheers, total.roar)


def test_only_a_banked_move_grows_a_rule_or_pays():
    keys = [key for key, it in ON_SALE.items() if it.grows or any(e.pay for e in it.effects)]
    day = day_with(*keys)
    lost = "sp " + "scbbf " * day.laws.turns
    after = day.after(move(day, lost))
    assert (after.over, after.score, after.build) == (True, 0, day.build)
    banked = day.after(move(day, lost.strip() + "g")).build
    assert all(held.grown or held.paid for held in banked.rules)
    assert banked.bottles == sum(held.paid for held in banked.rules) > 0


def test_a_rule_has_earned_what_the_goal_would_have_lacked_without_it():
    for key in ON_SALE:
        day, plain = day_with(key, grown=5), day_with()
        after = day.after(move(day, BUSY))
        assert after.build.rules[0].earned == after.score - plain.after(move(plain, BUSY)).score


def test_only_the_ball_pays():
    day = laid_out(day_with(), cap=-100 + 100j, bottles=[100j, 100 + 100j])
    chance = day.played(Flick(0, 0, 1))
    assert (chance.toppled, day.count(chance).steps) == (2, ())


def test_an_own_goal_loses_the_pot_and_the_table_is_racked_for_the_flicks_left():
    day = laid_out(day_with(), ball=-100 + 0j, cap=-20 + 0j, bottles=[-160 + 0j])
    chance = day.played(Flick(0, math.pi, 1))
    after = day.after(chance)
    assert (chance.own_goal, after.score, after.rack) == (True, 0, None)
    assert after.moves[0].cheers > 0
    assert after.laws.turns == day.laws.turns - 1


def test_a_fitting_pays_twice_a_flick_at_most_however_often_it_is_hit():
    kicker = max((it for it in FITTINGS.values() if it.solid), key=lambda it: it.kick)
    lively = next(key for key, it in RULES.items() if it.table.bounce == 1)
    day = day_with(lively)
    day = replace(day, build=replace(day.build, fittings=(Spot(kicker.key, 150, 160),)))
    position = laid_out(day, ball=150 + 230j, cap=150 - 200j).chance.position
    roll = Roll(position, flick := Flick(0, 0, 0))
    # No cap can send the ball straight to and fro between the fitting and the boards.
    roll._moving = {roll._ball: -1400j}
    while not roll.stopped:
        roll.step()
    paid = [touch.fitting for touch in rest_of(roll, flick).touches].count(kicker.key)
    assert sum(event.hit is Hit.FITTING for event in roll.events) > paid == USES_A_FLICK == 2


def test_free_passes_are_counted_over_the_whole_matchday():
    day = day_with()
    free, turns = day.laws.free_passes, day.laws.turns
    day = day.after(move(day, "sp " * (free - 1) + "sg"))
    assert (day.laws.free_passes, day.laws.turns) == (1, turns - 1)
    assert day.after(move(day, "sp sp sg")).laws.turns == turns - 3


def test_each_mark_is_a_point_and_falling_short_costs_one_to_three():
    marks = marks_of(0, 600)
    assert [points_for(mark, marks) for mark in marks] == [1, 2, 3, 4, 5, 6]
    assert [points_for(mark - 1, marks) for mark in marks] == [-1, 1, 2, 3, 4, 5]
    assert [points_for(n, marks) for n in (0, 199, 200, 399, 400)] == [-3, -3, -2, -2, -1]
    assert points_for(10**30, marks) == 6


def test_targets_only_rise_and_the_last_mark_or_a_ties_target_ends_the_fixture():
    targets = [target_of(stage) for stage in range(STAGES)]
    assert targets == sorted(set(targets))
    day = day_with()
    scored = day.after(move(day, "sg"))
    assert not replace(scored, target=scored.score).over
    assert replace(scored, target=scored.score, stage=MATCHDAYS).over
    assert replace(scored, target=max(scored.score // MARKS[-1], 1)).over
