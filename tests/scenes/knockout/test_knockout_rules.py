"""The eight-team default, rule by rule, and how it is revealed."""

import json
from dataclasses import replace

import pygame
import pytest

from game.testing import Driver
from game.ui import theme
from tests.tours.bracket import edit, hurried

MATCHES = range(1, 8)
NATIONS = ["Argentina", "Brazil", "France", "Germany", "Ghana", "Italy", "Japan", "Netherlands"]


@pytest.fixture
def d():
    with Driver(scene="bracket", seed=3) as driver:
        yield driver


def sides(d, match, part="team"):
    controls = d.controls()
    return [controls[f"match.{match}.{part}.{side}"] for side in (1, 2)]


def texts(d, match, part="team"):
    return [side.text for side in sides(d, match, part)]


def enabled(d):
    names = ("draw", "reset", "play_round", "play_all", *(f"play.{n}" for n in MATCHES))
    return [name for name in names if d.controls()[name].enabled]


def drawn(d):
    return [name for match in range(1, 5) for name in texts(d, match)]


def assert_untouched(d):
    assert enabled(d) == ["draw", "reset"]
    for match in MATCHES:
        assert texts(d, match) == texts(d, match, "score") == ["", ""]
        assert [side.color for side in sides(d, match)] == [(0, 0, 0)] * 2
    assert d.controls()["champion"].text == ""


def test_it_opens_with_eight_nations_three_empty_groups_and_only_draw_and_reset_enabled(d):
    controls = d.controls()
    assert [controls[f"team.{n}"].text for n in range(1, 9)] == NATIONS
    groups = [control.text for name, control in controls.items() if name.startswith("group.")]
    assert groups == ["Quarter-finals", "Semi-finals", "Final"]
    d.click("play.1")
    assert_untouched(d)


def test_a_cup_is_played_by_clicks_one_match_at_a_time_as_the_terminal_plays_it(d, matchday):
    expected = json.loads(matchday("bracket", "--seed", 3, "--json").stdout)
    d.click("draw")
    d.settle()
    assert sorted(drawn(d)) == NATIONS
    for number, match in enumerate((m for matches in expected["rounds"] for m in matches), 1):
        assert enabled(d) == ["reset", "play_round", "play_all", f"play.{number}"]
        assert texts(d, number) == match["teams"]
        d.click(f"play.{number}")
        d.settle()
        assert list(map(int, texts(d, number, "score"))) == match["score"]
        for side in sides(d, number):
            assert side.color == (theme.WINNER if side.text == match["winner"] else theme.LOSER)
    assert enabled(d) == ["reset"]
    assert d.controls()["champion"].text == expected["champion"]


def test_the_winner_alone_gets_a_tick(d):
    hurried(d, "draw")
    hurried(d, "play.1")
    picture = d.app.display.window.get_surface()
    for score in sides(d, 1, "score"):
        spot = pygame.Rect(score.rect.x - 22, score.rect.y, 20, score.rect.h)
        ink = pygame.mask.from_threshold(picture.subsurface(spot), score.color, (9, 9, 9)).count()
        assert ink > 100 if score.color == theme.WINNER else ink == 0


def test_the_score_ticks_up_for_two_seconds_and_nothing_gives_the_result_away(d):
    hurried(d, "draw")
    d.click("play.1")
    seen, frames = [], 0
    while sides(d, 1)[0].color == theme.INK:
        controls = d.controls()
        assert texts(d, 5) == ["", ""]
        assert enabled(d) == ["reset"]
        assert "beat" not in controls["ticker"].text
        assert {controls[f"team.{n}"].color for n in range(1, 9)} == {theme.PAPER}
        seen.append(sum(map(int, texts(d, 1, "score"))))
        d.advance(1 / 60)
        frames += 1
    assert list(dict.fromkeys(seen)) == [0, 1, 2, 3]
    assert 1.7 < frames / 60 < 2.3
    assert texts(d, 5) == ["", ""], "the flag has still to travel"
    d.settle()
    assert texts(d, 5) == ["Brazil", ""]


@pytest.mark.parametrize(
    ("button", "seconds"), [("draw", 1), ("play.1", 1), ("play.1", 2.5), ("play_all", 8.5)]
)
def test_reset_clears_everything_in_mid_animation_and_the_next_draw_is_new(d, button, seconds):
    hurried(d, "draw")
    first = drawn(d)
    if button == "draw":
        d.click("undo")
    d.click(button)
    d.advance(seconds)
    d.click("reset")
    assert_untouched(d)
    d.advance(0.7)
    assert_untouched(d)
    hurried(d, "draw")
    assert drawn(d) != first


def test_leaving_in_mid_reveal_keeps_the_result(d):
    hurried(d, "draw")
    d.click("play.1")
    d.click("nav.home")
    d.click("nav.bracket")
    d.settle()
    assert texts(d, 1, "score") == ["1", "2"]
    assert "play.2" in enabled(d)


def test_play_round_stops_at_the_end_of_the_round_and_is_undone_in_one_step(d):
    hurried(d, "draw")
    d.click("play_round")
    d.settle()
    assert enabled(d)[-1] == "play.5"
    d.click("undo")
    assert enabled(d)[-1] == "play.1"


@pytest.mark.parametrize(
    ("sport", "team", "low", "high"),
    [
        ("basketball", "Lithuania", 80, 130),
        ("hockey", "Finland", 0, 11),
        ("cricket", "India", 60, 290),
    ],
)
def test_each_sport_brings_its_own_nations_and_scores(d, sport, team, low, high):
    edit(d, f"sport.{sport}")
    hurried(d, "draw")
    assert team in drawn(d)
    d.click("play.1")
    d.settle()
    assert all(low <= int(score) <= high for score in texts(d, 1, "score"))


def test_a_whole_cup_is_played_with_the_enter_key(d):
    for _ in range(16):  # Each move, and a second press to skip its reveal.
        d.press(pygame.K_RETURN)
    assert d.controls()["champion"].text in NATIONS


@pytest.mark.parametrize("reduced", [False, True])
def test_flags_ripple_unless_motion_is_reduced(d, reduced):
    d.app.session.change_settings(replace(d.app.session.settings, reduced_motion=reduced))
    pictures = []
    for _ in range(2):
        d.advance(0.2)
        row = d.app.display.window.get_surface().subsurface(d.controls()["team.2"].rect)
        pictures.append(pygame.image.tobytes(row, "RGB"))
    assert (pictures[0] == pictures[1]) == reduced


def test_the_undo_of_a_reset_survives_a_restart(tmp_path):
    with Driver("bracket", seed=None, data_dir=tmp_path) as d:
        hurried(d, "draw")
        hurried(d, "play_all")
        champion = d.controls()["champion"].text
        d.click("reset")
    with Driver("bracket", seed=None, data_dir=tmp_path) as d:
        assert_untouched(d)
        d.click("undo")
        assert d.controls()["champion"].text == champion != ""
        assert d.app.session.records.cups_won == 0, "it was only watched"
