"""Fields of any size, real events, several cups, the poster and the cap table."""

from dataclasses import replace

import pygame
import pytest

from game.scenes.knockout import scene
from game.testing import FRAME, Driver
from game.ui import theme
from tests.tours import caps, text
from tests.tours.bracket import OFFICE, drop, edit, enter_score, hurried, numbered


@pytest.fixture
def d():
    with Driver(scene="bracket", seed=1) as driver:
        yield driver


@pytest.fixture
def office(d):
    """Thirteen seeded teams and real results: match 1 is Hal v Ivy, whose winner meets Ada."""
    drop(d, OFFICE)
    edit(d, "results.real", "setup.draw.seeded")
    hurried(d, "draw")
    return d


def named(d, prefix):
    return {name: each for name, each in d.controls().items() if name.startswith(prefix)}


def listed(d):
    return [each.text for each in named(d, "team.").values()]


def open_matches(d):
    return [int(name[5:]) for name, each in named(d, "play.").items() if each.enabled]


def test_a_field_is_picked_typed_and_reordered(d):
    d.click("edit")
    d.settle()
    for name in ("field.clear", "nation.chile", "setup.save"):
        d.click(name)
    assert "Too few teams" in text(d, "notice")
    d.wheel("nations", -20)
    d.settle()
    for name in ("nation.spain", "nation.sweden", "nation.sweden"):
        d.click(name)
    d.click("source.type-or-paste")
    d.type("Ada\nchile")
    d.click("names.add")
    assert "line 2: Duplicate team" in text(d, "notice")
    d.click("names")
    d.type(" Verde")
    d.click("setup.save")
    assert "press Add or Replace" in text(d, "notice")
    for name in ("names.add", "field.3.up", "field.1.remove", "setup.title"):
        d.click(name)
    d.press("a", pygame.KMOD_CTRL)
    d.type("Pub Cup\n")
    assert (text(d, "title"), listed(d)) == ("Pub Cup", ["Ada", "Spain", "chile Verde"])


def test_a_pasted_table_replaces_the_field_with_its_ratings(d, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Team\tRating\r\nAda\t9\r\nBo\t2\r\n")
    edit(d, "source.type-or-paste", "names.paste", "names.replace")
    assert listed(d) == ["Ada", "Bo"]
    assert [team.rating for team in d.app.session.progress("bracket").cup.setup.teams] == [9, 2]


def test_a_bad_file_says_why_and_changes_nothing(d):
    before = listed(d)
    drop(d, numbered(129))
    assert "Too many teams" in text(d, "notice")
    assert listed(d) == before


def test_a_file_dropped_on_a_cup_in_progress_starts_another_and_both_are_listed(d):
    hurried(d, "draw")
    hurried(d, "play.1")
    drop(d, numbered(2))
    assert (text(d, "title"), list(named(d, "play."))) == ("Office Cup", ["play.1"])
    d.click("cups")
    d.click("cup.1")
    assert (text(d, "title"), open_matches(d)) == ("World Cup", [2])
    for name in ("cups", "cups.new", "sport.hockey", "setup.save", "cups", "cup.2.delete"):
        d.click(name)
    assert text(d, "cup.2") == "Office Cup"
    d.click("cup.2.delete")
    assert (text(d, "cup.2"), "cup.3" in d.controls()) == ("My Cup", False)


def test_sixteen_teams_fit_on_one_screen(d):
    drop(d, numbered(16))
    assert (len(listed(d)), len(named(d, "play.")), text(d, "champion")) == (16, 15, "")
    assert "bracket.bar" not in d.controls()


@pytest.mark.parametrize("size", [2, 5, 37])
def test_the_next_play_is_always_in_view(d, size):
    drop(d, numbered(size))
    hurried(d, "draw")
    for number in range(1, size):
        assert open_matches(d) == [number]
        hurried(d, f"play.{number}")
    assert text(d, "champion") in numbered(size)
    d.click("reset")
    assert listed(d)[:2] == numbered(2)


def test_a_large_bracket_scrolls_by_wheel_and_pages_by_round(d):
    drop(d, numbered(128))
    hurried(d, "draw")
    d.wheel("bracket", -50)
    d.settle()
    assert "play.64" in d.controls()
    assert open_matches(d) == []
    d.press("p")
    d.settle()
    assert open_matches(d) == [2]
    for _ in range(3):
        d.click("rounds.later")
    d.settle()
    assert [each.text for each in named(d, "group.").values()][::3] == ["Round of 16", "Final"]
    assert len(named(d, "play.")) == 15


@pytest.mark.parametrize("speed", [1, 0.5])
def test_play_all_takes_15_seconds_at_most_at_128_teams(d, speed):
    d.app.session.change_settings(replace(d.app.session.settings, speed=speed))
    drop(d, numbered(128))
    hurried(d, "draw")
    d.click("play_all")
    for _ in range(round(15 / FRAME)):
        d.app.step([], FRAME)
    assert not d.app.busy
    assert text(d, "champion")


def test_a_real_event_opens_every_match_with_both_teams_and_invents_nothing(office):
    d = office
    assert (text(d, "play.1"), open_matches(d)) == ("Enter Score", [1, 2, 3, 4, 5])
    assert not d.controls()["play_all"].enabled
    for score, cause in (("3\n3\n", "tie"), ("-1\n2\n", "whole number")):
        d.click("play.4")
        d.type(score)
        assert cause in text(d, "score.note")
        d.click("score.cancel")
    enter_score(d, 4, 0, 1234)
    assert [text(d, f"match.4.score.{side}") for side in (1, 2)] == ["0", "1234"]
    assert text(d, "match.1.score.1") == ""


def test_a_score_can_be_entered_by_mouse_alone_and_a_walkover_needs_none(office):
    d = office
    for name in ("play.2", "score.2.more", "score.2.more", "score.1.more", "score.save"):
        d.click(name)
    d.settle()
    assert [text(d, f"match.2.score.{side}") for side in (1, 2)] == ["1", "2"]
    d.click("play.1")
    d.click("walkover.2")
    d.settle()
    assert (text(d, "match.1.score.2"), text(d, "match.6.team.2")) == ("w/o", "Ivy")


def test_a_correction_clears_only_the_matches_of_a_changed_winner(office):
    d = office
    for match in (1, 4, 6, 8):
        enter_score(d, match, 2, 1)
    enter_score(d, 1, 5, 0)
    assert text(d, "match.6.score.1") == "2"
    enter_score(d, 1, 0, 5)
    d.click("clearing.yes")
    d.settle()
    assert [text(d, f"match.{n}.score.1") for n in (1, 4, 6, 8)] == ["0", "2", "", "2"]
    assert text(d, "match.6.team.2") == "Ivy"
    d.click("undo")
    assert (text(d, "match.6.team.2"), text(d, "match.6.score.1")) == ("Hal", "2")


def test_renaming_after_the_draw_keeps_the_results(office):
    d = office
    enter_score(d, 1, 2, 1)
    d.click("edit")
    d.click("field.8")
    d.type("Ada\n")
    assert "Duplicate" in text(d, "notice")
    d.type("lbert\n")
    d.click("setup.save")
    assert (text(d, "match.6.team.2"), text(d, "match.1.score.1")) == ("Adalbert", "2")


def test_export_says_where_overwrites_nothing_and_survives_leaving(office):
    d = office
    d.click("export")
    d.settle()
    first = d.data_dir / "exports" / "bracket-office-cup.png"
    assert str(first) in text(d, "notice")
    d.click("export")
    d.click("nav.home")
    assert first.with_stem("bracket-office-cup-2").read_bytes() == first.read_bytes()


def test_png_needs_no_display_and_shows_the_results_on_white(matchday, tmp_path):
    done = matchday("bracket", "--json", "--png", "cup.png", env={"SDL_VIDEODRIVER": "none"})
    assert (done.returncode, done.stderr, done.stdout.count("\n")) == (0, "", 1)
    poster = pygame.image.load(tmp_path / "cup.png")
    assert (poster.size, poster.get_at((0, 0))[:3]) == ((2480, 1754), (255, 255, 255))
    for color in (theme.WINNER, theme.LOSER):
        assert pygame.mask.from_threshold(poster, color, (2, 2, 2)).count() > 2000


def test_the_league_sends_its_top_100_to_a_second_cup(d):
    d.click("nav.league")
    d.settle()
    best = text(d, "row.1")
    d.click("tournament")
    d.settle()
    assert (d.scene, text(d, "title"), text(d, "group.1")) == (
        "bracket",
        "State Tournament",
        "Round of 128",
    )
    assert text(d, "bye.1") == text(d, "team.1") in best
    assert open_matches(d) == [1]
    d.click("cups")
    assert text(d, "cup.1") == "World Cup"


def test_a_taken_team_wins_its_match_by_drags_and_the_score_is_revealed_on_return(d):
    hurried(d, "draw")
    assert "Choose a flag" in text(d, "ticker")
    team = text(d, "match.1.team.2")
    d.click("match.1.flag.2")
    d.click("play.1")
    d.settle()
    caps.play_well(d)
    d.click("nav.bracket")
    d.click("match.1.flag.2")
    assert "finish the match" in text(d, "notice")
    assert text(d, "play.1") == "Resume"
    d.click("play.1")
    caps.hurry(d)
    while "result" not in d.controls():
        caps.play_well(d)
        caps.hurry(d)
    score = text(d, "score").split(" – ")[::-1]  # On the table, the player comes first.
    d.click("nav.bracket")
    assert (text(d, "match.1.score.2"), text(d, "match.5.team.1")) == (score[1], "")
    d.settle()
    assert [text(d, f"match.1.score.{side}") for side in (1, 2)] == score
    assert text(d, "match.5.team.1") == team


def test_play_all_stops_at_your_match_which_can_still_be_simulated(d):
    hurried(d, "draw")
    d.click("match.3.flag.1")
    hurried(d, "play_all")
    assert open_matches(d) == [3]
    hurried(d, "simulate.3")
    assert (d.scene, open_matches(d)) == ("bracket", [4])
    d.click("television.flag.1")
    assert "simulate.4" in d.controls()
    d.click("match.4.flag.1")
    assert "simulate.4" not in d.controls()


def double_click(d, name):
    point = d.controls()[name].rect.center
    for clicks in (1, 2):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            d.send(pygame.Event(kind, pos=point, button=1, clicks=clicks))


def test_a_double_click_does_not_confirm_what_its_first_half_asked(d):
    for name in ("cups", "cups.new", "setup.save", "cups"):
        d.click(name)
    double_click(d, "cup.1.delete")
    assert (text(d, "cup.1"), text(d, "cup.1.delete")) == ("World Cup", "Sure?")


def test_a_double_click_on_a_control_that_stays_works_it_twice(d):
    d.click("edit")
    d.settle()
    double_click(d, "field.1.remove")
    assert text(d, "field.count") == "TEAMS · 6"


@pytest.mark.parametrize("way_out", ["escape", "dialog.close", "nav.bracket", "nav.home"])
def test_typed_names_take_a_second_try_to_throw_away(d, way_out):
    leave = d.press if way_out == "escape" else d.click
    d.click("edit")
    d.click("source.type-or-paste")
    d.type("Ann\nBob")
    leave(way_out)
    assert (text(d, "names"), "not saved" in text(d, "notice")) == ("Ann\nBob", True)
    leave(way_out)
    assert "names" not in d.controls()


def test_the_ticker_keeps_up_when_a_dialog_cuts_a_reveal_short(monkeypatch):
    drawn = []
    monkeypatch.setattr(scene, "draw_ticker", lambda _, tag, *rest, **more: drawn.append(tag))
    with Driver("bracket", size=(320, 180)) as d:
        hurried(d, "draw")
        d.click("play_all")
        d.advance(0.5)
        assert drawn[-1] == "Live"
        d.click("cups")
    assert drawn[-1] == "Champion"


def test_no_scrollbar_or_pager_stands_on_the_ceremony():
    with Driver("bracket", size=(320, 180)) as d:
        drop(d, numbered(32))
        hurried(d, "draw")
        d.click("play_all")
        while not d.controls().get("champion", d.controls()["draw"]).text.startswith("Team"):
            d.advance(0.2)
        d.advance(1)
        assert not {"rounds.earlier", "bracket.bar"} & d.controls().keys()
        d.settle()
        assert "rounds.earlier" in d.controls()
