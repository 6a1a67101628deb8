"""The deck, the calendar, the bar and the harder seasons, with results handed in."""

import random
from dataclasses import replace
from functools import cache

import pytest
from game.rules.road.feats import FEATS
from game.rules.road.fixtures import Kind, tie_fixture
from game.rules.road.house_rules import HOUSE_RULES
from game.rules.road.squad import Deck, Player, Squad

from game.rules.caps.chances import Stroke
from game.rules.caps.feats import Feat
from game.rules.caps.position import Rest
from game.rules.caps.regulars import REGULARS
from game.rules.caps.tables import TABLES
from game.rules.caps.traits import TRAITS
from game.rules.errors import RuleError
from game.rules.road import advice, bar, moves, play
from game.rules.road.career import Career
from game.rules.road.league import Outlook
from game.rules.road.run import Phase
from game.rules.road.terms import Terms
from game.rules.work import finish
from tests.road_players import fast_forward, new_road


@cache
def season(locked=frozenset(), number=0):
    """The run before each move, up to the end of its season."""
    road, runs = new_road(1), []
    road.pick(1)
    road.run = moves.begin(replace(road.terms, locked=locked, season=number), road.run.school)
    fast_forward(road, lambda road: runs.append(road.run) or road.phase is Phase.BRACKET)
    return runs


def fixtures(*terms):
    return [run.fixture for run in season(*terms) if run.phase is Phase.PLAY]


def arrivals(*terms):
    return [
        run
        for run in season(*terms)
        if run.visit and not (run.bought or run.visit.challenged) and run.phase is Phase.BAR
    ]


@pytest.fixture
def at_bar():
    return replace(arrivals()[0], bottles=99)


def test_nineteen_matchdays_hold_four_derbies_on_the_regulars_own_tables():
    assert [it.opponent for it in fixtures()] == [*season()[0].school.opponents]
    derbies = [it for it in fixtures() if it.kind is Kind.DERBY]
    assert [it.regular for it in derbies] == ["pip", "mo", "vera", "professor"]
    assert all(it.table == REGULARS[it.regular].table for it in derbies)
    defences = [it.difficulty for it in fixtures() if it.kind is Kind.CHANCE]
    assert len(defences) == 15
    assert defences == sorted(defences)
    assert defences[0] < defences[-1]


def test_the_bar_opens_five_times_with_a_new_rule_of_bottles_and_four_matchdays_to_go():
    tables = [run.challenge.wager.table for run in arrivals()]
    assert len({(len(it.rows), it.takes, it.last) for it in tables}) == len(tables) == 5
    assert arrivals()[-1].played == 19 - 4


@pytest.mark.parametrize("size", [12, 14, 25])
def test_nobody_is_dealt_again_until_all_have_played(size):
    squad, dice = Squad(tuple(Player(n, "", 9) for n in range(size))), random.Random(size)
    deck, dealt = Deck(), []
    for count in [3, 3, 5] * 10:
        hand, deck = deck.deal(squad, count, dice)
        assert len(set(hand)) == count
        dealt += [player.id for player in hand]
        turns = [dealt.count(n) for n in range(size)]
        assert max(turns) - min(turns) <= 1


def test_every_offer_does_to_the_multiplier_and_purse_what_it_says(at_bar):
    offers = [offer for offer in at_bar.all_offers if not at_bar.objection(offer)]
    assert {offer.kind for offer in offers} == set(bar.Kind)
    for offer in offers:
        after = moves.buy(at_bar, offer)
        assert after.squad.multiplier == at_bar.multiplier_after(offer)
        assert after.bottles == 99 - offer.price
    rookie, star = at_bar.offers[:2]
    assert at_bar.multiplier_after(star) < at_bar.multiplier_after(rookie)


def test_a_signing_and_a_prize_winner_play_next_and_a_released_player_does_not(at_bar):
    star, leaver = at_bar.offers[1], at_bar.squad[at_bar.deck.waiting[0]]
    run = moves.buy(moves.buy(at_bar, star), at_bar.offers_for(leaver)[1])
    run = moves.end_challenge(moves.take_challenge(run), won=True)
    winner, trait = run.squad.players[0], run.prizes[2]
    players = moves.next_matchday(moves.take_prize(run, trait, winner)).fixture.players
    assert players[:2] == (replace(winner, trait=trait), star.player)
    assert leaver not in players


def test_the_bar_says_why_it_refuses(at_bar):
    rookie, twelve = at_bar.offers[0], Squad(at_bar.squad.players[:12])
    best = replace(twelve.players[0], ability=50)
    perfect = replace(at_bar, squad=twelve.with_player(best))
    for run, offer, why in [
        (replace(at_bar, bottles=1), rookie, f"costs {rookie.price} bottles, and you have 1"),
        (moves.buy(at_bar, rookie), rookie, "Already bought"),
        (perfect, perfect.offers_for(best)[0], "No one gets better"),
        (perfect, perfect.offers_for(best)[1], "12 to 25 players"),
        (at_bar, replace(rookie, price=0), "not on offer"),
    ]:
        with pytest.raises(RuleError, match=why):
            moves.buy(run, offer)


def test_a_fourth_house_rule_takes_the_place_of_one(at_bar):
    card = at_bar.offers[2]
    held = tuple(rule for rule in HOUSE_RULES.values() if rule != card.rule)[:3]
    run = replace(at_bar, house_rules=held)
    with pytest.raises(RuleError, match="choose one to give up"):
        moves.buy(run, card)
    assert moves.buy(run, card, held[1]).house_rules == (held[0], held[2], card.rule)


def test_no_card_is_a_rule_already_held_or_one_that_would_pay_after_the_last_visit():
    for seed in range(20):
        held = random.Random(seed).sample([*HOUSE_RULES.values()], 3)
        rules = [card.rule for card in bar.visit(Terms(seed), 4, held).cards if card.rule]
        assert len(rules) == 2
        assert not any(rule in held or rule.pay for rule in rules)


def test_the_amber_button_buys_no_rule_that_spoils_one_held(at_bar):
    smash = bar.Offer(bar.Kind.RULE, 1, rule_key="smash")
    run = replace(at_bar, visit=replace(at_bar.visit, cards=(smash,)))
    outlook = Outlook(1, 1, 20, 400, 16, needs=1, bye_needs=2)
    assert advice.tip(replace(run, house_rules=(HOUSE_RULES["cushion"],)), outlook) == smash
    assert advice.tip(replace(run, house_rules=(HOUSE_RULES["clink"],)), outlook) != smash


def test_bottles_are_played_once_a_visit_and_a_defeat_wins_nothing(at_bar):
    run = moves.end_challenge(moves.take_challenge(at_bar), won=False)
    assert (run.phase, run.squad, run.challenge) == (Phase.BAR, at_bar.squad, None)
    with pytest.raises(RuleError):
        moves.take_challenge(run)


def test_a_school_that_cannot_afford_to_lose_the_rest_may_not_skip_to_state():
    road = fast_forward(new_road(1), lambda road: road.run and road.run.played == 16, margin=1)
    with pytest.raises(RuleError, match="can afford to lose the rest"):
        road.skip_to_state()


def test_clink_topples_a_bottle_with_each_pass(at_bar):
    run = moves.next_matchday(replace(at_bar, house_rules=(HOUSE_RULES["clink"],)))
    chance = finish(play.set_up(run))
    untouched = Rest(chance.pieces, None, 1, chance.bottles, frozenset({Feat.PASS}))
    assert chance.after(untouched).toppled == 1


def test_the_stakes_are_what_a_goal_would_be_worth_now():
    run = season()[0]
    chance = finish(play.set_up(run))
    later = replace(chance, strokes=(Stroke(0, frozenset(), 2),))
    assert [play.stakes(replace(run, position=it)).margin for it in (chance, later)] == [3, 4]


def test_a_first_run_meets_nothing_that_is_locked_and_feats_unlock_it_all():
    locked = Career().locked
    assert [len(locked & {*keys}) for keys in (TRAITS, TABLES, HOUSE_RULES)] == [4, 2, 6]
    met = {fixture.table.key for fixture in fixtures(locked)}
    for run in arrivals(locked):
        met |= {*run.prizes, run.offers[1].player.trait, *(card.rule_key for card in run.offers)}
    assert not met & locked
    assert not Career(feats=frozenset(feat.key for feat in FEATS)).locked


def test_each_harder_season_adds_its_twist_to_those_before():
    def measures(number):
        first, derby = (fixtures(frozenset(), number)[day] for day in (0, 4))
        return (
            arrivals(frozenset(), number)[0].offers[0].price,
            first.difficulty,
            derby.difficulty + tie_fixture(Terms(1, number), 6, first.opponent, ()).difficulty,
            -season(frozenset(), number)[-1].replays_left,
            -first.laws.turns,
        )

    for number in range(6):
        harder = [now > first for now, first in zip(measures(number), measures(0), strict=True)]
        assert harder == [twist < number for twist in range(5)]
