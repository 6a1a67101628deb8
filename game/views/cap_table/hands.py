"""The player's hold on the caps, by mouse, keyboard or controller."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import WHITE
from game.engine.geometry import Point
from game.engine.input.actions import Press
from game.rules.caps import pitch
from game.rules.caps.position import Flick, Position
from game.ui import theme
from game.ui.actions import CONFIRM, FINE, NUMBERS, POWER
from game.ui.context import UiContext
from game.ui.control import Control, Drag, Look
from game.ui.memo import Memo
from game.views.cap_table.aim import Aim, handiest_cap
from game.views.cap_table.layout import around, on_screen
from game.views.cap_table.sights import RING_GAP

PICKS = {NUMBERS[cap + 1]: cap for cap in range(pitch.CAPS_A_SIDE)}
ACTIONS = (FINE, POWER, *PICKS)
HELP = (
    (
        "The flick",
        "Press one of your caps, pull back and let go. The ring shows the power, and the arrow "
        "shows where the ball will go. A short pull cancels.",
    ),
    (
        "Without a mouse",
        "{confirm} picks up a cap, and flicks it. {left} and {right} or the stick aim, finely with "
        "{fine}. {up} and {down} or the trigger set the power.",
    ),
    (
        "Passing",
        "A ball that reaches a team-mate’s ring before any opponent is trapped, and you flick "
        "again for free: twice a turn at most.",
    ),
)
FOCUS_GAP = RING_GAP + 6  # So that the focus ring goes round the badges and the power ring.
NOTCHES = 8


class Hands:
    def __init__(self, ui: UiContext, release: Callable[[Flick], object]) -> None:
        self.aim: Aim | None = None
        self._ui = ui
        self._release = release
        self._notch = 0
        self._handiest = Memo[int]()

    def controls(self, position: Position, pieces: pitch.Pieces, enabled: bool) -> list[Control]:
        """The mover's caps, where `pieces` shows them."""
        handiest = (
            self._handiest.get(position, partial(handiest_cap, position)) if enabled else None
        )
        gap = FOCUS_GAP if self._ui.input_state.keyboard else 0
        return [
            Control(
                f"cap.{cap + 1}",
                around(pieces[piece], position.radii[piece] + gap),
                str(cap + 1),
                enabled=enabled,
                primary=cap == handiest,
                container=True,  # The squares of round things overlap when they touch.
                paint=partial(self._paint, position, cap) if enabled else None,
                on_press=partial(self._press, position),
                on_drag=self._pull,
                on_release=self._let_go,
                on_action=partial(self._key, position, cap),
            )
            for cap, piece in enumerate(position.caps_of(position.mover))
        ]

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.aim = None
        return False

    def on_action(self, press: Press, position: Position) -> bool:
        cap = press.pick(PICKS)
        if cap is not None and cap < len(position.squads[position.mover]):
            self._pick_up(position, cap)
        return cap is not None

    def update(self, dt: float) -> None:
        aim, devices = self.aim, self._ui.devices
        if aim and aim.by_keys:
            aim.follow_stick(devices.stick, dt, fine=devices.held(FINE))
            aim.follow_trigger(devices.amount(POWER))
            if self._ui.input_state.focused != f"cap.{aim.cap + 1}":
                self.aim = None
        notch = round(NOTCHES * (aim.power or 0)) if aim else 0
        if aim and notch != self._notch:
            self._ui.play("ratchet", 0.3 + 0.7 * notch / NOTCHES)
        self._notch = notch

    def _held(self, cap: int) -> Aim | None:
        """The aim, if the keyboard or a controller holds this cap."""
        return self.aim if self.aim and self.aim.by_keys and self.aim.cap == cap else None

    def _paint(self, position: Position, cap: int, canvas: Canvas, look: Look) -> None:
        piece = position.caps_of(position.mover)[cap]
        place, radius = position.pieces[piece], position.radii[piece]
        if self.aim is None:
            canvas.circle(on_screen(place), radius + 8, WHITE, border=4.5, alpha=look.hover)
        if self._ui.input_state.keyboard and not (self.aim or self._ui.devices.on_controller):
            badge = around(place - radius * (0.8 + 0.8j), 11)
            canvas.circle(badge.center, 11, theme.DEEP)
            canvas.text(str(cap + 1), badge, theme.HEADING.colored(theme.PAPER), "centre")

    def _press(self, position: Position, point: Point) -> None:
        places = (position.pieces[piece] for piece in position.caps_of(position.mover))
        distances = [math.dist(point, on_screen(place)) for place in places]
        self.aim = Aim(position, distances.index(min(distances)))
        self._ui.play("key")

    def _pull(self, drag: Drag) -> None:
        if self.aim and not self.aim.by_keys:
            self.aim.pull(drag.start, drag.position)

    def _let_go(self, point: Point | None) -> None:
        if self.aim and not self.aim.by_keys:
            self._finish(self.aim.flick if point else None)

    def _key(self, position: Position, cap: int, press: Press) -> bool:
        held = self._held(cap)
        if press.means(CONFIRM):
            if held:
                self._finish(held.flick)
            else:
                self._pick_up(position, cap)
            return True
        if held is None:
            return False
        # The stick and the triggers are read in `update`.
        polled = press.stick or press.means(FINE, POWER)
        return polled or held.steer(press, fine=self._ui.devices.held(FINE))

    def _pick_up(self, position: Position, cap: int) -> None:
        self.aim = Aim.at_ball(position, cap)
        self._ui.focus(f"cap.{cap + 1}")
        self._ui.input_state.keyboard = True
        self._ui.play("key")

    def _finish(self, flick: Flick | None) -> None:
        self.aim = None
        self._ui.focus(None)
        if flick:
            self._release(flick)
        else:
            self._ui.play("back", 0.5)
