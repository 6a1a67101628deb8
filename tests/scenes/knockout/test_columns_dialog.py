import pytest

from game.testing import Driver
from tests.tours import drop_file


@pytest.fixture
def game():
    with Driver(scene="bracket", seed=1, size=(640, 360)) as driver:
        yield driver


def drop(game, path, text):
    path.write_text(text, "utf-8")
    drop_file(game, path)
    game.settle()


def teams(game):
    return [game.controls()[f"team.{n}"].text for n in (1, 2)]


def answer(game, choice):
    game.click(f"columns.{choice}")
    game.settle()


def test_competing_columns_are_chosen_from_a_preview_one_question_at_a_time(game, tmp_path):
    drop(game, tmp_path / "form.csv", "Name,Team,Rank,Ranking\nAnn,Reds,1,4\nBo,Blues,2,3")
    assert game.controls()["columns.2"].text == "“Team”: Reds · Blues"
    answer(game, 2)
    answer(game, 2)
    assert teams(game) == ["Blues", "Reds"]


def test_a_list_dropped_under_edit_is_asked_about_too(game, tmp_path):
    game.click("edit")
    game.settle()
    drop(game, tmp_path / "form.csv", "Name,Team\nAnn,Reds\nBo,Blues")
    answer(game, 2)
    assert "Blues" in [control.text for control in game.controls().values()]


def test_a_column_that_will_not_do_says_why_and_closing_changes_nothing(game, tmp_path):
    drop(game, tmp_path / "form.csv", "Player,Team name\nAnn,Reds\nBo,Reds")
    answer(game, 1)
    assert any("line 3: Duplicate team" in each.text for each in game.controls().values())
    drop_file(game, tmp_path / "form.csv")
    game.press("escape")
    game.settle()
    assert teams(game) == ["Argentina", "Brazil"]


def test_a_results_sheet_is_asked_about_in_the_same_way(game, tmp_path):
    drop(game, tmp_path / "teams.txt", "Ash\nBirch")
    drop(game, tmp_path / "results.csv", "Home,Away,Score,FT\nAsh,Birch,1-0,1-2")
    answer(game, 2)
    assert game.controls()["champion"].text == "Birch"
