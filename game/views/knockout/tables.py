"""A group's table on paper, on the screen and on the sheet alike."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Rect, centred, clamp
from game.rules.knockout.cup import Cup
from game.rules.knockout.match import spelled_points
from game.rules.knockout.standings import table, table_name
from game.rules.knockout.table import Row
from game.rules.teams import Team
from game.ui import theme
from game.ui.control import Control
from game.ui.heraldry import draw_flat_flag
from game.ui.layout import END, FILL, hbox
from game.ui.memo import Memo
from game.views.knockout.board import Board
from game.views.knockout.cards import RADIUS, draw_name, draw_tick
from game.views.knockout.emblems import name_tip
from game.views.knockout.showing import Showing

SHORTEST_LINE, TALLEST_LINE = 24, 44
FIGURE_WIDTHS = (26, 26, 26, 26, 42, 42, 40)
NAME_LEFT, ROUND_WIDTH = 64, 116
GLIDE_RATE, ARRIVED = 9, 0.01
FIGURE = theme.SMALL.colored(theme.INK)
POINTS = theme.STRONG.colored(theme.INK)
NOTE = theme.SMALL.colored(theme.SLATE)


class TableLine(NamedTuple):
    """One team's line, as it is printed."""

    place: int
    team: Team | None = None  # None before the draw.
    figures: tuple[str, ...] = ()
    note: str = ""
    leading: bool = False  # In a place that goes through,
    through: bool = False  # and for good.


def table_lines(cup: Cup, number: int) -> list[TableLine]:
    """The table that compares the groups is blank until they have begun."""
    if not cup.drawn or not (number < len(cup.shape.groups) or cup.results):
        return [TableLine(place + 1) for place in range(cup.shape.table_sizes[number])]
    return [
        TableLine(place, row.team, _figures(row), note, leading, through)
        for place, (row, note, leading, through) in enumerate(table(cup, number).entries, 1)
    ]


def _figures(row: Row) -> tuple[str, ...]:
    difference = "+" * (row.difference > 0) + spelled_points(row.difference).replace("-", "−")
    counts = map(str, (row.played, row.won, row.drawn, row.lost))
    return (*counts, difference, spelled_points(row.scored), spelled_points(row.points))


def figure_places(line: Rect) -> list[Rect]:
    return hbox(line.move(-4, 0), *FIGURE_WIDTHS, align=END)


def paint_heading(name: str, canvas: Canvas, line: Rect) -> None:
    with canvas.clipped(line):
        canvas.box(Rect(line.topleft, (line.w, 2 * line.h)), theme.SLATE, RADIUS)
    canvas.text(name.upper(), line.move(10, 0), theme.HEADING.colored(theme.PAPER))
    captions = ("P", "W", "D", "L", "+/−", "For", "Pts")
    for caption, place in zip(captions, figure_places(line), strict=True):
        canvas.text(caption, place, theme.SMALL.colored(theme.PAPER), "centre")


def paint_table_line(line: TableLine, paper: Color, canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, paper.mix(theme.SKY, 0.2) if line.leading else paper)
    canvas.box(Rect(rect.x, rect.bottom - 1, rect.w, 1), theme.PAPER_RULE)
    if line.through:
        draw_tick(canvas, (rect.x + 15, rect.centery), 17)
    else:
        canvas.text(str(line.place), Rect(rect.x + 2, rect.y, 26, rect.h), FIGURE, "centre")
    flag, places = centred((rect.x + 44, rect.centery), 27, 18), figure_places(rect)
    canvas.box(flag.inflate(2, 2), theme.PAPER_RULE)
    if not line.team:
        return
    draw_flat_flag(canvas, line.team.emblem, flag)
    words = Rect(rect.x + NAME_LEFT, rect.y, places[0].x - rect.x - NAME_LEFT - 5, rect.h)
    if line.note:
        canvas.text(line.note, words, NOTE, "right")
        words.w -= canvas.measure(line.note, NOTE) + 6
    style = (theme.STRONG if line.through else theme.BODY).sized(19 if rect.h > 30 else 16)
    style = style.colored(theme.WINNER if line.through else theme.INK)
    draw_name(canvas, line.team.name, words, style)
    for figure, place in zip(line.figures, places, strict=False):
        canvas.text(figure, place, POINTS if place is places[-1] else FIGURE, "centre")


class Tables:
    """Those in view. A table stays on the screen for as long as any of its matches does."""

    def __init__(self, showing: Showing, board: Board) -> None:
        self._showing, self._board = showing, board
        self._lines = Memo[dict[int, list[TableLine]]]()
        self._controls = Memo[list[Control]]()
        self._updated = showing.cup
        self._lag: dict[int, float] = {}  # By team: how many lines it has still to move.

    def update(self, dt: float, *, instant: bool) -> None:
        before, cup = self._updated, self._showing.cup
        if cup is not before and before.drawn:
            for group in (at for at, _ in self._in_view() if at < len(cup.shape.groups)):
                places = {row.team.id: place for place, row in enumerate(before.table(group))}
                for place, row in enumerate(cup.table(group)):
                    moved = places[row.team.id] - place
                    self._lag[row.team.id] = self._lag.get(row.team.id, 0) + moved
        self._updated, left = cup, 0 if instant else math.exp(-GLIDE_RATE * dt)
        self._lag = {at: lag * left for at, lag in self._lag.items() if abs(lag * left) > ARRIVED}

    @property
    def moving(self) -> bool:
        return bool(self._lag)

    def controls(self) -> list[Control]:
        return self._controls.get((self._board.camera, self._showing.cup), self._labels)

    def draw(self, canvas: Canvas) -> None:
        looks = self._board.camera, self._showing.cup, self._lag
        canvas.memo("tables", looks, partial(self._draw, canvas))

    def _draw(self, canvas: Canvas) -> None:
        cup = self._showing.cup
        for _, place, name, resting in self._captions():
            canvas.text(name.upper(), place, theme.HEADING)
            canvas.text(resting, hbox(place, ROUND_WIDTH, FILL)[1], theme.SMALL, "right")
        for group, heading in self._in_view():
            name, lines = table_name(cup, group), self._lines_of(group)
            canvas.picture(("table heading", name), heading, partial(paint_heading, name))
            canvas.box(Rect(heading.bottomleft, (heading.w, heading.h * len(lines))), theme.PAPER)
            glides = group < len(cup.shape.groups)
            for line in reversed(lines):
                lag = self._lag.get(line.team.id, 0) if line.team and glides else 0
                rect = heading.move(0, heading.h * (line.place + lag))
                if rect.colliderect(self._board.view):
                    paint = partial(paint_table_line, line, theme.PAPER)
                    canvas.picture(line, rect, paint, opaque=True)

    def _captions(self) -> Iterator[tuple[str, Rect, str, str]]:
        """Each round in view: its control's name, its place, its name and who sits it out."""
        cup = self._showing.cup
        for (group, day, _), place in self._board.captions_in_view():
            name, resting = cup.shape.round_name(day.round), cup.sitting_out(day.resting)
            yield f"round.{group + 1}.{day.round + 1}", place, name, resting

    def _labels(self) -> list[Control]:
        rounds = [
            Control(key, place, " · ".join(filter(None, words)), clip=self._board.view)
            for key, place, *words in self._captions()
        ]
        return rounds + [
            Control(
                f"table.{group + 1}.{line.place}",
                heading.move(0, heading.h * line.place),
                " · ".join(filter(None, (str(line.team), f"{line.figures[-1]} pts", line.note))),
                color=theme.WINNER if line.through else theme.INK,
                tip=name_tip(line.team.name),
                clip=self._board.view,
            )
            for group, heading in self._in_view()
            for line in self._lines_of(group)
            if line.team
        ]

    def _lines_of(self, group: int) -> list[TableLine]:
        known = self._lines.get(self._showing.cup, dict)
        if group not in known:
            known[group] = table_lines(self._showing.cup, group)
        return known[group]

    def _in_view(self) -> list[tuple[int, Rect]]:
        """Each table, with the place of its heading."""
        board, found = self._board, []
        for band in board.chart.bands:
            room = board.band(band).inflate(0, -4)
            if room.colliderect(board.view):
                count = band.lines + 1
                line = int(
                    clamp(min(room.h, board.view.h - 8) / count, SHORTEST_LINE, TALLEST_LINE)
                )
                top = clamp(board.view.y + 4, room.y, room.bottom - line * count)
                found.append((band.table, Rect(room.x, top, room.w, line)))
        return found
