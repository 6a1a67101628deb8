"""Caps, the ball, bottles and fittings."""

import cmath
import math

import pygame

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import BLACK
from game.engine.geometry import Point, Rect, centred
from game.rules.caps import pitch
from game.rules.caps.pitch import BALL_RADIUS, HOME
from game.rules.caps.position import Position
from game.rules.caps.tables import BOTTLE_RADIUS, Stood
from game.rules.caps.traits import PLAIN, Cap, Trait
from game.ui import theme
from game.ui.heraldry import draw_roundel
from game.views.cap_table.layout import around, on_screen

SHADOW = 7
# Pale crown caps against black screw caps, whatever their emblems: a sprite, and its face's share.
MAKES = (("caps/cap", 28 / 36), ("caps/screw-cap", 24 / 36))
SKITTLE_SCALE = 0.82
GHOSTLY = 0.72
BADGE = 28
# Pieces turn as they travel, in steps so that the pictures can be reused. A cap only sways, which
# keeps its flag the right way up.
SWAY_DEGREES, SWAY_STEP, SWAY_LENGTH = 24, 6, 55
BALL_TURN, BALL_STEP = 2.5, 15
# As in sprites/README.md, for each unit of the radius on which it stands.
BOTTLE_WIDTH, BOTTLE_HEIGHT, BOTTLE_RISE = 48 / 22, 88 / 22, 20 / 22
FITTING_SPREAD, RAIL_MARGIN = 48 / 40, 12


def draw_cap(
    canvas: Canvas,
    centre: Point,
    cap: Cap,
    emblem: str,
    side: int = HOME,
    scale: float = 1,
    *,
    alpha: float = 1,
) -> None:
    radius, (sprite, face_share) = cap.radius * scale, MAKES[side]
    angle = SWAY_STEP * round(SWAY_DEGREES * math.sin(sum(centre) / SWAY_LENGTH) / SWAY_STEP)

    def paint_rim(picture: Canvas, whole: Rect) -> None:
        picture.sprite(sprite, whole)
        if side == HOME:
            picture.surface.fill(theme.SKY.lighter(0.5), None, pygame.BLEND_RGB_MULT)

    def paint(picture: Canvas, whole: Rect) -> None:
        _paint_shadow(picture, whole, radius)
        face = 2 * radius * face_share
        draw_roundel(picture, emblem, centred(whole.center, face, face), angle=angle)
        picture.picture(
            ("table cap rim", side), centred(whole.center, 2 * radius, 2 * radius), paint_rim
        )

    place = centred(centre, 2 * (radius + SHADOW), 2 * (radius + SHADOW))
    solidity = 1 if cap.trait.solid else GHOSTLY
    canvas.picture(("table cap", emblem, side, angle), place, paint, alpha=alpha * solidity)
    corner = (centre[0] + 0.66 * radius, centre[1] - 0.66 * radius)
    draw_badge(canvas, cap.trait, corner, BADGE * scale, alpha=alpha)


def draw_badge(
    canvas: Canvas, trait: Trait, centre: Point, size: float, *, alpha: float = 1
) -> None:
    if trait != PLAIN:
        canvas.sprite(f"caps/trait-{trait.key}", centred(centre, size, size), alpha=alpha)


def draw_ability(canvas: Canvas, place: pitch.Point, cap: Cap) -> None:
    tag = centred(on_screen(place + cap.radius * 0.9j), 30, 20)
    canvas.box(tag, theme.DEEP, tag.h / 2)
    canvas.text(str(cap.ability), tag, theme.TAG, "centre")


def draw_ball(canvas: Canvas, place: pitch.Point, *, alpha: float = 1) -> None:
    angle = BALL_STEP * round((place.real + place.imag) * BALL_TURN / BALL_STEP) % 360

    def paint(picture: Canvas, whole: Rect) -> None:
        _paint_shadow(picture, whole, BALL_RADIUS)
        picture.sprite("caps/ball", whole.inflate(-2 * SHADOW, -2 * SHADOW), angle=angle)

    canvas.picture(("cap ball", angle), around(place, BALL_RADIUS + SHADOW), paint, alpha=alpha)


def bottle_scale(position: Position) -> float:
    """Light bottles come by the dozen, and are drawn smaller so that they hide less."""
    return SKITTLE_SCALE if position.laws.bottle_mass < 1 else 1


def draw_bottle(
    canvas: Canvas, place: pitch.Point, *, scale: float = 1, angle: float = 0, alpha: float = 1
) -> None:
    """It stands on `place`, and leans about it by `angle` degrees."""
    radius = BOTTLE_RADIUS * scale
    canvas.picture(
        "cap bottle shadow",
        around(place + 2 + 2j, radius + SHADOW),
        lambda picture, whole: _paint_shadow(picture, whole, radius),
        alpha=alpha,
    )
    lean = math.radians(angle)
    middle = place + radius * BOTTLE_RISE * complex(math.sin(lean), -math.cos(lean))
    rect = centred(on_screen(middle), radius * BOTTLE_WIDTH, radius * BOTTLE_HEIGHT)
    canvas.sprite("caps/bottle", rect, angle=angle, alpha=alpha)


def draw_fitting(canvas: Canvas, stood: Stood, *, zoom: float = 1) -> None:
    fitting, facing = stood.fitting, stood.facing
    place = around(stood.place, fitting.radius * FITTING_SPREAD)
    if fitting.length:
        place = centred(place.center, fitting.length + 2 * RAIL_MARGIN, 2 * RAIL_MARGIN)
    elif fitting.solid:
        canvas.picture(
            "fitting shadow",
            around(stood.place + 2 + 2j, fitting.radius + SHADOW + 2),
            lambda picture, whole: _paint_shadow(picture, whole, fitting.radius + 2),
        )
    if fitting.sends == "goal":
        facing = pitch.goal_for(HOME) - stood.place
    angle = round(math.degrees(cmath.phase(facing)))
    canvas.sprite(f"fittings/{fitting.key}", place, angle=angle, zoom=zoom)


def _paint_shadow(canvas: Canvas, whole: Rect, radius: float) -> None:
    core = centred((whole.centerx + 2, whole.centery + 3), 2 * radius - 8, 2 * radius - 8)
    canvas.glow(core, BLACK, radius - 4, spread=8, strength=0.9)
