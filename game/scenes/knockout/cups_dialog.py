"""The list of cups: switch to one, delete one or bring it back, start or open one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred
from game.engine.scroll import Scroll
from game.progress.knockout import KnockoutProgress
from game.rules.knockout.cup import Cup
from game.rules.knockout.field import Setup, default_setup
from game.rules.words import isolated
from game.scenes.knockout.setup_dialog import SetupDialog
from game.ui import theme
from game.ui.actions import UNDO
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.dialog import Dialog
from game.ui.scrolling import scrolled
from game.ui.symbols import draw_symbol
from game.ui.widgets import Button

ROW_PITCH = 70
FEWEST_ROWS, MOST_ROWS = 2, 6
DELETE_WIDTH = 104


class CupsDialog(Dialog):
    def __init__(
        self,
        ui: UiContext,
        cups: KnockoutProgress,
        changed: Callable[[], None],
        browse: Callable[[], None],
    ) -> None:
        count = len(cups.all)
        list_height = ROW_PITCH * max(FEWEST_ROWS, min(MOST_ROWS, count))
        super().__init__("Cups", 800, list_height + 154)
        self._ui, self._cups, self._changed = ui, cups, changed
        self._browse = browse
        self._view = Rect(self.body.topleft, (self.body.w, list_height))
        self._scroll = Scroll(list_height, count * ROW_PITCH)
        self._scroll.jump_to((cups.position + 1) * ROW_PITCH - list_height)
        self._doomed: int | None = None  # Deleting takes a second click.

    def controls(self) -> list[Control]:
        view, cups = self._view, self._cups.all
        controls = scrolled("cups.list", view, self._scroll)
        for position in self._scroll.visible(ROW_PITCH, len(cups)):
            top, cup = view.y + position * ROW_PITCH - self._scroll.offset, cups[position]
            row = Rect(view.x, top, view.w - DELETE_WIDTH - 8, ROW_PITCH - 8)
            controls += [
                Control(
                    f"cup.{position + 1}",
                    row,
                    cup.setup.title,
                    partial(self._open, position),
                    primary=position == self._cups.position,
                    clip=view,
                    paint=partial(_draw_row, cup, row, position == self._cups.position),
                ),
                Button(
                    f"cup.{position + 1}.delete",
                    Rect(row.right + 8, row.centery - 20, DELETE_WIDTH, 40),
                    "Sure?" if position == self._doomed else "Delete",
                    partial(self._delete, position),
                    enabled=len(cups) > 1,
                    selected=position == self._doomed,
                    clip=view,
                ),
            ]
        open_, new = self.footer(2)
        if deleted := self._cups.last_deleted:
            place = Rect(view.x, new.y, open_.x - view.x - 12, new.h)
            caption = f"Bring back “{isolated(deleted.setup.title)}”"
            controls.append(
                Button("cups.restore", place, caption, self._restore, symbol="undo", shortcut=UNDO)
            )
        return [
            *controls,
            Button("cups.open", open_, "Open a file", self._open_file, symbol="folder"),
            Button("cups.new", new, "New cup", self._new, symbol="plus"),
        ]

    def _open(self, position: int) -> None:
        self._cups.switch(position)
        self._ui.close()
        self._changed()

    def _delete(self, position: int) -> None:
        if position != self._doomed:
            self._doomed = position
            return
        self._cups.delete(position)
        self._list_changed()

    def _restore(self) -> None:
        self._cups.restore()
        self._list_changed()
        self._scroll.reveal(self._cups.position * ROW_PITCH, (self._cups.position + 1) * ROW_PITCH)

    def _list_changed(self) -> None:
        self._scroll.resize(len(self._cups.all) * ROW_PITCH)
        self._doomed = None
        self._changed()

    def _open_file(self) -> None:
        self._ui.close()
        self._browse()

    def _new(self) -> None:
        setup = replace(default_setup(), title=self._cups.unused_title("My Cup"))
        self._ui.close()
        self._ui.open(SetupDialog(self._ui, "New cup", Cup(setup, seed=0), self._add))

    def _add(self, setup: Setup, _: Cup) -> None:
        self._cups.add(setup)
        self._changed()


def _draw_row(cup: Cup, row: Rect, current: bool, canvas: Canvas, look: Look) -> None:
    canvas.box(row, theme.SLATE if look.hover > 0.5 else theme.STRIPE, theme.CONTROL_RADIUS)
    canvas.sprite(f"sports/{cup.setup.sport.value}", centred((row.x + 32, row.centery), 38, 38))
    words = Rect(row.x + 64, row.y + 6, row.w - 112, 28)
    canvas.text(cup.setup.title, words, theme.LEAD)
    facts = f"{len(cup.setup.teams)} teams · {cup.setup.format.name} · {_status(cup)}"
    canvas.text(facts, words.move(0, 24), theme.SMALL)
    if current:
        canvas.box(row, theme.MINT, theme.CONTROL_RADIUS, border=2)
        draw_symbol(canvas, "tick", centred((row.right - 26, row.centery), 22, 22), theme.MINT)


def _status(cup: Cup) -> str:
    if cup.champion:
        return f"won by {cup.champion}"
    return "{} of {} played".format(*cup.tally) if cup.drawn else "not drawn"
