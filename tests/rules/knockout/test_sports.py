import random
from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import fmean, pstdev

import pytest

from game.rules.knockout.sports import Sport, roll_score
from game.rules.knockout.timeline import timeline


@cache
def scores(sport):
    rng = random.Random(1)
    return [roll_score(sport, 0, rng) for _ in range(20_000)]


def margins(sport):
    return [abs(first - second) for first, second in scores(sport)]


@pytest.mark.parametrize(
    ("sport", "low", "high"),
    [
        (Sport.SOCCER, 0, 5),
        (Sport.BASKETBALL, 80, 130),
        (Sport.HOCKEY, 0, 11),
        (Sport.CRICKET, 60, 290),
    ],
)
def test_scores_fill_their_range_are_never_level_and_favour_neither_side(sport, low, high):
    slack = 5 if sport is Sport.CRICKET else 0
    assert low <= min(map(min, scores(sport))) <= low + slack
    assert high - slack <= max(map(max, scores(sport))) <= high
    assert min(margins(sport)) == 1
    assert fmean(first > second for first, second in scores(sport)) == pytest.approx(0.5, abs=0.012)


@pytest.mark.parametrize(
    ("sport", "goals", "by_one"), [(Sport.SOCCER, 2.8, 0.62), (Sport.HOCKEY, 6.3, 0.40)]
)
def test_goals_and_close_games_come_as_often_as_in_real_matches(sport, goals, by_one):
    assert fmean(map(sum, scores(sport))) == pytest.approx(goals, abs=0.06)
    assert fmean(margin == 1 for margin in margins(sport)) == pytest.approx(by_one, abs=0.015)


def test_one_nil_and_two_one_are_the_commonest_in_soccer():
    counts = Counter((max(score), min(score)) for score in scores(Sport.SOCCER))
    assert [score for score, _ in counts.most_common(2)] == [(1, 0), (2, 1)]


def test_basketball_averages_110_a_side_and_a_margin_of_12():
    assert fmean(map(fmean, scores(Sport.BASKETBALL))) == pytest.approx(110, abs=0.6)
    assert fmean(margins(Sport.BASKETBALL)) == pytest.approx(12, abs=0.3)


def test_a_first_innings_is_about_170_and_a_winning_chase_ends_1_to_6_ahead():
    totals = [total for total, _ in scores(Sport.CRICKET)]
    assert (fmean(totals), pstdev(totals)) == pytest.approx((170, 33), abs=1)
    ahead = {chase - total for total, chase in scores(Sport.CRICKET) if chase > total}
    assert ahead == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("sport", Sport)
def test_a_timeline_rises_to_its_score(sport):
    rng = random.Random(2)
    for score in scores(sport)[:100]:
        shown = [moment.score for moment in timeline(sport, score, rng)]
        assert shown[-1] == score
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise([(0, 0), *shown])]
        assert min(map(min, steps)) >= 0
        if sport in (Sport.SOCCER, Sport.HOCKEY):
            assert max(map(sum, steps)) == 1
        if sport is Sport.CRICKET:
            assert all(chase <= total == score[0] for total, chase in shown[:-1] if chase)
