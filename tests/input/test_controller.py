import pygame
import pytest

from game.testing import Driver
from game.ui.actions import POWER
from tests.gamepad import Gamepad


@pytest.fixture
def d():
    with Driver(size=(320, 180)) as driver:
        yield driver


@pytest.fixture
def volume(d):
    """Reads a slider that has the focus, and that starts at 80%."""
    pad = Gamepad(d)
    pad.press("Start")
    pad.reach("settings.effects")
    return lambda: d.controls()["settings.effects"].text


def test_a_trembling_stick_steps_once_and_a_held_one_repeats(d, volume):
    pad = Gamepad(d)
    for push in (-0.2, -0.65, -0.55, -0.65, 0):
        pad.stick(push)
    assert volume() == "70%"
    pad.stick(-1)
    d.advance(1.2)
    assert volume() == "0%"


def test_a_stick_that_was_over_at_a_button_press_steers_nothing_until_it_is_centred(d, volume):
    pad = Gamepad(d)
    pad.stick(-1)
    pad.press("X")
    for push in (-0.7 + 0.7j, 1j, 0, -1, 0):
        pad.stick(push)
    assert volume() == "60%"


def test_unplugging_lets_go_of_everything_and_another_controller_takes_over(d, volume):
    first, second = Gamepad(d), Gamepad(d, 1)
    first.hold("Left")
    first.unplug()
    d.advance(1)
    assert (volume(), d.controls()["notice"].text) == ("70%", "Controller disconnected.")
    second.press("Right")
    assert volume() == "80%"


def test_a_controller_that_drifts_takes_nothing_from_the_one_in_use(d, volume):
    playing, drifting = Gamepad(d), Gamepad(d, 1)
    playing.hold("Left")
    playing.trigger("RT", 0.525)
    drifting.stick(0.3)
    drifting.trigger("RT", 0.55)
    d.advance(1.2)
    assert (volume(), d.app.ui.devices.stick) == ("0%", 0)
    assert d.app.ui.devices.amount(POWER) == pytest.approx(0.5, abs=0.001)


def test_one_controller_does_not_let_go_of_what_another_holds(d, volume):
    first, second = Gamepad(d), Gamepad(d, 1)
    first.stick(-1)
    second.press("X")
    second.stick(0.3)
    second.unplug()
    d.advance(1.2)
    assert (volume(), d.app.ui.devices.stick) == ("0%", -1)


def test_a_drifting_controller_does_not_hide_the_mouse(d):
    Gamepad(d).stick(0.3)
    assert pygame.mouse.get_visible()


def test_prompts_follow_the_device_last_used(d):
    pad = Gamepad(d)
    pad.press("Select")
    assert "A presses, B goes back" in d.controls()["help.keys"].text
    assert "Choose a card" in d.controls()["help.text.1"].text
    assert not pygame.mouse.get_visible()
    d.press("left")
    assert pygame.mouse.get_visible()
    assert "Enter presses, Esc goes back" in d.controls()["help.keys"].text


def test_the_screensaver_is_held_off_for_a_controller_but_never_when_minimised(d):
    assert pygame.display.get_allow_screensaver()
    Gamepad(d).press("Down")
    assert not pygame.display.get_allow_screensaver()
    d.send(pygame.Event(pygame.WINDOWMINIMIZED))
    assert pygame.display.get_allow_screensaver()
