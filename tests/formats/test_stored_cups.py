"""Cups that the last release stored, beside each match as that release showed it."""

import json
import shutil

import pytest

from game.formats.cup_file import parse_cup, write_cup
from game.testing import Driver
from tests.saves import FIXTURES

FOLDER = FIXTURES / "cups-1"
# By title: the cup, and then what each Undo brought back.
SHOWN = json.loads((FOLDER / "matches.json").read_bytes())


def shown(cup):
    def match(index, number):
        teams, result, _ = cup.matches[index]
        score = f" {result.spelled(':')}" if result else ""
        return f"{number} {'-'.join(team.name if team else '?' for team in teams)}{score}"

    return "; ".join(match(*each) for each in cup.shape.numbers.items()) if cup.drawn else ""


@pytest.mark.parametrize("title", SHOWN)
def test_a_cup_file_keeps_its_numbers_pairings_and_results(title, tmp_path):
    cup = parse_cup((FOLDER / f"{title}.cup").read_text("utf-8"), title)
    assert shown(cup) == SHOWN[title][0]
    assert cup.setup.teams[0].emblem == "flag/hungary"
    write_cup(cup, tmp_path / "again.cup")
    assert parse_cup((tmp_path / "again.cup").read_text("utf-8"), title) == cup


def test_saved_cups_keep_them_too_through_a_second_save_and_each_undo(tmp_path):
    shutil.copy(FOLDER / "save.json", tmp_path)
    with Driver("bracket", seed=None, size=(320, 180), data_dir=tmp_path) as d:
        d.app.session.progress("bracket").switch(0)
    with Driver("bracket", seed=None, size=(320, 180), data_dir=tmp_path) as d:
        cups = d.app.session.progress("bracket")
        for position, steps in enumerate(SHOWN.values(), 1):
            cups.switch(position)
            assert shown(cups.cup) == steps[0]
            for step in steps[1:]:
                cups.undo()
                assert shown(cups.cup) == step
