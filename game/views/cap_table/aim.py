"""A flick that is being lined up: by the mouse, the keys, a controller or the computer."""

import cmath
import math
from dataclasses import dataclass

from game.engine.geometry import HEIGHT, WIDTH, Point, clamp
from game.engine.input.actions import Press
from game.rules.caps import pitch
from game.rules.caps.pitch import BALL, BALL_RADIUS
from game.rules.caps.position import Flick, Position
from game.rules.caps.tactics import Reading
from game.ui.actions import DOWN, SIDEWAYS, UP
from game.views.cap_table.layout import on_pitch, on_screen

SHORTEST_PULL = 18
FULL_PULL = 140
TIGHTEST_FULL_PULL = 50
KEYBOARD_POWER = 0.75
POWER_STEP = 0.05
FINE_TURN, FIRST_TURN, FASTEST_TURN = 0.1, 0.5, 6.0  # Degrees a key press.
TURN_GROWTH = 1.25
POWERS = {DOWN: -1, UP: 1}
FIRM_PUSH = 0.5  # A stick that is springing back points nowhere in particular.
STICK_EAGERNESS = 12  # The rate at which the aim closes on the stick, each second.
FINE_STICK_TURN = 9  # Degrees a second.


@dataclass
class Aim:
    position: Position
    cap: int
    angle: float = 0
    power: float | None = None  # None while the pull is too short to count.
    by_keys: bool = False  # Or by controller.
    _turn: float = FIRST_TURN
    _squeezed: bool = False

    @staticmethod
    def at_ball(position: Position, cap: int) -> "Aim":
        run = position.pieces[BALL] - Aim(position, cap).place
        return Aim(position, cap, cmath.phase(run), KEYBOARD_POWER, by_keys=True)

    @property
    def flick(self) -> Flick | None:
        return None if self.power is None else Flick(self.cap, self.angle, self.power)

    @property
    def piece(self) -> int:
        return self.position.caps_of(self.position.mover)[self.cap]

    @property
    def place(self) -> pitch.Point:
        return self.position.pieces[self.piece]

    @property
    def hand(self) -> Point:
        """Where the pointer is, or would be."""
        back = -cmath.rect(1, self.angle)
        reach = (_full_pull(self.place, back) - SHORTEST_PULL) * (self.power or 0)
        return on_screen(self.place + back * (SHORTEST_PULL + reach))

    def pull(self, start: Point, pointer: Point) -> None:
        back = on_pitch(pointer) - self.place
        if min(abs(back), math.dist(start, pointer)) < SHORTEST_PULL:
            self.power = None
            return
        full = _full_pull(self.place, pitch.unit(back))
        self.angle = cmath.phase(-back)
        self.power = clamp((abs(back) - SHORTEST_PULL) / (full - SHORTEST_PULL))

    def steer(self, press: Press, *, fine: bool) -> bool:
        """A held arrow turns ever faster."""
        if way := press.pick(SIDEWAYS):
            self._turn = min(self._turn * TURN_GROWTH, FASTEST_TURN) if press.repeat else FIRST_TURN
            self.angle += math.radians(way * (FINE_TURN if fine else self._turn))
        elif way := press.pick(POWERS):
            self.power = clamp((self.power or 0) + POWER_STEP * way)
        return way is not None

    def follow_stick(self, stick: complex, dt: float, *, fine: bool) -> None:
        """The stick points the shot. Finely, it nudges the shot's far end its own way."""
        seen = stick / cmath.rect(1, self.angle)
        if fine:
            self.angle += math.radians(FINE_STICK_TURN) * seen.imag * dt
        elif abs(stick) >= FIRM_PUSH:
            self.angle += cmath.phase(seen) * (1 - math.exp(-STICK_EAGERNESS * dt))

    def follow_trigger(self, amount: float) -> None:
        """All the way back to rest. Untouched, it leaves the power to the keys."""
        if amount or self._squeezed:
            self.power = amount
        self._squeezed = amount > 0


def handiest_cap(position: Position) -> int:
    """The mover's cap that is best placed to send the ball forward."""
    reading, ball, caps = Reading(position), position.pieces[BALL], position.caps_of(position.mover)

    def awkwardness(piece: int) -> float:
        run = ball - position.pieces[piece]
        touch = ball - pitch.unit(run) * (position.radii[piece] + BALL_RADIUS)
        blocked = not reading.clear_run(piece, touch)
        backwards = run.real * pitch.forward(position.mover) < 0
        return abs(run) + 2 * pitch.HALF_LENGTH * (blocked + backwards)

    return caps.index(min(caps, key=awkwardness))


def _full_pull(place: pitch.Point, back: pitch.Point) -> float:
    """Shorter near the window's edge, so that full power is always within reach."""
    x, y = on_screen(place)
    rooms = (
        ((size if step > 0 else 0) - at) / step
        for at, step, size in ((x, back.real, WIDTH), (y, back.imag, HEIGHT))
        if step
    )
    return clamp(min(rooms) - 4, TIGHTEST_FULL_PULL, FULL_PULL)
