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


def test_competing_columns_are_chosen_from_a_preview(game, tmp_path):
    drop(game, tmp_path / "form.csv", "Name,Team,Elo,SPI\nAnn,Reds,1,4\nBo,Blues,2,3")
    assert "“Name” and “Team”" in game.controls()["columns.question"].text
    game.click("columns.names.2")
    game.click("columns.ratings.4")
    assert "names from “Team”; ratings from “SPI”" in game.controls()["columns.outcome"].text
    game.click("columns.use")
    game.settle()
    assert [game.controls()[f"team.{n}"].text for n in (1, 2)] == ["Reds", "Blues"]


def test_a_column_that_will_not_do_says_why_and_cancel_changes_nothing(game, tmp_path):
    drop(game, tmp_path / "form.csv", "Name,Team,a,b,c,Town\nAnn,Reds,,,,Ayr\nBo,Blues,,,,Ayr")
    game.click("columns.page.more")
    game.click("columns.names.6")
    assert "line 3: Duplicate team" in game.controls()["columns.outcome"].text
    assert not game.controls()["columns.use"].enabled
    game.click("columns.cancel")
    game.settle()
    assert game.controls()["team.1"].text == "Argentina"
