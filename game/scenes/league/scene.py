"""The state league: where seasons come from and go to. `SeasonBoard` shows the one in hand."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.engine.audio import Track
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.engine.input.actions import Press
from game.formats.errors import FormatError
from game.formats.league import CSV_FILE, RESULTS_FILE, TEAMS_FILE
from game.formats.league.folders import SUFFIXES
from game.progress.knockout import KnockoutProgress
from game.progress.league import LeagueProgress
from game.rules.errors import RuleError
from game.rules.work import Work
from game.scenes.league import footer, layout
from game.scenes.league.board import SeasonBoard, idle_search
from game.scenes.league.footer import Task
from game.scenes.league.rows import RowPainter, draw_headings
from game.scenes.league.season_dialog import SeasonDialog
from game.ui import theme
from game.ui.actions import FIND
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.layout import FILL, hbox
from game.ui.room import draw_backdrop, draw_panel
from game.ui.scene import Scene
from game.ui.widgets import Button
from game.views import open_folder
from game.views.file_dialog import PARENT_FOLDER, FileDialog, first_folder, usual_places

HELP = (
    (
        "The season",
        "Each school meets 19 others twice, and the higher mean ability wins both matches, each by"
        " 1 to 6. New Season plays another; the button beside it sets the seed and the size.",
    ),
    (
        "The rank",
        "Win+loss is the sum of a school's 38 margins, and its rank is win+loss ÷ median ability"
        " × 100. Ties go to win+loss, then mean ability, then fewest players, then lowest ID.",
    ),
    (
        "Explore",
        "{Click} a school to see why it stands where it does, or a heading to sort. Search "
        "({find}) finds one. Scroll by wheel, drag, scrollbar, {up} and {down}, {page_up} and "
        "{page_down}, {first} and {last}.",
    ),
    (
        "Files",
        f"Open ranks anyone's {TEAMS_FILE}; so does dropping it on the window. Export writes the"
        " season, its results and a CSV into a new folder. Teachers: matchday league check, in"
        " a terminal, marks a whole class's files.",
    ),
    ("The prize", "State Tournament sends the top 100 into a seeded cup on the Knockout wall."),
)


class LeagueScene(Scene):
    title = "State League"
    actions = (FIND, PARENT_FOLDER)

    def __init__(self, ui: UiContext, league: LeagueProgress, cups: KnockoutProgress) -> None:
        super().__init__(ui)
        self._cups = cups
        self._league = league
        self._board: SeasonBoard | None = None
        self._painter = RowPainter()
        self._loading: Task | None = None
        self._exporting: Task | None = None
        # Leaving stops a load that is under way, and entering starts it again.
        self._load_again: Callable[[], None] | None = None
        self._last_folder: Path | None = None
        self._exported: Path | None = None  # The folder that this season went to.

    def help(self) -> Sequence[tuple[str, str]]:
        return HELP

    def music(self) -> Track:
        return "season"

    def enter(self) -> None:
        if self._board:
            self._board.resume()
        if self._load_again:
            self._load_again()
        elif not self._board:
            self._resume()

    def leave(self) -> None:
        self._painter.forget()
        if not _running(self._loading):
            self._load_again = None
        if _running(self._exporting):
            self._league.context.notify("The export was stopped when you left the league.")

    def back(self) -> bool:
        if self._board and (task := self._task):
            task.job.cancel()
            return True
        return bool(self._board and self._board.clear_search())

    def skip(self) -> None:
        super().skip()
        if self._board:
            self._board.table.touch()

    @property
    def busy(self) -> bool:
        return bool(self._board and self._board.busy)

    @property
    def lively(self) -> bool:
        return bool(self._board and self._board.table.rolling)

    @property
    def _task(self) -> Task | None:
        return _running(self._loading) or _running(self._exporting)

    def on_action(self, press: Press) -> bool:
        return bool(self._board and self._board.on_action(press))

    def drop(self, path: Path) -> bool:
        self._open(path)
        return True

    def update(self, dt: float) -> None:
        if self._board:
            self._board.update(dt)
        elif not self._task:
            self._resume()  # A bad file took the place of the first season's work.

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, "league", _paint_panels)
        if not self._board:
            draw_headings(canvas, layout.HEADER)

    def controls(self) -> list[Control]:
        board, task = self._board, self._task
        controls = self._toolbar()
        if not board:
            return controls + (footer.progress_alone(task) if task else [])
        controls += board.controls()
        if task:
            return controls + footer.progress_beside_totals(task)
        return [*controls, footer.listed(len(board.table.listed), board.table.standings)]

    def _toolbar(self) -> list[Control]:
        board, tournament, folder = self._board, layout.TOURNAMENT, []
        if self._exported:
            place, tournament = hbox(tournament, open_folder.WIDTH, FILL, gap=8)
            folder = [open_folder.open_folder_button(self.ui, place, self._exported)]
        return [
            Button("generate", layout.NEW_SEASON, "New season", self._next_season, sound="whoosh"),
            Button(
                "season",
                layout.CHOOSE_SEASON,
                self._league.summary or "Seed and size",
                self._choose_season,
                symbol="pencil",
                style=theme.TAG,
                tip="Choose the seed and the number of schools",
            ),
            *(board.search_controls() if board else [idle_search(self.ui)]),
            Button("open", layout.OPEN, "Open", self._choose_file, symbol="folder"),
            Button(
                "export",
                layout.EXPORT,
                "Export",
                self._export,
                symbol="download",
                enabled=bool(board) and not _running(self._exporting),
            ),
            *folder,
            Button(
                "tournament",
                tournament,
                "State Tournament",
                self._hold_tournament,
                symbol="" if folder else "star",
                primary=True,
                enabled=bool(board),
            ),
        ]

    # Getting a season

    def _resume(self) -> None:
        self._load("Opening" if self._league.season_file else "Playing", self._league.resume)

    def _next_season(self) -> None:
        self._play(self._league.next_schools, self._league.next_seed)

    def _play(self, schools: int, seed: int) -> None:
        self.ui.notices.drop_answers()
        self._load("Playing", partial(self._league.play, schools, seed))

    def _open(self, path: Path) -> None:
        self._last_folder = path.absolute().parent
        self.ui.notices.drop_answers()
        self._load("Opening", partial(self._league.open, path))

    def _choose_season(self) -> None:
        origin = self._league.origin
        seed = origin.seed if origin and origin.seed is not None else self._league.next_seed
        dialog = SeasonDialog(self.ui, self._league.next_schools, seed, self._play)
        self.ui.open(dialog, focus="season.seed")

    def _choose_file(self) -> None:
        places = usual_places(self._league.context.exports)
        folder = self._last_folder or first_folder(places, TEAMS_FILE)
        dialog = FileDialog(self.ui, "Open a league file", SUFFIXES, folder, places, self._open)
        self.ui.open(dialog, focus="files")

    def _load(self, caption: str, work: Callable[[], Work[None]]) -> None:
        if self._loading:
            self._loading.job.cancel()
        self._load_again = partial(self._load, caption, work)
        self._loading = Task(caption, self.jobs.start(self._put_up(work())))

    def _put_up(self, work: Work[None]) -> Work[None]:
        try:
            yield from work
        except FormatError as error:
            self.ui.refuse(str(error))
            return
        assert self._league.standings is not None
        if self._board:
            self._board.close()
        self._board = SeasonBoard(self, self._league.standings, self._painter)
        self._exported = None
        self.ui.play("flutter")

    # Sending it on

    def _export(self) -> None:
        self._exporting = Task("Exporting", self.jobs.start(self._write_files()))

    def _write_files(self) -> Work[None]:
        try:
            folder = yield from self._league.export()
        except FormatError as error:
            self.ui.refuse(str(error))
        else:
            self._exported = folder
            self.ui.tell(f"Wrote {TEAMS_FILE}, {RESULTS_FILE} and {CSV_FILE} to {folder}")

    def _hold_tournament(self) -> None:
        assert self._board
        try:
            self._cups.open_state_tournament(self._board.table.standings.invited_teams())
        except RuleError as error:
            self.ui.refuse(str(error))
        else:
            self.ui.go("bracket")


def _running(task: Task | None) -> Task | None:
    return task if task and not task.job.over else None


def _paint_panels(canvas: Canvas, _: Rect) -> None:
    draw_panel(canvas, layout.TABLE_PANEL)
    draw_panel(canvas, layout.PROFILE_PANEL)
    left, right = layout.ROWS.left, layout.TABLE_PANEL.right - 12
    for y in (layout.ROWS.top - 1, layout.ROWS.bottom + 3):
        canvas.line((left, y), (right, y), theme.EDGE, 1)
