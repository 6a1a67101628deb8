"""The final standings of a cup that is over."""

import math
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred, columns
from game.engine.scroll import Scroll
from game.rules.knockout.cup import Cup
from game.rules.knockout.standings import Standing, standings
from game.ui import theme
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.heraldry import draw_flat_flag
from game.ui.scrolling import scrolled
from game.views.knockout.cards import draw_name
from game.views.knockout.emblems import name_tip

ROW_PITCH, MOST_ROWS = 33, 16
COLUMN_WIDTH = 560
REACHED_WIDTH = 160
MEDALS = {1: theme.LAMPLIGHT, 2: theme.PAPER, 3: theme.WOOD.lighter(0.45)}


class StandingsDialog(Dialog):
    """In two columns when one would not hold them: down the left, and then down the right."""

    def __init__(self, cup: Cup) -> None:
        self._standings = standings(cup)
        abreast = 1 if len(self._standings) <= MOST_ROWS else 2
        self._rows = math.ceil(len(self._standings) / abreast)
        height = ROW_PITCH * min(MOST_ROWS, self._rows)
        super().__init__("Final standings", abreast * COLUMN_WIDTH + 56, height + 96)
        self._scroll = Scroll(height, self._rows * ROW_PITCH)
        self._lanes = columns(self.body, abreast, 12)

    def controls(self) -> list[Control]:
        return scrolled("standings.list", self.body, self._scroll, row=ROW_PITCH) + [
            Control(f"place.{n}", row, each.team.name, tip=name_tip(each.team.name), clip=self.body)
            for n, each, row in self._in_view()
        ]

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped(self.body):
            for _, standing, row in self._in_view():
                canvas.picture(standing, row, partial(_paint_row, standing), opaque=True)

    def _in_view(self) -> list[tuple[int, Standing, Rect]]:
        top = self.body.y - self._scroll.offset
        return [
            (
                at + 1,
                self._standings[at],
                Rect(lane.x, top + row * ROW_PITCH, lane.w, ROW_PITCH - 3),
            )
            for column, lane in enumerate(self._lanes)
            for row in self._scroll.visible(ROW_PITCH, self._rows)
            if (at := column * self._rows + row) < len(self._standings)
        ]


def _paint_row(standing: Standing, canvas: Canvas, row: Rect) -> None:
    place, team, reached = standing
    canvas.box(row, theme.PANEL)
    canvas.box(row, theme.STRIPE, 6)
    if medal := MEDALS.get(place):
        canvas.circle((24, row.centery), 13, medal)
    number = theme.BUTTON.colored(theme.NIGHT if medal else theme.MIST)
    canvas.text(str(place), Rect(2, 0, 44, row.h), number, "centre")
    draw_flat_flag(canvas, team.emblem, centred((68, row.centery), 33, 22))
    words = Rect(94, 0, row.w - 104 - REACHED_WIDTH, row.h)
    draw_name(canvas, team.name, words, theme.STRONG)
    canvas.text(reached, Rect(words.topright, (REACHED_WIDTH, row.h)), theme.SMALL, "right")
