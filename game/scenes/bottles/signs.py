"""What the bar says in writing: the two seats, the result and the prompt."""

from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import WIDTH, Point, Rect, centred
from game.engine.input.actions import Action
from game.rules.bottles.courses import Course
from game.rules.bottles.game import Side
from game.rules.bottles.table import Last, Table
from game.scenes.bottles import layout
from game.ui import theme
from game.ui.control import Control
from game.ui.room import draw_neon, draw_panel
from game.ui.widgets import Button, Label

LONG_CAPTION = 20  # Characters.
MOST_IN_A_SEAT = 4


def last_color(table: Table) -> Color:
    return theme.CORAL if table.last is Last.LOSES else theme.MINT


def landing(side: Side) -> Point:
    """Where a side's bottles fly to."""
    seat = layout.seat(side)
    return seat.right - 40, seat.centery


def seat(side: Side, name: str, status: str, sprite: str, taken: int, *, active: bool) -> Control:
    """A player's card, with the bottles of their last move."""
    rect = layout.seat(side)

    def paint(canvas: Canvas, _look: object) -> None:
        draw_panel(canvas, rect, theme.AMBER if active else theme.EDGE)
        words = Rect(rect.x + 16, rect.y + 11, 156, 26)
        canvas.text(
            name.removeprefix("The ").upper(),
            words,
            theme.BUTTON.colored(theme.AMBER if active else theme.MIST),
        )
        canvas.text(status, words.move(0, 27), theme.BODY)
        for index in range(min(taken, MOST_IN_A_SEAT)):
            canvas.sprite(sprite, centred((rect.right - 20 - 17 * index, rect.centery), 16, 54))

    return Control(f"seat.{side.value}", rect, f"{name}: {status}", paint=paint)


def banner(name: str, rect: Rect, text: str, color: Color) -> Control:
    def paint(canvas: Canvas, _look: object) -> None:
        fits = canvas.measure(text.upper(), theme.HEADLINE) < rect.w
        style = theme.HEADLINE if fits else theme.TITLE
        draw_neon(canvas, text.upper(), rect, style.colored(color))

    return Control(name, rect, text, color=color, paint=paint)


def big_button(
    name: str,
    rect: Rect,
    text: str,
    action: Callable[[], object],
    *,
    shortcut: Action | None = None,
    primary: bool = True,
) -> Button:
    style = theme.SUBTITLE if len(text) < LONG_CAPTION else theme.BUTTON
    return Button(name, rect, text.upper(), action, primary=primary, shortcut=shortcut, style=style)


def lesson_button(rect: Rect, course: Course, study: Callable[[Course], None]) -> Control:
    tip = "A few short games with the Professor, and then back here"
    caption, action = f"Learn {course.value}", partial(study, course)
    return Button("lesson.offer", rect, caption, action, symbol="bulb", tip=tip)


def prompt(text: str, left: float = 288, right: float = WIDTH - 288) -> Control:
    style = theme.BODY.colored(theme.PAPER_RULE)
    return Label("prompt", layout.footer(left, right - left), text, style=style, align="centre")
