"""Choosing the cap for one place in the line-up."""

from collections.abc import Callable

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.rules.caps.traits import PLAIN, TRAITS, Cap, Trait
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.dialog import Dialog
from game.ui.layout import grid
from game.ui.widgets import draw_tile
from game.views.cap_table.pieces import draw_cap

ROLES = ("Keeper", "Back", "Back", "Forward", "Forward")
COLUMNS = 3


class TraitPicker(Dialog):
    def __init__(
        self, ui: UiContext, emblem: str, current: Trait, choose: Callable[[Trait], None]
    ) -> None:
        super().__init__("Choose a cap", 1000, 430)
        self._ui, self._emblem, self._choose = ui, emblem, choose
        traits = (PLAIN, *TRAITS.values())
        cells = grid(self.body, COLUMNS, -(-len(traits) // COLUMNS), 10)
        self._controls = [
            self._card(trait, cell, current=trait == current)
            for trait, cell in zip(traits, cells, strict=False)
        ]

    def controls(self) -> list[Control]:
        return self._controls

    def _card(self, trait: Trait, rect: Rect, *, current: bool) -> Control:
        def paint(canvas: Canvas, look: Look) -> None:
            draw_tile(canvas, rect, look, chosen=current)
            draw_cap(canvas, (rect.x + 52, rect.centery), Cap(trait=trait), self._emblem)
            words = Rect(rect.x + 106, rect.y + 14, rect.w - 114, 28)
            canvas.text(trait.name, words, theme.LEAD)
            canvas.paragraph(trait.blurb, Rect(words.bottomleft, (words.w, 46)), theme.SMALL)

        def pick() -> None:
            self._ui.close()
            self._choose(trait)

        return Control(f"trait.{trait.key}", rect, trait.name, pick, paint=paint)
