from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given

from game.rules.league.browsing import Browser, Column, Histogram, Query
from game.rules.league.generator import generate_season
from game.rules.league.ordering import whole_key
from game.rules.league.ranking import Criterion, rank_season
from game.rules.words import counted, ordinal
from game.rules.work import finish
from tests.league_oracle import leagues, ranked, school, schools_of, season_of


def standings_of(schools):
    return finish(rank_season(season_of(schools)))


@pytest.fixture(scope="module")
def standings():
    return finish(rank_season(finish(generate_season(1200, 3, edge_cases=True))))


@given(leagues())
def test_order_and_figures_agree_with_a_ranker_that_uses_fractions(schools):
    standings, expected = standings_of(schools), ranked(schools)
    assert standings.ids.tolist() == [each.id for each in expected]
    assert standings.rank.tolist() == [float(each.rank) for each in expected]
    assert standings.mean.tolist() == [float(each.mean) for each in expected]
    assert standings.median.tolist() == [each.median for each in expected]
    assert sum(standings.decisions().values()) == len(schools) - 1


def test_a_generated_season_agrees_with_it_too(standings):
    assert standings.ids.tolist() == [each.id for each in ranked(schools_of(standings.season))]


@pytest.mark.parametrize(
    ("rule", "better", "worse"),
    [
        (Criterion.RANK, school(200_000, [10] * 13, 50), school(100_000, [30] * 12, 90)),
        (Criterion.WIN_LOSS, school(200_000, [1] + [20] * 12, 40), school(100_000, [19] * 12, 38)),
        (Criterion.MEAN, school(200_000, [21] + [20] * 12, 40), school(100_000, [20] * 12, 40)),
        (Criterion.PLAYERS, school(200_000, [20] * 12, 40), school(100_000, [20] * 13, 40)),
        (Criterion.ID, school(100_000), school(100_001)),
    ],
)
def test_each_rule_decides_though_the_later_ones_point_the_other_way(rule, better, worse):
    standings = standings_of([worse, better])
    assert standings.ids.tolist() == [better.id, worse.id]
    assert standings.decided_by(0, 1) is rule
    assert standings.decisions() == {each: int(each is rule) for each in Criterion}


def test_equal_fractions_tie_where_dividing_first_would_split_them():
    assert 22 * (100 / 11) > 42 * (100 / 21)
    standings = standings_of([school(100_000, [11] * 12, 22), school(200_000, [21] * 12, 42)])
    assert (standings.ids[0], standings.decided_by(0, 1)) == (200_000, Criterion.WIN_LOSS)


@pytest.mark.parametrize(
    "fractions",
    [
        [(200 * total, twice) for total in range(-228, 229) for twice in range(2, 101)],
        [(total, players) for players in range(12, 26) for total in range(players, 50 * players)],
    ],
    ids=["ranks", "means"],
)
def test_the_sort_key_keeps_every_possible_tie_and_difference(fractions):
    keys = whole_key(np.array([above / below for above, below in fractions])).tolist()
    exact = [Fraction(*pair) for pair in fractions]
    assert len(set(keys)) == len(set(exact)) == len(set(zip(keys, exact, strict=True)))


def test_the_top_100_are_invited_rated_by_mean_ability_or_all_of_a_smaller_league(standings):
    expected = ranked(schools_of(standings.season))[:100]
    assert [
        (team.id, team.name, team.rating, team.emblem) for team in standings.invited_teams()
    ] == [(each.id, each.name, float(each.mean), f"crest/{each.id}") for each in expected]
    assert len(standings_of(expected[:7]).invited_teams()) == 7


@pytest.mark.parametrize("descending", [False, True])
@pytest.mark.parametrize("column", Column)
def test_any_column_sorts_either_way(standings, column, descending):
    order = finish(Browser(standings).find(Query("", column, descending))).tolist()
    values = {
        Column.PLACE: range(len(standings)),
        Column.NAME: [name.lower() for name in standings.names(slice(None))],
        Column.ID: standings.ids,
    }.get(column)
    values = getattr(standings, column.value) if values is None else values
    assert sorted(order) == list(range(len(standings)))
    assert [values[index] for index in order] == sorted(values, reverse=descending)


def test_letters_with_a_stroke_are_sorted_and_found_as_plain_ones():
    names = ["Zaragoza", "Łódź", "Ørsta", "Évry", "Lyon", "Oslo"]
    standings = standings_of([school(100_000 + n, name=name) for n, name in enumerate(names)])

    def find(*query):
        return [standings.name(index) for index in finish(Browser(standings).find(Query(*query)))]

    assert find("", Column.NAME, False) == ["Évry", "Łódź", "Lyon", "Ørsta", "Oslo", "Zaragoza"]
    assert (find("lodz"), find("orst")) == (["Łódź"], ["Ørsta"])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ECOLE", [0]),
        ("  st  m ", [1]),
        ("3456", [0, 1]),
        ("é", [0, 2]),
        ("e1", []),
        ("", [0, 1, 2]),
    ],
)
def test_search_finds_part_of_a_name_or_id_whatever_its_case_or_accents(text, found):
    schools = [
        school(123_456, name="École"),
        school(345_678, name="St Mary"),
        school(999_999, name="Vale"),
    ]
    assert finish(Browser(standings_of(schools)).find(Query(text))).tolist() == found


def test_the_histogram_counts_each_school_in_its_bar_and_one_freak_rank_spoils_nothing(standings):
    histogram = Histogram(standings, 38)
    bars = [histogram.bar_of(index) for index in range(len(standings))]
    assert histogram.counts == [bars.count(bar) for bar in range(38)]
    assert standings.rank[-1] == -22_800
    assert max(histogram.counts) < len(standings) / 4


def test_numbers_read_as_english():
    numbers = (1, 2, 3, 4, 11, 12, 113, 1021)
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 113th 1,021st"
    assert (counted(1, "team"), counted(5000, "team")) == ("1 team", "5,000 teams")
