"""The scene shows one screen at a time. Each is built afresh from progress when it is opened."""

from abc import abstractmethod

import pygame

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import screen
from game.engine.input.actions import Action, Press
from game.progress.caps import CapsProgress
from game.rules.caps.position import Flick
from game.rules.caps.tricks import Trick
from game.scenes.caps.cards import Card
from game.ui import theme, view
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.screen_scene import ScreenScene
from game.views.cap_table import CapTable

RETRY = Action("retry", "Try again", ("r",), ("X",))
CONFETTI_SCRAPS = 70


class Screens(ScreenScene["Screen"]):
    """The ways from one screen to another."""

    def __init__(self, ui: UiContext, progress: CapsProgress) -> None:
        super().__init__(ui)
        self.progress = progress

    @abstractmethod
    def show_set_up(self) -> None: ...

    @abstractmethod
    def show_match(self) -> None: ...

    @abstractmethod
    def show_tricks(self) -> None: ...

    @abstractmethod
    def show_trick(self, trick: Trick) -> None: ...

    @abstractmethod
    def show_chance(self) -> None: ...


class Screen(view.Screen):
    def __init__(self, scene: Screens) -> None:
        self.scene = scene
        self.ui = scene.ui
        self.progress = scene.progress

    @property
    def look(self) -> object:
        """Between two screens that look different, the scene is wiped."""
        return type(self)


class TableScreen(Screen):
    """A game on the table, and a card over it once the game has been seen to end."""

    def __init__(self, scene: Screens, table: CapTable) -> None:
        super().__init__(scene)
        self.table = table
        self.card: Card | None = None
        table.teaching = not self.progress.context.records.has_flicked
        table.update(0, self.persons_turn)

    @abstractmethod
    def play(self, flick: Flick) -> None:
        """Commit a person's flick, and have the table reveal it."""

    @abstractmethod
    def finish(self) -> Card: ...

    @abstractmethod
    def strip(self) -> list[Control]:
        """The controls above the table."""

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
        return self.card is None and not self.table.ready

    @property
    def lively(self) -> bool:
        return self.table.lively

    def flick(self, flick: Flick) -> None:
        self.table.teaching = False
        self.progress.context.records.note_flick()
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
        if self.card is None and self.table.game.over and not self.table.busy:
            self.card = self.finish()
            self.card.raise_in(self.scene)

    def controls(self) -> list[Control]:
        return [*self.strip(), *(self.card or self.table).controls()]

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.draw_strip(canvas)
        if self.card:
            self.card.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self.card is None:
            self.table.draw_over(canvas)
