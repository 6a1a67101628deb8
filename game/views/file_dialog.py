"""The in-game file list, since SDL has no file dialog."""

# Unlike those of Path, the tests in os.path do not raise on a forbidden or impossible path.
# ruff: noqa: PTH111, PTH112, PTH113

import contextlib
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

import platformdirs

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred, clamp
from game.engine.input.actions import Action, Press
from game.engine.loop.jobs import Jobs
from game.engine.scroll import Scroll
from game.formats.errors import FormatError
from game.formats.listing import Item, list_folder
from game.rules.words import listed
from game.rules.work import Work
from game.ui import theme
from game.ui.actions import CONFIRM, list_steps
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.dialog import Dialog
from game.ui.scrolling import BAR_WIDTH, scroll_area, scrollbar
from game.ui.symbols import draw_symbol
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button, Label

PITCH = 36
PARENT_FOLDER = Action("parent_folder", "Up a folder", ("backspace",), ("X",))
ROWS_IN_VIEW = 10
BUTTON_HEIGHT = 42
PLACE_WIDTH = 170
LONGEST_PATH = 1000


def usual_places(exports: Path) -> dict[str, Path]:
    """Those of the likely folders that exist, by their captions."""
    places = {}
    for caption, locate in (
        ("Start folder", Path.cwd),
        ("Exports", exports.absolute),
        ("Downloads", platformdirs.user_downloads_path),
        ("Desktop", platformdirs.user_desktop_path),
        ("Home", Path.home),
    ):
        with contextlib.suppress(OSError, RuntimeError):
            if (folder := locate()).is_dir():
                places[caption] = folder
    return places


def first_folder(places: Mapping[str, Path], usual_file: str = "") -> Path:
    """Where the game was started if the usual file lies there, or else the exports."""
    first = next(iter(places.values()), Path(os.sep))
    return first if os.path.isfile(first / usual_file) else places.get("Exports", first)


class FileDialog(Dialog):
    def __init__(
        self,
        ui: UiContext,
        title: str,
        suffixes: tuple[str, ...],
        folder: Path,
        places: Mapping[str, Path],
        choose: Callable[[Path], object],
    ) -> None:
        super().__init__(title, 860, 560)
        self._ui = ui
        self._suffixes = suffixes
        self._places = places
        self._choose = choose
        self._jobs = Jobs()
        left, top = self.body.x + PLACE_WIDTH + 12, self.body.y + BUTTON_HEIGHT + 14
        self._list = Rect(left, top, self.body.right - left - BAR_WIDTH, ROWS_IN_VIEW * PITCH)
        self._cursor = 0
        self._scroll = Scroll(self._list.h)
        self._enter(folder)

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def update(self, dt: float) -> None:
        self._jobs.update()
        self._scroll.resize(len(self._items) * PITCH)

    def closed(self) -> None:
        self._jobs.cancel()

    def draw(self, canvas: Canvas) -> None:
        well = Rect(self._list.topleft, (self._list.w + BAR_WIDTH, self._list.h))
        canvas.box(well.inflate(0, 8), theme.NIGHT, theme.CONTROL_RADIUS)

    def controls(self) -> list[Control]:
        body, area = self.body, self._list
        up = Rect(body.topleft, (PLACE_WIDTH, BUTTON_HEIGHT))
        path = Rect(area.x, body.y, body.right - area.x, BUTTON_HEIGHT)
        hint = Rect(area.x, area.bottom + 14, path.w, 28)
        at_root = self._folder.parent == self._folder
        return [
            Button("files.up", up, "Up", self._go_up, symbol="up", enabled=not at_root),
            *(
                Button(
                    f"files.place.{number}",
                    up.move(0, 4 + number * (BUTTON_HEIGHT + 6)),
                    caption,
                    partial(self._enter, place),
                    selected=place == self._folder,
                )
                for number, (caption, place) in enumerate(self._places.items(), 1)
            ),
            text_field(self._ui, "files.path", path, self._typed),
            replace(
                scroll_area("files", area, self._scroll), tab_stop=True, on_action=self._on_action
            ),
            *self._rows(),
            *scrollbar("files.bar", Rect(area.topright, (BAR_WIDTH, area.h)), self._scroll),
            Label(
                "files.hint",
                hint,
                "Or type a path above, or drop a file on the window.",
                style=theme.SMALL,
            ),
        ]

    def _rows(self) -> list[Control]:
        if not self._items and not self._jobs.busy:
            style = theme.BODY.colored(theme.CORAL if self._problem else theme.MIST)
            text = self._problem or f"No folders, and no {listed(self._suffixes)} files, are here."
            return [
                Label("files.empty", self._list.inflate(-32, -32), text, style=style, wrap=True)
            ]
        return [self._row(index) for index in self._scroll.visible(PITCH, len(self._items))]

    def _row(self, index: int) -> Control:
        item, area = self._items[index], self._list
        rect = Rect(area.x, area.y + index * PITCH - self._scroll.offset, area.w, PITCH)

        def paint(canvas: Canvas, look: Look) -> None:
            input_state = self._ui.input_state
            if look.hover or (index == self._cursor and input_state.pointed == "files"):
                canvas.box(rect.inflate(-8, -2), theme.SELECTED, 7)
            symbol, color = ("folder", theme.MIST) if item.is_folder else ("file", theme.MINT)
            draw_symbol(canvas, symbol, centred((rect.x + 26, rect.centery), 22, 22), color)
            canvas.text(item.name, Rect(rect.x + 48, rect.y, rect.w - 60, PITCH), theme.BODY)

        action = partial(self._open, item)
        return Control(
            f"file.{index + 1}", rect, item.name, action, clip=area, tab_stop=False, paint=paint
        )

    def _on_action(self, press: Press) -> bool:
        step = press.pick(list_steps(1, ROWS_IN_VIEW, len(self._items)))
        if press.means(PARENT_FOLDER):
            self._go_up()
        elif self._items and press.means(CONFIRM):
            self._ui.play("click")
            self._open(self._items[self._cursor])
        elif self._items and step:
            self._cursor = int(clamp(self._cursor + step, 0, len(self._items) - 1))
            self._scroll.reveal(self._cursor * PITCH, (self._cursor + 1) * PITCH)
        else:
            return False
        return True

    def _go_up(self) -> None:
        self._enter(self._folder.parent)

    def _open(self, item: Item) -> None:
        self._go_to(self._folder / item.name)

    def _go_to_typed(self) -> None:
        # Windows copies a path with quotation marks round it.
        typed = os.path.expanduser(self._typed.text.strip(' "'))
        self._go_to(Path(os.path.normpath(self._folder / typed)))

    def _go_to(self, path: Path) -> None:
        if os.path.isdir(path):
            self._enter(path)
        else:
            self._ui.close()
            self._choose(path)

    def _enter(self, folder: Path) -> None:
        self._folder, self._cursor, self._problem = folder, 0, ""
        self._items: list[Item] = []
        self._scroll.resize(0)
        self._typed = TextEntry(str(folder), limit=LONGEST_PATH, on_submit=self._go_to_typed)
        self._jobs.cancel()
        self._jobs.start(self._fill())

    def _fill(self) -> Work[None]:
        try:
            yield from list_folder(self._folder, self._suffixes, self._items)
        except FormatError as error:
            self._problem = str(error)
