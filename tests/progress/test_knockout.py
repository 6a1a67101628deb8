from dataclasses import replace

import pytest

from game.progress.context import GameContext
from game.progress.knockout import KnockoutProgress
from game.progress.records import Trophy
from game.rules.errors import RuleError
from game.rules.knockout.cup import Result, Source
from game.rules.knockout.field import default_setup, renamed
from game.rules.knockout.formats import CupFormat, System
from game.rules.knockout.sports import Sport
from game.rules.teams import Team, school_crest
from tests.saves import reopened, stored

FORMATS = (
    CupFormat(third_place=True),
    CupFormat(System.DOUBLE),
    CupFormat(System.GROUPS, 1),
    CupFormat(System.GROUPS, 2),
)


@pytest.fixture
def context(tmp_path):
    return GameContext(1, tmp_path)


@pytest.fixture
def cups(context):
    cups = KnockoutProgress(context)
    cups.draw()
    return cups


def schools(count):
    return [Team(n, "Twin", school_crest(n), n % 40) for n in range(100_001, 100_001 + count)]


def test_undo_then_play_repeats_the_result(cups):
    cups.play()
    played = cups.cup
    cups.undo()
    assert not cups.cup.results
    cups.play()
    assert cups.cup == played


def test_every_step_can_be_undone_after_a_restart_with_another_seed(cups, tmp_path):
    states = [cups.previous, cups.cup]
    teams = renamed(cups.cup.setup.teams, cups.cup.setup.teams[0], "Chile")
    for move in (
        cups.play,
        cups.play_round,
        lambda: cups.change_setup(replace(cups.cup.setup, teams=teams, real=True)),
        lambda: cups.record(5, Result(Source.TYPED, (12, 30))),
        lambda: cups.record(2, Result.walkover(cups.cup.results[2].winning_side ^ 1)),
        cups.reset,
        lambda: cups.change_setup(default_setup(Sport.HOCKEY)),
    ):
        move()
        states.append(cups.cup)
    again = reopened(KnockoutProgress, GameContext(99, tmp_path), stored(cups))
    assert stored(again) == stored(cups)
    for state in reversed(states[1:]):
        assert again.cup == state
        again.undo()
    assert (again.cup, again.previous) == (states[0], None)


def test_a_save_holds_the_scores_themselves(cups, context):
    cups.play()
    data = stored(cups)
    data["cups"][0]["cup"]["results"][0][2] = [9, 8]
    assert reopened(KnockoutProgress, context, data).cup.results[0].score == (9, 8)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("order", [1, 1, 2, 3, 4, 5, 6, 7]),
        ("results", [[6, "simulated", [1, 0]]]),
        ("results", [[70, "simulated", [1, 0]]]),
        ("results", [[0, "simulated", [1, 1]]]),
        ("setup", None),
    ],
)
def test_a_damaged_save_is_refused(cups, context, key, value):
    data = stored(cups)
    data["cups"][0]["cup"][key] = value
    with pytest.raises(ValueError):
        reopened(KnockoutProgress, context, data)


def test_a_second_reset_does_not_bury_the_undo_of_the_first(cups):
    cups.play()
    played = cups.cup
    cups.reset()
    cups.reset()
    cups.undo()
    assert cups.cup == played


def play_as(cups, team, *, simulating=()):
    """To the end, winning each of its matches on the table but those counted in `simulating`."""
    if team.id not in cups.taken:
        cups.toggle_taken(team)
    played = 0
    while not cups.cup.over:
        index = cups.cup.waiting[0]
        fixture = cups.table_fixture(index)
        played += bool(fixture)
        if not fixture:
            cups.play_all()
        elif played in simulating:
            cups.play()
        else:
            cups.report(fixture.ticket.key, (9, 0) if cups.cup.pair(index)[0] == team else (0, 9))


@pytest.mark.parametrize("format_", FORMATS, ids=lambda each: each.name)
def test_a_cup_of_any_format_won_on_the_table_counts_once_whatever_is_undone(context, format_):
    cups = KnockoutProgress(context)
    cups.change_setup(replace(cups.cup.setup, format=format_))
    cups.draw()
    team = cups.cup.setup.teams[0]
    play_as(cups, team)
    cups.undo()
    play_as(cups, team)
    cups.reset()
    cups.undo()
    assert list(context.records.trophies) == [Trophy("World Cup", team.name, team.emblem, True)]
    cups.reset()
    cups.draw()
    play_as(cups, team)
    assert context.records.cups_won == 2


def test_a_watched_cup_earns_nothing_even_if_its_champion_is_taken_afterwards(cups, context):
    cups.play_all()
    cups.toggle_taken(cups.cup.champion)
    cups.change_setup(replace(cups.cup.setup, title="Mine"))
    assert context.records.cups_won == 0


def test_a_defeat_undone_and_simulated_into_a_win_earns_nothing(cups, context):
    team = cups.cup.play().matches[0].winner
    cups.toggle_taken(team)
    cups.report(cups.table_fixture(0).ticket.key, (0, 1) if team == cups.cup.pair(0)[0] else (1, 0))
    assert team.id in cups.cup.out
    cups.undo()
    play_as(cups, team, simulating={1})
    assert (cups.cup.champion, context.records.cups_won) == (team, 0)


def test_one_typed_result_and_the_cup_earns_nothing(cups, context):
    cups.change_setup(replace(cups.cup.setup, real=True))
    cups.record(0, Result(Source.TYPED, (1, 0)))
    cups.change_setup(replace(cups.cup.setup, real=False))
    team = cups.cup.pair(1)[0]
    play_as(cups, team)
    assert (cups.cup.champion, context.records.cups_won) == (team, 0)


def test_deleted_cups_come_back_in_place_with_their_undo_even_after_a_restart(cups, context):
    cups.play()
    for sport in (Sport.HOCKEY, Sport.CRICKET):
        cups.add(default_setup(sport))
    before = cups.all
    cups.delete(0)
    cups.delete(0)
    cups.undo()
    assert cups.all == before[1:]
    again = reopened(KnockoutProgress, context, stored(cups))
    again.restore()
    assert (again.all, again.cup) == (before, before[0])
    again.undo()
    assert (again.cup.drawn, again.cup.results, again.last_deleted) == (True, {}, None)


def test_a_move_and_its_save_never_look_into_a_finished_cup(cups):
    cups.play_all()
    cups.add(default_setup())
    before = stored(cups)["cups"][0]
    cups._histories[0].cup = None
    cups.draw()
    cups.play_all()
    assert (cups.summary, cups.challenge("gone"), stored(cups)["cups"][0]) == (None, None, before)


def test_the_state_tournament_is_a_second_cup_with_byes_for_the_top_28(cups):
    cups.play()
    cups.open_state_tournament(schools(100))
    assert [len(cup.results) for cup in cups.all] == [1, 0]
    assert len(cups.cup.shape.rounds[0]) == 64
    byes = sorted(match.winner.id for match in cups.cup.matches if match.bye)
    assert byes == list(range(100_001, 100_029))


def test_a_season_has_one_tournament_and_a_new_season_leaves_it_standing(cups):
    cups.open_state_tournament(schools(20))
    cups.play()
    cups.open_state_tournament(schools(22))
    cups.open_state_tournament(schools(20))
    assert [cup.setup.title for cup in cups.all[1:]] == ["State Tournament", "State Tournament 2"]
    assert cups.summary == "State Tournament · 1 of 19 played"


def test_a_table_match_reports_to_its_own_cup_and_is_stale_after_a_reset(cups):
    assert cups.table_fixture(0) is None
    cups.toggle_taken(cups.cup.pair(0)[1])
    fixture = cups.table_fixture(0)
    assert (fixture.terms.humans, fixture.terms.stage) == ((False, True), 0)
    cups.open_state_tournament(schools(20))
    cups.report(fixture.ticket.key, (2, 5))
    assert not cups.catch_up().results
    assert cups.catch_up().results == {0: Result(Source.TABLE, (2, 5))}
    assert cups.challenge(fixture.ticket.key) is None
    cups.undo()
    assert cups.challenge(fixture.ticket.key) == fixture
    cups.reset()
    cups.draw()
    with pytest.raises(RuleError, match="no longer"):
        cups.report(fixture.ticket.key, (1, 0))
