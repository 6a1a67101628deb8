"""A cup's graph as charts: columns of cards, and the tables beside them, in no particular units."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.rules.knockout.shape import Matchday, Section, Shape

EXTRA_SHARE = 0.8
LINES_A_CARD = 2.5  # Of a table, in the height of one card.
BAND_GAP, CAPTION_HEIGHT = 0.3, 0.42


class Column(NamedTuple):
    name: str
    spots: dict[int, float]  # Each match's share of the way down, from the top one.
    rows: float  # How many cards high it is, counting the gaps.


class Band(NamedTuple):
    """The stretch of a chart that a table stays within."""

    table: int
    lines: int
    column: int
    top: float
    bottom: float


class Caption(NamedTuple):
    """Above a group's matches of one round."""

    group: int
    day: Matchday
    share: float


@dataclass(frozen=True, eq=False)
class Chart:
    key: str
    columns: tuple[Column, ...]
    bands: tuple[Band, ...] = ()
    captions: tuple[Caption, ...] = ()
    final: int | None = None  # The match beneath the trophy.
    extra: int | None = None  # The one beneath that: for third place, or a second grand final.

    @cached_property
    def column_of(self) -> dict[int, int]:
        return {index: at for at, column in enumerate(self.columns) for index in column.spots}


@lru_cache(8)
def charts_of(shape: Shape, span: int = 2) -> tuple[Chart, ...]:
    """A table is as wide as `span` cards, and as many stand beside it."""
    main, losers = shape.rounds_in(Section.MAIN), shape.rounds_in(Section.LOSERS)
    closing = [*shape.rounds_in(Section.GRAND_FINAL), *shape.rounds_in(Section.THIRD_PLACE)]
    charts = [_matches(shape, span)] if shape.groups else []
    if len(shape.groups) > 1:
        charts.append(_tables(shape, span))
    if losers:
        charts.append(_tree("winners", shape, [*main, closing[0]], closing[1:]))
        charts.append(_tree("losers", shape, [*losers, closing[0]], closing[1:]))
    elif main:
        charts.append(_tree("knockout", shape, main, closing))
    return tuple(charts)


def _tree(key: str, shape: Shape, rounds: list[int], beneath: list[int]) -> Chart:
    """A bye has a card only where the draw put it; one that merely follows from it has none."""
    columns: list[Column] = []
    later: dict[int, int] = {}
    for at in reversed(rounds):
        # Each beside the match that it leads to, however the rounds have been rearranged.
        leads = {index: shape.onward(index) or (index, 0) for index in shape.rounds[at]}
        matches = sorted(leads, key=lambda i: (later.get(leads[i][0], 0), leads[i][1]))
        later = {index: place for place, index in enumerate(matches)}
        spots = {
            index: (place + 0.5) / len(matches)
            for place, index in enumerate(matches)
            if index in shape.numbers or shape.pairings[index].section is Section.MAIN
        }
        if spots:
            columns.insert(0, Column(shape.round_name(at), spots, len(matches)))
    (final,) = columns[-1].spots
    extra = next((i for at in beneath for i in shape.rounds[at] if i in shape.numbers), None)
    if extra is not None:
        columns[-1].spots[extra] = EXTRA_SHARE
    return Chart(key, tuple(columns), final=final, extra=extra)


def _matches(shape: Shape, span: int) -> Chart:
    """Each group's table, with its matches beside it round by round."""
    lanes: list[dict[int, float]] = [{} for _ in range(2 * span)]
    top, bands, captions = BAND_GAP / 2, [], []
    for group, days in enumerate(shape.matchdays):
        start = top
        for day in days:
            captions.append(Caption(group, day, top + CAPTION_HEIGHT / 2))
            top += CAPTION_HEIGHT
            for place, index in enumerate(day.matches):
                lanes[span + place % span][index] = top + place // span + 0.5
            top += math.ceil(len(day.matches) / span)
        top = max(top, start + _table_height(shape.group_size(group)))
        bands.append(Band(group, shape.group_size(group), 0, start, top))
        top += BAND_GAP
    rows = top - BAND_GAP / 2
    return Chart(
        "groups" if len(shape.groups) > 1 else "league",
        tuple(Column("", {at: down / rows for at, down in lane.items()}, rows) for lane in lanes),
        _in_shares(bands, rows),
        tuple(caption._replace(share=caption.share / rows) for caption in captions),
    )


def _tables(shape: Shape, span: int) -> Chart:
    """All the tables at a glance, two abreast."""
    sizes, top, bands = shape.table_sizes, 0.0, []
    for left in range(0, len(sizes), 2):
        bottom = top + _table_height(max(sizes[left : left + 2])) + BAND_GAP / 2
        for side, lines in enumerate(sizes[left : left + 2]):
            bands.append(Band(left + side, lines, side * span, top, bottom))
        top = bottom
    return Chart("tables", (Column("", {}, top),) * 2 * span, _in_shares(bands, top))


def _in_shares(bands: list[Band], rows: float) -> tuple[Band, ...]:
    return tuple(band._replace(top=band.top / rows, bottom=band.bottom / rows) for band in bands)


def _table_height(lines: int) -> float:
    return (lines + 1) / LINES_A_CARD
