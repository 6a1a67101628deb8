"""Ratings and places as they are typed in any country."""

import math
import re

from game.formats.errors import FormatError
from game.formats.table import BLANKS, Spreadsheet
from game.rules.knockout.field import tidy
from game.rules.words import quoted

UNRATED = (*BLANKS, "−", "nr", "unrated", "unseeded")
NUMBER = re.compile(r"[+-]?(\d++(\.\d*+)?|\.\d++)(e[+-]?\d++)?")
# A decimal mark that cannot be one that groups thousands.
SURE_DECIMAL = re.compile(
    r"[+-]?(?:0|\d{4,}+|\d++(?!.\d{3}$)|\d++(?:\.\d{3})++(?=,)|\d++(?:,\d{3})++(?=\.))([.,])\d++"
)
GROUPED = r"[+-]?[1-9]\d{{0,2}}([{}]\d{{3}})+([{}]\d*)?"
# Such as #3, T3, 3=, 3rd, 3a or 3-4.
PLACE = re.compile(r"[#t=]?(\d{1,9})(?:st|nd|rd|th|[a-z=]|[-–/]\d{1,3})?")


def numbers_in(table: Spreadsheet, column: int | None, *, places: bool) -> dict[int, float]:
    """By line, without the blanks. Among `places`, a mark with no digit, such as WC, is one."""
    cells = {} if column is None else {row.line: tidy(row.cell(column)) for row in table.rows}
    # Another number, such as 1,9, settles 1,850. Semicolons go with a decimal comma.
    marks = {sure[1] for cell in cells.values() if (sure := SURE_DECIMAL.fullmatch(cell))}
    mark = marks.pop() if len(marks) == 1 else "," if table.separator == ";" else "."
    numbers = {}
    for line, cell in cells.items():
        if (number := _number(cell, mark, places=places)) is not None:
            numbers[line] = number
        elif re.search(r"\d", cell) if places else cell.casefold() not in UNRATED:
            cause = f"under {table.named([column or 0])}, {quoted(cell, 40)} is not a number"
            raise FormatError(f"{table.source}, line {line}: {cause}")
    return numbers


def holds_numbers(table: Spreadsheet, column: int) -> bool:
    """One slip among numbers is worth a message; a column of words is something else."""
    cells = [cell for row in table.rows if (cell := row.cell(column)).casefold() not in UNRATED]
    return 3 * sum(map(is_number, cells[:24])) > len(cells[:24])


def is_number(cell: str) -> bool:
    return _number(tidy(cell), ".", places=True) is not None


def _number(cell: str, mark: str, *, places: bool) -> float | None:
    text = re.sub("[ '’%]", "", cell).replace("−", "-").casefold()
    if places and (place := PLACE.fullmatch(text)):
        return float(place[1])
    group = "." if mark == "," else ","
    if re.fullmatch(GROUPED.format(group, mark), text):
        text = text.replace(group, "")
    elif re.fullmatch(GROUPED.format(mark, group), text) and len(re.findall("[.,]", text)) > 1:
        text = text.replace(mark, "")
    text = text.replace(",", ".")
    return float(text) if NUMBER.fullmatch(text) and math.isfinite(float(text)) else None
