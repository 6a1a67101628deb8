"""Writes stateTeams.txt, results.txt and the CSV."""

import csv
import io
from typing import BinaryIO

import numpy as np

from game.formats.cells import as_text
from game.formats.league.lines import BARE_INTEGER
from game.rules.league.limits import ABILITY, MARGIN, MATCHES, NAME_LENGTH
from game.rules.league.ranking import Standings
from game.rules.league.season import Season, blocks
from game.rules.work import Work, portion

INVITED_TITLE = "Invited to the State Tournament"
CSV_HEADER = "place,id,name,rank,win_loss,wins,losses,mean,median,players,invited"
RESULTS_A_STEP = 500
CSV_ROWS_A_STEP = 150


def write_teams(season: Season, file: BinaryIO) -> Work[None]:
    """Each number is looked up as four bytes, such as " -3\\0", and the padding then dropped."""
    # Negative margins index from the end. Zero is the filling of a short squad.
    numbers = [*range(1, ABILITY.high + 1), *range(-MARGIN.high, 0)]
    spelled = np.array(["", *(f" {number}" for number in numbers)], "S4").view(np.uint32)
    for rows, done in blocks(len(season)):
        schools = zip(season.ids[rows].tolist(), _quoted(season.names[rows]), strict=True)
        heads = np.array([f"{school} {name}".encode() for school, name in schools])
        squads = season.squads[rows]
        tails = np.column_stack([np.count_nonzero(squads, axis=1), squads, season.margins[rows]])
        line_ends = np.full(len(heads), b"\n")
        parts = [
            part.view(np.uint8).reshape(len(heads), -1)
            for part in (heads, spelled[tails], line_ends)
        ]
        yield done
        file.write(np.hstack(parts).tobytes().translate(None, b"\0"))
        yield done


def _quoted(names: list[str]) -> list[str]:
    """Names as they must be written to read back the same."""
    if "".join(names).isalpha():
        return names
    return [
        '"{}"'.format(name.replace('"', '""'))
        if name[0] in '",;|/' or name.isdigit() or BARE_INTEGER.search(name)
        else name
        for name in names
    ]


def write_results(standings: Standings, file: BinaryIO) -> Work[None]:
    width = yield from portion(_name_width(standings.season), 0, 0.05)
    file.write(f"{'Rank':>11}  TeamID  {'School Name':{width}}  Win+Loss\n".encode())
    line = f"%11.4f  %d  %-{width}s  %8d\n"  # Twice as fast as an f-string with a width.
    for places, done in blocks(len(standings), RESULTS_A_STEP):
        rows = zip(
            standings.rank[places].tolist(),
            standings.ids[places].tolist(),
            standings.names(places),
            standings.win_loss[places].tolist(),
            strict=True,
        )
        file.write("".join([line % row for row in rows]).encode())
        yield 0.05 + 0.95 * done
    closing = [
        "",
        INVITED_TITLE,
        *_invited_lines(standings, width),
        "",
        f"Total players: {standings.total_players}",
        f"Average players per team: {standings.average_players:.2f}\n",
    ]
    file.write("\n".join(closing).encode())


def _name_width(season: Season) -> Work[int]:
    width = NAME_LENGTH.high
    for rows, done in blocks(len(season)):
        width = max(width, *map(len, season.names[rows]))
        yield done
    return width


def _invited_lines(standings: Standings, width: int) -> list[str]:
    entries = [f"{team.id}  {team.name}" for team in standings.invited_teams()]
    half = (len(entries) + 1) // 2
    left, right = entries[:half], entries[half:]
    padded = len("123456  ") + width
    pairs = [f"{first:{padded}}    {second}" for first, second in zip(left, right, strict=False)]
    return pairs + left[len(right) :]


def write_csv(standings: Standings, file: BinaryIO) -> Work[None]:
    # Without the byte order mark, Excel reads accents wrongly.
    file.write(f"{CSV_HEADER}\r\n".encode("utf-8-sig"))
    for places, done in blocks(len(standings), CSV_ROWS_A_STEP):
        numbers = range(places.start + 1, places.stop + 1)
        columns = (
            numbers,
            standings.ids[places].tolist(),
            map(as_text, standings.names(places)),
            [f"{rank:.4f}" for rank in standings.rank[places].tolist()],
            standings.win_loss[places].tolist(),
            standings.wins[places].tolist(),
            (MATCHES - standings.wins[places]).tolist(),
            [f"{mean:.4f}" for mean in standings.mean[places].tolist()],
            standings.median[places].tolist(),
            standings.players[places].tolist(),
            ["yes" if place <= standings.invited else "no" for place in numbers],
        )
        text = io.StringIO()
        csv.writer(text).writerows(zip(*columns, strict=True))
        file.write(text.getvalue().encode())
        yield done
