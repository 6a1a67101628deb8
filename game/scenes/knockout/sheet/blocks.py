"""The parts of a sheet. Each knows the least room that it needs, and fills what it is given."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Protocol

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Point, Rect, centred, clamp, columns, rows
from game.rules.knockout.cup import Cup
from game.rules.knockout.shape import Matchday
from game.rules.knockout.standings import standings, table_name
from game.scenes.knockout.sheet import ink
from game.scenes.knockout.sheet.ink import Piece, words
from game.ui import theme
from game.ui.layout import START, anchored, grid, vbox
from game.views.knockout.cards import ROOMY
from game.views.knockout.charts import Chart
from game.views.knockout.tables import paint_heading, table_lines

HEADINGS, CAPTION = 44, 40
COLUMN_GAP, ROW_GAP = 40, 12
CARD_PITCH = 2 * ROOMY.row + ROW_GAP
PODIUM_HEIGHT = 290
ONE_SIDED_ROWS = 8  # No bracket this small is folded.
TABLE_LINE, WIDEST_TABLE = 38, 900
STANDING_LINE = 36


class Block(Protocol):
    @property
    def least_width(self) -> float: ...

    def height(self, width: float) -> float: ...

    def pieces(self, rect: Rect) -> Iterator[Piece]: ...


class Tree:
    def __init__(
        self, cup: Cup, chart: Chart, card_width: float, *, crowned: bool, folded: bool
    ) -> None:
        """Where two charts end in the same final, only the one that is `crowned` prints it.

        One that is `folded` comes in from both sides, with the final in the middle.
        """
        self._cup, self._chart, self._card_width, self._crowned = cup, chart, card_width, crowned
        self._columns = chart.columns if crowned else chart.columns[:-1]
        count, high = len(self._columns), self._columns[0].rows
        self._sides = 2 if folded and high > ONE_SIDED_ROWS and high == 2 ** (count - 1) else 1
        self._lanes = count if self._sides == 1 else 2 * count - 1
        self.least_width = self._lanes * (card_width + COLUMN_GAP) - COLUMN_GAP

    def height(self, width: float) -> float:
        cards = self._columns[0].rows / self._sides * CARD_PITCH
        return HEADINGS + max(cards, 2 * (PODIUM_HEIGHT + ROOMY.row) if self._crowned else 0)

    def pieces(self, rect: Rect) -> Iterator[Piece]:
        cup, chart = self._cup, self._chart
        body = Rect(rect.x, rect.y + HEADINGS, rect.w, rect.h - HEADINGS)
        names = [column.name for column in self._columns]
        for lane, name in enumerate(names if self._sides == 1 else names + names[-2::-1]):
            middle = self._x(body, lane), rect.y + HEADINGS / 2
            yield words(name.upper(), centred(middle, self._card_width, HEADINGS))
        cards = dict(self._cards(body))
        for index, card in cards.items():
            onward = cup.shape.onward(index)
            if onward and onward[0] in cards and index != chart.final:
                yield _line(
                    card.center, cards[onward[0]].center, lit=bool(cup.matches[index].winner)
                )
        if chart.final in cards:
            final = cards[chart.final]
            podium = centred((final.centerx, final.top - 56), self._card_width, ROOMY.row + 12)
            yield _line(final.center, podium.center, lit=bool(cup.champion))
            yield (
                podium.inflate(0, 2 * PODIUM_HEIGHT),
                partial(ink.paint_podium, cup.champion, podium),
            )
        if chart.extra in cards:
            extra = cards[chart.extra]
            caption = Rect(extra.x, extra.y - HEADINGS, extra.w, HEADINGS)
            yield words(cup.shape.match_name(chart.extra).upper(), caption)
        for index, card in cards.items():
            yield card, partial(ink.paint_match, cup, index, card)

    def _x(self, body: Rect, lane: int) -> float:
        if self._lanes == 1:
            return body.centerx
        inner = body.inflate(-self._card_width, 0)
        return inner.x + lane * inner.w / (self._lanes - 1)

    def _cards(self, body: Rect) -> Iterator[tuple[int, Rect]]:
        for at, column in enumerate(self._columns):
            for index, share in column.spots.items():
                on_right, down = divmod(share * (self._sides if column.rows > 1 else 1), 1)
                x = self._x(body, self._lanes - 1 - at if on_right else at)
                extra = index == self._chart.extra
                y = body.centery + 2 * CARD_PITCH if extra else body.y + body.h * down
                height = ROOMY.row * (1 if self._cup.shape.is_bye(index) else 2)
                yield index, centred((x, y), self._card_width, height)


class Groups:
    """Each table above its rounds, as many groups abreast as there is room for."""

    def __init__(self, cup: Cup, card_width: float) -> None:
        self._cup, self._days = cup, cup.shape.matchdays
        days = [day for group in self._days for day in group]
        self._table = TABLE_LINE * (1 + max(map(cup.shape.group_size, range(len(self._days)))))
        captions = CAPTION * (1 + any(day.resting for day in days))
        self._round = captions + CARD_PITCH * max(len(day.matches) for day in days)
        self._most = max(map(len, self._days))
        self._card_pitch = card_width + ROW_GAP
        self.least_width = clamp(self._most, 2, 3) * self._card_pitch - ROW_GAP

    def height(self, width: float) -> float:
        abreast, lanes = self._arrangement(width)
        one = self._table + math.ceil(self._most / lanes) * self._round + COLUMN_GAP
        return math.ceil(len(self._days) / abreast) * one - COLUMN_GAP

    def pieces(self, rect: Rect) -> Iterator[Piece]:
        abreast, lanes = self._arrangement(rect.w)
        cells = grid(rect, abreast, math.ceil(len(self._days) / abreast), COLUMN_GAP)
        for group, (days, cell) in enumerate(zip(self._days, cells, strict=False)):
            yield from _table_pieces(self._cup, group, cell)
            places = columns(cell, lanes, ROW_GAP)
            for at, day in enumerate(days):
                row, lane = divmod(at, lanes)
                top = self._table + row * self._round
                yield from self._round_pieces(day, places[lane].move(0, top))

    def _arrangement(self, width: float) -> tuple[int, int]:
        """How many groups stand abreast, and how many rounds within each."""
        fit = int((width + COLUMN_GAP) / (self.least_width + COLUMN_GAP) + 1e-6)
        abreast = _evenly(len(self._days), fit)
        cell = (width + COLUMN_GAP) / abreast - COLUMN_GAP
        return abreast, _evenly(self._most, int((cell + ROW_GAP) / self._card_pitch + 1e-6))

    def _round_pieces(self, day: Matchday, place: Rect) -> Iterator[Piece]:
        cup, cards = self._cup, [2 * ROOMY.row] * len(day.matches)
        heading, *rest, foot = vbox(place, CAPTION - ROW_GAP, *cards, CAPTION - 20, gap=ROW_GAP)
        yield words(cup.shape.round_name(day.round).upper(), heading.move(0, 10), align="left")
        for index, card in zip(day.matches, rest, strict=True):
            yield card, partial(ink.paint_match, cup, index, card)
        yield words(cup.sitting_out(day.resting), foot.move(0, -6), ink.HINT, "left")


class BestPlaced:
    """The table that compares the groups."""

    least_width = 0.0

    def __init__(self, cup: Cup) -> None:
        self._cup = cup

    def height(self, width: float) -> float:
        return TABLE_LINE * (1 + self._cup.shape.table_sizes[-1])

    def pieces(self, rect: Rect) -> Iterator[Piece]:
        return _table_pieces(self._cup, len(self._cup.shape.groups), rect)


class Places:
    """The final standings, down each column in turn."""

    def __init__(self, cup: Cup, card_width: float) -> None:
        self._standings = standings(cup)
        self.least_width = card_width - 60

    def height(self, width: float) -> float:
        return HEADINGS + STANDING_LINE * self._lines(width)

    def pieces(self, rect: Rect) -> Iterator[Piece]:
        yield words("FINAL STANDINGS", Rect(rect.topleft, (rect.w, HEADINGS)), align="left")
        lines = self._lines(rect.w)
        body = Rect(rect.x, rect.y + HEADINGS, rect.w, lines * STANDING_LINE)
        lanes = columns(body, math.ceil(len(self._standings) / lines))
        places = (row for lane in lanes for row in rows(lane, lines))
        for standing, row in zip(self._standings, places, strict=False):
            yield row, partial(ink.paint_standing, standing, row)

    def _lines(self, width: float) -> int:
        return math.ceil(len(self._standings) / max(1, int(width / self.least_width)))


def _evenly(count: int, fit: int) -> int:
    """How many to a row, for the fewest rows and the fullest last one."""
    return math.ceil(count / math.ceil(count / max(1, fit)))


def _table_pieces(cup: Cup, number: int, cell: Rect) -> Iterator[Piece]:
    heading = anchored(cell, min(cell.w, WIDEST_TABLE), TABLE_LINE, y=START)
    yield heading, partial(paint_heading, table_name(cup, number), line=heading)
    lines = table_lines(cup, number)
    begun = any(line.figures[:1] not in ((), ("0",)) for line in lines)
    for line in lines:
        rect = heading.move(0, line.place * TABLE_LINE)
        # A table that has not begun is left blank for the pen.
        yield rect, partial(ink.paint_table_row, line if begun else line._replace(figures=()), rect)


def _line(start: Point, end: Point, *, lit: bool) -> Piece:
    elbow = (start[0] + end[0]) / 2
    points = [start, (elbow, start[1]), (elbow, end[1]), end]
    reach = centred(start, 1, 1).union(centred(end, 1, 1))
    return reach, partial(
        Canvas.lines, points=points, color=theme.WINNER if lit else ink.RULE, width=2.5
    )
