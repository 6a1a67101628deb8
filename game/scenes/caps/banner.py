"""The band that sweeps across the pitch with the referee's call, and the replay's caption."""

from dataclasses import dataclass

from game.engine.animation import Script, ease_in, ease_out, tween
from game.engine.canvas import Canvas
from game.engine.color import Color
from game.engine.geometry import WIDTH, Rect, centred
from game.ui import theme
from game.ui.flags import draw_flag

MIDDLE = (WIDTH / 2, 238)  # Above the goals, so that it hides neither.
HEIGHT = 124
SLIDE = 260
WORDS = theme.HEADLINE.sized(64).colored(theme.NIGHT)
DETAIL = theme.STRONG.sized(22).colored(theme.NIGHT)


@dataclass
class Banner:
    words: str
    detail: str
    color: Color
    emblem: str | None = None
    opening: float = 0

    def show(self, seconds: float) -> Script:
        yield tween(self, "opening", 1, 0.22, ease_out)
        yield seconds
        yield tween(self, "opening", 0, 0.18, ease_in)

    def draw(self, canvas: Canvas, clock: float) -> None:
        if self.opening <= 0:
            return
        band = centred(MIDDLE, WIDTH, HEIGHT * self.opening)
        canvas.box(band.inflate(0, 8), theme.DEEP)
        canvas.box(band, self.color)
        with canvas.clipped(band):
            slid = canvas.shifted(-SLIDE * (1 - self.opening), 0)
            top = MIDDLE[1] - HEIGHT / 2
            slid.text(self.words, Rect(0, top + 12, WIDTH, 70), WORDS, "centre")
            slid.text(self.detail, Rect(200, top + 82, WIDTH - 400, 30), DETAIL, "centre")
            for offset in (-220, 220) if self.emblem else ():
                place = centred((MIDDLE[0] + offset, top + 48), 72, 48)
                draw_flag(slid, self.emblem or "", place, clock)
