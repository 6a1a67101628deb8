"""Text being typed: its caret, its selection and the keys that edit it."""

from collections.abc import Callable

from game.engine.input.actions import Action, Device, Press
from game.engine.input.keyboard import command
from game.ui.actions import CONFIRM
from game.ui.context import UiContext

# Editing keys are the desktop's own, so Settings does not offer them.
SELECT_ALL = Action("text.select_all", "Select all", command("a"))
COPY = Action("text.copy", "Copy", command("c"))
CUT = Action("text.cut", "Cut", command("x"))
PASTE = Action("text.paste", "Paste", command("v"))
SUBMIT = Action("text.submit", "Enter", ("return",))
BACKSPACE, DELETE, LEFT, RIGHT, UP, DOWN, HOME, END = (
    Action(f"text.{key}", key, (key, f"ctrl+{key}", f"alt+{key}", f"cmd+{key}"), repeats=True)
    for key in ("backspace", "delete", "left", "right", "up", "down", "home", "end")
)


class TextEntry:
    """A scene keeps one for each of its text fields."""

    def __init__(
        self,
        text: str = "",
        *,
        limit: int = 60,
        multiline: bool = False,
        on_change: Callable[[str], object] | None = None,
        on_submit: Callable[[], object] | None = None,
    ) -> None:
        self.text = text
        self.multiline = multiline
        # It starts all selected, so that typing replaces what was there.
        self.anchor = len(text) if multiline else 0
        self.caret = len(text)
        self._limit = limit
        self._on_change = on_change
        self._on_submit = on_submit

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @property
    def caret_place(self) -> tuple[int, int]:
        """Its line and column."""
        before = self.text[: self.caret]
        return before.count("\n"), len(before) - before.rfind("\n") - 1

    def index_of(self, line: int, column: int) -> int:
        lines = self.lines
        line = max(0, min(line, len(lines) - 1))
        return sum(len(each) + 1 for each in lines[:line]) + min(column, len(lines[line]))

    def replace(self, text: str) -> None:
        """Set the text from outside; `on_change` is not called."""
        self.text = text
        self.move_to(len(text))

    def move_to(self, index: int, *, selecting: bool = False) -> None:
        self.caret = max(0, min(index, len(self.text)))
        if not selecting:
            self.anchor = self.caret

    def insert(self, typed: str) -> None:
        typed = typed.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
        if not self.multiline:
            typed = typed.strip("\n").replace("\n", " ").replace("\t", " ")
        start, end = self.selection
        typed = typed[: max(0, self._limit - len(self.text) + end - start)]
        before, self.text = self.text, self.text[:start] + typed + self.text[end:]
        self.move_to(start + len(typed))
        if self._on_change and self.text != before:
            self._on_change(self.text)

    def paste(self, ui: UiContext) -> None:
        if pasted := ui.paste():
            self.insert(pasted)

    def on_action(self, ui: UiContext, press: Press) -> bool:
        if (index := self._destination(press)) is not None:
            self.move_to(index, selecting=press.shift)
        elif step := press.pick({BACKSPACE: -1, DELETE: 1}):
            if self.anchor == self.caret:
                self.move_to(self.caret + step, selecting=True)
            self.insert("")
        elif press.means(SUBMIT) and self.multiline:
            self.insert("\n")
        elif press.means(SUBMIT if press.device is Device.KEYBOARD else CONFIRM):
            if self._on_submit:
                self._on_submit()
        else:
            return self._command(ui, press)
        return True

    def _destination(self, press: Press) -> int | None:
        line, column = self.caret_place
        moves = {
            LEFT: self.caret - 1,
            RIGHT: self.caret + 1,
            HOME: self.index_of(line, 0),
            END: self.index_of(line, len(self.text)),
        }
        if self.multiline:
            moves[UP] = self.index_of(line - 1, column)
            moves[DOWN] = self.index_of(line + 1, column)
        return press.pick(moves)

    def _command(self, ui: UiContext, press: Press) -> bool:
        start, end = self.selection
        if press.means(SELECT_ALL):
            self.anchor, self.caret = 0, len(self.text)
        elif press.means(PASTE):
            self.paste(ui)
        elif press.means(COPY, CUT) and start < end:
            if ui.copy(self.text[start:end]) and press.means(CUT):
                self.insert("")
        else:
            return False
        return True
