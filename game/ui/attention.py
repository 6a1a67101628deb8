"""Where the player's mouse and keyboard are, by the names of controls."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.geometry import Point

WARM_SECONDS = 0.09
COOL_SECONDS = 0.16


class Click(NamedTuple):
    point: Point
    name: str
    text: str


@dataclass
class Attention:
    pointer: Point | None = None
    hovered: str | None = None
    pressed: str | None = None
    chosen: str | None = None  # Where focus was put; it goes elsewhere while that is disabled.
    focused: str | None = None
    keyboard: bool = False  # The keyboard was used last, so the focus ring is shown.
    dwell: float = 0.0  # Seconds spent pointing at the same control.
    warmth: dict[str, float] = field(default_factory=dict)
    clicked: Click | None = None
    _dwelling_on: str | None = None

    @property
    def pointed(self) -> str | None:
        """The control that a click or Enter would work: the one to preview."""
        return self.focused if self.keyboard else self.hovered

    def update(self, dt: float) -> None:
        pointed = self.pointed
        self.dwell = self.dwell + dt if pointed == self._dwelling_on else 0
        self._dwelling_on = pointed
        cooled = {name: warmth - dt / COOL_SECONDS for name, warmth in self.warmth.items()}
        if pointed:
            cooled[pointed] = min(1, self.warmth.get(pointed, 0.2) + dt / WARM_SECONDS)
        self.warmth = {name: warmth for name, warmth in cooled.items() if warmth > 0}

    def forget(self) -> None:
        self.hovered = self.pressed = self.chosen = self.focused = None
        self.warmth = {}
