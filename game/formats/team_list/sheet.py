"""Which of a table's columns give what, and the teams that follow."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.formats.errors import FormatError
from game.formats.headings import Headings
from game.formats.table import Answers, SheetRow, Spreadsheet, filled
from game.formats.team_list.numbers import holds_numbers, numbers_in
from game.rules.errors import RuleError
from game.rules.knockout.field import MOST_TEAMS, check_size, in_groups, tidy, with_teams
from game.rules.teams import Team
from game.rules.words import counted

ENTRANTS = (
    "player, participant, entrant, entry, entries, competitor, contestant, athlete, person, member,"
    " student, attendee, registrant, joueur, jugador, spieler, teilnehmer, giocatore"
)
CLUBS = (
    "club, school, side, squad, pair, nickname, username, user, gamertag, handle, captain, verein"
)
FIRST_NAME = "first name, firstname, given name, forename"
SURNAME = "surname, last name, lastname, family name"
HEADINGS = Headings(
    {
        "name": (
            # The last is FIFA's.
            "team name, teamname, team player name, nom equipe, nombre equipo, country full",
            "name, nom, nombre, nome, naam, namn, full name, fullname, display name, playername,"
            " команда, название, имя, ομάδα, όνομα, チーム, チーム名, 名前,"
            f" team, equipe, equipo, equipa, mannschaft, squadra, {ENTRANTS},"
            f" {ENTRANTS.replace(',', ' name,')}",
            f"{CLUBS}, {CLUBS.replace(',', ' name,')}, {FIRST_NAME}, {SURNAME}",
            "country, countries, country name, nation, nation name, land, pays, pais",
        ),
        "rating": (
            "rating, рейтинг",
            "rtg, elo, spi, mmr, strength, skill, power, ovr, overall, utr, dupr, fargo, wertung",
            "points, pts, score",
        ),
        "rank": ("", "rank, ranking, rk, rang", "pos, position, place, standing, platz"),
        "seed": ("seed, seeding",),
        "group": ("group, grp, pool, group name, gruppe, groupe, grupo, gruppo, groep, poule",),
    },
    loose=("rating", "rank", "seed"),
)
FULL_NAME = Headings({"first": (FIRST_NAME, "first", "name"), "last": (SURNAME, "last")})
TOTAL = re.compile("(grand )?totals?:?|sum", re.IGNORECASE)


class Columns(NamedTuple):
    names: list[int]  # One, or else a form's first name and surname.
    ratings: int | None
    places: int | None  # Ranks or seeds, which give the ratings if nothing else does.
    order: int | None
    groups: int | None


@dataclass(frozen=True)
class TeamList:
    table: Spreadsheet
    names: dict[int, str]  # By line, as the ratings are, and in seeding order.
    ratings: dict[int, float]
    groups: list[str]  # One for each name, or none.
    report: str  # What was read and what was left out, and then any notices.

    def teams(self, after: Sequence[Team] | None = None) -> tuple[Team, ...]:
        """`after`, followed by the teams listed. Without it, they must be enough for a cup."""
        where = source = self.table.source

        def entries() -> Iterator[tuple[str, float | None]]:
            nonlocal where
            for line, name in self.names.items():
                where = f"{source}, line {line}"
                yield name, self.ratings.get(line)
            where = source

        try:
            teams = with_teams(after or (), entries())
            if after is None:
                check_size(len(teams))
        except RuleError as error:
            raise FormatError(f"{where}: {error}") from error
        return in_groups(teams, self.groups)


def team_list(table: Spreadsheet, answers: Answers, notices: Sequence[str]) -> TeamList:
    if (count := len(table.rows)) > 2 * MOST_TEAMS:
        cause = f"Too many teams: a cup takes at most {MOST_TEAMS}, not {count:,}."
        raise FormatError(f"{table.source}: {cause}")
    columns = _columns(table, answers)
    ratings = numbers_in(table, columns.ratings, places=False)
    order = numbers_in(table, columns.order, places=True)
    rows = table.rows[:-1] if _ends_in_total(table.rows, columns.names[0], ratings) else table.rows
    rows = sorted(rows, key=lambda row: order.get(row.line, math.inf))
    report = " ".join([*_report(table, columns, rows, ratings), *notices])
    if places := numbers_in(table, columns.places, places=True):
        # Turned over, so that the last is rated 1. Whoever has no place comes after them all.
        last = max(places.values())
        ratings = {row.line: last - places.get(row.line, last + 1) + 1 for row in rows}
    names = {row.line: " ".join(map(row.cell, columns.names)) for row in rows}
    groups = [] if columns.groups is None else [tidy(row.cell(columns.groups)) for row in rows]
    return TeamList(table, names, ratings, groups if any(groups) else [], report)


def _columns(table: Spreadsheet, answers: Answers) -> Columns:
    names = _name_columns(table, answers)
    ratings = table.pick("ratings", _number_columns(table, "rating"), answers)
    ranks, seeds = _number_columns(table, "rank"), _number_columns(table, "seed")
    places = table.pick("ranks", ranks or seeds, answers) if ratings is None else None
    order = table.pick("seeds" if ranks and seeds else "ranks", seeds or ranks, answers)
    groups = [n for n in HEADINGS.columns(table.header.cells, "group") if n not in names]
    return Columns(names, ratings, places, order, table.pick("groups", groups, answers))


def _report(
    table: Spreadsheet, columns: Columns, rows: list[SheetRow], ratings: dict[int, float]
) -> Iterator[str]:
    blank = sum(row.line not in ratings for row in rows)
    phrases = (
        "ratings from {}" + (f", {blank} blank" if blank else ""),
        "ratings from {} (lower is better)",
        "in the order of {}",
        "groups from {}",
    )
    read = [f"names from {table.named(columns.names)}" if table.header.line else "one a line"]
    read += ["no ratings"] if columns.ratings is None and columns.places is None else []
    for phrase, column in zip(phrases, columns[1:], strict=True):
        read += [] if column is None else [phrase.format(table.named([column]))]
    yield f"{counted(len(rows), 'team')}: {'; '.join(read)}."
    unused = [n for n in _filled_columns(table) if n not in (*columns.names, *columns[1:])]
    titles = len([*filled(table.lines[: max(0, table.header.line - 1)])])
    left_out = [f"the column{'s' * (len(unused) > 1)} {table.named(unused)}"] if unused else []
    left_out += [f"{counted(titles, 'line')} above the header"] if titles else []
    left_out += [f"the total in line {row.line}" for row in table.rows[len(rows) :]]
    if left_out:
        yield f"Left out: {'; '.join(left_out)}."


def _name_columns(table: Spreadsheet, answers: Answers) -> list[int]:
    headings = [heading.strip().lower() for heading in table.header.cells]
    pair = [n for role in ("first", "last") for n in FULL_NAME.columns(headings, role)[:1]]
    # Beside Name, a bare Last is more likely last week's place.
    if paired := len(pair) == 2 and [headings[n] for n in pair] != ["name", "last"]:
        headings[pair[0]], headings[pair[1]] = "name", ""

    def parts(column: int) -> list[int]:
        return pair if paired and column == pair[0] else [column]

    def is_distinct(column: int) -> bool:
        names = {" ".join(map(row.cell, parts(column))).casefold() for row in table.rows}
        return len(names - {""}) == len(table.rows)

    texts = (n for n in _filled_columns(table) if not holds_numbers(table, n))
    best = [0] if len(headings) == 1 else HEADINGS.columns(headings, "name") or [*texts]
    # Repeated team names are a slip or a list of players: only the user knows which.
    named = (
        n for n, known in enumerate(map(HEADINGS.exact, headings)) if known and known.role == "name"
    )
    rivals = [*filter(is_distinct, best)] or [*best, *filter(is_distinct, named)]
    if (column := table.pick("names", rivals, answers)) is None:
        raise FormatError(f"{table.source}: no column holds names; head one `name`")
    return parts(column)


def _number_columns(table: Spreadsheet, role: str) -> list[int]:
    """A Rank of Gold and Silver is no rank, but a slip under Rating is worth a message."""
    usable = [
        heading
        if (known := HEADINGS.meaning(heading)) and (not known.doubt or holds_numbers(table, n))
        else ""
        for n, heading in enumerate(table.header.cells)
    ]
    return HEADINGS.columns(usable, role)


def _filled_columns(table: Spreadsheet) -> list[int]:
    used = {n for row in table.rows for n, cell in enumerate(row.cells) if cell.strip()}
    return [n for n, heading in enumerate(table.header.cells) if heading.strip() or n in used]


def _ends_in_total(rows: list[SheetRow], names: int, ratings: dict[int, float]) -> bool:
    stated = rows and TOTAL.fullmatch(rows[-1].cell(names)) and ratings.get(rows[-1].line)
    return bool(stated and math.isclose(sum(ratings.values()) - stated, stated, rel_tol=0.001))
