"""Tables as spreadsheets, forms and people write them: under a title, with any separator."""

import csv
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from game.formats.errors import FormatError
from game.formats.headings import Headings
from game.rules.knockout.field import tidy
from game.rules.words import listed, quoted

HEADER_WITHIN = 10  # Lines that hold anything: titles and notes may come first.
WIDEST = 1_000  # Columns beyond these are not looked at.
MOST_ROWS = 20_000  # A round robin of 128 has 8,128.
MOST_NAMED = 8  # Of the columns that a message lists, or a question offers.
SEPARATORS = ("\t", ";", ",", "|")
# What a table picks up on its way: Excel's separator hint, a chat's fence, a terminal's colours.
WRAPPING = re.compile(r"\Asep=.|^```\w*|\x1b\[[\d;]*+m|\x1a", re.MULTILINE)
EMPTY = ' \t,;|"\xa0\ufeff\u200b'
RULING = EMPTY + "-:=+"
MARKUP = re.compile(r'\s*+(\{\\rtf|%PDF-|<(!doctype|\?xml|html|table)\b|(\[\s*+)?[\[{]\s*+")', re.I)
# How people, spreadsheets and data tools write an empty cell.
BLANKS = ("", "-", "–", "—", "na", "n/a", "#n/a", "null", "none", "nan")

Answers: TypeAlias = Mapping[str, int]  # The column that the user chose, by what it gives.
UNASKED: Answers = {}


class SheetRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        """A row may stop short of the header's width."""
        return self.cells[column].strip() if column < len(self.cells) else ""


@dataclass(frozen=True)
class Spreadsheet:
    source: str  # What messages call it.
    lines: Sequence[str]
    header: SheetRow
    separator: str

    @cached_property
    def rows(self) -> list[SheetRow]:
        """Without empty ones, and the header that a long table has on every page."""
        header = [heading.strip().casefold() for heading in self.header.cells]
        rows = [*itertools.islice(self._records(), MOST_ROWS + 1)]
        if len(rows) > MOST_ROWS:
            raise FormatError(f"{self.source} has over {MOST_ROWS:,} rows, too many for a list")
        return [
            row for row in rows if any(row.cell(n).casefold() != h for n, h in enumerate(header))
        ]

    def named(self, columns: Sequence[int]) -> str:
        titles = [quoted(tidy(self.header.cell(n)), 40) for n in columns[:MOST_NAMED]]
        titles = [
            title if title != "“”" and titles.count(title) == 1 else f"{title} (no. {column + 1})"
            for column, title in zip(columns, titles, strict=False)
        ]
        more = len(columns) - MOST_NAMED
        return listed([*titles, f"{more:,} more"] if more > 0 else titles)

    def pick(self, what: str, columns: Sequence[int], answers: Answers) -> int | None:
        """The one of `columns` that gives `what`, if there are any."""
        if len(columns) > 1 and what not in answers:
            raise WhichColumnError(self, what, columns)
        return answers.get(what, next(iter(columns), None))

    def _records(self) -> Iterator[SheetRow]:
        below, start = self.lines[self.header.line :], 0
        reader = csv.reader(
            (f"{line}\n" for line in below), delimiter=self.separator, skipinitialspace=True
        )
        try:
            for cells in reader:
                text = "".join(below[start : reader.line_num])
                if reader.line_num > start + 1 and text.count('"') % 2:
                    raise csv.Error("a quote opens, and never closes")
                if "".join(cells[len(self.header.cells) : WIDEST]).strip(EMPTY):
                    advice = f"put quotes round any that holds “{self.separator}”"
                    raise csv.Error(f"more cells than the header has columns; {advice}")
                if _is_filled(text):
                    yield SheetRow(self.header.line + start + 1, cells)
                start = reader.line_num
        except csv.Error as error:
            line = self.header.line + start + 1
            raise FormatError(f"{self.source}, line {line}: {error}") from error


class WhichColumnError(FormatError):
    """The headings cannot decide. Whoever can ask the user reads again, with the answer."""

    def __init__(self, table: Spreadsheet, what: str, columns: Sequence[int]) -> None:
        self.table, self.what, self.columns = table, what, columns[:MOST_NAMED]
        super().__init__(
            f"{table.source}: the columns {table.named(columns)} could each give the {what};"
            " rename all but one, to `note` for instance"
        )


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


def find_table(lines: Sequence[str], source: str, headings: Headings) -> Spreadsheet | None:
    """The header is the early line, and the separator, that give the most known headings."""

    def merit(candidate: tuple[SheetRow, str]) -> tuple[int, bool]:
        given = [cell for cell in candidate[0].cells if cell.strip()]
        return len({known.role for known in map(headings.meaning, given) if known}), len(given) > 1

    candidates = (
        (SheetRow(number, cells_of(line, separator)), separator)
        for number, line in itertools.islice(filled(lines), HEADER_WITHIN)
        for separator in SEPARATORS
        if separator in line
    )
    best = max(candidates, key=merit, default=None)
    return Spreadsheet(source, lines, *best) if best and merit(best)[0] else None


def _is_filled(line: str) -> bool:
    return bool(line.strip(RULING if "--" in line else EMPTY))
