"""The bar that a matchday's score fills, mark by mark."""

import bisect
from collections.abc import Sequence

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred
from game.scenes.road import parts
from game.ui import theme
from game.ui.layout import anchored
from game.ui.widgets import draw_meter

HEIGHT = 64
MARK_RADIUS = 11


def draw_marks(canvas: Canvas, rect: Rect, marks: Sequence[int], score: float, pace: int) -> None:
    """The marks are evenly spaced, whatever lies between them. The one at `pace` is flagged."""
    track, passed = anchored(rect, rect.w - 22, 12, x=0, y=0.42), bisect.bisect(marks, score)
    low, high = [0, *marks][passed], [*marks, 0][passed]
    filled = passed + ((score - low) / (high - low) if high else 0)
    canvas.box(track.inflate(3, 3), theme.EDGE, track.h)
    draw_meter(canvas, track, filled / len(marks), theme.MINT if passed else theme.PAPER)
    for number, mark in enumerate(marks, 1):
        x, y, reached = track.x + track.w * number / len(marks), track.centery, number <= passed
        if number == pace:
            canvas.line((x, y), (x, y - 29), theme.AMBER, 2)
            canvas.polygon([(x, y - 30), (x + 19, y - 23), (x, y - 15)], theme.AMBER)
        canvas.circle((x, y), MARK_RADIUS + 2, theme.AMBER if number == pace else theme.EDGE)
        canvas.circle((x, y), MARK_RADIUS, theme.MINT if reached else theme.DEEP)
        style = theme.TAG.colored(theme.NIGHT if reached else theme.PAPER)
        canvas.text(str(number) * (len(marks) > 1), centred((x, y), 22, 22), style, "centre")
        style = theme.TAG.colored(theme.AMBER) if number == pace else theme.SMALL
        canvas.text(parts.brief(mark), centred((x, y + 25), 48, 18), style, "centre")
