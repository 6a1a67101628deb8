from dataclasses import replace

import pytest

from game.rules.errors import RuleError
from game.rules.knockout.cup import Result
from game.rules.knockout.field import Draw
from game.rules.knockout.organising import draw_places, reinstated, swapped, with_setup, withdrawn
from tests.cups import DOUBLE, SINGLE, THIRD_PLACE, drawn, finished, groups, ids, scored, team


def waiting(cup):
    return [ids(cup.pair(index)) for index in cup.waiting]


def joined(cup, number):
    return with_setup(cup, replace(cup.setup, teams=(*cup.setup.teams, team(number))))


def results_by_teams(cup):
    return {cup.pair(index): result for index, result in cup.results.items()}


def test_a_listed_draw_pairs_neighbours_or_fills_group_a_first():
    assert waiting(drawn(8)) == [[1, 2], [3, 4], [5, 6], [7, 8]]
    assert waiting(drawn(6))[:2] == [[1, 2], [3, 4]]
    assert "".join(place[-1] for place, _ in draw_places(drawn(7, groups(2)))) == "AAAABBB"


def test_two_teams_swap_until_one_has_played():
    cup = swapped(scored(drawn(8), (1, 2, 1, 0)), team(3), team(8))
    assert (waiting(cup), len(cup.results)) == ([[8, 4], [5, 6], [7, 3]], 1)
    with pytest.raises(RuleError, match="T2 has already played"):
        swapped(cup, team(4), team(2))


@pytest.mark.parametrize("format_", [SINGLE, THIRD_PLACE, DOUBLE, groups(1), groups(2)])
def test_a_latecomer_takes_a_bye_and_no_result_is_lost(format_):
    cup = drawn(7, format_)
    cup = scored(cup, *((*pair, 2, 1) for pair in waiting(cup)[:2]))
    late = joined(cup, 8)
    assert results_by_teams(late) == results_by_teams(cup)
    assert cup.shape.numbers.items() < late.shape.numbers.items()
    assert sorted(late.shape.numbers.values()) == [*range(1, len(late.shape.numbers) + 1)]
    assert any(8 in pair for pair in waiting(late))
    assert finished(late).champion
    with pytest.raises(RuleError, match="no room for T9: the draw has no bye"):
        joined(late, 9)


def test_a_latecomer_passes_over_a_bye_whose_holder_has_played_on():
    cup = scored(drawn(6, draw=Draw.SEEDED), (3, 6, 1, 0), (2, 3, 1, 0))
    assert [1, 7] in waiting(joined(cup, 7))
    with pytest.raises(RuleError, match="has played on"):
        joined(joined(cup, 7), 8)


@pytest.mark.parametrize("format_", [SINGLE, THIRD_PLACE, DOUBLE, groups(1), groups(2)])
def test_a_withdrawal_blocks_nothing_keeps_its_results_and_can_be_taken_back(format_):
    cup = scored(drawn(8, format_), (1, 2, 5, 0))
    without = withdrawn(cup, team(1))
    assert (without.results, 1 in without.out) == (cup.results, True)
    assert all(1 not in pair for pair in waiting(without))
    assert finished(without).champion.id != 1
    assert reinstated(without, team(1)) == cup


def test_a_second_withdrawal_keeps_the_walkover_that_the_first_gave():
    cup = scored(withdrawn(drawn(8), team(1)), (3, 4, 1, 0), (2, 3, 1, 0))
    assert results_by_teams(cup).items() <= results_by_teams(withdrawn(cup, team(2))).items()


def test_when_neither_side_comes_their_next_opponent_goes_through():
    cup = scored(drawn(4).record(0, Result.walkover(None)), (3, 4, 0, 1))
    assert (cup.over, cup.champion.id, cup.out) == (True, 4, {1, 2, 3})


def test_the_organiser_settles_a_dead_heat_by_the_order_of_the_list():
    cup = scored(drawn(2, groups(1)), (1, 2, 1, 1))
    turned = with_setup(cup, replace(cup.setup, teams=cup.setup.teams[::-1]))
    assert (cup.champion.id, turned.champion.id, turned.results) == (1, 2, cup.results)


def test_a_third_place_match_can_be_added_after_the_final():
    cup = finished(drawn(4))
    longer = with_setup(cup, replace(cup.setup, format=THIRD_PLACE))
    assert (longer.results, waiting(longer)) == (cup.results, [[2, 4]])
    assert [*longer.shape.numbers.values()] == [1, 2, 4, 3]
