import cmath
import math

import pygame
import pytest

from game.rules import regulars
from game.rules.caps import pitch
from game.rules.caps.laws import CLASSIC, PASSING
from game.rules.caps.match import Call
from game.rules.caps.physics import simulate
from game.rules.caps.position import Flick
from game.rules.caps.regulars import REGULARS
from game.testing import Driver
from tests.gamepad import Gamepad
from tests.scenes.caps.positions import PIECES, lay_out, mouse, open_goal, places
from tests.tours import text
from tests.tours.caps import hurry, match_of, pass_the_turn, play_well, pull, wait_for


def test_start_begins_a_match_against_the_computer_which_a_good_player_wins_with_passes(d):
    assert text(d, "score") == "0 – 0"
    d.click("start")
    assert text(d, "score") == "0 – 0"
    assert all(d.controls()[name].enabled for name in PIECES)
    headings = set()
    while "result" not in d.controls():
        headings.add(text(d, "turn"))
        play_well(d)
        hurry(d)
    assert headings == {"Your flick", "Flick again"}
    home, away = match_of(d).score
    assert home > away
    assert match_of(d).laws is PASSING
    assert (text(d, "result"), text(d, "score")) == ("You win.", f"{home} – {away}")
    assert text(d, "record") == "Against easy: won 1, lost 0."
    d.click("nav.home")
    d.click("nav.caps")
    d.settle()
    assert text(d, "record") == "Against easy: won 1, lost 0."
    d.click("start")
    assert text(d, "score") == "0 – 0"


def test_the_computer_beats_a_player_who_only_passes_the_turn(d):
    d.click("options")
    d.click("level.medium")
    d.click("start")
    while "result" not in d.controls():
        pass_the_turn(d)
        hurry(d)
    assert text(d, "result") == "Pip wins."
    assert text(d, "speech") in regulars.REGULARS["pip"].at_table.won
    assert d.app.session.records.tally("caps", "medium").lost == 1


def test_a_cap_goes_the_opposite_way_to_the_pull_and_further_for_a_longer_one(pair):
    slides = []
    for name, length in (("cap.2", 35), ("cap.3", 60)):
        before = match_of(pair).pieces[int(name[-1]) - 1]
        pair.drag(name, -length, 0)
        hurry(pair)
        slides.append(match_of(pair).pieces[int(name[-1]) - 1] - before)
        pass_the_turn(pair)
        hurry(pair)
    assert 0 < slides[0].real < slides[1].real
    assert slides[0].imag == slides[1].imag == 0


def test_a_short_pull_a_click_esc_and_the_right_button_all_cancel(pair):
    pair.drag("cap.4", -10, 5)
    pair.click("cap.4")
    x, y = pair.controls()["cap.4"].rect.center
    for cancel in (
        lambda: pair.press("escape"),
        lambda: mouse(pair, pygame.MOUSEBUTTONDOWN, (x - 90, y), pygame.BUTTON_RIGHT),
        lambda: pair.send(pygame.Event(pygame.WINDOWFOCUSLOST)),
    ):
        mouse(pair, pygame.MOUSEBUTTONDOWN, (x, y))
        mouse(pair, pygame.MOUSEMOTION, (x - 90, y))
        cancel()
        mouse(pair, pygame.MOUSEBUTTONUP, (x - 90, y))
    assert match_of(pair).calls == ()
    assert pair.scene == "caps"


def test_the_caps_are_the_movers_and_are_enabled_only_on_a_players_turn(d):
    d.click("start")
    pass_the_turn(d)
    assert not d.controls()["cap.1"].enabled
    d.drag("cap.2", -80, 0)
    wait_for(d, "turn", "Pip’s flick")
    assert d.controls()["cap.1"].rect.centerx > 1000
    assert not d.controls()["cap.1"].enabled
    d.settle()
    assert match_of(d).turns_taken == 2
    assert d.controls()["cap.1"].enabled
    assert text(d, "flicks") == f"{PASSING.turns - 1} turns left"


def test_the_computers_caps_cannot_be_picked_up_as_the_turn_passes(d):
    d.click("options")
    d.click("level.hard")
    d.click("start")
    pass_the_turn(d)
    while match_of(d).turns_taken < 2:
        d.press("space")
        keeper = d.controls()["cap.1"]
        assert not (keeper.enabled and keeper.rect.centerx > 640)


def test_a_pass_earns_another_flick_and_the_goal_from_it_wins_the_match(d):
    d.click("start")
    last_turn = (Call.PLAY_ON,) * (2 * PASSING.turns)
    lay_out(d, 0j, {3: -90 + 0j, 4: 230 + 0j}, calls=last_turn)
    pull(d, 3, 0, 0.6)
    d.settle()
    assert (text(d, "turn"), match_of(d).calls[-1]) == ("Flick again", Call.PASS)
    pull(d, 4, 0, 0.8)
    d.settle()
    assert (text(d, "result"), text(d, "score")) == ("You win.", "1 – 0")


def test_no_flick_is_asked_for_once_the_result_is_out_of_reach(pair):
    quiet = (Call.PLAY_ON,) * (2 * PASSING.turns - 4)
    open_goal(pair, calls=(Call.HOME_GOAL, Call.PLAY_ON, *quiet))
    pull(pair, 4, 0, 0.6)
    pair.settle()
    assert text(pair, "manner") == "2–0, with too few turns left to catch up"
    assert "cap.1" not in pair.controls()


def test_the_match_is_played_as_it_was_set_up_and_the_choices_are_remembered(d):
    d.click("options")
    choices = "rival.vera", "laws.classic", "slot.1", "trait.wide", "slot.5", "trait.wide", "start"
    for name in choices:
        d.click(name)
    match = match_of(d)
    assert (match.laws, match.table) == (CLASSIC, REGULARS["vera"].table)
    assert [cap.trait.key for cap in match.squads[0]] == [*["plain"] * 4, "wide"]
    assert match.squads[1] == REGULARS["vera"].squad()
    assert text(d, "speech") in regulars.REGULARS["vera"].at_table.greeting
    for name in ("pause", "new", "options", "table.tilt"):
        d.click(name)
    assert text(d, "slot.5") == "Wide"
    d.click("start")
    assert (match_of(d).laws, match_of(d).table.key) == (CLASSIC, "tilt")


def test_pointing_at_either_sides_cap_explains_its_badge(d):
    for name in ("rival.mo", "start"):
        d.click(name)
    pass_the_turn(d)
    hurry(d)
    lay_out(d, 0j, {5: 300 + 0j})
    mouse(d, pygame.MOUSEMOTION, (940, 422))
    assert text(d, "hint").startswith(REGULARS["mo"].traits[0].name)


def test_in_classic_a_goal_from_kick_off_is_not_given(d):
    for name in ("level.two-players", "options", "laws.classic", "start"):
        d.click(name)
    open_goal(d, calls=())
    pull(d, 4, 0, 0.6)
    d.settle()
    assert match_of(d).calls == (Call.NO_GOAL,)
    assert (text(d, "score"), text(d, "turn")) == ("0 – 0", "Japan to flick")


def test_a_golden_goal_ends_the_match(pair):
    open_goal(pair, calls=(Call.PLAY_ON,) * 2 * PASSING.turns)
    assert text(pair, "flicks").startswith("Golden goal")
    pull(pair, 4, 0, 0.6)
    pair.settle()
    assert (text(pair, "result"), text(pair, "manner")) == ("Brazil win.", "1–0, by a golden goal")


def test_a_goal_is_set_up_aimed_and_scored_by_keyboard_alone(d):
    d.press("return")
    open_goal(d)
    d.press("5")
    for key in ("left", "left", "right", "up", "down", "down"):
        d.press(key)
    d.press("right", pygame.KMOD_LSHIFT)
    assert match_of(d).score == (0, 0)
    d.press("return")
    assert match_of(d).score == (1, 0)


def test_a_controller_points_with_the_stick_and_sets_the_power_with_the_trigger(pair):
    lay_out(pair, 330 + 0j, {4: 200 + 0j})
    pad = Gamepad(pair)
    pad.reach("cap.5")
    pad.press("A")
    pad.stick(1j)
    pair.advance(0.7)
    pad.stick(0j)
    pad.hold("LT")
    pad.stick(-1)
    pair.advance(0.5)
    pad.stick(0j)
    pad.trigger("RT", 0.15)
    pad.press("A")
    slide = match_of(pair).pieces[4] - 200
    assert math.degrees(cmath.phase(slide)) == pytest.approx(94.5, abs=0.7)
    assert 40 < abs(slide) < 120


def test_arrows_choose_a_cap_and_esc_or_tab_puts_it_down(pair):
    pair.press("return")
    assert "Enter flicks" in text(pair, "hint")
    for put_down in ("escape", "tab"):
        pair.press("4")
        pair.press(put_down)
        assert "Choose a cap" in text(pair, "hint")
    for key in ("left", "return", "return"):
        pair.press(key)
    moved = [cap for cap in range(5) if match_of(pair).pieces[cap] != pitch.line_up()[cap]]
    assert 2 in moved


def test_the_hint_teaches_the_flick_until_the_first_one_is_made(pair):
    assert "pull back" in text(pair, "hint")
    pass_the_turn(pair)
    hurry(pair)
    assert "pull back" not in text(pair, "hint")


def test_pause_stops_a_roll_where_it_is(pair):
    pair.drag("cap.4", -110, -55)
    pair.advance(0.2)
    pair.press("p")
    rolling = pair.app.runner.scene.controls()
    pair.advance(1)
    assert [each.rect for each in pair.app.runner.scene.controls()] == [
        each.rect for each in rolling
    ]
    pair.click("resume")
    assert pair.app.busy


def test_setting_up_a_new_match_loses_nothing_until_it_kicks_off(pair):
    pair.drag("cap.4", -110, -55)
    hurry(pair)
    before = places(pair)
    pair.click("pause")
    pair.click("new")
    pair.click("pick.1")
    pair.click("nation.japan")
    assert (text(pair, "pick.1"), text(pair, "pick.2")) == ("Japan", "Brazil")
    pair.click("resume")
    assert (places(pair), text(pair, "team.1")) == (before, "Brazil")


def test_leaving_or_quitting_in_mid_roll_changes_nothing(tmp_path):
    def flick(d):
        d.click("start")
        d.drag("cap.2", -60, 0)

    with Driver(scene="caps", seed=None, data_dir=tmp_path) as d:
        flick(d)
        d.advance(0.2)
        d.click("nav.home")
        d.advance(1)
        assert len(match_of(d).calls) == 1
        d.click("nav.caps")
        d.settle()
        assert match_of(d).turns_taken == 2
        pass_the_turn(d)
        saved = (tmp_path / "save.json").read_bytes()
        d.settle()
        stood = places(d), text(d, "score")
    (tmp_path / "save.json").write_bytes(saved)
    with Driver(scene="caps", seed=None, data_dir=tmp_path) as d:
        d.settle()
        assert (places(d), text(d, "score")) == stood


def test_the_same_flicks_give_the_same_match_at_any_frame_rate():
    def played(rate):
        with Driver(scene="caps", seed=3) as d:
            d.click("start")
            seen = []
            for turn in range(4):
                pull(d, turn + 1, math.radians(25 - 17 * turn), 1)
                while d.app.busy:
                    d.app.step([], 1 / rate)
                seen.append(places(d))
            return seen, match_of(d)

    assert played(20) == played(60) == played(143)


def test_full_power_is_within_reach_at_the_edge_of_the_window(pair):
    lay_out(pair, 0j, {2: 230j})
    x, y = pair.controls()["cap.3"].rect.center
    assert y > 620
    before = match_of(pair)
    mouse(pair, pygame.MOUSEBUTTONDOWN, (x, y))
    mouse(pair, pygame.MOUSEMOTION, (x, 719))
    mouse(pair, pygame.MOUSEBUTTONUP, (x, 719))
    assert match_of(pair) == before.after(simulate(before.position, Flick(2, -math.pi / 2, 1)))
