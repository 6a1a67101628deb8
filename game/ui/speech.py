"""The speech bubble."""

from typing import Literal, TypeAlias

from game.engine.animation import overshoot
from game.engine.drawing.canvas import LINE_SPACING, Canvas
from game.engine.geometry import Point, Rect, centred, rows
from game.engine.text.typesetter import TextStyle
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look

Speaker: TypeAlias = Literal["left", "right", "above", "below"]

PADDING = 0.85, 0.42  # Across and down, in the type's size.
RISE = 14
# The side that the tail leaves from, and its corners from the middle of that side.
TAILS: dict[Speaker, tuple[str, tuple[Point, ...]]] = {
    "left": ("midleft", ((1, -7), (-22, 20), (1, 9))),
    "right": ("midright", ((-1, -7), (22, 20), (-1, 9))),
    "above": ("midtop", ((-22, 1), (-28, -24), (2, 1))),
    "below": ("midbottom", ((-22, -1), (-2, 22), (2, -1))),
}


def speech_bubble(
    ui: UiContext,
    words: str,
    at: Point,
    speaker: Speaker,
    widest: float = 440,
    *,
    style: TextStyle = theme.LEAD,
    shown: float = 1,
) -> Control:
    """As large as its words need. `at` is the middle of the side that faces the speaker.

    It pops up as `shown` goes from 0 to 1.
    """
    style = style.colored(theme.INK)
    across, down = (2 * share * style.size for share in PADDING)
    lines = ui.wrap(words, widest - across, style)
    width, height = max(ui.measure(line, style) for line in lines), style.size * LINE_SPACING
    rect = Rect(0, 0, width + across, len(lines) * height + down)
    side, corners = TAILS[speaker]
    setattr(rect, side, at)

    def paint(canvas: Canvas, _: Look) -> None:
        if not ui.motion.reduced:
            canvas = canvas.shifted(0, RISE * (1 - overshoot(shown)))
        canvas.box(rect.move(0, 4), theme.DEEP, theme.PANEL_RADIUS)
        canvas.polygon([(at[0] + x, at[1] + y) for x, y in corners], theme.PAPER)
        canvas.box(rect, theme.PAPER, theme.PANEL_RADIUS)
        places = rows(centred(rect.center, rect.w, rect.h - down), len(lines))
        for line, place in zip(lines, places, strict=True):
            canvas.text(line, place, style, "centre", alpha=shown)

    return Control("speech", rect, words, color=theme.INK, paint=paint)
