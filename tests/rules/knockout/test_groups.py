"""Schedules, tables, and who goes through to meet whom."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup, Result
from game.rules.knockout.dead_heats import deciding, ruled, unsettled
from game.rules.knockout.field import Draw, in_groups, with_field
from game.rules.knockout.match import read_points
from game.rules.knockout.organising import draw_places, with_setup
from game.rules.knockout.seeding import Finish, line_up
from game.rules.knockout.shape import Section
from game.rules.knockout.standings import tables
from game.rules.knockout.table import Points, TieBreak
from tests.cups import drawn, finished, groups, ids, scored, team


def listed(*sizes, **rules):
    """Groups of these sizes, as a list's Group column gives them."""
    names = [name for name, size in zip("ABCDEF", sizes, strict=False) for _ in range(size)]
    teams = in_groups([team(n + 1) for n in range(len(names))], names)
    setup = with_field(drawn(2).setup, teams)
    return Cup(replace(setup, format=replace(setup.format, **rules)), 1).draw()


def first_round(cup):
    return [cup.matches[i] for i in cup.shape.rounds[cup.shape.rounds_in(Section.MAIN)[0]]]


def assert_fair(cup, group):
    size, days = cup.shape.group_size(group), cup.shape.matchdays[group]
    pairs = [ids(cup.pair(index)) for day in days for index in day.matches]
    members = [row.team.id for row in cup.table(group)]
    assert sorted(map(sorted, pairs)) == sorted(map(sorted, combinations(members, 2)))
    assert len(days) == size - 1 + size % 2
    for day in days:
        playing = [each for index in day.matches for each in ids(cup.pair(index))]
        assert sorted(playing + [cup.order[seed] for seed in day.resting]) == sorted(members)
        assert len(day.resting) == size % 2
    firsts = Counter(first for first, _ in pairs)
    assert all(abs(2 * firsts[each] - (size - 1)) <= 1 for each in members)
    assert size < 5 or all(set(one).isdisjoint(other) for one, other in pairwise(pairs))


@pytest.mark.parametrize("size", range(2, 17))
def test_a_schedule_keeps_its_promises_alone_beside_any_other_group_and_with_a_latecomer(size):
    alone = drawn(size, groups(1))
    assert_fair(alone, 0)
    for other in range(2, 17):
        assert_fair(listed(size, other), 0)
    if size % 2:
        teams = (*alone.setup.teams, team(99))
        assert_fair(with_setup(alone, replace(alone.setup, teams=teams)), 0)


@st.composite
def simulated_groups(draw):
    count = draw(st.integers(1, 12))
    size = draw(st.integers(2 * count, 5 * count))
    format_ = replace(groups(count), advance=draw(st.integers(2, size)))
    return drawn(size, format_, Draw.RANDOM, real=False, seed=draw(st.integers())).play_all()


@given(simulated_groups())
def test_the_best_go_through_and_the_best_of_them_get_the_byes(cup):
    merits = {}
    for table in tables(cup)[: len(cup.shape.groups)]:
        for place, (row, *_) in enumerate(table.entries):
            figures = row.points, row.difference, row.scored
            merits[row.team] = -place, *(Fraction(each, row.played) for each in figures)
    through = {each for match in first_round(cup) for each in match.teams if each}
    resting = {match.winner for match in first_round(cup) if match.bye}
    assert len(through) == cup.setup.format.advance
    assert through == {e.row.team for table in tables(cup) for e in table.entries if e.through}
    for better, worse in ((through, merits.keys() - through), (resting, through - resting)):
        assert all(merits[one] >= merits[other] for one in better for other in worse)
    assert cup.champion


@pytest.mark.parametrize(
    ("count", "advance"),
    [(6, 16), (12, 32), (3, 8), (4, 12), (4, 16), (2, 8), *((n, 2 * n) for n in range(2, 13))],
)
def test_two_from_a_group_can_meet_only_in_the_final_and_more_not_before_the_semis(count, advance):
    for seed in range(6):
        format_ = replace(groups(count), advance=advance)
        cup = drawn(4 * count, format_, real=False, seed=seed).play_all()
        slots = [each for match in first_round(cup) for each in match.teams]
        for group in range(count):
            mates = [slots.index(row.team) for row in cup.table(group) if row.team in slots]
            part = len(slots) // (2 if len(mates) <= 2 else 4)
            assert len({slot // part for slot in mates}) == len(mates)


def test_seven_or_eight_from_a_group_each_have_an_eighth_of_the_draw():
    dice = Random(30)  # An order of merit that a short search gets wrong.
    ranked = [Finish(place, group) for place in range(8) for group in dice.sample(range(6), 6)]
    slots = line_up(ranked[:43])
    assert len({(each.group, slot // 8) for slot, each in enumerate(slots) if each}) == 43


def test_a_third_is_not_out_until_every_group_is_over():
    cup = scored(listed(3, 3, advance=5), (1, 2, 1, 0), (1, 3, 1, 0), (2, 3, 1, 0))
    assert not cup.out
    assert scored(cup, (4, 5, 1, 0), (4, 6, 9, 0), (5, 6, 1, 0)).out == {6}


def test_a_correction_that_sends_the_same_teams_through_leaves_the_knockout_alone():
    cup = finished(drawn(24, replace(groups(6), advance=16)))
    winner = cup.table(5)[0].team
    index = next(i for i in cup.shape.groups[5].matches if cup.pair(i)[0] == winner)
    better = cup.record(index, replace(cup.results[index], score=(9, 0)))
    assert next(iter(cup.across(0))) != 5
    assert next(iter(better.across(0))) == 5
    assert better.results.keys() == cup.results.keys()


@pytest.mark.parametrize(
    ("tie_break", "order"), [(TieBreak.GOALS, [2, 1, 4, 3]), (TieBreak.HEAD_TO_HEAD, [1, 2, 3, 4])]
)
def test_goals_or_the_match_between_them_comes_first(tie_break, order):
    rows = (1, 2, 1, 0), (1, 3, 1, 0), (1, 4, 0, 1), (2, 3, 9, 0), (2, 4, 1, 0), (3, 4, 1, 0)
    assert [r.team.id for r in scored(listed(4, tie_break=tie_break), *rows).table(0)] == order


def test_head_to_head_is_tried_again_among_those_that_it_leaves_level():
    # Among the three, 1 and 2 have the same points, difference and goals; and 2 beat 1.
    among = (2, 1, 3, 2), (1, 3, 2, 1), (3, 2, 2, 1)
    cup = scored(listed(4, tie_break=TieBreak.HEAD_TO_HEAD), *among)
    cup = scored(cup, (1, 4, 9, 0), (2, 4, 1, 0), (3, 4, 20, 0))
    assert [row.team.id for row in cup.table(0)] == [2, 1, 3, 4]


def test_points_are_as_chosen_and_the_absent_get_none():
    cup = scored(listed(4, points=Points(3, 1.5, 1)), (1, 3, 1, 0), (2, 4, 0, 0))
    cup = cup.record(0, Result.walkover(0))
    assert {row.team.id: row.points for row in cup.table(0)} == {1: 6, 2: 1.5, 3: 1, 4: 1.5}


@pytest.mark.parametrize(
    ("texts", "points"),
    [(("0.5", "0,5", "½", ".5", "1/2"), 0.5), (("2½", "2 ½", "2,50", "2 1/2"), 2.5), (["4.0"], 4)],
)
def test_a_half_is_read_however_it_is_written(texts, points):
    assert {repr(read_points(text)) for text in texts} == {repr(points)}


@pytest.mark.parametrize("text", ["", ".", "1,500", "1,000", "0.25", "21/2", "-½", "½½", "nan"])
def test_what_is_neither_whole_nor_a_half_is_refused(text):
    with pytest.raises(RuleError, match="not a score"):
        read_points(text)


def test_a_dead_heat_matters_only_for_a_place_that_goes_through():
    level = (1, 2, 1, 0), (1, 3, 1, 0), (2, 3, 0, 0)
    assert not deciding(scored(listed(3, 2, advance=2), *level))
    assert not deciding(scored(listed(3, 2), *level[:2]))
    cup = scored(listed(3, 2), *level)
    (heat,) = unsettled(cup)
    assert (ids(heat.teams), heat.first_place, cup.out) == ([2, 3], 2, {3})
    cup = ruled(cup, heat.teams[::-1])
    assert (unsettled(cup), cup.out) == ([], {2})


def test_a_dead_heat_between_groups_decides_the_last_place_and_a_bye():
    cup = scored(listed(2, 2, advance=3), (1, 2, 1, 0), (3, 4, 1, 0))
    assert [ids(heat.teams) for heat in unsettled(cup)] == [[1, 3], [2, 4]]
    cup = ruled(ruled(cup, [team(3), team(1)]), [team(4), team(2)])
    assert [ids(match.teams) for match in first_round(cup)] == [[3, None], [1, 4]]


def test_a_lists_groups_keep_their_names_and_a_latecomer_joins_its_own():
    names = ["10", "Group 9", "north", "9", "10", "North", "north"]
    setup = with_field(drawn(2).setup, in_groups([team(n) for n in range(7)], names))
    cup = Cup(setup, 1).draw()
    cup = with_setup(cup, replace(setup, teams=in_groups([*setup.teams, team(7)], ["10"])))
    places = {each.id: place for place, each in draw_places(cup)}
    assert [places[n] for n in (1, 3, 0, 7, 5)] == [*["Group 9"] * 2, *["Group 10"] * 2, "north"]


@pytest.mark.parametrize(
    ("sizes", "advance", "cause"),
    [((1, 4), 0, "“Group A” has 1 team"), ((2, 6), 6, "too few for 3"), ((2, 2, 6), 8, "uneven")],
)
def test_groups_that_cannot_be_played_say_why(sizes, advance, cause):
    with pytest.raises(RuleError, match=cause):
        listed(*sizes, advance=advance)
