"""The grammar of one line of stateTeams.txt, in all the forms that people write it."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.league.limits import ABILITY, ID, MARGIN, MATCHES
from game.rules.words import is_visible

# Beyond these nothing is worth keeping for a closer look: a right line has at most 64 numbers.
MOST_NUMBERS = 200
MOST_DIGITS = 4
# A line with this many numbers that could be margins is a team, however wrong its ID is.
MARGINS_OF_A_TEAM = 20
SHOWN = 24

PADDING = " \t,;\xa0\ufeff\x1a"
FIRST_CELL = re.compile(r'("[^"]*"|[0-9]++(?=[|/])|[^\s,;]+)[ \xa0]*([,;|/\t]?)')
NAME_FIRST = re.compile(r"([^\W\d][^,;|/\t]{0,60}?)([ ,;|/\t]{1,60}+)([1-9][0-9]{5})(?![0-9])")
QUOTED = re.compile(r'"((?:[^"]|"")*)"')
# Spreadsheets write whole numbers as 12.0, and word processors turn - into a true minus.
INTEGER = r"[-+−]?[0-9]++(?:\.00?)?"
CELL = re.compile(rf'("?)({INTEGER})\1')
NUMBER = re.compile(r'("?)([-+−]?[0-9]++(\.[0-9]++)?)\1')
BARE_INTEGER = re.compile(rf'\s("?){INTEGER}\1(?!\S)')
SMALL_NUMBERS = re.compile(r"(?: *+[-+]?+[0-9]{1,2}+(?![^ ]))++")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


class LineError(ValueError):
    """Why a line is not a team."""


class SchoolRecord(NamedTuple):
    id: int
    name: str
    # All that follows the name, since only the whole file says what it means. Those written with
    # a decimal point are floats.
    numbers: Sequence[float]


def is_blank(text: str) -> bool:
    return not text.strip(PADDING).strip()


def is_title(text: str) -> bool:
    """Whether a line above the first team may be passed over."""
    if re.match(r'"?[0-9]{6}', text.lstrip(PADDING)):
        return False
    cells = (CELL.fullmatch(word) for word in re.split(r"[\s,;|/]+", text))
    small = sum(1 for cell in cells if cell and abs(_value(cell)) <= MARGIN.high)
    return small < MARGINS_OF_A_TEAM


def parse_line(text: str) -> SchoolRecord:
    """What follows the ID says how the line is separated."""
    text = text.strip(PADDING)
    if turned := NAME_FIRST.match(text):
        text = f"{turned[3]}{turned[2]}{turned[1]}{text[turned.end() :]}"
    first = FIRST_CELL.match(text)
    school = _read_id(first[1] if first else text)
    assert first  # A line with no first cell has no ID either.
    separator, rest = first[2], text[first.end() :].lstrip()
    if separator in "\t|/" and separator not in rest:
        separator = ""  # It only set the ID apart, and spaces do the rest.
    name, rest = _split_name(rest, separator)
    if separator == "\t" and text[first.end()] == "\t" and CELL.fullmatch(name):
        name = ""  # The second tab was not there to line the names up.
    return SchoolRecord(school, _tidy_name(name), _read_numbers(rest, separator))


def tidy(text: str) -> str:
    """With single spaces, and each accent joined to its letter so that widths count rightly."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def shown(text: str) -> str:
    return repr(text if len(text) <= SHOWN else text[:SHOWN] + "...")


def _value(cell: re.Match[str]) -> int:
    return int(cell[2].replace("−", "-").partition(".")[0])


def _read_id(word: str) -> int:
    cell = CELL.fullmatch(word)
    if not cell or not ID.holds(_value(cell)):
        raise LineError(f"the ID {shown(word)} is not a whole number from {ID}")
    return _value(cell)


def _split_name(text: str, separator: str) -> tuple[str, str]:
    if quoted := QUOTED.match(text):
        rest = text[quoted.end() :]
        if separator and rest.lstrip(" ").startswith(separator):
            return quoted[1].replace('""', '"'), rest.partition(separator)[2]
        if not separator and BARE_INTEGER.match(" " + rest.lstrip()):
            return quoted[1].replace('""', '"'), rest
    if separator:
        name, _, rest = text.partition(separator)
    else:
        number = BARE_INTEGER.search(text)
        name, rest = (text[: number.start()], text[number.start() :]) if number else (text, "")
        if name.isascii() and name.isdigit() and ABILITY.holds(int(name)):
            raise LineError(f"the name is missing; if {name} is the name, put it in quotes")
    if name.startswith('"') and name.count('"') % 2:
        raise LineError("the quotation mark before the name is never closed")
    return name, rest


def _tidy_name(name: str) -> str:
    if CONTROL.search(name):
        raise LineError(f"the name {shown(name)} holds a control character")
    if not is_visible(name):
        raise LineError("the name is missing")
    return tidy(name)


def _read_numbers(text: str, separator: str) -> Sequence[float]:
    if separator:
        _check_gaps(text, separator)
        text = text.replace(separator, " ").replace(' "" ', "  ").replace(",", ".")
    words = text.split()
    if not words:
        raise LineError("no numbers follow the name")
    if len(words) > MOST_NUMBERS:
        raise LineError(f"{len(words)} numbers follow the name, far more than one team has")
    if SMALL_NUMBERS.fullmatch(text):
        return list(map(int, words))
    return [_read_number(word) for word in words]


def _check_gaps(text: str, separator: str) -> None:
    """A spreadsheet leaves empty cells after a short squad. Any other is a missing number."""
    cells = text.lstrip("\t").split(separator)
    gaps = [index for index, cell in enumerate(cells) if not cell.strip(' "')]
    if gaps and len(" ".join(cells[gaps[0] :]).replace('"', "").split()) not in (0, MATCHES):
        raise LineError(f"cell {gaps[0] + 3} is empty")
    if gaps and gaps[-1] - gaps[0] >= len(gaps):
        raise LineError(f"cell {gaps[-1] + 3} is empty")


def _read_number(word: str) -> float:
    cell = NUMBER.fullmatch(word)
    if not cell:
        raise LineError(f"{shown(word)} is not a whole number")
    if abs(number := float(cell[2].replace("−", "-"))) >= 10**MOST_DIGITS:
        raise LineError(f"{shown(word)} is far too large for an ability or a margin")
    return number if cell[3] else int(number)
