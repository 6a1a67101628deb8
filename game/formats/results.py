"""Reading a cup's results from a table, one row a match."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.formats.errors import FormatError
from game.formats.headings import Headings
from game.formats.table import BLANKS, UNASKED, Answers, Spreadsheet, find_table, split_lines
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.knockout.field import tidy
from game.rules.knockout.match import ABSENT, WALKOVER, Figures, Result, Source, read_points
from game.rules.knockout.reports import Report, ReportError, merged
from game.rules.nations import find_nation
from game.rules.teams import Team
from game.rules.words import folded, listed, quoted

TEAMS, SCORES, SHOOTOUT = ("team1", "team2"), ("score1", "score2"), ("shootout1", "shootout2")
NOTHING = (*BLANKS, "v", "vs", "tbd", "-:-", ":")
SIDE = r"(w/o|abs|[\d.,½]++)"
# Such as 2-1, 2:1 aet, or 1-1 (4-2 pens).
SCORELINE = re.compile(
    rf"'?{SIDE} ?[-–—:] ?{SIDE}(?: ?\(?a\.?e\.?t\.?\)?)?"
    r"(?: ?\([a-z. :]*+(\d++) ?[-–—:] ?(\d++)[a-z. ]*+\))?"
)
# What a spreadsheet makes of 2-1 and 2:1: 2027-02-01, 2/1/2027, 02-Jan, Feb-01, 02:01:00 or 2:01.
DATE_OR_TIME = re.compile(
    r"\d+([-/.:])\d+\1\d|\d+ days?,|\d+[-/:]0\d$|0\d[-/.:]"
    r"|\d+(-|\. ?)[^\W\d]{3,}\.?$|[^\W\d]{3,}\.?(-| 0)\d+$|\d+月"
)


def _either_side(name: str, headings: str, first: str, second: str) -> dict[str, tuple[str, str]]:
    """Each heading, with each way of saying whose column it is for its #; then each side's own."""

    def marked(*marks: str) -> str:
        return ",".join(headings.replace("#", mark) for mark in marks)

    return {
        f"{name}1": (marked("1", "a", "home"), first),
        f"{name}2": (marked("2", "b", "away", "visitor"), second),
    }


HEADINGS = Headings(
    {
        **_either_side("team", "team #, team # name, player #, side #", "home", "away, visitor"),
        **_either_side("score", "score #, goals #, points #, runs #, team # score", "fthg", "ftag"),
        **_either_side("shootout", "shootout #, shoot out #, pens #, penalties #", "", ""),
        "score": ("score, ft, full time, final score, ft score", "result"),
        "shootout": ("shootout, shoot out, pens, penalties",),
    }
)


def holds_results(text: str, source: str) -> bool:
    table = find_table(split_lines(text, source), source, HEADINGS)
    roles = {
        known.role for known in map(HEADINGS.exact, table.header.cells if table else ()) if known
    }
    return roles > set(TEAMS)


def with_results(cup: Cup, text: str, source: str, *, follow: bool = False) -> Cup:
    """`source` names the text in messages. One row that does not fit refuses them all."""
    try:
        return merged(cup, read_reports(cup.setup.teams, text, source), follow=follow).cup
    except ReportError as error:
        raise FormatError(error.found_in(source)) from error


def read_reports(
    teams: Sequence[Team], text: str, source: str, answers: Answers = UNASKED
) -> Iterator[Report]:
    """Each row that has a score. Raises ReportError at one that cannot be read."""
    table = find_table(split_lines(text, source), source, HEADINGS)
    if not table:
        raise FormatError(f"{source} has no header: start it with team1,team2,score1,score2")
    places, directory = _places(table, answers), _Directory(teams)
    for row in table.rows:
        cells = {name: tidy(row.cell(place)) for name, place in places.items()}
        figures = {name: cells[name].lower() for name in cells if name not in TEAMS}
        if all(cell in NOTHING for cell in figures.values()):
            continue
        try:
            first, second = (directory.find(cells[name]) for name in TEAMS)
            yield Report(row.line, (first, second), _result(_in_two_columns(figures)))
        except RuleError as error:
            raise ReportError(row.line, str(error)) from error


def _places(table: Spreadsheet, answers: Answers) -> dict[str, int]:
    header = table.header
    found: dict[str, list[int]] = {}
    for whole, halves in (("team", TEAMS), ("score", SCORES), ("shootout", SHOOTOUT)):
        apart = {name: HEADINGS.columns(header.cells, name) for name in halves}
        together = HEADINGS.columns(header.cells, whole)
        if any(apart.values()) or (not together and whole != "shootout"):
            found |= apart
        elif len(together) == 2 and len({*map(header.cell, together)}) == 1:  # Score, Score.
            found |= {name: [column] for name, column in zip(halves, together, strict=True)}
        elif together:
            found[whole] = together
    places = {name: table.pick(_in_words(name), found[name], answers) for name in found}
    if missing := [name for name, column in places.items() if column is None]:
        raise ReportError(header.line, f"The header lacks {listed(missing)}.")
    return {name: column for name, column in places.items() if column is not None}


def _in_words(role: str) -> str:
    return {"1": "first ", "2": "second "}.get(role[-1], "") + role.rstrip("12")


def _in_two_columns(cells: dict[str, str]) -> dict[str, str]:
    """With a column for each side, whether or not the sheet has them."""
    halves = dict.fromkeys((*SCORES, *SHOOTOUT), "")
    for name, cell in cells.items():
        if DATE_OR_TIME.match(cell[:40]):
            raise RuleError(
                f"The score {quoted(cell, 20)} has been turned into a date or a time, as Excel does"
                " with 2-1 and 2:1. Format the column as Text, and type the scores again."
            )
        if cell in NOTHING:
            continue
        if name in halves:
            halves[name] = cell
        elif found := SCORELINE.fullmatch(cell):
            halves |= {f"{name}1": found[1], f"{name}2": found[2]}
            halves |= {"shootout1": found[3], "shootout2": found[4]} if found[3] else {}
        else:
            raise RuleError(f"{quoted(cell, 20)} is not a score such as 2-1, or 1-1 (4-2).")
    return halves


def _result(cells: dict[str, str]) -> Result:
    marks = [cells[name] for name in SCORES]
    if {WALKOVER, ABSENT}.intersection(marks):
        if marks.count(WALKOVER) > 1 or not set(marks) <= {WALKOVER, ABSENT, ""}:
            raise RuleError(f"A walkover has {WALKOVER} for one side and {ABSENT} for the other.")
        return Result.walkover(marks.index(WALKOVER) if WALKOVER in marks else None)
    score, shootout = _score(cells, SCORES), _score(cells, SHOOTOUT)
    if not score:
        raise RuleError("There is a shoot-out, but no score.")
    # A form or a spreadsheet may fill an empty cell with 0, and no shoot-out ends so.
    return Result(Source.TYPED, score, None if shootout == (0, 0) else shootout)


def _score(cells: dict[str, str], names: tuple[str, str]) -> Figures | None:
    empty = [name for name in names if not cells[name]]
    if len(empty) == 1:
        raise RuleError(f"There is no {empty[0]}.")
    first, second = (cells[name].removeprefix("'") for name in names)
    return None if empty else (read_points(first), read_points(second))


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
