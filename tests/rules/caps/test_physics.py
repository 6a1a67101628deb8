import cmath
import itertools
import math
from dataclasses import replace

import pytest

from game.rules.caps import pitch
from game.rules.caps.feats import Feat, beauty, earns_replay, headline
from game.rules.caps.film import film
from game.rules.caps.guide import guide
from game.rules.caps.laws import CHANCE, CLASSIC
from game.rules.caps.match import Match
from game.rules.caps.physics import simulate
from game.rules.caps.pitch import AWAY, BALL, HOME
from game.rules.caps.position import Flick
from game.rules.caps.roll import Hit
from game.rules.caps.tactics import slide_length
from tests.cap_layouts import cap, layout
from tests.rules.caps.aiming import sending

STRAIGHT = Flick(0, 0, 1)


def rest(state, flick=STRAIGHT):
    return simulate(state.position, flick)


def events(state, flick=STRAIGHT):
    return [event for tick in film(state.position, flick).events for event in tick]


def length(line):
    return sum(abs(b - a) for a, b in itertools.pairwise(line))


@pytest.mark.parametrize("degrees", [0, 20, -45, 70])
@pytest.mark.parametrize("power", [0.5, 0.77, 1])
def test_the_ball_leaves_along_the_line_that_was_aimed(degrees, power):
    state = layout(0, [-200])
    frames = film(state.position, sending(state, degrees, power)).frames
    away = next(frame[BALL] for frame in frames if abs(frame[BALL]) > 10)
    assert math.degrees(cmath.phase(away)) == pytest.approx(degrees, abs=0.01)


@pytest.mark.parametrize("power", [0, 0.3, 0.8])
def test_a_cap_slides_as_far_as_the_guide_shows_and_the_computer_reckons(power):
    state, flick = layout(200j, [-450]), Flick(0, 0, power)
    stop = rest(state, flick).pieces[0]
    assert guide(state.position, flick).cap[-1] == stop
    reckoned = slide_length(cap().speed(power), cap().trait.friction)
    assert stop.real + 450 == pytest.approx(reckoned, abs=6)


@pytest.mark.parametrize(("across", "scorer"), [(0, HOME), (80, HOME), (130, None)])
def test_only_a_ball_between_the_posts_is_a_goal(across, scorer):
    state = layout(complex(350, across), [complex(200, across)])
    assert rest(state, Flick(0, 0, 0.5)).scorer == scorer


def test_events_say_what_was_hit_and_grow_with_the_power():
    soft, hard = (events(layout(150j, [-100 + 150j]), Flick(0, 0, power)) for power in (0.2, 1))
    assert [event.hit for event in hard[:2]] == [Hit.BALL, Hit.BOARDS]
    assert 0 < soft[0].strength < hard[0].strength / 2
    assert events(layout(150j, [-300], [-100]))[0].hit is Hit.CAP


def test_a_ball_that_reaches_a_team_mate_settles_between_that_cap_and_the_goal():
    passed = rest(layout(-100 + 100j, [-200 + 100j, 200 + 130j]))
    ahead = (passed.pieces[BALL] - passed.pieces[1]) / pitch.unit(500 - passed.pieces[1])
    assert passed.receiver == 1
    assert ahead == pytest.approx(87)


def test_there_is_no_pass_off_an_opponent_or_to_oneself_or_under_classic_laws():
    off_an_opponent = layout(-100, [-200, 100 - 140j], [100 + 29j])
    hits = [(event.hit, event.other) for event in events(off_an_opponent) if event.piece == BALL]
    assert hits[:3] == [(Hit.BALL, 0), (Hit.BALL, 2), (Hit.BALL, 1)]
    assert rest(off_an_opponent).receiver is None
    assert rest(layout(400 + 160j, [300 + 160j])).receiver is None
    assert rest(layout(-100, [-200, 200], laws=CLASSIC)).receiver is None


def test_ability_gives_power_and_a_longer_guide_and_never_changes_the_line():
    states = [layout(-350, [-450], caps=[cap(ability=ability)]) for ability in (1, 25, 50)]
    rolled = [rest(state, Flick(0, 0, 0.3)).pieces[BALL] for state in states]
    assert rolled[0].real < rolled[1].real < rolled[2].real
    assert {ball.imag for ball in rolled} == {0}
    shown = [length(guide(state.position, STRAIGHT).ball) for state in states]
    assert shown == pytest.approx([67, 235, 410])


def test_the_weakest_cap_still_scores_from_the_halfway_line():
    assert rest(layout(0, [-100], caps=[cap(ability=1)])).scorer == HOME


def with_and_without(trait, *pieces):
    return layout(*pieces, caps=[cap(trait)]), layout(*pieces)


def test_a_heavy_cap_ploughs_on_through_another():
    heavy, plain = (rest(s).pieces[0] for s in with_and_without("heavy", 200j, [-400], [-300]))
    assert heavy.real > plain.real + 150


def test_a_curler_bends_a_cut_ball_back_and_leaves_a_fuller_one_alone():
    curler, plain = with_and_without("curler", -200, [-300])
    bent, cut = (rest(state, sending(state, 25, 0.5)).pieces[BALL] for state in (curler, plain))
    assert bent.imag < cut.imag - 100
    assert rest(curler, sending(curler, 8, 0.3)) == rest(plain, sending(plain, 8, 0.3))


def test_a_bouncer_sends_the_ball_off_the_boards_at_the_angle_it_came():
    def leaving(state):
        frames = film(state.position, sending(state, 45, 0.5)).frames
        ways = [b[BALL] - a[BALL] for a, b in itertools.pairwise(frames)]
        return math.degrees(cmath.phase([way for way in ways if way.imag < 0][2]))

    bouncer, plain = map(leaving, with_and_without("bouncer", -200 + 100j, [-270 + 30j]))
    assert (bouncer, plain) == pytest.approx((-45, -37.2), abs=0.1)


def test_a_wide_cap_reaches_a_ball_that_a_plain_one_misses():
    wide, plain = with_and_without("wide", 48j, [-100])
    assert [rest(state, Flick(0, 0, 0.3)).pieces[BALL] != 48j for state in (wide, plain)] == [1, 0]


@pytest.mark.parametrize(("trait", "receiver"), [("magnet", 1), (None, None)])
def test_a_magnet_traps_a_pass_that_would_go_by(trait, receiver):
    assert rest(layout(-100, [-200, 200 + 85j], caps=[cap(), cap(trait)])).receiver == receiver


def test_only_the_guide_of_a_sniper_goes_on_past_a_rebound():
    sniper, plain = (
        guide(state.position, sending(state, 45)).ball
        for state in with_and_without("sniper", -200 + 150j, [-270 + 80j])
    )
    assert plain[-1].imag == pytest.approx(pitch.HALF_WIDTH - pitch.BALL_RADIUS)
    assert sniper[-1].imag < 100


def test_a_sprinter_scores_with_a_ball_that_a_plain_cap_can_barely_reach():
    assert [rest(s).scorer for s in with_and_without("sprinter", 400, [-460])] == [HOME, None]


def test_a_ghost_slides_through_caps_and_is_moved_off_any_that_it_stops_on():
    ghost, plain = with_and_without("ghost", 100, [-200], [-50])
    assert Feat.PHANTOM in rest(ghost).feats
    assert rest(ghost).pieces[1] == -50 != rest(plain).pieces[1]
    on_top = rest(ghost, Flick(0, 0, 0.22))
    assert abs(on_top.pieces[0] + 50) < 30
    ghost.after(on_top).position.check()


def test_mats_shorten_a_slide_a_spill_lengthens_it_and_a_tilt_bends_it():
    def stop(table, start):
        return rest(layout(-400 - 200j, [start], table=table), Flick(0, 0, 0.4)).pieces[0]

    assert stop("mats", -150 + 165j).real < stop("plain", -150 + 165j).real - 100
    assert stop("spill", -200).real > stop("plain", -200).real + 100
    assert stop("tilt", -200).imag > 30


def test_coasters_turn_a_ball_back_and_a_narrow_goal_keeps_out_a_wide_shot():
    assert events(layout(-100 + 120j, [-200 + 120j], table="coasters"))[1].place == -8 + 120j
    wide_shot = (350 + 80j, [200 + 80j])
    scorers = [
        rest(layout(*wide_shot, table=t), Flick(0, 0, 0.4)).scorer for t in ("plain", "narrow")
    ]
    assert scorers == [HOME, None]


def test_a_bottle_turns_the_ball_aside_and_topples():
    toppled = rest(layout(-100, [-200], bottles=[100 + 25j, 200j]), Flick(0, 0, 0.3))
    assert toppled.bottles == (200j,)
    assert toppled.pieces[BALL].imag < -30
    assert toppled.feats == {Feat.TOPPLE}


@pytest.mark.parametrize(
    ("state", "degrees", "name"),
    [
        (layout(200, [100]), 0, None),
        (layout(420, [320]), 0, Feat.TAP_IN),
        (layout(-100, [-160], caps=[cap(ability=45)]), 0, Feat.SCREAMER),
        (layout(100 + 150j, [30 + 80j]), 48, Feat.BANK),
        (layout(300 + 90j, [200 + 90j]), 0, Feat.IN_OFF),
        (layout(300, [225 - 80j]), 0, Feat.SLICE),
        (layout(200, [100], bottles=[400 + 31j]), 0, Feat.CANNON),
        (layout(0, [-100], caps=[cap("curler")]), 25, Feat.BANANA),
        (layout(-300, [-400, 300]), 0, Feat.LONG_BALL),
        (layout(-100 + 150j, [-170 + 80j, 140 + 150j]), 45, Feat.WALL_PASS),
    ],
)
def test_a_shot_is_named_for_the_finest_thing_about_it(state, degrees, name):
    feats = rest(state, sending(state, degrees)).feats
    assert feats & {Feat.GOAL, Feat.PASS}
    assert headline(feats) is name


def test_a_pass_back_to_the_passer_is_a_one_two():
    state = layout(-100, [-200, 200])
    assert Feat.ONE_TWO in rest(replace(state, passer=1)).feats
    assert Feat.ONE_TWO not in rest(state).feats


def test_a_miss_and_an_own_goal_have_no_name_and_only_a_fine_goal_earns_a_replay():
    own_goal = rest(layout(-400, [-300]), Flick(0, math.pi, 1))
    assert (own_goal.scorer, own_goal.feats, beauty(own_goal.feats)) == (AWAY, {Feat.OWN_GOAL}, 0)
    assert not rest(layout(150j, [-100 + 150j]), Flick(0, 0, 0.2)).feats
    assert not earns_replay({Feat.GOAL, Feat.SCREAMER})
    assert earns_replay({Feat.GOAL, Feat.SCREAMER, Feat.BANK})


def test_a_house_rule_can_lengthen_the_guide_widen_the_trap_and_widen_the_goal():
    laws = replace(CHANCE, guide_scale=2, extra_trap=40, extra_mouth=50)
    assert length(guide(layout(-350, [-450], laws=laws).position, STRAIGHT).ball) == pytest.approx(
        470
    )
    assert rest(layout(-100, [-200, 200 + 85j], laws=laws)).receiver == 1
    assert rest(layout(350 + 130j, [200 + 130j], laws=laws)).scorer == HOME


def test_hardly_any_full_power_kick_off_goes_in():
    position, scored = Match(laws=CLASSIC).position, []
    for number, share in itertools.product(range(5), range(-20, 21)):
        run = -position.pieces[number]
        angle = cmath.phase(run) + share / 20 * math.asin(43 / abs(run))
        scored.append(simulate(position, Flick(number, angle, 1)).scorer is not None)
    assert sum(scored) <= 0.02 * len(scored)
