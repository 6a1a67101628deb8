"""Animation as scripts: generators that yield a pause in seconds, or a tween to wait for."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from game.engine.geometry import Point, lerp

Easing: TypeAlias = Callable[[float], float]


def linear(share: float) -> float:
    return share


def ease_in(share: float) -> float:
    return share**3


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Goes a tenth past its goal, and settles back."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def hop(share: float) -> float:
    """Up to 1 and back to 0."""
    return 4 * share * (1 - share)


@dataclass(frozen=True)
class Tween:
    """Calls `apply` each frame with the eased share of `seconds` gone, ending on exactly 1."""

    seconds: float
    apply: Callable[[float], object]
    easing: Easing = ease_in_out


def tween(
    target: object, attribute: str, end: float, seconds: float, easing: Easing = ease_in_out
) -> Tween:
    """Move a number from where it is now to `end`."""
    start: float = getattr(target, attribute)
    return Tween(seconds, lambda share: setattr(target, attribute, lerp(start, end, share)), easing)


Script: TypeAlias = Iterator[float | Tween]


@dataclass
class Motion:
    """The one switch for animation speed and reduced motion."""

    speed: float = 1.0
    reduced: bool = False
    clock: float = 0.0  # Seconds, for idle motion: it stands still when motion is reduced.

    def update(self, dt: float) -> None:
        if not self.reduced:
            self.clock += dt

    def wave(self, period: float, offset: float = 0) -> float:
        """Swings between -1 and 1. `offset` is a share of the period."""
        return math.sin(math.tau * (self.clock / period + offset))

    def shake(self, reach: float) -> Point:
        if self.reduced:
            return 0, 0
        return reach * self.wave(0.09), reach * self.wave(0.07, 0.25)


class Playing:
    """One script under way."""

    def __init__(self, script: Script, delay: float, background: bool) -> None:
        self.background = background
        self.over = False
        self._script = script
        self._step: float | Tween = delay
        self._elapsed = 0.0

    def cancel(self) -> None:
        self.over = True

    def advance(self, dt: float) -> None:
        # Time left over from one step goes to the next, so frame rate changes nothing.
        self._elapsed += dt
        while not self.over:
            step = self._step
            seconds = step.seconds if isinstance(step, Tween) else step
            done = self._elapsed >= seconds
            if isinstance(step, Tween):
                step.apply(step.easing(1 if done else self._elapsed / seconds))
            if not done:
                return
            self._elapsed -= seconds
            try:
                self._step = next(self._script)
            except StopIteration:
                self.over = True


class Animator:
    def __init__(self, motion: Motion) -> None:
        self.skipping = False
        self._motion = motion
        self._playing: list[Playing] = []

    @property
    def busy(self) -> bool:
        return any(not (each.over or each.background) for each in self._playing)

    @property
    def moving(self) -> bool:
        return bool(self._playing)

    def play(
        self, script: Script | Tween, *, delay: float = 0, background: bool = False
    ) -> Playing:
        """Start at once, beside any others. Nothing waits for or skips a `background` script."""
        playing = Playing(
            iter([script]) if isinstance(script, Tween) else script, delay, background
        )
        self._playing.append(playing)
        playing.advance(0)
        return playing

    def update(self, dt: float) -> None:
        for playing in list(self._playing):
            playing.advance(dt * self._motion.speed)
        self._playing = [playing for playing in self._playing if not playing.over]

    def skip(self) -> None:
        """Run every script to its end now, with those that they start."""
        self.skipping = True
        while self.busy:
            for playing in [each for each in self._playing if not each.background]:
                playing.advance(math.inf)
        self.skipping = False

    def cancel(self) -> None:
        """Stop every script where it stands."""
        for playing in self._playing:
            playing.cancel()
        self._playing = []
