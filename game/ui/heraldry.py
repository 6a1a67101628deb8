"""Emblems lying flat: national flags, school crests and flags made up from a name.

An emblem is "flag/<nation>", "crest/<school ID>" or "made/<any text>".
"""

import zlib
from typing import NamedTuple

import pygame

from game.engine.drawing.assets import Assets
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import WHITE, Color
from game.engine.geometry import Point, Rect, centred, polar
from game.ui import theme

# Heraldry's old rule keeps them legible when small: a light metal on a dark colour, or the reverse.
COLOURS = tuple(
    Color.hex(code)
    for code in ("c8283c", "1f5fc4", "178a5a", "7b3fc4", "d9601a", "0f8c9c", "a3245c", "4a5f8f")
)
METALS = tuple(Color.hex(code) for code in ("f8f3e6", "ffcf40", "a9e2ff"))
# Each is a list of polygons on a unit square.
PATTERNS: tuple[tuple[tuple[Point, ...], ...], ...] = (
    (((0, 0.55), (0.5, 0.2), (1, 0.55), (1, 0.8), (0.5, 0.45), (0, 0.8)),),
    (((0, 0), (0.22, 0), (1, 0.78), (1, 1), (0.78, 1), (0, 0.22)),),
    (((0, 0.32), (1, 0.32), (1, 0.6), (0, 0.6)),),
    (((0.34, 0), (0.66, 0), (0.66, 1), (0.34, 1)),),
    (((0.4, 0), (0.6, 0), (0.6, 1), (0.4, 1)), ((0, 0.34), (1, 0.34), (1, 0.56), (0, 0.56))),
    (((0, 0), (0.5, 0), (0.5, 0.47), (0, 0.47)), ((0.5, 0.47), (1, 0.47), (1, 1), (0.5, 1))),
    (((0.5, 0.14), (0.84, 0.46), (0.5, 0.8), (0.16, 0.46)),),
    (((0, 0), (1, 0), (0.5, 0.62)),),
    (((0, 0.18), (1, 0.18), (1, 0.34), (0, 0.34)), ((0, 0.5), (1, 0.5), (1, 0.66), (0, 0.66))),
    (),  # A star.
)
SHIELD = (
    *((0.04, 0.08), (0.5, 0), (0.96, 0.08), (0.96, 0.5), (0.92, 0.64), (0.83, 0.77), (0.69, 0.89)),
    *((0.5, 1), (0.31, 0.89), (0.17, 0.77), (0.08, 0.64), (0.04, 0.5)),
)


class Arms(NamedTuple):
    field: Color
    charge: Color
    pattern: int


def arms_of(emblem: str) -> Arms:
    number = zlib.crc32(emblem.encode(errors="replace"))
    number, colour = divmod(number, len(COLOURS))
    number, metal = divmod(number, len(METALS))
    number, pattern = divmod(number, len(PATTERNS))
    if number % 4 == 0:
        return Arms(METALS[metal], COLOURS[colour], pattern)
    return Arms(COLOURS[colour], METALS[metal], pattern)


def draw_crest(canvas: Canvas, emblem: str, rect: Rect, *, alpha: float = 1) -> None:
    """A shield; about 6 wide to 7 high suits it."""
    arms, size, cache = arms_of(emblem), canvas.size(rect), canvas.assets.cache

    def make() -> pygame.Surface:
        # Put together from cached parts, as a fast scroll needs a screenful of new ones each frame.
        crest = _field(canvas, arms, size)
        shape = cache.get(
            ("shield", size), lambda: canvas.render(size, _paint_shield, smooth=True, matte=WHITE)
        )
        crest.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
        return crest

    canvas.stamp(cache.get(("crest", arms, size), make), rect, alpha=alpha)


def draw_roundel(canvas: Canvas, emblem: str, rect: Rect, *, angle: float = 0) -> None:
    """The middle of the emblem as a disc, as on a bottle cap."""

    def paint(picture: Canvas, whole: Rect) -> None:
        size = picture.surface.size
        if sprite := flag_sprite(picture.assets, emblem):
            picture.sprite(sprite, centred(whole.center, whole.w * 1.5, whole.h))
        else:
            picture.stamp(_field(picture, arms_of(emblem), size), whole)
        disc = picture.render(
            size, lambda mask, _: mask.circle(whole.center, whole.w / 2, WHITE), matte=WHITE
        )
        picture.surface.blit(disc, special_flags=pygame.BLEND_RGBA_MULT)

    canvas.picture(("roundel", emblem), rect, paint, angle=angle)


def draw_flat_flag(canvas: Canvas, emblem: str, rect: Rect) -> None:
    if sprite := flag_sprite(canvas.assets, emblem):
        canvas.sprite(sprite, rect)
    elif emblem.startswith("crest/"):
        arms = arms_of(emblem)
        dark = arms.field if arms.field in COLOURS else arms.charge
        canvas.box(rect, dark.darker(0.35))
        shield = centred(rect.center, rect.h * 0.7, rect.h * 0.8)
        rim = shield.inflate(rect.h * 0.1, rect.h * 0.1)
        canvas.polygon(_fitted(SHIELD, rim), theme.PAPER)
        draw_crest(canvas, emblem, shield)
    else:
        canvas.stamp(_field(canvas, arms_of(emblem), canvas.size(rect)), rect)


def flag_sprite(assets: Assets, emblem: str) -> str | None:
    kind, _, nation = emblem.partition("/")
    known = (
        kind == "flag"
        and nation.replace("-", "").isalpha()
        and assets.has_sprite(f"flags/{nation}")
    )
    return f"flags/{nation}" if known else None


def _field(canvas: Canvas, arms: Arms, size: tuple[int, int]) -> pygame.Surface:
    def paint_charge(picture: Canvas, whole: Rect) -> None:
        star = [
            polar(
                (whole.centerx, whole.h * 0.47), min(whole.size) * (0.16 if i % 2 else 0.38), 36 * i
            )
            for i in range(10)
        ]
        for outline in [_fitted(each, whole) for each in PATTERNS[arms.pattern]] or [star]:
            picture.polygon(outline, arms.charge)

    charge = canvas.assets.cache.get(
        ("charge", arms.pattern, arms.charge, size),
        lambda: canvas.render(size, paint_charge, smooth=size[1] < 200, matte=arms.charge),
    )
    field = canvas.render(size, lambda picture, whole: picture.box(whole, arms.field))
    field.blit(charge)
    return field


def _paint_shield(canvas: Canvas, whole: Rect) -> None:
    canvas.polygon(_fitted(SHIELD, whole), WHITE)
    canvas.polygon(_fitted(SHIELD[1:8], whole), WHITE.darker(0.14))


def _fitted(outline: tuple[Point, ...], rect: Rect) -> list[Point]:
    return [(rect.x + x * rect.w, rect.y + y * rect.h) for x, y in outline]
