"""How the table's columns, headings and rows look."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.color import Color
from game.engine.geometry import Point, Rect, centred
from game.rules.league.browsing import Column, Query
from game.rules.league.limits import MATCHES
from game.rules.league.ranking import Standings
from game.rules.teams import school_crest
from game.scenes.league import layout
from game.scenes.league.figures import Figures, decimal, signed
from game.ui import theme
from game.ui.control import Look
from game.ui.heraldry import draw_crest
from game.ui.symbols import draw_symbol

PADDING = 8
CREST = (22, 26)
NAME_INDENT = 42
ROW_RADIUS = 7
TEXT = theme.BODY.sized(18)
CAPTION = theme.STRONG.sized(theme.SMALLEST_TEXT)
MEDALS = (theme.AMBER, Color.hex("#d5dde9"), Color.hex("#e09a5f"))


class Heading(NamedTuple):
    column: Column
    caption: str
    left: float  # From the row's left edge.
    right: float


HEADINGS = (
    Heading(Column.PLACE, "#", 0, 62),
    Heading(Column.NAME, "SCHOOL", 62, 278),
    Heading(Column.ID, "ID", 278, 342),
    Heading(Column.WINS, "W–L", 342, 408),
    Heading(Column.WIN_LOSS, "WIN+LOSS", 408, 500),
    Heading(Column.PLAYERS, "SQUAD", 500, 570),
    Heading(Column.MEAN, "MEAN", 570, 638),
    Heading(Column.MEDIAN, "MEDIAN", 638, 716),
    Heading(Column.RANK, "RANK", 716, 816),
)


class Row(NamedTuple):
    school: int  # Its index in the standings.
    rect: Rect
    cells: Sequence[str]
    fill: Color | None
    selected: bool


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


def draw_heading(heading: Heading, query: Query, canvas: Canvas, look: Look) -> None:
    place = place_of(heading, layout.HEADER)
    chosen = heading.column is query.column
    style = CAPTION.colored(theme.SKY if chosen else theme.PAPER if look.hover else theme.MIST)
    if look.hover:
        canvas.box(place, theme.STRIPE, ROW_RADIUS)
    width = canvas.measure(heading.caption, style)
    is_name = heading.column is Column.NAME
    left = place.x + NAME_INDENT if is_name else place.right - PADDING - width
    canvas.text(heading.caption, Rect(left, place.y - 3, width + PADDING, place.h), style)
    if chosen:
        draw_pointer(canvas, (left + width / 2, place.bottom - 6), down=query.descending)


def draw_pointer(canvas: Canvas, centre: Point, *, down: bool) -> None:
    (x, y), reach = centre, 3 if down else -3
    canvas.polygon([(x - 6, y - reach), (x + 6, y - reach), (x, y + reach)], theme.SKY)


def draw_rows(canvas: Canvas, rows: Sequence[Row], invited: int, sorted_by: Column) -> None:
    plain = Figures(canvas, TEXT)
    quiet = Figures(canvas, TEXT.colored(theme.MIST))
    bold = Figures(canvas, theme.STRONG.sized(TEXT.size))
    mint = Figures(canvas, theme.STRONG.sized(TEXT.size).colored(theme.MINT))
    pens = [
        bold if column is sorted_by else quiet if column is Column.ID else plain
        for column, *_ in HEADINGS[2:]
    ]
    for index, rect, (place, name, *numbers), fill, selected in rows:
        if fill:
            canvas.box(rect.inflate(0, -2), fill, ROW_RADIUS)
        if selected:
            canvas.box(rect.inflate(0, -2), theme.SKY, ROW_RADIUS, border=2)
        place_end = (rect.x + HEADINGS[0].right - PADDING, rect.centery)
        if index < len(MEDALS):
            _draw_medal(canvas, index, centred(place_end, 24, 24).move(-6, 0))
        else:
            (mint if index < invited else quiet).write(place, place_end)
        school = place_of(HEADINGS[1], rect)
        crest = centred((school.x + NAME_INDENT / 2, rect.centery), *CREST)
        draw_crest(canvas, school_crest(int(numbers[0])), crest)
        canvas.text(name, school.inflate(-NAME_INDENT, 0).move(NAME_INDENT / 2, 0), TEXT)
        for pen, heading, number in zip(pens, HEADINGS[2:], numbers, strict=True):
            pen.write(number, (rect.x + heading.right - PADDING, rect.centery))
    for pen in (plain, quiet, bold, mint):
        pen.flush()


def _draw_medal(canvas: Canvas, index: int, rect: Rect) -> None:
    canvas.circle(rect.center, rect.w / 2, MEDALS[index])
    canvas.text(str(index + 1), rect, theme.HEADING.colored(theme.NIGHT), "centre")


def draw_cut(text: str, rect: Rect, canvas: Canvas, _: Look) -> None:
    """The line below the last invited school."""
    style = theme.HEADING.colored(theme.NIGHT)
    pill = centred(rect.center, canvas.measure(text, style) + 76, 26)
    canvas.line(rect.midleft, rect.midright, theme.MINT)
    canvas.box(pill, theme.MINT, pill.h / 2)
    canvas.text(text, pill, style, "centre")
    for x in (pill.left + 19, pill.right - 19):
        draw_symbol(canvas, "up", centred((x, pill.centery), 18, 18), theme.NIGHT)
