"""The chalk on the wall: the count and the rule, and below them a slate for what is at stake.

The host walks in front of it. So the scene draws it first, and its controls only name it.
"""

from typing import NamedTuple

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import rows
from game.rules.bottles.table import Table
from game.scenes.bottles import layout
from game.scenes.bottles.backdrop import draw_board
from game.scenes.bottles.signs import last_color
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.layout import FILL, hbox, inset, vbox
from game.ui.room import draw_neon
from game.ui.widgets import Label

COUNT = theme.BANNER.colored(theme.MINT)
SLATE_LINE = theme.LEAD.colored(theme.SKY)
COUNT_PLACE, WORDS = hbox(inset(layout.chalkboard(), 12), 108, FILL, gap=4)
LONGEST_RULE = 30  # Characters.


class Slate(NamedTuple):
    name: str
    heading: str
    line: str


class Chalkboard(NamedTuple):
    table: Table
    number: int
    caption: str
    slate: Slate | None = None
    name: str = "remaining"

    def controls(self) -> list[Control]:
        named = (Control(it.name, it.rect, it.text, color=it.color) for it in self._labels())
        return [Control(self.name, COUNT_PLACE, str(self.number)), *named]

    def draw(self, canvas: Canvas) -> None:
        if self.slate:
            draw_board(canvas, layout.slate())
        draw_neon(canvas, str(self.number), COUNT_PLACE, COUNT)
        for label in self._labels():
            label.draw(canvas, Look())

    def _labels(self) -> list[Label]:
        table, (top, middle, bottom) = self.table, rows(inset(WORDS, 0, 4), 3)
        fits = len(table.take_rule) <= LONGEST_RULE
        rule = table.take_rule if fits else "Take a number shown below"
        last = theme.STRONG.colored(last_color(table))
        labels = [
            Label("board.caption", top, self.caption.upper(), style=theme.HEADING),
            Label("rule.take", middle, rule, style=theme.SMALL.colored(theme.PAPER)),
            Label("rule.last", bottom, table.last_rule, style=last),
        ]
        if self.slate:
            name, heading, line = self.slate
            above, below = vbox(inset(layout.slate(), 12, 8), 20, FILL)
            labels += [
                Label("slate", above, heading.upper(), style=theme.HEADING, align="centre"),
                Label(name, below, line, style=SLATE_LINE, align="centre"),
            ]
        return labels
