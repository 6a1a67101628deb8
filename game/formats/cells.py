"""Writing cells that a spreadsheet will not reinterpret."""

import re

MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# What a spreadsheet would take for a formula, a number, a date, a time or a truth value.
NOT_TEXT = re.compile(
    rf"[-=+@#].*|true|false|(?=.*\d)(?:[\W\d]|e|am|pm|(?:{MONTHS})[a-z]*+)++", re.IGNORECASE
)


def as_text(cell: str) -> str:
    """A cell to write, marked so that a spreadsheet shows it as it is."""
    return f"'{cell}" if NOT_TEXT.fullmatch(cell) else cell
