"""Reads a results.txt that someone else's program wrote, whatever its columns and separators.

A line is read outwards from its school's ID and true name. What its other numbers mean is left to
the marking, which sees whole columns.
"""

import itertools
import re
from collections import defaultdict
from pathlib import Path

from game.formats.errors import FormatError
from game.formats.league.lines import shown, tidy
from game.formats.league.source import Decoding, blocks_of, lines_of
from game.rules.league.claim import Claim, Entry, Fault, Figure
from game.rules.league.limits import SCHOOLS
from game.rules.league.ranking import Standings
from game.rules.work import Work

MOST_FIGURES = 12  # On a row of the table.
MOST_NAMESAKES = 8  # Schools with one ID, in a season that repeats it.

SCHOOL_ID = re.compile(r"(?<!\d)[1-9]\d{5}(?!\.?\d)", re.ASCII)
# Six decimals, after a point or a comma that parts no columns.
FRACTION = re.compile(r"(?<=\d\.)|(?<=\d,)\d++[ ;|]")
WORDS = re.compile(r"[^\W\d_](?:.*[^\W\d_])?")  # From the first letter to the last.
# A word that carries a name on, being no label of the next column.
MORE_NAME = re.compile(
    r"[^\W\d_]| (?!has\b|with\b|is\b|id\b|rank|win|invit|yes\b|no\b|\S*[:=])[^\W\d_]", re.I
)
GAP = re.compile(r"\W{0,8}+")
NUMBER = re.compile(
    r"(?:(?<![\d-])-)?(?:\d++(?:\.(\d++))?|\.(\d++))(?:[eE][-+]?\d{1,2})?", re.ASCII
)
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
PLACE = re.compile(r"\W*+(\d{1,3})(?!\.?\d)", re.ASCII)

TITLE = re.compile(r"invit|team|school|player|tournament|result", re.IGNORECASE)
INVITATION = re.compile(r"invit|tournament|qualif|top \d", re.IGNORECASE)
FIGURE = re.compile(r"((?:(?<=[ :=])-)?\d++(?:,\d++)*+(?:\.\d++)?)", re.ASCII)
ASIDE = re.compile(
    r"(?<![\d,])[\d,]++ (?:teams|schools)|\((?=[^()]*?[a-z])[^()]*+\)", re.IGNORECASE
)
AVERAGE = re.compile(r"averag|avg|\bmean|per (?:team|school)", re.IGNORECASE)
APIECE = re.compile(r"\beach\b|\b(?:per|a) (?:team|school|squad)", re.IGNORECASE)
PLAYERS = re.compile(r"players", re.IGNORECASE)
OTHER_FIGURE = re.compile(r"abilit|rank|margin", re.IGNORECASE)


def read_claim(path: Path, standings: Standings, how: Decoding) -> Work[Claim]:
    """Lines that hold no school and no total, such as titles and rules, are passed over."""
    reader = _Reader(standings)
    claim = reader.claim
    for first_line, text, done in blocks_of(path, how):
        for number, line in lines_of(path, text, first_line):
            if words := tidy(line).replace("−", "-").strip(" ,;|"):
                reader.take(words, number)
        if len(claim.table) + len(claim.invited) > 2 * SCHOOLS.high:
            raise FormatError(f"{path} has more than {SCHOOLS.high:,} teams")
        yield done
    claim.totals = claim.totals or reader.unnamed_totals[-1:]
    return claim


class _Reader:
    def __init__(self, standings: Standings) -> None:
        self.claim = Claim()
        self.unnamed_totals: list[Figure] = []  # Of anything, so they count only as a last resort.
        self._names = standings.names(slice(None))
        self._places: dict[int, list[int]] = defaultdict(list)
        for place, school in enumerate(standings.ids.tolist()):
            self._places[school].append(place)
        self._tabled: set[int] = set()
        self._last_line = ""
        self._inviting = False  # The last line was of the invited list, or its title.

    def take(self, text: str, line: int) -> None:
        label, self._last_line = self._last_line, text
        schools = self._schools(text, line)
        if not any(entry.place is not None and entry.name for entry in schools):
            alone = FIGURE.fullmatch(text) and not FIGURE.search(label)
            if self._take_figures(f"{label} {text}" if alone else text, line):
                return
        if not schools:
            self._take_other(text, line)
        elif self._is_invitation(schools, text):
            self.claim.invited.append(schools)
            self._inviting = True
        else:
            self.claim.table += schools
            self._tabled.add(schools[0].id)
            self._inviting = False

    def _is_invitation(self, schools: list[Entry], text: str) -> bool:
        school, figures = schools[0].id, schools[0].figures
        if len(schools) > 1 or not figures or (self._inviting and school in self._tabled):
            return True
        place = PLACE.match(text)
        return bool(len(figures) == 1 and place and (self._inviting or place[1] == "1"))

    def _take_other(self, text: str, line: int) -> None:
        if INVITATION.search(text):
            self._inviting = bool(self.claim.table)
        # Two numbers, the first of them leading: a row whose ID is garbage.
        elif NUMBER.match(text) and not TITLE.search(text):
            words = re.split("[ ,;|]", text)
            if NUMBER.fullmatch(words[0]) and any(map(NUMBER.fullmatch, words[1:])):
                strays = self.claim.stray_invited if self._inviting else self.claim.stray_rows
                strays.append(Fault(line, f"{shown(text)} has no six-digit ID"))

    def _schools(self, text: str, line: int) -> list[Entry]:
        """Each ID on the line, with what stands between it and the IDs on either side."""
        entries, start = [], 0
        found = self._next_id(text, 0)
        while found:
            school = int(found[0])
            # The search goes on after the school's true name, which may itself hold six digits.
            following = self._next_id(text, self._name_end(text, found) or found.end())
            end = following.start() if following else len(text)
            before, after = text[start : found.start()], text[found.end() : end]
            commas = before.rstrip(" ").endswith(",") or after.lstrip(" ").startswith(",")
            entries.append(self._entry(line, school, before, after, commas=commas))
            start, found = found.end(), following
        return entries

    def _next_id(self, text: str, start: int) -> re.Match[str] | None:
        for found in SCHOOL_ID.finditer(text, start):
            if not FRACTION.match(text, found.start()) or self._name_end(text, found):
                return found
        return None

    def _name_end(self, text: str, school: re.Match[str]) -> int | None:
        """Where the school's true name ends, if that is what follows its ID."""
        gap = GAP.match(text, school.end())
        assert gap
        for place in self._places.get(int(school[0]), [])[:MOST_NAMESAKES]:
            name = self._names[place]
            if (at := text.find(name, school.end(), gap.end() + len(name))) >= 0:
                return at + len(name)
        return None

    def _entry(self, line: int, school: int, before: str, after: str, *, commas: bool) -> Entry:
        places = self._places.get(school, [])[:MOST_NAMESAKES]
        for place in places:
            name = self._names[place]
            if (rest := _without(after, name)) is not None:
                return Entry(line, school, name, place, _figures(f"{before} {rest}", line, commas))
            if (rest := _without(before, name)) is not None:
                return Entry(line, school, name, place, _figures(f"{rest} {after}", line, commas))
        words = WORDS.search(after)
        figures = _figures(f"{before} {after}", line, commas)
        return Entry(
            line, school, words[0] if words else "", places[0] if places else None, figures
        )

    def _take_figures(self, text: str, line: int) -> bool:
        """Labels stand before their figures, or else after: "There are 2210 players"."""
        parts, taken = FIGURE.split(ASIDE.sub("", text)), False
        labels = parts[2::2] if self._figures_named(parts[0]) is None else parts[::2]
        for label, figure in self._both_totals(parts) or zip(labels, parts[1::2], strict=False):
            if (figures := self._figures_named(label)) is not None:
                # No average is in the thousands, so its comma is a decimal one.
                spelled = figure.replace(",", ".") if figures is self.claim.averages else figure
                figures += _figures(spelled, line, commas=False)[:1]
                taken = True
        return taken

    def _both_totals(self, parts: list[str]) -> list[tuple[str, str]]:
        """In a sentence the labels fall either side, so the figures must say which is which."""
        words = " ".join(parts[::2])
        figures = [
            (figure, f"{before} {after}")
            for before, figure, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False)
            if figure.replace(",", "") != str(len(self._names)) and not OTHER_FIGURE.search(before)
        ]
        if len(figures) != 2 or not (AVERAGE.search(words) or APIECE.search(words)):
            return []
        (average, _), (total, beside) = sorted(figures, key=lambda each: _like_a_total(each[0]))
        named = PLAYERS.search(beside) or "total" in beside.lower()
        return [("players", total), ("average", average)] if named else []

    def _figures_named(self, label: str) -> list[Figure] | None:
        if OTHER_FIGURE.search(label):
            return None
        if AVERAGE.search(label):
            return self.claim.averages
        if PLAYERS.search(label):
            return self.claim.totals
        _, total, of_what = label.lower().rpartition("total")
        return self.unnamed_totals if total and not re.search("team|school", of_what) else None


def _like_a_total(figure: str) -> tuple[bool, int]:
    """Being whole counts first, and then being long."""
    whole, _, fraction = THOUSANDS.sub("", figure).replace(",", ".").partition(".")
    return not fraction.strip("0"), len(whole)


def _without(text: str, name: str) -> str | None:
    """None unless the name is there, and not as part of a longer one."""
    at = text.find(name)
    while at >= 0:
        before, after = text[:at], text[at + len(name) :]
        touches = MORE_NAME.match(after) or (after[:1].isdigit() and name[-1].isdigit())
        if not (touches or before[-1:].isalpha() or (before[-1:].isdigit() and name[0].isdigit())):
            return f"{before} {after}"
        at = text.find(name, at + len(name))
    return None


def _figures(text: str, line: int, commas: bool) -> tuple[Figure, ...]:
    """`commas` says that they part the columns."""
    if not commas:
        text = DECIMAL_COMMA.sub(".", THOUSANDS.sub("", text))
    numbers = itertools.islice(NUMBER.finditer(text), MOST_FIGURES)
    return tuple(Figure(line, float(each[0]), len(each[1] or each[2] or "")) for each in numbers)
