"""The mouse and keyboard on a small scene made of the shared widgets."""

import pygame
import pytest

from game.engine.geometry import Rect
from game.engine.input.actions import Action
from game.engine.scroll import Scroll
from game.testing import FRAME, ControlError, Driver
from game.ui import theme
from game.ui.control import Control
from game.ui.scene import Scene
from game.ui.scrolling import scroll_area, scrollbar
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button
from tests import sdl
from tests.tours import click

LIST = Rect(600, 100, 300, 400)
KANA = "あいうえおかきくけこさし"


class Workbench(Scene):
    def __init__(self, ui, _session):
        super().__init__(ui)
        self.log = []
        self.line = TextEntry(limit=12)
        self.page = TextEntry(multiline=True, limit=999)
        self.scroll = Scroll(LIST.h, 4000)
        self.endless = False

    @property
    def busy(self):
        return self.endless

    def skip(self):
        self.log.append("skip")

    def note(self, word):
        return lambda: self.log.append(word)

    def controls(self):
        top = LIST.y - self.scroll.offset
        return [
            Button("one", Rect(40, 100, 100, 40), "One", self.note("one"), primary=True),
            Button("off", Rect(160, 100, 100, 40), "Off", self.note("off"), enabled=False),
            Button(
                "two",
                Rect(280, 100, 100, 40),
                "Two",
                self.note("two"),
                shortcut=Action("two", "Two", ("t",)),
            ),
            text_field(self.ui, "line", Rect(40, 200, 200, 40), self.line),
            text_field(self.ui, "page", Rect(40, 300, 200, 100), self.page),
            scroll_area("list", LIST, self.scroll, row=40),
            *(
                Control(
                    f"row.{n}",
                    Rect(LIST.x, top + 40 * n, LIST.w, 40),
                    "",
                    self.note(n),
                    clip=LIST,
                    tab_stop=False,
                )
                for n in range(100)
            ),
            *scrollbar("bar", Rect(LIST.topright, (24, LIST.h)), self.scroll),
        ]


@pytest.fixture
def d(monkeypatch):
    monkeypatch.setattr("game.scenes.caps.scene.CapsScene", Workbench)
    with Driver("caps") as driver:
        driver.log = driver.app.runner.scene.log
        yield driver


def mouse(d, kind, name, button=1):
    d.send(pygame.Event(kind, pos=d.controls()[name].rect.center, button=button))


def rows_in_view(d):
    d.settle()
    return [int(name[4:]) for name in d.controls() if name.startswith("row.")]


def test_a_click_is_a_left_press_and_release_on_the_same_enabled_control(d):
    mouse(d, pygame.MOUSEBUTTONDOWN, "one")
    mouse(d, pygame.MOUSEBUTTONUP, "two")
    mouse(d, pygame.MOUSEBUTTONDOWN, "one", button=3)
    mouse(d, pygame.MOUSEBUTTONUP, "one", button=3)
    d.click("off")
    assert d.log == []
    d.click("two")
    assert d.log == ["two"]


def test_losing_the_focus_lets_go_of_a_held_button(d):
    mouse(d, pygame.MOUSEBUTTONDOWN, "one")
    d.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    mouse(d, pygame.MOUSEBUTTONUP, "one")
    assert d.log == []


def test_a_click_on_nothing_skips(d):
    d.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1200, 650), button=1))
    assert d.log == ["skip"]


def test_enter_works_the_primary_control_even_after_a_click_elsewhere(d):
    d.click("two")
    d.press("return")
    assert d.log == ["two", "one"]


def test_tab_and_the_arrows_pass_over_a_disabled_control(d):
    for key in ("tab", "tab", "space", "left", "space"):
        d.press(key)
    assert d.log == ["two", "one"]


def test_the_focus_is_drawn_once_the_keyboard_is_used(d):
    def beside_the_button():
        rect = d.controls()["two"].rect
        return d.app.display.window.get_surface().get_at((rect.right + 3, rect.centery))

    d.press("tab")
    before = beside_the_button()
    d.press("tab")
    assert beside_the_button() != before


def test_a_focused_text_field_swallows_shortcuts_until_escape(d):
    d.click("line")
    d.type("tm?")
    assert (d.controls()["line"].text, d.controls()["mute"].text) == ("tm?", "Sound is on")
    d.press("escape")
    d.type("tm")
    assert (d.scene, d.log, d.controls()["mute"].text) == ("caps", ["two"], "Sound is off")


def test_text_is_edited_at_the_caret_up_to_its_limit(d):
    d.click("line")
    d.type("Matchdy")
    d.press("left")
    d.type("a")
    d.press("home")
    d.press("right", pygame.KMOD_SHIFT)
    d.type("W")
    d.press("end")
    d.type(" ends here")
    d.press("backspace")
    assert d.controls()["line"].text == "Watchday en"


def test_lines_can_be_cut_and_pasted(d):
    d.click("page")
    d.type("Ajax\nÖrebro")
    for key in "ax":
        d.press(key, pygame.KMOD_CTRL)
    d.click("line")
    d.press("v", pygame.KMOD_CTRL)
    assert (d.controls()["page"].text, d.controls()["line"].text) == ("", "Ajax Örebro")


def test_a_list_scrolls_by_wheel_drag_bar_and_keys(d):
    d.wheel("list", -1)
    assert rows_in_view(d)[0] == 3
    d.drag("row.9", 0, -120)
    assert (rows_in_view(d)[0], d.log) == (6, [])
    d.press("end")
    assert rows_in_view(d)[-1] == 99
    d.click("bar")
    assert rows_in_view(d)[0] == 45


@pytest.mark.parametrize("steps", [1, 4, 16])
def test_ten_notches_on_a_trackpad_scroll_as_far_however_fine_its_steps(d, steps):
    d.hover("list")
    for _ in range(10):
        for step in range(1, steps + 1):
            sdl.turn_wheel(whole=-(step == steps), precise=-1 / steps)
        d.advance(FRAME)
    assert rows_in_view(d)[0] == 30
    for _ in range(steps):
        d.wheel("list", 1 / steps)
    assert rows_in_view(d)[0] == 27


def test_a_dropped_name_that_is_not_utf_8_is_refused_and_loses_no_other_input(d):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_t))
    sdl.drop_file(b"/teams/\xe9quipes.txt")
    d.advance(FRAME)
    assert ("not UTF-8" in d.controls()["notice"].text, d.log) == (True, ["two"])


@pytest.mark.parametrize(
    ("pieces", "shown"),
    [
        ([(KANA[:10], 0, 10), (KANA[10:], 10, 2)], KANA),
        ([(KANA[:10], 0, 10), (KANA[10:], 10, 2), (KANA[:3], 0, 3)], KANA[:3]),
        ([(KANA[:2], 2, 0), (KANA[:3], 2, 0), (KANA[:4], 3, 1)], KANA[:4]),
    ],
    ids=["in pieces on Linux", "then shortened", "whole elsewhere"],
)
def test_a_composition_is_put_together_from_its_pieces(d, pieces, shown):
    d.click("line")
    for text, start, length in pieces:
        d.send(pygame.Event(pygame.TEXTEDITING, text=text, start=start, length=length))
    assert d.app.ui.input_state.composing == shown


def test_a_composition_that_is_longer_than_its_field_is_drawn_whole(d):
    d.click("line")
    d.send(pygame.Event(pygame.TEXTEDITING, text="w" * 30, start=0, length=30))
    field, surface = d.controls()["line"].rect, d.app.display.window.get_surface()
    beyond = [surface.get_at((field.right + 60, y))[:3] for y in range(field.top, field.bottom)]
    assert theme.AMBER in beyond


@pytest.mark.parametrize("key", "cxv")
def test_a_busy_clipboard_is_reported_and_cuts_nothing(d, key, monkeypatch):
    def busy(*_):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", busy)
    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    d.click("line")
    d.type("Ajax")
    d.press("a", pygame.KMOD_CTRL)
    d.press(key, pygame.KMOD_CTRL)
    assert "clipboard is busy" in d.controls()["notice"].text
    assert d.controls()["line"].text == "Ajax"


def test_a_control_scrolled_out_of_view_cannot_be_clicked(d):
    with pytest.raises(ControlError, match=r"row\.50"):
        d.click("row.50")


def test_a_dialog_keeps_input_from_its_scene_and_escape_closes_it_before_going_home(d):
    d.type("?")
    d.press("t")
    assert ("one" in d.controls(), d.log) == (False, [])
    d.press("escape")
    assert (d.scene, "one" in d.controls()) == ("caps", True)
    d.press("escape")
    assert d.scene == "home"


def test_settle_raises_when_a_scene_never_ends(d, monkeypatch):
    monkeypatch.setattr("game.testing.LONGEST_SETTLE_SECONDS", 0.2)
    d.app.runner.scene.endless = True
    with pytest.raises(TimeoutError):
        d.settle()


def test_a_refusal_in_a_dialog_hides_none_of_its_buttons():
    with Driver("bracket") as d:
        click(d, "edit", "field.clear", "setup.save")
        shown = d.controls()
        assert "Too few teams" in shown["notice"].text
        covered = [
            name for name, each in shown.items() if each.rect.colliderect(shown["notice"].rect)
        ]
        assert covered == ["notice"]
        click(d, "setup.cancel")
        assert d.controls()["notice"].rect.top > d.controls()["export"].rect.bottom
