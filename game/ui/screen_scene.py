"""For a scene that shows one screen at a time."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

import pygame

from game.engine.audio import Track
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Press
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.scene import Scene
from game.ui.view import Screen

ProgressT = TypeVar("ProgressT")
SceneT = TypeVar("SceneT", bound="PagedScene[Any]")
ScreenT = TypeVar("ScreenT", bound=Screen)


class ScreenScene(Scene, Generic[ScreenT]):
    """Hands its input, updating and drawing to `_screen`, which a subclass sets and replaces."""

    _screen: ScreenT

    @property
    def busy(self) -> bool:
        return self._screen.busy

    @property
    def lively(self) -> bool:
        return self._screen.lively

    def back(self) -> bool:
        return self._screen.back()

    def handle(self, event: pygame.Event) -> bool:
        return self._screen.handle(event)

    def on_action(self, press: Press) -> bool:
        return self._screen.on_action(press)

    def drop(self, path: Path) -> bool:
        return self._screen.drop(path)

    def update(self, dt: float) -> None:
        self._screen.update(dt)

    def controls(self) -> list[Control]:
        return self._screen.controls()

    def draw(self, canvas: Canvas) -> None:
        self._screen.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self._screen.draw_over(canvas)


class Page(Screen, Generic[SceneT, ProgressT]):
    """One of a scene's screens. It is built afresh from progress whenever it is opened."""

    music: Track = "home"
    fills_the_foot = False  # If so, notices keep to the top.

    def __init__(self, scene: SceneT) -> None:
        self.scene, self.ui = scene, scene.ui
        self.progress: ProgressT = scene.progress

    @property
    def look(self) -> object:
        """Between two screens that look different, the scene is wiped."""
        return type(self)

    def arrive(self) -> None:
        """It was reached by play, not resumed: time for its reveal."""

    def leave(self) -> None:
        pass


class PagedScene(ScreenScene[Page[Any, ProgressT]]):
    def __init__(self, ui: UiContext, progress: ProgressT) -> None:
        super().__init__(ui)
        self.progress = progress
        self._screen = Page(self)

    def show(self, build: Callable[[], Page[Any, ProgressT]]) -> None:
        """What is under way is dropped first, since a new screen starts things of its own."""
        self._screen.leave()
        self.stop()
        self.ui.focus(None)
        self.ui.notices.drop_answers()
        before, self._screen = self._screen, build()
        if self._screen.look != before.look:
            self.ui.wipe()

    def music(self) -> Track:
        return self._screen.music

    def leave(self) -> None:
        self.ui.foot_is_taken = False
        self._screen.leave()

    def update(self, dt: float) -> None:
        self.ui.foot_is_taken = self._screen.fills_the_foot
        super().update(dt)
