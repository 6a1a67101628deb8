"""Every game, from the home scene to its end, by a controller's events alone."""

import cmath
import random

import pytest

from game.engine.input.devices import TRIGGER_DEAD_ZONE
from game.rules.bottles.coach import hint
from game.rules.caps.tricks import TRICKS
from game.rules.road.calendar import MATCHDAYS
from game.rules.road.run import Phase
from game.testing import Driver
from tests.gamepad import Gamepad
from tests.players import STEADY
from tests.road_players import Guest
from tests.tours import text
from tests.tours.road import FIRST_WAGER, at, jump


@pytest.fixture
def d():
    with Driver(size=(320, 180)) as driver:
        yield driver


@pytest.fixture
def pad(d):
    return Gamepad(d)


def skip(d, pad):
    while d.app.busy:
        if d.app.ui.input_state.focused or d.app.runner.working:
            d.app.step([], 0.25)
        else:
            pad.press("A")


def flick(d, pad, wanted):
    """Picks the cap up, points the stick, squeezes the trigger and lets fly."""
    pad.reach(f"cap.{wanted.cap + 1}")
    pad.press("A")
    pad.stick(cmath.rect(1, wanted.angle))
    pad.trigger("RT", TRIGGER_DEAD_ZONE + (1 - TRIGGER_DEAD_ZONE) * wanted.power)
    d.app.step([], 2)  # The aim closes on the stick.
    pad.press("A")
    pad.stick(0)
    pad.release("RT")
    skip(d, pad)


def take_the_best(d, pad, game):
    move = hint(game) or game.legal_moves[0]
    pad.reach(f"take.{move.take}")
    pad.press("A")
    skip(d, pad)


def test_a_match_of_cap_football_is_played_to_full_time(d, pad):
    caps, dice = d.app.session.progress("caps"), random.Random(1)
    pad.choose("open.caps", "start")
    while not caps.tie.match.over:
        flick(d, pad, STEADY.intend(caps.tie.match, dice))
    assert caps.tie.match.score[0] > caps.tie.match.score[1]
    assert text(d, "result")


def test_trick_shots_give_three_stars_one_after_another(d, pad):
    pad.choose("open.caps", "tricks", "trick.1")
    for trick in TRICKS[:3]:
        for each in trick.solution:
            flick(d, pad, each)
        assert text(d, "stars") == "3"
        pad.press("A")
        skip(d, pad)


def test_a_whole_road_to_state_is_played(d, pad):
    road, bottles = map(d.app.session.progress, ("road", "bottles"))
    dice, phases, guest = random.Random(1), set(), Guest(STEADY)
    pad.choose("open.road")
    while road.phase is not Phase.ENDING:
        phases.add(road.phase)
        shown = d.controls()
        if d.scene == "bottles" and "next" not in shown:
            take_the_best(d, pad, bottles.lent.game)
        elif "wager" in shown and Phase.WAGER not in phases:
            pad.choose("wager")
        elif "next" in shown:
            assert d.app.ui.input_state.focused == "next"
            pad.press("A")
            skip(d, pad)
        elif road.run.stage == 1:
            # With no rules bought, the targets in between are out of any player's reach.
            jump(d, at(Phase.BAR, FIRST_WAGER))
        elif FIRST_WAGER < road.run.stage < MATCHDAYS:
            jump(d, Phase.BRACKET)
        else:
            flick(d, pad, guest.intend(road.run.day, dice))
    assert phases == set(Phase) - {Phase.ENDING}
    pad.choose("export")
    assert list(d.data_dir.glob("exports/*/results.txt"))


def test_a_cup_is_drawn_played_and_undone(d, pad):
    pad.choose("open.bracket")
    pad.tap("A", "A")
    assert text(d, "match.1.score.1")
    pad.tap("X")
    assert not text(d, "match.1.score.1")
    pad.tap("Y", "Y", "Y")
    assert text(d, "champion")
    pad.tap("B")
    assert d.scene == "home"


def test_real_scores_are_entered_without_typing(d, pad):
    pad.choose("open.bracket", "edit", "results.real", "setup.save")
    pad.tap("A", "A")
    pad.tap("Right", "A", "A")
    pad.choose("score.save")
    assert (text(d, "match.1.score.1"), text(d, "match.1.score.2")) == ("2", "0")


def test_the_bottles_are_won_by_reaching_along_the_counter(d, pad):
    duel = d.app.session.progress("bottles").duel
    pad.choose("open.bottles", "first.computer")
    assert any("A takes them" in each.text for each in d.controls().values())
    while not duel.game.winner:
        move = hint(duel.game) or duel.game.legal_moves[0]
        pad.press(*["Right"] * 4, *["Left"] * (move.take - 1))
        pad.tap("A")
    assert "You win" in text(d, "result")


def test_last_orders_is_started_paused_and_left(d, pad):
    pad.choose("open.bottles", "orders", "orders.start")
    pad.press("Y")
    clock = d.app.session.progress("bottles").last_orders.clock
    d.advance(0.3)
    assert d.app.session.progress("bottles").last_orders.clock == clock
    pad.choose("orders.leave")
    assert "first.you" in d.controls()


def test_a_season_is_browsed_exported_and_sent_to_the_tournament(d, pad):
    pad.choose("open.league")
    pad.reach("table")
    pad.tap("R3")
    assert "row.5000" in d.controls()
    pad.tap("L3", "RT")
    assert "row.1" not in d.controls()
    pad.choose("export")
    assert list(d.data_dir.glob("exports/*/results.txt"))
    pad.choose("tournament")
    assert d.scene == "bracket"
