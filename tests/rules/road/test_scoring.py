import pytest
from game.rules.road.house_rules import HOUSE_RULES, MOST_HELD, earnings, score_chance
from game.rules.road.scoring import Attempt, score_derby
from hypothesis import given
from hypothesis import strategies as st

from game.rules.caps.chances import Stroke
from game.rules.caps.feats import Feat
from game.rules.caps.laws import CHANCE


def stroke(*feats, toppled=0, cap=0):
    return Stroke(cap, frozenset(feats), toppled)


MISS, PASS, GOAL = stroke(), stroke(Feat.PASS), stroke(Feat.GOAL)


def played(strokes, *keys):
    rules, laws = [HOUSE_RULES[key] for key in keys], CHANCE
    for rule in rules:
        laws = rule.laws(laws)
    return Attempt(tuple(strokes), (30, 10, 40), laws.turns, laws.bottles), rules


def margin(strokes, *keys):
    attempt, rules = played(strokes, *keys)
    assert attempt.possible and attempt.over
    return score_chance(attempt, rules).margin


@pytest.mark.parametrize(
    ("strokes", "expected"),
    [
        ([GOAL], 3),
        ([PASS, PASS, GOAL], 3),
        ([MISS, MISS, GOAL], 1),
        ([stroke(toppled=2), GOAL], 4),
        ([stroke(Feat.GOAL, toppled=3)], 6),
        ([MISS] * 3, -3),
        ([stroke(toppled=1), MISS, MISS], -2),
        ([stroke(toppled=3), MISS, MISS], -1),
        ([stroke(Feat.OWN_GOAL, toppled=3)], -6),
    ],
)
def test_a_plain_chance_is_worth_its_goal_spare_flicks_and_bottles(strokes, expected):
    assert margin(strokes) == expected


@pytest.mark.parametrize(
    ("goals", "expected"), [((1, 0), 2), ((1, 3), -4), ((3, 0), 6), ((5, 0), 6), ((0, 4), -6)]
)
def test_a_derby_is_worth_twice_its_goal_difference_up_to_six(goals, expected):
    assert score_derby(goals).margin == expected


@pytest.mark.parametrize(
    ("key", "strokes", "expected"),
    [
        ("cushion", [MISS, stroke(Feat.GOAL, Feat.BANK)], 5),
        ("cushion", [MISS, GOAL], 2),
        ("smash", [GOAL], 5),
        ("smash", [stroke(Feat.GOAL, toppled=1)], 4),
        ("crate", [MISS] * 3, -5),
        ("crate", [stroke(toppled=5), MISS, GOAL], 6),
        ("stoppage", [MISS, MISS, GOAL], 3),
        ("stoppage", [MISS, GOAL], 2),
        ("underdog", [stroke(Feat.GOAL, cap=1)], 5),
        ("underdog", [GOAL], 3),
        ("solo", [MISS, stroke(Feat.GOAL, Feat.SOLO)], 4),
        ("solo", [PASS, stroke(Feat.GOAL, Feat.ASSISTED)], 3),
        ("one-more", [GOAL], 3),
        ("one-more", [MISS, MISS, MISS, GOAL], 1),
        ("quits", [GOAL], 5),
        ("quits", [stroke(toppled=3), MISS, MISS], -6),
        ("sweep", [stroke(toppled=3), MISS, MISS], 6),
        ("sweep", [stroke(toppled=2), MISS, MISS], -1),
        ("sweep", [stroke(Feat.OWN_GOAL, toppled=3)], -6),
        ("barn-door", [MISS] * 3, -2),
    ],
)
def test_a_house_rule_pays_what_its_card_says(key, strokes, expected):
    assert margin(strokes, key) == expected


def test_a_clean_sweep_outranks_double_or_quits():
    assert margin([stroke(toppled=3), MISS, MISS], "quits", "sweep") == 6


def test_deposit_back_doubles_the_bottles_and_leaves_the_margin():
    strokes = [stroke(toppled=2), GOAL]
    assert (earnings(*played(strokes)), earnings(*played(strokes, "deposit"))) == (2, 4)
    assert margin(strokes, "deposit") == margin(strokes)


def test_the_lines_say_why_and_where_the_league_stops():
    attempt, rules = played([stroke(Feat.GOAL, Feat.BANK, toppled=1)], "cushion", "stoppage")
    assert score_chance(attempt, rules).lines == (
        ("Goal", 1),
        ("2 flicks to spare", 2),
        ("1 bottle toppled", 1),
        ("Off the Cushion", 3),
        ("The league stops at +6", -1),
    )


@given(st.lists(st.sampled_from([*HOUSE_RULES]), max_size=MOST_HELD, unique=True), st.data())
def test_any_rules_in_any_order_give_one_margin_that_the_league_allows(keys, data):
    ways = [(), (Feat.PASS,), (Feat.GOAL,), (Feat.GOAL, Feat.BANK, Feat.SOLO), (Feat.OWN_GOAL,)]
    strokes = []
    while not (attempt := played(strokes, *keys)[0]).over:
        toppled = data.draw(st.integers(0, attempt.standing))
        strokes.append(stroke(*data.draw(st.sampled_from(ways)), toppled=toppled))
    assert 1 <= abs(margin(strokes, *keys)) <= 6
    assert margin(strokes, *keys) == margin(strokes, *reversed(keys))
