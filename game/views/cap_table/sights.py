"""An aim as it is seen: the band, the ring of power and the guide."""

import cmath
import math
from functools import lru_cache

from game.engine.animation import Motion, ease_in_out
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import WHITE, Color
from game.engine.geometry import clamp
from game.rules.caps import pitch
from game.rules.caps.guide import Guide, guide
from game.rules.caps.pitch import BALL_RADIUS
from game.rules.caps.position import Flick, Position
from game.rules.caps.roll import Hit
from game.rules.caps.tables import BOTTLE_RADIUS
from game.rules.caps.tactics import Intent, Reading
from game.ui import theme
from game.ui.symbols import draw_symbol
from game.views.cap_table.aim import KEYBOARD_POWER, Aim, handiest_cap
from game.views.cap_table.effects import draw_gains
from game.views.cap_table.layout import around, on_screen, spaced
from game.views.cap_table.reveal import Scorer

RING_GAP = 11
DOT_GAP, BEAD_GAP = 15, 11
ARROW_HEAD = 22
LABEL_GAP = 24
DART = (0, 1 + 0.45j, 0.75, 1 - 0.45j)
LESSON_SECONDS = 2.4
POINTER = ((0, 0), (0, 27), (7, 21), (12, 31), (17, 28.5), (12, 19), (20, 19))

_guide = lru_cache(maxsize=1)(guide)  # An aim mostly stands still.


def draw_aim(
    canvas: Canvas, aim: Aim, *, guided: bool = True, counter: Scorer | None = None
) -> None:
    radius = aim.position.radii[aim.piece]
    centre, ring = on_screen(aim.place), radius + RING_GAP
    canvas.circle(centre, ring + 5, theme.DEEP, border=10, alpha=0.55)
    if (flick := aim.flick) is None:
        return
    color, hand = _heat(flick.power), aim.hand
    if math.dist(hand, centre) > ring:
        for edge in (-1, 1):
            band = aim.place - cmath.rect(radius, aim.angle + edge)
            canvas.line(on_screen(band), hand, color, 3)
        canvas.circle(hand, 7, color)
    canvas.arc(centre, ring, 0, max(4, 360 * flick.power), color, 6)
    if guided:
        seen = _guide(aim.position, flick)
        _draw_targets(canvas, aim, seen, ball_only=bool(counter))
        _draw_run(canvas, seen, radius)
        _draw_flight(canvas, seen)
        if counter and seen.ball:
            for place, _ in seen.touches:
                canvas.circle(on_screen(place), 10, theme.PAPER, border=3)
            gains = counter.foresee(aim.cap, [touch for _, touch in seen.touches])
            # Beside the cap, where it hides nothing that is being aimed at.
            aside = 1j * math.copysign(ring + LABEL_GAP, -math.sin(aim.angle))
            draw_gains(canvas, aim.place + aside, gains, theme.STRONG)


def draw_lesson(canvas: Canvas, position: Position, motion: Motion) -> None:
    """A ghost hand draws a cap back, again and again."""
    phase = 0.7 if motion.reduced else motion.clock / LESSON_SECONDS % 1
    flick, drawn = lesson(position), ease_in_out(clamp((phase - 0.15) / 0.45))
    ghost = Aim(position, flick.cap, flick.angle, flick.power * drawn)
    draw_aim(canvas, ghost)
    x, y = ghost.hand
    outline = [(x + dx, y + dy) for dx, dy in POINTER]
    canvas.lines([*outline, outline[0]], theme.DEEP, 4)
    canvas.polygon(outline, WHITE)


@lru_cache(maxsize=1)
def lesson(position: Position) -> Flick:
    """A flick that is worth copying: a shot if one is on, then a pass, or else a cut upfield."""
    if ideas := Reading(position).ideas():
        return min(ideas, key=lambda idea: idea.kind is not Intent.SHOT).flick
    aim, ball = Aim(position, handiest_cap(position)), position.pieces[pitch.BALL]
    way = pitch.unit(pitch.unit(ball - aim.place) + pitch.forward(position.mover))
    contact = ball - way * (position.radii[aim.piece] + BALL_RADIUS)
    return Flick(aim.cap, cmath.phase(contact - aim.place), KEYBOARD_POWER)


def _heat(power: float) -> Color:
    step = round(power * 10) / 5  # Few shades, as each is a cached picture.
    return theme.MINT.mix(theme.AMBER, step) if step < 1 else theme.AMBER.mix(theme.CORAL, step - 1)


def _draw_targets(canvas: Canvas, aim: Aim, seen: Guide, *, ball_only: bool) -> None:
    """The reach of each team-mate that could take a pass, and the bottles that would fall."""
    position = aim.position
    for mate in position.receivers:
        centre, reach = on_screen(position.pieces[mate]), position.trap_radius(mate) - BALL_RADIUS
        if mate == seen.receiver:
            canvas.circle(centre, reach + 2, theme.MINT, border=6)
            canvas.circle(centre, 15, theme.MINT)
            draw_symbol(canvas, "tick", around(position.pieces[mate], 11), theme.NIGHT)
        elif mate != aim.piece:
            canvas.circle(centre, reach, WHITE, border=2, alpha=0.45)
    for bottle in seen.topples:
        wasted = ball_only and all(place != bottle for place, _ in seen.touches)
        color, border = (theme.CORAL, 2) if wasted else (theme.AMBER, 4)
        canvas.circle(on_screen(bottle), BOTTLE_RADIUS + 10, color, border=border)


def _draw_run(canvas: Canvas, seen: Guide, radius: float) -> None:
    for dot in spaced(seen.cap, radius + RING_GAP + DOT_GAP, DOT_GAP):
        canvas.circle(on_screen(dot), 3.2, WHITE, alpha=0.9)
    canvas.circle(on_screen(seen.cap[-1]), radius, WHITE, border=2, alpha=0.7)
    for dot in spaced(seen.carom, radius + 6, DOT_GAP):
        canvas.circle(on_screen(dot), 2.2, WHITE, alpha=0.4)


def _draw_flight(canvas: Canvas, seen: Guide) -> None:
    beads = list(spaced(seen.ball, BALL_RADIUS + 7, BEAD_GAP))
    if not seen.ball:
        return
    color = theme.MINT if seen.ending in (Hit.TRAP, Hit.GOAL) else theme.AMBER
    tip = seen.ball[-1]
    for bead in beads:
        if abs(bead - tip) > ARROW_HEAD - 4:
            canvas.circle(on_screen(bead), 5.5, theme.DEEP, alpha=0.6)
            canvas.circle(on_screen(bead), 4, color)
    way = pitch.unit(tip - seen.ball[-2])
    for shade, size, lead in ((theme.DEEP, ARROW_HEAD + 6, 8), (color, ARROW_HEAD, 4)):
        head = (tip + way * (lead - size * corner) for corner in DART)
        canvas.polygon([on_screen(corner) for corner in head], shade)
