"""Drawing the bar's regulars."""

from collections.abc import Iterable

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect

# As in sprites/README.md.
BODY_WIDTH = 260
FACE = (70, 50, 120, 110)


def draw_person(canvas: Canvas, sprite: str, mood: str, rect: Rect, *, arms: bool = True) -> None:
    """`rect` is 13 wide to 14 high."""
    canvas.sprite(_body(sprite, arms), rect)
    canvas.sprite(f"people/{sprite}-{mood}", _face(rect))


def expect_person(
    canvas: Canvas, sprite: str, moods: Iterable[str], rect: Rect, *, arms: bool = True
) -> None:
    canvas.expect(_body(sprite, arms), rect)
    for mood in moods:
        canvas.expect(f"people/{sprite}-{mood}", _face(rect))


def _body(sprite: str, arms: bool) -> str:
    return f"people/{sprite}" if arms else f"people/{sprite}-trunk"


def _face(body: Rect) -> Rect:
    x, y, width, height = (units * body.w / BODY_WIDTH for units in FACE)
    return Rect(body.x + x, body.y + y, width, height)
