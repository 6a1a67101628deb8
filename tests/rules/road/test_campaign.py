import random

import pytest

from game.rules.league.limits import INVITED
from game.rules.road.content import CHARACTERS
from game.rules.road.league import USUAL_MEDIAN, Campaign, Outlook, make_league
from game.rules.road.moves import first_build
from game.rules.work import finish

MARGINS = [margin for margin in range(-3, 7) if margin]
SCHOOLS = [*CHARACTERS.values()]


@pytest.fixture(scope="module")
def league():
    return finish(make_league(7))


def campaign_of(league, character=SCHOOLS[0], school=None):
    school = school or league.school_for(character)
    abilities = [player.ability for player in first_build(character).squad]
    return school, Campaign(league, school, abilities)


def place_in(standings, team):
    return standings.ids.tolist().index(team.id) + 1


def win_loss(campaign, margins, *teams):
    standings = finish(campaign.standings(margins))
    assert standings.win_loss.sum() == 0
    return [int(standings.win_loss[place_in(standings, team) - 1]) for team in teams]


@pytest.mark.parametrize("character", SCHOOLS, ids=CHARACTERS)
def test_each_school_has_the_usual_median_and_its_place_is_that_of_the_real_table(
    league, character
):
    (school, campaign), dice = campaign_of(league, character), random.Random(character.key)
    ratings = [team.rating for team in school.opponents]
    assert (len(ratings), ratings, campaign.median) == (19, sorted(ratings), USUAL_MEDIAN)
    margins = tuple(dice.choices(MARGINS, k=dice.choice([0, 19, dice.randint(1, 18)])))
    standings, outlook = finish(campaign.standings(margins)), campaign.outlook(margins)
    assert outlook.place == place_in(standings, school.team)
    assert campaign.rank(margins) == standings.rank[outlook.place - 1]


def test_a_margin_stands_for_both_matches_and_the_opponent_gets_the_opposite(league):
    school, campaign = campaign_of(league)
    teams = school.team, *school.opponents[:3]
    before, after = (win_loss(campaign, margins, *teams) for margins in ([1], [1, 5]))
    assert [b - a for a, b in zip(before, after, strict=True)] == [10, 0, -10, 0]


def test_every_win_is_a_climb_towards_a_line_that_hardly_moves(league):
    _, campaign = campaign_of(league)
    outlooks = [campaign.outlook((3,) * days) for days in range(20)]
    places, lines = [it.place for it in outlooks], [it.needed for it in outlooks]
    assert places == sorted(set(places), reverse=True)
    assert places[0] > 2000
    assert max(lines) - min(lines) <= 1


def test_the_points_needed_are_just_enough(league):
    (school, campaign), so_far = campaign_of(league), (3,) * 16
    to_get = campaign.outlook(so_far).needed - sum(so_far)

    def place(total):
        rest = [(total + day) // 3 for day in range(3)]
        return place_in(finish(campaign.standings([*so_far, *rest])), school.team)

    assert place(to_get) <= INVITED < place(to_get - 1)


@pytest.mark.parametrize(
    ("points", "pace", "safe", "out_of_reach"),
    [(37, 7, False, True), (38, 6, False, False), (55, -2, False, False), (56, -3, True, False)],
)
def test_two_days_out_the_outlook_says_what_is_left_to_play_for(points, pace, safe, out_of_reach):
    outlook = Outlook(place=1, points=points, needed=50, left=2)
    assert (outlook.pace, outlook.safe, outlook.out_of_reach) == (pace, safe, out_of_reach)


def test_a_school_keeps_its_name_and_opponents_in_a_league_drawn_otherwise(league):
    school, other = league.school_for(SCHOOLS[0]), finish(make_league(8))
    other.season.ids[(school.row + 1) % 5000] = school.team.id
    standings = finish(campaign_of(other, school=school)[1].standings([3] * 19))
    assert len(set(standings.ids.tolist())) == 5000
    for team in (school.team, *school.opponents):
        assert standings.name(place_in(standings, team) - 1) == team.name
    assert standings.win_loss[place_in(standings, school.team) - 1] == 114
