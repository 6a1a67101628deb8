"""Reads a results.txt that someone else's program wrote, whatever its spacing."""

import re
from pathlib import Path

from game.formats.errors import FormatError
from game.formats.league.lines import shown, tidy
from game.formats.league.source import blocks_of, lines_of
from game.rules.league.limits import SCHOOLS
from game.rules.league.marking import Claim, Entry, Figure
from game.rules.league.season import Season
from game.rules.work import Work

PADDING = " ,;|"
GAP = f"[{PADDING}]"
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?"
SCHOOL_ID = r"(?<!\d)[1-9]\d{5}(?!\d)"
# An optional place, the rank, the ID, the name, and win+loss, which a full-width name may touch.
TABLE_ROW = re.compile(
    rf"(?:\d+[.):]?{GAP}+)??({NUMBER}){GAP}+({SCHOOL_ID}){GAP}*(\S.*?)"
    rf"(?:(?:{GAP}+|(?<=[a-z]))([-+]?\d{{1,9}})(?:\.0+)?)?"
)
ANY_ID = re.compile(SCHOOL_ID)
FIGURE = re.compile(r"\d[\d,]*(?:\.\d+)?")
AVERAGE = re.compile(r"average|avg|mean", re.IGNORECASE)
TOTAL = re.compile(r"total|players", re.IGNORECASE)


def read_claim(path: Path, season: Season) -> Work[Claim]:
    """Lines that hold no school and no total, such as titles and rules, are passed over."""
    claim = Claim()
    names = dict(zip(season.ids.tolist(), season.names, strict=True))
    for first_line, text, done in blocks_of(path):
        for number, line in lines_of(path, text, first_line):
            _take(claim, tidy(line).strip(PADDING), number, path, names)
        if len(claim.table) + len(claim.invited) > 2 * SCHOOLS.high:
            raise FormatError(f"{path} has more than {SCHOOLS.high:,} teams")
        yield done
    if not claim.table:
        raise FormatError(f"{path} has no results: no line holds a rank, an ID and a name")
    return claim


def _take(claim: Claim, text: str, line: int, path: Path, names: dict[int, str]) -> None:
    if ANY_ID.match(text):
        claim.invited.append(_invited(text, line, names))
    elif row := TABLE_ROW.fullmatch(text):
        rank, school, name, win_loss = row.groups()
        win_loss = int(win_loss) if win_loss else None
        claim.table.append(Entry(line, int(school), name, float(rank), win_loss))
    elif AVERAGE.search(text) and FIGURE.search(text):
        claim.average = Figure(line, float(FIGURE.findall(text)[-1].replace(",", "")))
    elif TOTAL.search(text) and FIGURE.search(text):
        claim.total = Figure(line, float(FIGURE.findall(text)[-1].replace(",", "")))
    elif ANY_ID.search(text):
        raise FormatError(
            f"{path}, line {line}: {shown(text)} should be a rank, an ID, a name and win+loss"
        )


def _invited(text: str, line: int, names: dict[int, str]) -> list[Entry]:
    entries = []
    while found := ANY_ID.match(text):
        school, rest = int(found[0]), text[found.end() :].lstrip(PADDING)
        # The search begins after the school's true name, which may itself hold six digits.
        name = names.get(school, "")
        following = ANY_ID.search(rest, len(name) if rest.startswith(name) else 0)
        end = following.start() if following else len(rest)
        entries.append(Entry(line, school, rest[:end].strip(PADDING) or name))
        text = rest[end:]
    return entries
