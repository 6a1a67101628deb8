"""What stops play: the pause menu, and the card at the end of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from game.engine.animation import ease_out, tween
from game.engine.drawing.canvas import Canvas, Painter
from game.engine.drawing.color import Color
from game.engine.geometry import Rect, centred, columns, rows
from game.engine.input.actions import Action
from game.engine.text.typesetter import TextStyle
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import PADDING, TITLE_HEIGHT, Dialog
from game.ui.room import draw_neon, draw_panel
from game.ui.scene import Scene
from game.ui.widgets import Button, Label
from game.views.cap_table.layout import on_screen

BUTTON_HEIGHT = 52
GAP = 12
CARD_WIDTH = 560
HEADING_HEIGHT, ART_HEIGHT = 74, 112
RISE = 60


class Option(NamedTuple):
    name: str
    caption: str
    action: Callable[[], object]
    shortcut: Action | None = None


class CardLine(NamedTuple):
    name: str
    text: str
    style: TextStyle = theme.BODY
    unit: str = ""  # After a figure that has to stand alone in its label.

    @property
    def height(self) -> float:
        return self.style.size + 11


def _buttons(options: Sequence[Option], places: Sequence[Rect]) -> list[Control]:
    """The first option is the one to take."""
    return [
        Button(name, place, caption, action, primary=name == options[0].name, shortcut=shortcut)
        for (name, caption, action, shortcut), place in zip(options, places, strict=True)
    ]


class PauseMenu(Dialog):
    def __init__(self, ui: UiContext, ways_out: Sequence[Option]) -> None:
        def leave_by(way: Option) -> None:
            ui.close()
            way.action()

        options = [Option("resume", "Resume", ui.close)]
        options += [way._replace(action=partial(leave_by, way)) for way in ways_out]
        height = TITLE_HEIGHT + len(options) * (BUTTON_HEIGHT + GAP) - GAP + PADDING
        super().__init__("Paused", 380, height)
        self._controls = _buttons(options, rows(self.body, len(options), GAP))

    def controls(self) -> list[Control]:
        return self._controls


@dataclass
class Card:
    """From the top: a neon heading, a picture, some lines and a row of buttons."""

    heading: str
    color: Color
    art: Painter
    lines: Sequence[CardLine]
    options: Sequence[Option]
    rise: float = field(default=0, init=False)  # How far below its place it still is.

    def raise_in(self, scene: Scene) -> None:
        if not scene.ui.motion.reduced:
            self.rise = RISE
            scene.animator.play(tween(self, "rise", 0, 0.25, ease_out))

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel
        draw_panel(canvas, panel, self.color)
        heading = Rect(panel.x, panel.y + 18, panel.w, 50)
        draw_neon(canvas, self.heading, heading, theme.TITLE.colored(self.color))
        self.art(canvas, Rect(panel.x, panel.y + HEADING_HEIGHT, panel.w, ART_HEIGHT))

    def controls(self) -> list[Control]:
        x, y, width, _ = self._panel.inflate(-2 * PADDING, 0)
        y += HEADING_HEIGHT + ART_HEIGHT
        labels: list[Control] = []
        for line in self.lines:
            place = Rect(x, y, width, line.height)
            if line.unit:
                figure, unit = columns(place.move(-14, 0), 2, 8)
                labels.append(Label(line.name, figure, line.text, style=line.style, align="right"))
                labels.append(Label(f"{line.name}.unit", unit, line.unit, style=line.style))
            else:
                labels.append(Label(line.name, place, line.text, style=line.style, align="centre"))
            y += line.height
        foot = columns(Rect(x, y + GAP, width, BUTTON_HEIGHT), len(self.options), GAP)
        return labels + _buttons(self.options, foot)

    @property
    def _panel(self) -> Rect:
        words = sum(line.height for line in self.lines)
        height = HEADING_HEIGHT + ART_HEIGHT + words + GAP + BUTTON_HEIGHT + PADDING
        return centred(on_screen(self.rise * 1j), CARD_WIDTH, height)
