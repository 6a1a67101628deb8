"""A fitting: a thing from the bar that stands on the table, moves the ball and pays for it."""

from typing import Literal

from game.rules.caps.scoring import Contact, Rule, Touch

USES_A_FLICK = 2  # After these it neither pays nor pushes, so that every roll ends.


class Fitting(Rule, frozen=True, eq=False, kw_only=True):
    price: int
    radius: float
    length: float = 0
    solid: bool = True
    bounce: float = 0.8
    kick: float = 0  # Speed that it gives the ball.
    sends: Literal["on", "aside", "ahead", "goal", "mate", "nowhere"] = "on"  # If it is not solid.
    bottles: int = 0  # Racked beside it.

    @property
    def turns(self) -> bool:
        """Whether it matters which way it faces."""
        return bool(self.length) or self.sends == "ahead"

    def heeds(self, touch: Touch) -> bool:
        return touch.contact is not Contact.FITTING or touch.fitting == self.key
