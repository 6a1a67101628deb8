"""Surfaces that are dear to make, kept within a bound on their memory."""

import contextlib
import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator

import pygame

DEFAULT_BYTES = 32 * 2**20
# What an entry costs besides its pixels, so that tiny surfaces cannot pile up for ever.
OVERHEAD_BYTES = 1024


class _OutOfTimeError(Exception):
    pass


class SurfaceCache:
    """Forgets the least recently used surface first."""

    def __init__(self, limit: int = DEFAULT_BYTES) -> None:
        self._limit = limit
        self._held = 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._pinned: dict[Hashable, pygame.Surface] = {}
        self._deadline = math.inf

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        # A surface made of others is finished once begun, or the effort would be wasted.
        deadline, self._deadline = self._deadline, math.inf
        surface = self._surfaces[key] = make()
        self._deadline = deadline
        self._held += _weight(surface)
        while self._held > self._limit and len(self._surfaces) > 1:
            self._held -= _weight(self._surfaces.popitem(last=False)[1])
        if time.perf_counter() > deadline:
            raise _OutOfTimeError
        return surface

    def pinned(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """For the few surfaces that take longer than a frame to make again."""
        if key not in self._pinned:
            self._pinned[key] = make()
        return self._pinned[key]

    def reset(self, limit: int) -> None:
        self._surfaces.clear()
        self._pinned.clear()
        self._held = 0
        self._limit = limit

    @contextlib.contextmanager
    def rationed(self, seconds: float) -> Iterator[None]:
        """Abandon the block once it has spent `seconds` making surfaces. Those made are kept."""
        self._deadline = time.perf_counter() + seconds
        try:
            with contextlib.suppress(_OutOfTimeError):
                yield
        finally:
            self._deadline = math.inf


def _weight(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.height + OVERHEAD_BYTES
