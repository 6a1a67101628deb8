"""A run's best move, again on the table that it was made on."""

from collections.abc import Callable

from game.engine.drawing.canvas import Canvas
from game.rules.road.run import Recording
from game.scenes.road import words
from game.scenes.road.screen import Host
from game.scenes.road.table import CountingScreen
from game.scenes.road.tote import STRIP
from game.ui import theme
from game.ui.control import Control
from game.ui.layout import FILL, hbox, inset
from game.ui.widgets import Label

BREATH_SECONDS = 0.5


class ReplayScreen(CountingScreen):
    def __init__(self, scene: Host, best: Recording, leave: Callable[[], None]) -> None:
        super().__init__(scene, best.day)
        self._flicks, self._leave, self._waited = list(best.flicks), leave, 0.0
        self._caption = f"Best move · {words.occasion(best.day.stage)}"

    @property
    def persons_turn(self) -> bool:
        return False

    def back(self) -> bool:
        self._leave()
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        self._waited = 0 if self.table.busy else self._waited + dt
        if self._waited > BREATH_SECONDS and self._flicks:
            self.play(self._flicks.pop(0))

    def at_the_end(self) -> None:
        if self._waited > BREATH_SECONDS:
            self._leave()

    def strip(self) -> list[Control]:
        caption, done = hbox(inset(STRIP, 16, 6), FILL, 160)
        tote = self.tote
        return [
            Label("replay", caption, self._caption, style=theme.LEAD),
            self.scene.next_button("Done", done, self._leave),
            *tote.score_controls(),
            *tote.pot_controls(),
            *tote.rule_controls(),
        ]

    def draw_strip(self, canvas: Canvas) -> None:
        canvas.box(STRIP, theme.DEEP, theme.PANEL_RADIUS)
        self.tote.draw_score(canvas)
        self.tote.draw_pot(canvas)
