"""One game: a table, who began, and the moves so far. Everything else follows from those."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property, reduce

from game.rules.bottles.table import Move, Rows, Table, after, spell_takes
from game.rules.errors import RuleError


class Side(Enum):
    YOU = "you"
    RIVAL = "rival"  # The computer, or the second of two players.

    @property
    def other(self) -> "Side":
        return Side.RIVAL if self is Side.YOU else Side.YOU


@dataclass(frozen=True)
class Game:
    table: Table
    first: Side
    moves: tuple[Move, ...] = ()

    @cached_property
    def rows(self) -> Rows:
        return reduce(after, self.moves, self.table.rows)

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(self.table.moves(self.rows))

    @property
    def remaining(self) -> int:
        return sum(self.rows)

    @property
    def turn(self) -> Side:
        return self.mover(len(self.moves))

    @property
    def winner(self) -> Side | None:
        """Under either last-bottle rule, the player with no legal move has lost."""
        return None if self.legal_moves else self.turn.other

    def mover(self, index: int) -> Side:
        return self.first.other if index % 2 else self.first

    def play(self, move: Move) -> "Game":
        if move not in self.legal_moves:
            raise RuleError(self.objection(move))
        return replace(self, moves=(*self.moves, move))

    def before(self, index: int) -> "Game":
        """The game as it stood after `index` moves."""
        return replace(self, moves=self.moves[:index])

    def objection(self, move: Move) -> str:
        """Why an illegal move is illegal."""
        if self.winner:
            return "The game is over."
        if not 0 <= move.row < len(self.rows):
            return f"The rows are numbered 1 to {len(self.rows)}."
        length = self.rows[move.row]
        if not length:
            return f"Row {move.row + 1} is empty."
        if move.take not in self.table.takes:
            return f"A turn takes {spell_takes(self.table.usable_takes)}."
        if move.take > length:
            where = f" in row {move.row + 1}" if len(self.rows) > 1 else ""
            return f"Only {length} left{where}."
        return "The last bottle must stay on the table."
