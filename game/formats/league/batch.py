"""Many lines of stateTeams.txt as columns, and the fast way to get them from plain text.

This second parser earns its place: `parse_line` alone reads a season nine times slower.
"""

import itertools
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.formats.league.lines import SchoolRecord
from game.rules.league.season import Ints
from game.rules.words import is_visible

# ID, separator, a name of a few words that begin with letters, and then little but digits.
# The lengths keep a match well under the longest line allowed.
WORD = r"[^\W\d][\w'’.&-]{0,39}+"
PLAIN_LINE = re.compile(
    rf"^([1-9][0-9]{{5}})([ ,;\t])({WORD}(?: {WORD}){{0,7}}+)(\2[-+0-9 ,;\t]{{1,399}}+)\n",
    re.MULTILINE,
)
ZERO, PLUS, MINUS = b"0+-"


class Batch(NamedTuple):
    lines: Ints  # The number of each line in the file.
    ids: Ints
    names: Sequence[str]
    numbers: Ints  # Those after each name, line after line.
    lengths: Ints  # How many of them each line has.

    @property
    def starts(self) -> Ints:
        return np.cumsum(self.lengths) - self.lengths

    def numbers_of(self, index: int) -> list[int]:
        numbers: list[int] = self.numbers[self.starts[index] :][: self.lengths[index]].tolist()
        return numbers


def gather(lines: dict[int, SchoolRecord]) -> Batch:
    ids, names, numbers = zip(*lines.values(), strict=True)
    return Batch(
        np.array(list(lines)),
        np.array(ids),
        names,
        np.fromiter(itertools.chain.from_iterable(numbers), np.int16),
        np.array([len(row) for row in numbers]),
    )


def parse_plain(text: str, first_line: int) -> Batch | None:
    """What `parse_line` makes of each line, many times faster; None unless every line is plain."""
    matches = PLAIN_LINE.findall(unicodedata.normalize("NFC", text))
    if not text.endswith("\n") or len(matches) != text.count("\n"):
        return None
    ids, separators, names, tails = zip(*matches, strict=True)
    if not text.isascii() and not all(map(is_visible, names)):
        return None
    if len(set(separators)) > 1 or not (parsed := _parse_numbers(tails, separators[0])):
        return None
    lines = np.arange(first_line, first_line + len(ids))
    return Batch(lines, np.fromiter(map(int, ids), np.int32), names, *parsed)


def _parse_numbers(tails: Sequence[str], separator: str) -> tuple[Ints, Ints] | None:
    """Every number, and how many each tail has, if all are like " 7", " -3" or " 42"."""
    tails = [tail.rstrip(separator) for tail in tails]
    text = np.frombuffer(f"{''.join(tails)}{separator}".encode(), np.uint8)
    is_separator = text == ord(separator)
    digits = text - np.uint8(ZERO)  # Whatever is not a digit wraps round to 10 or more.
    is_digit = digits < 10
    is_sign = (text == MINUS) | (text == PLUS)
    too_wide = ~(is_separator[:-2] | is_separator[1:-1] | is_separator[2:])
    ends_badly = is_separator[1:] & ~is_digit[:-1]
    if too_wide.any() or ends_badly.any() or not (is_separator | is_digit | is_sign).all():
        return None
    # What a number would be worth if it ended at each character but the first.
    worth = (digits[1:] + digits[:-1] * is_digit[:-1] * 10).view(np.int8)
    worth -= 2 * worth * (text[:-1] == MINUS)
    ends = np.flatnonzero(is_separator[2:])
    tail_ends = np.cumsum(np.fromiter(map(len, tails), np.intp))
    lengths = np.diff(ends.searchsorted(tail_ends - 1), prepend=0)
    return (worth[ends], lengths) if lengths.all() else None
