import math

from game.rules.caps.streak import worth
from game.rules.caps.tricks import TRICKS
from game.testing import Driver
from tests.tours import text
from tests.tours.caps import hurry, pull, solve, take_the_chance, waste_the_chance


def table(d):
    return [d.controls()[name].rect for name in ("cap.1", "ball")]


def test_a_trick_shot_is_won_by_drags_and_its_stars_are_there_after_a_restart(tmp_path):
    with Driver(scene="caps", seed=None, data_dir=tmp_path) as d:
        d.click("tricks")
        assert all(d.controls()[f"trick.{n + 1}"].enabled for n in range(len(TRICKS)))
        d.click("trick.1")
        assert "stars" not in d.controls()
        solve(d, TRICKS[0])
        assert "stars" not in d.controls()
        d.settle()
        assert text(d, "stars") == "3"
    with Driver(scene="caps", seed=None, data_dir=tmp_path) as d:
        assert text(d, "tricks") == f"Trick shots · 3/{3 * len(TRICKS)}"


def test_a_miss_earns_no_star_and_retry_sets_the_table_again_at_once(d):
    d.click("tricks")
    d.click("trick.1")
    start = table(d)
    waste_the_chance(d)
    assert text(d, "stars") == "0"
    d.click("retry")
    assert (table(d), d.controls()["cap.1"].enabled) == (start, True)
    assert "stars" not in d.controls()


def test_the_retry_key_works_in_mid_roll_and_esc_goes_back_a_screen_at_a_time(d):
    d.click("tricks")
    d.click("trick.1")
    start = table(d)
    pull(d, 0, math.pi, 1)
    d.advance(0.2)
    assert table(d) != start
    d.press("r")
    assert (table(d), d.controls()["cap.1"].enabled) == (start, True)
    for name in ("trick.1", "start"):
        d.press("escape")
        assert name in d.controls()


def test_a_goal_banks_its_points_and_brings_the_next_chance_until_one_is_missed(d):
    d.click("chances")
    d.settle()
    assert text(d, "stakes") == "A goal now: +3"
    take_the_chance(d)
    points = worth(d.app.session.progress("caps").chances.streak.chance)
    assert text(d, "points").endswith(f"best {points}")
    d.click("onward")
    d.settle()
    assert text(d, "title") == "Chance 2"
    pull(d, 0, math.pi, 0.05)
    hurry(d)
    stood = table(d)
    for name in ("quick", "chances"):
        d.click(name)
        d.settle()
    assert (table(d), text(d, "stakes")) == (stood, "A goal now: +2")
    waste_the_chance(d)
    d.click("retry")
    d.settle()
    assert (text(d, "title"), text(d, "points")) == ("Chance 1", f"0 points · best {points}")
