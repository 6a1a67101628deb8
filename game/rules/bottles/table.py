"""A table: the rows of bottles, what a turn may take, and what the last bottle means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import count
from typing import NamedTuple, TypeAlias

from game.rules.errors import RuleError

MOST_ROWS = 4
FEWEST_BOTTLES = 2
MOST_BOTTLES = 60

Rows: TypeAlias = tuple[int, ...]
Takes: TypeAlias = tuple[int, ...]


def up_to(most: int) -> Takes:
    return tuple(range(1, most + 1))


ANY = up_to(MOST_BOTTLES)


class Last(Enum):
    LOSES = "loses"
    WINS = "wins"


class Move(NamedTuple):
    row: int  # Counted from 0.
    take: int


@dataclass(frozen=True)
class Table:
    rows: Rows = (21,)
    takes: Takes = (1, 2, 3, 4)
    last: Last = Last.LOSES

    def __post_init__(self) -> None:
        if not 1 <= len(self.rows) <= MOST_ROWS:
            raise RuleError(f"A table has 1 to {MOST_ROWS} rows, not {len(self.rows)}.")
        if min(self.rows) < 1:
            raise RuleError("Every row needs at least one bottle.")
        if not FEWEST_BOTTLES <= self.total <= MOST_BOTTLES:
            limits = f"{FEWEST_BOTTLES} to {MOST_BOTTLES}"
            raise RuleError(f"A table holds {limits} bottles in all, not {self.total}.")
        if 1 not in self.takes:
            raise RuleError("The takes must include 1, or a game could get stuck.")
        if self.takes != tuple(take for take in ANY if take in self.takes):
            raise RuleError(f"Takes run from 1 to {MOST_BOTTLES}, smallest first.")

    @property
    def total(self) -> int:
        return sum(self.rows)

    @cached_property
    def usable_takes(self) -> Takes:
        """The takes that some row is long enough for."""
        return tuple(take for take in self.takes if take <= max(self.rows))

    @cached_property
    def row_values(self) -> tuple[int, ...]:
        """The Sprague-Grundy value of a row of each length: the least that no take leads to."""
        values: list[int] = []
        for length in range(max(self.rows) + 1):
            reached = {values[length - take] for take in self.takes if take <= length}
            values.append(next(value for value in count() if value not in reached))
        return tuple(values)

    def moves(self, rows: Rows) -> list[Move]:
        spare = sum(rows) - (self.last is Last.LOSES)
        return [
            Move(row, take)
            for row, length in enumerate(rows)
            for take in self.takes
            if take <= min(length, spare)
        ]

    @property
    def take_rule(self) -> str:
        where = " from one row" if len(self.rows) > 1 else ""
        return f"Take {spell_takes(self.takes)}{where}"

    @property
    def last_rule(self) -> str:
        return f"Last bottle {self.last.value}"

    @property
    def name(self) -> str:
        return next((name for name, table in PRESETS.values() if table == self), "Custom table")


def after(rows: Rows, move: Move) -> Rows:
    return tuple(n - move.take if row == move.row else n for row, n in enumerate(rows))


PRESETS = {
    "classic-21": ("Classic 21", Table()),
    "marienbad": ("Marienbad", Table((1, 3, 5, 7), ANY)),
    "nightcap": ("Nightcap", Table((15,), up_to(3), Last.WINS)),
    "no-doubles": ("No Doubles", Table((24,), (1, 3, 4))),
    "twin-shelves": ("Twin Shelves", Table((9, 12), up_to(3), Last.WINS)),
    "nim": ("Nim", Table((3, 4, 5), ANY, Last.WINS)),
    "square-measures": ("Square Measures", Table((28,), (1, 4, 9), Last.WINS)),
    "the-long-bar": ("The Long Bar", Table((60,), up_to(7))),
}


def parse_rows(text: str) -> Rows:
    """From "21" or "1,3,5,7"."""
    words = _words(text)
    if not all(re.fullmatch(r"[0-9]{1,9}", word) for word in words):
        raise RuleError("Give the bottles as a number, or one for each row: 21 or 1,3,5,7.")
    return tuple(map(int, words))


def parse_takes(text: str) -> Takes:
    """From "1-4", "1,3,4" or "any". Takes too big for every table are dropped."""
    if text.strip().lower() == "any":
        return ANY
    takes: set[int] = set()
    for word in _words(re.sub(r"\s*[-–]\s*", "-", text)):
        span = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", word)
        if not span:
            raise RuleError("Give the takes as a range, a list or any: 1-4 or 1,3,4 or any.")
        low, high = int(span[1]), int(span[2] or span[1])
        if low < 1:
            raise RuleError("A turn takes at least one bottle.")
        if low > high:
            raise RuleError(f"The range {word} runs backwards.")
        takes.update(range(low, min(high, MOST_BOTTLES) + 1))
    return tuple(sorted(takes))


def write_takes(takes: Takes) -> str:
    """The text that `parse_takes` reads back."""
    if takes == ANY:
        return "any"
    return ",".join(f"{low}-{high}" if low < high else str(low) for low, high in _spans(takes))


def spell_takes(takes: Sequence[int]) -> str:
    """As in "1 to 4", "1, 3 or 4" and "any number"."""
    if takes == ANY:
        return "any number"
    *most, last = (f"{low} to {high}" if low < high else str(low) for low, high in _spans(takes))
    return f"{', '.join(most)} or {last}" if most else last


def _spans(takes: Sequence[int]) -> list[tuple[int, int]]:
    """Runs of three or more numbers as (lowest, highest); every other number by itself."""
    lows = [take for take in takes if take - 1 not in takes]
    highs = [take for take in takes if take + 1 not in takes]
    spans: list[tuple[int, int]] = []
    for low, high in zip(lows, highs, strict=True):
        spans += [(low, low), (high, high)] if high == low + 1 else [(low, high)]
    return spans


def _words(text: str) -> list[str]:
    return re.split(r"\s*,\s*|\s+", text.strip())
