"""A real event through the window: its format, its sheet of results, and second thoughts."""

import pytest

from game.testing import Driver
from tests.cups import EURO
from tests.tours import click, drop_file, text, texts
from tests.tours.bracket import OFFICE, drop, edit, enter_score, hurried, set_up_the_euros

HEADER = "team1,team2,score1,score2"


@pytest.fixture
def d():
    with Driver(scene="bracket", size=(320, 180)) as driver:
        yield driver


def start(d, count, *choices):
    drop(d, OFFICE[:count])
    edit(d, "sport.other", "setup.draw.listed", "results.real", *choices)
    hurried(d, "draw")


def drop_results(d, *rows):
    drop(d, [HEADER, *rows], "results.csv")
    d.settle()


@pytest.fixture
def decided(d):
    """Ada beat Bo, Cy beat Dee, and Ada beat Cy."""
    start(d, 4)
    drop_results(d, "Ada,Bo,1,0", "Cy,Dee,1,0", "Ada,Cy,2,1")
    return d


def test_euro_2024_replays_to_its_champion_and_exports_its_tables(d, opened):
    set_up_the_euros(d)
    drop_file(d, EURO / "results.csv")
    assert "Switzerland v Italy" in text(d, "follow.text")
    hurried(d, "follow.yes")
    final = texts(d, "match.51.team.1", "match.51.score.1", "match.51.score.2", "champion")
    assert final == ["England", "1", "2", "Spain"]
    click(d, "export", "export.folder")
    exports = d.data_dir / "exports"
    assert opened == [exports.as_uri()]
    tables = (exports / "bracket-teams-tables.csv").read_text("utf-8").splitlines()
    assert tables[-2] == "Best thirds,5,Hungary,3,1,0,2,2,5,-3,3,"
    places = (exports / "bracket-teams-places.csv").read_text("utf-8").splitlines()
    assert places[:3] == ["place,team,reached", "1,Spain,Champion", "2,England,Final"]
    with Driver("bracket", size=(320, 180)) as other:
        drop_file(other, exports / "bracket-teams.cup")
        drop_file(other, exports / "bracket-teams.csv")
        assert text(other, "notice").startswith("No new result")
        assert text(other, "champion") == "Spain"


def test_a_round_robin_is_in_rounds_and_takes_half_points(d):
    start(d, 5, "format.round-robin", "format.rules", "points.draw.less", "rules.done")
    assert text(d, "round.1.1") == "Round 1 · Eli sits out"
    enter_score(d, 1, "½", "0,5")
    assert texts(d, "match.1.score.1", "match.1.score.2") == ["½", "½"]
    assert text(d, "table.1.1").startswith("Ada · ½ pts")


def test_empty_boxes_record_nothing_and_clear_a_result(d):
    start(d, 3, "format.round-robin")
    click(d, "play.1", "score.save")
    assert text(d, "score.note") == "Enter the score first."
    click(d, "score.1.more", "score.save", "play.1")
    for box in ("score.1", "score.2"):
        d.click(box)
        d.press("backspace")
    click(d, "score.save")
    assert texts(d, "match.1.score.1", "match.1.score.2") == ["", ""]


@pytest.mark.parametrize("change", ["score.clear", "walkover.2"])
def test_the_later_results_that_would_go_are_named_first(decided, change):
    click(decided, "play.1", change)
    assert text(decided, "clearing.1") == "Match 3: Ada 2–1 Cy"
    click(decided, "clearing.no", "score.cancel")
    assert text(decided, "champion") == "Ada"
    click(decided, "play.1", change, "clearing.yes")
    assert texts(decided, "champion", "match.2.score.1") == ["", "1"]


def test_reset_asks_when_typed_results_would_go(decided):
    click(decided, "reset", "resetting.no")
    assert text(decided, "champion") == "Ada"
    click(decided, "reset", "resetting.yes")
    assert text(decided, "match.1.team.1") == ""


@pytest.mark.parametrize(("answer", "champion"), [("changes.no", "Ada"), ("changes.yes", "")])
def test_a_sheets_changed_rows_are_listed_and_asked_about(decided, answer, champion):
    drop_results(decided, "Ada,Bo,1,0", "Dee,Cy,3,0")
    listed = texts(decided, "changes.1", "changes.2")
    assert listed == ["Match 2: Cy 0–3 Dee, was 1–0", "Clears match 3: Ada 2–1 Cy"]
    click(decided, answer)
    assert text(decided, "champion") == champion


def test_a_dead_heat_for_the_title_is_put_to_the_organiser_who_may_think_again(d):
    start(d, 2, "format.round-robin")
    enter_score(d, 1, 1, 1)
    assert "Ada and Bo are level on everything" in text(d, "dead_heat.text")
    click(d, "dead_heat.2")
    assert texts(d, "champion", "table.1.1") == ["Bo", "Bo · 1 pts · by ruling"]
    click(d, "dead_heats", "dead_heat.2")
    assert text(d, "champion") == "Ada"


def test_a_sheet_that_sends_the_other_team_through_asks_about_the_dead_heat(d):
    start(d, 4, "format.groups", "format.rules", *["advance.less"] * 2, "rules.done")
    drop_results(d, "Ada,Bo,1,1", "Cy,Dee,1,0", "Bo,Cy,1,0")
    click(d, "dead_heat.2")
    assert text(d, "champion") == "Bo"


def test_the_state_tournament_says_where_the_open_cup_went(decided):
    click(decided, "nav.league", "tournament")
    assert "Office Cup is kept under Cups" in text(decided, "notice")


@pytest.mark.parametrize("count", [4, 16])
def test_long_names_that_begin_alike_are_drawn_whole(monkeypatch, count):
    names = [f"Christopher Smith & Jo Ng {number}" for number in range(count)]
    with Driver(scene="bracket") as d:
        drop(d, names)
        hurried(d, "draw")
        typesetter, lines = d.app.ui.assets.typesetter, []
        render = typesetter.render
        monkeypatch.setattr(
            typesetter, "render", lambda t, *rest: lines.append(t) or render(t, *rest)
        )
        click(d, "play_round")
        assert any("Jo Ng" in line for line in lines)
        assert not [line for line in lines if line.endswith("…") and len(line) < 40]


def test_a_list_without_groups_does_not_inherit_the_draw_that_another_lists_groups_set(d):
    drop_file(d, EURO / "teams.csv")
    drop(d, OFFICE[:5])
    assert d.app.session.progress("bracket").cup.setup.draw.value == "random"
