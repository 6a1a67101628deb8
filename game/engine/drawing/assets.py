"""Where the sprites and sounds are, and everything a canvas draws with."""

import functools
from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

import pygame
from pygame.transform import rotozoom, smoothscale, smoothscale_by

from game.engine.drawing.cache import BackdropCache, SurfaceCache, bounded
from game.engine.drawing.frame_budget import FrameBudget
from game.engine.drawing.pixels import converted
from game.engine.text.typesetter import Typesetter

PACKAGE = Path(__file__).parents[2]
# A window sets its own bound. A poster needs little: it draws most things once.
DEFAULT_CACHE_BYTES = 4 * 2**20
ORIGINALS_BYTES = 3 * 2**20


def asset_folder(name: str) -> Path:
    """Inside the package in a wheel; beside it in a checkout."""
    packaged = PACKAGE / name
    return packaged if packaged.is_dir() else PACKAGE.parent / name


class Assets:
    def __init__(self) -> None:
        self.cache = SurfaceCache(DEFAULT_CACHE_BYTES)
        self.backdrop = BackdropCache()
        self.budget = FrameBudget()
        self._originals = bounded(ORIGINALS_BYTES)
        self.typesetter = Typesetter()
        self._sprites = asset_folder("sprites")
        self.has_sprite = functools.lru_cache(256)(self._has_sprite)
        # Decoding and scaling both let go of the interpreter lock, so they hold up no frame.
        self._decoder = ThreadPoolExecutor(1, "sprites")
        self._expected: dict[Hashable, Future[pygame.Surface]] = {}

    def _has_sprite(self, name: str) -> bool:
        return (self._sprites / f"{name}.png").is_file()

    def original(self, name: str) -> pygame.Surface:
        return self._originals.get(name) or self._originals.setdefault(name, self._load(name))

    def sprite(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        key = ("sprite", name, size)
        # One that the decoder has not begun is quicker made here than waited for.
        if (decoding := self._expected.pop(key, None)) and not decoding.cancel():
            # Copied on this thread: left in the decoder's heap, it would pin megabytes there.
            return self.cache.put_costly(key, converted(decoding.result()))
        return self.cache.get(key, lambda: converted(smoothscale(self.original(name), size)))

    def expect(self, name: str, size: tuple[int, int]) -> bool:
        """Make the sprite in the background, for `sprite` to find. True once it is ready."""
        key = ("sprite", name, size)
        if self.cache.find(key) is not None:
            return True
        if key not in self._expected:
            self._expected[key] = self._decoder.submit(lambda: smoothscale(self._load(name), size))
        return self._expected[key].done()

    def wait(self, seconds: float) -> None:
        """Give way to the decoder, which needs the interpreter lock between its steps."""
        wait(self._expected.values(), seconds)

    def turned(self, image: pygame.Surface, angle: float, zoom: float) -> pygame.Surface:
        """Whole degrees come round again and are kept; other poses last only a moment."""

        def turn() -> pygame.Surface:
            if angle:
                return rotozoom(image, -angle, zoom)
            return smoothscale_by(image, zoom)

        keep = self.cache.get if zoom == 1 and angle == round(angle) else self.cache.transient
        return keep((image, angle, zoom), turn)

    def resize(self, cache_bytes: int) -> None:
        """At a new window size, nothing made for the old one is of use."""
        self.cache = SurfaceCache(cache_bytes)
        self._expected.clear()

    def _load(self, name: str) -> pygame.Surface:
        return pygame.image.load(self._sprites / f"{name}.png")
