"""A word for a team of the player's as it goes out: a banner, with its flag coming down."""

from game.engine.animation import Motion, ease_in_out
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred, clamp
from game.rules.knockout.cup import Cup
from game.rules.teams import Team
from game.scenes.knockout.commentary import parting
from game.scenes.knockout.layout import stage
from game.ui import theme
from game.ui.flags import POLE, draw_flag

SECONDS, UNROLLING = 2.6, 0.25
SIZE = (760, 210)
FLAG_SIZE, HALF_MAST = (132, 88), 56


def draw_farewell(canvas: Canvas, cup: Cup, team: Team, seconds: float, motion: Motion) -> None:
    whole = centred(stage().center, *SIZE)
    open_ = ease_in_out(clamp(min(seconds, SECONDS - seconds) / UNROLLING))
    banner = centred(whole.center, whole.w, whole.h * open_)
    headline, story = parting(cup, team)
    with canvas.clipped(banner):
        canvas.box(whole, theme.DEEP, theme.PANEL_RADIUS)
        lowered = HALF_MAST * (1 if motion.reduced else ease_in_out(clamp(seconds / 1.6)))
        flag = Rect((whole.x + 44, whole.y + 26 + lowered), FLAG_SIZE)
        draw_flag(canvas, team.emblem, flag, motion.clock, pole=False)
        canvas.box(Rect(flag.x - 4, whole.y + 20, 5, whole.h - 20), POLE)
        words = Rect(flag.right + 36, whole.y + 48, whole.right - flag.right - 60, 52)
        canvas.text(headline.upper(), words, theme.HEADLINE.colored(theme.CORAL))
        canvas.paragraph(story, Rect(words.x, words.bottom + 10, words.w, 84), theme.LARGE)
    canvas.box(banner, theme.CORAL, theme.PANEL_RADIUS, border=3)
