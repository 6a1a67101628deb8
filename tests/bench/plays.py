"""Each scene in motion: ordinary play from start to finish, with no animation skipped."""

import random

from game.rules.caps.tactics import Reading
from game.rules.caps.tricks import TRICKS
from game.rules.road.calendar import MATCHDAYS
from game.rules.road.run import Phase
from tests.road_builds import BUSIEST_TABLE, LOUDEST
from tests.rules.caps.test_properties import blast
from tests.tours import bottles, bracket, caps, click, road


def browse_home(d):
    for card in ("road", "bracket", "bottles", "league", "caps") * 3:
        d.hover(f"card.{card}")
        d.advance(0.5)


def play_eight_teams(d):
    for name in ("draw", *(f"play.{number}" for number in range(1, 8))):
        d.click(name)
        d.settle()


def play_128_teams(d):
    bracket.drop(d, bracket.numbered(128))
    d.click("draw")
    d.settle()
    for _ in range(20):
        d.wheel("bracket", -1)
        d.advance(0.1)
    d.press("p")
    d.settle()
    d.click("play_all")
    d.settle()


def play_128_teams_in(d, *options):
    bracket.drop(d, bracket.numbered(128))
    bracket.edit(d, *options)
    click(d, "draw")
    for _ in range(20):
        d.wheel("bracket", -1)
        d.advance(0.1)
    for key in ("p", "r", "a"):
        d.press(key)
        d.settle()


def play_a_double_elimination(d):
    play_128_teams_in(d, "format.double")


def play_32_groups(d):
    play_128_teams_in(d, "format.groups")


def play_8_groups_of_16(d):
    play_128_teams_in(d, "format.groups", "format.rules", *["groups.less"] * 24, "rules.done")


def play_21_bottles(d):
    d.click("first.you")
    d.settle()
    bottles.watch_best(d, d.app.session.progress("bottles").duel)
    d.advance(2)


def scroll_the_league(d):
    d.settle()
    d.advance(10)
    for _ in range(40):
        d.wheel("table", -1)
        d.advance(0.1)
    for key in ("page down", "page down", "end", "page up", "home"):
        d.press(key)
        d.advance(0.5)


def play_caps_against_hard(d):
    for name in ("rival.vera", "options", "level.hard", "start"):
        d.click(name)
    d.settle()
    while not caps.match_of(d).over:
        caps.play_well(d)
        d.settle()


def play_trick_shots(d):
    d.click("tricks")
    for number in range(0, len(TRICKS), 5):
        d.settle()
        d.click(f"trick.{number + 1}")
        for flick in TRICKS[number].solution:
            d.settle()
            caps.pull(d, flick.cap, flick.angle, flick.power)
        d.settle()
        d.advance(0.5)
        d.click("tricks")


def play_a_run(d):
    d.settle()
    while road.road_of(d).phase is not Phase.ENDING:
        road.step(d)
        d.settle()
    d.advance(4)


def count_the_biggest_move(d):
    """Every rule echoes or multiplies, on a full table, and the move lasts to the last flick."""
    d.settle()
    click(d, "next")
    road.jump(d, road.at(Phase.PLAY, MATCHDAYS - 1), points=6)
    road.equip(d, rules=LOUDEST, fittings=BUSIEST_TABLE)
    progress, dice = road.road_of(d), random.Random(1)

    def show(flick):
        day = progress.run.day
        chance = day.played(flick)
        in_time = chance.scored == (chance.flicks_left == 0) and not chance.own_goal
        return in_time, len(day.count(chance).steps)

    while progress.phase is Phase.PLAY:
        position = progress.run.day.chance.position
        ideas = [idea.flick for idea in Reading(position).ideas()]
        flick = max([*ideas, *(blast(position, dice) for _ in range(300))], key=show)
        road.aim_and_flick(d, flick)
        d.settle()
    assert progress.run.day.score > 10**6
    d.advance(2)


PLAYS = {
    "home": [browse_home],
    "road": [play_a_run, count_the_biggest_move],
    "bracket": [
        play_eight_teams,
        play_128_teams,
        play_a_double_elimination,
        play_32_groups,
        play_8_groups_of_16,
    ],
    "bottles": [play_21_bottles],
    "league": [scroll_the_league],
    "caps": [play_caps_against_hard, play_trick_shots],
}
