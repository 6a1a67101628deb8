"""Where the sprites and sounds are, and everything a canvas draws with."""

from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

import pygame

from game.engine.cache import Shelf, Still, SurfaceCache
from game.engine.foresight import Foresight
from game.engine.ration import Ration
from game.engine.text import Typesetter

PACKAGE = Path(__file__).parent.parent
ORIGINALS_BYTES = 3 * 2**20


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
        self.ration = Ration()
        self.foresight = Foresight(self.ration)
        self._originals = Shelf(ORIGINALS_BYTES)
        self.typesetter = Typesetter()
        self._sprites = asset_folder("sprites")
        # Decoding and scaling both let go of the interpreter lock, so they hold up no frame.
        self._decoder = ThreadPoolExecutor(1, "sprites")
        self._expected: dict[Hashable, Future[pygame.Surface]] = {}

    def has_sprite(self, name: str) -> bool:
        return (self._sprites / f"{name}.png").is_file()

    def original(self, name: str) -> pygame.Surface:
        return self._originals.get(name) or self._originals.put(name, self._load(name))

    def sprite(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        key = ("sprite", name, size)
        if decoding := self._expected.pop(key, None):
            return self.cache.put_dear(key, decoding.result())
        return self.cache.get(key, lambda: _scaled(self.original(name), size))

    def expect(self, name: str, size: tuple[int, int]) -> bool:
        """Make the sprite in the background, for `sprite` to find. True once it is ready."""
        key = ("sprite", name, size)
        if self.cache.find(key) is not None:
            return True
        if key not in self._expected:
            self._expected[key] = self._decoder.submit(lambda: _scaled(self._load(name), size))
        return self._expected[key].done()

    def wait(self, seconds: float) -> None:
        """Give way to the decoder, which needs the interpreter lock between its steps."""
        wait(self._expected.values(), seconds)

    def turned(self, image: pygame.Surface, angle: float, zoom: float) -> pygame.Surface:
        """Whole degrees come round again and are kept; other poses last only a moment."""

        def turn() -> pygame.Surface:
            if angle:
                return pygame.transform.rotozoom(image, -angle, zoom)
            return pygame.transform.smoothscale_by(image, zoom)

        keep = self.cache.get if zoom == 1 and angle == round(angle) else self.cache.fleeting
        return keep((image, angle, zoom), turn)

    def resize(self, cache_bytes: int) -> None:
        """At a new window size, nothing made for the old one is of use."""
        self.cache = SurfaceCache(cache_bytes)
        self._expected.clear()
        self.foresight = Foresight(self.ration)

    def _load(self, name: str) -> pygame.Surface:
        image = pygame.image.load(self._sprites / f"{name}.png")
        return image if image.get_bitsize() == 32 else _converted(image)


def _scaled(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return _converted(pygame.transform.smoothscale(image, size))


def _converted(image: pygame.Surface) -> pygame.Surface:
    surface = blank(image.size)
    surface.blit(image)
    return surface
