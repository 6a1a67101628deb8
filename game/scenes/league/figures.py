"""Numbers for the table, set from cached digits.

All digits take the same width, so columns line up. And a screenful of new numbers, as when the
scrollbar is dragged, costs no more than a screenful of old ones.
"""

from functools import partial

import pygame

from game.engine.canvas import Canvas
from game.engine.geometry import Point
from game.engine.text import TextStyle

MINUS = "−"
NARROW = ".,"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", MINUS) if number else "0"


def decimal(number: float, places: int) -> str:
    return f"{number:.{places}f}".replace("-", MINUS)


class Figures:
    """A pen for one canvas and one frame. Nothing appears until `flush`."""

    def __init__(self, canvas: Canvas, style: TextStyle) -> None:
        self._canvas = canvas
        self._style = style
        self._size = canvas.length(style.size)
        self._waist = canvas.assets.typesetter.waist(style.face, self._size)
        self._glyphs: dict[str, tuple[pygame.Surface, int, int]] = {}
        self._blits: list[tuple[pygame.Surface, tuple[int, int]]] = []

    def write(self, text: str, right_middle: Point) -> None:
        right, middle = self._canvas.point(right_middle)
        x, top = round(right), round(middle - self._waist)
        for character in reversed(text):
            image, width, inset = self._glyphs.get(character) or self._load(character)
            x -= width
            self._blits.append((image, (x + inset, top)))

    def flush(self) -> None:
        self._canvas.surface.fblits(self._blits)
        self._blits.clear()

    def _load(self, character: str) -> tuple[pygame.Surface, int, int]:
        assets, (face, _, color) = self._canvas.assets, self._style
        render = partial(assets.typesetter.render, character, face, self._size, color)
        image = assets.cache.get(("figure", character, face, self._size, color), render)
        width = assets.typesetter.width(character if character in NARROW else "0", face, self._size)
        self._glyphs[character] = image, width, (width - image.width) // 2
        return self._glyphs[character]
