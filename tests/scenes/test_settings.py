import json

import pygame
import pytest

from game.engine.audio import AMBIENCE_CHANNEL
from game.progress.session import Session
from game.testing import Driver
from tests.pixels import picture


def window(d):
    return d.app.display.window.size


def test_settings_are_remembered_even_by_a_seeded_run(tmp_path):
    changed = ("effects", "ambience", "window", "reduced-motion", "shot-clock")
    with Driver(data_dir=tmp_path) as d:
        d.click("settings")
        before = [d.controls()[f"settings.{name}"].text for name in changed]
        for name in (
            "effects",
            "ambience",
            "speed.fast",
            "reduced-motion",
            "shot-clock",
            "window.more",
        ):
            d.click(f"settings.{name}")
        after = [d.controls()[f"settings.{name}"].text for name in changed]
    assert all(old != new for old, new in zip(before, after, strict=True))
    with Driver(data_dir=tmp_path) as d:
        d.click("settings")
        assert [d.controls()[f"settings.{name}"].text for name in changed] == after
        assert d.app.ui.motion.speed == 2


def test_a_volume_moves_by_keyboard_and_reaches_the_mixer():
    with Driver() as d:
        d.press("f2")
        d.click("settings.ambience")
        d.press("right")
        assert d.controls()["settings.ambience"].text == "60%"
        d.click("settings.music")
        d.press("left")
        d.app.step([], 2)
        ambience = pygame.mixer.Channel(AMBIENCE_CHANNEL)
        assert round(ambience.get_volume(), 1) == 0.6
        assert round(pygame.mixer.music.get_volume(), 1) == 0.4
        assert pygame.mixer.music.get_busy() and ambience.get_busy()
        d.press("m")
        assert pygame.mixer.music.get_volume() == 0 and not ambience.get_busy()


@pytest.mark.parametrize(("effects", "plays"), [(0, False), (0.5, True)])
def test_a_player_who_silenced_version_1_gets_no_music(tmp_path, effects, plays):
    stored = {"version": 1, "effects": effects, "ambience": 0}
    (tmp_path / "settings.json").write_text(json.dumps(stored), encoding="utf-8")
    assert bool(Session(tmp_path, 1).settings.music) is plays


def test_the_window_takes_the_chosen_size():
    with Driver() as d:
        d.click("settings")
        d.click("settings.window.more")
        assert (d.controls()["settings.window"].text, window(d)) == ("960 × 540", (960, 540))


def test_f11_fills_the_screen_and_gives_the_window_its_size_back():
    with Driver(size=(800, 450)) as d:
        d.press("f11")
        assert window(d) == pygame.display.get_desktop_sizes()[0]
        d.click("nav.bottles")
        d.press("f11")
        assert (d.scene, window(d)) == ("bottles", (800, 450))


def test_reduced_motion_holds_the_flags_still():
    def moves(d):
        d.settle()
        d.advance(0.3)
        before = picture(d)
        d.advance(0.2)
        return picture(d) != before

    with Driver("bracket", size=(640, 360)) as d:
        assert moves(d)
        for name in ("settings", "settings.reduced-motion", "settings.done"):
            d.click(name)
        assert not moves(d)


def test_leaving_fullscreen_puts_the_window_back_where_it_was():
    with Driver(size=(640, 360)) as d:
        d.app.display.window.position = (31, 47)
        d.press("f11")
        d.press("f11")
        assert d.app.display.window.position == (31, 47)


def test_no_window_size_pushes_the_title_bar_off_the_desktop(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    with Driver(size=(640, 360)) as d:
        d.click("settings")
        d.click("settings.window.less")
        assert d.controls()["settings.window"].text == "1600 × 900"
