"""What flares up on the table and fades by itself. Nobody waits for any of it."""

import math
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from game.engine.animation import ease_out, hop, overshoot
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import centred, clamp, screen
from game.engine.text.typesetter import TextStyle
from game.rules.caps import pitch
from game.rules.caps.position import Position
from game.ui import theme
from game.ui.layout import hbox
from game.views.cap_table.layout import around, on_pitch, on_screen, pitch_rect
from game.views.cap_table.pieces import bottle_scale, draw_bottle

Gains: TypeAlias = tuple[tuple[str, Color], ...]

RING_STEP = 4  # Each size is a cached picture.
TURN_STEP = 6
CALLOUT = theme.SUBTITLE
CALLOUT_ROOM = 80  # With less above it, a callout goes below, or it would cover its cap.


@dataclass(eq=False)
class Flare:
    SECONDS: ClassVar[float]

    place: pitch.Point

    def draw(self, canvas: Canvas, age: float, *, still: bool) -> None:
        """`age` runs from 0 to 1. With motion reduced it is `still`, and only fades."""


@dataclass(eq=False)
class Ripple(Flare):
    SECONDS = 0.32

    color: Color
    start: float
    end: float

    def draw(self, canvas: Canvas, age: float, *, still: bool) -> None:
        radius = self.end if still else self.start + (self.end - self.start) * ease_out(age)
        radius = RING_STEP * round(radius / RING_STEP)
        canvas.circle(on_screen(self.place), radius, self.color, border=4, alpha=1 - age)


@dataclass(eq=False)
class Callout(Flare):
    """The name of a shot, where it happened."""

    SECONDS = 1.1

    words: str
    color: Color

    def draw(self, canvas: Canvas, age: float, *, still: bool) -> None:
        words, style = self.words.upper(), CALLOUT.colored(self.color)
        rise = 62 if still else 36 + 26 * overshoot(clamp(5 * age))
        if self.place.imag < CALLOUT_ROOM - pitch.HALF_WIDTH:
            rise = -rise
        tag = centred(on_screen(self.place - rise * 1j), canvas.measure(words, style) + 32, 38)
        tag.clamp_ip(pitch_rect())
        alpha = clamp(min(12 * age + 0.3, 5 * (1 - age)))
        canvas.box(tag, theme.DEEP, tag.h / 2, alpha=0.92 * alpha)
        canvas.text(words, tag, style, "centre", alpha=alpha)


@dataclass(eq=False)
class Pop(Flare):
    """What a touch has earned, where it happened."""

    SECONDS = 0.9

    gains: Gains

    def draw(self, canvas: Canvas, age: float, *, still: bool) -> None:
        rise = 40 if still else 20 + 26 * overshoot(clamp(4 * age)) + 12 * age
        draw_gains(canvas, self.place - rise * 1j, self.gains, theme.SUBTITLE, clamp(4 * (1 - age)))


def draw_gains(
    canvas: Canvas, place: pitch.Point, gains: Gains, style: TextStyle, alpha: float = 1
) -> None:
    widths = [canvas.measure(words, style) + 14 for words, _ in gains]
    whole = centred(on_screen(place), sum(widths) + 2 * len(widths), style.size + 8)
    for (words, color), tag in zip(gains, hbox(whole.clamp(screen()), *widths, gap=2), strict=True):
        canvas.box(tag, color, 7, alpha=alpha)
        canvas.text(words, tag, style.colored(theme.NIGHT), "centre", alpha=alpha)


@dataclass(eq=False)
class FallingBottle(Flare):
    """It tips over with a hop, and rolls off the way that it was hit."""

    SECONDS = 1.2

    way: pitch.Point
    force: float
    position: Position

    def draw(self, canvas: Canvas, age: float, *, still: bool) -> None:
        scale = bottle_scale(self.position)
        if still:
            draw_bottle(canvas, self.place, scale=scale, angle=90, alpha=1 - age)
            return
        falling = clamp(4 * age)
        # Once it is down, it swings round its neck as a bottle does.
        angle = math.copysign(75 * ease_out(falling) + 55 * age, self.way.real)
        place = self.place + self.way * (90 + 200 * self.force) * ease_out(age) - 14j * hop(falling)
        place = on_pitch(around(place, 25).clamp(pitch_rect(self.position.table.inset)).center)
        turn = TURN_STEP * round(angle / TURN_STEP)
        draw_bottle(canvas, place, scale=scale, angle=turn, alpha=clamp(3 * (1 - age)))
