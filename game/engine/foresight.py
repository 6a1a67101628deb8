"""Pictures that will be wanted soon, made in the time that quiet frames have left over."""

from collections import deque
from collections.abc import Callable, Hashable

from game.engine.ration import Ration

REMEMBERED = 8


class Foresight:
    def __init__(self, ration: Ration) -> None:
        self._ration = ration
        self._wishes: dict[Hashable, Callable[[], object]] = {}
        self._granted: deque[Hashable] = deque(maxlen=REMEMBERED)

    def wish(self, name: Hashable, prepare: Callable[[], object]) -> None:
        """A wish lasts for one frame. It is granted once `prepare` leaves nothing out."""
        if name not in self._granted:
            self._wishes[name] = prepare

    def end_frame(self) -> None:
        ration, wishes, self._wishes = self._ration, self._wishes, {}
        for name, prepare in wishes.items():
            if ration.left_out or ration.lifted or not ration.seconds_left:
                return
            with ration.aside():
                prepare()
                if not ration.left_out:
                    self._granted.append(name)
