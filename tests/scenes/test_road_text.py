"""Every name and sentence in the run's data fits wherever it can be shown."""

from dataclasses import replace

import pytest

from game.engine.geometry import screen
from game.rules.caps.traits import TRAITS
from game.rules.road.bar import Offer, Visit
from game.rules.road.build import MOST_FITTINGS, MOST_RULES, Held
from game.rules.road.content import (
    CHARACTERS,
    FEATS,
    FITTINGS,
    ON_SALE,
    RULES,
    TWISTS,
    Player,
    sentence,
)
from game.rules.road.run import Phase
from game.rules.road.terms import HARDEST_SEASON, Terms
from game.scenes.road.bar import BarScreen
from game.scenes.road.ending import EndingScreen
from game.scenes.road.menu import RunMenu
from game.scenes.road.pick import PickScreen
from game.scenes.road.play import PlayScreen
from game.scenes.road.records import SHELVES, CareerBook
from game.testing import Driver
from game.ui.control import Look
from tests.road_builds import furnished
from tests.test_screens import layout_faults, text_faults  # noqa: F401
from tests.tours.road import FIRST_DERBY, FIRST_WAGER, at, jump, road_of


@pytest.fixture
def d(text_faults):  # noqa: F811
    with Driver("road") as driver:
        driver.settle()
        yield driver
    assert not text_faults, "\n".join(sorted(text_faults))


def batches(keys, size):
    keys = list(keys)
    return [keys[start : start + size] for start in range(0, len(keys), size)]


def show(d, screen_, only=""):
    """Paints its controls afresh, without the cost of a whole frame."""
    controls, canvas = screen_.controls(), d.app.display.canvas()
    assert not [*layout_faults(controls)]
    chosen = {control.name: control for control in controls if control.name.startswith(only)}
    assert chosen
    d.app.display.assets.budget.seconds = 60
    for control in chosen.values():
        control.draw(canvas, Look())
    return chosen


def with_build(run, **changes):
    return replace(run, build=replace(run.build, **changes))


def test_on_a_card_at_the_bar_and_on_the_wager(d):
    jump(d, at(Phase.BAR, FIRST_WAGER))
    road, scene = road_of(d), d.app.runner.scene
    longest = max(TRAITS.values(), key=lambda trait: len(trait.name)).key
    first, *others = road.run.build.squad
    run = with_build(road.run, squad=(Player("Juno", first.ability, longest), *others))
    for keys in batches([*ON_SALE, *FITTINGS, *TRAITS], 4):
        road.run = replace(run, visit=Visit(tuple(Offer(key, 10) for key in keys)))
        assert sentence(keys[0]) in show(d, BarScreen(scene), "offer.")["offer.1"].text
    for key in (key for key, rule in ON_SALE.items() if rule.rarity == "rare"):
        road.run = replace(run, visit=replace(run.visit, prize=key))
        assert RULES[key].name in show(d, BarScreen(scene), "prize")["prize"].text


def test_in_a_row_beside_what_it_has_grown_to_or_earned(d):
    jump(d, Phase.ENDING, lose=[FIRST_DERBY])
    road, scene, ui = road_of(d), d.app.runner.scene, d.app.ui
    run = road.run
    for keys in batches(RULES, MOST_RULES):
        held = tuple(Held(key, grown=123, earned=123_456) for key in keys)
        road.run = with_build(run, rules=held)
        for listed in (EndingScreen(scene), RunMenu(ui, road.run, print)):
            assert sentence(keys[0]) in show(d, listed, "rule.")["rule.1"].text
    for keys in batches(FITTINGS, MOST_FITTINGS):
        menu = RunMenu(ui, with_build(run, fittings=furnished(*keys)), print)
        assert len(show(d, menu, "stock.")) == len(keys)
    for keys in batches(FEATS, 3):
        road.run, road.unlocked = run, tuple(keys)
        show(d, EndingScreen(scene), "unlock.")
        road.career, road.unlocked = replace(road.career, feats=frozenset(FEATS.keys() - keys)), ()
        show(d, EndingScreen(scene), "unlock.")


def test_as_a_twist_at_the_bar_in_the_menu_and_over_the_table(d, monkeypatch):
    road, scene = road_of(d), d.app.runner.scene
    jump(d, Phase.BAR)
    at_the_bar = road.run
    jump(d, at(Phase.PLAY, FIRST_DERBY))
    derby = road.run
    for key in TWISTS:
        monkeypatch.setattr(Terms, "twist_at", lambda *_, key=key: key)
        road.run = at_the_bar
        assert any(sentence(key) in c.text for c in show(d, BarScreen(scene), "twist").values())
        hardest = replace(derby, terms=replace(derby.terms, season=HARDEST_SEASON))
        show(d, RunMenu(d.app.ui, hardest, print), "menu.")
        road.run = replace(derby, day=replace(derby.day, twists=(key,)))
        pill = show(d, PlayScreen(scene), "twist")["twist"]
        assert sentence(key) in pill.text
        assert screen().contains(pill.rect)


def test_on_the_pick_and_in_the_collection(d, monkeypatch):
    for keys in batches([*CHARACTERS, *CHARACTERS][:9], 3):
        monkeypatch.setattr(Terms, "characters", [CHARACTERS[key] for key in keys])
        d.app.runner.scene.show(lambda: PickScreen(d.app.runner.scene))
        d.advance(0.02)
        d.settle()
        assert CHARACTERS[keys[0]].name in d.controls()["school.1"].text
    book = CareerBook(d.app.ui, replace(road_of(d).career, feats=frozenset(FEATS)))
    for shelf, keys in SHELVES.items():
        next(each for each in book.controls() if each.name == f"shelf.{shelf}").action()
        cells = show(d, book, "thing.")
        assert len(cells) == len(keys)
        for cell in cells.values():
            cell.action()
            for control in book.controls():
                if control.name.startswith("about"):
                    control.draw(d.app.display.canvas(), Look())
