"""What lies on a table and never moves, painted from the record that the physics reads."""

import cmath
import math
from typing import NamedTuple

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import BLACK, WHITE, Color
from game.engine.geometry import centred
from game.rules.caps import pitch
from game.rules.caps.tables import Table, Wall
from game.views.cap_table.layout import around, on_screen
from game.views.cap_table.pieces import draw_fitting


class Art(NamedTuple):
    spread: float  # The sprite's half width, for each unit of the patch's radius.
    alpha: float
    color: Color  # In a miniature.


PATCHES = {
    "mat": Art(1, 1, Color.hex("#e0d3ac")),
    "spill": Art(120 / 112, 0.8, Color.hex("#dba632")),
}
CORK = Color.hex("#d9a864")
COASTER_LENGTH = 44
SLOPE_MARKS = [complex(x, y) for x in (-290, -150, 150, 290) for y in (-170, 0, 170)]
PINT, PEANUTS = (28, 236), (1258, 640)


def paint(canvas: Canvas, table: Table) -> None:
    if not table.inset:
        canvas.halo((PINT[0] + 4, PINT[1] + 6), 42, BLACK, strength=0.8)
        canvas.sprite("caps/pint", centred(PINT, 50, 50))
    canvas.halo((PEANUTS[0] + 4, PEANUTS[1] + 6), 52, BLACK, strength=0.8)
    canvas.sprite("caps/peanuts", centred(PEANUTS, 68, 68))
    for patch in table.patches:
        art = PATCHES[patch.kind]
        place = around(patch.centre, patch.radius * art.spread)
        canvas.sprite(f"caps/{patch.kind}", place, alpha=art.alpha)
    if table.tilt:
        for mark in (each for each in SLOPE_MARKS if table.clearance(each) > 0):
            _chevron(canvas, mark, pitch.unit(table.tilt), 16, 3)
        level = centred(on_screen(table.inset - pitch.HALF_LENGTH - 40 - 172j), 110, 20)
        canvas.sprite("caps/level", level, angle=math.degrees(cmath.phase(table.tilt)))


def sketch(canvas: Canvas, table: Table) -> None:
    """Bold enough to be read at a tenth of the size."""
    for patch in table.patches:
        canvas.circle(on_screen(patch.centre), patch.radius, PATCHES[patch.kind].color)
    for wall in table.walls:
        canvas.line(on_screen(wall.start), on_screen(wall.end), CORK, 5 * wall.radius)
    for stood in table.fittings:
        draw_fitting(canvas, stood, zoom=1.2)
    for x in (-250, 250) if table.tilt else ():
        _chevron(canvas, x, pitch.unit(table.tilt), 80, 22)


def _chevron(canvas: Canvas, at: pitch.Point, way: pitch.Point, size: float, width: float) -> None:
    corners = (at + way * size * step for step in (-0.4 - 1j, 0.4, -0.4 + 1j))
    canvas.lines([on_screen(corner) for corner in corners], WHITE.mix(CORK, 0.25), width)


def draw_coasters(canvas: Canvas, wall: Wall) -> None:
    """A row of them on edge, seen from above."""

    def strip(shift: pitch.Point, color: Color, width: float) -> None:
        canvas.lines([on_screen(wall.start + shift), on_screen(wall.end + shift)], color, width)

    across = wall.direction * 1j * wall.radius
    strip(3 + 4j, CORK.darker(0.85), 2 * wall.radius)
    strip(0, CORK.darker(0.55), 2 * wall.radius + 2)
    for ply, shade in ((-0.6, 0.05), (0, 0.2), (0.6, 0)):
        strip(across * ply, CORK.darker(shade), wall.radius / 2)
    joints = round(wall.length / COASTER_LENGTH)
    for joint in range(1, joints):
        at = wall.start + (wall.end - wall.start) * joint / joints
        canvas.line(on_screen(at - across), on_screen(at + across), CORK.darker(0.55), 2)
