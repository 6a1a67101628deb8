"""Repaints only the parts of the screen that differ from the last frame.

Scenes describe the whole screen every frame. Most of it has not changed, and pushing its pixels
again would cost more than all the rest of the frame.
"""

from collections.abc import Callable, Hashable
from typing import TypeAlias

import pygame

from game.engine.specks import Specks, Underlay

Area: TypeAlias = tuple[int, ...]  # A rectangle that can be hashed.
# A function that draws on a surface, the area that it stays within, and its other arguments.
# Equal strokes draw equal pixels.
Stroke: TypeAlias = tuple[Callable[..., object], Area, tuple[Hashable, ...]]

MOST_CHANGES = 400  # With more than this, one large repaint is quicker than many small.


class Compositor:
    def __init__(self) -> None:
        self.strokes: list[Stroke] = []  # This frame's. The first must cover the screen.
        self._on_screen: list[Stroke] = []
        self._hidden = pygame.Rect()
        self._beneath = 0  # How many of the strokes are out of sight within `_hidden`.
        # Runs of strokes by name, each with what it was drawn from: this frame's and the last's.
        self._runs: dict[Hashable, tuple[object, list[Stroke]]] = {}
        self._earlier_runs: dict[Hashable, tuple[object, list[Stroke]]] = {}
        self._specks: tuple[Specks, pygame.Rect] | None = None
        self._underlay = Underlay()

    def forget(self) -> None:
        """Something else has changed the screen, so all of it must be painted again."""
        self._on_screen, self._earlier_runs = [], {}
        self._underlay.forget()

    def keep(self, name: Hashable, looks: object, start: int) -> None:
        self._runs[name] = looks, self.strokes[start:]

    def repeat(self, name: Hashable, looks: object) -> bool:
        """Add the strokes that the last frame kept under this name, if they look the same."""
        run = self._earlier_runs.get(name)
        if run is None or run[0] != looks:
            return False
        self._runs[name] = run
        self.strokes += run[1]
        return True

    def hide(self, area: pygame.Rect) -> None:
        """The strokes to come will cover `area`, so those so far need not be painted there."""
        self.strokes = [stroke for stroke in self.strokes if not area.contains(stroke[1])]
        self._hidden, self._beneath = area, len(self.strokes)

    def sprinkle(self, specks: Specks, clip: pygame.Rect) -> None:
        self._specks = specks, clip

    def paint(self, surface: pygame.Surface) -> None:
        strokes, self.strokes = self.strokes, []
        beneath, self._beneath = self._beneath, 0
        specks, self._specks = self._specks, None
        self._earlier_runs, self._runs = self._runs, {}
        if not strokes:
            self.forget()
            return
        patches = _patches([area for _, area, _ in _changed(strokes, self._on_screen)])
        self._on_screen = strokes
        self._underlay.uncover(surface)
        if beneath:
            uncovered = [part for patch in patches for part in _outside(patch, self._hidden)]
            _paint(surface, strokes[:beneath], uncovered)
        _paint(surface, strokes[beneath:], patches)
        if specks:
            self._underlay.cover(surface, *specks)


def _paint(surface: pygame.Surface, strokes: list[Stroke], patches: list[pygame.Rect]) -> None:
    areas = [pygame.Rect(stroke[1]) for stroke in strokes] if patches else []
    for patch in patches:
        for index in patch.collidelistall(areas):
            draw, _, arguments = strokes[index]
            surface.set_clip(patch.clip(areas[index]))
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


def _patches(areas: list[Area]) -> list[pygame.Rect]:
    """Rectangles that cover the areas, and do not overlap."""
    if len(areas) > MOST_CHANGES:
        return [pygame.Rect(areas[0]).unionall(areas)]
    patches: list[pygame.Rect] = []
    for area in areas:
        patch = pygame.Rect(area)
        while (overlapped := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(overlapped))
        patches.append(patch)
    return patches


def _outside(patch: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    hole = hole.clip(patch)
    if not hole:
        return [patch]
    parts = (
        pygame.Rect(patch.x, patch.y, patch.w, hole.y - patch.y),
        pygame.Rect(patch.x, hole.bottom, patch.w, patch.bottom - hole.bottom),
        pygame.Rect(patch.x, hole.y, hole.x - patch.x, hole.h),
        pygame.Rect(hole.right, hole.y, patch.right - hole.right, hole.h),
    )
    return [part for part in parts if part]
