"""One cup with the way back through its moves, and the teams that the player has taken."""

from collections import deque
from itertools import pairwise

from game.formats.cups import cup_to_json, read_cup
from game.formats.saved import Json, Saved
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.knockout.sports import Sport

UNDO_DEPTH = 200  # Enough to take back a whole 128-team cup, match by match.


class CupHistory:
    def __init__(self, cup: Cup) -> None:
        self.cup = cup
        self._taken: frozenset[int] = frozenset()
        # Each earlier cup, with its save as a difference from the cup that followed it.
        self._earlier: deque[tuple[Cup, Json]] = deque(maxlen=UNDO_DEPTH)
        self._saved_cup = cup_to_json(cup)

    @classmethod
    def read(cls, saved: Saved) -> "CupHistory":
        cups = [read_cup(saved["cup"])]
        for step in reversed(saved["earlier"].items()):
            cups.append(read_cup(step, cups[-1]))
        history = cls(cups[0])
        for later, earlier in pairwise(cups[: UNDO_DEPTH + 1]):
            history._earlier.appendleft((earlier, cup_to_json(earlier, later)))
        history._taken = frozenset(team_id.whole() for team_id in saved["taken"].items())
        return history

    @property
    def taken(self) -> frozenset[int]:
        """The IDs of the player's teams. Only soccer is played on the table."""
        return self._taken if self.cup.setup.sport is Sport.SOCCER else frozenset()

    @property
    def previous(self) -> Cup | None:
        return self._earlier[-1][0] if self._earlier else None

    def toggle_taken(self, team_id: int) -> None:
        self._taken ^= {team_id}

    def release_all(self) -> None:
        self._taken = frozenset()

    def advance(self, cup: Cup) -> None:
        self._earlier.append((self.cup, cup_to_json(self.cup, cup)))
        self._stand_on(cup)

    def renumber(self, number: int) -> None:
        """Reset a cup that is not drawn. That is no step: Undo still finds the last real one."""
        self._stand_on(self.cup.reset(number))

    def undo(self) -> None:
        if not self._earlier:
            raise RuleError("There is nothing to undo.")
        self._stand_on(self._earlier.pop()[0])

    def to_json(self) -> Json:
        return {
            "cup": self._saved_cup,
            "earlier": [step for _, step in self._earlier],
            "taken": sorted(self._taken),
        }

    def _stand_on(self, cup: Cup) -> None:
        self.cup, self._saved_cup = cup, cup_to_json(cup)
