"""How far a view has been scrolled along one axis."""

import math

from game.engine.geometry import clamp

GLIDE_RATE = 18  # The gap to the target shrinks by e to this power each second.
ARRIVED = 0.25


class Scroll:
    def __init__(self, view: float, content: float = 0) -> None:
        self.view = view
        self.content = content
        self.offset = 0.0  # What is shown; it glides towards `target`.
        self.target = 0.0
        self.touched = False  # Set when the player scrolls, which ends any automatic scrolling.

    @property
    def limit(self) -> float:
        return max(0, self.content - self.view)

    @property
    def moving(self) -> bool:
        return self.offset != self.target

    def resize(self, content: float) -> None:
        self.content = content
        self.offset = clamp(self.offset, 0, self.limit)
        self.target = clamp(self.target, 0, self.limit)

    def glide_to(self, offset: float) -> None:
        self.target = clamp(offset, 0, self.limit)

    def jump_to(self, offset: float) -> None:
        self.offset = self.target = clamp(offset, 0, self.limit)

    def reveal(self, start: float, end: float) -> None:
        """Glide just far enough to show this stretch of the content."""
        self.glide_to(min(start, max(self.target, end - self.view)))

    def visible(self, pitch: float, count: int) -> range:
        """Which of `count` rows, `pitch` apart, can be seen."""
        return range(
            int(self.offset // pitch), min(count, math.ceil((self.offset + self.view) / pitch))
        )

    def update(self, dt: float, *, instant: bool = False) -> None:
        gap = (self.target - self.offset) * math.exp(-GLIDE_RATE * dt)
        self.offset = self.target if instant or abs(gap) < ARRIVED else self.target - gap
