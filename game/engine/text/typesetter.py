"""Measuring, shortening, wrapping and rendering text, in real pixels."""

import bisect
import functools
import unicodedata
from typing import NamedTuple

import pygame

from game.engine.drawing.color import BLACK, Color
from game.engine.drawing.pixels import blank
from game.engine.text.direction import (
    CLOSE_ISOLATE,
    JOINERS,
    OPEN_ISOLATE,
    RIGHT_TO_LEFT,
    in_display_order,
    with_isolates_reopened,
)
from game.engine.text.fonts import Face, FontFinder

ELLIPSIS = "…"
# Text of these alone is one run in the game's own font, and is spared the search for others.
EVERYDAY = frozenset([*map(chr, range(ord(" "), ord("~") + 1)), *"·’“”–—…×÷"])
LONGEST_LINE = 400  # Characters; no box on the screen holds more.
# Letters snap to whole pixels, so text that fits at one window size can overrun at another.
MOST_SQUEEZE = 1.12
# Scripts whose letters join or reorder, by the first word of their characters' Unicode names.
SHAPED = {
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}


class TextStyle(NamedTuple):
    face: Face
    size: float
    color: Color

    def colored(self, color: Color) -> "TextStyle":
        return TextStyle(self.face, self.size, color)

    def sized(self, size: float) -> "TextStyle":
        return TextStyle(self.face, size, self.color)


class _Run(NamedTuple):
    file: str
    script: str
    text: str


class Typesetter:
    def __init__(self) -> None:
        pygame.font.init()
        self._finder = FontFinder()
        self._font = functools.lru_cache(48)(_open_font)
        self.waist = functools.lru_cache(256)(self._waist)
        self.width = functools.lru_cache(4096)(self._width)
        self.wrap = functools.lru_cache(256)(self._wrap)

    def line(self, text: str, style: TextStyle, size: int, room: int) -> pygame.Surface:
        """`text`, or as much of it as fits in `room` before an ellipsis."""
        # Most text fits, and measuring it first would cost half as much again.
        image = self.render(text[:LONGEST_LINE], style.face, size, style.color)
        if image.width <= room:
            return image
        if image.width <= room * MOST_SQUEEZE:
            return pygame.transform.smoothscale(image, (room, image.height))
        return self.render(
            self.shorten(text, style.face, size, room), style.face, size, style.color
        )

    def render(self, text: str, face: Face, size: int, color: Color) -> pygame.Surface:
        own = self._own_font(face, size)
        if EVERYDAY.issuperset(text):
            return own.render(text, True, color)
        fonts = [
            (self._font(file, size, script), run) for file, script, run in self._runs(text, face)
        ]
        pieces = [(font, font.render(run, True, color)) for font, run in fonts if font.size(run)[0]]
        width = sum(piece.width for _, piece in pieces)
        line = blank((width, own.get_height() + size // 4))
        left = 0
        for font, piece in pieces:
            line.blit(piece, (left, own.get_ascent() - font.get_ascent()))
            left += piece.width
        return line

    def shorten(self, text: str, face: Face, size: int, room: int) -> str:
        text = text[:LONGEST_LINE]
        if self.width(text, face, size) <= room:
            return text
        return text[: self._fitting(text, ELLIPSIS, face, size, room)].rstrip() + ELLIPSIS

    def _own_font(self, face: Face, size: int) -> pygame.font.Font:
        return self._font(self._finder.files[face], size, "")

    def _waist(self, face: Face, size: int) -> float:
        """How far below a line's top its capitals have their middle."""
        capital = self.render("H", face, size, BLACK).get_bounding_rect()
        return capital.top + capital.height / 2

    def _width(self, text: str, face: Face, size: int) -> int:
        if EVERYDAY.issuperset(text):
            return self._own_font(face, size).size(text)[0]
        runs = self._runs(text, face)
        return sum(self._font(file, size, script).size(run)[0] for file, script, run in runs)

    def _wrap(self, text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
        lines = []
        for rest in text.split("\n"):
            while self.width(rest[:LONGEST_LINE], face, size) > room:
                end = self._line_end(rest[:LONGEST_LINE], face, size, room)
                lines.append(rest[:end])
                rest = rest[end:].lstrip(" ")
            lines.append(rest)
        return tuple(with_isolates_reopened(lines))

    def _line_end(self, text: str, face: Face, size: int, room: int) -> int:
        """After the last word that fits. Measuring is slow, so it starts from a guess."""
        ends = [place for place, character in enumerate(text) if place and character == " "]
        words = bisect.bisect(ends, len(text) * room / self.width(text, face, size))
        while words < len(ends) and self.width(text[: ends[words]], face, size) <= room:
            words += 1
        while words and self.width(text[: ends[words - 1]], face, size) > room:
            words -= 1
        return ends[words - 1] if words else max(1, self._fitting(text, "", face, size, room))

    def _fitting(self, text: str, ending: str, face: Face, size: int, room: int) -> int:
        def width(count: int) -> int:
            return self._width(text[:count] + ending, face, size)

        return bisect.bisect_right(range(1, len(text) + 1), room, key=width)

    def _runs(self, text: str, face: Face) -> list[_Run]:
        """Stretches that one font can draw, from left to right."""
        runs: list[_Run] = []
        for character in _drawable(text):
            if character in JOINERS:
                if runs and runs[-1].script:  # Shaping obeys it; any other font might draw a box.
                    runs[-1] = runs[-1]._replace(text=runs[-1].text + character)
                continue
            # In a right-to-left run, a space would join two words and swap them back.
            joins = character == " " and runs and runs[-1].script not in RIGHT_TO_LEFT.values()
            follows_on = joins or unicodedata.category(character).startswith("M")
            if runs and follows_on and self._finder.has(runs[-1].file, character):
                file, script, _ = runs[-1]
            else:
                file, script = self._finder.file_for(face, character), _script(character)
            start = runs.pop().text if runs and runs[-1][:2] == (file, script) else ""
            runs.append(_Run(file, script, start + character))
        return runs


def _drawable(text: str) -> str:
    """In display order, without the control characters that SDL may refuse."""
    spaced = (" " if each.isspace() else each for each in unicodedata.normalize("NFC", text))
    kept = (each for each in spaced if _is_set(each) or each in (OPEN_ISOLATE, CLOSE_ISOLATE))
    return "".join(filter(_is_set, in_display_order("".join(kept))))


def _is_set(character: str) -> bool:
    return character in JOINERS or not unicodedata.category(character).startswith("C")


def _script(character: str) -> str:
    right_to_left = RIGHT_TO_LEFT.get(unicodedata.bidirectional(character))
    return right_to_left or SHAPED.get(unicodedata.name(character, "?").split()[0], "")


def _open_font(file: str, size: int, script: str) -> pygame.font.Font:
    font = pygame.font.Font(file, max(1, size))
    if script:
        font.set_script(script)
    if script in RIGHT_TO_LEFT.values():
        font.set_direction(pygame.DIRECTION_RTL)
    return font
