"""What a canvas draws with, in real pixels: images, smooth-edged shapes and soft lights."""

from collections.abc import Hashable, Sequence

import numpy as np
import pygame
from pygame.typing import RectLike

from game.engine.assets import blank
from game.engine.cache import SurfaceCache
from game.engine.color import WHITE, Color
from game.engine.geometry import Point

# Soft things are worked out this small, then stretched: nobody can tell.
SOFT_PIXELS = 96
# Light that fades over more pixels than this can be stretched in blocks, which is far quicker.
SMOOTH_SPREAD = 110


def rounded(
    surface: pygame.Surface,
    cache: SurfaceCache,
    area: RectLike,
    color: Color,
    radius: int,
    border: int = 0,
) -> None:
    """A filled or outlined box: four quarters of a cached disc, joined by plain fills."""
    x, y, w, h = pygame.Rect(area)
    radius = min(max(radius, border), w // 2, h // 2)
    across, down = w - 2 * radius, h - 2 * radius
    cap = border or radius
    bars = [(x + radius, y, across, cap), (x + radius, y + h - cap, across, cap)]
    if border:
        bars += [(x, y + radius, border, down), (x + w - border, y + radius, border, down)]
    else:
        bars.append((x, y + radius, w, down))
    for bar in bars:
        fill(surface, bar, color)
    if radius > 0:
        corners = cache.get(("disc", radius, color, border), lambda: disc(radius, color, border))
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = (x + right * (w - radius), y + low * (h - radius))
            surface.blit(corners, corner, (right * radius, low * radius, radius, radius))


def fill(surface: pygame.Surface, area: RectLike, color: Color, mode: int = 0) -> None:
    # Surface.fill slides a rectangle that starts left of or above the surface, so clip it first.
    if visible := surface.get_clip().clip(area):
        surface.fill(color, visible, mode)


def blit(
    surface: pygame.Surface,
    image: pygame.Surface,
    area: RectLike,
    alpha: int = 255,
    _edition: Hashable = None,
) -> None:
    if alpha >= 255:
        surface.blit(image, area)
        return
    image.set_alpha(alpha)
    surface.blit(image, area)
    # An opaque surface left at alpha 255 would blit a hundred times slower.
    image.set_alpha(255 if image.get_masks()[3] else None)


def polygon(surface: pygame.Surface, corners: Sequence[Point], color: Color) -> None:
    pygame.draw.polygon(surface, color, corners)
    pygame.draw.aalines(surface, color, True, corners)


def bounds(points: Sequence[Point], margin: float) -> pygame.Rect:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return pygame.Rect(left, top, max(xs) - left + margin + 1, max(ys) - top + margin + 1)


def disc(radius: int, color: Color, border: int = 0) -> pygame.Surface:
    offsets = np.arange(2 * radius, dtype=np.float32) + 0.5 - radius
    inside = radius - np.hypot(offsets[:, None], offsets)
    cover = np.clip(inside + 0.5, 0, 1)
    if border:
        cover -= np.clip(inside + 0.5 - border, 0, 1)
    return _tinted(cover, color)


def gradient(
    cache: SurfaceCache, size: tuple[int, int], top: Color, bottom: Color, radius: int
) -> pygame.Surface:
    column = blank((1, size[1]))
    column.fill(WHITE)
    pygame.surfarray.pixels3d(column)[0] = np.linspace(top, bottom, size[1]).round()
    surface = pygame.transform.scale(column, size)
    if radius:
        mask = blank(size)
        rounded(mask, cache, mask.get_rect(), WHITE, radius)
        surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def glow(
    size: tuple[int, int], color: Color, radius: float, spread: float, strength: float
) -> pygame.Surface:
    """A rounded box of light that fades to nothing over the outer `spread` of `size`."""
    x, y = (
        np.abs(np.linspace(-side / 2, side / 2, min(side, SOFT_PIXELS), dtype=np.float32))
        - max(0, side / 2 - spread - radius)
        for side in size
    )
    outside = np.hypot(np.maximum(x, 0)[:, None], np.maximum(y, 0)) - radius
    light = np.clip(1 - outside / max(spread, 1), 0, 1) ** 2 * strength
    coarseness = 1 + int(spread // SMOOTH_SPREAD)
    smooth = pygame.transform.smoothscale(
        _tinted(light, color), [side // coarseness for side in size]
    )
    return pygame.transform.scale(smooth, size) if coarseness > 1 else smooth


def _tinted(cover: np.ndarray, color: Color) -> pygame.Surface:
    surface = blank((cover.shape[0], cover.shape[1]))
    surface.fill(color)
    pygame.surfarray.pixels_alpha(surface)[:] = cover * 255
    return surface
