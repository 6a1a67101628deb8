"""Flags that ripple like cloth."""

import functools
import math
import zlib

import numpy as np
import pygame

from game.engine.assets import blank
from game.engine.canvas import Canvas
from game.engine.color import Color
from game.engine.geometry import Rect
from game.ui.heraldry import draw_flat_flag

SECONDS_A_WAVE = 1.4
FRAMES_A_WAVE = 42
LARGEST_CACHED_WIDTH = 72  # A larger flag's frames would crowd the cache, so they are not kept.
SWING = 0.075  # Of the flag's height, at its free end.
WAVES_ALONG = 1.35
DEEPEST_SHADE = 68  # Of 255, where the cloth slopes away from the lamp.
SUBPIXELS = 4
POLE = Color.hex("#b9a27a")


def draw_flag(
    canvas: Canvas,
    emblem: str,
    rect: Rect,
    clock: float,
    *,
    pole: bool = True,
    alpha: float = 1,
    angle: float = 0,
    zoom: float = 1,
) -> None:
    """`rect` is the cloth at rest, 3 wide to 2 high; `clock` is `kit.motion.clock`."""
    size, cache = canvas.size(rect), canvas.assets.cache
    # Each flag is at its own point in the wave.
    phase = clock / SECONDS_A_WAVE + zlib.crc32(emblem.encode(errors="replace")) % 97 / 97
    frame = int(phase * FRAMES_A_WAVE) % FRAMES_A_WAVE

    def wave() -> pygame.Surface:
        cloth = cache.get(("cloth", emblem, size), lambda: _cloth(canvas, emblem, size))
        return _waved(cloth, size[1], frame, pole)

    keep = cache.get if rect.w <= LARGEST_CACHED_WIDTH else cache.fleeting
    image = keep(("flag", emblem, size, frame, pole), wave)
    canvas.stamp(image, rect, alpha=alpha, angle=angle, zoom=zoom)


def _margin(height: int) -> int:
    return math.ceil(SWING * height) + 1


def _cloth(canvas: Canvas, emblem: str, size: tuple[int, int]) -> pygame.Surface:
    """The flat flag with clear margins, stretched so that a column can slide by part of a pixel."""
    width, height = size
    flat = canvas.render(size, lambda picture, whole: draw_flat_flag(picture, emblem, whole))
    margin = 2 * _margin(height)
    padded = blank((width, height + 2 * margin))
    padded.blit(flat, (0, margin))
    return pygame.transform.smoothscale(padded, (width, padded.height * SUBPIXELS))


def _waved(cloth: pygame.Surface, height: int, frame: int, pole: bool) -> pygame.Surface:
    width, margin = cloth.width, _margin(height)
    shifts, shade = _ripple(width, height, frame)
    flag = blank((width, height + 2 * margin))
    top, row = (margin * SUBPIXELS + SUBPIXELS // 2) * width, SUBPIXELS * width
    sources = np.arange(top, top + flag.height * row, row)[:, None] + shifts
    pixels = pygame.surfarray.pixels2d
    pixels(cloth).T.take(sources, out=pixels(flag).T, mode="clip")
    flag.blit(pygame.transform.scale(shade, flag.size), special_flags=pygame.BLEND_RGBA_MULT)
    if pole:
        flag.fill(POLE, (0, 0, max(1, round(width / 30)), flag.height))
    return flag


@functools.lru_cache(8 * FRAMES_A_WAVE)
def _ripple(width: int, height: int, frame: int) -> tuple[np.ndarray, pygame.Surface]:
    """For each column: where in the cloth its pixels start, and how much light it catches."""
    along = np.linspace(0, 1, width)
    turn = math.tau * (WAVES_ALONG * along - frame / FRAMES_A_WAVE)
    looseness = np.sqrt(along)
    lift = (SWING * height * SUBPIXELS * looseness * np.sin(turn)).astype(np.intp)
    light = (255 - DEEPEST_SHADE / 2 * looseness * (1 + np.cos(turn))).astype(np.uint32)
    shade = blank((width, 1))
    pygame.surfarray.pixels2d(shade)[:, 0] = light * 0x010101 + 0xFF000000
    return lift * width + np.arange(width), shade
