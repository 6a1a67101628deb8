"""The table: bar top, wooden frame, felt and goals."""

from functools import partial

import numpy as np
import pygame

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import WHITE, Color
from game.engine.geometry import Rect, centred, columns
from game.rules.caps import pitch
from game.rules.caps.position import Position
from game.rules.caps.tables import Table
from game.ui import theme
from game.ui.room import draw_counter
from game.views.cap_table import clutter
from game.views.cap_table.layout import SIDE_COLORS, on_screen, pitch_rect
from game.views.cap_table.pieces import draw_bottle

CHALK = Color.hex("#e2f0e6")
FRAME = Color.hex("#3a1f10")
GOAL_FLOOR = Color.hex("#10201c")
BRASS = Color.hex("#d9a850")
SHOW_FRAME = Color.hex("#101c38")
MINIATURE_CAPS = (theme.SKY.lighter(0.3), theme.DEEP)

WOOD_SLICES = 8
RAIL = 18
STRIPES = 10
FELT_GRAIN = 2
LINE = 2.5
CENTRE_CIRCLE = 74
MESH = 10


def draw_table(canvas: Canvas, table: Table, half_mouth: float) -> None:
    """With its goals empty, and of this size."""
    canvas.backdrop(
        ("cap table", table.key, table.felt, table.patches, table.tilt, table.occasion, half_mouth),
        _paint_bar_top,
        partial(_paint_frame, table),
        partial(_lay_felt, table),
        partial(_paint_occasion, table),
        partial(_paint_joinery, table, half_mouth),
        lambda backdrop, _: clutter.paint(backdrop, table),
    )


def draw_miniature(
    canvas: Canvas, table: Table, rect: Rect, set_up: Position | None = None
) -> None:
    """`rect` has the shape of the table with its frame. It is bare, unless it is `set_up`."""

    def paint(picture: Canvas, whole: Rect) -> None:
        picture.box(whole, FRAME, 6)
        scale = whole.w / _frame(table).w
        (x, y), (middle_x, middle_y) = on_screen(table.inset / 2), whole.center
        origin = (middle_x / scale - x, middle_y / scale - y)
        small = Canvas(picture.surface, picture.assets, picture.scale * scale, origin)
        felt, field = Color.hex(table.felt).darker(0.12), pitch_rect(table.inset)
        small.box(field, felt, pitch.CORNER_CUT)
        small.line(
            on_screen(-1j * field.h / 2), on_screen(1j * field.h / 2), felt.mix(CHALK, 0.5), LINE
        )
        small.circle(on_screen(0), CENTRE_CIRCLE, felt.mix(CHALK, 0.5), border=LINE)
        for side in pitch.SIDES:
            small.box(_goal(table, side, table.half_mouth), SIDE_COLORS[side])
        clutter.sketch(small, table)
        for bottle in set_up.bottles if set_up else table.bottles:
            draw_bottle(small, bottle, scale=1.8)
        if set_up:
            for piece, place in enumerate(set_up.pieces[: pitch.BALL]):
                small.circle(on_screen(place), 42, MINIATURE_CAPS[set_up.side_of(piece)])
            small.circle(on_screen(set_up.pieces[pitch.BALL]), 26, WHITE)

    canvas.picture(("cap miniature", table, set_up and set_up.pieces), rect, paint)


def _frame(table: Table) -> Rect:
    return pitch_rect(table.inset).inflate(2 * (pitch.GOAL_DEPTH + RAIL), 2 * RAIL)


def _timber(table: Table) -> Color:
    return SHOW_FRAME if table.occasion else FRAME


def _paint_bar_top(canvas: Canvas, whole: Rect) -> None:
    # So little of it shows that one slice, repeated, does for all of it.
    for place in columns(whole, WOOD_SLICES):
        canvas.picture("cap bar top", place.inflate(2, 0), draw_counter, opaque=True)


def _lay_felt(table: Table, canvas: Canvas, _: Rect) -> None:
    # It has no cached parts for prerendering to make, and is slow.
    if not canvas.unseen:
        _paint_felt(canvas, pitch_rect(table.inset), Color.hex(table.felt))


def _paint_occasion(table: Table, canvas: Canvas, _: Rect) -> None:
    if table.occasion:
        middle = (CENTRE_CIRCLE + pitch.HALF_LENGTH - pitch.GOAL_AREA_DEPTH) / 2
        canvas.sprite("trophy", centred(on_screen(middle - 30j), 175, 228), alpha=0.22)
        name = centred(on_screen(middle + 120j), 2 * middle, 48)
        canvas.text(table.occasion.upper(), name, theme.HEADLINE, "centre", alpha=0.3)


def _paint_joinery(table: Table, half_mouth: float, canvas: Canvas, _: Rect) -> None:
    _paint_markings(canvas, table)
    _paint_boards(canvas, table)
    draw_goal_floors(canvas, table, half_mouth)
    draw_nets(canvas, table, half_mouth)


def draw_goal_floors(canvas: Canvas, table: Table, half_mouth: float) -> None:
    for side in pitch.SIDES:
        goal = _goal(table, side, half_mouth)
        canvas.box(goal.inflate(0, 8).move(-3 * pitch.forward(side), 0), SIDE_COLORS[side], 5)
        canvas.box(goal, GOAL_FLOOR.mix(SIDE_COLORS[side], 0.12))
        line = table.from_full_pitch(-pitch.forward(side) * pitch.HALF_LENGTH)
        canvas.box(centred(on_screen(line), LINE, goal.h), CHALK)


def draw_nets(canvas: Canvas, table: Table, half_mouth: float) -> None:
    """These go over the pieces. They are cut from the widest net, as the goals can grow."""
    for side in pitch.SIDES:
        goal = _goal(table, side, half_mouth)
        widest = centred(goal.center, goal.w, 2 * pitch.WIDEST_HALF_MOUTH)
        with canvas.clipped(goal):
            canvas.picture("cap net", widest, _paint_mesh, alpha=0.4)
        line = table.from_full_pitch(-pitch.forward(side) * (pitch.HALF_LENGTH + 4))
        for post in (-1j, 1j):
            spot = line + post * (goal.h / 2 + 4)
            canvas.circle(on_screen(spot), 8, FRAME)
            canvas.circle(on_screen(spot), 6.5, theme.PAPER)


def _goal(table: Table, side: int, half_mouth: float) -> Rect:
    middle = -pitch.forward(side) * (pitch.HALF_LENGTH + pitch.GOAL_DEPTH / 2)
    half = (side == pitch.HOME and table.home_mouth) or half_mouth
    return centred(on_screen(table.from_full_pitch(middle)), pitch.GOAL_DEPTH, 2 * half)


def _paint_mesh(canvas: Canvas, whole: Rect) -> None:
    for top in range(-pitch.GOAL_DEPTH, int(whole.h), MESH):
        low = top + whole.w
        for start, end in (((0, top), (whole.w, low)), ((0, low), (whole.w, top))):
            pygame.draw.aaline(canvas.surface, CHALK, canvas.point(start), canvas.point(end))


def _paint_frame(table: Table, canvas: Canvas, _: Rect) -> None:
    frame = _frame(table)
    for spread, shade in ((14, 0.56), (8, 0.66), (3, 0.8)):
        shadow = frame.inflate(spread, spread).move(1, 3)
        canvas.box(shadow, theme.WOOD.darker(shade), 26 + spread / 2, border=12)
    canvas.box(frame, _timber(table), 26)
    canvas.box(frame, _timber(table).mix(theme.LAMPLIGHT, 0.3), 26, border=2)
    if table.occasion:
        canvas.box(frame, BRASS, 26, border=5)
    inner = frame.inflate(-56, -56)
    for screw in (inner.topleft, inner.topright, inner.bottomleft, inner.bottomright):
        canvas.circle(screw, 8, FRAME.darker(0.5))
        canvas.circle(screw, 6, BRASS)
        canvas.line((screw[0] - 3, screw[1] + 3), (screw[0] + 3, screw[1] - 3), FRAME, 1.5)


def _paint_felt(canvas: Canvas, field: Rect, color: Color) -> None:
    """Mown stripes under a lamp, with a nap, shaded along the foot of the boards."""
    x, y = (np.linspace(-1, 1, int(side / FELT_GRAIN), dtype=np.float32) for side in field.size)
    stripes = 1 - 0.075 * (np.arange(len(x)) * STRIPES // len(x) % 2).astype(np.float32)
    along = stripes * (1 - 0.24 * x**2) * (1 - 0.3 * np.abs(x) ** 90)
    across = (1 - 0.2 * y**2) * (1 - 0.35 * np.abs(y) ** 50)
    nap = np.random.default_rng(0).integers(0, 7, (len(x), len(y)), np.uint8)
    light = (np.outer(along * 248, across)).astype(np.uint8) + nap
    felt = pygame.surfarray.make_surface(light)
    felt.set_palette((np.outer(range(256), color) // 255).tolist())
    canvas.stamp(pygame.transform.scale(felt, canvas.size(field)), field)


def _paint_markings(canvas: Canvas, table: Table) -> None:
    """A short table is marked as one half of a pitch."""
    middle, felt, depth = on_screen(0), Color.hex(table.felt), pitch.GOAL_AREA_DEPTH
    canvas.box(centred(middle, LINE, 2 * pitch.HALF_WIDTH), CHALK)
    canvas.circle(middle, CENTRE_CIRCLE, CHALK, border=LINE)
    canvas.circle(middle, 5, CHALK)
    for end in (1,) if table.inset else (-1, 1):
        inside = on_screen(end * (pitch.HALF_LENGTH - depth / 2))
        area = centred(inside, depth, 2 * pitch.AREA_HALF_WIDTH)
        canvas.box(area, CHALK, border=LINE)
        spot = on_screen(end * (pitch.HALF_LENGTH - depth * 0.7))
        canvas.circle(spot, 3.5, CHALK)
        with canvas.clipped(area.move(-end * depth, 0)):
            canvas.circle(spot, CENTRE_CIRCLE, CHALK, border=LINE)
        for corner in (pitch.CORNER_SPOT, pitch.CORNER_SPOT.conjugate()):
            canvas.circle(on_screen(end * corner), 2.5, felt.mix(CHALK, 0.4))


def _paint_boards(canvas: Canvas, table: Table) -> None:
    outline = []
    for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        corner = table.from_full_pitch(complex(x * pitch.HALF_LENGTH, y * pitch.HALF_WIDTH))
        cut = [on_screen(corner - step * pitch.CORNER_CUT) for step in (y * 1j, x)]
        canvas.polygon([on_screen(corner + complex(x, y)), *cut], _timber(table))
        outline += cut[:: x * y]
    canvas.lines([*outline, outline[0]], FRAME.mix(BRASS, 0.75), 3)
