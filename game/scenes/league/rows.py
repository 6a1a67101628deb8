"""How the table's columns, headings and rows look."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Point, Rect, centred
from game.engine.text.typesetter import TextStyle
from game.rules.league.browsing import Column, Query
from game.rules.league.limits import INVITED, MATCHES
from game.rules.league.ranking import Standings
from game.rules.teams import school_crest
from game.rules.words import signed
from game.scenes.league.figures import Figures, decimal
from game.ui import theme
from game.ui.control import Look
from game.ui.heraldry import draw_crest
from game.ui.symbols import draw_symbol

WIDTH, PITCH = 816, 34
HEADER_HEIGHT = 36
PADDING = 8
CREST = (22, 26)
NAME_INDENT = 42
ROW_RADIUS = 7
TEXT = theme.BODY.sized(18)  # Any larger, and long names are cut short.
QUIET = TEXT.colored(theme.MIST)
BOLD = theme.STRONG.sized(TEXT.size)
INVITED_TEXT = BOLD.colored(theme.MINT)
MEDAL_X = 54
MEDALS = (theme.AMBER, Color.hex("#d5dde9"), Color.hex("#e09a5f"))


class Heading(NamedTuple):
    column: Column
    caption: str
    left: float  # From the row's left edge.
    right: float


HEADINGS = (
    Heading(Column.PLACE, "#", 0, 68),
    Heading(Column.NAME, "SCHOOL", 68, 286),
    Heading(Column.ID, "ID", 286, 360),
    Heading(Column.WINS, "W–L", 360, 424),
    Heading(Column.WIN_LOSS, "WIN+LOSS", 424, 508),
    Heading(Column.PLAYERS, "SQUAD", 508, 570),
    Heading(Column.MEAN, "MEAN", 570, 630),
    Heading(Column.MEDIAN, "MEDIAN", 630, 700),
    Heading(Column.RANK, "RANK", 700, 816),
)


class RowLook(NamedTuple):
    """All that decides how a row looks."""

    cells: tuple[str, ...]
    place: int
    school_id: int
    fill: Color | None
    selected: bool
    sorted_by: Column


def cells_of(standings: Standings, index: int) -> tuple[str, ...]:
    """One for each heading."""
    wins = standings.wins.item(index)
    return (
        f"{index + 1:,}",
        standings.name(index),
        str(standings.ids.item(index)),
        f"{wins}–{MATCHES - wins}",
        signed(standings.win_loss.item(index)),
        str(standings.players.item(index)),
        decimal(standings.mean.item(index), 2),
        decimal(standings.median.item(index), 1),
        decimal(standings.rank.item(index), 4),
    )


def place_of(heading: Heading, row: Rect) -> Rect:
    return Rect(row.x + heading.left, row.y, heading.right - heading.left, row.h)


def draw_heading(heading: Heading, header: Rect, query: Query, canvas: Canvas, look: Look) -> None:
    place = place_of(heading, header)
    chosen = heading.column is query.column
    style = theme.TAG.colored(theme.SKY if chosen else theme.PAPER if look.hover else theme.MIST)
    if look.hover:
        canvas.box(place, theme.STRIPE, ROW_RADIUS)
    width = canvas.measure(heading.caption, style)
    is_name = heading.column is Column.NAME
    left = place.x + NAME_INDENT if is_name else place.right - PADDING - width
    canvas.text(heading.caption, Rect(left, place.y - 3, width + PADDING, place.h), style)
    if chosen:
        draw_pointer(canvas, (left + width / 2, place.bottom - 6), down=query.descending)


def draw_headings(canvas: Canvas, header: Rect) -> None:
    """Before there is a season to sort."""
    for heading in HEADINGS:
        draw_heading(heading, header, Query(), canvas, Look())


def draw_pointer(canvas: Canvas, centre: Point, *, down: bool) -> None:
    (x, y), reach = centre, 3 if down else -3
    canvas.polygon([(x - 6, y - reach), (x + 6, y - reach), (x, y + reach)], theme.SKY)


class RowPainter:
    """Paints a row when it comes into view, on the surface of one that has left."""

    def __init__(self) -> None:
        self._scale = 0.0
        self._pens: dict[TextStyle, Figures] = {}
        self._painted: dict[RowLook, pygame.Surface] = {}  # From the top down, and then any spare.
        self._odd_rows = False

    def forget(self) -> None:
        self._painted = {}

    def draw(self, canvas: Canvas, rows: Mapping[RowLook, Rect], *, leaping: bool) -> None:
        """While the view leaps too fast to read, odd and even rows take turns to be repainted."""
        if canvas.scale != self._scale:
            self._scale, self._pens, self._painted = canvas.scale, {}, {}
        self._odd_rows = not self._odd_rows
        before, self._painted = self._painted, {}
        gone = deque(row for row in before if row not in rows)
        for position, (row, rect) in enumerate(rows.items()):
            old = row if row in before else gone.popleft() if gone else None
            surface = before.pop(old) if old else pygame.Surface(canvas.size(rect), 0, 32)
            if old and (old == row or (leaping and position % 2 == self._odd_rows)):
                shown = old
            else:
                self._paint(Canvas(surface, canvas.assets, canvas.scale), row)
                shown = row
            self._painted[shown] = surface
            canvas.stamp(surface, rect, edition=shown)
        self._painted |= before

    def _paint(self, canvas: Canvas, row: RowLook) -> None:
        rect = Rect(0, 0, WIDTH, PITCH)
        place, name, *numbers = row.cells
        first, second, *headings = HEADINGS
        canvas.surface.fill(theme.PANEL)
        if row.fill:
            canvas.box(rect.inflate(0, -2), row.fill, ROW_RADIUS)
        if row.selected:
            canvas.box(rect.inflate(0, -2), theme.SKY, ROW_RADIUS, border=2)
        if row.place <= len(MEDALS):
            _draw_medal(canvas, row.place, centred((MEDAL_X, rect.centery), 24, 24))
        else:
            self._write(canvas, place, first, INVITED_TEXT if row.place <= INVITED else QUIET)
        school = place_of(second, rect)
        crest = centred((school.x + NAME_INDENT / 2, rect.centery), *CREST)
        draw_crest(canvas, school_crest(row.school_id), crest)
        canvas.text(name, school.inflate(-NAME_INDENT, 0).move(NAME_INDENT / 2, 0), TEXT)
        for heading, number in zip(headings, numbers, strict=True):
            usual = QUIET if heading.column is Column.ID else TEXT
            self._write(canvas, number, heading, BOLD if heading.column is row.sorted_by else usual)

    def _write(self, canvas: Canvas, number: str, heading: Heading, style: TextStyle) -> None:
        if style not in self._pens:
            self._pens[style] = Figures(canvas, style)
        self._pens[style].write(canvas, number, (heading.right - PADDING, PITCH / 2))


def _draw_medal(canvas: Canvas, place: int, rect: Rect) -> None:
    canvas.circle(rect.center, rect.w / 2, MEDALS[place - 1])
    canvas.text(str(place), rect, theme.HEADING.colored(theme.NIGHT), "centre")


def draw_cut(text: str, rect: Rect, canvas: Canvas, _: Look) -> None:
    """The line below the last invited school."""
    style = theme.HEADING.colored(theme.NIGHT)
    pill = centred(rect.center, canvas.measure(text, style) + 76, 26)
    canvas.line(rect.midleft, rect.midright, theme.MINT)
    canvas.box(pill, theme.MINT, pill.h / 2)
    canvas.text(text, pill, style, "centre")
    for x in (pill.left + 19, pill.right - 19):
        draw_symbol(canvas, "up", centred((x, pill.centery), 18, 18), theme.NIGHT)
