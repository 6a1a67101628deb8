"""Numbers for the table, set from cached digits.

All digits take the same width, so columns line up. And a screenful of new numbers, as when the
scrollbar is dragged, costs no more than a screenful of old ones.
"""

import pygame

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Point
from game.engine.text.typesetter import TextStyle
from game.rules.words import MINUS

NARROW = ".,"
CHARACTERS = f"0123456789+–{MINUS}{NARROW}"


def decimal(number: float, places: int) -> str:
    return f"{number:.{places}f}".replace("-", MINUS)


class Figures:
    """A pen for one style at one scale."""

    def __init__(self, canvas: Canvas, style: TextStyle) -> None:
        typesetter, face, size = canvas.assets.typesetter, style.face, canvas.length(style.size)
        self._waist = typesetter.waist(face, size)
        # Each character's image, the width of its cell, and its indent within that.
        self._glyphs: dict[str, tuple[pygame.Surface, int, int]] = {}
        for character in CHARACTERS:
            image = typesetter.line(character, style, size, room=2 * size)
            width = typesetter.width(character if character in NARROW else "0", face, size)
            self._glyphs[character] = image, width, (width - image.width) // 2

    def write(self, canvas: Canvas, text: str, right_middle: Point) -> None:
        right, middle = canvas.point(right_middle)
        x, top = round(right), round(middle - self._waist)
        blits = []
        for character in reversed(text):
            image, width, indent = self._glyphs[character]
            x -= width
            blits.append((image, (x + indent, top)))
        canvas.surface.fblits(blits)
