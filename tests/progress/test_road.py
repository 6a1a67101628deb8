"""A run from the pick to its ending, with no window."""

import csv
import random
from dataclasses import replace
from datetime import date
from functools import partial

import pytest

from game.cli import main
from game.formats.league import RESULTS_FILE, TEAMS_FILE
from game.progress.road import RoadProgress
from game.rules.caps.position import Flick
from game.rules.errors import RuleError
from game.rules.road import bar, moves, story
from game.rules.road.bar import Offer
from game.rules.road.build import MOST_RULES, Spot
from game.rules.road.calendar import BAR_BEFORE, BYES, DERBIES, MATCHDAYS, STAGES
from game.rules.road.content import FEATS, FITTINGS, ON_SALE
from game.rules.road.run import Phase
from game.rules.road.story import Ending
from game.rules.work import finish
from tests.players import NOVICE
from tests.road_builds import FULL_RACK, FULL_TABLE, equipped
from tests.road_players import Guest, at_random, context_for, fast_forward, new_road, take_a_step
from tests.saves import reopened, stored
from tests.tours.road import FIRST_DERBY, FIRST_WAGER, at

ENDINGS = {
    Ending.LOST_DERBY: {"lose": DERBIES},
    Ending.MISSED_CUT: {"points": 1},
    Ending.KNOCKED_OUT: {"points": 6, "lose": range(MATCHDAYS + 2, STAGES)},
    Ending.CHAMPION: {"points": 6},
}


def reopen(road):
    again = reopened(RoadProgress, context_for(road.context.seed), stored(road))
    assert again.context.notices == []
    return again


def at_the_bar(stage=BAR_BEFORE[0], **build):
    road = fast_forward(new_road(1), at(Phase.BAR, stage))
    road.change(partial(equipped, **build))
    return road


def check_export(road, capsys):
    """The league's own commands accept the season, and put the school where the run did."""
    folder, run = finish(road.export()), road.run
    teams, table = str(folder / TEAMS_FILE), folder / "ranked.csv"
    assert main(["league", "check", teams, "--results", str(folder / RESULTS_FILE)]) == 0
    assert "Warning" not in capsys.readouterr().out
    assert main(["league", "rank", teams, "-o", str(folder / "r.txt"), "--csv", str(table)]) == 0
    rows = list(csv.reader(table.read_text("utf-8-sig").splitlines()))
    assert {str(run.school.team.id), run.school.team.name} <= {*rows[run.place]}
    assert road.outlook.place == run.place


@pytest.mark.parametrize("ending", Ending)
def test_each_ending_is_counted_once_and_leaves_a_true_season(ending, tmp_path, capsys):
    road = fast_forward(new_road(6, tmp_path), Phase.BAR)
    with pytest.raises(RuleError, match="not over yet"):
        finish(road.export())
    run = fast_forward(road, Phase.ENDING, **ENDINGS[ending]).run
    career, champion = reopen(road).career, ending is Ending.CHAMPION
    assert story.ending_of(run) is ending
    assert (career.runs, career.cuts, career.titles) == (1, run.stage > MATCHDAYS, champion)
    assert (career.best_place, career.top_season) == (run.place, champion)
    assert road.context.records.cups_won == champion
    assert ({*road.unlocked}, road.summary) == (career.feats, None)
    check_export(road, capsys)


def test_a_school_that_is_far_enough_ahead_goes_to_state_without_you(tmp_path, capsys):
    road = fast_forward(new_road(6, tmp_path), Phase.ENDING, points=6, lose=[max(DERBIES)])
    assert (road.run.invited, road.run.at_state, road.cup) == (True, False, None)
    assert "without you" in story.account(road.run)
    assert reopen(road).run == road.run
    check_export(road, capsys)


def test_the_run_ends_as_soon_as_the_top_100_is_out_of_reach():
    road = fast_forward(new_road(1), Phase.ENDING, points=-3)
    assert road.run.stage < MATCHDAYS
    assert not road.outlook_before.out_of_reach
    assert road.run.table_margins[road.run.stage :] == (-1,) * (MATCHDAYS - road.run.stage)


@pytest.mark.parametrize("seed", range(3))
def test_amber_and_any_flicks_reach_an_ending_and_amber_never_spends(seed):
    road, dice = new_road(seed), random.Random(seed)
    road.advance()
    start, paid = road.run.build, 0
    while road.phase is not Phase.ENDING:
        finish(road.prepare())
        assert road.ready
        if road.phase is Phase.PLAY:
            road.flick(Flick(dice.randrange(3), dice.uniform(-3, 3), dice.random() * seed / 2))
            paid += road.run.results[-1].pay if road.phase is Phase.RESULT else 0
        else:
            road.advance()
    build = road.run.build
    assert (build.keys, build.bottles) == (start.keys, paid + build.signature.paid)
    road.advance()
    assert (road.phase, road.career.runs) == (Phase.PICK, 1)


def test_every_move_is_saved_and_quitting_before_each_changes_no_rack_or_offer():
    steady, quitter = new_road(4), new_road(4)
    dice, guest, phases = (random.Random(4), random.Random(4)), Guest(NOVICE, at_random), set()
    for road in (steady, quitter):
        fast_forward(road, at(Phase.BAR, FIRST_DERBY))
    while steady.run.stage <= FIRST_DERBY:
        world, quitter = quitter._world, reopen(quitter)
        quitter._world = world  # It is the same again, and takes long to make.
        steady.context.unsaved = False
        take_a_step(steady, guest, dice[0])
        take_a_step(quitter, guest, dice[1])
        assert (quitter.run, steady.context.unsaved) == (steady.run, True)
        phases.add(steady.phase)
    assert phases == {Phase.BAR, Phase.PLAY, Phase.RESULT}


def test_work_that_is_dropped_at_any_step_can_be_begun_again():
    road, whole = (fast_forward(new_road(4), Phase.BAR) for _ in range(2))
    for each in (road, whole):
        each.advance()
    road, steps = reopen(road), 0
    while not road.ready:
        steps += 7 + steps
        list(zip(range(steps), road.prepare(), strict=False))
    finish(whole.prepare())
    assert (road.run, road.outlook) == (whole.run, whole.outlook)


@pytest.mark.parametrize("bye", [True, False])
def test_the_top_100_are_seeded_by_place_and_the_bar_opens_before_every_round(bye):
    road = fast_forward(new_road(3), Phase.PLAY)
    while road.phase is not Phase.BRACKET:
        stage, points = road.run.stage, 6 if bye else max(road.outlook.pace, 1)
        fast_forward(road, lambda it: it.run.stage > stage or it.run.at_state, points=points)  # noqa: B023
    assert [*road.cup.order] == road.standings.ids[:100].tolist()
    assert (road.run.place <= BYES) == road.run.bye == bye
    visits = set()

    def over(road):
        visits.update([road.run.stage] * (road.phase is Phase.BAR))
        return road.phase is Phase.ENDING

    fast_forward(road, over)
    assert (len(road.run.ties), visits) == (7 - bye, {*range(MATCHDAYS, STAGES)})
    assert (road.cup.champion.id, len(road.cup.results)) == (road.run.school.team.id, 99)


def test_one_defeat_in_a_run_is_replayed_on_a_new_rack_and_the_next_ends_it():
    road = fast_forward(new_road(3), at(Phase.PLAY, FIRST_DERBY))
    first = road.run.day
    fast_forward(road, Phase.BAR, lose=DERBIES)
    again = fast_forward(road, Phase.PLAY).run.day
    assert (again.stage, again.twists, again.target) == (first.stage, first.twists, first.target)
    assert again.rack != first.rack
    fast_forward(road, Phase.ENDING, points=6, lose=[MATCHDAYS + 2])
    assert story.headline(road.run) == "Out in the round of 32"
    assert road.cup.champion.id != road.run.school.team.id


def test_a_defeat_at_state_that_is_replayed_never_reaches_the_bracket():
    road = fast_forward(new_road(3), at(Phase.PLAY, MATCHDAYS), points=6)
    cup, stage = road.cup, road.run.stage
    fast_forward(road, Phase.BAR, lose=[stage])
    assert (road.cup, road.run.stage, reopen(road).run) == (cup, stage, road.run)


def test_feats_unlock_for_the_next_run_and_a_title_opens_the_next_season():
    road = new_road(6)
    with pytest.raises(RuleError, match="Win the title"):
        road.choose_season(1)
    first = fast_forward(road, Phase.ENDING, points=6).terms
    assert {"season", "cut", "six", "streak", "bye", "derbies", "title"} <= road.career.earned
    assert "bank" not in road.career.earned
    opened = {FEATS[key].unlocks for key in road.unlocked}
    road.advance()
    second = reopen(road).terms
    assert (second.season, second.seed == first.seed) == (1, False)
    assert first.locked - second.locked == opened != set()


def test_abandoning_counts_nothing_and_deals_a_new_league():
    road = fast_forward(new_road(6), Phase.BAR)
    terms = road.terms
    assert road.summary == f"{road.run.school.team.name} · Matchday {BAR_BEFORE[0] + 1}"
    road.abandon()
    assert (road.career.runs, road.summary, road.terms.seed == terms.seed) == (0, None, False)


def test_todays_season_is_the_same_for_everyone_and_keeps_the_first_go():
    day, veteran = date(2026, 3, 14), fast_forward(new_road(1), Phase.ENDING)
    veteran.advance()
    runs = []
    for road in (new_road(2), veteran):
        road.choose_today(day)
        runs.append([fast_forward(road, phase).run for phase in (Phase.PLAY, Phase.BAR)])
    assert runs[0] == runs[1]
    line = story.share_line(fast_forward(veteran, Phase.ENDING, lose=DERBIES).run)
    assert line.startswith("Road to State, Today's Season 2026-03-14: ")
    assert line.isascii()
    veteran.advance()
    assert veteran.terms.day is None
    veteran.choose_today(day)
    assert fast_forward(veteran, Phase.ENDING).career.today == line


def test_one_dates_schools_and_first_rack_are_pinned():
    """If a library's stream moves, players no longer share a day. Only the rules may move it."""
    road = new_road(1)
    road.choose_today(date(2026, 3, 14))
    schools = [each.key for each in road.terms.characters]
    run = fast_forward(road, Phase.PLAY).run
    opponents = [team.name for team in run.school.opponents[::9]]
    assert schools == ["anglesworth", "weaverham", "kingpinford"]
    assert opponents == ["Greycastle", "Nettlewoodstead", "Reedmount"]
    assert run.day.rack.pieces == ((-68, -26), (89, -127), (267, 149), (444, 17), (33, 7))
    assert run.day.rack.bottles[:3] == ((297, -91), (249, -117), (202, -144))


# The bar


def test_buying_selling_and_rerolling_cost_what_they_say():
    road = at_the_bar(bottles=30)
    offers = road.run.visit.offers
    assert len({offer.key for offer in offers}) == 4
    road.change(partial(moves.buy, index=0))
    with pytest.raises(RuleError, match="already"):
        road.change(partial(moves.buy, index=0))
    road.change(partial(moves.sell, key=offers[0].key))
    purse = 30 - offers[0].price + offers[0].price // 2
    assert (road.run.build.rules, road.run.build.bottles) == ((), purse)
    for price in (bar.FIRST_REROLL, bar.FIRST_REROLL + 1):
        before = {offer.key for offer in road.run.visit.offers}
        road.change(moves.reroll)
        assert road.run.build.bottles == (purse := purse - price)
        assert before.isdisjoint(offer.key for offer in road.run.visit.offers)


def test_what_cannot_be_afforded_held_or_stood_is_refused_by_cause():
    road = at_the_bar(FIRST_WAGER, bottles=0, rules=FULL_RACK, fittings=FULL_TABLE)
    rule, fitting = (
        next(key for key in kind if key not in road.run.build.keys) for kind in (ON_SALE, FITTINGS)
    )
    offers = Offer(rule, 0), Offer(fitting, 0), Offer("ghost", 1)
    road.run = run = replace(road.run, visit=replace(road.run.visit, offers=offers))
    for move, cause in (
        (partial(moves.buy, index=0), "Sell one first"),
        (partial(moves.buy, index=1), "Sell one first"),
        (partial(moves.buy, index=2), "costs 1"),
        (moves.reroll, "you have 0"),
        (moves.stake, "you have 0"),
        (partial(moves.sell, key=run.build.signature.key), "not yours to sell"),
        (partial(moves.stand, spot=Spot(FULL_TABLE[0].key, 430, 0)), "goal area|boards"),
    ):
        with pytest.raises(RuleError, match=cause):
            road.change(move)
        assert road.run is run


@pytest.mark.parametrize("won", [True, False])
def test_the_stake_is_spent_either_way_and_the_wager_is_played_once(won):
    road = at_the_bar(FIRST_WAGER, bottles=20)
    prize = road.run.visit.prize
    road.change(moves.stake)
    key = road._ticket.key
    assert reopen(road).challenge(key).terms == road.challenge(key).terms
    road.report(key, won)
    road.report(key, True)
    assert (prize in road.run.build.keys, road.run.build.bottles) == (won, 20 - bar.STAKE)
    with pytest.raises(RuleError, match="Nobody"):
        road.change(moves.stake)


def test_a_prize_with_no_room_waits_through_a_reroll():
    road = at_the_bar(FIRST_WAGER, bottles=20, rules=FULL_RACK)
    road.run = replace(road.run, visit=replace(road.run.visit, prize=(prize := "tour")))
    road.change(moves.stake)
    road.report(road._ticket.key, True)
    road.change(moves.reroll)
    road.change(partial(moves.sell, key=FULL_RACK[0].key))
    offers = road.run.visit.offers
    road.change(moves.claim)
    assert (road.run.visit.offers, road.run.visit.prize) == (offers, None)
    assert (len(road.run.build.rules), road.run.build.rules[-1].key) == (MOST_RULES, prize)


@pytest.mark.parametrize("phase", [Phase.PLAY, Phase.RESULT, Phase.BRACKET, Phase.ENDING])
def test_a_move_out_of_turn_is_refused_and_changes_nothing(phase):
    road = at_the_bar(bottles=50, rules=FULL_RACK[:2], fittings=FULL_TABLE)
    run, key = fast_forward(road, phase, points=6).run, FULL_RACK[0].key
    for move in (
        partial(moves.buy, index=0),
        partial(moves.sell, key=key),
        partial(moves.reorder, key=key, step=1),
        partial(moves.stand, spot=FULL_TABLE[0]),
        partial(moves.settle, won=True),
        moves.reroll,
        moves.stake,
        lambda _: road.pick(road.terms.characters[0]),
        lambda _: road.choose_season(0),
        lambda _: road.flick(Flick(9, 0, 1)),
    ):
        with pytest.raises(RuleError):
            road.change(move)
    assert road.run is run
