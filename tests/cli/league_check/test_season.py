"""Checking a season against the rules."""

import random
import re

import pytest

from game.cli import main
from tests.cli.league_check.hand_ins import SCHOOLS
from tests.league_oracle import School, school


def test_broken_rules_are_listed_by_line_the_first_20_and_then_a_count(check):
    status, said = check(schools=[school(100_000 + n, [9] * 11 + [51 + n]) for n in range(30)])
    lines = said.splitlines()
    assert status == 1
    assert lines[19] == "stateTeams.txt, line 20: ability 70 of player 12 is outside 1 to 50"
    assert lines[20:] == ["... and 10 more", "stateTeams.txt is not valid: 30 broken rules."]


def test_a_valid_file_is_told_how_well_it_tests_a_ranker(check):
    status, said = check(schools=[school(100_000, [1] * 12), school(100_001, [1] * 25)])
    words = " ".join(said.split())
    assert status == 0
    assert "ID 100000: 1 999999: never" in words
    assert "squad size 12: 1 25: 1 ability 1: 37 50: never" in words
    assert "fewest players 1 lowest ID 0 (this data does not test it)" in words


def test_warnings_name_what_looks_unintended_but_do_not_fail(check):
    margins = [each.margins for each in SCHOOLS]
    random.Random(1).shuffle(margins)
    odd = [each._replace(margins=mine) for each, mine in zip(SCHOOLS, margins, strict=True)]
    status, said = check(schools=[odd[0]._replace(name="Vale"), *odd[1:]])
    assert status == 0
    assert re.findall("Warning: (.*)", said) == [
        "wins do not rise with ability, though the abler team should win.",
        "1 name is outside 8 to 16 characters, such as 'Vale'.",
        "the number of teams is 120, not 5,000.",
    ]


def test_a_layout_that_cannot_be_read_is_said_once(check):
    status, said = check(schools=[each._replace(id=f"T{each.id}") for each in SCHOOLS])
    assert (status, len(said.splitlines())) == (1, 1)
    assert "ID NAME PLAYER_COUNT" in said


def student_season(schools=600, players=25, ability=50, margin=6, legs=2, strength=None):
    """A season as someone's own program plays it, with each school's margins in any order."""
    dice = random.Random(1)
    league = [
        School(school_id, "N" * dice.randint(8, 16), squad, [])
        for school_id in dice.sample(range(100_000, 1_000_000), schools)
        for squad in [dice.choices(range(1, ability + 1), k=dice.randint(12, players))]
    ]
    order = sorted(league, key=strength or (lambda each: (each.mean, each.median, -each.id)))
    place = {each.id: place for place, each in enumerate(order)}
    half = schools // 2
    for shift in range(38 // legs):
        for n in range(half):
            pair = league[n], league[half + (n + shift) % half]
            loser, winner = sorted(pair, key=lambda each: place[each.id])
            for by in dice.choices(range(1, margin + 1), k=legs):
                winner.margins.append(by)
                loser.margins.append(-by)
    for each in league:
        dice.shuffle(each.margins)
    return league


@pytest.mark.parametrize(
    ("slip", "warning"),
    [
        ({}, None),
        ({"players": 24, "ability": 49}, "never a squad size of 25 and an ability of 50, which"),
        ({"margin": 5}, "never a margin of -6 and a margin of 6"),
        ({"players": 24, "schools": 40}, None),
        ({"legs": 1}, "the number of wins is odd for"),
        ({"strength": lambda each: each.median}, "wins follow the median"),
    ],
)
def test_a_slip_in_the_generator_is_named_and_nothing_else_is(check, slip, warning):
    status, said = check(schools=student_season(**slip))
    *found, size = re.findall("Warning: (.*)", said)
    assert (status, size.startswith("the number of teams")) == (0, True)
    assert [warning in each for each in found] == ([True] if warning else [])


def test_a_right_season_passes_strict_marking(check):
    assert main(["league", "generate", "--seed", "3", "-o", "right.txt"]) == 0
    assert check("right.txt", "--strict")[0] == 0
