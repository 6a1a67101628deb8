"""What every scene is handed: sound, motion, notices, dialogs, and the way to other scenes."""

import random
import re
from collections.abc import Callable, Sequence

import pygame

from game.engine.animation import Motion
from game.engine.audio import Audio
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Action, Device
from game.engine.input.devices import Devices
from game.engine.text.typesetter import TextStyle
from game.ui.actions import EVERYWHERE
from game.ui.dialog import Dialog
from game.ui.input_state import InputState
from game.ui.notices import Notices
from game.ui.shuffle_bag import ShuffleBag

PLACEHOLDER = re.compile(r" \(\{(?P<aside>\w+)\}\)|\{(?P<name>\w+)\}")
CLIPBOARD_BUSY = "The clipboard is busy: another program may be using it. Try again."


class UiContext:
    def __init__(
        self,
        audio: Audio,
        canvas: Callable[[], Canvas],
        go: Callable[[str], None],
        wipe: Callable[[], None],
        seed: int,
    ) -> None:
        self.go = go
        self.wipe = wipe  # For when all of a scene changes at once.
        self.play = audio.play
        self.motion = Motion()
        self.input_state = InputState()
        self.devices = Devices()
        self.scene_actions: Sequence[Action] = ()
        self.dialogs: list[Dialog] = []
        self.foot_is_taken = False
        self.notices = Notices(high=lambda: bool(self.dialogs) or self.foot_is_taken)
        self.lines = ShuffleBag(random.Random(seed))
        self.assets = canvas().assets
        self._canvas = canvas

    def measure(self, text: str, style: TextStyle) -> float:
        return self._canvas().measure(text, style)

    def wrap(self, text: str, width: float, style: TextStyle) -> tuple[str, ...]:
        return self._canvas().wrap(text, width, style)

    def spell(self, text: str) -> str:
        """Puts the binding in force, on the device last used, in place of each {action_name}.

        Where there is none, " ({action_name})" is left out altogether. A controller has nothing
        to click with, so "{Click}" and "{click}" are spelt for the device too.
        """
        verb = "Choose" if self.devices.on_controller else "Click"
        text = text.replace("{Click}", verb).replace("{click}", verb.lower())
        actions = {action.name: action for action in (*EVERYWHERE, *self.scene_actions)}

        def binding(found: re.Match[str]) -> str:
            action = actions[found["aside"] or found["name"]]
            caption = self.devices.caption(action)
            if found["aside"]:
                return caption and f" ({caption})"
            key = self.devices.caption(action, Device.KEYBOARD)
            return caption or (f"the {key} key" if key else f"“{action.label}”")

        return PLACEHOLDER.sub(binding, text)

    def tell(self, message: str) -> None:
        self.play("done")
        self.notices.answer(message, problem=False)

    def refuse(self, message: str) -> None:
        self.play("refuse")
        self.notices.answer(message[:1].upper() + message[1:], problem=True)

    def copy(self, text: str) -> bool:
        """Puts it on the clipboard. If that fails, the player is told and this is False."""
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            self.refuse(CLIPBOARD_BUSY)
            return False
        return True

    def paste(self) -> str:
        """The clipboard's text. If it cannot be read, the player is told and this is empty."""
        try:
            return pygame.scrap.get_text()
        except pygame.error:
            self.refuse(CLIPBOARD_BUSY)
        except UnicodeError:
            self.refuse("The text on the clipboard is not UTF-8, so it cannot be pasted.")
        return ""

    def focus(self, name: str | None) -> None:
        """None hands the focus back to the primary control."""
        self.input_state.chosen = name

    def open(self, dialog: Dialog, focus: str | None = None) -> None:
        dialog.opener = self.input_state.chosen
        self.dialogs.append(dialog)
        self.focus(focus)

    def close(self) -> None:
        """Close the topmost dialog."""
        if self.dialogs:
            dialog = self.dialogs.pop()
            self.focus(dialog.opener)
            dialog.closed()

    def dismiss(self) -> None:
        """Close the topmost dialog at the player's wish."""
        if self.may_drop(self.dialogs[-1:]):
            self.close()

    def may_drop(self, dialogs: list[Dialog]) -> bool:
        """Work that is not saved takes a second try to throw away."""
        at_risk = [dialog for dialog in dialogs if dialog.unsaved and not dialog.warned]
        for dialog in at_risk:
            dialog.warned = True
            self.refuse("Your changes are not saved. Do that again to throw them away.")
        return not at_risk

    def close_all(self) -> None:
        while self.dialogs:
            self.close()
