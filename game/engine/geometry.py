"""Layout in logical units: the screen is 1280x720, whatever the window's real size."""

import itertools
import math
from collections.abc import Sequence
from typing import TypeAlias

import pygame

Point: TypeAlias = tuple[float, float]
Rect: TypeAlias = pygame.FRect

WIDTH = 1280
HEIGHT = 720


def screen() -> Rect:
    return Rect(0, 0, WIDTH, HEIGHT)


def centred(centre: Point, width: float, height: float) -> Rect:
    return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(rect: Rect, count: int, gap: float = 0) -> list[Rect]:
    width = (rect.w - gap * (count - 1)) / count
    return [Rect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def rows(rect: Rect, count: int, gap: float = 0) -> list[Rect]:
    height = (rect.h - gap * (count - 1)) / count
    return [Rect(rect.x, rect.y + index * (height + gap), rect.w, height) for index in range(count)]


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Point, end: Point, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """The point `radius` away, clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def path_so_far(path: Sequence[Point], share: float) -> list[Point]:
    """The first `share` of a path's length. Its last point is where a traveller stands."""
    legs = list(itertools.pairwise(path))
    left = share * sum(math.dist(start, end) for start, end in legs)
    walked = [path[0]]
    for start, end in legs:
        length = math.dist(start, end)
        if 0 <= left < length:
            return [*walked, between(start, end, left / length)]
        walked.append(end)
        left -= length
    return walked
