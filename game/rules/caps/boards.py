"""The boards round the pitch, and when a sliding piece meets a wall."""

import math
from functools import lru_cache

from game.rules.caps.pitch import (
    CORNER_CUT,
    GOAL_DEPTH,
    HALF_LENGTH,
    HALF_WIDTH,
    Point,
    time_to_touch,
)
from game.rules.caps.tables import Wall

POST_RADIUS = 5  # Each board is as thick as a post, which is its rounded end.


@lru_cache(maxsize=32)
def by_half(
    half_mouth: float, inset: float, home_mouth: float | None
) -> tuple[tuple[Wall, ...], tuple[Wall, ...]]:
    """The boards that can be met in the left half, and in the right."""
    end, side = HALF_LENGTH + POST_RADIUS, HALF_WIDTH + POST_RADIUS
    back = end + GOAL_DEPTH
    cut = CORNER_CUT + POST_RADIUS * (2 - math.sqrt(2))

    def half(x: int, post: float, shift: float) -> tuple[Wall, ...]:
        lines: list[tuple[tuple[float, float], ...]] = [((back, -post), (back, post))]
        for y in (-1, 1):
            lines += [
                ((-end, y * side), (end, y * side)),
                ((end - cut, y * side), (end, y * (side - cut))),
                ((end, y * post), (end, y * side)),
                ((end, y * post), (back, y * post)),
            ]
        return tuple(
            Wall(complex(x * a + shift, b), complex(x * c + shift, d), POST_RADIUS)
            for (a, b), (c, d) in lines
        )

    home = half(-1, (home_mouth or half_mouth) + POST_RADIUS, inset)
    return home, half(1, half_mouth + POST_RADIUS, 0)


def in_net(point: Point, half_mouth: float) -> bool:
    return abs(point.real) <= HALF_LENGTH + GOAL_DEPTH and abs(point.imag) <= half_mouth


def time_to_wall(wall: Wall, place: Point, velocity: Point, radius: float, limit: float) -> float:
    """When a piece meets a wall. Any time from `limit` on stands for "not so soon"."""
    gap, seen = radius + wall.radius, (place - wall.start) / wall.direction
    heading, height = velocity / wall.direction, abs(seen.imag) - gap
    closing = -heading.imag if seen.imag > 0 else heading.imag
    if height > 0 and height >= closing * limit:
        return limit
    time = height / closing if height > 0 else 0
    along = seen.real + heading.real * time
    if 0 <= along <= wall.length:
        return time if closing > 0 else limit
    return time_to_touch((wall.start if along < 0 else wall.end) - place, velocity, gap)
