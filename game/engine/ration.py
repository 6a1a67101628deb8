"""The time that one frame may spend on things that could wait for the next."""

import math
import time

SECONDS = 0.0014  # From the start of the frame, at 1080p or less.


class Ration:
    def __init__(self) -> None:
        self.seconds = SECONDS
        self.left_out = 0  # How many things are missing from this frame.
        self._deadline = math.inf
        self._owed = False

    @property
    def lifted(self) -> bool:
        return self._deadline == math.inf

    def begin_frame(self) -> None:
        self._deadline = time.perf_counter() + self.seconds
        # However slow the machine, something is done in every frame after the first.
        self._owed, self.left_out = self.left_out > 0, 0

    def lift(self) -> None:
        """Until the next frame begins, there is time for everything."""
        self._deadline, self.left_out = math.inf, 0

    def allows(self) -> bool:
        """A refusal is noted as something left out."""
        owed, self._owed = self._owed, False
        if owed or time.perf_counter() < self._deadline:
            return True
        self.left_out += 1
        return False
