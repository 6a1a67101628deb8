"""Ratings and places as they are typed in any country."""

import math
import re
from collections.abc import Iterable

from game.formats.table import BLANKS
from game.rules.knockout.field import tidy

NUMBER = re.compile(r"[+-]?(\d++(\.\d*+)?|\.\d++)(e[+-]?\d++)?")
# A decimal mark that cannot be one that groups thousands.
SURE_DECIMAL = re.compile(r"[+-]?(?:0|\d{4,}+|\d++(?!.\d{3}$))([.,])\d++")
GROUPED = r"[+-]?[1-9]\d{{0,2}}([{}]\d{{3}})+([{}]\d*)?"
# Such as #3, T3, 3=, 3rd, 3a or 3-4.
PLACE = re.compile(r"[#t=]?(\d{1,9})(?:st|nd|rd|th|[a-z=]|[-–/]\d{1,3})?", re.IGNORECASE)


def decimal_mark(cells: Iterable[str], separator: str) -> str:
    """What settles 1,850: another number such as 1,9, or else the separator."""
    marks = {sure[1] for cell in cells if (sure := SURE_DECIMAL.fullmatch(cell))}
    # Spreadsheets write semicolons where the comma is the decimal mark.
    return marks.pop() if len(marks) == 1 else "," if separator == ";" else "."


def read_number(cell: str, mark: str) -> float | None:
    """None for a blank. Raises ValueError for what is no number."""
    if is_blank(cell):
        return None
    text = re.sub("[ '’%]", "", tidy(cell)).replace("−", "-").casefold()
    group = "." if mark == "," else ","
    if re.fullmatch(GROUPED.format(group, mark), text):
        text = text.replace(group, "")
    elif re.fullmatch(GROUPED.format(mark, group), text) and len(re.findall("[.,]", text)) > 1:
        text = text.replace(mark, "")
    text = text.replace(",", ".")
    if not NUMBER.fullmatch(text) or not math.isfinite(float(text)):
        raise ValueError(cell)
    return float(text)


def read_place(cell: str, mark: str) -> float | None:
    """A mark that is no number at all, such as WC, means unseeded."""
    if place := PLACE.fullmatch(tidy(cell).replace(" ", "")):
        return float(place[1])
    return read_number(cell, mark) if re.search(r"\d", cell) else None


def is_blank(cell: str) -> bool:
    return tidy(cell).casefold() in (*BLANKS, "−", "nr", "unrated", "unseeded")


def is_number(cell: str) -> bool:
    try:
        return read_place(cell, ".") is not None
    except ValueError:
        return False
