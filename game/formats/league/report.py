"""The marks of one hand-in, and a class's as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import BinaryIO

from game.formats.cells import as_text
from game.formats.league.folders import HandIn
from game.rules.league.claim import Fault
from game.rules.league.marking import Mark, Part
from game.rules.words import printable

CSV_HEADER = ("folder", "verdict", *Part, "teams_file", "results_file", "notes")


class Verdict(StrEnum):
    PASS = "PASS"
    FAIL = "FAIL"
    INCOMPLETE = "INCOMPLETE"


@dataclass
class Report:
    folder: Path
    files: HandIn
    strict: bool
    needs_results: bool
    marks: dict[Part, Mark] = field(default_factory=dict)  # Without what could not be marked.

    @property
    def verdict(self) -> Verdict:
        if any(mark.fault for mark in self.marks.values()):
            return Verdict.FAIL
        if self.needs_results and not self.files.results:
            return Verdict.INCOMPLETE
        return Verdict.FAIL if any(map(self.fails, self.marks)) else Verdict.PASS

    def fails(self, part: Part) -> bool:
        fault, warnings = self.marks[part]
        return bool(fault or (self.strict and warnings))

    def grade(self, part: Part) -> str:
        if part not in self.marks:
            return ""
        return Verdict.FAIL if self.fails(part) else Verdict.PASS

    def remarks(self, part: Part) -> Iterator[str]:
        fault, warnings = self.marks[part]
        if fault:
            yield _worded(fault)
        yield from warnings if self.strict else (f"warning: {each}" for each in warnings)

    @property
    def notes(self) -> list[str]:
        """The faults and then the warnings, each under the name of its part."""
        faults = [
            f"{part}: {_worded(mark.fault)}" for part, mark in self.marks.items() if mark.fault
        ]
        return faults + [
            f"{part if self.strict else 'warning'}: {warning}"
            for part, mark in self.marks.items()
            for warning in mark.warnings
        ]


def _worded(fault: Fault) -> str:
    return f"line {fault.line}: {fault.cause}" if fault.line else fault.cause


def write_reports(reports: Iterable[Report], file: BinaryIO) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(CSV_HEADER)
    for report in reports:
        teams, results, _ = report.files
        grades = map(report.grade, Part)
        cells = (report.folder, report.verdict, *grades, teams, results, "; ".join(report.notes))
        writer.writerow(as_text(printable(str(cell or ""))) for cell in cells)
    # Without the byte order mark, Excel reads accents wrongly.
    file.write(text.getvalue().encode("utf-8-sig"))
