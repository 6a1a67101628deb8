"""Turns the keyboard's and the controllers' events into presses, and knows what is held."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

import pygame

from game.engine.input import controller, keyboard
from game.engine.input.actions import Action, Bindings, Device, Press
from game.engine.input.pad import PRESS_AT, Pad

STICK_DEAD_ZONE = 0.25
TRIGGER_DEAD_ZONE = 0.05


class Devices:
    def __init__(self) -> None:
        self.bindings = Bindings()
        self.last_used = Device.KEYBOARD  # The mouse counts as the keyboard.
        self.capture: Callable[[Press], None] | None = None  # Takes every press, while rebinding.
        self._keys: dict[int, Press] = {}  # Those that are down.
        self._pads: dict[int, Pad] = defaultdict(Pad)  # By SDL's instance ID.
        self._in_use: int | None = None  # The controller last pressed or pushed firmly.

    @property
    def on_controller(self) -> bool:
        return self.last_used is Device.CONTROLLER

    @property
    def active(self) -> bool:
        """A controller is being held over, which sends no events."""
        held = any(pad.held for pad in self._pads.values())
        return self.on_controller and (held or bool(self.stick))

    @property
    def stick(self) -> complex:
        """Whichever stick is pushed furthest: x right, y down, and 0 to 1 long."""
        push = self._furthest(lambda pad: map(pad.push, controller.STICKS))
        return push / abs(push) * _beyond(STICK_DEAD_ZONE, abs(push)) if push else 0j

    def held(self, action: Action) -> bool:
        buttons = (press for pad in self._pads.values() for press in pad.held.values())
        return any(
            press.means(action)
            or (press.shift and "shift" in self.bindings.inputs(action, press.device))
            for press in (*self._keys.values(), *buttons)
        )

    def amount(self, action: Action) -> float:
        """How far its trigger is pulled, from 0 to 1. A button is all or nothing."""
        bound = self.bindings.inputs(action, Device.CONTROLLER)
        axes = [axis for axis, name in controller.TRIGGERS.items() if name in bound]
        pull = self._furthest(lambda pad: (pad.axes[axis] for axis in axes))
        return _beyond(TRIGGER_DEAD_ZONE, pull.real) if axes else float(self.held(action))

    def unplugs_player(self, event: pygame.Event) -> bool:
        """It takes away the controller being played with. Ask before `read` is given it."""
        removed = event.type == pygame.CONTROLLERDEVICEREMOVED
        return removed and self.on_controller and event.instance_id == self._in_use

    def caption(self, action: Action, device: Device | None = None) -> str:
        """What to press, on the device last used. Empty if nothing there is bound to it."""
        return next(iter(self.captions(action, device)), "")

    def captions(self, action: Action, device: Device | None = None) -> list[str]:
        device = device or self.last_used
        inputs = self.bindings.inputs(action, device)
        return list(map(keyboard.caption, inputs) if device is Device.KEYBOARD else inputs)

    def read(self, event: pygame.Event) -> Press | None:
        """Give it every event."""
        press = self._read(event)
        if press is None or self.capture is None:
            return press
        for pad in self._pads.values():
            pad.stop_repeating()
        if not (press.repeat or press.stick):
            self.capture(press)
        return None

    def repeats(self, dt: float) -> list[Press]:
        """Of what the controllers hold down."""
        pads = () if self.capture else self._pads.values()
        return [press for pad in pads if (press := pad.repeat(dt))]

    def _read(self, event: pygame.Event) -> Press | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._keys.pop(keyboard.place(event), None)
            case kind if kind in controller.EVENTS:
                return self._pad(event)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEWHEEL:
                self.last_used = Device.KEYBOARD
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                if event.instance_id == self._in_use:
                    self._in_use, self.last_used = None, Device.KEYBOARD
            case pygame.WINDOWFOCUSLOST:
                self._keys.clear()
                self._pads.clear()
        return None

    def _key(self, event: pygame.Event) -> Press:
        self.last_used = Device.KEYBOARD
        name, typing = keyboard.input_name(event), keyboard.is_typing(event)
        press = Press(self.bindings, Device.KEYBOARD, name, typing=typing)
        self._keys[keyboard.place(event)] = press
        return replace(press, repeat=event.repeat)

    def _pad(self, event: pygame.Event) -> Press | None:
        press = self._pads[event.instance_id].read(event, self.bindings)
        if press or abs(getattr(event, "value", 0)) > PRESS_AT * controller.AXIS_RANGE:
            self._in_use, self.last_used = event.instance_id, Device.CONTROLLER
        return press

    def _furthest(self, readings: Callable[[Pad], Iterable[complex]]) -> complex:
        """A controller that is not in use may be drifting, so only its firm pushes count."""
        meant = (
            reading
            for number, pad in self._pads.items()
            for reading in readings(pad)
            if number == self._in_use or abs(reading) > PRESS_AT
        )
        return max(meant, key=abs, default=0j)


def _beyond(dead_zone: float, reach: float) -> float:
    return min(1, max(0, reach - dead_zone) / (1 - dead_zone))
