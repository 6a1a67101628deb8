"""Where the sprites and sounds are, and everything a canvas draws with."""

from pathlib import Path

import pygame

from game.engine.cache import Shelf, Still, SurfaceCache
from game.engine.text import Typesetter

PACKAGE = Path(__file__).parent.parent
ORIGINALS_BYTES = 6 * 2**20


def asset_folder(name: str) -> Path:
    """Inside the package in a wheel; beside it in a checkout."""
    packaged = PACKAGE / name
    return packaged if packaged.is_dir() else PACKAGE.parent / name


def blank(size: tuple[int, int]) -> pygame.Surface:
    """A transparent surface in the pixel format that blits fastest. Needs no display."""
    return pygame.Surface(size, pygame.SRCALPHA, 32)


class Assets:
    def __init__(self) -> None:
        self.cache = SurfaceCache()
        self.backdrop = Still()
        self._originals = Shelf(ORIGINALS_BYTES)
        self.typesetter = Typesetter()
        self._sprites = asset_folder("sprites")

    def has_sprite(self, name: str) -> bool:
        return (self._sprites / f"{name}.png").is_file()

    def original(self, name: str) -> pygame.Surface:
        return self._originals.get(name) or self._originals.put(name, self._load(name))

    def sprite(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        return self.cache.get(("sprite", name, size), lambda: self._scaled(name, size))

    def _load(self, name: str) -> pygame.Surface:
        image = pygame.image.load(self._sprites / f"{name}.png")
        return image if image.get_bitsize() == 32 else _converted(image)

    def _scaled(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        return _converted(pygame.transform.smoothscale(self.original(name), size))


def _converted(image: pygame.Surface) -> pygame.Surface:
    surface = blank(image.size)
    surface.blit(image)
    return surface
