"""What the Professor says is true."""

from collections import Counter
from itertools import product

import pytest

from game.rules.bottles.courses import COURSES, Course, course_for
from game.rules.bottles.game import Side
from game.rules.bottles.lesson import bundles, traps
from game.rules.bottles.solver import is_won
from game.rules.bottles.table import ANY, PRESETS, Last, Table, up_to


@pytest.mark.parametrize("course", Course)
def test_a_step_can_be_won_exactly_when_defeat_is_not_its_point(course):
    for step in COURSES[course]:
        winnable = is_won(step.table, step.table.rows) == (step.first is Side.YOU)
        assert winnable == (step.nudge is not None), step.task


def test_the_traps_are_those_that_the_lesson_names():
    assert [traps(step.table) for step in COURSES[Course.SETS]] == [
        [2],
        [2, 7],
        [2, 7, 9, 14, 16],
        [1, 3, 8, 10],
        [2, 5, 7, 10, 12],
    ]


@pytest.mark.parametrize(("most", "last"), [*product([3, 60], Last)])
def test_leftovers_and_pairs_solve_every_table_of_rows_as_taught(most, last):
    table = Table((7, 7, 7), up_to(most), last)
    for rows in filter(any, product(range(8), repeat=3)):
        over = [length % (most + 1) for length in rows]
        sizes = Counter(size for length in over for size in bundles(length))
        trap = all(count % 2 == 0 for count in sizes.values())
        if last is Last.LOSES and max(over) <= 1:
            trap = sum(over) % 2 == 1
        assert trap != is_won(table, rows), rows


def test_a_table_needs_a_course_only_for_rows_or_for_gaps_in_its_takes():
    needs = {name: course_for(table) for name, table in PRESETS.values()}
    assert [name for name, course in needs.items() if course is Course.SETS] == [
        "No Doubles",
        "Square Measures",
    ]
    assert (needs["Nim"], needs["Classic 21"]) == (Course.ROWS, None)
    assert course_for(Table((9,), ANY)) is course_for(Table((5,), (1, 2, 9))) is None
