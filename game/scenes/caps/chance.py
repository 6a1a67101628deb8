"""One chance of a streak: score now, or go for a bottle first?"""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred
from game.rules.caps.chances import Chance
from game.rules.caps.position import Flick
from game.rules.caps.streak import worth
from game.rules.words import counted
from game.scenes.caps.cards import Card, CardLine, Option
from game.scenes.caps.screen import RETRY, Screens
from game.scenes.caps.solo import SoloScreen
from game.ui import theme
from game.ui.control import Control
from game.ui.widgets import Label
from game.views.cap_table.layout import strip_panels

FIRST_TIP = "Score to go on. Each flick to spare and each bottle toppled adds a point"


class ChanceScreen(SoloScreen):
    def __init__(self, scene: Screens, chance: Chance) -> None:
        super().__init__(scene, chance)
        chances = self.progress.chances
        self._margins, self._best = chances.streak.margins, chances.best  # Before this chance.
        self.table.tip = chance.table.blurb if len(self._margins) > 1 else FIRST_TIP
        self.table.deal_in()

    def play(self, flick: Flick) -> None:
        self.table.play(flick, self.progress.chances.flick(flick))

    def back(self) -> bool:
        if not super().back():
            self.scene.show_set_up()
        return True

    def finish(self) -> Card:
        chance, deal = self.chance, self.scene.show_chance
        if chance.scored:
            self.scene.play("streak")
            heading, color, figure = "GOAL", theme.MINT, f"+{worth(chance)}"
            spare, bottles = counted(chance.flicks_left, "flick"), counted(chance.toppled, "bottle")
            words, options = (
                f"The goal, {spare} to spare and {bottles}",
                [Option("onward", "Next chance", deal)],
            )
        else:
            record = 0 < self._points == self._best
            self.scene.play("win" if record else "lose")
            if record:
                self.celebrate()
            heading, color = ("YOUR BEST", theme.AMBER) if record else ("STREAK OVER", theme.MIST)
            figure = str(self._points)
            words = f"{counted(self._points, 'point')} from {counted(len(self._margins), 'goal')}"
            options = [Option("retry", "Go again", deal, RETRY)]

        def paint(canvas: Canvas, place: Rect) -> None:
            canvas.text(figure, place, theme.BANNER, "centre")

        return Card(heading, color, paint, [CardLine("result", words)], options)

    def strip(self) -> list[Control]:
        _, middle, right = strip_panels()
        title, chance = f"Chance {len(self._margins) + 1}", self.chance
        stakes = "" if chance.over else f"A goal now: +{worth(chance)}"
        points = f"{counted(self._points, 'point')} · best {max(self._best, self._points)}"
        return [
            *self.heading("quick", "Leave the table", self.scene.show_set_up, title),
            Label(
                "stakes", centred(middle.center, 300, 40), stakes, style=theme.TITLE, align="centre"
            ),
            Label("points", right.inflate(-40, -20), points, style=theme.LEAD, align="right"),
        ]

    def draw_strip(self, canvas: Canvas) -> None:
        super().draw_strip(canvas)
        middle = strip_panels()[1]
        for bottle in range(self.chance.laws.bottles):
            place = centred((middle.x + 36 + 44 * bottle, middle.centery), 22, 40)
            canvas.sprite("caps/bottle", place, angle=70 if bottle < self.chance.toppled else 0)

    @property
    def _points(self) -> int:
        return sum(self._margins) + (worth(self.chance) if self.chance.scored else 0)
