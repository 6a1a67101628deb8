"""Lists of teams: one name a line, or a table with names and perhaps ratings, seeds or groups."""

import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.formats.errors import FormatError
from game.formats.headings import REMARK, Headings, Meaning
from game.formats.table import (
    HEADER_WITHIN,
    Row,
    Table,
    cells_of,
    filled,
    find_table,
    split_lines,
)
from game.formats.team_list.numbers import is_number
from game.formats.team_list.sheet import FIRST_NAME, HEADINGS, SURNAME, Columns, TeamList
from game.formats.text import read_text
from game.rules.knockout.field import MOST_TEAMS, tidy

__all__ = ["Columns", "TeamList", "parse_team_list", "read_team_list", "title_from"]

LEAGUE_LINE = re.compile(r"\d{6}\W.{0,400}?(?:[ ,;\t][-+]?\d){38}\W*+")
CELLS = re.compile(r"[,;|](\S|\s*+[-+]?[\d.]++\s*+($|[,;|]))")  # “Smith, Jo” is a name.
WRAPPED_NAME = re.compile(r'^"[^"]{1,200}+"$', re.MULTILINE)  # A cell of two lines, from Excel.
SURE = 2  # The doubt of a heading such as Name or Team. Country may well be a team.
RATING = Meaning("rating", 0)
FULL_NAME = Headings({"first": (FIRST_NAME, "first", "name"), "last": (SURNAME, "last")})
NO_HEADER = Row(0, [""])


def read_team_list(path: Path, encoding: str | None = None) -> TeamList:
    text, notices = read_text(path, encoding)
    return parse_team_list(text, str(path), notices)


def parse_team_list(text: str, source: str, notices: list[str] | None = None) -> TeamList:
    """`source` names the text in messages."""
    text = WRAPPED_NAME.sub(
        lambda name: name[0].replace("\n", " ") + "\n" * name[0].count("\n"), text
    )
    lines = split_lines(text, source)
    top = [Row(n, [line]) for n, line in itertools.islice(filled(lines), HEADER_WITHIN)]
    if any(LEAGUE_LINE.fullmatch(row.cell(0)) for row in top):
        raise FormatError(f"{source} is a league season, not a list of teams: open it in League")
    header, separator, unread = _table(lines, top, source) or _one_column(lines, top, source)
    rows = list(itertools.islice(unread, 2 * MOST_TEAMS))
    if next(unread, None):
        count = sum(1 for number, _ in filled(lines) if number > header.line)
        raise FormatError(
            f"{source}: Too many teams: a cup takes at most {MOST_TEAMS}, not {count:,}."
        )
    headings, rows = _with_full_names([tidy(cell) for cell in header.cells], rows)
    titles = sum(row.line < header.line for row in top)
    return TeamList(source, headings, rows, separator, titles, notices or [])


def title_from(path: Path) -> str:
    """A title for the cup that this file lists: office_cup.csv is the Office Cup."""
    parts = tidy(re.sub("[_-]", " ", path.stem)).split()
    return " ".join(word[0].upper() + word[1:] for word in parts) or "Cup"


def _table(lines: Sequence[str], top: list[Row], source: str) -> Table | None:
    """Its header has a heading for names, or else has words where the next row has numbers."""
    if not (table := find_table(lines, source, HEADINGS)):
        return _spaced_table(lines, top)
    header = table.header
    below = [cells_of(row.cells[0], table.separator) for row in top if row.line > header.line]
    if all(sum(1 for cell in cells if cell.strip()) < 2 for cells in (header.cells, *below)):
        return None
    named = any(_heads_names(cell, top) for cell in header.cells)
    numbers = any(map(is_number, itertools.chain(*below))) and not any(map(is_number, header.cells))
    return table if named or numbers else _spaced_table(lines, top)


def _spaced_table(lines: Sequence[str], top: list[Row]) -> Table | None:
    """Spaces part a name from one number. Without numbers under it, Team Power is a team."""
    for header in (Row(row.line, row.cell(0).rsplit(maxsplit=1)) for row in top):
        if _heads_names(header.cell(0), top) and (number := HEADINGS.exact(header.cell(1))):
            widths = [len(_name_and_number(row.cell(0))) for row in top if row.line > header.line]
            if number == RATING or widths[:1] == [2] or widths.count(2) > widths.count(1):
                rows = (Row(n, _name_and_number(line)) for n, line in filled(lines))
                return Table(header, " ", _below(header, rows))
    return None


def _name_and_number(line: str) -> list[str]:
    cells = line.strip().rsplit(maxsplit=1)
    return [_unquoted(cell) for cell in (cells if re.search(r"\d", cells[-1]) else [line])]


def _one_column(lines: Sequence[str], top: list[Row], source: str) -> Table:
    """Its heading, if it has one, is the first line or follows a title and a blank line."""
    header, names = NO_HEADER, [Row(row.line, [_unquoted(row.cell(0))]) for row in top]
    for place, row in enumerate(names):
        known = _heads_names(row.cell(0), top)
        sure = known and known.doubt <= SURE
        titled = place == 1 and (row.line > top[0].line + 1 or (sure and header.line))
        if known and (place == 0 or titled):
            header = row
        elif sure and header is NO_HEADER:
            raise FormatError(
                f"{source}, line {row.line}: “{row.cell(0)}” could be a heading or a team; "
                "put `name` on the first line"
            )
    if header is NO_HEADER:
        _check_plain(names, source)
    return Table(header, "", _below(header, (Row(n, [_unquoted(x)]) for n, x in filled(lines))))


def _check_plain(names: list[Row], source: str) -> None:
    if names and HEADINGS.exact(names[0].cell(0)) == RATING:
        raise FormatError(
            f"{source}, line {names[0].line}: there are ratings, but no `name` column"
        )
    tabbed = [row for row in names if "\t" in row.cell(0)]
    tabular = [row for row in names if CELLS.search(row.cell(0))]
    if tabbed or 2 * len(tabular) > len(names):
        raise FormatError(
            f"{source}, line {(tabbed or tabular)[0].line}: this looks like a table; give it a "
            "first line that names its columns, such as `name,rating`"
        )


def _heads_names(cell: str, top: list[Row]) -> Meaning | None:
    """Team (Red) is a team if there is a Team (Blue)."""
    known = HEADINGS.exact(cell)
    if not known or known.role != "name":
        return None
    stem = cell.strip()[: len(REMARK.sub("", cell.strip())) + 1]
    others = (row.cell(0) for row in top if cell.strip() not in row.cell(0))
    return None if REMARK.search(cell) and any(stem in line for line in others) else known


def _below(header: Row, rows: Iterator[Row]) -> Iterator[Row]:
    return (row for row in rows if row.line > header.line and not row.repeats(header))


def _unquoted(line: str) -> str:
    name = line.strip(" \t,;|")
    return name[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*+"', name) else name


def _with_full_names(headings: list[str], rows: list[Row]) -> tuple[list[str], list[Row]]:
    """A form's first name and surname become one column."""
    firsts, lasts = (FULL_NAME.columns(headings, role) for role in ("first", "last"))
    # Beside Name, a bare Last is more likely last week's place.
    if (
        not (firsts and lasts)
        or f"{headings[firsts[0]]} {headings[lasts[0]]}".lower() == "name last"
    ):
        return headings, rows
    first, last = firsts[0], lasts[0]

    def joined(row: Row, name: str) -> list[str]:
        return [name if n == first else row.cell(n) for n in range(len(headings)) if n != last]

    return (
        joined(Row(0, headings), f"Name ({headings[first]} + {headings[last]})"),
        [Row(row.line, joined(row, f"{row.cell(first)} {row.cell(last)}")) for row in rows],
    )
