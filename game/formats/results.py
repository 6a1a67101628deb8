"""Reading a cup's results from a table, one row a match."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.formats.errors import FormatError
from game.formats.table import Row, find_table, split_lines, words
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.knockout.field import tidy
from game.rules.knockout.match import ABSENT, WALKOVER, Result, Source, read_points
from game.rules.knockout.organising import Report, ReportError, with_reports
from game.rules.knockout.sports import Score
from game.rules.nations import find_nation
from game.rules.teams import Team
from game.rules.words import folded, listed, quoted

TEAMS, SCORES, SHOOTOUT = ("team1", "team2"), ("score1", "score2"), ("shootout1", "shootout2")
COLUMNS = (*TEAMS, *SCORES, *SHOOTOUT)
NOTHING = ("", "-", "–", "—", "na", "n/a", "#n/a", "null", "none", "nan")


def holds_results(text: str, source: str) -> bool:
    table = find_table(split_lines(text, source), source, _known_headings)
    return bool(table and set(TEAMS) <= set(map(_heading, table.header.cells)))


def with_results(cup: Cup, text: str, source: str) -> Cup:
    """`source` names the text in messages. One row that does not fit refuses them all."""
    try:
        return with_reports(cup, _reports(cup.setup.teams, text, source))
    except ReportError as error:
        raise FormatError(f"{source}, line {error.line}: {error}") from error


def _heading(cell: str) -> str:
    return "".join(words(cell[:40]))


def _known_headings(cells: list[str]) -> int:
    return len(set(map(_heading, cells)).intersection(COLUMNS))


def _reports(teams: Sequence[Team], text: str, source: str) -> Iterator[Report]:
    table = find_table(split_lines(text, source), source, _known_headings)
    if not table:
        raise FormatError(f"{source} has no header: its first line must be {','.join(COLUMNS)}")
    places, directory = _places(table.header), _Directory(teams)
    for row in table.rows:
        cells = {name: tidy(row.cell(place)) for name, place in places.items()}
        repeats_header = all(_heading(cells[name]) == name for name in TEAMS)
        still_to_play = all(cells[name].lower() in NOTHING for name in cells.keys() - TEAMS)
        if repeats_header or still_to_play:
            continue
        try:
            first, second = (directory.find(cells[name]) for name in TEAMS)
            yield Report(row.line, (first, second), _result(cells))
        except RuleError as error:
            raise ReportError(row.line, str(error)) from error


def _places(header: Row) -> dict[str, int]:
    headings = [_heading(cell) for cell in header.cells]
    needed = COLUMNS if set(SHOOTOUT).intersection(headings) else (*TEAMS, *SCORES)
    if missing := [name for name in needed if name not in headings]:
        raise ReportError(header.line, f"The header lacks {listed(missing)}.")
    if twice := [name for name in needed if headings.count(name) > 1]:
        raise ReportError(header.line, f"The header has {listed(twice)} twice.")
    return {name: headings.index(name) for name in needed}


def _result(cells: dict[str, str]) -> Result:
    marks = [cells[name].lower() for name in SCORES]
    if {WALKOVER, ABSENT}.intersection(marks):
        if marks.count(WALKOVER) > 1 or not set(marks) <= {WALKOVER, ABSENT, *NOTHING}:
            raise RuleError(f"A walkover has {WALKOVER} for one side and {ABSENT} for the other.")
        return Result.walkover(marks.index(WALKOVER) if WALKOVER in marks else None)
    score, shootout = _score(cells, SCORES), _score(cells, SHOOTOUT)
    if not score:
        raise RuleError("There is a shoot-out, but no score.")
    # A form or a spreadsheet may fill an empty cell with 0, and no shoot-out ends so.
    return Result(Source.TYPED, score, None if shootout == (0, 0) else shootout)


def _score(cells: dict[str, str], names: tuple[str, str]) -> Score | None:
    empty = [name for name in names if cells.get(name, "").lower() in NOTHING]
    if len(empty) == 1:
        raise RuleError(f"There is no {empty[0]}.")
    return None if empty else (_points(cells[names[0]]), _points(cells[names[1]]))


def _points(cell: str) -> int:
    """A column with gaps in it comes out of pandas, and some spreadsheets, as 4.0."""
    whole, _, fraction = cell.removeprefix("'").replace(",", ".").partition(".")
    return read_points(whole if fraction in ("", "0", "00") else cell)


class _Directory:
    """Finds a team by its name, or failing that by another way of writing it."""

    def __init__(self, teams: Sequence[Team]) -> None:
        self._teams = defaultdict[tuple[int, str], list[Team]](list)
        for team in teams:
            for key in _spellings(team.name):
                self._teams[key].append(team)

    def find(self, name: str) -> Team:
        if not name:
            raise RuleError("A team's name is missing.")
        found = next((self._teams[key] for key in _spellings(name) if key in self._teams), None)
        if not found:
            raise RuleError(f"{quoted(name, 60)} is not a team in this cup.")
        if len(found) > 1:
            raise RuleError(f"{quoted(name, 60)} could be more than one team: rename one of them.")
        return found[0]


def _spellings(name: str) -> Iterator[tuple[int, str]]:
    """From the closest to the loosest. An apostrophe in front only keeps a name as text."""
    bare, nation = name.removeprefix("'"), find_nation(name)
    yield from enumerate((name.casefold(), bare.casefold(), folded(bare)))
    if nation:
        yield -1, nation.name
