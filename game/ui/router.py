"""Turns the mouse's events and the player's presses into calls on controls."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.engine.geometry import Point
from game.engine.input.actions import Device, Press
from game.ui.actions import BACK, CONFIRM, DOWN, LEFT, NEXT, PREVIOUS, RIGHT, UP
from game.ui.control import Control, Drag
from game.ui.input_state import Click, InputState

DIRECTIONS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}
DRAG_THRESHOLD = 8
SIDEWAYS_PENALTY = 3  # Arrow keys prefer a control in line to a nearer one off to the side.

Controls = Sequence[Control]


def named(controls: Controls, name: str | None) -> Control | None:
    return next((control for control in controls if control.name == name), None) if name else None


def topmost(
    controls: Controls, point: Point | None, wanted: Callable[[Control], object]
) -> Control | None:
    if point is None:
        return None
    under = [each for each in controls if each.rect.collidepoint(point)]
    found = (each for each in reversed(under) if wanted(each) and each.shown.collidepoint(point))
    return next(found, None)


class Router:
    """Each method says whether a control took the event."""

    def __init__(self, input_state: InputState, play: Callable[[str], None]) -> None:
        self._input_state = input_state
        self._play = play
        self._press_start: Point = (0, 0)
        self._held: Control | None = None  # The pressed control, as it last was.

    def locate(self, controls: Controls) -> None:
        """Work out the hover and the focus anew: controls come, go and move under a still mouse."""
        input_state = self._input_state
        if held := named(controls, input_state.pressed):
            self._held = held
        elif input_state.pressed and self._held and self._held.on_release:
            self.release([self._held], None)  # It has gone, or a dialog has covered it.
        under = topmost(controls, input_state.pointer, lambda each: each.pressable or each.tip)
        input_state.hovered = (
            under.name if under and input_state.pressed in (None, under.name) else None
        )
        focus = named(controls, input_state.chosen)
        if not (focus and focus.focusable):
            focus = next((each for each in controls if each.primary and each.focusable), None)
        if not focus or focus.name != input_state.focused:
            input_state.composing = ""
        input_state.focused = focus.name if focus else None

    def move(self, controls: Controls, point: Point) -> bool:
        input_state = self._input_state
        last, was_hovered = input_state.pointer or point, input_state.hovered
        input_state.pointer, input_state.keyboard = point, False
        held = named(controls, input_state.pressed)
        if held and not held.on_drag and math.dist(point, self._press_start) > DRAG_THRESHOLD:
            # Pulling at a row drags the list beneath it.
            beneath = topmost(controls, self._press_start, lambda each: each.on_drag)
            if beneath:
                held, last, input_state.pressed = beneath, self._press_start, beneath.name
        if held and held.enabled and held.on_drag:
            held.on_drag(Drag(self._press_start, point, (point[0] - last[0], point[1] - last[1])))
            return True
        self.locate(controls)
        hovered = named(controls, input_state.hovered)
        if hovered and hovered.name != was_hovered and hovered.enabled and hovered.action:
            self._play("hover")
        return False

    def press(self, controls: Controls, point: Point, *, double: bool = False) -> bool:
        input_state = self._input_state
        self.release(controls, None)
        input_state.pointer, input_state.keyboard, input_state.chosen = point, False, None
        control = topmost(controls, point, lambda each: each.pressable)
        first, input_state.clicked = input_state.clicked, None
        if control and double and first and _has_replaced(control, first):
            return True
        if control and control.enabled:
            input_state.clicked = Click(point, control.name, control.text)
            input_state.pressed, self._press_start, self._held = control.name, point, control
            # A clicked button leaves no unseen focus behind for Enter to fall on.
            listener = topmost(controls, point, lambda each: each.on_action and each.focusable)
            input_state.chosen = listener.name if listener else None
            if control.on_press:
                control.on_press(point)
        return control is not None

    def release(self, controls: Controls, point: Point | None) -> bool:
        """With no point, lets go without a click."""
        control = named(controls, self._input_state.pressed)
        self._input_state.pressed = None
        if control is None:
            return False
        if control.on_release:
            control.on_release(point if control.enabled else None)
        if topmost(controls, point, lambda each: each.pressable) is control:
            self._activate(control)
        return True

    def wheel(self, controls: Controls, right: float, down: float) -> bool:
        control = topmost(controls, self._input_state.pointer, lambda each: each.on_wheel)
        if control and control.enabled and control.on_wheel:
            control.on_wheel(right, down)
        return control is not None

    def type(self, controls: Controls, text: str) -> bool:
        control = named(controls, self._input_state.focused)
        if control and control.on_text:
            self._input_state.composing = ""
            control.on_text(text)
            return True
        return False

    def compose(self, controls: Controls, text: str, start: int, length: int) -> bool:
        # On Linux a long composition comes in 32-byte pieces, each with its own place and length.
        # Elsewhere those two are a selection within the whole text, which cannot look like this.
        if start > 0 and length == len(text) > 0:
            text = self._input_state.composing[:start] + text
        control = named(controls, self._input_state.focused)
        self._input_state.composing = text if control and control.on_text else ""
        return bool(self._input_state.composing)

    def act_on_focus(self, controls: Controls, press: Press) -> bool:
        """Tab, and whatever the focused control wants for itself."""
        control = named(controls, self._input_state.focused)
        in_field = bool(control and control.on_text) and press.device is Device.KEYBOARD
        if in_field and (press.typing or self._input_state.composing):
            return True
        if step := press.pick({PREVIOUS: -1, NEXT: 1}):
            self._cycle(controls, step)
            return True
        if control and control.on_action and control.on_action(press):
            self._input_state.keyboard = True
            return True
        return in_field and not press.means(BACK)

    def act(self, controls: Controls, press: Press) -> bool:
        """Shortcuts, pressing the focused control, and moving the focus."""
        offered = (each for each in controls if each.shortcut and press.means(each.shortcut))
        control = next((each for each in offered if each.enabled), None)
        if control is None and press.means(CONFIRM):
            self._input_state.keyboard = True
            control = named(controls, self._input_state.focused)
        if control and control.action:
            self._activate(control)
            return True
        if direction := press.pick(DIRECTIONS):
            self._step(controls, direction)
        return direction is not None

    def _activate(self, control: Control) -> None:
        if control.enabled and control.action:
            if control.sound:
                self._play(control.sound)
            control.action()

    def _cycle(self, controls: Controls, step: int) -> None:
        stops = [each for each in controls if each.focusable]
        current = named(stops, self._input_state.focused)
        if current and (self._input_state.keyboard or self._input_state.chosen):
            self._focus(stops[(stops.index(current) + step) % len(stops)])
        elif stops:
            self._focus(current or stops[min(0, step)])

    def _step(self, controls: Controls, direction: Point) -> None:
        current = named(controls, self._input_state.focused)
        if not (current and self._input_state.keyboard):
            self._cycle(controls, 1)
            return
        distances = {
            each: _distance(current, each, direction) for each in controls if each.focusable
        }
        nearest = min(distances, key=distances.__getitem__, default=current)
        if distances.get(nearest, math.inf) < math.inf:
            self._focus(nearest)

    def _focus(self, control: Control) -> None:
        self._input_state.chosen, self._input_state.keyboard = control.name, True
        self._play("hover")


def _has_replaced(control: Control, click: Click) -> bool:
    """The rest of a double-click is not meant for what its first half put under the pointer."""
    changed = (control.name, control.text) != (click.name, click.text)
    return changed and control.shown.collidepoint(click.point)


def _distance(start: Control, end: Control, direction: Point) -> float:
    here, there = start.shown, end.shown
    ahead = (pygame.Vector2(there.center) - here.center).dot(direction)
    if direction[0]:
        aside = max(0, there.top - here.bottom, here.top - there.bottom)
    else:
        aside = max(0, there.left - here.right, here.left - there.right)
    slant = math.dist(there.center, here.center) - ahead
    return ahead + SIDEWAYS_PENALTY * aside + slant / 10 if ahead > 1 else math.inf
