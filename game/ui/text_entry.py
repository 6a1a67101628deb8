"""Text being typed: its caret, its selection and the keys that edit it."""

import contextlib
from collections.abc import Callable

import pygame

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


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

    def paste(self) -> None:
        with contextlib.suppress(pygame.error, UnicodeError):
            if pasted := pygame.scrap.get_text():
                self.insert(pasted)

    def key(self, event: pygame.Event) -> bool:
        if event.mod & COMMAND and not event.mod & pygame.KMOD_ALT and self._command(event.key):
            return True
        if (index := self._destination(event.key)) is not None:
            self.move_to(index, selecting=bool(event.mod & pygame.KMOD_SHIFT))
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if self.anchor == self.caret:
                self.move_to(
                    self.caret + (1 if event.key == pygame.K_DELETE else -1), selecting=True
                )
            self.insert("")
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            if self.multiline:
                self.insert("\n")
            elif self._on_submit:
                self._on_submit()
        else:
            return False
        return True

    def _destination(self, key: int) -> int | None:
        line, column = self.caret_place
        moves = {
            pygame.K_LEFT: self.caret - 1,
            pygame.K_RIGHT: self.caret + 1,
            pygame.K_HOME: self.index_of(line, 0),
            pygame.K_END: self.index_of(line, len(self.text)),
        }
        if self.multiline:
            moves[pygame.K_UP] = self.index_of(line - 1, column)
            moves[pygame.K_DOWN] = self.index_of(line + 1, column)
        return moves.get(key)

    def _command(self, key: int) -> bool:
        start, end = self.selection
        if key == pygame.K_a:
            self.anchor, self.caret = 0, len(self.text)
        elif key == pygame.K_v:
            self.paste()
        elif key in (pygame.K_c, pygame.K_x) and start < end:
            with contextlib.suppress(pygame.error, UnicodeError):
                pygame.scrap.put_text(self.text[start:end])
                if key == pygame.K_x:
                    self.insert("")
        else:
            return False
        return True
