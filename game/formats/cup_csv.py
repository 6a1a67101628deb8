"""Writing a cup as CSV: its results, its tables and its final places."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.formats.cells import as_text
from game.formats.files import replacing
from game.rules.knockout.cup import Cup
from game.rules.knockout.match import ABSENT, WALKOVER, Result
from game.rules.knockout.standings import standings, tables

RESULTS = ("team1", "team2", "score1", "score2", "shootout1", "shootout2", "match", "round")
FIGURES = ("played", "won", "drawn", "lost", "scored", "conceded", "difference", "points")


def write_results(cup: Cup, path: Path) -> None:
    """The decided matches in playing order, which is an order that they can be read back in."""
    shape, rows = cup.shape, []
    for index, number in shape.numbers.items():
        if result := cup.matches[index].result:
            names = (as_text(team.name) for team in cup.pair(index))
            rows.append(
                (*names, *_figures(result), number, shape.round_name(shape.round_of(index)))
            )
    _write(path, RESULTS, rows)


def write_tables(cup: Cup, path: Path) -> None:
    rows = (
        (
            *(as_text(table.name), place, as_text(row.team.name)),
            *(getattr(row, figure) for figure in FIGURES),
            as_text(note),
        )
        for table in tables(cup)
        for place, (row, note, _, _) in enumerate(table.entries, 1)
    )
    _write(path, ("table", "place", "team", *FIGURES, "note"), rows)


def write_places(cup: Cup, path: Path) -> None:
    rows = ((place, as_text(team.name), reached) for place, team, reached in standings(cup))
    _write(path, ("place", "team", "reached"), rows)


def _write(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows((header, *rows))
    with replacing(path) as file:
        # Excel needs the mark to read anything but ASCII, and other programs are better without.
        file.write(text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig"))


def _figures(result: Result) -> tuple[float | str, ...]:
    if not result.played:
        return (*(WALKOVER if came else ABSENT for came in result.score), "", "")
    return (*result.score, *(result.shootout or ("", "")))
