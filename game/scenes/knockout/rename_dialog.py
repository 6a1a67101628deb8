"""Giving a team another name."""

from collections.abc import Callable

from game.engine.geometry import Rect
from game.rules.errors import RuleError
from game.rules.knockout.field import LONGEST_NAME
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button


class RenameDialog(Dialog):
    FIELD = "rename.name"

    def __init__(self, ui: UiContext, name: str, rename: Callable[[str], None]) -> None:
        """`rename` raises RuleError for a name that will not do."""
        super().__init__("Rename", 560, 210)
        self._ui, self._rename = ui, rename
        self._entry = TextEntry(name, limit=LONGEST_NAME, on_submit=self._save)

    def controls(self) -> list[Control]:
        cancel, save = self.footer(2, 140)
        field = Rect(self.body.topleft, (self.body.w, 46))
        return [
            text_field(self._ui, self.FIELD, field, self._entry, "Name"),
            Button("rename.cancel", cancel, "Cancel", self._ui.close, sound="back"),
            Button("rename.save", save, "Rename", self._save, primary=True),
        ]

    def _save(self) -> None:
        try:
            self._rename(self._entry.text)
        except RuleError as error:
            self._ui.refuse(str(error))
        else:
            self._ui.close()
