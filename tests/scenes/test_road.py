"""Road to State, played as a person would."""

import re
from datetime import date

import pygame
import pytest

from game.rules.caps.feats import Feat
from game.rules.caps.physics import simulate
from game.rules.road import bar, furnishing
from game.rules.road.calendar import BAR_BEFORE, DERBIES, MATCHDAYS, STAGES
from game.rules.road.content import FITTINGS, RULES, THINGS
from game.rules.road.run import Phase
from game.rules.road.story import share_line
from game.rules.road.terms import Terms
from game.rules.words import ordinal
from game.scenes.road import pick, words
from game.testing import FRAME, Driver
from game.views.cap_table.sights import lesson
from tests.gamepad import Gamepad
from tests.monkey import Monkey
from tests.road_builds import FULL_RACK, FULL_TABLE, OVERGROWN, furnished
from tests.road_players import fast_forward, new_road
from tests.saves import reopened, stored
from tests.tours import click, text
from tests.tours.caps import hurry, pull
from tests.tours.road import (
    FIRST_DERBY,
    FIRST_WAGER,
    at,
    equip,
    jump,
    play_until,
    road_of,
    score,
    shoot,
    step,
)

SMALL, TINY = (640, 360), (320, 180)
PASSING = ("hint", "speech")


@pytest.fixture
def d():
    with Driver("road", size=SMALL) as driver:
        driver.settle()
        yield driver


def number(d, name):
    return int(text(d, name).replace(",", ""))


def all_text(d):
    return " ".join(shown.text for shown in d.controls().values())


def in_the_workshop(d, fittings):
    jump(d, Phase.BAR)
    equip(d, fittings=fittings)
    click(d, "arrange")
    return lambda: road_of(d).run.build.fittings


def test_a_whole_run_to_the_title_by_clicks_and_drags_disturbs_no_other_game():
    with Driver("bottles", size=SMALL) as d:
        click(d, "first.you", "take.2", "nav.home")
        session, road = d.app.session, road_of(d)
        others = {game: stored(session.progress(game)) for game in ("bracket", "league", "caps")}
        duel = session.progress("bottles").duel.game

        click(d, "open.road", "next")
        assert d.controls()["cap.1"].enabled, "the third click is the first flick"
        equip(d, rules=OVERGROWN[:-1])  # So that one goal wins a fixture, and the test is short.
        scenes = set()
        while "road.result" not in (shown := d.controls()):
            if "wager" in shown and "bottles" not in scenes:
                d.click("wager")
            else:
                step(d, shoot)
            hurry(d)
            scenes.add(d.scene)
        assert (scenes, road.run.champion, road.career.runs) == ({"road", "bottles"}, True, 1)
        assert others == {game: stored(session.progress(game)) for game in others}
        assert session.progress("bottles").duel.game == duel

        click(d, "export")
        (folder,) = (d.data_dir / "exports").iterdir()
        table = (folder / "results.csv").read_text(encoding="utf-8-sig").splitlines()
        assert str(road.run.school.team.id) in table[int(text(d, "road.place"))].split(",")
        click(d, "nav.home")
        assert f"State titles: 1 · Best run: {ordinal(road.run.place)}" in text(d, "shelf.road")
        click(d, "nav.road", "next")
        assert "school.1" in d.controls()


def test_amber_and_feeble_flicks_reach_an_ending_and_the_newcomer_is_told_once(d):
    road, warnings = road_of(d), 0
    for _ in range(2):
        while road.phase is not Phase.ENDING:
            before = road.run and road.run.build
            step(d, lambda d: pull(d, 0, 1.5, 0.02))
            hurry(d)
            warnings += words.EMPTY_HANDED in all_text(d)
            if before:
                assert road.run.build.keys == before.keys
                assert road.run.build.bottles >= before.bottles
            if road.career.runs and road.run.stage > BAR_BEFORE[0]:
                break  # The second run has passed its first bar.
        assert warnings == 1
        if road.phase is Phase.ENDING:
            click(d, "next")


def test_a_newcomer_who_has_bought_something_is_not_held_back(d):
    jump(d, Phase.BAR)
    equip(d, bottles=20)
    click(d, "offer.1", "next")
    assert road_of(d).phase is Phase.PLAY


def test_every_kind_of_screen_is_resumed_as_it_was_left(tmp_path, monkeypatch):
    monkeypatch.setattr("game.progress.session.fresh_seed", lambda: 1)

    def seen(d):
        return {name: shown.text for name, shown in d.controls().items() if name not in PASSING}

    def mid_move(d, stage):
        jump(d, at(Phase.PLAY, stage))
        pull(d, 0, 1.5, 0.1)

    def shopping(d):
        jump(d, at(Phase.BAR, FIRST_WAGER))
        click(d, "offer.1", "reroll")

    stops = [
        ("school.1", lambda d: None),
        ("flicks", lambda d: mid_move(d, 0)),
        ("verdict", lambda d: play_until(d, Phase.RESULT)),
        ("twist", lambda d: mid_move(d, FIRST_DERBY)),
        ("rule.1", shopping),
        ("wager", lambda d: click(d, "wager", "wager.leave")),
        ("tie", lambda d: (play_until(d, Phase.BAR), jump(d, Phase.BRACKET, points=6))),
        ("round.1", lambda d: jump(d, Phase.RESULT, lose=range(STAGES))),
        ("road.result", lambda d: jump(d, Phase.ENDING, lose=range(STAGES))),
    ]
    left = None
    for mark, go_on in [*stops, (None, None)]:
        with Driver("road", seed=None, size=SMALL, data_dir=tmp_path) as d:
            d.settle()
            assert left in (None, seen(d))
            if go_on:
                go_on(d)
                d.settle()
                left = seen(d)
                assert mark in left


def test_the_public_names_show_the_run_as_it_stands(d):
    road = road_of(d)
    click(d, "next")
    assert {"cap.1", "cap.2", "cap.3", "ball"} <= d.controls().keys()
    assert (number(d, "road.target"), number(d, "road.score")) == (road.run.day.target, 0)
    assert (text(d, "road.place"), text(d, "road.bottles")) == (str(road.outlook.place), "0")
    score(d)
    assert number(d, "road.score") == 0, "the score is told before it is seen"
    d.settle()
    assert number(d, "road.score") == road.run.day.score > 0
    play_until(d, Phase.RESULT)
    assert text(d, "road.place") == str(road.outlook.place)
    jump(d, Phase.BAR)
    equip(d, bottles=1234)
    for index, offer in enumerate(offers := road.run.visit.offers, 1):
        assert text(d, f"offer.{index}").startswith(THINGS[offer.key].name)
    click(d, "offer.1", "reroll")
    assert text(d, "road.bottles") == str(1234 - offers[0].price - bar.FIRST_REROLL)
    assert not text(d, "offer.2").startswith(THINGS[offers[1].key].name)


def test_nothing_is_said_of_medians_or_multipliers_before_the_first_flick(d):
    read = all_text(d)
    click(d, "next")
    d.advance(1.6)
    assert "lesson" in d.controls()
    assert not re.search(r"median|multipl|×", read + all_text(d), re.IGNORECASE)
    jump(d, Phase.ENDING, lose=DERBIES)
    click(d, "next", "next")
    assert "lesson" not in d.controls()


@pytest.mark.parametrize("seed", range(6))
def test_the_flick_that_the_ghost_hand_shows_is_a_goal_or_a_pass(seed):
    position = fast_forward(new_road(seed), Phase.PLAY).run.day.chance.position
    assert simulate(position, lesson(position)).feats & {Feat.GOAL, Feat.PASS}


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_the_longest_count_is_skipped_in_a_few_presses_and_ends_on_the_same_score(d, device):
    click(d, "next")
    equip(d, rules=OVERGROWN, fittings=FULL_TABLE)
    score(d)
    pad, away = Gamepad(d), {"pos": (2, 200), "button": pygame.BUTTON_LEFT}
    for _ in range(8):
        d.advance(3 * FRAME)
        if "verdict" in d.controls():
            break
        if device == "mouse":
            d.send(pygame.Event(pygame.MOUSEBUTTONDOWN, away))
            d.send(pygame.Event(pygame.MOUSEBUTTONUP, away))
        else:
            d.press("space") if device == "keyboard" else pad.press("A")
        while d.app.runner.working:
            d.advance(FRAME)
    assert "verdict" in d.controls()
    assert number(d, "road.score") == road_of(d).run.results[-1].score > 10**9


def test_the_count_that_explains_a_move_adds_up_to_it(d):
    click(d, "next")
    score(d)
    d.settle()
    click(d, "why")
    move = next(each for each in road_of(d).run.day.moves if each.scored)
    lines = " ".join(shown.text for name, shown in d.controls().items() if name.startswith("line."))
    cheers = sum(int(n.replace(",", "")) for n in re.findall(r"\+([\d,]+) cheers", lines))
    assert text(d, "total") == f"{cheers:,} × {move.roar:,} = {move.score:,}"


def test_rules_are_reordered_and_sold(d):
    jump(d, Phase.BAR)
    equip(d, rules=FULL_RACK[:3], bottles=0)
    first, second, third = (held.key for held in FULL_RACK[:3])

    def held():
        keys = [each.key for each in road_of(d).run.build.rules]
        for place, key in enumerate(keys, 1):
            assert text(d, f"rule.{place}").startswith(RULES[key].name)
        return keys

    click(d, "rule.3", "up", "up")
    assert (held(), d.controls()["up"].enabled) == ([third, first, second], False)
    Gamepad(d).choose("down")
    assert held() == [first, third, second]
    click(d, "sell")
    assert (held(), number(d, "road.bottles")) == ([first, second], bar.price_of(third) // 2)
    click(d, "signature", "offer.1")
    assert "sell" not in d.controls()
    assert "costs" in text(d, "notice")


def test_a_fitting_that_is_bought_is_set_out_and_tried_before_the_next_fixture(d):
    jump(d, Phase.BAR)
    equip(d, bottles=20)
    road = road_of(d)
    index = next(n for n, it in enumerate(road.run.visit.offers, 1) if it.key in FITTINGS)
    click(d, f"offer.{index}", "next")
    run, start = road.run, d.controls()["cap.1"].rect
    assert "fitting.1" in d.controls()
    pull(d, 0, 0, 0.5)
    d.settle()
    assert (road.run is run, d.controls()["cap.1"].rect != start) == (True, True)
    click(d, "next")
    assert road.run.day.table.fittings == (run.build.fittings[0].stood,)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_a_fitting_is_moved_turned_and_sold(d, device):
    spots, pad = in_the_workshop(d, FULL_TABLE[:1]), Gamepad(d)
    (before,) = spots()
    if device == "mouse":
        d.drag("fitting.1", -30, 20)
        d.settle()
        click(d, "turn")
    elif device == "keyboard":
        while d.app.ui.input_state.focused != "fitting.1":
            d.press("tab")
        for key in ("return", "left", "left", "down", "return"):
            d.press(key)
        d.settle()
        d.press("t")
    else:
        pad.reach("fitting.1")
        pad.tap("A", "Left", "Left", "Down", "A", "X")
    d.settle()
    (after,) = spots()
    assert (after.x < before.x, after.y > before.y, after.facing) == (True, True, 1)
    purse = number(d, "road.bottles")
    pad.choose("sell") if device == "controller" else click(d, "sell")
    assert (spots(), number(d, "road.bottles")) == ((), purse + bar.resale(before.key))


def test_a_fitting_that_is_let_go_where_it_cannot_stand_never_stays_there(d):
    spots = in_the_workshop(d, furnished("bell", "tap"))
    for x, y in (d.controls()["fitting.2"].rect.center, (565, 211), (2, 2)):
        start = d.controls()["fitting.1"].rect
        d.drag("fitting.1", x - start.centerx, y - start.centery)
        d.settle()
        assert not any(furnishing.objection(spot, spots()) for spot in spots())
    before = spots()
    Gamepad(d).reach("fitting.1")
    for key in ("return", "down", "down", "escape"):
        d.press(key)
    assert (spots(), "fitting.1" in d.controls()) == (before, True)


def test_abandoning_asks_first_even_while_the_ball_rolls(d):
    jump(d, at(Phase.PLAY, FIRST_DERBY))
    click(d, "menu", "abandon", "abandon.no")
    pull(d, 0, 1.5, 0.1)
    click(d, "menu", "abandon")
    assert road_of(d).run
    click(d, "abandon.yes")
    assert (road_of(d).run, "school.1" in d.controls()) == (None, True)


def test_the_best_move_is_shown_again_and_changes_nothing(d):
    click(d, "next")
    score(d)
    jump(d, Phase.ENDING, lose=DERBIES)
    road, scores = road_of(d), set()
    before, best = stored(road), road.run.best
    d.click("replay")
    while "road.result" not in (shown := d.controls()):
        scores.add(shown["road.score"].text)
        d.app.step([], 0.05)
    assert f"{best.day.score + best.score:,}" in scores
    assert stored(road) == before


def test_todays_season_follows_midnight_until_a_school_is_picked(d, monkeypatch):
    class Calendar(date):
        now = date(2026, 3, 14)

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr(pick, "date", Calendar)
    click(d, "today")
    Calendar.now = date(2026, 3, 15)
    d.advance(FRAME)
    d.settle()
    assert text(d, "school.1") == Terms.for_day(Calendar.now).characters[0].name
    click(d, "next")
    Calendar.now = date(2026, 3, 16)
    d.advance(FRAME)
    assert road_of(d).run.terms.day == date(2026, 3, 15)


def test_the_result_is_copied_and_a_busy_clipboard_only_says_so(d, monkeypatch):
    def busy(_):
        raise pygame.error("Couldn't open clipboard")

    click(d, "today")
    jump(d, Phase.ENDING, lose=DERBIES)
    with monkeypatch.context() as patch:
        patch.setattr(pygame.scrap, "put_text", busy)
        click(d, "copy")
    assert "clipboard" in text(d, "notice")
    click(d, "copy")
    assert pygame.scrap.get_text() == share_line(road_of(d).run) == road_of(d).career.today
    click(d, "nav.home")
    assert ordinal(road_of(d).run.place) in text(d, "shelf.road")


@pytest.mark.parametrize("device", ["keyboard", "controller"])
def test_one_button_plays_past_the_first_bar(d, device):
    jump(d, at(Phase.PLAY, BAR_BEFORE[0] - 1))
    pad, road = Gamepad(d), road_of(d)
    for _ in range(150):
        d.press("return") if device == "keyboard" else pad.press("A")
        hurry(d)
        if road.run.stage > BAR_BEFORE[0]:
            return
    pytest.fail(f"stuck at {road.phase}")


def set_loose(place, seed, events):
    with Driver("road", size=TINY) as d:
        d.settle()
        click(d, "next")
        equip(d, rules=FULL_RACK[:4], fittings=FULL_TABLE[:5], bottles=40)
        if place == "ending":
            score(d)
        jump(d, MONKEY_STARTS[place], points=6)
        monkey, road = Monkey(d, seed), road_of(d)
        for stretch in range(1, 5):
            if place == "workshop" and d.scene == "road" and "arrange" in d.controls():
                d.click("arrange")
            while monkey.events < events * stretch / 4:
                monkey.act()
            monkey.find_a_way_on()
        assert reopened(type(road), road.context, stored(road)).run == road.run


MONKEY_STARTS = {
    "bar": at(Phase.BAR, FIRST_WAGER),
    "workshop": at(Phase.BAR, FIRST_WAGER),
    "derby": at(Phase.PLAY, FIRST_DERBY),
    "bracket": at(Phase.BRACKET, MATCHDAYS),
    "ending": Phase.ENDING,
}


@pytest.mark.parametrize("place", MONKEY_STARTS)
def test_random_input_from_deep_in_a_run_raises_nothing_and_ends_nowhere(place):
    set_loose(place, place, events=200)


def test_a_forlorn_season_can_be_conceded_and_keeps_its_feats():
    with Driver("road", seed=1) as d:
        jump(d, Phase.RESULT, points=1)
        assert "concede" not in d.controls()
        road = road_of(d)
        jump(d, lambda road: road.phase is Phase.RESULT and road.run.stage == 11, points=1)
        click(d, "concede", "concede.no")
        assert road.phase is Phase.RESULT
        click(d, "concede", "concede.yes")
        assert text(d, "road.result") == "Missed the cut"
        assert road.run.table_margins == (1,) * 11 + (-1,) * 8
        assert road.career.feats
