"""How a run ends: its build, its table and best move, what it unlocked, and what to try next."""

from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, screen
from game.formats.errors import FormatError
from game.formats.league import CSV_FILE, RESULTS_FILE, TEAMS_FILE
from game.rules.league.limits import USUAL_SCHOOLS
from game.rules.road import story
from game.rules.road.build import MOST_RULES
from game.rules.road.career import UNLOCKS_A_RUN
from game.rules.road.content import FEATS, demand
from game.rules.road.matchday import Matchday
from game.rules.road.story import Ending
from game.rules.work import Work
from game.scenes.road import listing, parts, words
from game.scenes.road.records import CareerBook, copy_line
from game.scenes.road.replay import ReplayScreen
from game.scenes.road.screen import Host, Screen
from game.ui import theme
from game.ui.control import Control
from game.ui.layout import FILL, anchored, hbox, inset, vbox
from game.ui.room import draw_backdrop, draw_panel
from game.ui.widgets import Button, Label
from game.views.cap_table.furniture import draw_miniature
from game.views.open_folder import open_folder_button

HEADER, PANELS, FOOT = vbox(Rect(20, 70, 1240, 630), FILL, 416, 48, gap=14)
PICTURE, NEWS, PLACE = hbox(HEADER, 220, FILL, 184, gap=12)
BUILD, TABLE, NEXT = hbox(PANELS, listing.WIDTH + 24, FILL, 400, gap=12)
RECORDS, COPY, EXPORT, FOLDER = hbox(FOOT, 150, 190, 140, 180, gap=12)
# Each ending's colour, picture and its size, and sound.
LOOKS = {
    Ending.CHAMPION: (theme.AMBER, "trophy", (104, 135), "fanfare"),
    Ending.KNOCKED_OUT: (theme.SKY, "road/stadium", (216, 120), "lose"),
    Ending.LOST_DERBY: (theme.CORAL, "road/mug", (110, 110), "lose"),
    Ending.MISSED_CUT: (theme.CORAL, "road/bus", (195, 104), "lose"),
}


def _title_and_body(panel: Rect) -> list[Rect]:
    return vbox(inset(panel, 12, 10), 26, FILL, gap=4)


class EndingScreen(Screen):
    music = "home"

    def __init__(self, scene: Host) -> None:
        super().__init__(scene)
        self._ending = story.ending_of(self.run)
        self._color = LOOKS[self._ending][0]
        self._exporting = False
        self._opener: list[Control] = []
        self._picture, self._best = vbox(_title_and_body(TABLE)[1], 296, FILL, gap=12)
        self._table = Matchday(0, 1, self.run.build).table
        self._controls = [*self._header(), *self._build(), *self._next_time(), *self._buttons()]

    def arrive(self) -> None:
        self.scene.play(LOOKS[self._ending][-1])
        if self.run.champion:
            self.scene.play("cheer")
            self.scene.particles.confetti(screen(), theme.CONFETTI)

    def go_on(self) -> None:
        if self._exporting:
            self.ui.refuse("One moment: the season’s files are still being written.")
        else:
            super().go_on()

    def leave(self) -> None:
        if self._exporting:
            self.progress.context.notify("The export was stopped when you left the run.")

    def controls(self) -> list[Control]:
        return [*self._controls, *self._opener]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(
            canvas, ("road ending", self._ending), partial(_paint_furniture, self._ending)
        )
        draw_miniature(canvas, self._table, anchored(self._picture, 444, 294))
        build, rows = self.run.build, _title_and_body(BUILD)[1]
        listing.draw_vacancies(
            canvas, rows, len(build.held), MOST_RULES - len(build.rules), "Empty"
        )

    def _header(self) -> list[Control]:
        run = self.run
        title, season, account = vbox(NEWS, FILL, 30, 28)
        color = theme.MINT if run.invited else theme.CORAL
        median = "Ranked by both legs’ points × 100 ÷ the squad’s median ability"
        place = parts.figure(
            "road.place",
            anchored(PLACE, PLACE.w, 90),
            "League place",
            str(run.place),
            f"of {USUAL_SCHOOLS:,}",
            color,
        )
        place.tip = median
        name = f"{run.school.team.name} · {run.terms.title}"
        return [
            parts.neon(
                "road.result", title, story.headline(run), theme.HEADLINE.colored(self._color)
            ),
            Label("season", season, name, style=theme.LEAD, align="centre"),
            Label("story", account, story.account(run), style=theme.SMALL, align="centre"),
            place,
        ]

    def _build(self) -> list[Control]:
        run, (title, rows) = self.run, _title_and_body(BUILD)
        controls = [
            parts.heading("build", title, "Your rules, and their earnings", self._color),
            *listing.rules(rows, run.build, earnings=True),
            parts.heading("table", _title_and_body(TABLE)[0], "Your table", self._color),
        ]
        caption, button = hbox(self._best, FILL, 150, gap=8)
        top, foot = vbox(caption, 20, FILL)
        if best := run.best:
            controls += [
                parts.heading("best.caption", top, "Best move"),
                parts.number("best", foot, best.score, theme.MINT, "left"),
            ]
            if best.still_scores:
                watch = partial(
                    self.scene.show, lambda: ReplayScreen(self.scene, best, self._return)
                )
                controls.append(
                    Button("replay", inset(button, 0, 4), "Watch", watch, symbol="play")
                )
        return controls

    def _next_time(self) -> list[Control]:
        """What this run opened. A feat that is still to do is held out if there is room."""
        road, (title, body) = self.progress, _title_and_body(NEXT)
        *rows, gap, why, tip = vbox(
            body, *[listing.ROW] * UNLOCKS_A_RUN, FILL, 50, listing.ROW, gap=4
        )
        heading = "Unlocked" if road.unlocked else "Still to unlock"
        feats = [FEATS[key] for key in road.unlocked] or road.career.still_shut
        controls = [
            parts.heading(
                "unlocks", title, heading if feats else "Everything is unlocked", self._color
            )
        ]
        for number, (feat, row) in enumerate(zip(feats, rows, strict=False), 1):
            note = words.kind_of(feat.unlocks)
            text = None if road.unlocked else demand(feat)
            controls.append(
                listing.row(
                    f"unlock.{number}",
                    row,
                    feat.unlocks,
                    note=note,
                    text=text,
                    tip=f"{feat.name}: {demand(feat)}",
                )
            )
        reason, rule = story.suggestion(self.run, road.career.locked)
        owed = len(road.career.earned - road.career.feats)
        if owed and road.unlocked:
            more = f"{owed} more on the way, {UNLOCKS_A_RUN} after each run."
            controls.append(Label("owed", anchored(gap, gap.w, 24, y=0), more, style=theme.SMALL))
        upper, lower = vbox(why, FILL, FILL)
        return [
            *controls,
            parts.heading("next-time", upper, "Next time", self._color),
            Label("suggestion", lower, reason),
            listing.row("suggested", tip, rule.key),
        ]

    def _buttons(self) -> list[Control]:
        ui, career, line = self.ui, self.progress.career, story.share_line(self.run)
        book, files = partial(CareerBook, ui, career), "Write the season’s league files"
        return [
            Button("records", RECORDS, "Records", lambda: ui.open(book()), symbol="star"),
            Button("export", EXPORT, "Export", self._export, symbol="download", tip=files),
            Button(
                "copy",
                COPY,
                "Copy result",
                partial(copy_line, ui, line),
                tip="To paste to a friend",
            ),
            self.scene.next_button(self.next_label, action=self.go_on),
        ]

    def _return(self) -> None:
        self.scene.show(lambda: EndingScreen(self.scene))

    def _export(self) -> None:
        if not self._exporting and self.progress.run is self.run:
            self._exporting = True
            self.scene.jobs.start(self._write_files())

    def _write_files(self) -> Work[None]:
        try:
            folder = yield from self.progress.export()
        except FormatError as error:
            self.ui.refuse(str(error))
        else:
            self.ui.tell(f"Wrote {TEAMS_FILE}, {RESULTS_FILE} and {CSV_FILE} to {folder}")
            self._opener = [open_folder_button(self.ui, FOLDER, folder)]
        self._exporting = False


def _paint_furniture(ending: Ending, canvas: Canvas, _: Rect) -> None:
    color, sprite, size, _sound = LOOKS[ending]
    canvas.halo(PICTURE.center, 130, color, strength=0.35)
    canvas.sprite(sprite, anchored(PICTURE, *size))
    for panel in (BUILD, TABLE, NEXT):
        draw_panel(canvas, panel)
        canvas.box(inset(panel, 2), theme.NIGHT, theme.PANEL_RADIUS)
