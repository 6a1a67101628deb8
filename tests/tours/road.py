"""Every screen of Road to State, and a player who gets there by clicks and drags."""

import random
from dataclasses import replace
from functools import partial

from game.rules.caps.physics import simulate
from game.rules.caps.tactics import Reading
from game.rules.road import bar, moves
from game.rules.road.calendar import DERBIES, MATCHDAYS, STAGES
from game.rules.road.content import SEASONS
from game.rules.road.run import Phase
from game.scenes.road.records import SHELVES
from game.testing import FRAME
from tests.gamepad import aim_of
from tests.players import EXPERT
from tests.road_builds import FULL_RACK, FULL_TABLE, OVERGROWN, equipped
from tests.road_players import Guest, fast_forward
from tests.tours import bottles, click
from tests.tours.caps import hurry, pull

FIRST_DERBY, FIRST_WAGER = min(DERBIES), min(bar.WAGER_BEFORE)
MOST_FLICKS = 40


def road_of(d):
    return d.app.session.progress("road")


def flick(d, hand=EXPERT):
    day = road_of(d).run.day
    made = Guest(hand).flick(day, random.Random(repr(day.chance.pieces)))
    pull(d, made.cap, made.angle, made.power)


def aim_and_flick(d, made):
    """Exactly this flick, after the guide has been swept up to it. A mouse is too coarse."""
    d.press(str(made.cap + 1))
    aim = aim_of(d)
    for frames_left in reversed(range(20)):
        aim.angle, aim.power = made.angle + 0.004 * frames_left, made.power
        d.advance(FRAME)
    d.press("return")


def shoot(d):
    """At goal if any shot goes in, and otherwise at whatever comes to mind first."""
    position = road_of(d).run.day.chance.position
    ideas = [idea.flick for idea in Reading(position).ideas()[:8]]
    if not ideas:
        return flick(d)
    made = next((each for each in ideas if simulate(position, each).scorer == 0), ideas[0])
    return pull(d, made.cap, made.angle, made.power)


def score(d, wait=hurry):
    """Until a goal has been committed, and is yet to be seen."""
    road = road_of(d)
    for _ in range(MOST_FLICKS):
        wait(d)
        if road.phase is not Phase.PLAY:
            click(d, "next")
            continue
        goals = road.run.day.goals
        shoot(d)
        if road.run.day.goals > goals:
            return
    raise AssertionError("no goal was scored")


def step(d, play=flick):
    """A flick, a take or the amber button: all that a run ever needs."""
    if "next" in d.controls():
        d.click("next")
    elif d.scene == "bottles":
        bottles.take_best(d, d.app.session.progress("bottles").lent)
    else:
        play(d)


def play_until(d, phase, play=shoot):
    while road_of(d).phase is not phase or d.scene != "road":
        step(d, play)
        hurry(d)
    d.settle()


def reopen(d):
    """Shows the run as it now stands, after a change behind the scene's back."""
    scene = d.app.runner.scene
    scene.stop()
    scene.enter()
    scene.ui.wipe()
    d.app.runner._refresh()  # As a frame would, so that the wipe has the new controls to prepare.
    d.advance(0.01)
    d.settle()


def jump(d, until, **results):
    """Skip the play between here and there."""
    fast_forward(road_of(d), until, **results)
    reopen(d)


def equip(d, **changes):
    road_of(d).change(partial(equipped, **changes))
    reopen(d)


def at(phase, stage):
    return lambda road: road.phase is phase and road.run.stage >= stage


def tour(d):
    d.settle()
    yield "pick a school"
    click(d, "next")
    d.advance(1.6)
    yield "first matchday"
    pull(d, 0, 3, 0.05)
    d.settle()
    yield "mid-move"
    score(d)
    hurry(d)
    play_until(d, Phase.RESULT)
    yield "first result"
    click(d, "why")
    yield "the count"
    click(d, "count.done", "next")
    yield "second matchday"
    jump(d, Phase.BAR)
    yield "first bar"
    click(d, "next")
    yield "empty-handed"
    yield from _the_bar(d)
    yield from _state(d)
    yield from _other_endings(d)
    yield from _billions(d)


def _the_bar(d):
    jump(d, at(Phase.PLAY, FIRST_DERBY))
    yield "derby"
    click(d, "menu")
    yield "menu"
    click(d, "abandon")
    yield "abandon"
    click(d, "abandon.no")
    jump(d, at(Phase.BAR, FIRST_WAGER))
    equip(d, rules=FULL_RACK, fittings=FULL_TABLE, bottles=28)
    click(d, "rule.2")
    yield "a full rack, with a rule chosen"
    click(d, "arrange")
    yield "workshop"
    click(d, "workshop.back", "wager")
    yield "wager"
    click(d, "wager.leave")
    yield "wager left"
    play_until(d, Phase.BAR)
    yield "wager over"
    jump(d, at(Phase.PLAY, sorted(DERBIES)[1]))
    yield "derby with a full rack"
    click(d, "menu")
    yield "menu with a full rack"
    click(d, "resume")


def _state(d):
    jump(d, at(Phase.RESULT, MATCHDAYS), points=6)
    yield "last result"
    click(d, "next")
    yield "bracket"
    click(d, "next")
    assert moves.has_bye(road_of(d).run)
    yield "bye"
    click(d, "next", "next")
    yield "tie"
    jump(d, Phase.RESULT, lose=range(STAGES))
    yield "tie lost"
    jump(d, at(Phase.PLAY, STAGES - 2))
    yield "tie against a regular"
    jump(d, Phase.RESULT)
    yield "tie won"
    click(d, "next")
    yield "later round"
    jump(d, lambda road: road.run.champion)
    click(d, "next")
    yield "champions"
    d.click("replay")
    d.advance(1.2)
    yield "best move"
    click(d, "next", "records")
    for shelf in SHELVES:
        click(d, f"shelf.{shelf}")
        yield f"collection: {shelf}"
    click(d, "records.done")


def _other_endings(d):
    click(d, "next", "today")
    yield "today's season"
    click(d, "next")
    jump(d, at(Phase.RESULT, FIRST_DERBY + 1), points=-2, lose=DERBIES)
    yield "derby lost"
    jump(d, Phase.ENDING, lose=DERBIES)
    yield "out in a derby"
    click(d, "records")
    yield "records with today's line"
    click(d, "records.done", "next")
    yield "a harder season"
    click(d, "school.3")
    jump(d, Phase.ENDING, points=1)
    yield "missed the cut"
    click(d, "next")


def _billions(d):
    road, hardest = road_of(d), len(SEASONS)
    road.career = replace(road.career, runs=99, cuts=99, titles=99, top_season=hardest)
    road.choose_season(hardest)
    reopen(d)
    yield "the hardest season"
    click(d, "school.1")
    equip(d, rules=OVERGROWN, fittings=FULL_TABLE, bottles=999)
    click(d, "menu")
    yield "menu in the hardest season"
    click(d, "resume")
    score(d)
    assert road.run.day.score > 10**9
    while "road.score" not in d.controls() or d.controls()["road.score"].text == "0":
        d.advance(0.25)
        yield "billions being counted"
    d.settle()
    yield "a result in the billions"
    click(d, "why")
    yield "a count in the billions"
    click(d, "count.done")
    jump(d, at(Phase.BAR, MATCHDAYS), points=6)
    yield "the bar at State"
    jump(d, Phase.ENDING, lose=range(MATCHDAYS + 2, STAGES))
    yield "knocked out"
