"""Opening a file: a list of teams, results for the current cup, or a whole cup."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.formats.cup_file import SUFFIX, is_cup_file, parse_cup
from game.formats.errors import FormatError
from game.formats.files import ordinary
from game.formats.results import holds_results, read_reports
from game.formats.table import Answers
from game.formats.team_list import TeamList, parse_team_list, title_from
from game.formats.text import read_text
from game.progress.knockout import KnockoutProgress
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.knockout.field import DEFAULT_TITLES, KNOCKOUT, Draw, tidy, with_field
from game.rules.knockout.reports import ReportError
from game.rules.words import isolated
from game.scenes.knockout.questions import read_asking, settle_new_dead_heats
from game.scenes.knockout.results_sheet import ResultsSheet
from game.ui.context import UiContext
from game.views.file_dialog import FileDialog, first_folder, usual_places

SUFFIXES = (SUFFIX, ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


@dataclass
class Importer:
    ui: UiContext
    cups: KnockoutProgress
    changed: Callable[[], None]

    def browse(self) -> None:
        places = usual_places(self.cups.context.exports)
        title, folder = "Open a cup, results or teams", first_folder(places)
        self.ui.open(FileDialog(self.ui, title, SUFFIXES, folder, places, self.open), focus="files")

    def open(self, path: Path) -> None:
        read_asking(self.ui, partial(self._read, path))

    def _read(self, path: Path, answers: Answers) -> None:
        text, notices = read_text(ordinary(path))
        source = isolated(path.name)
        if is_cup_file(path, text):
            self._adopt(parse_cup(text, source))
        elif holds_results(text, source):
            self._load_results(text, source, answers)
        else:
            self._use_list(path, parse_team_list(text, str(path), notices, answers))

    def _adopt(self, cup: Cup) -> None:
        old = self.cups.cup.setup.title
        title = self.cups.unused_title(tidy(cup.setup.title) or DEFAULT_TITLES[cup.setup.sport])
        self.cups.adopt(replace(cup, setup=replace(cup.setup, title=title)))
        self.changed()
        self.ui.tell(f"Opened {isolated(title)}. {isolated(old)} is kept under Cups.")

    def _load_results(self, text: str, source: str, answers: Answers) -> None:
        """They make it a real event, and draw it if it is not drawn yet."""
        before = self.cups.cup
        real = replace(before, setup=replace(before.setup, real=True))
        try:
            reports = list(read_reports(before.setup.teams, text, source, answers))
        except ReportError as error:
            raise FormatError(error.found_in(source)) from error
        if not reports:
            raise FormatError(f"{source} has no row with a score.")
        sheet = ResultsSheet(self.ui, source, reports, self._use_results)
        sheet.offer(real if real.drawn else real.draw())

    def _use_results(self, cup: Cup, report: str) -> None:
        def commit(settled: Cup) -> None:
            if settled.results != before.results:
                self.cups.load_results(settled)
                self.changed()
            now_real = self.cups.cup.setup.real and not before.setup.real
            self.ui.tell(f"{report}{' The cup now takes real results.' * now_real}")

        before = self.cups.cup
        settle_new_dead_heats(self.ui, before, cup, commit)

    def _use_list(self, path: Path, listing: TeamList) -> None:
        """A list of teams fills the cup if it is not drawn yet, and else begins another."""
        teams = listing.teams()
        cups, old = self.cups, self.cups.cup.setup
        notes = f" {isolated(old.title)} is kept under Cups." if cups.cup.drawn else ""
        retitled = cups.cup.drawn or old.title in DEFAULT_TITLES.values()
        title = cups.unused_title(title_from(path)) if retitled else old.title
        # A draw that another list's groups asked for is not this list's.
        setup = replace(old, title=title, draw=Draw.RANDOM if old.listed_groups else old.draw)
        try:
            setup = with_field(setup, teams)
        except RuleError as error:
            setup = replace(setup, teams=teams, format=KNOCKOUT)
            notes += f" {error} So this is a plain knockout."
        (cups.add if cups.cup.drawn else cups.change_setup)(setup)
        self.changed()
        self.ui.tell(f"{isolated(path.name)}: {listing.report}{notes}")
