"""Reads stateTeams.txt, for the window and the terminal alike.

First every line is split into ID, name and numbers. Only then is it known whether the file has a
PLAYER_COUNT column, so the numbers are sorted into squads and margins, and judged, afterwards.
"""

import bisect
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, NoReturn

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.formats.errors import FormatError
from game.formats.files import reading
from game.formats.league import lines as grammar
from game.formats.league.batch import Batch, gather, parse_plain
from game.formats.league.faults import faults
from game.formats.text import text_blocks
from game.rules.league.limits import ABILITY, ID, MARGIN, MATCHES, SCHOOLS, SQUAD
from game.rules.league.season import Flags, Season, blocks, only_first
from game.rules.work import Work, portion

# Each is a step of about a millisecond.
CHARACTERS_A_STEP = 64_000
ODD_LINES_A_STEP = 25
PROBLEMS_KEPT = 20


class TooManyTeamsError(FormatError):
    """A file with more teams than its reader was told to take."""


class Problem(NamedTuple):
    line: int
    cause: str


@dataclass
class Problems:
    """The first 20 by line, and a count of them all."""

    first: list[Problem] = field(default_factory=list)
    count: int = 0

    def add(self, line: int, cause: str) -> None:
        self.count += 1
        bisect.insort(self.first, Problem(int(line), cause), key=lambda problem: problem.line)
        del self.first[PROBLEMS_KEPT:]


class BrokenRulesError(FormatError):
    def __init__(self, path: Path, problems: Problems) -> None:
        line, cause = problems.first[0]
        super().__init__(f"{path}, line {line}: {cause}")
        self.problems = problems


def read_season(path: Path, *, most: int = SCHOOLS.high, thorough: bool = False) -> Work[Season]:
    """Raises FormatError. With `thorough`, a BrokenRulesError has counted every problem."""
    scan = _Scan(path, most)
    yield from portion(scan.run(), 0, 0.8)
    judge = _Judge(scan)
    for done, batch in enumerate(scan.batches):
        if scan.problems.count and not thorough and scan.problems.first[0].line < batch.lines[0]:
            break
        yield from portion(judge.take(batch), *[0.8 + 0.2 * done / len(scan.batches)] * 2)
    if scan.problems.count:
        raise BrokenRulesError(path, scan.problems)
    return judge.season


class _Scan:
    """Splits the file's lines: plain ones in bulk, and any others one by one."""

    def __init__(self, path: Path, most: int) -> None:
        self.batches: list[Batch] = []
        self.problems = Problems()
        self.parsed = 0
        self.matching_a_count = 0
        self._path = path
        self._most = most
        self._titles = 0

    def run(self) -> Work[None]:
        with reading(self._path) as file:
            size = self._path.stat().st_size if file.seekable() else 0
            for first_line, text in text_blocks(
                file, str(self._path), size=CHARACTERS_A_STEP, longest_line=grammar.LONGEST_LINE
            ):
                done = min(1, file.tell() / size) if size else 0
                if batch := parse_plain(text, first_line):
                    self._keep(batch)
                else:
                    yield from portion(self._split_odd_lines(text, first_line), done, done)
                if max(self.parsed + self.problems.count, self._titles) > self._most:
                    raise TooManyTeamsError(f"{self._path} has more than {self._most:,} teams")
                yield done
        if not self.parsed and not self.problems.count:
            what = "no line starts with a six-digit ID" if self._titles else "it is empty"
            raise FormatError(f"{self._path} has no teams: {what}")

    def _split_odd_lines(self, text: str, first_line: int) -> Work[None]:
        lines: dict[int, grammar.Line] = {}
        for number, line in enumerate(text.split("\n"), first_line):
            if number % ODD_LINES_A_STEP == 0:
                yield 0
            if len(line.encode()) > grammar.LONGEST_LINE:
                self._refuse(number, grammar.TOO_LONG)
            if grammar.is_blank(line):
                continue
            if not (lines or self.parsed or self.problems.count) and grammar.is_title(line):
                self._titles += 1
                continue
            try:
                lines[number] = grammar.parse_line(line)
            except grammar.LineError as error:
                self.problems.add(number, str(error))
        if lines:
            yield 0
            self._keep(gather(lines))

    def _keep(self, batch: Batch) -> None:
        self.batches.append(batch)
        self.parsed += len(batch.ids)
        self.matching_a_count += int(np.count_nonzero(_matches_its_count(batch)))

    def _refuse(self, line: int, cause: str) -> NoReturn:
        raise FormatError(f"{self._path}, line {line}: {cause}")


def _matches_its_count(batch: Batch) -> Flags:
    matches: Flags = batch.numbers[batch.starts] == batch.lengths - 1 - MATCHES
    return matches


class _Judge:
    """Fills a season from the batches, and notes every rule that they break."""

    def __init__(self, scan: _Scan) -> None:
        self.season = Season.blank(scan.parsed)
        self._problems = scan.problems
        self._counted = 2 * scan.matching_a_count >= scan.parsed
        self._first_line_of_id = np.zeros(ID.high + 1, np.int32)
        self._filled = 0

    def take(self, batch: Batch) -> Work[None]:
        sound, starts = self._fill(batch), batch.starts
        suspects = np.flatnonzero(~sound | self._repeats(batch))
        yield 0
        for some, done in blocks(len(suspects), ODD_LINES_A_STEP):
            for index in suspects[some]:
                line, school = batch.lines[index], batch.ids[index]
                if (first := self._first_line_of_id[school]) != line:
                    self._problems.add(line, f"ID {school} is repeated from line {first}")
                numbers = batch.numbers[starts[index] :][: batch.lengths[index]].tolist()
                for cause in [] if sound[index] else faults(numbers, counted=self._counted):
                    self._problems.add(line, cause)
            yield done

    def _fill(self, batch: Batch) -> Flags:
        """Copies the batch into the season, and says which lines keep the rules on numbers."""
        # Padding lets the windows reach past either end on a line that is too short.
        padded = np.pad(batch.numbers, MATCHES)
        starts = batch.starts + MATCHES
        players = batch.lengths - MATCHES - self._counted
        abilities = sliding_window_view(padded, SQUAD.high)[starts + self._counted]
        squads = only_first(players, abilities)
        margins = sliding_window_view(padded, MATCHES)[starts + batch.lengths - MATCHES]

        rows = slice(self._filled, self._filled + len(batch.ids))
        self.season.ids[rows], self.season.names[rows] = batch.ids, batch.names
        self.season.squads[rows], self.season.margins[rows] = squads, margins
        self._filled = rows.stop

        able = np.count_nonzero((squads >= ABILITY.low) & (squads <= ABILITY.high), axis=1)
        sound: Flags = (able == players) & (players >= SQUAD.low)
        sound &= ((margins != 0) & (np.abs(margins) <= MARGIN.high)).all(axis=1)
        return sound & _matches_its_count(batch) if self._counted else sound

    def _repeats(self, batch: Batch) -> Flags:
        ids, firsts = np.unique(batch.ids, return_index=True)
        new = self._first_line_of_id[ids] == 0
        self._first_line_of_id[ids[new]] = batch.lines[firsts[new]]
        repeats: Flags = self._first_line_of_id[batch.ids] != batch.lines
        return repeats
