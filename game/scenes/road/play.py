"""A matchday, a derby or a tie, with what hangs on it in the strip above."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred
from game.rules.caps import pitch
from game.rules.caps.position import Flick
from game.rules.road.calendar import MATCHDAYS, must_win
from game.rules.road.content import TWISTS, sentence
from game.rules.road.racking import LINE_UPS
from game.scenes.road import listing, parts, words
from game.scenes.road.screen import Host
from game.scenes.road.table import CountingScreen
from game.scenes.road.tote import FIELD, POT, RULES, STRIP
from game.ui import theme
from game.ui.control import Control
from game.ui.layout import FILL, hbox, inset, vbox
from game.ui.widgets import Label
from game.views.cap_table.layout import around, on_screen, spaced
from game.views.cap_table.seat import Seat

OCCASION, FLICKS, STANDING = hbox(STRIP, 312, 274, FILL, gap=6)
CALL_SECONDS = 0.8
GLOOM = 0.35  # For a twist that shortens the guide.


class PlayScreen(CountingScreen):
    def __init__(self, scene: Host) -> None:
        road, run = scene.progress, scene.progress.current
        assert run.day
        self._run, self._outlook, self._rival = run, road.outlook, road.opponent(run.stage)
        self._seat = Seat(scene, run.day.regular) if run.day.regular else None
        super().__init__(scene, run.day, self._rival.emblem, self._seat)
        self._newcomer, self._called = not road.career.runs, False
        self.table.tip = words.table_tip(run.day, newcomer=self._newcomer)
        self.music = "derby" if must_win(run.stage) else "season"
        if not (run.at_state or (self._newcomer and not run.stage)):
            self.tote.pace = words.pace_mark(self._outlook)

    def arrive(self) -> None:
        self.table.deal_in()
        self.scene.play("whistle", 0.5)
        if self._seat:
            self._seat.greet()

    def play(self, flick: Flick) -> None:
        chance, after = self.progress.flick(flick), self.progress.current.day
        assert after
        self.reveal(flick, chance, after)
        self.scene.prepare()  # The next rack, while the pieces roll.

    def at_the_end(self) -> None:
        day, run = self.count.day, self.progress.run
        if not day.over:
            if run and run.day and self.progress.ready:
                self.rack(run.day)
        elif self._called or not (must_win(day.stage) or day.laws.turns):
            self.scene.turn()
        else:
            self._called, won = True, day.points > 0
            call, detail = words.full_time(day)
            self.table.announce(call, detail, theme.MINT if won else theme.CORAL, CALL_SECONDS)
            if self._seat:
                self._seat.full_time(pitch.HOME if won else pitch.AWAY)

    def strip(self) -> list[Control]:
        tote, lesson = self.tote, self._lesson
        controls = [
            *self._occasion(),
            *tote.flick_controls(FLICKS),
            *(self._seat.controls() if self._seat else self._standing()),
            *tote.score_controls(),
            *(tote.pot_controls() if self._pot_is_shown else ()),
            *tote.rule_controls(),
            *self._twist(),
            *self.fitting_tips(),
        ]
        if lesson:
            place = inset(self._lesson_place, 18, 14)
            controls.append(Label("lesson", place, lesson, style=theme.LARGE, wrap=True))
        return controls

    def draw_strip(self, canvas: Canvas) -> None:
        for panel in (OCCASION, FLICKS) if self._seat else (OCCASION, FLICKS, STANDING):
            canvas.box(panel, theme.DEEP, theme.PANEL_RADIUS)
        self.tote.draw_score(canvas)
        if self._pot_is_shown:
            self.tote.draw_pot(canvas)
        if self._lesson:
            canvas.box(self._lesson_place, theme.DEEP, theme.PANEL_RADIUS)
            canvas.box(self._lesson_place, theme.AMBER, theme.PANEL_RADIUS, border=2)
        elif self._run.stage:
            self.tote.draw_vacancies(canvas)
        if self.count.day.laws.guide_scale < 1:
            canvas.dim(FIELD, GLOOM)
        if self.table.ready and (block := self.count.day.block):
            self._draw_block(canvas, *block)
        if self._seat:
            self._seat.draw(canvas)

    @property
    def _pot_is_shown(self) -> bool:
        """A newcomer meets it with the first touch."""
        return bool(
            not self._newcomer or self._run.stage or self.tote.cheers or self.count.day.moves
        )

    @property
    def _lesson(self) -> str:
        roomy = len(self._run.build.held) <= 3
        return words.lesson(self.count.day) if self._newcomer and roomy else ""

    @property
    def _lesson_place(self) -> Rect:
        if not self._pot_is_shown:
            return POT
        rows = listing.places(RULES)[len(self._run.build.held) :]
        return rows[0].union(rows[2])

    def _occasion(self) -> list[Control]:
        day = self.count.day
        button, words_ = hbox(inset(OCCASION, 8), 80, FILL, gap=10)
        top, foot = vbox(words_, 24, FILL)
        against = f"v {self._rival.name}"
        how = f"{self._rival.name} {LINE_UPS[day.line_up].name}"
        return [
            self.scene.menu_button(button),
            Label("occasion", top, words.occasion(day.stage), style=theme.STRONG),
            Label("opponent", foot, against, style=theme.SMALL, tip=how),
        ]

    def _standing(self) -> list[Control]:
        outlook, purse = self._outlook, self.count.day.build.bottles
        words_, money = hbox(inset(STANDING, 12, 8), FILL, 68)
        top, foot = vbox(words_, 24, FILL)
        wallet = parts.purse(inset(money, 0, 5), purse)
        if self._run.stage >= MATCHDAYS:
            lives = Label("lives", foot, words.lives(self._run), style=theme.SMALL)
            return [Label("stakes", top, "Reach the target", style=theme.STRONG), lives, wallet]
        caption, place = hbox(top, 62, FILL)
        pace, marks = self.tote.pace, self.count.day.marks
        behind = pace and (outlook.points < outlook.needed or outlook.after_a_bye)
        flag = f" · aim: {parts.brief(marks[pace - 1])}" if behind else ""
        return [
            parts.heading("place.caption", caption, "Place"),
            Label("road.place", place, str(outlook.place), style=theme.SUBTITLE),
            Label("needs", foot, words.standing(outlook) + flag, style=theme.SMALL),
            wallet,
        ]

    def _twist(self) -> list[Control]:
        key = next((key for key in self.count.day.twists if key in TWISTS), None)
        if not key:
            return []
        text = f"{TWISTS[key].name}: {sentence(key)}"
        place = centred((FIELD.centerx, FIELD.top - 12), self.ui.measure(text, theme.TAG) + 36, 24)
        return [parts.pill("twist", place, text, theme.CORAL)]

    def _draw_block(self, canvas: Canvas, piece: int, spot: pitch.Point) -> None:
        """Where the regular will put a cap, after this flick."""
        start = self.table.game.position.pieces[piece]
        for dot in spaced([start, spot - pitch.unit(spot - start) * pitch.CAP_RADIUS], 36, 12):
            canvas.circle(on_screen(dot), 3, theme.CORAL)
        canvas.circle(on_screen(spot), pitch.CAP_RADIUS, theme.DEEP, alpha=0.45)
        canvas.circle(on_screen(spot), pitch.CAP_RADIUS, theme.CORAL, border=3)
        canvas.text("NEXT", around(spot, pitch.CAP_RADIUS), theme.TAG, "centre")
