"""Every later release must open what version 2 stored. Never edit or regenerate the fixture."""

import shutil

import pytest

from game.progress.settings import Settings
from game.rules.road.content import RULES
from game.testing import Driver
from tests.saves import VERSION_2
from tests.tours import click, text, texts
from tests.tours.caps import hurry, pass_the_turn, pull


@pytest.fixture
def d(tmp_path):
    folder = shutil.copytree(VERSION_2, tmp_path / "session")
    with Driver(seed=None, size=(320, 180), data_dir=folder) as driver:
        yield driver
        assert "notice" not in driver.controls()
    assert not list(folder.glob("*damaged*"))


def test_the_settings_and_the_trophy_shelf(d):
    assert d.app.session.settings == Settings(effects=0.5, music=0.3, speed=1.5)
    assert "Cups won: 1 · Beaconmeadowward" in text(d, "shelf.cups")


def test_a_second_run_goes_on_from_the_bar(d):
    click(d, "nav.road")
    assert "new rules" in text(d, "notice")
    rules = [text(d, f"rule.{number}").partition(":")[0] for number in (1, 2)]
    assert (rules, text(d, "road.bottles")) == ([RULES["clink"].name, RULES["crate"].name], "30")
    road = d.app.session.progress("road")
    assert (road.career.titles, road.terms.season, road.run.stage) == (1, 1, 6)
    click(d, "next")
    assert text(d, "opponent") == "v Fairwaterwell"
    pull(d, 0, 3, 0.05)
    assert len(road.run.day.chance.strokes) == 1
    while "notice" in d.controls() and "new rules" in text(d, "notice"):
        d.advance(1)


def test_a_world_cup_and_a_double_elimination(d):
    click(d, "nav.bracket", "cups", "cup.1")
    assert texts(d, "match.51.team.2", "match.51.score.2") == ["Croatia", "1 (3)"]
    click(d, "cups", "cup.2")
    assert texts(d, "match.1.score.1", "match.1.score.2", "match.2.team.1") == ["3", "2", "Ada"]
    assert "chart.losers" in d.controls()


def test_a_cup_tie_after_a_pass(d):
    click(d, "nav.bracket", "play.1")
    assert texts(d, "team.1", "team.2", "turn") == ["Brazil", "Japan", "Flick again"]
    pass_the_turn(d)
    hurry(d)
    assert len(d.app.session.progress("caps").tie.match.calls) > 2


def test_a_quick_match_trick_stars_and_a_streak_of_chances(d):
    click(d, "nav.caps", "pause", "quick")
    match = d.app.session.progress("caps").tie.match
    assert (match.table.key, len(match.toppled)) == ("bottles", 2)
    assert match.pieces[-1] == 45.21 + 217.47j
    assert match.squads[0][3].trait.key == "magnet"
    click(d, "pause", "tricks")
    assert "3/108" in text(d, "tricks")
    streak = d.app.session.progress("caps").chances.streak
    assert (streak.margins, streak.chance.flicks_left) == ((5,), 2)


def test_the_season(d):
    click(d, "nav.league")
    assert "Brampark  432017" in text(d, "row.1")


def test_a_bottle_game_a_lesson_and_a_last_orders_run(d):
    click(d, "nav.bottles")
    assert text(d, "remaining") == "16"
    click(d, "new", "lesson", "lesson.rows")
    assert texts(d, "row.1", "row.2") == ["1", "1"]
    click(d, "lesson.leave", "orders")
    assert "220" in text(d, "orders.score")
