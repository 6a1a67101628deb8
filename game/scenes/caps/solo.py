"""What trick shots and chances share: one side's flicks at one goal, with no turn to wait for."""

from collections.abc import Callable

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.rules.caps.chances import Chance
from game.rules.caps.pitch import HOME
from game.scenes.caps.screen import CardScreen, Screens
from game.ui import theme
from game.ui.control import Control
from game.ui.widgets import Button, Label
from game.views.cap_table import CapTable
from game.views.cap_table.layout import SIDE_COLORS, strip_panels

PLAYER, DEFENCE = "flag/brazil", "made/the house"
PIP_GAP = 17


class SoloScreen(CardScreen):
    def __init__(self, scene: Screens, chance: Chance) -> None:
        setup = scene.progress.last_setup
        emblems = setup.teams[HOME].emblem if setup else PLAYER, DEFENCE
        super().__init__(scene, CapTable(scene, chance, emblems, self.flick))

    @property
    def chance(self) -> Chance:
        """As far as it has been revealed."""
        assert isinstance(self.table.game, Chance)
        return self.table.game

    def heading(self, name: str, tip: str, leave: Callable[[], None], title: str) -> list[Control]:
        """The way out, the title and the flicks left."""
        panel, left = strip_panels()[0], self.chance.flicks_left
        button = Rect(panel.x + 8, panel.y + 8, 44, 44)
        words = Rect(button.right + 12, panel.y + 7, panel.right - button.right - 18, 26)
        indent = PIP_GAP * self.chance.laws.turns + 4
        under = Rect(words.x + indent, words.bottom, words.w - indent, 22)
        flicks = "" if self.chance.over else "Last flick" if left == 1 else f"{left} flicks left"
        return [
            Button(name, button, "", leave, symbol="left", tip=tip, sound="back"),
            Label("title", words, title, style=theme.LEAD),
            Label("flicks", under, flicks, style=theme.SMALL),
        ]

    def draw_strip(self, canvas: Canvas) -> None:
        left, middle, right = strip_panels()
        for panel in (left, middle.union(right)):
            canvas.box(panel, theme.DEEP, theme.PANEL_RADIUS)
        for pip in range(self.chance.laws.turns):
            centre, spent = (
                (left.x + 71 + PIP_GAP * pip, left.y + 44),
                pip >= self.chance.flicks_left,
            )
            canvas.circle(centre, 2.5 if spent else 6, theme.FADED if spent else SIDE_COLORS[HOME])
