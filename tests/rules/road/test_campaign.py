import random
from dataclasses import replace

import pytest
from game.rules.road.squad import Player, Squad

from game.rules.road.league import Campaign, make_league
from game.rules.work import finish

MARGINS = [margin for margin in range(-6, 7) if margin]


@pytest.fixture(scope="module")
def league():
    return finish(make_league(7))


def table(league, school, abilities, margins):
    squad = Squad(tuple(Player(n, "", ability) for n, ability in enumerate(abilities)))
    return finish(Campaign(league, school).standings(squad, margins))


def place_in(standings, team):
    return standings.ids.tolist().index(team.id) + 1


@pytest.mark.parametrize("seed", range(5))
def test_three_schools_are_offered_each_with_its_opponents_weakest_first(seed):
    schools = finish(make_league(seed)).schools
    assert [school.median for school in schools] == pytest.approx([29, 23, 16], abs=1)
    for school in schools:
        ratings = [team.rating for team in school.opponents]
        assert len(ratings) == 19
        assert ratings == sorted(ratings)


@pytest.mark.parametrize("seed", range(12))
def test_the_outlook_agrees_with_the_real_table(league, seed):
    dice, school = random.Random(seed), league.schools[seed % 3]
    abilities = dice.choices(range(1, 51), k=dice.randint(12, 25))
    margins = dice.choices(MARGINS[4:], k=[0, 19, dice.randint(1, 18)][seed // 4])
    standings = table(league, school, abilities, margins)
    outlook = Campaign(league, school).outlook(abilities, margins)
    assert outlook.place == place_in(standings, school.team)
    assert outlook.win_loss == 2 * sum(margins)
    assert (outlook.rank, outlook.line) == (standings.rank[outlook.place - 1], standings.rank[99])


def test_a_margin_stands_for_both_matches_and_the_opponent_gets_the_opposite(league):
    school = league.schools[0]
    before = table(league, school, school.abilities, [1])
    after = table(league, school, school.abilities, [1, 5])

    def gain(team):
        return (
            after.win_loss[place_in(after, team) - 1] - before.win_loss[place_in(before, team) - 1]
        )

    assert [gain(team) for team in (school.team, *school.opponents[:3])] == [10, 0, -10, 0]
    assert after.win_loss.sum() == 0


def test_every_win_is_a_climb_towards_a_line_that_hardly_moves(league):
    school = league.schools[1]
    campaign = Campaign(league, school)
    outlooks = [campaign.outlook(school.abilities, [3] * days) for days in range(20)]
    places, lines = [it.place for it in outlooks], [it.line for it in outlooks]
    assert places == sorted(set(places), reverse=True)
    assert places[0] > 2000
    assert max(lines) < 1.02 * min(lines)


@pytest.mark.parametrize(("needs", "line"), [("needs", 100), ("bye_needs", 28)])
def test_the_margin_still_needed_is_just_enough(league, needs, line):
    school, so_far = league.schools[2], [2] * 16
    outlook = Campaign(league, school).outlook(school.abilities, so_far)
    total = round(3 * getattr(outlook, needs))

    def place(total):
        rest = [(total + day) // 3 for day in range(3)]
        return place_in(table(league, school, school.abilities, so_far + rest), school.team)

    assert place(total) <= line < place(total - 1)


@pytest.mark.parametrize(
    ("left", "needs", "bye_needs", "advice"),
    [
        (5, 2.4, 4, "Needs +2.4 a matchday"),
        (5, -2, 1, "Can afford -2.0 a matchday"),
        (1, 0, 3, "Needs +1 on the last day"),
        (1, 6, 7, "Needs +6 on the last day"),
        (2, 6.5, 6.5, "Out of reach at this multiplier"),
        (1, -6, 3, "Safe. A bye needs +3 on the last day"),
        (1, -6, 7, "Safe in the top 100"),
        (1, -6, -6, "Safe, and with a bye"),
        (0, None, None, "Outside the top 100"),
    ],
)
def test_the_advice_says_what_is_left_to_play_for(league, left, needs, bye_needs, advice):
    school = league.schools[0]
    outlook = Campaign(league, school).outlook(school.abilities, ())
    assert replace(outlook, left=left, needs=needs, bye_needs=bye_needs).advice == advice


def test_a_school_keeps_its_name_and_opponents_in_a_league_drawn_otherwise(league):
    school, other = league.schools[1], finish(make_league(8))
    other.season.ids[(school.row + 1) % 5000] = school.team.id
    standings = table(other, school, school.abilities, [3] * 19)
    assert len(set(standings.ids.tolist())) == 5000
    for team in (school.team, *school.opponents):
        assert standings.name(place_in(standings, team) - 1) == team.name
    assert standings.win_loss[place_in(standings, school.team) - 1] == 114
