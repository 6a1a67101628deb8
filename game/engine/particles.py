"""Confetti and sparks. Their randomness is their own, and touches no result."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.engine import shapes
from game.engine.animation import Motion
from game.engine.canvas import Canvas
from game.engine.color import Color
from game.engine.geometry import Point, Rect, polar

MOST_PARTICLES = 160
DRAG = 1.8
REACH = 20  # From one corner of the largest scrap to the opposite one.
SHRINKING_SECONDS = 0.4


@dataclass(slots=True)
class _Particle:
    x: float
    y: float
    dx: float
    dy: float
    gravity: float
    size: float
    spin: float
    life: float
    color: Color


class Particles:
    """Throws nothing when motion is reduced."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._random = random.Random(0)
        self._particles: list[_Particle] = []

    @property
    def moving(self) -> bool:
        return bool(self._particles)

    def confetti(self, area: Rect, colors: Sequence[Color], count: int = 120) -> None:
        """Fired up from the two lower corners of `area`, to flutter down across it."""
        for index in range(count):
            corner, lean = (area.bottomleft, 1) if index % 2 else (area.bottomright, -1)
            speed = self._random.uniform(0.9, 2.7) * area.h
            velocity = polar((0, 0), speed, lean * self._random.uniform(8, 58))
            self._throw(corner, velocity, colors, gravity=330, size=7, life=4.2)

    def burst(
        self, centre: Point, colors: Sequence[Color], count: int = 16, speed: float = 220
    ) -> None:
        for _ in range(count):
            velocity = polar(
                (0, 0), speed * self._random.uniform(0.3, 1), self._random.uniform(0, 360)
            )
            self._throw(centre, velocity, colors, gravity=260, size=3.5, life=0.7)

    def clear(self) -> None:
        self._particles.clear()

    def update(self, dt: float) -> None:
        slowing = math.exp(-DRAG * dt)
        for each in self._particles:
            each.dx *= slowing
            each.dy = each.dy * slowing + each.gravity * dt
            each.x += each.dx * dt
            each.y += each.dy * dt
            each.life -= dt
        self._particles = [each for each in self._particles if each.life > 0]

    def draw(self, canvas: Canvas) -> None:
        scraps = tuple((each.color, _outline(each, canvas)) for each in self._particles)
        if scraps:
            area = shapes.bounds([corners[0] for _, corners in scraps], REACH * canvas.scale)
            canvas.stroke(area, _draw_scraps, scraps)

    def _throw(
        self,
        start: Point,
        velocity: Point,
        colors: Sequence[Color],
        *,
        gravity: float,
        size: float,
        life: float,
    ) -> None:
        if self._motion.reduced or len(self._particles) >= MOST_PARTICLES:
            return
        vary = self._random.uniform
        size, spin, life = size * vary(0.6, 1.1), vary(3, 8), life * vary(0.6, 1)
        color = self._random.choice(colors)
        self._particles.append(_Particle(*start, *velocity, gravity, size, spin, life, color))


def _outline(particle: _Particle, canvas: Canvas) -> tuple[Point, ...]:
    x, y = canvas.point((particle.x, particle.y))
    size = particle.size * canvas.scale * min(1, particle.life / SHRINKING_SECONDS)
    turn = particle.life * particle.spin
    ax, ay = size * math.cos(turn), size * math.sin(turn)
    # Its width comes and goes as the scrap of paper tumbles.
    tumble = 0.6 * math.sin(turn * 1.7)
    bx, by = -ay * tumble, ax * tumble
    return (
        (x + ax + bx, y + ay + by),
        (x + ax - bx, y + ay - by),
        (x - ax - bx, y - ay - by),
        (x - ax + bx, y - ay + by),
    )


def _draw_scraps(surface: pygame.Surface, scraps: Sequence[tuple[Color, Sequence[Point]]]) -> None:
    for color, corners in scraps:
        pygame.draw.polygon(surface, color, corners)
