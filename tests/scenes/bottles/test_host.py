"""The regulars behind the counter: what they say, and how they move."""

import math
from itertools import pairwise

import pygame
import pytest

from game.engine.drawing.assets import asset_folder
from game.rules.bottles.game import Side
from game.rules.bottles.opponents import Level
from game.rules.bottles.table import ANY, Table
from game.rules.regulars import REGULARS
from game.scenes.bottles import backdrop, host, taking
from game.scenes.bottles.layout import COUNTER_BACK, lay_out
from tests.tours import text
from tests.tours.bottles import choose, skip

FRAME = 1 / 60


def solid(sprite):
    """Its top and bottom, as shares of its height."""
    picture = pygame.image.load(asset_folder("sprites") / f"{sprite}.png")
    bounds = picture.get_bounding_rect(min_alpha=200)
    return bounds.top / picture.height, bounds.bottom / picture.height


def test_everybody_passes_under_the_lamps():
    lamp = backdrop.LAMP_HEIGHT + backdrop.LAMP[1] * (solid("lamp")[1] - 0.5)
    body = host.standing((0, COUNTER_BACK + host.SUNK), host.SCALE)
    assert lamp + 5 < min(body.top + body.h * solid(f"people/{key}")[0] for key in REGULARS)


@pytest.mark.parametrize("rows", [(21,), (60,), (9, 12), (1, 3, 5, 7), (57, 1, 1, 1), (3, 4, 5)])
def test_the_hand_lands_on_any_bottle_with_the_elbow_bent_and_low(d, rows):
    regular, layout = d.app.runner.scene._host, lay_out(Table(rows, ANY))
    for character in REGULARS.values():
        for row, length in enumerate(rows):
            for index in range(length):
                place = layout.bottle(row, index)
                neck = place.centerx, place.centery - taking.NECK * place.h
                regular.regular, regular.home, regular.x = character, *[layout.host_x] * 2
                regular.reach_for(neck).apply(1)
                arm = min(map(regular.arm, (-1, 1)), key=lambda arm: math.dist(arm.hand, neck))
                assert math.dist(arm.hand, neck) < 4
                assert 10 < arm.pose.fore - arm.pose.upper < 120


def test_a_seat_says_thinking_only_until_the_hand_moves_and_the_hand_never_jumps(d):
    d.click("first.computer")
    regular, seen, hands = d.app.runner.scene._host, [], []
    folded = regular.arm(1).pose
    while not text(d, "seat.rival").startswith("Mo: Took"):
        d.app.step([], FRAME)
        seen.append((text(d, "seat.rival"), regular.arm(1).pose != folded))
        hands.append(regular.arm(1).hand)
    taken = 21 - int(text(d, "remaining"))
    assert seen[0] == ("Mo: Thinking…", False)
    assert {words for words, moving in seen if moving} <= {f"Mo: Taking {taken}", seen[-1][0]}
    assert max(math.dist(*pair) for pair in pairwise(hands)) < 70


def test_no_line_comes_back_before_its_fellows(d):
    choose(d, "opponent", "perfect")
    duel, professor = d.app.session.progress("bottles").duel, REGULARS["professor"].at_bottles
    duel.set_up(Table((6,)), Level.PERFECT)
    said = []
    for _ in range(2 * len(professor.won)):
        duel.start(Side.YOU)
        d.app.runner.scene.enter()
        d.app.step([], FRAME)
        d.click("take.1")
        skip(d)
        said.append(text(d, "speech"))
    half = len(professor.won)
    assert sorted(said[:half]) == sorted(said[half:]) == sorted(professor.won)
    assert all(one != other for one, other in pairwise(said))
