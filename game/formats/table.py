"""Tables as spreadsheets, forms and people write them: under a title, with any separator."""

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.formats.errors import FormatError
from game.formats.headings import Headings
from game.rules.knockout.field import tidy

HEADER_WITHIN = 10  # Lines that hold anything: titles and notes may come first.
WIDEST = 1_000  # Columns beyond these are not looked at.
SEPARATORS = ("\t", ";", ",", "|")
# What a table picks up on its way: Excel's separator hint, a chat's fence, a terminal's colours.
WRAPPING = re.compile(r"\Asep=.|^```\w*|\x1b\[[\d;]*+m|\x1a", re.MULTILINE)
EMPTY = ' \t,;|"\xa0\ufeff\u200b'
RULING = EMPTY + "-:=+"
MARKUP = re.compile(r'\s*+(\{\\rtf|%PDF-|<(!doctype|\?xml|html|table)\b|(\[\s*+)?[\[{]\s*+")', re.I)
# How people, spreadsheets and data tools write an empty cell.
BLANKS = ("", "-", "–", "—", "na", "n/a", "#n/a", "null", "none", "nan")
MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# What a spreadsheet would take for a formula, a number, a date, a time or a truth value.
NOT_TEXT = re.compile(
    rf"[-=+@#].*|true|false|(?=.*\d)(?:[\W\d]|e|am|pm|(?:{MONTHS})[a-z]*+)++", re.IGNORECASE
)


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        """A row may stop short of the header's width."""
        return self.cells[column].strip() if column < len(self.cells) else ""

    def repeats(self, header: "Row") -> bool:
        """A long table may have its header on every page."""
        return all(
            tidy(self.cell(column)).casefold() == tidy(heading).casefold()
            for column, heading in enumerate(header.cells)
        )


class Table(NamedTuple):
    header: Row
    separator: str
    rows: Iterator[Row]  # Split as they are asked for.


def as_text(cell: str) -> str:
    """A cell to write, marked so that a spreadsheet shows it as it is."""
    return f"'{cell}" if NOT_TEXT.fullmatch(cell) else cell


def split_lines(text: str, source: str) -> list[str]:
    if MARKUP.match(text):
        raise FormatError(f"{source} is a formatted document: save it as plain text or CSV")
    lines = re.split(r"\r\n?|\n", WRAPPING.sub("", text))
    if len(longest := max(lines, key=len)) > csv.field_size_limit():
        raise FormatError(f"{source}, line {lines.index(longest) + 1}: too long for a list")
    return lines


def filled(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, without blank ones, a spreadsheet's empty rows and the rules of a table."""
    return ((number, line) for number, line in enumerate(lines, 1) if _is_filled(line))


def cells_of(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))[:WIDEST]


def find_table(lines: Sequence[str], source: str, headings: Headings) -> Table | None:
    """The header is the early line, and the separator, that give the most known headings."""

    def merit(candidate: tuple[Row, str]) -> tuple[int, bool]:
        given = [cell for cell in candidate[0].cells if cell.strip()]
        return len({known.role for known in map(headings.meaning, given) if known}), len(given) > 1

    candidates = (
        (Row(number, cells_of(line, separator)), separator)
        for number, line in itertools.islice(filled(lines), HEADER_WITHIN)
        for separator in SEPARATORS
        if separator in line
    )
    best = max(candidates, key=merit, default=None)
    return Table(*best, _rows(lines, *best, source)) if best and merit(best)[0] else None


def _is_filled(line: str) -> bool:
    return bool(line.strip(RULING if "--" in line else EMPTY))


def _rows(lines: Sequence[str], header: Row, separator: str, source: str) -> Iterator[Row]:
    below, width = lines[header.line :], len(header.cells)
    reader = csv.reader((f"{line}\n" for line in below), delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            text, line = "".join(below[start : reader.line_num]), header.line + start + 1
            if reader.line_num > start + 1 and text.count('"') % 2:
                raise FormatError(f"{source}: the quote that opens in line {line} never closes")
            if "".join(cells[width:WIDEST]).strip(EMPTY):
                raise FormatError(
                    f"{source}, line {line}: more cells than the header has columns; "
                    f"put quotes round any that holds “{separator}”"
                )
            if _is_filled(text) and not Row(line, cells).repeats(header):
                yield Row(line, cells)
            start = reader.line_num
    except csv.Error as error:
        raise FormatError(f"{source}, line {header.line + start + 1}: {error}") from error
