"""A question, perhaps about a list of things, that is answered with one button."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.geometry import Rect
from game.engine.scroll import Scroll
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import PADDING, TITLE_HEIGHT, Dialog
from game.ui.layout import FILL, vbox
from game.ui.scrolling import scrolled
from game.ui.widgets import Button, Label

WIDTH, LINE_PITCH, FOOT, GAP = 760, 26, 46, 14
TEXT_PITCH, BUTTON_PITCH, TALLEST_LIST = 30, 48, 330


class Answer(NamedTuple):
    key: str
    caption: str
    action: Callable[[], object] = lambda: None


class Question(Dialog):
    """Its controls are `name.text`, `name.N` for each of the `items`, and `name.key`.

    The last of the `answers` is the amber one. `unanswered` is called if it is closed instead.
    """

    def __init__(
        self,
        ui: UiContext,
        name: str,
        title: str,
        text: str,
        answers: Sequence[Answer],
        items: Sequence[str] | Sequence[Answer] = (),
        unanswered: Callable[[], object] = lambda: None,
    ) -> None:
        self._ui, self._name, self._text = ui, name, text
        self._answers, self._items, self._outcome = answers, items, unanswered
        self._pitch = BUTTON_PITCH if items and isinstance(items[0], Answer) else TEXT_PITCH
        words = LINE_PITCH * min(4, len(ui.wrap(text, WIDTH - 2 * PADDING, theme.BODY)))
        listing = min(TALLEST_LIST, self._pitch * len(items))
        foot = FOOT if answers else 0
        super().__init__(title, WIDTH, TITLE_HEIGHT + words + listing + foot + 2 * GAP + PADDING)
        self._words, self._list, _ = vbox(self.body, words, FILL, foot, gap=GAP)
        self._scroll = Scroll(listing, self._pitch * len(items))

    def controls(self) -> list[Control]:
        name, view = self._name, self._list
        controls: list[Control] = [Label(f"{name}.text", self._words, self._text, wrap=True)]
        if self._scroll.limit:
            controls += scrolled(f"{name}.list", view, self._scroll, row=self._pitch)
        controls += map(self._item, self._scroll.visible(self._pitch, len(self._items)))
        for answer, place in zip(self._answers, self.footer(len(self._answers), 220), strict=True):
            act, amber = partial(self._answer, answer), answer is self._answers[-1]
            controls.append(
                Button(f"{name}.{answer.key}", place, answer.caption, act, primary=amber)
            )
        return controls

    def closed(self) -> None:
        self._outcome()

    def _item(self, at: int) -> Control:
        item, view, name = self._items[at], self._list, f"{self._name}.{at + 1}"
        row = Rect(view.x, view.y + at * self._pitch - self._scroll.offset, view.w, self._pitch - 6)
        if isinstance(item, str):
            return Label(name, row, item, style=theme.STRONG, clip=view)
        act = partial(self._answer, item)
        return Button(name, row, item.caption, act, style=theme.STRONG, clip=view)

    def _answer(self, answer: Answer) -> None:
        self._outcome = answer.action
        self._ui.close()
