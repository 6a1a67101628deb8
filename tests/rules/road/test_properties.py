"""What holds for any build, on any table, under any twist."""

import cmath
import itertools
import json
import random
from dataclasses import replace
from functools import cache

import msgspec
import pytest

from game.formats.road import SavedRun, restored_run
from game.rules.caps import boards, dealing, pitch, roll
from game.rules.caps.guide import guide
from game.rules.caps.physics import simulate
from game.rules.caps.pitch import AWAY, BALL, BALL_RADIUS
from game.rules.caps.position import FIRST_TOUCH, Flick
from game.rules.caps.roll import Roll
from game.rules.caps.tables import BOTTLE_RADIUS, TABLES
from game.rules.caps.tactics import Reading
from game.rules.caps.traits import PLAIN, TRAITS
from game.rules.road import furnishing, moves, racking
from game.rules.road.build import FACINGS, MOST_FITTINGS, MOST_RULES, Held, Spot
from game.rules.road.calendar import DERBIES, MATCHDAYS
from game.rules.road.content import CHARACTERS, FITTINGS, ON_SALE, SEASONS, TWISTS
from game.rules.road.furnishing import SHORT_TABLE
from game.rules.road.league import make_league
from game.rules.road.run import Phase, Result, Run
from game.rules.road.terms import Terms
from game.rules.work import finish
from tests.road_builds import equipped
from tests.rules.caps.test_properties import blast, distance_to, scattered

MOST_LAY_OUTS = 150
MOST_FLICKS = 20
SOLID = [key for key, fitting in FITTINGS.items() if fitting.solid]
CHANGES_THE_TABLE = [key for key, rule in ON_SALE.items() if rule.table != type(rule.table)()]


@cache
def any_school():
    return finish(make_league(1)).school_for(next(iter(CHARACTERS.values())))


def random_table(dice, keys):
    """Often huddled together, as closely as the rules allow."""
    spots, centre = (), complex(dice.uniform(-100, 400), dice.uniform(-200, 200))
    spread = dice.choice((30, 300))
    for key in keys:
        x, y = (round(dice.gauss(middle, spread)) for middle in (centre.real, centre.imag))
        wanted = Spot(key, x, y, dice.randrange(FACINGS))
        spots += tuple(filter(None, [furnishing.nearest_room(wanted, spots, 400)]))
    return spots


def random_run(twist, dice):
    build = moves.first_build(dice.choice([*CHARACTERS.values()]))
    traits = [*TRAITS, "wide", "wide", "ghost", "ghost", PLAIN.key]
    squad = [msgspec.structs.replace(it, trait=dice.choice(traits)) for it in build.players]
    rules = dice.sample(dice.choice(([*ON_SALE], CHANGES_THE_TABLE)), MOST_RULES)
    fittings = dice.sample(dice.choice(([*FITTINGS], SOLID)), MOST_FITTINGS)
    build = replace(
        build,
        squad=(*squad, *build.squad[len(squad) :]),
        rules=tuple(map(Held, rules)),
        fittings=random_table(dice, fittings),
    )
    stage = dice.choice([*DERBIES, *DERBIES, dice.randrange(MATCHDAYS)])
    terms = Terms(dice.getrandbits(20), dice.choice((0, len(SEASONS))))
    run = Run(terms, any_school(), build, Phase.PLAY, (Result(1),) * stage)
    twists = (*(each.key for each in terms.hardships), twist)
    return replace(run, day=replace(moves.fixture(run), twists=twists, target=10**9))


def any_flick(position, dice):
    """A fair idea, a blast at the ball, or a cap thrown at whatever might wedge it."""
    ideas = Reading(position).ideas() if dice.random() < 0.4 else []
    if ideas:
        return dice.choice(ideas[:3]).flick
    if dice.random() < 0.6:
        return blast(position, dice)
    cap = dice.randrange(3)
    marks = [*position.pieces, dealing.GOAL, *(wall.start for wall in position.table.solids)]
    angle = cmath.phase(dice.choice(marks) - position.pieces[cap]) + dice.gauss(0, 0.1)
    return Flick(cap, angle, dice.random())


def gap_to(wall, place):
    return abs(place - wall.nearest(place)) - wall.radius


def check_rack(day):
    position = day.chance.position
    discs = [*zip(position.pieces, position.radii, strict=True)]
    discs += [(bottle, BOTTLE_RADIUS) for bottle in position.bottles]
    for (one, radius), (other, size) in itertools.combinations(discs, 2):
        assert abs(one - other) > radius + size
    for place, radius in discs:
        assert position.table.clearance(place) > radius
        assert all(gap_to(it, place) > radius for it in (*day.table.fittings, *day.table.walls))
    assert position.squads[AWAY], "even the keeper went off"


def check_roll(position, flick):
    rolling, seen, steps = Roll(position, flick), guide(position, flick), [position.pieces]
    table = position.table
    while not rolling.stopped:
        rolling.step()
        steps.append(rolling.pieces)
        for start, end, radius in zip(*steps[-2:], position.radii, strict=True):
            if start != end:
                on_full_pitch = table.on_full_pitch(end)
                assert table.clearance(end) > 0 or boards.in_net(on_full_pitch, position.half_mouth)
                for place in (end, (start + end) / 2):
                    assert all(gap_to(wall, place) > radius - 1 for wall in table.solids)
    assert rolling.steps < roll.MOST_STEPS / 2
    assert rolling.time < 8
    path = [pieces[BALL] for pieces in steps]
    assert all(point in path or distance_to(path, point) < 1e-6 for point in seen.ball)
    assert seen.receiver in (None, rolling.receiver)
    return [touch for _, touch in seen.touches]


def play_checked(run, dice):
    """Returns how many touches the guide foresaw."""
    foreseen = 0
    for _ in range(MOST_FLICKS):
        if not run.day.rack:
            run = finish(moves.laid(run))
            check_rack(run.day)
        position = run.day.chance.position
        promised = check_roll(position, flick := any_flick(position, dice))
        run, chance = moves.flicked(run, flick)
        assert [*chance.strokes[-1].touches[: len(promised)]] == promised
        foreseen += len(promised)
        assert restored_run(json.loads(msgspec.json.encode(SavedRun(run))))[0] == run
        if run.phase is Phase.RESULT:
            assert not run.best or run.best.still_scores
            return foreseen
    pytest.fail("the matchday never ended")


@pytest.fixture
def proven(monkeypatch):
    """Every rack is dealt within so many tries, and its proof is played to a goal."""

    def scorable(lay_out):
        def bounded(failures):
            assert failures < MOST_LAY_OUTS
            return lay_out(failures)

        deal = yield from dealing.scorable(bounded)
        chance = deal.chance
        for flick in deal.proof:
            chance = chance.after(simulate(chance.position, flick))
        assert chance.scored
        return deal

    monkeypatch.setattr(racking, "scorable", scorable)


@pytest.mark.usefixtures("proven")
@pytest.mark.parametrize("twist", TWISTS)
def test_any_matchday_is_racked_fairly_rolls_true_ends_and_reopens_after_every_flick(twist):
    dice = random.Random(twist)
    assert sum(play_checked(random_run(twist, dice), dice) for _ in range(6)) > 10


@pytest.mark.usefixtures("proven")
def test_a_row_of_fittings_before_a_half_shut_goal_buys_no_empty_one():
    dice, row = random.Random(1), ()
    for key, y in zip(SOLID, (0, 130, -130), strict=False):
        row += (furnishing.nearest_room(Spot(key, 340, y), row, 60),)
    for _ in range(6):
        run = random_run("shutter", dice)
        check_rack(finish(moves.laid(equipped(run, fittings=row))).day)


@pytest.mark.parametrize("seed", range(8))
def test_no_placing_of_fittings_walls_off_the_goal_or_any_part_of_the_table(seed):
    """The widest cap can slide from the goal to every place that it fits."""
    dice, radius, step = random.Random(seed), max(it.radius for it in TRAITS.values()), 12
    solids = [spot.stood for spot in random_table(dice, dice.sample(SOLID, MOST_FITTINGS))]
    assert len(solids) > 3  # The table may be too full for the last.
    # A grid can miss a gap that is only just wide enough, so it is walked by a slimmer cap.
    room = {
        place: min(SHORT_TABLE.clearance(place), *(gap_to(it, place) for it in solids))
        for place in itertools.starmap(
            complex, itertools.product(range(-216, 500, step), range(-264, 270, step))
        )
    }
    reached, edge = set(), [456 + 0j]
    while edge:
        place = edge.pop()
        if place not in reached and room.get(place, 0) > radius - step:
            reached.add(place)
            edge += [place + step * way for way in (1, -1, 1j, -1j)]
    assert {place for place, space in room.items() if space > radius} <= reached


@pytest.mark.parametrize("key", FITTINGS)
def test_no_fitting_stands_in_the_goal_area_off_the_table_or_on_another(key):
    other = Spot(next(each for each in SOLID if each != key), 100, 0)
    for x, y in ((pitch.HALF_LENGTH - 70, 0), (0, 265), (-400, 0), (9000, 0), (100, 5)):
        assert furnishing.objection(Spot(key, x, y), [other])
    assert not furnishing.objection(Spot(key, 100, 5), [])


def clear_shots(position, pieces, receiver, ball):
    """Straight at the middle of the goal, by a cut that a person can make."""
    cap, goal = pieces[receiver], pitch.goal_for(position.side_of(receiver))
    others = [
        *((at, position.radii[n]) for n, at in enumerate(pieces[:BALL]) if n != receiver),
        *((at, BOTTLE_RADIUS) for at in position.bottles),
        *position.table.wall_discs,
    ]
    run_up = cap + (ball - cap) / 2
    return [
        aim
        for aim in (goal + across * position.half_mouth for across in (0, 0.4j, -0.4j, 0.8j, -0.8j))
        if abs(cmath.phase((aim - ball) / (ball - cap))) < 0.92
        and all(abs(ball - at) >= size + BALL_RADIUS + 4 for at, size in others)
        and not pitch.in_the_way(others, ball, aim, BALL_RADIUS)
        and not pitch.in_the_way(others, cap, run_up, position.radii[receiver])
    ]


def test_a_completed_pass_leaves_its_receiver_a_shot_if_any_spot_would():
    dice, mended = random.Random(1), 0
    tables = [scattered(table, PLAIN, dice) for table in TABLES.values() for _ in range(6)]
    racks = [finish(moves.laid(random_run(twist, dice))).day.chance for twist in TWISTS]
    for position in (each.position for each in (*tables, *racks)):
        for receiver in position.caps_of(position.mover):
            cap, pieces = position.pieces[receiver], position.pieces
            ahead = position.ahead_of(receiver, cap)
            spots = [cap + (ahead - cap) * cmath.rect(1, n * cmath.pi / 12) for n in range(-6, 7)]
            inside = [spot for spot in spots if position.table.clearance(spot) > 2 * FIRST_TOUCH]
            if any(clear_shots(position, pieces, receiver, spot) for spot in inside):
                ball = position.settled(pieces, position.bottles, receiver)
                assert clear_shots(position, pieces, receiver, ball)
                mended += ball != ahead
    assert mended > 10
