"""Repaints only the parts of the screen that differ from the last frame.

Scenes describe the whole screen every frame. Most of it has not changed, and pushing its pixels
again would cost more than all the rest of the frame.
"""

import operator
from collections.abc import Callable, Hashable
from itertools import chain, pairwise, takewhile
from typing import TypeAlias

import pygame

from game.engine.specks import Specks, Underlay

Area: TypeAlias = tuple[int, ...]  # A rectangle that can be hashed.
# A function that draws on a surface, the area that it stays within, and its other arguments.
# Equal strokes draw equal pixels.
Stroke: TypeAlias = tuple[Callable[..., object], Area, tuple[Hashable, ...]]

PATCH_COST = 150_000  # Of one more patch to repaint, in pixels that would take as long.


class Compositor:
    def __init__(self) -> None:
        self.strokes: list[Stroke] = []  # This frame's. The first must cover the screen.
        self._on_screen: list[Stroke] = []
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
        self.strokes.append((_cover, (*area,), ()))

    def sprinkle(self, specks: Specks, clip: pygame.Rect) -> None:
        self._specks = specks, clip

    def paint(self, surface: pygame.Surface) -> None:
        strokes, self.strokes = self.strokes, []
        specks, self._specks = self._specks, None
        self._earlier_runs, self._runs = self._runs, {}
        if not strokes:
            self.forget()
            return
        layers = _layers(strokes)
        strokes = [stroke for layer in layers for stroke in layer.strokes]
        patches = _patches([area for _, area, _ in _changed(strokes, self._on_screen)])
        self._on_screen = strokes
        self._underlay.uncover(surface)
        # Patches may overlap, so each is finished before the next is begun.
        for patch in patches:
            for layer in layers:
                layer.paint(surface, patch)
        surface.set_clip(None)
        if specks:
            self._underlay.cover(surface, *specks)


class _Layer:
    """The strokes that can be seen between one cover and the next, and the covers above them."""

    def __init__(self, strokes: list[Stroke], covers: list[pygame.Rect]) -> None:
        for cover in covers:
            strokes = [stroke for stroke in strokes if not cover.contains(stroke[1])]
        self.strokes, self._covers = strokes, covers
        self._areas = [pygame.Rect(stroke[1]) for stroke in strokes]

    def paint(self, surface: pygame.Surface, patch: pygame.Rect) -> None:
        parts, areas = [patch], self._areas
        for cover in self._covers:
            parts = [rest for part in parts for rest in _outside(part, cover)]
        for part in parts:
            for index in part.collidelistall(areas):
                draw, _, arguments = self.strokes[index]
                surface.set_clip(part.clip(areas[index]))
                draw(surface, *arguments)


def _cover() -> None:
    """Marks a stroke that is only the promise that `hide` makes."""


def _layers(strokes: list[Stroke]) -> list[_Layer]:
    marks = [index for index, stroke in enumerate(strokes) if stroke[0] is _cover]
    covers = [pygame.Rect(strokes[index][1]) for index in marks]
    spans = enumerate(pairwise([-1, *marks, len(strokes)]))
    return [_Layer(strokes[mark + 1 : end], covers[depth:]) for depth, (mark, end) in spans]


def _changed(now: list[Stroke], before: list[Stroke]) -> list[Stroke]:
    """The strokes that have come, gone or changed places in the order."""
    if len(now) == len(before):
        # Mostly they stand in the same places, and only the others need be looked at.
        differing = [pair for pair in zip(now, before, strict=True) if pair[0] != pair[1]]
        arrived, gone = ([pair[side] for pair in differing] for side in (0, 1))
        if set(arrived).isdisjoint(gone):
            return arrived + gone
    fresh = set(now).symmetric_difference(before)
    kept_now, kept_before = (
        [each for each in frame if each not in fresh] for frame in (now, before)
    )
    if kept_now == kept_before:
        return list(fresh)
    start, end = _alike(kept_now, kept_before), _alike(kept_now[::-1], kept_before[::-1])
    # With one stroke repeated, the two ends can overlap.
    end = min(end, len(kept_now) - start, len(kept_before) - start)
    moved = (kept[start : len(kept) - end] for kept in (kept_now, kept_before))
    return [*fresh, *chain(*moved)]


def _alike(first: list[Stroke], second: list[Stroke]) -> int:
    """How many strokes the two begin with in common."""
    return sum(takewhile(bool, map(operator.eq, first, second)))


def _patches(areas: list[Area]) -> list[pygame.Rect]:
    """Rectangles that cover the areas. Two are joined unless that would take in too much else."""
    patches: list[pygame.Rect] = []
    for patch in map(pygame.Rect, areas):
        for index in reversed(patch.collidelistall(patches)):
            other = patches[index]
            both = patch.union(other)
            if both.w * both.h <= patch.w * patch.h + other.w * other.h + PATCH_COST:
                patch = both
                del patches[index]
        patches.append(patch)
    return patches


def _outside(patch: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    if hole.contains(patch):
        return []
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
