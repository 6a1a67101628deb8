"""A cup's graph as charts: columns of cards, and the tables beside them, in no particular units."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.rules.knockout.shape import Section, Shape

EXTRA_SHARE = 0.8
TABLE_COLUMNS = 2  # A table is as wide as this many cards, and as many stand beside it.
LINES_A_CARD = 2.5  # Of a table, in the height of one card.
BAND_GAP = 0.3


class Column(NamedTuple):
    name: str
    spots: dict[int, float]  # Each match's share of the way down, from the top one.
    rows: float  # How many cards high it is, counting the gaps.


class Band(NamedTuple):
    """The stretch of a chart that a group's table stays within."""

    group: int
    column: int
    top: float
    bottom: float


@dataclass(frozen=True, eq=False)
class Chart:
    key: str
    columns: tuple[Column, ...]
    bands: tuple[Band, ...] = ()
    final: int | None = None  # The match beneath the trophy.
    extra: int | None = None  # The one beneath that: for third place, or a second grand final.

    @cached_property
    def column_of(self) -> dict[int, int]:
        return {index: at for at, column in enumerate(self.columns) for index in column.spots}


@lru_cache(8)
def charts_of(shape: Shape) -> tuple[Chart, ...]:
    main, losers = shape.rounds_in(Section.MAIN), shape.rounds_in(Section.LOSERS)
    closing = [*shape.rounds_in(Section.GRAND_FINAL), *shape.rounds_in(Section.THIRD_PLACE)]
    charts = [_matches(shape)] if shape.groups else []
    if len(shape.groups) > 1:
        charts.append(_tables(shape))
    if losers:
        charts.append(_tree("winners", shape, [*main, closing[0]], closing[1:]))
        charts.append(_tree("losers", shape, [*losers, closing[0]], closing[1:]))
    elif main:
        charts.append(_tree("knockout", shape, main, closing))
    return tuple(charts)


def _tree(key: str, shape: Shape, rounds: list[int], beneath: list[int]) -> Chart:
    """A bye has a card only where the draw put it; one that merely follows from it has none."""
    columns = []
    for at in rounds:
        matches = shape.rounds[at]
        spots = {
            index: (place + 0.5) / len(matches)
            for place, index in enumerate(matches)
            if index in shape.numbers or shape.pairings[index].section is Section.MAIN
        }
        if spots:
            columns.append(Column(shape.round_name(at), spots, len(matches)))
    (final,) = columns[-1].spots
    extra = next((i for at in beneath for i in shape.rounds[at] if i in shape.numbers), None)
    if extra is not None:
        columns[-1].spots[extra] = EXTRA_SHARE
    return Chart(key, tuple(columns), final=final, extra=extra)


def _matches(shape: Shape) -> Chart:
    """Each group's table, with its matches beside it."""
    played = [
        [index for index in group.matches if index in shape.numbers] for group in shape.groups
    ]
    heights = [
        max(math.ceil(len(matches) / TABLE_COLUMNS), _table_height(shape, group)) + BAND_GAP
        for group, matches in enumerate(played)
    ]
    rows, top, bands = sum(heights), 0.0, []
    lanes: list[dict[int, float]] = [{} for _ in range(2 * TABLE_COLUMNS)]
    for group, (matches, height) in enumerate(zip(played, heights, strict=True)):
        for place, index in enumerate(matches):
            row, lane = divmod(place, TABLE_COLUMNS)
            lanes[TABLE_COLUMNS + lane][index] = (top + BAND_GAP / 2 + row + 0.5) / rows
        bands.append(
            Band(group, 0, (top + BAND_GAP / 2) / rows, (top + height - BAND_GAP / 2) / rows)
        )
        top += height
    return Chart("groups", tuple(Column("", spots, rows) for spots in lanes), tuple(bands))


def _tables(shape: Shape) -> Chart:
    """All the tables at a glance, two abreast."""
    count = len(shape.groups)
    lines = math.ceil(count / 2)
    bands = (
        Band(group, group % 2 * TABLE_COLUMNS, group // 2 / lines, (group // 2 + 1) / lines)
        for group in range(count)
    )
    rows = lines * max(_table_height(shape, group) for group in range(count))
    return Chart("tables", (Column("", {}, rows),) * 2 * TABLE_COLUMNS, tuple(bands))


def _table_height(shape: Shape, group: int) -> float:
    return (shape.group_size(group) + 1) / LINES_A_CARD
