"""Every screen of cap football, and a player who gets there by dragging caps."""

import cmath
import math
import random
from dataclasses import replace

import pygame

from game.rules.caps.computer import Skill, choose
from game.rules.caps.laws import PASSING
from game.rules.caps.tricks import TRICKS
from game.rules.work import finish
from game.views.cap_table.aim import FULL_PULL, SHORTEST_PULL
from tests.players import EXPERT

SHARP = replace(Skill.at(1), aim_error=math.radians(0.3))


def match_of(d):
    return d.app.session.progress("caps").tie.match


def pull(d, cap, angle, power):
    """Flick cap 0 to 4 with the mouse."""
    scale = d.app.display.canvas().scale
    back = cmath.rect(-scale * (SHORTEST_PULL + (FULL_PULL - SHORTEST_PULL) * power), angle)
    d.drag(f"cap.{cap + 1}", back.real, back.imag)


def play_well(d, skill=SHARP):
    match = match_of(d)
    flick = finish(choose(match, skill, random.Random(len(match.calls))))
    pull(d, flick.cap, flick.angle, flick.power)


def pass_the_turn(d):
    """Nudge the goalkeeper up or down its line."""
    pull(d, 0, math.pi / 2 * (-1 if len(match_of(d).calls) % 4 < 2 else 1), 0.1)


def hurry(d):
    """Skip the animations until the table waits for a player, or the match is over."""
    while d.app.busy:
        d.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(4, 400), button=pygame.BUTTON_LEFT))


def solve(d, trick):
    for flick in trick.solution:
        hurry(d)
        pull(d, flick.cap, flick.angle, flick.power)


def take_the_chance(d):
    """Plays the chance on the table to its end, as well as it can be played."""
    chances = d.app.session.progress("caps").chances
    while not (chance := chances.streak.chance).over:
        flick = EXPERT.intend(chance, random.Random(len(chance.strokes)))
        pull(d, flick.cap, flick.angle, flick.power)
        hurry(d)


def waste_the_chance(d):
    while "retry" not in d.controls() or d.controls()["retry"].text == "Retry":
        pull(d, 0, math.pi, 0.05)
        hurry(d)


def wait_for(d, name, text):
    while text not in d.controls()[name].text:
        assert d.app.busy, f"{name} never said {text}"
        d.advance(1 / 60)


def tour(d):
    yield from _set_up(d)
    yield from _matches(d)
    yield from _trick_shots(d)
    yield from _chances(d)


def _set_up(d):
    d.settle()
    yield "set-up"
    d.press("f1")
    d.settle()
    yield "help"
    d.press("escape")
    d.click("pick.2")
    d.settle()
    yield "team picker"
    d.click("nation.united-states")
    d.click("options")
    d.click("slot.4")
    d.settle()
    yield "cap picker"
    for name in ("trait.magnet", "slot.5", "trait.sprinter", "rival.professor", "level.hard"):
        d.click(name)
    yield "set-up against the Professor"


def _matches(d):
    d.click("start")
    d.settle()
    d.advance(0.5)
    yield "first-time hint"
    for _ in range(2):
        play_well(d)
        hurry(d)
    d.press("4")
    yield "aiming by keyboard"
    d.click("pause")
    d.settle()
    yield "pause"
    for name in ("new", "level.two-players", "options", "table.plain"):
        d.click(name)
    d.settle()
    yield "set-up over a match"
    d.click("start")
    for _ in range(2 * PASSING.turns):
        hurry(d)
        pass_the_turn(d)
    wait_for(d, "flicks", "Golden goal")
    d.advance(0.4)
    yield "golden goal"
    while not match_of(d).over:
        hurry(d)
        play_well(d)
    wait_for(d, "score", "1")
    d.advance(0.3)
    yield "goal"
    d.settle()
    yield "full time"


def _trick_shots(d):
    d.click("tricks")
    d.settle()
    yield "trick shots"
    d.click("trick.1")
    d.settle()
    yield "a trick shot"
    waste_the_chance(d)
    yield "a trick shot missed"
    d.click("retry")
    solve(d, TRICKS[0])
    d.settle()
    yield "three stars"
    d.click("tricks")


def _chances(d):
    d.click("chances")
    d.settle()
    d.advance(0.4)
    yield "a chance"
    take_the_chance(d)
    yield "a chance scored"
    d.click("onward")
    d.settle()
    waste_the_chance(d)
    yield "the end of a streak"
