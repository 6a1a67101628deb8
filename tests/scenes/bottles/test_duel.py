import re
from dataclasses import replace

import pygame
import pytest

from game.progress.records import Tally
from game.rules.bottles.solver import is_won
from game.rules.bottles.table import PRESETS
from game.testing import Driver
from tests.tours import text
from tests.tours.bottles import choose, lay_table, play_best, skip


def standing(d):
    return [int(name[7:]) for name in d.controls() if name.startswith("bottle.")]


def takes(d):
    return [name for name, each in d.controls().items() if name[:5] == "take." and each.enabled]


def two_players(d):
    choose(d, "opponent", "two")
    d.click("first.you")


def test_it_opens_with_21_bottles_and_asks_who_goes_first(d):
    assert (text(d, "remaining"), standing(d)) == ("21", list(range(1, 22)))
    assert d.controls()["first.you"].enabled
    assert d.controls()["first.computer"].enabled
    d.click("bottle.21")
    assert text(d, "remaining") == "21"


def test_going_first_against_perfect_play_loses_with_one_bottle_left(d):
    choose(d, "opponent", "perfect")
    d.click("first.you")
    for take, left in ((1, 16), (2, 11), (3, 6), (4, 1)):
        assert takes(d) == ["take.1", "take.2", "take.3", "take.4"]
        d.click(f"take.{take}")
        assert not takes(d)
        assert "result" not in d.controls()
        d.settle()
        assert (text(d, "remaining"), standing(d)) == (str(left), list(range(1, left + 1)))
    assert text(d, "result") == "Computer wins."
    d.click("new")
    assert text(d, "remaining") == "21"
    assert "first.you" in d.controls()


def test_going_second_and_making_fives_wins_and_is_recorded(d):
    d.click("first.computer")
    skip(d)
    play_best(d, d.app.session.progress("bottles").duel)
    assert text(d, "result") == "You win."
    assert d.app.session.records.tally("bottles", "medium") == Tally(1, 0, 0)


def test_bottles_are_taken_by_button_by_number_by_click_and_by_arrows(d):
    two_players(d)
    ways = (
        (lambda: d.click("take.2"), 19),
        (lambda: d.press("4"), 15),
        (lambda: d.click("bottle.13"), 12),
        (lambda: d.click("bottle.8"), 12),
        (lambda: d.press("5"), 12),
        (lambda: [d.press(key) for key in ("left", "left", "left", "right", "return")], 10),
    )
    for way, left in ways:
        way()
        skip(d)
        assert text(d, "remaining") == str(left)


def test_the_arrows_pick_bottles_even_while_the_mouse_rests_on_a_button(d):
    two_players(d)
    d.hover("take.4")
    for key in ("left", "left", "return"):
        d.press(key)
    assert text(d, "remaining") == "19"


def test_the_last_bottle_cannot_be_taken_and_two_players_are_named(d):
    lay_table(d, "4", "1-4")
    two_players(d)
    assert takes(d) == ["take.1", "take.2", "take.3"]
    assert not d.controls()["bottle.1"].enabled
    for name in ("take.1", "take.2"):
        d.click(name)
        skip(d)
    assert text(d, "result") == "Player 2 wins."


def test_pointing_at_a_bottle_lifts_those_that_a_click_would_take(d):
    d.click("first.you")
    d.settle()

    def picture_of(*numbers):
        screen, controls = d.app.display.window.get_surface(), d.controls()
        cells = [controls[f"bottle.{n}"].rect.inflate(-30, 0) for n in numbers]
        return [pygame.image.tobytes(screen.subsurface(cell), "RGB") for cell in cells]

    before = picture_of(18, 19, 20, 21)
    d.hover("bottle.19")
    d.advance(0.2)
    changed = [old != new for old, new in zip(before, picture_of(18, 19, 20, 21), strict=True)]
    assert changed == [False, True, True, True]


@pytest.mark.parametrize(("seed", "level"), [(3, "easy"), (4, "medium")])
def test_a_seed_gives_the_same_computer_moves_as_in_the_terminal(matchday, seed, level):
    flags = ("--seed", seed, "--level", level, "--first", "computer")
    terminal = matchday("bottles", *flags, stdin="1\n" * 20).stdout
    with Driver("bottles", seed) as d:
        choose(d, "opponent", level)
        d.click("first.computer")
        skip(d)
        while "result" not in d.controls():
            d.click("take.1")
            skip(d)
        moves = [str(move.take) for move in d.app.session.progress("bottles").duel.game.moves]
        assert re.findall(r"(?:You take|Computer takes) (\d)", terminal) == moves
        assert text(d, "result") == terminal.splitlines()[-1]


def test_new_game_and_undo_call_off_the_computers_move(d):
    d.click("first.you")
    for cancel in ("undo", "new"):
        d.click("take.2")
        d.advance(0.8)
        d.click(cancel)
        d.settle()
        assert len(standing(d)) == 21


def test_leaving_keeps_the_game_and_coming_back_resumes_the_computers_turn(d):
    d.click("first.you")
    d.click("take.4")
    d.click("nav.home")
    d.settle()
    assert d.app.session.progress("bottles").duel.game.remaining == 17
    d.click("nav.bottles")
    d.settle()
    assert 13 <= int(text(d, "remaining")) <= 16
    assert takes(d)


def test_a_hint_is_one_enter_away_and_the_win_is_counted_apart(d):
    lay_table(d, "4", "1-4")
    d.click("first.you")
    d.press("h")
    d.press("return")
    skip(d)
    assert text(d, "result") == "You win."
    assert "0 won, 1 won with help" in text(d, "prompt")


def test_the_review_opens_on_the_move_that_threw_it_away_and_can_replay_it(d):
    lay_table(d, "14", "1-4")
    choose(d, "opponent", "perfect")
    d.click("first.you")
    for take in (3, 1, 1):  # Right, then wrong unless the answer was 4.
        d.click(f"take.{take}")
        skip(d)
    game = d.app.session.progress("bottles").duel.game
    left = game.before(2).remaining
    assert (text(d, "result"), left > 7) == ("Computer wins.", True)
    d.click("review")
    assert (text(d, "remaining"), text(d, "review.3")) == (str(left), "1!")
    assert f"threw it away.\nTaking {left - 6}, to leave 6, wins." in text(d, "speech")
    d.press("left")
    assert text(d, "remaining") == "11"
    d.click("review.3")
    d.click("review.retry")
    play_best(d, d.app.session.progress("bottles").duel)
    assert text(d, "result") == "You win."
    assert d.app.session.records.tally("bottles", "perfect") == Tally(0, 0, 1)


def test_every_preset_can_be_won_from_the_right_side_by_clicks(d):
    duel = d.app.session.progress("bottles").duel
    choose(d, "opponent", "perfect")
    for key, (_, table) in list(PRESETS.items())[1:]:
        choose(d, "table", key)
        assert len(standing(d)) == table.total
        d.click("first.you" if is_won(table, table.rows) else "first.computer")
        skip(d)
        play_best(d, duel)
        assert text(d, "result") == "You win."
        d.click("new")


def test_an_impossible_custom_table_gets_a_message_and_changes_nothing(d):
    lay_table(d, "21", "2-4")
    assert "must include 1" in text(d, "custom.verdict")
    d.press("escape")
    assert text(d, "table") == "Classic 21"


def test_four_rows_are_played_by_keyboard_alone(d):
    for key in ("tab", "tab", "tab", "return", "right", "return", "y", "up", "3"):
        d.press(key)
    assert standing(d) == [1, 2, 3, 4, 5, 6, *range(10, 17)]


def test_with_reduced_motion_the_bar_stands_still_and_the_game_goes_on(d):
    session = d.app.session
    session.change_settings(replace(session.settings, reduced_motion=True))
    d.click("first.computer")
    d.settle()
    assert 17 <= len(standing(d)) <= 20
    d.advance(0.2)
    before = pygame.image.tobytes(d.app.display.window.get_surface(), "RGB")
    d.advance(0.7)
    assert pygame.image.tobytes(d.app.display.window.get_surface(), "RGB") == before


def test_a_game_and_its_undo_survive_a_restart(tmp_path):
    with Driver("bottles", None, data_dir=tmp_path) as d:
        choose(d, "table", "no-doubles")
        d.click("first.you")
        d.click("take.3")
        skip(d)
        left = text(d, "remaining")
    with Driver("bottles", None, data_dir=tmp_path) as d:
        assert (text(d, "remaining"), takes(d)) == (left, ["take.1", "take.3", "take.4"])
        d.click("undo")
        assert text(d, "remaining") == "24"
