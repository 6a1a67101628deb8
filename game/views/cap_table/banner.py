"""What is laid over the pitch: the band with the referee's call, and the tags at its top."""

from dataclasses import dataclass

from game.engine.animation import Motion, Script, ease_in, ease_out, tween
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import WIDTH, Rect, centred
from game.rules.caps import pitch
from game.ui import theme
from game.ui.flags import draw_flag
from game.ui.symbols import draw_symbol
from game.views.cap_table.layout import SIDE_COLORS, pitch_rect

MIDDLE = (WIDTH / 2, 238)  # Above the goals, so that it hides neither.
HEIGHT, BARE_HEIGHT = 124, 96
SLIDE = 260
WORDS = theme.BANNER.colored(theme.NIGHT)
DETAIL = theme.LEAD.colored(theme.NIGHT)


@dataclass
class Banner:
    words: str
    detail: str
    color: Color
    emblem: str | None = None
    opening: float = 0

    def show(self, seconds: float) -> Script:
        yield tween(self, "opening", 1, 0.18, ease_out)
        yield seconds
        yield tween(self, "opening", 0, 0.12, ease_in)

    def draw(self, canvas: Canvas, motion: Motion) -> None:
        if self.opening <= 0:
            return
        opening = 1 if motion.reduced else self.opening
        band = centred(MIDDLE, WIDTH, (HEIGHT if self.detail else BARE_HEIGHT) * opening)
        canvas.box(band.inflate(0, 8), theme.DEEP)
        canvas.box(band, self.color)
        with canvas.clipped(band):
            slid = canvas.shifted(-SLIDE * (1 - opening), 0)
            words = centred((MIDDLE[0], MIDDLE[1] - (15 if self.detail else 0)), WIDTH, 70)
            slid.text(self.words, words, WORDS, "centre")
            slid.text(self.detail, Rect(200, words.bottom, WIDTH - 400, 30), DETAIL, "centre")
            if self.emblem:
                reach = canvas.measure(self.words, WORDS) / 2 + 76
                for x in (MIDDLE[0] - reach, MIDDLE[0] + reach):
                    draw_flag(slid, self.emblem, centred((x, MIDDLE[1]), 72, 48), motion.clock)


def draw_replay_frame(canvas: Canvas) -> None:
    """A viewfinder's corners, so that nobody takes a replay for play."""
    view = pitch_rect().inflate(-110, -70)
    for x, across in ((view.left, 1), (view.right, -1)):
        for y, down in ((view.top, 1), (view.bottom, -1)):
            canvas.lines([(x + 50 * across, y), (x, y), (x, y + 50 * down)], theme.PAPER, 5)
    tag = _draw_tag(canvas, "REPLAY", theme.PAPER)
    canvas.circle((tag.x + 24, tag.centery), 7, theme.CORAL)


def draw_way_to_goal(canvas: Canvas, side: int, sway: float) -> None:
    ahead, color = pitch.forward(side), SIDE_COLORS[side]
    tag = _draw_tag(canvas, "ATTACK", color)
    for end in (-1, 1):
        place = centred((tag.centerx + end * (tag.w / 2 - 24) + 3 * sway, tag.centery), 20, 20)
        draw_symbol(canvas, "right" if ahead > 0 else "left", place, color)


def _draw_tag(canvas: Canvas, text: str, color: Color) -> Rect:
    tag = centred((WIDTH / 2, pitch_rect().top + 35), 170, 36)
    canvas.box(tag, theme.DEEP, tag.h / 2)
    canvas.text(text, tag, theme.BUTTON.colored(color), "centre")
    return tag
