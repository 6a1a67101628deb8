"""The table of keys and buttons in force, in which each can be changed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.geometry import Rect, columns, rows
from game.engine.input.actions import Action, Device, Press
from game.engine.input.keyboard import MODIFIERS
from game.games import GAMES, scene_names
from game.progress.session import Session
from game.ui import theme
from game.ui.actions import BACK, EVERYWHERE
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.layout import FILL, hbox, vbox
from game.ui.widgets import Button, Label, choice

PAGES = {"": "Everywhere"} | {name: game.caption for name, game in GAMES.items()}
PAGE_KEYS = {"": "everywhere", "bracket": "knockout"}  # The others go by their scenes' names.
LEAST_ROWS = 8
CELL_WIDTHS = {Device.KEYBOARD: 150, Device.CONTROLLER: 116}
GAP = 8
LISTENING_SECONDS = 5  # Every button can be bound, so none of them can call it off.
INVITATION = "Choose a key or a button to change it. One that is already in use swaps places."


class BindingsDialog(Dialog):
    def __init__(
        self,
        ui: UiContext,
        session: Session,
        actions_of: Callable[[str], Sequence[Action]],
        page: str,
    ) -> None:
        """`actions_of` gives a scene's own actions, by its name."""
        super().__init__("Keys and buttons", 1100, 620)
        self._ui, self._session, self._actions_of = ui, session, actions_of
        self._page = page if page in PAGES else ""
        self._changing: tuple[Action, Device] | None = None
        self._seconds_left = 0.0

    def controls(self) -> list[Control]:
        tabs, table, foot = vbox(self.body, 38, FILL, 46, gap=14)
        status, reset, done = hbox(foot, FILL, 170, 170, gap=12)
        actions = self._actions_of(self._page) if self._page else EVERYWHERE
        count = max(LEAST_ROWS, math.ceil(len(actions) / 2))
        controls = choice("bindings.page", tabs, PAGES, self._page, self._turn_to, keys=PAGE_KEYS)
        for half, place in enumerate(columns(table, 2, 40)):
            if listed := actions[half * count : (half + 1) * count]:
                heading, *places = rows(place, count + 1, GAP)
                controls += _headings(half, heading)
                for action, row in zip(listed, places, strict=False):
                    controls += self._row(action, row)
        style = theme.BODY.colored(theme.AMBER) if self._changing else theme.SMALL
        changed = bool(self._session.settings.bindings)
        return [
            *controls,
            Label("bindings.status", status, self._status(), style=style),
            Button("bindings.reset", reset, "Reset all", self._reset, enabled=changed),
            Button("bindings.done", done, "Done", self._ui.close, primary=not self._changing),
        ]

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        if self._seconds_left <= 0:
            self._stop_listening()

    def closed(self) -> None:
        self._stop_listening()

    def _row(self, action: Action, row: Rect) -> list[Control]:
        caption, cells = _split(row)
        controls: list[Control] = [Label(f"bindings.{action.name}", caption, action.label)]
        for device, cell in cells.items():
            if device is Device.KEYBOARD and action.held and not action.keys:
                continue  # It needs a trigger.
            first, *others = self._ui.devices.captions(action, device) or ["–"]
            changing = self._changing == (action, device)
            controls.append(
                Button(
                    f"bindings.{action.name}.{device}",
                    cell,
                    "…" if changing else first,
                    partial(self._listen, action, device),
                    selected=changing,
                    style=theme.STRONG,
                    tip=f"Also {' and '.join(others)}" if others else "",
                )
            )
        return controls

    def _status(self) -> str:
        if not self._changing:
            return INVITATION
        action, device = self._changing
        kind = "key" if device is Device.KEYBOARD else "button"
        seconds = math.ceil(self._seconds_left)
        return f"Press a {kind} for “{action.label}”, or wait {seconds} s to keep it."

    def _turn_to(self, page: str) -> None:
        self._stop_listening()
        self._page = page

    def _listen(self, action: Action, device: Device) -> None:
        self._changing, self._seconds_left = (action, device), LISTENING_SECONDS
        self._ui.devices.capture = partial(self._hear, action, device)

    def _stop_listening(self) -> None:
        self._changing = self._ui.devices.capture = None

    def _hear(self, action: Action, device: Device, press: Press) -> None:
        if not press.input or (press.input in MODIFIERS and not action.held):
            return  # The rest of the combination is still to come.
        self._stop_listening()
        if press.device is not device or (press.input in BACK.keys and action is not BACK):
            self._ui.play("back")
            return
        before = self._ui.devices.bindings
        scopes = [(*EVERYWHERE, *self._actions_of(name)) for name in scene_names()]
        after, displaced = before.rebound(action, device, press.input, scopes)
        stranded = [
            each for each in displaced if each in EVERYWHERE and not after.inputs(each, device)
        ]
        if stranded:
            self._ui.refuse(f"That would leave nothing for “{stranded[0].label}”. Change it first.")
            return
        self._session.change_settings(replace(self._session.settings, bindings=dict(after.chosen)))
        if displaced:
            self._ui.tell(
                f"That also changed {', '.join(f'“{each.label}”' for each in displaced)}."
            )
        else:
            self._ui.play("done")

    def _reset(self) -> None:
        self._stop_listening()
        self._session.change_settings(replace(self._session.settings, bindings={}))
        self._ui.tell("Every key and button is as it was at first.")


def _split(row: Rect) -> tuple[Rect, dict[Device, Rect]]:
    """The caption's place, and each device's."""
    caption, *cells = hbox(row, FILL, *CELL_WIDTHS.values(), gap=GAP)
    return caption, dict(zip(CELL_WIDTHS, cells, strict=True))


def _headings(half: int, row: Rect) -> list[Control]:
    return [
        Label(
            f"bindings.{device}.{half}", cell, device.upper(), style=theme.HEADING, align="centre"
        )
        for device, cell in _split(row)[1].items()
    ]
