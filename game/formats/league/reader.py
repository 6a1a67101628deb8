"""Reads stateTeams.txt, for the window and the terminal alike.

First every line is split into ID, name and numbers. Only then is it known whether the file has a
PLAYER_COUNT column, so the numbers are sorted into squads and margins, and judged, afterwards.
"""

import contextlib
import re
import statistics
from collections import Counter, deque
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.formats.errors import FormatError
from game.formats.league import TEAMS_FILE
from game.formats.league import lines as grammar
from game.formats.league.averages import Averages, find_averages, without_averages
from game.formats.league.batch import Batch, gather, parse_plain
from game.formats.league.faults import faults
from game.formats.league.problems import (
    BrokenRulesError,
    LayoutError,
    Problem,
    Problems,
    TooManyTeamsError,
)
from game.formats.league.source import (
    AS_FOUND,
    LONGEST_LINE,
    Decoding,
    blocks_of,
    lines_of,
    size_of,
)
from game.rules.league.limits import ABILITY, MARGIN, MATCHES, SCHOOLS, SQUAD
from game.rules.league.ordering import order_by
from game.rules.league.season import Flags, Ints, Irregular, Season, only_first
from game.rules.work import Work, portion

ODD_LINES_A_STEP = 25
NEARLY_ALL = 0.9
SAMPLE = 24  # Lines enough to tell whether the file states its squads' averages.
SHORTEST_TEAM = 109  # Bytes: an ID, one letter and 50 digits, with their separators.
RESULTS_HEADER = re.compile(r"rank.*win.loss", re.IGNORECASE)
TEAM_START = re.compile(r'\n[ \t"]*[0-9]{6}')


def read_season(
    path: Path, how: Decoding = AS_FOUND, *, most: int = SCHOOLS.high, thorough: bool = False
) -> Work[Season]:
    """Raises FormatError. With `thorough`, a BrokenRulesError has counted every problem."""
    scan = _Scan(path, how, most)
    yield from portion(scan.run(), 0, 0.8)
    counted = 2 * scan.after_squads[MATCHES] >= scan.parsed
    explained = None if thorough else 1
    season, lines = Season.blank(scan.parsed), np.zeros(scan.parsed, np.int32)
    rows, misshapen = slice(0, 0), scan.unsplit
    irregular: dict[int, Irregular] = {}
    while scan.batches:
        batch = scan.batches.popleft()
        rows = slice(rows.stop, rows.stop + len(batch.ids))
        lines[rows], season.ids[rows], season.names[rows] = batch.lines, batch.ids, batch.names
        season.squads[rows], season.margins[rows], sound, shaped = _unpack(batch, counted=counted)
        misshapen += int(np.count_nonzero(~shaped))
        for index in np.flatnonzero(~sound)[:explained].tolist():
            numbers = batch.numbers_of(index)
            for cause in faults(numbers, counted=counted):
                scan.problems.add(batch.lines[index], cause)
            end = 1 + numbers[0] if counted else -MATCHES
            irregular[rows.start + index] = Irregular(numbers[counted:end], numbers[end:])
            season.squads[rows.start + index] = ABILITY.low
        yield 0.8 + 0.15 * rows.stop / scan.parsed
    if scan.parsed:
        yield from portion(_note_repeats(season.ids, lines, scan.problems, most=explained), 0.95, 1)
    if scan.problems.count and (miscount := scan.miscount()):
        raise LayoutError(path, Problem(lines[0], miscount))
    if misshapen >= max(3, NEARLY_ALL * (scan.parsed + scan.unsplit)):
        raise LayoutError(path, scan.problems.first[0])
    if scan.problems.count:
        rankable = thorough and not scan.unsplit and all(map(_has_a_rank, irregular.values()))
        raise BrokenRulesError(path, scan.problems, (season, irregular) if rankable else None)
    return season


def _has_a_rank(school: Irregular) -> bool:
    return bool(school.squad and statistics.median(school.squad))


class _Scan:
    """Splits the file's lines: plain ones in bulk, and any others one by one."""

    def __init__(self, path: Path, how: Decoding, most: int) -> None:
        self.batches: deque[Batch] = deque()
        self.problems = Problems()
        self.parsed = 0
        self.unsplit = 0
        # How many lines have so many numbers after the squad, if their first is PLAYER_COUNT.
        self.after_squads = Counter[int]()
        self._lengths: set[int] = set()
        self._path = path
        self._how = how
        self._most = most
        self._averages: Averages | None = None
        self._titles = 0
        self._like_results = False

    def run(self) -> Work[None]:
        yield from portion(self._refuse_an_outsize_file(), 0, 0)
        for first_line, text, done in blocks_of(self._path, self._how):
            if not self.parsed:
                self._averages = find_averages(_sample(text))
            if not self._averages and (batch := parse_plain(text, first_line)):
                self._keep(batch)
            else:
                yield from portion(self._split_odd_lines(text, first_line), done, done)
            self._check_count(max(self.parsed + self.unsplit, self._titles))
            yield done
        if not self.parsed and self._like_results:
            raise FormatError(f"{self._path} holds results, not a season such as {TEAMS_FILE}")
        if not self.parsed and not self.problems.count:
            what = "no line starts with a six-digit ID" if self._titles else "it is empty"
            raise FormatError(f"{self._path} has no teams: {what}")

    def miscount(self) -> str | None:
        """Where lines grow with their first number, it is PLAYER_COUNT whatever else is there."""
        for numbers, lines in self.after_squads.most_common(1):
            if numbers != MATCHES and len(self._lengths) > 2 and lines >= NEARLY_ALL * self.parsed:
                return f"{numbers} numbers follow the squad, not {MATCHES} margins"
        return None

    def _refuse_an_outsize_file(self) -> Work[None]:
        """Counting is far quicker than reading, so a file that may hold too many is counted."""
        if size_of(self._path) > self._most * SHORTEST_TEAM:
            teams = 0
            for _, text, done in blocks_of(self._path, Decoding(self._how.encoding)):
                teams += len(TEAM_START.findall(f"\n{text}"))
                self._check_count(teams)
                yield done

    def _check_count(self, teams: int) -> None:
        if teams > self._most:
            raise TooManyTeamsError(f"{self._path} has more than {self._most:,} teams")

    def _split_odd_lines(self, text: str, first_line: int) -> Work[None]:
        lines: dict[int, grammar.SchoolRecord] = {}
        for number, line in lines_of(self._path, text, first_line):
            if number % ODD_LINES_A_STEP == 0:
                yield 0
            if grammar.is_blank(line):
                continue
            if not (lines or self.parsed or self.problems.count) and grammar.is_title(line):
                self._titles += 1
                self._like_results |= bool(RESULTS_HEADER.search(line))
                continue
            try:
                lines[number], slips = without_averages(grammar.parse_line(line), self._averages)
                for slip in slips:
                    self.problems.add(number, slip)
            except grammar.LineError as error:
                self.unsplit += 1
                self.problems.add(number, str(error))
        if lines:
            yield 0
            self._keep(gather(lines))

    def _keep(self, batch: Batch) -> None:
        self.batches.append(batch)
        self.parsed += len(batch.ids)
        self.after_squads.update(_after_squad(batch).tolist())
        self._lengths.update(batch.lengths[:SAMPLE].tolist())


def _sample(text: str) -> list[grammar.SchoolRecord]:
    lines = []
    for line in text.split("\n", SAMPLE)[:SAMPLE]:
        with contextlib.suppress(grammar.LineError):
            lines.append(grammar.parse_line(line[:LONGEST_LINE]))
    return lines


def _after_squad(batch: Batch) -> Ints:
    following: Ints = batch.lengths - 1 - batch.numbers[batch.starts]
    return following


def _unpack(batch: Batch, *, counted: bool) -> tuple[Ints, Ints, Flags, Flags]:
    """Each line's squad and margins, whether they keep the rules, and whether they come near."""
    # Padding lets the windows reach past either end on a line that is too short.
    padding = np.zeros(MATCHES, batch.numbers.dtype)
    padded = np.concatenate([padding, batch.numbers, padding])
    starts = batch.starts + MATCHES
    players = batch.lengths - MATCHES - counted
    squads = only_first(players, sliding_window_view(padded, SQUAD.high)[starts + counted])
    margins = sliding_window_view(padded, MATCHES)[starts + batch.lengths - MATCHES]

    able = np.count_nonzero((squads >= ABILITY.low) & (squads <= ABILITY.high), axis=1)
    small = np.count_nonzero(np.abs(margins) <= MARGIN.high, axis=1)
    fits = _after_squad(batch) == MATCHES if counted else players >= SQUAD.low
    sound = fits & (able == players) & (players >= SQUAD.low) & (small == MATCHES)
    return squads, margins, sound & margins.all(axis=1), fits & (small > MATCHES - SQUAD.low / 2)


def _note_repeats(ids: Ints, lines: Ints, problems: Problems, *, most: int | None) -> Work[None]:
    order = yield from order_by(ids)
    ascending = ids[order]
    yield 1
    repeats = np.sort(order[1:][ascending[1:] == ascending[:-1]])[:most]
    firsts = order[ascending.searchsorted(ids[repeats])]
    for row, first in zip(repeats.tolist(), firsts.tolist(), strict=True):
        problems.add(lines[row], f"ID {ids[row]} is repeated from line {lines[first]}")
