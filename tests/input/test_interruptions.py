"""What dialogs, other windows and controllers that come and go do to a game in hand."""

import pygame
import pytest

from game.testing import Driver
from tests.gamepad import Gamepad, aim_of
from tests.tours import click

SIZE = (640, 360)


@pytest.fixture
def d():
    with Driver("caps", size=SIZE) as driver:
        click(driver, "start")
        yield driver


def flicks(d):
    return len(d.app.session.progress("caps").tie.match.calls)


def pull_back(d):
    """Returns the event that lets go."""
    x, y = d.controls()["cap.5"].rect.center
    d.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
    d.send(pygame.Event(pygame.MOUSEMOTION, pos=(x - 50, y), rel=(-50, 0), buttons=(1, 0, 0)))
    assert aim_of(d).flick
    return pygame.Event(pygame.MOUSEBUTTONUP, pos=(x - 50, y), button=1)


@pytest.mark.parametrize("key", ["f1", "f2", "p"])
@pytest.mark.parametrize("let_go_first", [True, False])
def test_a_dialog_ends_the_pull_with_no_flick(d, key, let_go_first):
    let_go = pull_back(d)
    d.press(key)
    if let_go_first:
        d.send(let_go)
    d.press("escape")
    assert ("cap.5" in d.controls(), aim_of(d)) == (True, None)
    d.send(let_go)
    assert flicks(d) == 0


@pytest.mark.parametrize("away", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_losing_the_focus_ends_the_pull_with_no_flick(d, away):
    let_go = pull_back(d)
    d.send(pygame.Event(away))
    assert aim_of(d) is None
    d.send(let_go)
    assert flicks(d) == 0


@pytest.mark.parametrize("used_before", [False, True])
def test_a_controller_that_switches_off_unused_leaves_the_pull_alone(d, used_before):
    pad = Gamepad(d)
    if used_before:
        pad.press("RB")
    let_go = pull_back(d)
    pad.stick(0.3)
    pad.unplug()
    assert "notice" not in d.controls()
    d.send(let_go)
    assert flicks(d) == 1


def test_unplugging_the_controller_in_use_pauses_the_match(d):
    pad = Gamepad(d)
    pad.press("A")
    Gamepad(d, 1).unplug()
    assert not d.app.ui.dialogs
    pad.unplug()
    assert [dialog.title for dialog in d.app.ui.dialogs] == ["Paused"]
    assert (aim_of(d), flicks(d)) == (None, 0)


def test_unplugging_pauses_a_run():
    with Driver("road", size=SIZE) as d:
        d.settle()
        while "cap.1" not in d.controls():
            click(d, "next")
        pad = Gamepad(d)
        pad.press("RB")
        pad.unplug()
        assert d.app.ui.dialogs


def test_unplugging_stops_the_shot_clock_and_never_starts_it():
    with Driver("bottles", size=SIZE) as d:
        click(d, "orders", "orders.start")
        orders = d.app.session.progress("bottles").last_orders
        for number in (0, 1):
            pad = Gamepad(d, number)
            pad.press("RB")
            pad.unplug()
            clock = orders.clock
            d.advance(0.3)
            assert (orders.clock, d.controls()["orders.start"].enabled) == (clock, True)


def test_the_power_follows_the_trigger_back_to_nothing_and_then_the_d_pad(d):
    pad = Gamepad(d)
    pad.press("A")
    for squeeze in (1, 0.5, 0.07, 0.04, 0):
        pad.trigger("RT", squeeze)
    assert aim_of(d).power == 0
    pad.press("Up")
    assert aim_of(d).power == 0.05
