"""`matchday league check`: a report on one season, or a verdict on each of many. Never writes."""

import contextlib
from pathlib import Path

from game.cli.meter import metered
from game.formats.errors import FormatError
from game.formats.league import RESULTS_FILE, TEAMS_FILE
from game.formats.league.claims import read_claim
from game.formats.league.folders import find
from game.formats.league.reader import BrokenRulesError, read_season
from game.rules.league import survey
from game.rules.league.marking import first_difference
from game.rules.league.ranking import Rule, Standings, rank_season
from game.rules.words import counted


def check_file(teams: Path, results: Path | None) -> bool:
    try:
        standings = _standings(teams)
    except BrokenRulesError as error:
        problems = error.problems
        for line, cause in problems.first:
            _say(f"{teams}, line {line}: {cause}")
        if unlisted := problems.count - len(problems.first):
            _say(f"... and {unlisted:,} more")
        _say(f"{teams} is not valid: {counted(problems.count, 'broken rule')}.")
        return False
    _describe(teams, standings)
    if not results:
        return True
    difference = _difference(standings, results)
    _say(f"\n{difference or f'{results} is correct: order, ranks, invited teams and totals.'}")
    return not difference


def check_folders(folders: list[Path]) -> bool:
    passed = True
    for folder in folders:
        try:
            _say(f"{folder}: PASS  {_verdict(folder)}")
        except FormatError as error:
            passed = False
            more = error.problems.count - 1 if isinstance(error, BrokenRulesError) else 0
            _say(f"{folder}: FAIL  {error}{f' (and {more:,} more)' if more else ''}")
    return passed


def _say(text: str) -> None:
    """A closed pipe does not stop the check, whose exit status still matters."""
    with contextlib.suppress(BrokenPipeError):
        print(text, flush=True)


def _standings(teams: Path) -> Standings:
    return metered("Ranking", rank_season(metered("Reading", read_season(teams, thorough=True))))


def _difference(standings: Standings, results: Path) -> str | None:
    claim = metered("Marking", read_claim(results, standings.season))
    difference = first_difference(standings, claim)
    if not difference:
        return None
    line, explanation = difference
    return f"{results}, line {line}: {explanation}" if line else f"{results}: {explanation}"


def _describe(teams: Path, standings: Standings) -> None:
    _say(
        f"{teams} is valid: {counted(len(standings), 'team')}, {standings.total_players:,} players;"
        f" the margins sum to {standings.win_loss.sum():,}."
    )
    _say("\nBoundary values, and how often each occurs:")
    for kind, counts in survey.boundaries(standings).items():
        edges = (f"{edge}: {f'{count:,}' if count else 'never'}" for edge, count in counts.items())
        _say(f"  {kind:16}{''.join(f'{edge:16}' for edge in edges)}".rstrip())
    _say("\nNeighbouring places decided by:")
    for rule, count in standings.decisions().items():
        note = "" if count or rule is Rule.RANK else "  (this data does not test it)"
        _say(f"  {rule.value:16}{count:,}{note}")
    if warnings := survey.warnings(standings):
        _say("".join(f"\nWarning: {warning}." for warning in warnings))


def _verdict(folder: Path) -> str:
    """What is right with the folder. Raises FormatError with the first thing that is wrong."""
    with contextlib.suppress(OSError):  # Reading it will name the cause.
        if folder.is_file():
            raise FormatError("it is a file; give one file, or any number of folders")
    standings = _standings(find(folder, TEAMS_FILE))
    results = find(folder, RESULTS_FILE)
    marked = results.exists()
    if marked and (difference := _difference(standings, results)):
        raise FormatError(difference)
    return "; ".join(
        [
            counted(len(standings), "valid team"),
            f"{results.name} is correct" if marked else f"no {RESULTS_FILE} to mark",
            *(f"warning: {warning}" for warning in survey.warnings(standings)),
        ]
    )
