"""Surfaces that take time to make, kept within a bound on their memory."""

import time
from collections.abc import Callable, Hashable

import pygame
from cachetools import LRUCache

# What an entry costs besides its pixels, so that tiny surfaces cannot pile up for ever.
OVERHEAD_BYTES = 1024
COSTLY_SECONDS = 0.002


def bounded(limit: int) -> LRUCache[Hashable, pygame.Surface]:
    """Holds surfaces of `limit` bytes in all, or else one that is larger."""
    return LRUCache(limit, lambda it: min(limit, it.get_pitch() * it.height + OVERHEAD_BYTES))


class SurfaceCache:
    """What was costly to make is kept apart, where a flood of cheap things cannot evict it."""

    def __init__(self, limit: int) -> None:
        self._cheap = bounded(limit // 2)
        self._costly = bounded(limit // 2)
        self._transient = bounded(limit // 16)
        self._pinned: dict[Hashable, pygame.Surface] = {}

    def find(self, key: Hashable) -> pygame.Surface | None:
        return self._cheap.get(key) or self._costly.get(key)

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self.find(key)
        if surface is not None:
            return surface
        start = time.perf_counter()
        surface = make()
        costly = time.perf_counter() - start > COSTLY_SECONDS
        return (self._costly if costly else self._cheap).setdefault(key, surface)

    def put_costly(self, key: Hashable, surface: pygame.Surface) -> pygame.Surface:
        self._costly[key] = surface
        return surface

    def transient(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """For what is wanted in the next frame or two, and then not for a long while."""
        return self._transient.get(key) or self._transient.setdefault(key, make())

    def pinned(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """For the few surfaces that take longer than a frame to make again."""
        if key not in self._pinned:
            self._pinned[key] = make()
        return self._pinned[key]


class BackdropCache:
    """One picture as large as the screen. Its memory is reused: finding more outlasts a frame."""

    def __init__(self) -> None:
        self.surface = pygame.Surface((0, 0))
        self.layers = 0  # How many have been painted.
        self._key: Hashable = None

    def turn_to(self, key: Hashable, size: tuple[int, int]) -> None:
        if self.surface.size != size:
            self.surface, self.layers = pygame.Surface(size, 0, 32), 0
        if self._key != key:
            self._key, self.layers = key, 0
