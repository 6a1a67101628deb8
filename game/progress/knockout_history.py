"""One cup with the way back through its moves, and the teams that the player has taken."""

import contextlib
from collections import deque
from functools import cached_property

from msgspec import Raw

from game.formats.knockout import SavedCup, SavedHistory, restored_cup, saved_cup
from game.formats.versioned import encoded
from game.progress.records import Trophy
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.knockout.sports import Sport

UNDO_DEPTH = 200  # Enough to take back a whole 128-team cup, match by match.


class CupHistory:
    def __init__(self, cup: Cup) -> None:
        self.cup = cup
        self._taken: frozenset[int] = frozenset()
        # Each as it differs from the cup that followed, and restored only when Undo reaches it.
        self._earlier: deque[SavedCup] = deque(maxlen=UNDO_DEPTH)

    @classmethod
    def restored(cls, saved: SavedHistory) -> "CupHistory":
        history = cls(restored_cup(saved.cup))
        history._earlier.extend(saved.earlier)
        history._taken = frozenset(saved.taken)
        return history

    @property
    def taken(self) -> frozenset[int]:
        """The IDs of the player's teams. Only soccer is played on the table."""
        return self._taken if self.cup.setup.sport is Sport.SOCCER else frozenset()

    @property
    def trophy(self) -> Trophy | None:
        """Only for a team of the player's that has won the cup on the table."""
        cup, champion = self.cup, self.cup.champion
        if champion and champion.id in self.taken and cup.won_on_the_table(champion):
            return Trophy(cup.setup.title, champion.name, champion.emblem, played=True)
        return None

    @cached_property
    def previous(self) -> Cup | None:
        # Undo stops short of a step that could not have been.
        with contextlib.suppress(ValueError):
            return restored_cup(self._earlier[-1], self.cup) if self._earlier else None
        return None

    @cached_property
    def record(self) -> Raw:
        """Encoded once, so that a move in one cup costs nothing for all the others."""
        return encoded(SavedHistory(saved_cup(self.cup), [*self._earlier], sorted(self._taken)))

    def toggle_taken(self, team_id: int) -> None:
        self._taken ^= {team_id}
        self._stand_on(self.cup)

    def release_all(self) -> None:
        self._taken = frozenset()
        self._stand_on(self.cup)

    def advance(self, cup: Cup) -> None:
        before = self.cup
        self._earlier.append(saved_cup(before, cup))
        self._stand_on(cup)
        self.previous = before  # At hand, so it need not be restored.

    def renumber(self, number: int) -> None:
        """Reset a cup that is not drawn. That is no step: Undo still finds the last real one."""
        self._stand_on(self.cup.reset(number))

    def undo(self) -> None:
        if not (previous := self.previous):
            raise RuleError("There is nothing to undo.")
        self._earlier.pop()
        self._stand_on(previous)

    def _stand_on(self, cup: Cup) -> None:
        self.cup = cup
        for derived in ("previous", "record"):
            vars(self).pop(derived, None)
