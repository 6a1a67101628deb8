"""The parts of a sheet. Each knows the least room that it needs, and fills what it is given."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Protocol

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Point, Rect, centred, columns, rows
from game.rules.knockout.cup import Cup
from game.rules.knockout.standings import standings
from game.scenes.knockout.sheet import ink
from game.scenes.knockout.sheet.ink import Piece, words
from game.ui import theme
from game.views.knockout.cards import ROOMY
from game.views.knockout.charts import Chart
from game.views.knockout.tables import paint_heading, table_lines

HEADINGS = 44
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
        return (
            body.x + self._card_width / 2 + lane * (body.w - self._card_width) / (self._lanes - 1)
        )

    def _cards(self, body: Rect) -> Iterator[tuple[int, Rect]]:
        for at, column in enumerate(self._columns):
            for index, share in column.spots.items():
                on_right, down = divmod(share * (self._sides if column.rows > 1 else 1), 1)
                x = self._x(body, self._lanes - 1 - at if on_right else at)
                y = (
                    body.centery + 2 * CARD_PITCH
                    if index == self._chart.extra
                    else body.y + body.h * down
                )
                height = ROOMY.row * (1 if self._cup.shape.is_bye(index) else 2)
                yield index, centred((x, y), self._card_width, height)


class Groups:
    """Each table above its matches, as many groups abreast as there is room for."""

    def __init__(self, cup: Cup, card_width: float) -> None:
        shape = cup.shape
        self._cup = cup
        self._matches = [[i for i in group.matches if i in shape.numbers] for group in shape.groups]
        self._most = max(map(len, self._matches))
        self._table = TABLE_LINE * (1 + max(map(shape.group_size, range(len(shape.groups)))))
        self._card_pitch = card_width + ROW_GAP
        self.least_width = 2 * self._card_pitch - ROW_GAP

    def height(self, width: float) -> float:
        abreast, lanes = self._arrangement(width)
        one = self._table + math.ceil(self._most / lanes) * CARD_PITCH + COLUMN_GAP
        return math.ceil(len(self._matches) / abreast) * one - COLUMN_GAP

    def pieces(self, rect: Rect) -> Iterator[Piece]:
        abreast, lanes = self._arrangement(rect.w)
        shelves = rows(rect, math.ceil(len(self._matches) / abreast), COLUMN_GAP)
        cells = (cell for shelf in shelves for cell in columns(shelf, abreast, COLUMN_GAP))
        for group, (matches, cell) in enumerate(zip(self._matches, cells, strict=False)):
            yield from self._table_pieces(group, cell)
            places = columns(cell, lanes, ROW_GAP)
            for at, index in enumerate(matches):
                row, lane = divmod(at, lanes)
                top = cell.y + self._table + ROW_GAP + row * CARD_PITCH
                card = Rect(places[lane].x, top, places[lane].w, 2 * ROOMY.row)
                yield card, partial(ink.paint_match, self._cup, index, card)

    def _arrangement(self, width: float) -> tuple[int, int]:
        """How many groups stand abreast, and how many cards within each."""
        count = len(self._matches)
        fit = int((width + COLUMN_GAP) / (self.least_width + COLUMN_GAP) + 1e-6)
        abreast = math.ceil(count / math.ceil(count / max(1, fit)))
        cell = (width + COLUMN_GAP) / abreast - COLUMN_GAP
        return abreast, max(2, int((cell + ROW_GAP) / self._card_pitch))

    def _table_pieces(self, group: int, cell: Rect) -> Iterator[Piece]:
        cup = self._cup
        heading = centred(
            (cell.centerx, cell.y + TABLE_LINE / 2), min(cell.w, WIDEST_TABLE), TABLE_LINE
        )
        yield heading, partial(paint_heading, cup.shape.groups[group].name, line=heading)
        begun = any(cup.matches[index].result for index in self._matches[group])
        for line in table_lines(cup, group):
            rect = heading.move(0, line.place * TABLE_LINE)
            # A table that has not begun is left blank for the pen.
            yield (
                rect,
                partial(ink.paint_table_row, line if begun else line._replace(figures=()), rect),
            )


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
        lanes = columns(rect, math.ceil(len(self._standings) / lines))
        for at, standing in enumerate(self._standings):
            lane, line = divmod(at, lines)
            row = Rect(
                lanes[lane].x, rect.y + HEADINGS + line * STANDING_LINE, lanes[0].w, STANDING_LINE
            )
            yield row, partial(ink.paint_standing, standing, row)

    def _lines(self, width: float) -> int:
        return math.ceil(len(self._standings) / max(1, int(width / self.least_width)))


def _line(start: Point, end: Point, *, lit: bool) -> Piece:
    elbow = (start[0] + end[0]) / 2
    points = [start, (elbow, start[1]), (elbow, end[1]), end]
    reach = centred(start, 1, 1).union(centred(end, 1, 1))
    return reach, partial(
        Canvas.lines, points=points, color=theme.WINNER if lit else ink.RULE, width=2.5
    )
