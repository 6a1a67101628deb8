"""One controller's own state: what it holds down, and where its sticks and triggers are."""

from collections import defaultdict
from dataclasses import replace

import pygame

from game.engine.input import controller
from game.engine.input.actions import Bindings, Device, Press

REPEAT_DELAY_SECONDS = 0.35
REPEAT_SECONDS = 0.09
# A stick or trigger presses beyond the first and lets go within the second, so it cannot chatter.
PRESS_AT, RELEASE_AT = 0.6, 0.4
DIRECTIONS = {"Left": -1, "Right": 1, "Up": -1j, "Down": 1j}
STICK = "stick"


class Pad:
    def __init__(self) -> None:
        self.held: dict[str, Press] = {}  # By button name, or STICK.
        self.axes: dict[int, float] = defaultdict(float)
        # A stick that was aiming when a button went down steers nothing on its way back.
        self._stick_spent = False
        self._repeating = ""
        self._repeat_in = 0.0

    def push(self, stick: tuple[int, int]) -> complex:
        return complex(self.axes[stick[0]], self.axes[stick[1]])

    def read(self, event: pygame.Event, bindings: Bindings) -> Press | None:
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._move(event.axis, event.value / controller.AXIS_RANGE, bindings)
        name = controller.BUTTONS.get(event.button, "")
        if name and event.type == pygame.CONTROLLERBUTTONDOWN:
            self._stick_spent = abs(self.push(controller.LEFT_STICK)) > RELEASE_AT
            return self._hold(name, Press(bindings, Device.CONTROLLER, name))
        self.held.pop(name, None)
        return None

    def repeat(self, dt: float) -> Press | None:
        """A controller does not repeat by itself, as a keyboard does."""
        press = self.held.get(self._repeating)
        self._repeat_in -= dt
        if press is None or self._repeat_in > 0:
            return None
        self._repeat_in = REPEAT_SECONDS
        return replace(press, repeat=True)

    def stop_repeating(self) -> None:
        self._repeating = ""

    def _move(self, axis: int, value: float, bindings: Bindings) -> Press | None:
        self.axes[axis] = value
        if axis in controller.LEFT_STICK:
            return self._steer()
        if trigger := controller.TRIGGERS.get(axis):
            if value < RELEASE_AT:
                self.held.pop(trigger, None)
            elif value > PRESS_AT and trigger not in self.held:
                return self._hold(trigger, Press(bindings, Device.CONTROLLER, trigger))
        return None

    def _steer(self) -> Press | None:
        push = self.push(controller.LEFT_STICK)
        self._stick_spent &= abs(push) > RELEASE_AT
        along = {name: (push / way).real for name, way in DIRECTIONS.items()}
        if STICK in self.held and along[self.held[STICK].input] >= RELEASE_AT:
            return None
        self.held.pop(STICK, None)
        direction = max(along, key=along.__getitem__)
        if along[direction] <= PRESS_AT or self._stick_spent:
            return None
        # The stick steers, whatever the D-pad has been given to do.
        return self._hold(STICK, Press(Bindings(), Device.CONTROLLER, direction, stick=True))

    def _hold(self, name: str, press: Press) -> Press:
        self.held[name], self._repeating, self._repeat_in = press, name, REPEAT_DELAY_SECONDS
        return press
