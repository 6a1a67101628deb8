"""Runs from every release open and go on, and a damaged one spares the career."""

import copy
import json
import random
from functools import cache, partial

import pytest

from game.formats.road import BOTTLES_A_FIXTURE, ROAD
from game.progress.road import RoadProgress
from game.rules.road import calendar, matchday, moves
from game.rules.road.calendar import MATCHDAYS
from game.rules.road.run import Phase
from game.rules.work import finish
from game.testing import Driver
from tests.players import NOVICE
from tests.progress.test_road import check_export
from tests.road_builds import FULL_RACK, FULL_TABLE, equipped
from tests.road_players import Guest, at_random, context_for, fast_forward, new_road, take_a_step
from tests.saves import FIXTURES, VERSION_2, reopened, stored
from tests.tours.road import FIRST_WAGER, at

RELEASED = {
    f"{path.parent.name}/{path.stem}": json.loads(path.read_bytes())
    for path in sorted(FIXTURES.glob("road-[12]/*.json"))
} | {"version-2": json.loads((VERSION_2 / "save.json").read_bytes())["sections"]["road"]["state"]}
# Writing and checking 5,000 schools is slow, so these stand for each way that a season can close.
EXPORTED = ("road-1/chance", "road-2/derby", "road-2/skipped", "road-2/ending")
STAGES = ("play", "bar", "result", "tie", "ending")
FUZZED = 20
ODD_VALUES = (None, -1, 0, 7, 10**12, 10**400, 1e300, "", "tap", [], {})


def upgraded(name, folder=None):
    context = context_for(3, *filter(None, [folder]))
    return RoadProgress(context, ROAD.read(copy.deepcopy(RELEASED[name]), 1))


@pytest.mark.parametrize("name", RELEASED)
def test_a_run_from_before_the_pot_opens_with_all_that_it_had(name):
    """Never change these files. If one stops opening, the format needs an upgrade."""
    road, old = upgraded(name), RELEASED[name]["run"]
    run, build, over = road.run, road.run.build, old["phase"] == "ending"
    margins = [sum(points for _, points in day["score"]["lines"]) for day in old["matchdays"]]
    assert [*run.margins[: len(margins)]] == margins
    assert sum(run.ties) == sum(ours > theirs for ours, theirs in (t["goals"] for t in old["ties"]))
    assert [it.id for it in run.school.opponents] == [it["id"] for it in old["school"]["opponents"]]
    assert (run.school.team.name, run.place) == (old["school"]["team"]["name"], old["place"])
    assert (run.terms.season, run.terms.locked) == (
        old["terms"]["season"],
        {*old["terms"]["locked"]},
    )

    squad = sorted((player["name"], player["ability"]) for player in old["squad"])
    assert sorted((player.name, player.ability) for player in build.squad) == squad
    traits = {(player["name"], player["trait"]) for player in old["squad"] if player["trait"]}
    assert traits <= {(player.name, player.trait) for player in build.squad}
    assert sum(cap.traited for cap in build.caps) == min(len(traits) + (old["phase"] == "prize"), 3)
    assert [held.key for held in build.rules] == old["house_rules"]
    fixtures = len(margins) + len(old["ties"])
    assert build.bottles == old["bottles"] + BOTTLES_A_FIXTURE * fixtures * (not over)
    assert run.phase is (Phase.ENDING if over else Phase.BAR)
    career = stored(road).get("career", {})
    assert all(
        career[field] == (sorted(value) if field == "feats" else value)
        for field, value in RELEASED[name].get("career", {}).items()
    )

    assert road.context.notices == []
    road = reopened(RoadProgress, road.context, stored(road))
    for _ in range(2):
        road.tell_news()
        road = reopened(RoadProgress, road.context, stored(road))
    assert len(road.context.notices) == (not over)


@pytest.mark.parametrize("name", RELEASED)
def test_it_is_played_on_to_an_ending_and_a_true_season(name, tmp_path, capsys):
    road, dice, guest = upgraded(name, tmp_path), random.Random(1), Guest(NOVICE, at_random)
    runs = road.career.runs + (road.phase is not Phase.ENDING)
    while road.phase not in (Phase.ENDING, Phase.RESULT):
        take_a_step(road, guest, dice)
    fast_forward(road, Phase.ENDING, lose=calendar.DERBIES if name == "road-1/chance" else ())
    assert (road.career.runs, road.outlook.place) == (runs, road.run.place)
    assert reopened(RoadProgress, road.context, stored(road)).run == road.run
    if name in EXPORTED:
        check_export(road, capsys)


@cache
def saves():
    road, dice, guest, found = new_road(3), random.Random(3), Guest(NOVICE), {}

    def play_until(reached):
        while not reached(road.run):
            take_a_step(road, guest, dice)
        return stored(road)

    fast_forward(road, Phase.PLAY).change(partial(equipped, rules=FULL_RACK, fittings=FULL_TABLE))
    guest.shop = lambda *_: None
    found["result"] = play_until(lambda run: run.best and run.phase is Phase.RESULT)
    found["play"] = play_until(lambda run: run.recording and run.recording.flicks)
    found["bar"] = stored(fast_forward(road, at(Phase.BAR, FIRST_WAGER)))
    found["tie"] = stored(fast_forward(road, at(Phase.PLAY, MATCHDAYS + 3), points=6))
    found["ending"] = stored(fast_forward(road, Phase.ENDING))
    return found, road


def opened(state):
    return reopened(RoadProgress, context_for(3), state)


def altered(stage, path, value):
    state = inner = copy.deepcopy(saves()[0][stage])
    *way, last = ("run", "state", *path)
    for key in way:
        inner = inner[key]
    inner[last] = value
    return state


@pytest.mark.parametrize(
    ("stage", "path", "value", "cause"),
    [
        ("play", ("build", "bottles"), -1, "more, or less"),
        ("play", ("build", "squad", 5, "ability"), 51, "1 to 50"),
        ("play", ("build", "squad", 0, "trait"), "jet", "no trait 'jet'"),
        ("play", ("build", "rules", 0, "key"), "free-beer", "never sold"),
        ("play", ("build", "fittings", 0, "x"), 9000, "fitting"),
        ("play", ("terms", "season"), 6, "no season 7"),
        ("play", ("school", "row"), 5000, "5,000 schools"),
        ("play", ("school", "opponents"), [], "19 different"),
        ("play", ("phase",), "bracket", "do not lead"),
        ("play", ("day", "twists"), ["snooker"], "those terms"),
        ("play", ("day", "rack", "pieces", 0), [9000, 0], "off the pitch"),
        ("bar", ("visit", "offers", 0, "key"), "free-beer", "never sold"),
        ("bar", ("visit", "prize"), "tap", "do not lead"),
        ("bar", ("results", 0, "points"), 7, "1 to 6"),
        ("bar", ("results", 0, "points"), 0, "1 to 6"),
        ("tie", ("results", -1, "points"), -1, "do not lead"),
        ("ending", ("place",), 0, "do not lead"),
        ("ending", ("phase",), "result", "bracket"),
        ("ending", ("best", "flicks", 0, "cap"), 7, "3 caps"),
        pytest.param("result", ("results", 0, "score"), 10**400, "no play could reach", id="huge"),
    ],
)
def test_an_impossible_run_is_refused_by_cause_and_kept_with_the_career(stage, path, value, cause):
    state = altered(stage, path, value)
    road = opened(state)
    assert road.run is None
    assert cause in road.context.notices[0]
    assert stored(road)["damaged_run"] == state["run"]
    assert road.career == opened(saves()[0][stage]).career


@pytest.mark.parametrize(
    "damage", [{"matchdays": None}, {"squad": []}, {"terms": 5}, {"ties": [1]}]
)
def test_a_damaged_run_from_before_the_pot_spares_the_career(damage):
    state = copy.deepcopy(RELEASED["road-2/prize"])
    state["run"] |= damage
    road = RoadProgress(context_for(3), ROAD.read(state, 1))
    assert (road.run, road.career.titles) == (None, 1)
    assert "damaged" in road.context.notices[0]


def test_a_score_past_64_bits_is_stored_whole():
    road = opened(altered("result", ("results", 0, "score"), 10**30 + 1))
    assert opened(stored(road)).run.results[0].score == 10**30 + 1


def test_an_impossible_career_is_refused():
    with pytest.raises(ValueError, match="no title has earned"):
        opened({"career": {"top_season": 3}})


def paths_in(value, path=()):
    """Of a long list, only its ends."""
    ends = [0, -1] if isinstance(value, list) and value else []
    for key in [*value] if isinstance(value, dict) else ends:
        yield (*path, key)
        yield from paths_in(value[key], (*path, key))


def show_and_play_on(d, state):
    road, dice = opened(state), random.Random(1)
    assert bool(road.run) != bool(road.context.notices)
    if not road.run:
        return
    if road.terms.seed == saves()[1].terms.seed:
        road._world.league = saves()[1]._world.league  # The same again, and slow to make.
    scene = d.app.runner.scene
    scene.progress = road
    for _ in range(3):
        finish(road.prepare())
        scene.stop()
        scene.enter()
        d.advance(0.01)
        if road.phase is Phase.ENDING:
            break
        take_a_step(road, Guest(NOVICE, at_random), dice)
    assert opened(stored(road)).run == road.run


@pytest.mark.parametrize("stage", STAGES)
def test_a_run_with_any_value_changed_is_refused_or_is_shown_and_plays_on(stage):
    dice, paths = random.Random(stage), [*paths_in(saves()[0][stage]["run"]["state"])]
    with Driver("road", size=(320, 180)) as d:
        for path in dice.sample(paths, FUZZED):
            show_and_play_on(d, altered(stage, path, dice.choice(ODD_VALUES)))


@pytest.mark.parametrize("stage", STAGES)
def test_a_run_opens_whole_after_targets_pay_and_the_table_are_retuned(stage, monkeypatch):
    state = saves()[0][stage]
    before = opened(state).run
    monkeypatch.setattr(calendar, "FIRST_TARGET", 7)
    monkeypatch.setattr(moves, "FEE", 40)
    monkeypatch.setattr(matchday, "BOTTLES", 2)
    monkeypatch.setattr(matchday, "BOUNCE", 0.1)
    monkeypatch.setattr(matchday, "FLICKS", matchday.FLICKS + 1)
    assert opened(state).run == before
