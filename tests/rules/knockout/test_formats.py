"""What holds for every format and size."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.errors import RuleError
from game.rules.knockout.cup import Result
from game.rules.knockout.field import Draw
from game.rules.knockout.formats import CupFormat, System, group_counts, usual_group_count
from game.rules.knockout.shape import By, Section
from game.rules.knockout.standings import standings
from game.rules.knockout.table import split_note
from tests.cups import DOUBLE, SINGLE, THIRD_PLACE, drawn, finished, groups, ids, scored, typed

DRAWS = list(Draw)


def simulated(size, format_):
    return drawn(size, format_, DRAWS[size % 3], real=False, seed=size).play_all()


def played(cup, section=None):
    return [
        cup.matches[index]
        for index in cup.shape.numbers
        if cup.matches[index].result and section in (None, cup.shape.pairings[index].section)
    ]


def assert_ended(cup):
    places = [standing.team for standing in standings(cup)]
    assert cup.over
    assert places[0] == cup.champion
    assert sorted(ids(places)) == ids(cup.setup.teams)
    assert cup.out == {*ids(places[1:])}


@st.composite
def real_cups(draw):
    size = draw(st.integers(3, 14))
    count = draw(st.sampled_from(group_counts(size)))
    format_ = draw(st.sampled_from([SINGLE, THIRD_PLACE, DOUBLE, groups(count, count > 1)]))
    return drawn(size, format_, draw(st.sampled_from(DRAWS)))


def test_a_third_place_match_is_between_the_beaten_semi_finalists_at_every_size():
    for size in range(2, 129):
        cup = simulated(size, THIRD_PLACE)
        assert_ended(cup)
        assert len(cup.results) == size - (size < 4)
        if size >= 4:
            *_, first, second, third, final = played(cup)
            assert third.teams == (first.loser, second.loser)
            best = [final.winner, final.loser, third.winner, third.loser]
            assert [each[:2] for each in standings(cup)[:4]] == list(enumerate(best, 1))


def test_a_double_elimination_of_any_size_puts_everyone_but_its_champion_out_after_two_defeats():
    second_finals = 0
    for size in range(3, 129):
        cup, defeats = simulated(size, DOUBLE), Counter()
        assert_ended(cup)
        for match in played(cup):
            assert all(defeats[team] < 2 for team in match.teams)
            defeats[match.loser] += 1
        finals = played(cup, Section.GRAND_FINAL)
        assert len(finals) == 1 + finals[0].result.winning_side
        assert defeats.pop(cup.champion, 0) < 2
        assert list(defeats.values()) == [2] * (size - 1)
        second_finals += len(finals) == 2
    assert 40 < second_finals < 86


@given(st.integers(3, 20), st.integers())
def test_nobody_is_shown_as_out_of_a_double_elimination_before_two_defeats(size, seed):
    cup = drawn(size, DOUBLE, real=False, seed=seed)
    while not cup.over:
        cup = cup.play()
        defeats = Counter(match.loser.id for match in played(cup))
        assert cup.out == {team for team, count in defeats.items() if count == 2}


@pytest.mark.parametrize(("size", "clean_rounds"), [(8, 2), (16, 3), (32, 4), (64, 5), (128, 6)])
def test_losers_are_dropped_so_that_rematches_come_late(size, clean_rounds):
    for seed in range(10):
        cup = drawn(size, DOUBLE, real=False, seed=seed).play_all()
        early = cup.shape.rounds_in(Section.LOSERS)[clean_rounds - 1]
        pairs = [frozenset(cup.pair(i)) for at in cup.shape.rounds[: early + 1] for i in at]
        assert len(pairs) == len(set(pairs))


def test_each_pair_in_a_group_meets_once_and_the_top_two_go_on_at_every_size():
    for size in range(2, 129):
        possible = group_counts(size)
        for count in possible if size <= 20 else [possible[size * 5 % len(possible)]]:
            cup = simulated(size, groups(count))
            assert_ended(cup)
            tables = [[row.team for row in cup.table(group)] for group in range(count)]
            meetings = Counter(frozenset(match.teams) for match in played(cup, Section.GROUPS))
            assert meetings == {frozenset(p): 1 for each in tables for p in combinations(each, 2)}
            assert max(map(len, tables)) <= min(16, min(map(len, tables)) + 1)
            knockout = {team for match in played(cup, Section.MAIN) for team in match.teams}
            assert knockout == {team for each in tables for team in each[:2] if count > 1}
            assert all(match.winner for match in played(cup, Section.MAIN))
        assert usual_group_count(size) in possible


def test_eight_groups_are_crossed_as_at_the_world_cup():
    shape = drawn(32, groups(8)).shape
    last_16 = (shape.pairings[i].feeds for i in shape.rounds[shape.rounds_in(Section.MAIN)[0]])
    spelled = ["-".join(f"{f.place + 1}{'ABCDEFGH'[f.of]}" for f in pair) for pair in last_16]
    assert " ".join(spelled) == "1A-2B 1C-2D 1E-2F 1G-2H 1B-2A 1D-2C 1F-2E 1H-2G"


@given(real_cups(), st.randoms(use_true_random=True))
def test_a_real_event_ends_in_any_order_whoever_fails_to_appear(cup, dice):
    endings = [typed(1, 0), typed(0, 2), Result.walkover(1), Result.walkover(None)]
    for _ in cup.shape.numbers:
        if cup.waiting:
            cup = cup.record(dice.choice(cup.waiting), dice.choice(endings))
    assert cup.over
    assert len(standings(cup)) == len(cup.setup.teams)


@given(real_cups(), st.randoms(use_true_random=True))
def test_a_correction_clears_exactly_what_depended_on_it(cup, dice):
    before = finished(cup)
    index = dice.choice(list(before.results))
    assert before.record(index, typed(1, 0)).results == before.results
    after, shape, cleared = before.record(index, typed(0, 3)), cup.shape, set()

    def changed(later, side):
        feed = shape.origins[later][side]
        if feed.by in (By.PLACE, By.RECORD):
            return before.matches[later].teams[side] != after.matches[later].teams[side]
        return feed.by is not By.SEED and feed.of in {index, *cleared}

    for later in shape.numbers:
        if changed(later, 0) or changed(later, 1):
            cleared.add(later)
    assert after.results.keys() == before.results.keys() - cleared
    assert all(after.pair(each) == before.pair(each) for each in after.results)


@pytest.mark.parametrize(
    ("scores", "order", "notes"),
    [
        # 1 v 2, 3 v 4, 1 v 3, 2 v 4, 1 v 4, 2 v 3
        ("10 10 01 30 10 10", [2, 3, 1, 4], ["on difference", "head to head", "", ""]),
        ("00 00 10 32 00 00", [2, 1, 4, 3], ["on goals", "", "on goals", ""]),
        ("11 11 11 11 11 11", [1, 2, 3, 4], ["on list order"] * 3 + [""]),
    ],
)
def test_a_table_says_what_split_each_tie(scores, order, notes):
    pairs = (1, 2), (3, 4), (1, 3), (2, 4), (1, 4), (2, 3)
    rows = [(*pair, *map(int, score)) for pair, score in zip(pairs, scores.split(), strict=True)]
    cup = scored(drawn(4, groups(1)), *rows)
    assert [row.team.id for row in cup.table(0)] == order
    assert [split_note(row, cup.setup.sport) for row in cup.table(0)] == notes
    assert cup.champion.id == order[0]


def test_a_shoot_out_settles_only_a_level_knockout_match():
    cup = drawn(2).record(0, typed(3, 3, (2, 4)))
    assert (cup.champion.id, cup.results[0].spelled("-")) == (2, "3-3 (2-4)")
    for move, cause in [
        (lambda: drawn(2).record(0, typed(3, 3)), "needs a winner"),
        (lambda: drawn(2, groups(1)).record(0, typed(3, 3, (4, 2))), "no shoot-out"),
        (lambda: typed(3, 2, (4, 2)), "Only a level score"),
        (lambda: typed(3, 3, (4, 4)), "cannot end level"),
    ]:
        with pytest.raises(RuleError, match=cause):
            move()


@pytest.mark.parametrize(
    ("size", "format_", "cause"),
    [
        (2, DOUBLE, "at least 3"),
        (17, groups(1), "from 2 to 8 groups"),
        (5, groups(3), "from 1 to 2 groups"),
        (8, replace(DOUBLE, third_place=True), "by itself"),
        (8, CupFormat(System.SINGLE, 2), "Only a cup with groups"),
    ],
)
def test_a_format_that_does_not_fit_says_why(size, format_, cause):
    with pytest.raises(RuleError, match=cause):
        drawn(size, format_)
