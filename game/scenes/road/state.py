"""The State Tournament's real bracket, between the school's ties."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.rules.regulars import REGULARS
from game.rules.road import moves, tournament
from game.rules.road.calendar import BYES, REGULAR_AT
from game.rules.words import ordinal
from game.scenes.road import parts, words
from game.scenes.road.screen import Host, Screen
from game.ui import theme
from game.ui.control import Control
from game.ui.layout import FILL, hbox, vbox
from game.ui.room import draw_backdrop
from game.ui.widgets import Label
from game.views.knockout.view import BracketView

HEADER, CHART = vbox(Rect(20, 68, 1240, 568), 48, FILL, gap=8)


class BracketScreen(Screen):
    def __init__(self, scene: Host) -> None:
        super().__init__(scene)
        run, cup = self.run, self.progress.cup
        assert cup
        self._cup, stage = cup, run.stage + moves.has_bye(run)
        self._view = BracketView(scene, CHART, cup, followed=run.school.team.id)
        rival = self.progress.opponent(stage).name
        if stage in REGULAR_AT:
            rival = f"{REGULARS[REGULAR_AT[stage]].name} for {rival}"
        self._next = f"Next: {rival} · target {moves.target_at(run, stage):,}"

    def arrive(self) -> None:
        seen, followed = tournament.as_last_seen(self._cup), self.run.school.team.id
        self._view = BracketView(self.scene, CHART, seen, followed=followed)
        self.scene.animator.play(self._view.reveal(self._cup), delay=0.3)
        if not self.run.ties:
            self.scene.play("fanfare")

    def leave(self) -> None:
        self._view.forget()

    @property
    def busy(self) -> bool:
        return self._view.busy

    def update(self, dt: float) -> None:
        self._view.update(dt)

    def controls(self) -> list[Control]:
        run, (title, tie) = self.run, hbox(HEADER, 440, FILL)
        assert run.place
        bye = f" The top {BYES} have a bye." * moves.has_bye(run)
        return [
            parts.neon(
                "title", title, "State Tournament", theme.HEADLINE.colored(theme.SKY), "left"
            ),
            Label("tie", tie, self._next, style=theme.NAME, align="right"),
            *self._view.controls(),
            *self.footer(f"You placed {ordinal(run.place)}.{bye} {words.lives(run)}"),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, "road bracket", self._view.paint_furniture)
        self._view.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self._view.draw_over(canvas)
