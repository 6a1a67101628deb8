"""Repaints only the parts of the screen that differ from the last frame.

Scenes describe the whole screen every frame. Most of it has not changed, and pushing its pixels
again would cost more than all the rest of the frame.
"""

from collections.abc import Callable, Hashable
from typing import TypeAlias

import pygame

# A function that draws on a surface, the area that it stays within, and its other arguments.
# Equal strokes draw equal pixels.
Stroke: TypeAlias = tuple[Callable[..., object], tuple[int, ...], tuple[Hashable, ...]]

MOST_CHANGES = 120  # With more than this, one large repaint is quicker than many small.


class Compositor:
    def __init__(self) -> None:
        self.strokes: list[Stroke] = []  # This frame's. The first must cover the screen.
        self._on_screen: list[Stroke] = []

    def forget(self) -> None:
        """Something else has changed the screen, so all of it must be painted again."""
        self._on_screen = []

    def paint(self, surface: pygame.Surface) -> None:
        strokes, self.strokes = self.strokes, []
        changed = _changed(strokes, self._on_screen) if strokes else []
        self._on_screen = strokes
        areas = [area for _, area, _ in strokes]
        for patch in [surface.get_rect()] if len(changed) > MOST_CHANGES else _patches(changed):
            for index in patch.collidelistall(areas):
                draw, area, arguments = strokes[index]
                surface.set_clip(patch.clip(area))
                draw(surface, *arguments)
        surface.set_clip(None)


def _changed(now: list[Stroke], before: list[Stroke]) -> list[Stroke]:
    """The strokes that have come, gone or changed places in the order."""
    if len(now) == len(before):
        return [
            each for pair in zip(now, before, strict=True) if pair[0] != pair[1] for each in pair
        ]
    fresh = set(now).symmetric_difference(before)
    kept_now, kept_before = (
        [each for each in frame if each not in fresh] for frame in (now, before)
    )
    return list(fresh) if kept_now == kept_before else now


def _patches(changed: list[Stroke]) -> list[pygame.Rect]:
    """Rectangles that cover the changes, and do not overlap."""
    patches: list[pygame.Rect] = []
    for _, area, _ in changed:
        patch = pygame.Rect(area)
        while (overlapped := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(overlapped))
        patches.append(patch)
    return patches
