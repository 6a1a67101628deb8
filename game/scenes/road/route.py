"""The season as a road: a stop for each matchday, the bars and derbies on the way, and the bus."""

from collections.abc import Sequence
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Rect, centred, clamp, lerp
from game.rules.road.calendar import BAR_BEFORE, DERBIES, MATCHDAYS
from game.ui import theme
from game.ui.people import draw_person
from game.views.margin import draw_margin

ROAD = Rect(0, 112, 1280, 32)
TARMAC = Color.hex("#2a3142")
FIRST_STOP, LAST_STOP = 104, 1092
STADIUM = Rect(1128, 64, 144, 80)
START = 0.55  # Where the bus waits, in matchdays.
BUS = (75, 40)


def stop_x(day: float) -> float:
    return lerp(FIRST_STOP, LAST_STOP, (day - 1) / (MATCHDAYS - 1))


def paint_road(canvas: Canvas, _: Rect) -> None:
    canvas.gradient(ROAD, TARMAC, TARMAC.darker(0.3))
    for y in (ROAD.top, ROAD.bottom - 2):
        canvas.box(Rect(0, y, ROAD.w, 2), theme.FADED.darker(0.3))
    for day in range(-1, MATCHDAYS + 1):
        canvas.box(centred((stop_x(day + 0.5), ROAD.centery), 11, 2), theme.PAPER_RULE)
    canvas.halo(STADIUM.center, 80, theme.SKY, strength=0.25)
    canvas.sprite("road/stadium", STADIUM)


def draw_route(canvas: Canvas, margins: Sequence[int], bus: float) -> None:
    """`bus` is the matchday that it has reached, or lies between two as it drives."""
    shown = tuple(margins)
    canvas.memo("route", shown, partial(_draw_stops, canvas, shown))
    place = Rect((0, 0), BUS).move_to(
        right=stop_x(clamp(bus, START, MATCHDAYS + 0.5)) + 14, bottom=ROAD.top + 3
    )
    canvas.sprite("road/bus", place)


def _draw_stops(canvas: Canvas, margins: Sequence[int]) -> None:
    played = len(margins)
    for day in range(1, MATCHDAYS + 1):
        stop = centred((stop_x(day), ROAD.centery), 34, 22)
        if day <= played:
            draw_margin(canvas, margins[day - 1], stop)
            continue
        canvas.text(str(day), stop, theme.SMALL, "centre")
        if day - 1 in DERBIES:
            body = Rect(0, 0, 39, 42).move_to(centerx=stop.centerx + 2, bottom=ROAD.top)
            draw_person(canvas, DERBIES[day - 1], "idle", body)
    for day in BAR_BEFORE:
        if played < day < MATCHDAYS:
            mug = Rect(0, 0, 22, 22).move_to(centerx=stop_x(day + 0.4), bottom=ROAD.top + 1)
            canvas.sprite("road/mug", mug)
