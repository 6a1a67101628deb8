"""`matchday league check`: a report on one season, or a verdict on each of many folders."""

import os
from collections.abc import Iterator
from pathlib import Path

from game.cli.arguments import UsageError
from game.cli.meter import metered
from game.cli.pipes import is_closed_pipe
from game.cli.reading import notify
from game.formats.errors import FormatError
from game.formats.files import ordinary, replacing, same_file
from game.formats.league import RESULTS_FILE
from game.formats.league.claims import read_claim
from game.formats.league.folders import HandIn, find_hand_in
from game.formats.league.problems import BrokenRulesError, LayoutError
from game.formats.league.reader import read_season
from game.formats.league.report import Report, Verdict, write_reports
from game.formats.league.source import Decoding
from game.rules.league import survey
from game.rules.league.claim import Fault
from game.rules.league.marking import Mark, Part, mark_results
from game.rules.league.ranking import Criterion, Standings, rank_season
from game.rules.words import counted, listed, printable

MOST_NAMED = 3  # Of the files that were not used.


class Check:
    def __init__(self, encoding: str | None, csv: Path | None, *, strict: bool) -> None:
        self._how = Decoding(encoding, notify)
        self._csv, self._strict = csv, strict

    def file(self, teams: Path, results: Path | None) -> bool:
        report = Report(teams.parent, HandIn(teams, results), self._strict, needs_results=False)
        self._spare(report.files)
        standings, error = self._mark_season(report)
        if isinstance(error, BrokenRulesError):
            _say(*_broken_rules(teams, error))
        elif isinstance(error, LayoutError):
            _say(str(error))
        elif error:
            raise error
        elif standings:
            _say(*_description(teams, standings))
        if warnings := report.marks[Part.SEASON].warnings:
            _say("", *(f"{'Fault' if self._strict else 'Warning'}: {each}." for each in warnings))
        if results and standings:
            self._mark_results(report, standings, results)
            _say("", *_marks(report))
        elif results:
            _say(f"{results} cannot be marked until its season can be ranked.")
        return self._finish([report])

    def folders(self, folders: list[Path], season: Path | None) -> bool:
        needs_results = self._strict or bool(season)
        reports = [
            Report(each, find_hand_in(each, season), self._strict, needs_results)
            for each in folders
        ]
        for report in reports:
            self._spare(report.files)
        standings = self._class_season(season) if season else None
        for report in reports:
            notes = "; ".join(self._mark_folder(report, standings))
            _say(f"{report.folder}: {report.verdict}  {notes}")
        return self._finish(reports)

    def _class_season(self, season: Path) -> Standings:
        """It is the teacher's, so what is odd about it is said once and costs nobody a mark."""
        report = Report(season.parent, HandIn(season), strict=False, needs_results=False)
        standings, error = self._mark_season(report)
        if not standings:
            raise FormatError(str(error))
        for remark in report.remarks(Part.SEASON):
            notify(f"{season}: {remark}")
        return standings

    def _spare(self, files: HandIn) -> None:
        for path in (files.teams, files.results, *files.others):
            if self._csv and path and same_file(self._csv, path):
                raise UsageError(f"{self._csv} is an input file, which is never overwritten")

    def _finish(self, reports: list[Report]) -> bool:
        if self._csv:
            with replacing(self._csv) as file:
                write_reports(reports, file)
        return all(report.verdict is Verdict.PASS for report in reports)

    def _mark_folder(self, report: Report, standings: Standings | None) -> list[str]:
        """Against its own season, unless `standings` are given."""
        teams, results, _ = report.files
        try:
            if os.path.isfile(report.folder):  # noqa: PTH113, as Path's raises on too long a name.
                raise FormatError("it is a file; give one file, or any number of folders")
            if standings and not os.path.isdir(report.folder):  # noqa: PTH112
                raise FormatError("there is no such folder")
            for path in filter(None, (None if standings else teams, results)):
                ordinary(path)
        except FormatError as refusal:
            report.marks[Part.SEASON] = Mark(Fault(None, str(refusal)))
            return [str(refusal)]
        notes, used = [], [results]
        if not standings:
            standings, error = self._mark_season(report)
            notes = [counted(len(standings), "valid team")] if standings and not error else []
            used = [teams, results]
        if results and standings:
            self._mark_results(report, standings, results)
        return [*notes, *_outcome(report), *report.notes, *_files_used(report, used)]

    def _mark_season(self, report: Report) -> tuple[Standings | None, FormatError | None]:
        """A season that breaks the rules is still ranked if it can be, to mark the results by."""
        try:
            season = metered("Reading", read_season(report.files.teams, self._how, thorough=True))
        except BrokenRulesError as error:
            more = f" (and {error.problems.count - 1:,} more)" * (error.problems.count > 1)
            report.marks[Part.SEASON] = Mark(Fault(None, f"{error}{more}"))
            return error.as_written and metered("Ranking", rank_season(*error.as_written)), error
        except FormatError as error:
            report.marks[Part.SEASON] = Mark(Fault(None, str(error)))
            return None, error
        standings = metered("Ranking", rank_season(season))
        report.marks[Part.SEASON] = Mark(None, survey.warnings(standings))
        return standings, None

    def _mark_results(self, report: Report, standings: Standings, results: Path) -> None:
        try:
            claim = metered("Marking", read_claim(results, standings, self._how))
        except FormatError as error:
            report.marks[Part.ORDER] = Mark(Fault(None, str(error)))
        else:
            report.marks |= mark_results(standings, claim)


def _say(*lines: str) -> None:
    """A closed pipe does not stop the check, whose exit status still matters."""
    try:
        print(*map(printable, lines), sep="\n", flush=True)
    except OSError as error:
        if not is_closed_pipe(error):
            raise


def _broken_rules(teams: Path, error: BrokenRulesError) -> Iterator[str]:
    problems = error.problems
    yield from (f"{teams}, line {line}: {cause}" for line, cause in problems.first)
    if unlisted := problems.count - len(problems.first):
        yield f"... and {unlisted:,} more"
    yield f"{teams} is not valid: {counted(problems.count, 'broken rule')}."


def _description(teams: Path, standings: Standings) -> Iterator[str]:
    yield (
        f"{teams} is valid: {counted(len(standings), 'team')}, {standings.total_players:,} players;"
        f" the margins sum to {standings.win_loss.sum():,}."
    )
    yield from ("", "Boundary values, and how often each occurs:")
    for kind, counts in survey.boundaries(standings).items():
        edges = (f"{edge}: {f'{count:,}' if count else 'never'}" for edge, count in counts.items())
        yield f"  {kind:16}{''.join(f'{edge:16}' for edge in edges)}".rstrip()
    yield from ("", "Neighbouring places decided by:")
    for rule, count in standings.decisions().items():
        note = "" if count or rule is Criterion.RANK else "  (this data does not test it)"
        yield f"  {rule.value:16}{count:,}{note}"


def _marks(report: Report) -> Iterator[str]:
    for part in report.marks:
        remarks = "" if part is Part.SEASON else "; ".join(report.remarks(part))
        yield f"  {part:9}{report.grade(part)}  {remarks}".rstrip()
    yield f"{report.files.results} {_judgement(report)}."


def _judgement(report: Report) -> str:
    parts = [part for part in report.marks if part is not Part.SEASON]
    if not parts:
        return "cannot be marked until its season can be ranked"
    wrong = [part for part in parts if report.fails(part)]
    right = [part for part in parts if part not in wrong]
    if not wrong:
        return "is correct"
    return f"is wrong in {listed(wrong)}" + (f", and right in {listed(right)}" if right else "")


def _outcome(report: Report) -> Iterator[str]:
    if report.files.results:
        yield f"{report.files.results.name} {_judgement(report)}"
    elif not any(mark.fault for mark in report.marks.values()):
        yield f"no {RESULTS_FILE} to mark"


def _files_used(report: Report, files: list[Path | None]) -> Iterator[str]:
    used, others = [path.relative_to(report.folder) for path in files if path], report.files.others
    if used and (others or any(len(path.parts) > 1 for path in used)):
        yield f"used {listed([*map(str, used)])}"
    if others:
        names = [str(path.relative_to(report.folder)) for path in others[:MOST_NAMED]]
        more = len(others) - len(names)
        yield f"left out {listed([*names, f'{more:,} more'] if more else names)}"
