import csv
import math
import random
from dataclasses import replace
from datetime import date

import pytest
from game.rules.road.feats import FEATS

from game.cli import main
from game.formats.league import RESULTS_FILE, TEAMS_FILE
from game.progress.road import RoadProgress
from game.rules.caps.position import Flick
from game.rules.errors import RuleError
from game.rules.road.bar import Kind
from game.rules.road.calendar import BAR_AFTER
from game.rules.road.run import Phase
from game.rules.road.story import Ending
from game.rules.work import finish
from tests.players import NOVICE, STEADY
from tests.road_players import (
    amber,
    at_random,
    context_for,
    fast_forward,
    new_road,
    play_out,
    take_a_step,
)
from tests.saves import reopened, stored

MISSED, OUT, WON = {"margin": -2}, {"ties": (False, False)}, {}


def reopen(road):
    again = reopened(RoadProgress, context_for(road.context.seed), stored(road))
    assert again.context.notices == []
    return again


def without_shopping(road, margins):
    """To the result of the last of these matchdays."""
    for day, margin in enumerate(margins, 1):
        if day - 1 in BAR_AFTER:
            fast_forward(road, Phase.BAR).leave_bar()
        fast_forward(road, lambda it, day=day: it.run and it.run.played == day, margin=margin)
    return road


@pytest.mark.parametrize("seed", range(3))
def test_the_amber_button_and_any_flicks_at_all_reach_an_ending(seed):
    road, dice = new_road(seed), random.Random(seed)
    for _ in range(1000):
        finish(road.prepare())
        assert road.ready
        assert (road.next_label is None) == (road.phase is Phase.PLAY)
        if road.phase is Phase.ENDING:
            break
        if road.phase is Phase.PLAY:
            road.flick(Flick(dice.randrange(3), dice.uniform(-3, 3), dice.random() * seed / 2))
        elif road.phase is Phase.BOTTLES:
            take_a_step(road, NOVICE, amber, dice)
        else:
            road.advance()
    assert road.story.ending is Ending.MISSED_CUT
    road.advance()
    assert (road.phase, road.career.runs) == (Phase.PICK, 1)


def test_every_flick_and_choice_is_saved_and_reopens_as_it_was():
    road, dice, phases = new_road(2), random.Random(1), set()
    road.pick(2)
    while road.phase is not Phase.ENDING:
        road.context.unsaved = False
        take_a_step(road, STEADY, amber, dice)
        assert road.context.unsaved
        again = reopen(road)
        assert (again.run, again.career, again.unlocked) == (road.run, road.career, road.unlocked)
        phases.add(road.phase)
        if road.phase is Phase.RESULT and road.run.played == 6:
            fast_forward(road, Phase.PRIZE)
            assert reopen(road).run == road.run
            fast_forward(road, Phase.BRACKET)
            assert reopen(road).run == road.run
    assert phases >= {Phase.PLAY, Phase.RESULT, Phase.BAR, Phase.BOTTLES}
    goal = again.run.best_goal
    assert goal.still_scores
    assert goal.fixture.players[goal.flick.cap].name in goal.caption
    assert not replace(goal, flick=replace(goal.flick, power=0)).still_scores


def test_quitting_before_every_move_changes_no_deal_offer_or_reply():
    steady, quitter = new_road(4), new_road(4)
    dice = random.Random(4), random.Random(4)
    while not steady.run or steady.run.played < 5:
        quitter = reopen(quitter)
        finish(steady.prepare())  # Only this one deals ahead.
        take_a_step(steady, NOVICE, at_random, dice[0])
        take_a_step(quitter, NOVICE, at_random, dice[1])
        assert quitter.run == steady.run


def test_work_that_is_dropped_at_any_step_can_be_begun_again():
    road, whole = new_road(4), new_road(4)
    for each in (road, whole):
        fast_forward(each, Phase.BAR).leave_bar()
    road, steps = reopen(road), 0
    while not road.ready:
        steps += 7
        list(zip(range(steps), road.prepare(), strict=False))
    finish(whole.prepare())
    assert (road.run, road.outlook) == (whole.run, whole.outlook)


@pytest.mark.parametrize("how", [{"margin": 3}, {"margin": 1}, MISSED])
def test_the_exported_season_passes_the_leagues_check_and_ranks_the_same(how, tmp_path, capsys):
    road = fast_forward(new_road(5, tmp_path), Phase.BAR, **how)
    with pytest.raises(RuleError, match="not over yet"):
        finish(road.export())
    road.run = replace(road.run, bottles=20)
    road.buy(road.run.offers[0])
    for offer in (0, 1):
        road.buy(road.run.offers_for(road.run.squad.players[offer])[offer])
    run = fast_forward(road, Phase.ENDING, **how).run
    folder = finish(road.export())
    teams, table = str(folder / TEAMS_FILE), tmp_path / "table.csv"
    assert main(["league", "check", teams, "--results", str(folder / RESULTS_FILE)]) == 0
    assert "Warning" not in capsys.readouterr().out
    assert main(["league", "rank", teams, "-o", str(tmp_path / "r.txt"), "--csv", str(table)]) == 0
    rows = list(csv.reader(table.read_text("utf-8-sig").splitlines()))
    assert {str(run.school.team.id), run.school.team.name} <= {*rows[run.place]}
    assert road.outlook.place == run.place


def test_a_lost_cause_lasts_until_the_last_bar_and_is_then_seen_out_at_its_own_pace():
    road = fast_forward(new_road(1), lambda road: road.next_label == "See the season out", **MISSED)
    assert road.run.played == 16
    road.advance()
    assert (road.phase, road.outlook.win_loss) == (Phase.ENDING, 38 * -2)
    finish(road.prepare())
    assert "0 of 16 matchdays and 0 of 3 derbies, and at that pace" in road.story.lines[0]


@pytest.mark.parametrize(
    ("needs", "ties", "first_round"), [("bye_needs", 6, 64), ("needs", 7, 128)]
)
def test_the_top_100_are_seeded_by_place_with_byes_for_28(needs, ties, first_round):
    road = new_road(3)
    road.pick(1)
    just_enough = (math.ceil(getattr(road.outlook, needs)) or 1 for _ in range(19))
    fast_forward(without_shopping(road, just_enough), Phase.BRACKET)
    assert [*road.cup.order] == road.standings.ids[:100].tolist()
    assert (road.run.place <= 28) == (ties == 6)
    assert road.next_label == f"Play the round of {first_round}"
    assert road.fixture.opponent in road.cup.pair(road.cup.waiting[0])
    assert not road.cup_before.results
    fast_forward(road, Phase.ENDING)
    assert len(road.run.ties) == ties
    assert road.cup.champion.id == road.run.school.team.id
    assert len(road.cup.results) == len(road.cup_before.results) + 1 == 99


def test_one_defeat_is_replayed_and_only_the_second_goes_in_the_bracket():
    road = fast_forward(new_road(3), Phase.BRACKET)
    cup = road.cup
    fast_forward(road, Phase.RESULT, ties=[False])
    assert (road.next_label, road.cup) == ("Replay the tie", cup)
    fast_forward(road, Phase.ENDING, ties=(False, True, False))
    first, replay, last = road.run.ties
    assert first.opponent == replay.opponent != last.opponent
    assert road.story.headline == "Out in the round of 32"
    assert road.cup.champion.id != road.run.school.team.id
    assert road.story.lines[-1].startswith(f"{last.opponent.name} won 1-0")


@pytest.mark.parametrize(
    ("how", "ending", "counts"),
    [
        (MISSED, Ending.MISSED_CUT, (1, 0, 0)),
        (OUT, Ending.KNOCKED_OUT, (1, 1, 0)),
        (WON, Ending.CHAMPION, (1, 1, 1)),
    ],
)
def test_each_ending_has_its_story_and_is_counted_once(how, ending, counts):
    road = fast_forward(new_road(6), Phase.ENDING, **how)
    assert road.context.records.cups_won == counts[2]
    again = reopen(road)
    finish(again.prepare())
    story, career = again.story, again.career
    assert (story, story.ending) == (road.story, ending)
    assert len(story.places) == len(road.run.matchdays)
    assert (career.runs, career.cuts, career.titles) == counts
    assert (career.best_place, career.top_season) == (road.run.place, counts[2])
    assert {feat.key for feat in again.unlocked} == career.feats
    assert not {*again.next_feats} & {*again.unlocked}
    assert again.summary is None


def test_a_near_miss_is_told_the_median_that_would_have_done():
    road = fast_forward(without_shopping(new_road(6), [2] * 16), Phase.ENDING, margin=2)
    assert road.story.headline == f"Missed the cut by {road.run.place - 100} places"
    assert "The same results with a median of" in road.story.lines[-1]


def test_feats_unlock_for_the_next_run_and_a_title_opens_the_next_season():
    road = new_road(6)
    with pytest.raises(RuleError, match="Win the title"):
        road.choose_season(1)
    first = fast_forward(road, Phase.ENDING).terms
    earned = {"season", "cut", "six", "strike", "collector", "streak", "bye", "derbies", "semi"}
    assert earned <= road.career.feats
    assert "bank" not in road.career.feats
    road.advance()
    second = reopen(road).terms
    assert (second.season, second.seed == first.seed) == (1, False)
    assert first.locked - second.locked == {f.unlocks for f in FEATS if f.key in road.career.feats}


def test_abandoning_counts_nothing_and_deals_a_new_league():
    road = fast_forward(new_road(6), Phase.BAR)
    school = road.run.school
    assert road.summary == f"{school.team.name} · Matchday 3 of 19"
    road.abandon()
    finish(road.prepare())
    assert school not in road.schools
    assert (road.career.runs, road.summary) == (0, None)


def test_todays_season_is_the_same_for_everyone_and_keeps_the_first_go():
    day, veteran = date(2026, 3, 14), fast_forward(new_road(1), Phase.ENDING)
    veteran.advance()
    runs = []
    for road in (new_road(2), veteran):
        road.choose_today(day)
        runs.append(play_out(road, NOVICE, at_random, random.Random(1)))
    assert runs[0] == runs[1]
    line = veteran.story.share_line
    assert line.startswith("Road to State, Today's Season 2026-03-14: ")
    assert line.isascii()
    veteran.advance()
    assert veteran.terms.day is None
    veteran.choose_today(day)
    assert fast_forward(veteran, Phase.ENDING).career.today == line


def test_the_bottles_are_lent_for_one_visit_of_one_run():
    road = fast_forward(new_road(1), Phase.BOTTLES)
    key = road.context.challenges.host("bottles").ticket.key
    assert reopen(road).challenge(key).terms == road.run.challenge.wager
    road.report(key, False)
    fast_forward(road, Phase.BOTTLES).report(key, True)
    assert (road.phase, road.challenge(key)) == (Phase.BOTTLES, None)
    road.abandon()
    assert fast_forward(road, Phase.BOTTLES).challenge(key) is None


def tips_taken(margins, bottles):
    road = fast_forward(without_shopping(new_road(1), margins), Phase.BAR)
    road.run = replace(road.run, bottles=bottles)
    while road.tip:
        road.advance()
    return [offer.kind for offer in road.run.bought], road.run


def test_the_amber_button_buys_one_thing_or_when_behind_lifts_the_multiplier_too():
    assert tips_taken([6] * 3, 30)[0] == [Kind.RULE]
    kinds, run = tips_taken([1] * 3, 30)
    assert (kinds[0], len(kinds)) == (Kind.RULE, 2)
    assert run.squad.multiplier > run.school.multiplier


def test_the_amber_button_spends_up_at_the_last_visit_and_never_multiplies_a_loss():
    for margin in (6, -1):
        kinds, run = tips_taken([margin] * 15, 8)
        assert (kinds, run.squad.multiplier) == ([Kind.TRAIN] * 4, run.school.multiplier)


@pytest.mark.parametrize("phase", [Phase.PLAY, Phase.RESULT, Phase.BRACKET, Phase.ENDING])
def test_a_move_out_of_turn_is_refused_and_changes_nothing(phase):
    road = fast_forward(new_road(1), Phase.BAR)
    offer, prize = road.run.offers[0], road.run.prizes[0]
    run = fast_forward(road, phase).run
    for move in (
        lambda: road.buy(offer),
        lambda: road.take_prize(prize),
        lambda: road.pick(0),
        lambda: road.choose_season(0),
        lambda: road.flick(Flick(9, 0, 1)),
        road.leave_bar,
        road.take_challenge,
    ):
        with pytest.raises(RuleError):
            move()
    assert road.run is run
