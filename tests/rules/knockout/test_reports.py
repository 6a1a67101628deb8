"""A sheet of results that grows, changes, or pairs the knockout its own way."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.knockout import restored_cup, saved_cup
from game.rules.knockout.field import Draw
from game.rules.knockout.reports import NoSuchMatchError, OtherPairingError, Report, merged
from tests.cups import DOUBLE, THIRD_PLACE, drawn, groups, ids, scored, team, typed

FORMATS = [THIRD_PLACE, DOUBLE, groups(2), replace(groups(1), advance=4)]


def sheet_of(cup):
    decided = (index for index in cup.shape.numbers if index in cup.results)
    return [Report(at, cup.pair(index), cup.results[index]) for at, index in enumerate(decided)]


def rows(*scores):
    return [Report(1, (team(a), team(b)), typed(*score)) for a, b, *score in scores]


def played(cup, dice):
    """With so few scores that teams who meet again often repeat one."""
    while cup.waiting:
        cup = cup.record(cup.waiting[0], dice.choice([typed(1, 0), typed(0, 1)]))
    return cup


@given(st.sampled_from(FORMATS), st.integers(4, 9), st.randoms(use_true_random=True))
def test_a_sheet_can_be_dropped_again_after_every_row(format_, size, dice):
    cup = drawn(size, format_)
    whole = played(cup, dice)
    sheet = sheet_of(whole)
    for count in range(1, len(sheet) + 1):
        cup, *counts = merged(cup, sheet[:count])
        assert counts == [1, count - 1, []]
    assert cup == whole
    assert merged(cup, sheet[: dice.randrange(len(sheet))]).cup == whole


@pytest.mark.parametrize("format_", [THIRD_PLACE, DOUBLE])
@given(st.integers(4, 16), st.permutations(list(Draw)), st.integers())
def test_following_a_sheet_replays_a_cup_that_was_drawn_otherwise(format_, size, draws, seed):
    theirs = drawn(size, format_, draws[0], real=False, seed=seed).play_all()
    ours = drawn(size, format_, draws[1])
    cup = merged(ours, sheet_of(theirs), follow=True).cup
    assert (cup.champion, len(cup.results)) == (theirs.champion, len(theirs.results))
    assert cup.shape.numbers in (ours.shape.numbers, theirs.shape.numbers)
    assert restored_cup(saved_cup(cup)) == cup


def test_the_sheet_is_followed_only_on_request_and_only_within_a_round():
    with pytest.raises(OtherPairingError):
        merged(drawn(8), rows((1, 8, 1, 0)))
    with pytest.raises(NoSuchMatchError, match="T1 v T3 is not an open match"):
        merged(drawn(8), rows((1, 2, 1, 0), (1, 3, 1, 0)), follow=True)


def test_the_holder_of_a_bye_gives_it_up_if_the_sheet_has_it_play():
    cup = merged(drawn(3), rows((3, 1, 1, 0)), follow=True).cup
    assert {*ids(cup.pair(*cup.waiting))} == {2, 3}


def test_following_is_offered_when_two_holders_of_byes_met_in_the_first_round():
    sheet = rows((4, 5, 1, 0), (1, 2, 1, 0), (4, 3, 1, 0), (1, 4, 1, 0))
    with pytest.raises(OtherPairingError):
        merged(drawn(5), sheet)
    assert merged(drawn(5), sheet, follow=True).cup.champion == team(1)


def test_a_changed_row_is_listed_and_replaces_the_result_only_on_request():
    cup = scored(drawn(4), (1, 2, 1, 0), (3, 4, 1, 0), (1, 3, 1, 0))
    sheet = rows((2, 1, 2, 0), (3, 4, 1, 0))
    kept = merged(cup, sheet)
    assert (kept.cup, kept.changes) == (cup, [(1, (team(1), team(2)), typed(1, 0), typed(0, 2))])
    assert merged(cup, sheet + rows((2, 3, 5, 0)), correct=True).cup.champion == team(2)


def test_a_sheet_of_the_knockout_alone_means_the_rematch():
    group = (1, 2, 1, 0), (1, 3, 1, 0), (2, 3, 1, 0)
    cup = scored(drawn(3, replace(groups(1), advance=2)), *group)
    assert merged(cup, rows((1, 2, 0, 3))).cup.champion == team(2)
    assert len(merged(cup, rows((1, 2, 0, 3), *group[1:])).changes) == 1
