"""A list's rows, which of its columns give what, and the teams that follow from that choice."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.formats.errors import FormatError
from game.formats.headings import Headings, Meaning
from game.formats.table import Row
from game.formats.team_list.numbers import (
    decimal_mark,
    is_blank,
    is_number,
    read_number,
    read_place,
)
from game.rules.errors import RuleError
from game.rules.knockout.field import check_size, in_groups, tidy, with_teams
from game.rules.teams import Team
from game.rules.words import counted, listed, quoted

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
MOST_NAMED = 8  # Of the columns that a message lists.
SHOWN = 40
SAMPLE = 24  # Rows enough to tell a column of numbers.
TOTAL = re.compile("(grand )?totals?:?|sum", re.IGNORECASE)


class Columns(NamedTuple):
    """Which column gives what. Ranks or seeds may give both the ratings and the order."""

    names: int
    ratings: int | None = None
    order: int | None = None
    groups: int | None = None


@dataclass(frozen=True)
class TeamList:
    source: str
    headings: list[str]  # A plain list has one, which is empty.
    rows: list[Row]
    separator: str
    titles: int  # Lines above the header.
    notices: list[str]

    @cached_property
    def likeliest(self) -> Columns:
        names, ratings, order = (next(iter(each), None) for each in self._candidates)
        if names is None:
            raise FormatError(f"{self.source}: no column holds names; head one `name`")
        groups = (column for column in HEADINGS.columns(self.headings, "group") if column != names)
        return Columns(names, ratings, order, next(groups, None))

    @property
    def doubt(self) -> str | None:
        """Which columns compete, if any do."""
        for what, columns in zip(("names", "ratings", "seeding"), self._candidates, strict=True):
            if len(columns) > 1:
                return f"{self._named(columns)} could each give the {what}"
        return None

    def columns(self) -> Columns:
        """For when there is nobody to ask."""
        if self.doubt:
            raise FormatError(
                f"{self.source}: the columns {self.doubt}; head the one to use `name`, `rating` or"
                " `seed`, and rename the rest, to `note` for instance"
            )
        return self.likeliest

    def teams(self, columns: Columns, after: Sequence[Team] = ()) -> tuple[Team, ...]:
        """`after`, followed by the teams listed."""
        rows, ratings = self._entrants(columns), self._ratings(columns.ratings)
        where = self.source

        def entries() -> Iterator[tuple[str, float | None]]:
            nonlocal where
            for row in rows:
                where = f"{self.source}, line {row.line}"
                yield row.cell(columns.names), ratings.get(row.line)
            where = self.source

        try:
            return in_groups(with_teams(after, entries()), self.groups(columns))
        except RuleError as error:
            raise FormatError(f"{where}: {error}") from error

    def groups(self, columns: Columns) -> list[str]:
        """The group of each team, in the order of `teams`; none if no column gives any."""
        if columns.groups is None:
            return []
        groups = {row.line: tidy(row.cell(columns.groups)) for row in self._entrants(columns)}
        return list(groups.values()) if any(groups.values()) else []

    def whole_field(self, columns: Columns) -> tuple[Team, ...]:
        """The teams, which must be enough for a cup."""
        teams = self.teams(columns)
        try:
            check_size(len(teams))
        except RuleError as error:
            raise FormatError(f"{self.source}: {error}") from error
        return teams

    def report(self, columns: Columns) -> str:
        """What was read and what was left out, and then any notices."""
        entrants, ratings = self._entrants(columns), self._numbers(columns.ratings)
        read = [f"names from {self.title(columns.names)}" if any(self.headings) else "one a line"]
        if columns.ratings is None:
            read.append("no ratings")
        else:
            unrated = sum(row.line not in ratings for row in entrants)
            read.append(
                f"ratings from {self.title(columns.ratings)}"
                + (" (lower is better)" if self._lower_is_better(columns.ratings) else "")
                + (f", {unrated} blank" if unrated else "")
            )
        if columns.order is not None:
            read.append(f"in the order of {self.title(columns.order)}")
        if columns.groups is not None:
            read.append(f"groups from {self.title(columns.groups)}")
        unused = [column for column in self.filled_columns if column not in columns]
        left_out = [
            *([f"the column{'s' * (len(unused) > 1)} {self._named(unused)}"] if unused else []),
            *([f"{counted(self.titles, 'line')} above the header"] if self.titles else []),
            *(f"the total in line {row.line}" for row in self.rows[len(entrants) :]),
        ]
        sentence = f"{counted(len(entrants), 'team')}: {'; '.join(read)}."
        omissions = [f"Left out: {'; '.join(left_out)}."] if left_out else []
        return " ".join([sentence, *omissions, *self.notices])

    def title(self, column: int) -> str:
        heading = self.headings[column]
        if not heading or self.headings.count(heading) > 1:
            return f"{_shown(heading)} (no. {column + 1})" if heading else f"no. {column + 1}"
        return _shown(heading)

    @cached_property
    def filled_columns(self) -> list[int]:
        used = {n for row in self.rows for n, cell in enumerate(row.cells) if cell.strip()}
        return [n for n, heading in enumerate(self.headings) if heading or n in used]

    def holds_numbers(self, column: int) -> bool:
        """One slip among numbers is worth a message; a column of words is something else."""
        cells = [row.cell(column) for row in self.rows if not is_blank(row.cell(column))][:SAMPLE]
        return 3 * sum(map(is_number, cells)) > len(cells)

    @cached_property
    def _meanings(self) -> list[Meaning | None]:
        return [HEADINGS.meaning(heading) for heading in self.headings]

    @cached_property
    def _candidates(self) -> tuple[list[int], list[int], list[int]]:
        ranks, seeds = self._numeric("rank"), self._numeric("seed")
        return self._name_columns(), self._numeric("rating") or ranks or seeds, seeds or ranks

    def _numeric(self, role: str) -> list[int]:
        """A Rank of Gold and Silver is no rank, but a slip under Rating is worth a message."""
        usable = [
            self.headings[n] if known and (not known.doubt or self.holds_numbers(n)) else ""
            for n, known in enumerate(self._meanings)
        ]
        return HEADINGS.columns(usable, role)

    def _name_columns(self) -> list[int]:
        if len(self.headings) == 1:
            return [0]
        best = HEADINGS.columns(self.headings, "name") or [
            column for column in self.filled_columns if not self.holds_numbers(column)
        ]
        if distinct := [column for column in best if self._is_distinct(column)]:
            return distinct
        # Repeated team names are a slip or a list of players: only the user knows which.
        named = [n for n, known in enumerate(self._meanings) if known and known.role == "name"]
        return best + [column for column in named if self._is_distinct(column)]

    def _is_distinct(self, column: int) -> bool:
        cells = {row.cell(column).casefold() for row in self.rows}
        return len(cells - {""}) == len(self.rows)

    def _named(self, columns: Sequence[int]) -> str:
        titles = [self.title(column) for column in columns[:MOST_NAMED]]
        more = len(columns) - MOST_NAMED
        return listed([*titles, f"{more:,} more"] if more > 0 else titles)

    def _lower_is_better(self, column: int) -> bool:
        known = self._meanings[column]
        return known is not None and known.role in ("rank", "seed")

    def _numbers(self, column: int | None) -> dict[int, float]:
        """By line, without the blanks."""
        if column is None:
            return {}
        mark = decimal_mark((row.cell(column) for row in self.rows), self.separator)
        read, numbers = read_place if self._lower_is_better(column) else read_number, {}
        for row in self.rows:
            try:
                number = read(row.cell(column), mark)
            except ValueError as error:
                raise FormatError(
                    f"{self.source}, line {row.line}: under {self.title(column)},"
                    f" {_shown(row.cell(column))} is not a number"
                ) from error
            if number is not None:
                numbers[row.line] = number
        return numbers

    def _ratings(self, column: int | None) -> dict[int, float]:
        numbers = self._numbers(column)
        if column is None or not numbers or not self._lower_is_better(column):
            return numbers
        # Turned over, so that the last is rated 1. Whoever has no place comes after them all.
        last = max(numbers.values())
        return {row.line: last - numbers.get(row.line, last + 1) + 1 for row in self.rows}

    def _entrants(self, columns: Columns) -> list[Row]:
        """The rows in seeding order, without a last one that only adds up the others."""
        rows, places = self.rows, self._numbers(columns.order)
        if rows and TOTAL.fullmatch(rows[-1].cell(columns.names)):
            ratings = self._numbers(columns.ratings)
            stated = ratings.pop(rows[-1].line, 0)
            if stated and math.isclose(sum(ratings.values()), stated, rel_tol=0.001):
                rows = rows[:-1]
        return sorted(rows, key=lambda row: places.get(row.line, math.inf))


def _shown(text: str) -> str:
    return quoted(tidy(text[: 2 * SHOWN]), SHOWN)
