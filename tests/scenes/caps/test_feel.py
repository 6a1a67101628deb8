"""How a flick is revealed."""

import math

import pygame
import pytest
from msgspec.structs import astuple

from game.rules import regulars
from game.ui import theme
from game.ui.speech import speech_bubble
from game.views.cap_table.layout import STRIP_HEIGHT
from game.views.cap_table.seat import BUBBLE_WIDTH
from tests.scenes.caps.positions import lay_out, open_goal, reduce_motion
from tests.tours import text
from tests.tours.caps import hurry, match_of, pull, wait_for

BANNER_EDGE = (200, 238)


def pixel(d, point):
    return d.app.display.window.get_surface().get_at(point)[:3]


def headings(d):
    """What the status line says, until the table comes to rest."""
    said = set()
    while d.app.busy:
        said.add(text(d, "turn"))
        d.app.step([], 1 / 30)
    return said


def test_a_goal_shows_only_when_the_ball_is_in_and_a_plain_one_has_no_replay(pair):
    open_goal(pair)
    pull(pair, 4, 0, 0.6)
    assert text(pair, "score") == "0 – 0"
    wait_for(pair, "score", "1 – 0")
    assert pair.controls()["ball"].rect.centerx >= 1139
    assert headings(pair) == {"Goal!"}
    assert pair.controls()["ball"].rect.center == (640, 422)


def test_a_fine_goal_earns_a_replay_which_can_be_skipped(pair):
    lay_out(pair, 200 + 150j, {4: 140 + 110j})
    pull(pair, 4, math.radians(16), 1)
    wait_for(pair, "turn", "Replay")
    pair.advance(0.3)
    assert pair.controls()["ball"].rect.centerx < 1100
    pair.press("space")
    pair.advance(0.5)
    assert (text(pair, "turn"), text(pair, "score")) == ("Japan to flick", "1 – 0")


@pytest.mark.parametrize(("way", "color"), [(1, theme.SKY), (-1, theme.CORAL)])
def test_only_a_goal_against_the_player_is_announced_in_the_losing_colour(d, way, color):
    d.click("start")
    lay_out(d, way * 330 + 0j, {4: way * 200 + 0j})
    pull(d, 4, 0 if way > 0 else math.pi, 0.6)
    wait_for(d, "score", "1")
    d.advance(0.3)
    assert pixel(d, BANNER_EDGE) == color
    assert text(d, "speech") in (
        regulars.REGULARS["pip"].at_table.conceded
        if way > 0
        else regulars.REGULARS["pip"].at_table.own_goal
    )


def test_the_sides_caps_are_told_apart_by_lightness_alone(pair):
    lay_out(pair, 200j, {0: -200 + 0j, 5: 200 + 0j})
    rims = [pygame.Color(pixel(pair, (640 + x - 25, 422))).grayscale().r for x in (-200, 200)]
    assert rims[0] > rims[1] + 80


@pytest.mark.parametrize("reduced", [False, True])
def test_a_goal_shakes_the_table_unless_motion_is_reduced(pair, reduced):
    reduce_motion(pair, reduced)
    open_goal(pair)
    pull(pair, 4, 0, 0.6)
    wait_for(pair, "score", "1 – 0")
    corner, views = pygame.Rect(40, 640, 120, 70), set()
    for _ in range(6):
        pair.advance(1 / 60)
        surface = pair.app.display.window.get_surface()
        views.add(pygame.image.tobytes(surface.subsurface(corner), "RGB"))
    assert (len(views) == 1) == reduced


@pytest.mark.parametrize(
    ("power", "reduced", "pauses"), [(1, False, True), (0.4, False, False), (1, True, False)]
)
def test_only_a_hard_hit_stops_the_table_for_a_moment(pair, power, reduced, pauses):
    reduce_motion(pair, reduced)
    lay_out(pair, -200 + 0j, {4: -300 + 0j})
    pull(pair, 4, 0, power)
    pair.advance(2 / 60)
    seen = []
    for _ in range(16):
        pair.app.step([], 1 / 60)
        seen.append((pair.controls()["cap.5"].rect.x, pair.controls()["ball"].rect.x))
    assert (len(set(seen)) <= len(seen) - 2) == pauses


def test_a_harder_hit_is_louder(pair, heard):
    loudness = []
    for power in (0.25, 1):
        open_goal(pair)
        heard.clear()
        pull(pair, 4, 0, power)
        pair.advance(0.6)
        loudness.append(next(volume for name, volume in heard if name == "kick"))
    assert loudness[0] < 0.6 * loudness[1]


def test_each_pass_of_a_chain_rings_a_higher_note(pair, heard):
    lay_out(pair, -330 + 0j, {2: -420 + 0j, 3: -150 + 0j, 4: 130 + 48j})
    for cap in (2, 3):
        pull(pair, cap, 0, 0.5)
        headings(pair)
    assert [name for name, _ in heard if name.startswith("pass")] == ["pass1", "pass2"]
    assert text(pair, "flicks") == "No more passes: shoot!"


def test_a_bottle_topples_when_it_is_hit_and_is_gone_even_if_the_roll_is_skipped(d, heard):
    for name in ("level.two-players", "options", "table.bottles", "start"):
        d.click(name)
    bottle = max(match_of(d).table.bottles, key=lambda at: at.imag)
    spot = (round(640 + bottle.real), round(422 + bottle.imag))
    for watch in (headings, hurry):
        lay_out(d, bottle - 100, {4: bottle - 180})
        heard.clear()
        standing = pixel(d, spot)
        pull(d, 4, 0, 0.3)
        watch(d)
        d.advance(1.3)
        assert match_of(d).toppled == (bottle,)
        assert pixel(d, spot) != standing
        assert ("topple" in dict(heard)) == (watch is headings)


def test_every_line_fits_its_bubble_and_belongs_to_one_moment(d):
    moments = [astuple(regular.at_table) for regular in regulars.REGULARS.values()]
    lines = [line for each in moments for moment in each for line in moment]
    assert len(set(lines)) == len(lines)
    for line in lines:
        bubble = speech_bubble(d.app.ui, line, (0, 0), "right", BUBBLE_WIDTH, style=theme.TAG)
        assert bubble.rect.h <= STRIP_HEIGHT, line
