import re
from collections import Counter

import numpy as np
import pytest

from game.rules.errors import RuleError
from game.rules.league import survey
from game.rules.league.fixtures import Fixtures
from game.rules.league.generator import generate_season
from game.rules.league.ranking import rank_season
from game.rules.work import finish
from tests.league_oracle import schools_of


@pytest.fixture(scope="module")
def season():
    return finish(generate_season(5000, 1))


def test_ids_are_unique_six_digit_numbers_from_the_whole_range_in_no_order(season):
    assert len(set(season.ids.tolist())) == 5000
    leading_digits = Counter((season.ids // 100_000).tolist())
    assert sorted(leading_digits) == list(range(1, 10))
    assert all(470 < count < 640 for count in leading_digits.values())
    assert abs(np.corrcoef(season.ids, np.arange(5000))[0, 1]) < 0.05


def test_names_are_one_pronounceable_word_of_every_length(season):
    assert all(re.fullmatch("[A-Z][a-z]{7,15}", name) for name in season.names)
    assert not any(re.search(r"(.)\1\1|[^aeiouy]{7}", name.lower()) for name in season.names)
    assert len(set(season.names)) > 4500
    assert set(map(len, finish(generate_season(20, 1)).names)) == set(range(8, 17))


@pytest.mark.parametrize(
    ("values", "allowed", "chi_squared_limit"),
    [
        (lambda season: np.count_nonzero(season.squads, axis=1), range(12, 26), 34.5),
        (lambda season: season.squads[season.squads != 0], range(1, 51), 85.4),
        (lambda season: season.margins[season.margins > 0], range(1, 7), 20.5),
    ],
)
def test_squad_sizes_abilities_and_margins_are_uniform(season, values, allowed, chi_squared_limit):
    counts = Counter(values(season).tolist())
    expected = counts.total() / len(allowed)
    assert sorted(counts) == list(allowed)
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < chi_squared_limit


@pytest.mark.parametrize("schools", [20, 22, 40, 1002])
def test_every_school_meets_19_different_others(schools):
    fixtures = Fixtures(np.random.default_rng(schools), schools)
    opponents = np.array([fixtures.opponents(number) for number in fixtures.rounds])
    for row, met in enumerate(opponents.T.tolist()):
        assert len(set(met) - {row}) == 19
        assert [opponents[meeting, other] for meeting, other in enumerate(met)] == [row] * 19


@pytest.mark.parametrize("edge_cases", [False, True])
@pytest.mark.parametrize(("schools", "seed"), [(20, 1), (20, 2), (22, 3), (36, 4), (1500, 5)])
def test_the_abler_side_wins_both_matches_by_what_the_other_loses(
    monkeypatch, schools, seed, edge_cases
):
    made = []
    monkeypatch.setattr(
        "game.rules.league.generator.Fixtures",
        lambda *arguments: made.append(Fixtures(*arguments)) or made[0],
    )
    league = schools_of(finish(generate_season(schools, seed, edge_cases=edge_cases)))
    strength = [(each.mean, each.median, -each.id) for each in league]
    assert len({each.id for each in league}) == schools
    for meeting, number in enumerate(made[0].rounds):
        for row, other in enumerate(made[0].opponents(number).tolist()):
            ours, theirs = (league[i].margins[2 * meeting : 2 * meeting + 2] for i in (row, other))
            assert ours == [-margin for margin in theirs]
            if strength[row] > strength[other]:
                assert all(1 <= margin <= 6 for margin in ours)


def test_equal_means_go_to_the_higher_median_and_then_to_the_lower_id(monkeypatch):
    def squads_of_mean_20(players, abilities):
        squads = np.zeros_like(abilities)
        squads[:, :12] = 20
        squads[::2, :12] = [9] + [21] * 11
        return squads

    monkeypatch.setattr("game.rules.league.generator.only_first", squads_of_mean_20)
    league = schools_of(finish(generate_season(20, 1)))
    best_first = sorted(league, key=lambda each: (-each.median, each.id))
    wins = [sum(margin > 0 for margin in each.margins) for each in best_first]
    assert wins == list(range(38, -1, -2))


def test_a_seed_repeats_its_season_and_another_does_not():
    first, again, other = (schools_of(finish(generate_season(40, seed))) for seed in (7, 7, -7))
    assert first == again != other


@pytest.mark.parametrize("schools", [-2, 0, 18, 21, 900_002])
def test_an_odd_or_impossible_number_of_schools_is_refused(schools):
    with pytest.raises(RuleError, match="even number of schools from 20 to 900,000"):
        finish(generate_season(schools, 1))


@pytest.mark.parametrize("schools", [20, 22, 30, 200, 5000])
def test_edge_cases_reach_every_boundary_and_every_tie_break(schools):
    for seed in range(2 if schools > 200 else 10):
        standings = finish(rank_season(finish(generate_season(schools, seed, edge_cases=True))))
        assert all(all(counts.values()) for counts in survey.boundaries(standings).values())
        assert all(standings.decisions().values())
        assert {-228, 228} <= set(standings.win_loss.tolist())
        assert standings.win_loss.sum() == 0
        assert len(survey.warnings(standings)) == (schools != 5000)
