"""`matchday league generate` and `matchday league rank`."""

import contextlib
import os
import sys
from pathlib import Path

from game.cli.meter import metered
from game.cli.reading import notify
from game.formats.files import replacing
from game.formats.league.reader import read_season
from game.formats.league.source import Decoding
from game.formats.league.writer import write_csv, write_results, write_teams
from game.rules.league.generator import generate_season
from game.rules.league.ranking import rank_season
from game.rules.words import counted, printable


def generate(schools: int, seed: int, output: Path, edge_cases: bool) -> None:
    with replacing(output) as file:
        season = metered("Playing", generate_season(schools, seed, edge_cases=edge_cases))
        metered("Writing", write_teams(season, file))
    _report(f"Wrote {schools:,} schools to {output} (seed {seed}).", [output])


def rank(teams: Path, output: Path, csv: Path | None, encoding: str | None) -> None:
    season = metered("Reading", read_season(teams, Decoding(encoding, notify)))
    standings = metered("Ranking", rank_season(season))
    # Neither file takes the place of an older one until both are whole.
    with contextlib.ExitStack() as drafts:
        results = drafts.enter_context(replacing(output))
        metered("Writing", write_results(standings, results))
        results.flush()
        if csv:
            metered("Writing CSV", write_csv(standings, drafts.enter_context(replacing(csv))))
    outputs = [output, csv] if csv else [output]
    _report(
        f"Ranked {counted(len(standings), 'school')} into {' and '.join(map(str, outputs))}."
        f" First is {standings.ids[0]} {standings.name(0)}, on {standings.rank[0]:.4f}.",
        outputs,
    )


def _report(message: str, outputs: list[Path]) -> None:
    """Keeps out of the data when that goes to standard output, as with `-o /dev/stdout`."""
    with contextlib.suppress(OSError):
        if any(os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno())) for path in outputs):
            return
    print(printable(message))
