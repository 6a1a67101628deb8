from dataclasses import replace

import pygame
import pytest

from game.progress.records import HighScore
from game.rules.bottles.last_orders import LAST_ROUND
from game.testing import Driver
from tests.tours import text
from tests.tours.bottles import choose, jump_to_round, play_best, play_worst, skip


def start_round(d):
    d.click("orders.start")
    skip(d)


def wait(d, seconds):
    """Time passes in long frames, undrawn."""
    for _ in range(seconds * 10):
        d.app.step([], 0.1)


def test_the_lesson_repeats_a_failed_step_and_ends_with_beating_perfect_play(d):
    lesson = d.app.session.progress("bottles").lesson
    d.click("lesson")
    d.click("take.1")
    skip(d)
    assert text(d, "lesson.next") == "TRY AGAIN"
    d.click("lesson.next")
    tables = []
    while "lesson.step" in d.controls():
        if "first.computer" in d.controls():
            d.click("first.computer")
        skip(d)
        play_best(d, lesson)
        tables.append((lesson.game.table.total, text(d, "result")))
        sums = text(d, "prompt")
        d.click("lesson.next")
    win = "You win."
    assert tables == [(4, win), (6, "Computer wins."), (9, win), (11, win), (19, win), (21, win)]
    assert sums.count("= 5") == 4
    assert "first.you" in d.controls()


def test_a_round_says_its_rule_before_the_clock_starts_and_offers_no_help(d):
    d.click("orders")
    wait(d, 15)
    assert text(d, "orders.take").startswith("TAKE 1")
    assert (text(d, "orders.last"), text(d, "orders.lives")) == ("Last bottle loses", "3")
    start_round(d)
    d.settle()
    assert text(d, "orders.clock") == "12"
    assert not {"hint", "undo"} & set(d.controls())


def test_wins_build_a_streak_and_three_timeouts_end_the_run_with_a_high_score(d):
    d.click("orders")
    points = 0
    for streak, worth in enumerate((100, 100, 200), 1):
        start_round(d)
        points += streak * (worth + 10 * int(text(d, "orders.clock")))
        play_best(d, d.app.session.progress("bottles").last_orders)
        d.click("orders.next")
    assert (text(d, "orders.streak"), text(d, "orders.score")) == (
        "STREAK ×4",
        f"{points:,} POINTS",
    )
    assert "Mo" in text(d, "orders.about")
    for lives in "210":
        start_round(d)
        wait(d, 13)
        assert (text(d, "orders.lives"), text(d, "orders.streak")) == (lives, "STREAK ×1")
        if lives != "0":
            d.click("orders.next")
    assert (text(d, "orders.verdict"), text(d, "orders.final")) == ("HIGH SCORE!", f"{points:,}")
    d.click("orders.again")
    assert text(d, "orders.lives") == "3"
    assert d.app.session.records.high_scores(timed=True) == [HighScore(points, 3, True)]


@pytest.mark.parametrize("away", ["focus", "scene", "escape"])
def test_the_clock_stops_and_the_bottles_are_covered_while_the_player_is_away(d, away):
    d.click("orders")
    start_round(d)
    wait(d, 3)
    if away == "focus":
        d.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    elif away == "scene":
        d.click("nav.home")
    else:
        d.press("escape")
    wait(d, 15)
    d.click("nav.bottles")
    assert "bottle.1" not in d.controls()
    start_round(d)
    assert (text(d, "orders.clock"), text(d, "orders.lives")) == ("9", "3")


def test_the_setting_takes_the_clock_away(d):
    session = d.app.session
    d.click("orders")
    session.change_settings(replace(session.settings, shot_clock=False))
    d.advance(1 / 60)
    start_round(d)
    wait(d, 15)
    assert "orders.clock" not in d.controls()
    play_best(d, session.progress("bottles").last_orders)
    d.click("orders.restart")
    assert session.records.high_scores(timed=False) == [HighScore(100, 1, False)]


def test_a_run_resumes_paused_after_a_restart_with_its_score_and_clock(tmp_path):
    names = ("orders.score", "orders.clock", "remaining", "rule.take", "rule.last")
    with Driver("bottles", None, data_dir=tmp_path) as d:
        d.click("orders")
        start_round(d)
        play_best(d, d.app.session.progress("bottles").last_orders)
        d.click("orders.next")
        start_round(d)
        wait(d, 4)
        before = [text(d, name) for name in names]
    with Driver("bottles", None, data_dir=tmp_path) as d:
        assert text(d, "orders.start") == "RESUME"
        start_round(d)
        assert [text(d, name) for name in names] == before


@pytest.mark.parametrize(
    ("preset", "subject", "steps"), [("nim", "several rows", 6), ("no-doubles", "gaps", 5)]
)
def test_a_defeat_on_an_untaught_table_offers_its_lesson_and_comes_back(d, preset, subject, steps):
    bottles = d.app.session.progress("bottles")
    choose(d, "opponent", "perfect")
    choose(d, "table", preset)
    mentions = []
    for _ in range(2):
        d.click("new")
        d.click("first.you")
        play_worst(d, bottles.duel)
        mentions.append(subject in text(d, "speech"))
    assert mentions == [True, False]
    d.click("lesson.offer")
    for step in range(1, steps + 1):
        assert text(d, "lesson.step") == f"Step {step} of {steps}"
        play_best(d, bottles.lesson)
        d.click("lesson.next")
    assert text(d, "result") == "Computer wins."
    assert "review" in d.controls()


def test_the_classic_game_offers_no_other_lesson(d):
    choose(d, "opponent", "perfect")
    d.click("first.you")
    play_worst(d, d.app.session.progress("bottles").duel)
    assert "lesson.offer" not in d.controls()


def test_a_lesson_between_rounds_outlasts_a_restart_and_leaves_the_run_as_it_was(tmp_path):
    with Driver("bottles", None, data_dir=tmp_path) as d:
        bottles = d.app.session.progress("bottles")
        d.click("orders")
        jump_to_round(d, bottles.last_orders, 10)
        start_round(d)
        assert text(d, "orders.stage") == "Round 10 of 12"
        play_worst(d, bottles.last_orders)
        d.click("lesson.offer")
        play_best(d, bottles.lesson)
        d.click("lesson.next")
    with Driver("bottles", None, data_dir=tmp_path) as d:
        assert (text(d, "slate"), text(d, "lesson.step")) == ("SETS OF TAKES", "Step 2 of 5")
        d.click("lesson.leave")
        d.click("orders.next")
        assert (text(d, "orders.stage"), text(d, "orders.lives")) == ("Round 11 of 12", "2")


@pytest.mark.parametrize("plays_on", [False, True])
def test_winning_the_last_round_wins_the_night_and_the_score_is_kept_either_way(d, plays_on):
    orders = d.app.session.progress("bottles").last_orders
    d.click("orders")
    jump_to_round(d, orders, LAST_ROUND)
    start_round(d)
    assert text(d, "orders.stage") == "The last round"
    play_best(d, orders)
    assert text(d, "orders.tally") == "3,900 points · 1 night won"
    if plays_on:
        d.click("orders.next")
        start_round(d)
        assert text(d, "orders.stage") == "Round 13"
        play_best(d, orders)
        assert "orders.tally" not in d.controls()
    d.click("orders.restart" if plays_on else "orders.bank")
    (best,) = d.app.session.records.high_scores(timed=True)
    assert (best.rounds, d.app.session.records.nights_won) == (LAST_ROUND + plays_on, 1)
