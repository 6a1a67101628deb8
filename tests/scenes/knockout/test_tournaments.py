"""Groups, double elimination and an organiser's evening, through the window."""

import pytest

from game.rules.caps.difficulty import Difficulty
from game.scenes.knockout import scene
from game.testing import Driver
from tests.cups import WORLD_CUP
from tests.tours import click, drop_file, texts
from tests.tours.bracket import (
    OFFICE,
    drop,
    edit,
    enter_score,
    hurried,
    set_up_the_world_cup,
)

SMALL = (320, 180)


@pytest.fixture
def d():
    with Driver(scene="bracket", size=SMALL) as driver:
        yield driver


@pytest.fixture
def pub(d):
    """Ada v Bo, Cy v Dee and Eli v Flo, and a bye for Gus."""
    drop(d, OFFICE[:7])
    edit(d, "sport.other", "setup.draw.listed", "results.real")
    hurried(d, "draw")
    return d


@pytest.fixture
def tags(monkeypatch):
    """Each tag that the ticker has shown."""
    shown = []
    monkeypatch.setattr(scene, "draw_ticker", lambda _, tag, *rest, **more: shown.append(tag))
    return shown


def teams(d, match):
    return texts(d, f"match.{match}.team.1", f"match.{match}.team.2")


def play_on_the_table(d, match, score):
    """Go to the table, and come back with this score."""
    d.click(f"play.{match}")
    d.settle()
    assert d.scene == "caps"
    cups = d.app.session.progress("bracket")
    fixture = cups.table_fixture(cups.cup.waiting[0])
    cups.report(fixture.ticket.key, score)
    d.click("nav.bracket")
    return fixture.terms


def test_the_2022_world_cup_comes_out_right_and_opens_in_another_copy(d, tags):
    set_up_the_world_cup(d)
    drop_file(d, WORLD_CUP / "results.csv")
    assert "64 results" in texts(d, "notice")[0]
    d.settle()
    assert "Live" not in tags
    final = ("champion", "match.64.score.1", "match.64.score.2")
    assert texts(d, *final) == ["Argentina", "3 (4)", "3 (2)"]
    assert "3–3 (4–2)" in texts(d, "ticker")[0]
    click(d, "export", "chart.tables")
    assert texts(d, "table.3.2") == ["Poland · 4 pts · on difference"]
    d.click("standings")
    assert texts(d, "place.2", "place.3") == ["France", "Croatia"]
    with Driver("bracket", seed=2, size=SMALL) as other:
        drop_file(other, d.data_dir / "exports" / "bracket-teams.cup")
        other.settle()
        assert texts(other, *final) == ["Argentina", "3 (4)", "3 (2)"]


def test_dropped_results_are_one_step_and_a_bad_row_changes_nothing(pub):
    rows = ["team1,team2,score1,score2", "Bo,Ada,3,1", "Cy,Dee,2,2"]
    drop(pub, rows, "results.csv")
    assert "line 3" in texts(pub, "notice")[0]
    assert texts(pub, "match.1.score.1") == [""]
    drop(pub, [*rows[:2], "Cy,Dee,2,0"], "results.csv")
    pub.settle()
    assert teams(pub, 4) == ["Bo", "Cy"]
    pub.click("undo")
    assert teams(pub, 4) == ["", ""]


def test_a_level_score_asks_for_the_shoot_out_and_absentees_block_nothing(pub):
    pub.click("play.1")
    pub.type("3\n3\n2\n4\n")
    click(pub, "skip", "play.2", "walkover.neither")
    assert texts(pub, "match.1.score.2", "match.6.team.1") == ["3 (4)", "Bo"]


def test_a_swap_a_withdrawal_and_latecomers_lose_no_result(pub):
    enter_score(pub, 1, 3, 1)
    click(pub, "edit", "source.the-draw", "swap.1")
    assert "Ada has already played" in texts(pub, "notice")[0]
    click(pub, "swap.3", "swap.5", "withdraw.4", "source.type-or-paste")
    pub.type("Hal")
    pub.click("names.add")
    assert "Hal takes a bye" in texts(pub, "setup.note")[0]
    click(pub, "setup.save")
    assert [teams(pub, n) for n in (3, 7, 4)] == [["Cy", "Flo"], ["Gus", "Hal"], ["Ada", "Eli"]]
    click(pub, "edit", "nation.argentina")
    assert "no room for Argentina" in texts(pub, "setup.note")[0]
    assert texts(pub, "setup.save") == ["Start again"]


def test_an_exported_cup_opens_from_the_file_list(pub):
    enter_score(pub, 1, 3, 1)
    click(pub, "export", "reset", "resetting.yes", "cups", "cups.open")
    (name,) = (name for name, each in pub.controls().items() if each.text.endswith(".cup"))
    click(pub, name)
    assert texts(pub, "title", "match.1.score.1") == ["Office Cup 2", "3"]


@pytest.mark.parametrize("format_", ["format.double", "format.groups"])
def test_every_format_goes_to_the_table_at_the_cups_difficulty(d, format_):
    edit(d, format_, "difficulty.hard")
    hurried(d, "draw")
    d.click("match.1.flag.1")
    assert play_on_the_table(d, 1, (0, 2)).difficulty is Difficulty.HARD
    d.settle()
    assert "2–0" in texts(d, "ticker")[0]


def test_going_out_is_marked(d, tags):
    hurried(d, "draw")
    d.click("match.1.flag.1")
    loser, winner = teams(d, 1)
    play_on_the_table(d, 1, (0, 2))
    d.settle()
    assert tags[-1] == "Knocked out"
    assert texts(d, "ticker") == [f"Quarter-final: {winner} beat {loser} 2–0."]


def test_a_final_won_on_the_table_is_not_shown_again_live_and_earns_its_trophy(d, tags):
    drop(d, OFFICE[:2])
    hurried(d, "draw")
    d.click("match.1.flag.1")
    play_on_the_table(d, 1, (3, 1))
    d.settle()
    assert ("Live" in tags, tags[-1]) == (False, "Champion")
    click(d, "nav.home")
    assert "Cups won: 1" in texts(d, "shelf.cups")[0]


@pytest.mark.parametrize("way_back", [["cups.restore", "dialog.close"], ["dialog.close", "undo"]])
def test_a_deleted_cup_comes_back(pub, way_back):
    enter_score(pub, 1, 3, 1)
    click(pub, "cups", "cups.new", "setup.save", "cups", "cup.1.delete", "cup.1.delete", *way_back)
    assert texts(pub, "title", "match.1.score.1") == ["Office Cup", "3"]
