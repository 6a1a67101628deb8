"""Switching between scenes: between frames, behind a short fade."""

from collections.abc import Mapping
from typing import Generic, Protocol, TypeVar

import pygame

from game.engine.animation import ease_in_out
from game.engine.canvas import Canvas
from game.engine.geometry import Rect, clamp

FADE_OUT_SECONDS = 0.13
FADE_IN_SECONDS = 0.17
REHEARSAL_SECONDS = 0.002
MOST_REHEARSALS = 80
DARKEST = 0.85


class Showable(Protocol):
    def enter(self) -> None: ...
    def handle(self, event: pygame.Event) -> None: ...
    def update(self, dt: float) -> None: ...
    def draw(self, canvas: Canvas) -> None: ...
    def leave(self) -> None: ...


S = TypeVar("S", bound=Showable)


class SceneManager(Generic[S]):
    def __init__(self, scenes: Mapping[str, S], first: str, curtain: Rect) -> None:
        """`curtain` is the part of the screen that fades."""
        self.name = first
        self.rehearsing = False  # The new scene is not ready to be seen, so the fade waits for it.
        self._rehearsals = 0
        self._scenes = scenes
        self._curtain = curtain
        self._wanted: str | None = None
        self._light = 1.0  # How much is left of the old scene, which fades where it lies.
        self._leaving = False  # The old scene's last frame is still on show.
        self._since_switch = FADE_OUT_SECONDS + FADE_IN_SECONDS

    @property
    def current(self) -> S:
        return self._scenes[self.name]

    @property
    def listening(self) -> bool:
        """False while the old scene is still in view, when input would land on an unseen one."""
        return self._wanted is None and not self._leaving

    @property
    def fading(self) -> bool:
        return self._wanted is not None or self._since_switch < FADE_OUT_SECONDS + FADE_IN_SECONDS

    def go(self, name: str) -> None:
        if name not in self._scenes:
            raise KeyError(f"there is no scene named {name!r}")
        self._wanted = None if name == self.name else name

    def switch(self) -> None:
        """Carry out a `go`."""
        if self._wanted is None:
            return
        self._leaving, self._light = True, 1
        self._since_switch = self._rehearsals = 0
        self.current.leave()
        self.name, self._wanted = self._wanted, None
        self.current.enter()

    def update(self, dt: float) -> None:
        self._since_switch += dt
        if self.rehearsing:
            self._since_switch, self.rehearsing = min(self._since_switch, FADE_OUT_SECONDS), False
        elif self._since_switch >= FADE_OUT_SECONDS:
            self._leaving = False
            self.current.update(dt)

    def draw(self, canvas: Canvas) -> None:
        if self._leaving:
            self._rehearse(canvas)
            light = 1 - DARKEST * ease_in_out(clamp(self._since_switch / FADE_OUT_SECONDS))
            Canvas(canvas.surface, canvas.assets, canvas.scale).dim(
                self._curtain, 1 - light / self._light
            )
            self._light = light
        else:
            self.current.draw(canvas)
            risen = clamp((self._since_switch - FADE_OUT_SECONDS) / FADE_IN_SECONDS)
            canvas.dim(self._curtain, DARKEST * (1 - ease_in_out(risen)))

    def _rehearse(self, canvas: Canvas) -> None:
        """Draw the new scene unseen, so that its pictures are made a few in each frame."""
        with canvas.clipped(Rect()):
            ready = canvas.assets.cache.rationed(
                REHEARSAL_SECONDS, lambda: self.current.draw(canvas)
            )
        ready = ready and canvas.assets.wait(REHEARSAL_SECONDS)
        self._rehearsals += 1
        self.rehearsing = not ready and self._rehearsals < MOST_REHEARSALS
