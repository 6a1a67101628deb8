"""What a newcomer meets first: Home, and the opening screen of each game."""

import shutil

from game.testing import Driver
from tests.saves import VERSION_2
from tests.tours import click, text
from tests.tours.caps import pull

ORDER = ("bracket", "bottles", "league", "road", "caps")


def test_the_three_games_lead_the_tabs_and_have_the_largest_cards():
    with Driver(seed=1) as d:
        controls = d.controls()
        tabs = [controls[f"nav.{name}"].rect.x for name in ORDER]
        cards = [controls[f"card.{name}"].rect for name in ORDER]
        areas = [card.w * card.h for card in cards]
        assert tabs == sorted(tabs)
        assert min(areas[:3]) > max(areas[3:])
        assert "your own event" in text(d, "summary.bracket")
        d.press("return")
        d.settle()
        assert d.scene == "bracket"


def test_the_shelf_shows_an_old_career(tmp_path):
    with Driver(seed=None, data_dir=shutil.copytree(VERSION_2, tmp_path / "data")) as d:
        assert text(d, "shelf.road") == "State titles: 1 · Best run: 1st in the league"


def test_going_first_and_second_look_the_same():
    with Driver("bottles", seed=1) as d:
        d.settle()
        d.app.draw_in_full()
        first, second = (d.controls()[f"first.{who}"] for who in ("you", "computer"))
        face = d.app.display.canvas().surface.get_at
        assert (first.color, first.rect.size) == (second.color, second.rect.size)
        assert face((first.rect.x + 12, first.rect.centery)) == face(
            (second.rect.x + 12, second.rect.centery)
        )


def test_cap_football_folds_its_options_and_keeps_what_was_chosen():
    with Driver("caps", seed=1, size=(320, 180)) as d:
        assert "table.mats" not in d.controls()
        click(d, "options", "table.mats", "level.hard")
        d.press("escape")
        assert text(d, "terms") == "Beer Mats · Hard · Passing"
        click(d, "start")
        assert d.app.session.progress("caps").tie.match.table.key == "mats"


def test_a_flick_in_a_run_spares_the_lesson_in_cap_football(tmp_path):
    def first_hint(folder):
        with Driver("caps", seed=None, size=(320, 180), data_dir=folder) as d:
            click(d, "start")
            return text(d, "hint") if "hint" in d.controls() else ""

    with Driver("road", seed=None, size=(320, 180), data_dir=tmp_path / "played") as d:
        d.settle()
        click(d, "next")
        pull(d, 0, 0, 0.2)
    assert "pull back" in first_hint(tmp_path / "new")
    assert "pull back" not in first_hint(tmp_path / "played")
