"""Writing a cup as CSV."""

import csv
import io
from pathlib import Path

from game.formats.files import replacing
from game.formats.table import as_text
from game.rules.knockout.cup import Cup
from game.rules.knockout.match import ABSENT, WALKOVER, Result

COLUMNS = ("team1", "team2", "score1", "score2", "shootout1", "shootout2")


def write_results(cup: Cup, path: Path) -> None:
    """The decided matches in playing order, which is an order that they can be read back in."""
    text = io.StringIO()
    matches = (cup.matches[index] for index in cup.shape.numbers)
    csv.writer(text).writerows(
        [COLUMNS]
        + [
            (*(as_text(team.name) for team in match.pair), *_figures(match.result))
            for match in matches
            if match.pair and match.result
        ]
    )
    with replacing(path) as file:
        # Excel needs the mark to read anything but ASCII, and other programs are better without.
        file.write(text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig"))


def _figures(result: Result) -> tuple[int | str, ...]:
    if not result.played:
        return (*(WALKOVER if came else ABSENT for came in result.score), "", "")
    return (*result.score, *(result.shootout or ("", "")))
