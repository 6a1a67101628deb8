"""Lists of teams: one name a line, or a table with names and perhaps ratings, seeds or groups."""

import itertools
import re
from collections.abc import Sequence
from pathlib import Path

from game.formats.errors import FormatError
from game.formats.headings import REMARK, Meaning
from game.formats.table import (
    HEADER_WITHIN,
    UNASKED,
    Answers,
    SheetRow,
    Spreadsheet,
    cells_of,
    filled,
    find_table,
    split_lines,
)
from game.formats.team_list.numbers import is_number
from game.formats.team_list.sheet import HEADINGS, TeamList, team_list
from game.formats.text import read_text
from game.rules.knockout.field import tidy

__all__ = ["TeamList", "parse_team_list", "read_team_list", "title_from"]

LEAGUE_LINE = re.compile(r"\d{6}\W.{0,400}?(?:[ ,;\t][-+]?\d){38}\W*+")
CELLS = re.compile(r"[,;|](\S|\s*+[-+]?[\d.]++\s*+($|[,;|]))")  # “Smith, Jo” is a name.
OWN_QUOTES = re.compile(r'"[^"]*+"[^"]++')  # As in "Big" Al, where they are part of the name.
SURE = 2  # The doubt of a heading such as Name or Team. Country may well be a team.
RATING = Meaning("rating", 0)


def read_team_list(path: Path, encoding: str | None = None, answers: Answers = UNASKED) -> TeamList:
    text, notices = read_text(path, encoding)
    return parse_team_list(text, str(path), notices, answers)


def parse_team_list(
    text: str, source: str, notices: Sequence[str] = (), answers: Answers = UNASKED
) -> TeamList:
    """`source` names the text in messages."""
    lines = split_lines(text, source)
    top = {n: line.strip() for n, line in itertools.islice(filled(lines), HEADER_WITHIN)}
    if any(map(LEAGUE_LINE.fullmatch, top.values())):
        raise FormatError(f"{source} is a league season, not a list of teams: open it in League")
    table = find_table(lines, source, HEADINGS)
    if not (table and _has_header(table, top)):
        table = _spaced_table(lines, top, source) or _one_column(lines, top, source)
    return team_list(table, answers, notices)


def title_from(path: Path) -> str:
    """A title for the cup that this file lists: office_cup.csv is the Office Cup."""
    parts = tidy(re.sub("[_-]", " ", path.stem)).split()
    return " ".join(word[0].upper() + word[1:] for word in parts) or "Cup"


def _has_header(table: Spreadsheet, top: dict[int, str]) -> bool:
    """One with a heading for names, or else with words above numbers, over several columns."""
    header = table.header.cells
    below = [cells_of(line, table.separator) for n, line in top.items() if n > table.header.line]
    wide = any(sum(1 for cell in cells if cell.strip()) > 1 for cells in (header, *below))
    numbers = any(map(is_number, itertools.chain(*below))) and not any(map(is_number, header))
    return wide and (numbers or any(_heads_names(cell, top) for cell in header))


def _spaced_table(lines: Sequence[str], top: dict[int, str], source: str) -> Spreadsheet | None:
    """Spaces part a name from one number. Without numbers under it, Team Power is a team."""
    for (number, line), below in zip(top.items(), [*top.values()][1:], strict=False):
        header = SheetRow(number, line.rsplit(maxsplit=1))
        known = _heads_names(header.cell(0), top) and HEADINGS.exact(header.cell(1))
        if known == RATING or (known and "\t" in _tabbed(below)):
            return Spreadsheet(source, [*map(_tabbed, lines)], header, "\t")
    return None


def _tabbed(line: str) -> str:
    *name, last = line.split() or [""]
    return " ".join(name) + ("\t" if name and re.search(r"\d", last) else " ") + last


def _one_column(lines: Sequence[str], top: dict[int, str], source: str) -> Spreadsheet:
    """Its heading, if it has one, is the first line or follows a title and a blank line."""
    header = SheetRow(0, [""])
    for place, (number, line) in enumerate(top.items()):
        known = _heads_names(heading := line.strip(' ,;|"'), top)
        sure = known and known.doubt <= SURE
        if known and (
            place == 0 or (place == 1 and (number - 1 not in top or (sure and header.line)))
        ):
            header = SheetRow(number, [heading])
        elif sure and not header.line:
            cause = f"“{heading}” could be a heading or a team; put `name` on the first line"
            raise FormatError(f"{source}, line {number}: {cause}")
        elif place == 0 and HEADINGS.exact(heading) == RATING:
            raise FormatError(f"{source}, line {number}: there are ratings, but no `name` column")
    names = {number: line.strip(",;|") for number, line in top.items()}
    tabbed = [number for number, name in names.items() if "\t" in name]
    tabular = [number for number, name in names.items() if CELLS.search(name)]
    if not header.line and (tabbed or 2 * len(tabular) > len(top)):
        raise FormatError(
            f"{source}, line {(tabbed or tabular)[0]}: this looks like a table; give it a first"
            " line that names its columns, such as `name,rating`"
        )
    return Spreadsheet(source, [*map(_one_cell, lines)], header, "\t")


def _one_cell(line: str) -> str:
    name = line.replace("\t", " ").strip(" ,;|")
    return '"{}"'.format(name.replace('"', '""')) if OWN_QUOTES.fullmatch(name) else name


def _heads_names(cell: str, top: dict[int, str]) -> Meaning | None:
    """Team (Red) is a team if there is a Team (Blue)."""
    known, remark = HEADINGS.exact(cell), REMARK.search(cell := cell.strip())
    others = (line for line in top.values() if cell not in line)
    alike = remark and any(cell[: remark.start() + 1] in line for line in others)
    return known if known and known.role == "name" and not alike else None
