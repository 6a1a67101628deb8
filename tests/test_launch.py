"""The window command itself: how it starts, and how it stops."""

import contextlib
import ctypes
import signal
import sys

import pygame
import pytest

from game import __version__, cli
from game.app import App
from game.engine.loop.main_loop import Pace
from game.progress.session import Session
from game.testing import Driver


@pytest.fixture
def run_window(monkeypatch):
    """Runs the real command and its loop, calling `each_frame(app, number)` until it quits."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    # Other tests in this process still need pygame.
    monkeypatch.setattr(pygame, "quit", pygame.mixer.quit)

    def run(arguments, each_frame):
        numbers = iter(range(600))
        monkeypatch.setattr(App, "show", lambda app: each_frame(app, next(numbers)))
        status = cli.main(arguments)
        pygame.event.clear()
        return status

    return run


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, fields))


def test_the_window_has_its_own_title_cannot_be_maximised_and_closes_cleanly(run_window):
    seen = []

    def look(app, _):
        seen.append((app.display.window.title, app.display.window.resizable, app.manager.name))
        post(pygame.QUIT)

    assert run_window(["--scene", "bottles", "--mute"], look) == 0
    assert seen[0] == ("Matchday", False, "bottles")


def test_a_held_key_toggles_fullscreen_once(run_window):
    states = []

    def hold_f11(app, number):
        states.append(app.display.fullscreen)
        post(pygame.KEYDOWN if number < 3 else pygame.QUIT, key=pygame.K_F11)

    run_window(["--fullscreen"], hold_f11)
    assert states[:4] == [True, False, False, False]


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through pygame's own library")
def test_a_controller_can_be_plugged_in_used_and_unplugged_while_it_runs(run_window, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    sdl, seen = ctypes.CDLL(pygame.base.__file__), []
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def plug_press_and_unplug(app, number):
        last = sdl.SDL_NumJoysticks() - 1
        if number == 1:
            sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # A game controller: 6 axes, 15 buttons.
        elif number == 3:
            joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(last))
            sdl.SDL_JoystickSetVirtualButton(joystick, pygame.CONTROLLER_BUTTON_START, 1)
            sdl.SDL_JoystickClose(joystick)
        elif number in (5, 7):
            seen.append((app.ui.devices.on_controller, [each.title for each in app.ui.dialogs]))
            sdl.SDL_JoystickDetachVirtual(last) if number == 5 else post(pygame.QUIT)

    assert run_window([], plug_press_and_unplug) == 0
    assert seen == [(True, ["Settings"]), (False, ["Settings"])]


def test_with_no_audio_device_it_plays_in_silence(run_window, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    scenes = []

    def open_the_bottles(app, number):
        scenes.append((app.manager.name, pygame.mixer.get_init()))
        post(pygame.KEYDOWN if number == 0 else pygame.QUIT, key=pygame.K_2)

    assert run_window([], open_the_bottles) == 0
    assert scenes[-1] == ("bottles", None)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_the_terminal_games(matchday, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    result = matchday()
    assert (result.returncode, result.stdout) == (1, "")
    assert "cannot open a window" in result.stderr
    assert "matchday bottles" in result.stderr
    assert "Traceback" not in result.stderr


def test_an_unexpected_error_is_logged_and_the_player_is_told_where(
    run_window, tmp_path, capsys, monkeypatch
):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: boxes.append(text))
    assert run_window([], lambda *_: 1 / 0) == 1
    log = tmp_path / "home" / "errors.log"
    assert "ZeroDivisionError" in log.read_text()
    assert str(log) in boxes[0]
    message = capsys.readouterr().err
    assert str(log) in message
    assert "Traceback" not in message


def test_a_second_launch_says_that_matchday_is_open_and_ends(
    run_window, tmp_path, capsys, monkeypatch
):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: boxes.append(text))
    with contextlib.closing(Session(tmp_path / "home", None)):
        assert run_window([], lambda *_: pytest.fail("a second window opened")) == 1
    assert "Matchday is already open" in boxes[0]
    assert "Matchday is already open" in capsys.readouterr().err
    assert {path.name for path in (tmp_path / "home").iterdir()} <= {"save.lock"}


def test_the_frame_rate_drops_when_idle_and_again_when_minimised():
    with Driver(size=(320, 180)) as d:
        d.hover("help")
        assert d.app.pace == Pace.LIVELY
        d.advance(2)
        assert d.app.pace == Pace.IDLE
        d.send(pygame.Event(pygame.WINDOWMINIMIZED))
        assert d.app.pace == Pace.HIDDEN
        d.send(pygame.Event(pygame.WINDOWRESTORED))
        assert d.app.pace == Pace.LIVELY


def test_closing_one_driver_leaves_another_playing():
    with Driver(size=(320, 180)) as d:
        Driver(size=(320, 180)).close()
        d.click("nav.bottles")
        d.settle()
        assert (d.scene, d.app.pace) == ("bottles", Pace.LIVELY)


def test_version_is_printed_without_pygames_banner(matchday):
    assert matchday("--version").stdout == f"matchday {__version__}\n"


@pytest.mark.parametrize("arguments", [["--full"], ["--scene", "darts"], ["--mute", "bracket"]])
def test_bad_arguments_get_one_line_and_exit_2(matchday, arguments):
    result = matchday(*arguments)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_closes_the_window_with_its_own_status(run_window, number, status):
    before = signal.getsignal(number)
    assert run_window([], lambda *_: signal.raise_signal(number)) == status
    assert signal.getsignal(number) == before


@pytest.mark.parametrize("command", [[], ["bracket", "--runs", 2], ["league", "generate"]])
@pytest.mark.parametrize("digits", [4300, 5000])
def test_a_seed_too_long_to_print_is_refused_in_one_short_line(matchday, command, digits):
    result = matchday(*command, "--seed", "9" * digits)
    assert result.returncode == 2
    assert "at most 4,000 digits" in result.stderr
    assert len(result.stderr) < 200
