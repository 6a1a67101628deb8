"""Which font file draws which character: the game's own, or else one of the system's.

pygame lists the system's fonts, but it neither falls back on them nor says what each one covers.
Without this search, a name in any script that the game's fonts lack is a row of boxes.
"""

import functools
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from importlib.resources import files

import pygame
import pygame.freetype

# Wide-ranging fonts on Linux, Windows and macOS, tried before all the others.
SYSTEM_FAVOURITES = (
    "notosanscjksc",
    "notosans",
    "dejavusans",
    "segoeui",
    "microsoftyahei",
    "yugothic",
    "malgungothic",
    "nirmalaui",
    "leelawadeeui",
    "segoeuisymbol",
    "pingfangsc",
    "arialunicodems",
)
CHARACTERS_REMEMBERED = 8192


class Face(IntEnum):
    DISPLAY = 0
    TEXT = 1
    BOLD = 2


# By file: looking a family up by name reads every installed package's metadata, a tenth of launch.
FONTS = {
    Face.DISPLAY: ("fontpkg_russo_one", "RussoOne-Regular.ttf"),
    Face.TEXT: ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Medium.ttf"),
    Face.BOLD: ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Bold.ttf"),
}


class FontFinder:
    def __init__(self) -> None:
        pygame.freetype.init()
        self.files = {
            face: str(files(package) / "files" / file) for face, (package, file) in FONTS.items()
        }
        self.file_for = functools.lru_cache(CHARACTERS_REMEMBERED)(self._file_for)
        self._open = functools.lru_cache(16)(_open_scalable)
        self._stand_ins: list[str] = []
        self._hopeless_scripts: set[str] = set()

    def has(self, file: str, character: str) -> bool:
        # Unlike pygame.font, freetype owns up to a missing glyph.
        font = self._open(file)
        return font is not None and font.get_metrics(character, size=12)[0] is not None

    def _file_for(self, face: Face, character: str) -> str:
        for file in (self.files[face], self.files[Face.BOLD], *self._stand_ins):
            if self.has(file, character):
                return file
        script = unicodedata.name(character, "?").split()[0].lower()
        if script not in self._hopeless_scripts:
            for file in _system_fonts(script):
                if self.has(file, character):
                    self._stand_ins.append(file)
                    return file
            self._hopeless_scripts.add(script)
        return self.files[Face.TEXT]


def _system_fonts(script: str) -> Iterator[str]:
    names = (f"notosans{script}", *SYSTEM_FAVOURITES, *pygame.font.get_fonts())
    return filter(None, map(pygame.font.match_font, names))


def _open_scalable(file: str) -> pygame.freetype.Font | None:
    try:
        font = pygame.freetype.Font(file)
    except OSError:
        return None
    return font if font.scalable else None
