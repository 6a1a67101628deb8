import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.bottles.game import Game, Side
from game.rules.bottles.table import (
    ANY,
    PRESETS,
    Last,
    Move,
    Table,
    parse_rows,
    parse_takes,
    spell_takes,
    write_takes,
)
from game.rules.errors import RuleError

takes = st.sets(st.integers(2, 60)).map(lambda more: tuple(sorted({1, *more})))
rows = st.lists(st.integers(1, 15), min_size=1, max_size=4).filter(lambda rows: sum(rows) > 1)
tables = st.builds(Table, rows.map(tuple), takes, st.sampled_from(Last))


def test_the_default_is_21_bottles_taken_1_to_4_at_a_time():
    game = Game(Table(), Side.YOU)
    assert game.remaining == 21
    assert game.legal_moves == (Move(0, 1), Move(0, 2), Move(0, 3), Move(0, 4))


def test_a_move_must_leave_one_and_whoever_is_left_with_it_loses():
    game = Game(Table((4,)), Side.YOU)
    with pytest.raises(RuleError, match="last bottle must stay"):
        game.play(Move(0, 4))
    assert game.play(Move(0, 3)).winner is Side.YOU


def test_when_the_last_bottle_wins_it_can_be_taken():
    assert Game(Table((4,), last=Last.WINS), Side.RIVAL).play(Move(0, 4)).winner is Side.RIVAL


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (Move(2, 1), "numbered 1 to 2"),
        (Move(-1, 1), "numbered 1 to 2"),
        (Move(1, 2), "takes 1, 3 or 4"),
        (Move(1, 0), "takes 1, 3 or 4"),
        (Move(0, 3), "Only 2 left in row 1"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(move, cause):
    with pytest.raises(RuleError, match=cause):
        Game(Table((2, 9), (1, 3, 4)), Side.YOU).play(move)


@given(tables, st.sampled_from(Side), st.integers())
def test_random_play_alternates_and_ends_as_the_last_bottle_rule_says(table, first, seed):
    rng, game = random.Random(seed), Game(table, first)
    while not game.winner:
        move = rng.choice(game.legal_moves)
        before, game = game, game.play(move)
        assert game.turn is before.turn.other
        assert [a - b for a, b in zip(before.rows, game.rows, strict=True) if a != b] == [move.take]
    assert game.remaining == (1 if table.last is Last.LOSES else 0)
    assert game.winner is before.turn


@pytest.mark.parametrize(
    ("bottles", "taking", "cause"),
    [
        ("1", "1-4", "2 to 60"),
        ("30,31", "1-4", "not 61"),
        ("1,2,3,4,5", "1-4", "1 to 4 rows"),
        ("3,0", "1-4", "at least one"),
        ("-3", "1-4", "as a number"),
        ("", "1-4", "as a number"),
        ("21", "2-4", "include 1"),
        ("21", "0-4", "at least one"),
        ("21", "4-1", "backwards"),
        ("21", "1,,2", "a range, a list or any"),
    ],
)
def test_impossible_settings_get_a_message(bottles, taking, cause):
    with pytest.raises(RuleError, match=cause):
        Table(parse_rows(bottles), parse_takes(taking))


def test_settings_are_read_as_people_type_them():
    assert parse_rows(" 1, 3 5,7 ") == (1, 3, 5, 7)
    assert parse_takes("4, 1 - 2,1") == (1, 2, 4)
    assert parse_takes("ANY") == parse_takes("1-999999999") == ANY


@given(takes)
def test_written_takes_read_back(takes):
    assert parse_takes(write_takes(takes)) == takes


def test_takes_are_spelled_out():
    assert [spell_takes(t) for t in [(1,), (1, 2), (1, 2, 3), (1, 3, 4), ANY]] == [
        "1",
        "1 or 2",
        "1 to 3",
        "1, 3 or 4",
        "any number",
    ]


def test_presets_are_known_by_name():
    assert Table((1, 3, 5, 7), ANY).name == "Marienbad"
    assert [table.name for _, table in PRESETS.values()] == [name for name, _ in PRESETS.values()]
