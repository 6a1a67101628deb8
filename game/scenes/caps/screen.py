"""What Cap Football's screens have in common, and the ways from one to another."""

from abc import abstractmethod
from typing import TypeAlias

from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Action
from game.progress.caps import CapsProgress
from game.rules.caps.tricks import Trick
from game.scenes.caps.cards import Card
from game.ui.control import Control
from game.ui.screen_scene import Page, PagedScene
from game.views.cap_table.screen import TableScreen

RETRY = Action("retry", "Try again", ("r",), ("X",))


class Screens(PagedScene[CapsProgress]):
    """The ways from one screen to another."""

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


Screen: TypeAlias = Page[Screens, CapsProgress]


class CardScreen(TableScreen[Screens, CapsProgress]):
    """A game on the table, and a card over it once the game has been seen to end."""

    card: Card | None = None

    @abstractmethod
    def finish(self) -> Card: ...

    @property
    def busy(self) -> bool:
        return self.card is None and super().busy

    def at_the_end(self) -> None:
        if self.card is None:
            self.card = self.finish()
            self.card.raise_in(self.scene)

    def controls(self) -> list[Control]:
        return [*self.strip(), *(self.card or self.table).controls()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.card:
            self.card.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self.card is None:
            super().draw_over(canvas)
