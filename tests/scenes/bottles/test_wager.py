"""The counter as a host, with the smallest game that could lend it a table."""

import pytest
from msgspec import Struct

from game import games
from game.engine.drawing.assets import Assets
from game.formats.versioned import Format
from game.progress.challenges import Challenge, Ticket
from game.rules.bottles.opponents import Level
from game.rules.bottles.table import Table
from game.rules.bottles.wager import Wager
from game.rules.road.bar import STAKE
from game.rules.road.content import RULES
from game.rules.road.run import Phase
from game.testing import Driver
from game.ui.scene import Scene
from tests.test_screens import keyboard_faults, layout_faults
from tests.tours import click, text
from tests.tours.bottles import play_best, skip
from tests.tours.road import FIRST_WAGER, at, jump, road_of


class SavedBet(Struct):
    results: list[bool]


class Bet:
    FORMAT = Format(SavedBet)
    summary = None
    wager = Wager(Table((14,)), Level.PERFECT, seed=5)

    def __init__(self, context, saved):
        self.context, self.results = context, saved.results if saved else []

    @property
    def ticket(self):
        return Ticket("bet", str(len(self.results)))

    def challenge(self, key):
        offered = Challenge(self.ticket, "A bet · Win, and keep the cap", self.wager)
        return offered if key == self.ticket.key else None

    def report(self, key, result):
        self.results.append(result)
        self.context.changed()

    def to_record(self):
        return SavedBet(self.results)


class BetScene(Scene):
    def __init__(self, ui, _bet):
        super().__init__(ui)


@pytest.fixture(autouse=True)
def _lender(monkeypatch):
    game = games.GameEntry("Bet", "Bet", "", "MINT", f"{__name__}:BetScene", f"{__name__}:Bet")
    monkeypatch.setitem(games.GAMES, "bet", game)
    load = Assets._load
    monkeypatch.setattr(Assets, "_load", lambda self, art: load(self, art.replace("bet", "caps")))


def bet(d):
    return d.app.session.progress("bet")


def lend(d):
    if d.scene != "bet":
        d.click("nav.bet")
    bet(d).context.challenges.host("bottles").accept(bet(d).ticket)
    d.click("nav.bottles")
    skip(d)
    return d.app.session.progress("bottles").lent


def take(d, count):
    d.click(f"take.{count}")
    skip(d)


@pytest.mark.parametrize(("opening", "result"), [(3, "You win."), (1, "Computer wins.")])
def test_the_lender_hears_the_result_once_and_amber_leads_back_to_it(d, opening, result):
    lent = lend(d)
    assert (text(d, "wager.stake"), text(d, "rule.take")) == (
        "Win, and keep the cap",
        "Take 1 to 4",
    )
    assert text(d, "seat.rival").startswith("The Professor")
    take(d, opening)
    assert not {"hint", "undo", "new", "next"} & set(d.controls())
    assert not [*layout_faults(d.app.runner.controls), *keyboard_faults(d.app)]
    play_best(d, lent)
    assert (text(d, "result"), bet(d).results) == (result, [result == "You win."])
    assert not [*layout_faults(d.app.runner.controls), *keyboard_faults(d.app)]
    d.press("return")
    assert d.scene == "bet"


def test_the_players_own_game_is_there_during_a_break_and_afterwards(d):
    d.click("first.you")
    take(d, 2)
    own = text(d, "remaining")
    lend(d)
    take(d, 3)
    left = text(d, "remaining")
    d.click("wager.leave")
    d.click("nav.bottles")
    assert text(d, "remaining") == own
    lent = lend(d)
    assert text(d, "remaining") == left != own
    play_best(d, lent)
    d.click("next")
    d.click("nav.bottles")
    assert text(d, "remaining") == own
    assert d.controls()["undo"].enabled


def test_quitting_takes_no_move_back(tmp_path):
    with Driver("bet", None, data_dir=tmp_path) as d:
        lent = lend(d)
        d.click("take.1")
        assert len(lent.game.moves) == 1
    with Driver("bottles", None, data_dir=tmp_path) as d:
        d.settle()
        assert (text(d, "remaining"), text(d, "seat.rival")) == ("11", "The Professor: Took 2")


def test_a_table_that_its_lender_has_dropped_is_gone(d):
    lend(d)
    take(d, 3)
    d.click("nav.bet")
    bet(d).results.append(False)
    d.click("nav.bottles")
    assert "first.you" in d.controls()
    lend(d)
    assert text(d, "remaining") == "14"


def test_a_win_at_the_counter_earns_the_run_its_prize():
    with Driver("road") as d:
        jump(d, at(Phase.BAR, FIRST_WAGER))
        road = road_of(d)
        purse, prize = road.run.build.bottles, road.run.visit.prize
        click(d, "wager")
        assert d.scene == "bottles"
        assert RULES[prize].name in text(d, "wager.stake")
        play_best(d, d.app.session.progress("bottles").lent)
        click(d, "next")
        assert (d.scene, road.phase) == ("road", Phase.BAR)
        assert text(d, "rule.1").startswith(RULES[prize].name)
        assert text(d, "road.bottles") == str(purse - STAKE)
        assert "wager" not in d.controls()
