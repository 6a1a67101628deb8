"""A match's margin as a tile: the wider it is, the brighter."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.rules.league.limits import MARGIN
from game.rules.words import signed
from game.ui import theme


def draw_margin(canvas: Canvas, margin: int, rect: Rect) -> None:
    def paint(tile: Canvas, whole: Rect) -> None:
        color = theme.MINT if margin > 0 else theme.CORAL
        tile.box(whole, theme.PANEL)
        tile.box(whole, theme.PANEL.mix(color, 0.1 + 0.28 * abs(margin) / MARGIN.high), 4)
        tile.text(signed(margin), whole, theme.TAG.colored(color.lighter(0.65)), "centre")

    canvas.picture(("margin", margin), rect, paint, opaque=True)
