"""A controller for the Driver: it sends the events that SDL would, and nothing else."""

import pygame

from game.engine.input import controller

BUTTONS = {name: button for button, name in controller.BUTTONS.items()}
TRIGGERS = {name: axis for axis, name in controller.TRIGGERS.items()}


def aim_of(driver):
    """The flick being lined up at whichever cap table is on show, if any."""
    caps = [each for each in driver.app.runner.scene.controls() if each.name == "cap.1"]
    return caps[0].on_drag.__self__.aim if caps and caps[0].on_drag else None


class Gamepad:
    def __init__(self, driver, number=0):
        self._driver, self._number = driver, number

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.release(name)

    def hold(self, name):
        if name in TRIGGERS:
            self.trigger(name, 1)
        else:
            self._send(pygame.CONTROLLERBUTTONDOWN, button=BUTTONS[name])

    def release(self, name):
        if name in TRIGGERS:
            self.trigger(name, 0)
        else:
            self._send(pygame.CONTROLLERBUTTONUP, button=BUTTONS[name])

    def stick(self, push):
        """The left stick, as a complex number: 1 is right and 1j is down. It stays there."""
        for axis, share in zip(controller.LEFT_STICK, (push.real, push.imag), strict=True):
            self._move(axis, share)

    def trigger(self, name, share):
        self._move(TRIGGERS[name], share)

    def reach(self, name):
        """Moves the focus to a control, with the shoulder button."""
        app = self._driver.app
        for _ in range(len(app.runner.controls) + 1):
            if app.ui.input_state.focused == name:
                return
            self.press("RB")
        raise LookupError(f"a controller cannot reach {name!r}")

    def choose(self, *names):
        """Reaches and presses each control, and waits for what follows."""
        for name in names:
            self.reach(name)
            self.tap("A")

    def tap(self, *names):
        """Presses each button, and waits for what follows."""
        for name in names:
            self.press(name)
            self._driver.settle()

    def unplug(self):
        self._send(pygame.CONTROLLERDEVICEREMOVED)

    def _move(self, axis, share):
        value = round(share * controller.AXIS_RANGE)
        self._send(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)

    def _send(self, kind, **fields):
        # Drawing changes nothing, and would be most of the cost of a long game.
        self._driver._post(pygame.Event(kind, fields, instance_id=self._number), draw=False)
