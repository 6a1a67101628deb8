import json
import re

import pytest

ONES = "1\n" * 30


def test_it_asks_who_begins_and_asks_again_after_nonsense(matchday):
    done = matchday("bottles", "--level", "perfect", stdin="maybe\n\nYes\nfour\n\n5\n0\n" + ONES)
    assert done.stdout.count("go first?") == 3
    assert done.stdout.count("whole number") == done.stdout.count("A turn takes 1 to 4") == 2
    assert re.findall(r"(\d+) left", done.stdout) == [
        "21",
        "20",
        "16",
        "15",
        "11",
        "10",
        "6",
        "5",
        "1",
    ]
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Computer wins.")


@pytest.mark.parametrize(("answer", "result"), [("y", "You win."), ("NO", "Computer wins.")])
def test_the_answer_decides_who_begins(matchday, answer, result):
    done = matchday("bottles", "--bottles", 2, stdin=f"{answer}\n2\n1\n")
    assert done.stdout.splitlines()[-1] == result


def test_several_rows_take_a_row_and_a_number(matchday):
    flags = ("--bottles", "1,3", "--takes", "any", "--last", "wins", "--first", "you")
    done = matchday("bottles", *flags, stdin="2\n3 1\n2, 2\n1 1\n2 1\n")
    assert "two numbers" in done.stdout
    assert "numbered 1 to 2" in done.stdout
    assert done.stdout.splitlines()[-1] == "You win."


def test_input_that_ends_early_is_one_plain_error(matchday):
    done = matchday("bottles", stdin="y\n1\n")
    assert (done.returncode, done.stderr) == (1, "matchday: the input ended before the game did\n")


@pytest.mark.parametrize(
    ("flags", "moves"),
    [
        ((), []),
        (("--bottles", 19), [{"row": 1, "take": 3}]),
        (("--bottles", "3,4,5", "--takes", "any", "--last", "wins"), [{"row": 1, "take": 2}]),
    ],
)
def test_solve_prints_the_winning_first_moves(matchday, flags, moves):
    assert json.loads(matchday("bottles", "--solve", *flags).stdout) == {"winning_moves": moves}


@pytest.mark.parametrize(
    ("flags", "cause"), [(("--bottles", 61), "2 to 60"), (("--takes", "2,3"), "include 1")]
)
def test_an_impossible_table_is_a_bad_argument(matchday, flags, cause):
    done = matchday("bottles", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
