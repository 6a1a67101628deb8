"""The screen on which caps are flicked, in Cap Football and in a run alike."""

from abc import abstractmethod

import pygame

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import screen
from game.engine.input.actions import Press
from game.rules.caps.position import Flick
from game.ui import theme
from game.ui.control import Control
from game.ui.screen_scene import Page, ProgressT, SceneT
from game.views.cap_table.table import CapTable

CONFETTI_SCRAPS = 70


class TableScreen(Page[SceneT, ProgressT]):
    fills_the_foot = True

    def __init__(self, scene: SceneT, table: CapTable) -> None:
        super().__init__(scene)
        self.table = table
        self._records = scene.progress.context.records
        table.teaching = not self._records.has_flicked
        table.update(0, self.persons_turn)

    @abstractmethod
    def play(self, flick: Flick) -> None:
        """Commit a person's flick, and have the table reveal it."""

    @abstractmethod
    def at_the_end(self) -> None:
        """Called in every frame once the table's game has been seen to end."""

    @abstractmethod
    def strip(self) -> list[Control]:
        """The controls around the table."""

    @abstractmethod
    def draw_strip(self, canvas: Canvas) -> None: ...

    @property
    def persons_turn(self) -> bool:
        return True

    @property
    def look(self) -> object:
        return self.table.game.table

    @property
    def busy(self) -> bool:
        return not self.table.ready

    @property
    def lively(self) -> bool:
        return self.table.lively

    def flick(self, flick: Flick) -> None:
        self.table.teaching = False
        self._records.note_flick()
        self.play(flick)

    def celebrate(self) -> None:
        self.scene.play("cheer")
        self.scene.particles.confetti(screen(), theme.CONFETTI, CONFETTI_SCRAPS)

    def back(self) -> bool:
        return self.table.back()

    def handle(self, event: pygame.Event) -> bool:
        return self.table.handle(event)

    def on_action(self, press: Press) -> bool:
        return self.table.on_action(press)

    def update(self, dt: float) -> None:
        self.table.update(dt, self.persons_turn)
        if self.table.game.over and not self.table.busy:
            self.at_the_end()

    def controls(self) -> list[Control]:
        return [*self.strip(), *self.table.controls()]

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.draw_strip(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.table.draw_over(canvas)
