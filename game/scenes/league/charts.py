"""A school's three pictures: results, squad and histogram. Each paints a whole rectangle."""

from collections.abc import Sequence
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Rect, centred, columns, rows
from game.rules.league.limits import LEGS, OPPONENTS
from game.scenes.league.rows import draw_pointer
from game.ui import theme
from game.views.margin import draw_margin

MEETINGS_A_ROW = 5
MEETING_ROWS = 4
# The collar's four points come first.
SHIRT = (
    *((0.33, 0.04), (0.42, 0.14), (0.58, 0.14), (0.67, 0.04), (0.86, 0.1), (1, 0.38), (0.85, 0.45)),
    *((0.85, 0.98), (0.15, 0.98), (0.15, 0.45), (0, 0.38), (0.14, 0.1)),
)
MARKER_ROOM = 16
WIDEST_SHIRT = 33


def paint_results(margins: Sequence[int], canvas: Canvas, whole: Rect) -> None:
    """Both matches against each opponent side by side."""
    canvas.box(whole, theme.PANEL)
    places = [
        place for row in rows(whole, MEETING_ROWS, 3) for place in columns(row, MEETINGS_A_ROW, 8)
    ]
    legs = [leg for place in places[:OPPONENTS] for leg in columns(place, LEGS, 1)]
    for place, margin in zip(legs, margins, strict=True):
        draw_margin(canvas, margin, place)


def paint_squad(abilities: Sequence[int], kit_color: Color, canvas: Canvas, whole: Rect) -> None:
    """A shirt for each player, ablest first. Those that make the median are white."""
    canvas.box(whole, theme.PANEL)
    middle = {(len(abilities) - 1) // 2, len(abilities) // 2}
    across = (len(abilities) + 1) // 2
    team = Rect(0, 0, min(whole.w, across * WIDEST_SHIRT), whole.h)
    places = [place for row in rows(team, 2, 3) for place in columns(row, across, 1)]
    for player, (place, ability) in enumerate(zip(places, abilities, strict=False)):
        color, ink = (theme.PAPER, theme.NIGHT) if player in middle else (kit_color, theme.PAPER)
        canvas.picture(("shirt", color), place, partial(_paint_shirt, color), smooth=True)
        canvas.text(str(ability), place.move(0, 2), theme.TAG.colored(ink), "centre")


def paint_histogram(counts: Sequence[int], own: int, canvas: Canvas, whole: Rect) -> None:
    canvas.box(whole, theme.PANEL)
    for bar, (place, count) in enumerate(zip(columns(whole, len(counts), 2), counts, strict=True)):
        height = max(2, (whole.h - MARKER_ROOM) * count / max(counts)) if count else 0
        rect = Rect(place.x, whole.bottom - height, place.w, height)
        canvas.box(rect, theme.PAPER if bar == own else theme.SELECTED)
        if bar == own:
            marker = centred((rect.centerx, rect.top - MARKER_ROOM / 2), 14, 8).clamp(whole)
            draw_pointer(canvas, marker.center, down=True)


def _paint_shirt(color: Color, canvas: Canvas, whole: Rect) -> None:
    outline = [(x * whole.w, y * whole.h) for x, y in SHIRT]
    canvas.polygon(outline, color)
    canvas.lines(outline[:4], color.lighter(0.55), 1.5)
