"""Where everything in the bracket lies.

Up to eight teams in a plain knockout get a roomy board with the television on it. Any other shows
one chart at a time and a few of its rounds, the leftmost packed tight, so that no round is a long
scroll through empty space.
"""

import math
from bisect import bisect
from typing import NamedTuple

from game.engine.geometry import Point, Rect, centred, clamp, lerp
from game.engine.scroll import GLIDE_RATE, Scroll
from game.rules.knockout.shape import Shape, Slot
from game.views.knockout.cards import COMPACT, GRAND, ROOMY, CardStyle
from game.views.knockout.charts import Band, Caption, Chart, charts_of
from game.views.knockout.showing import PODIUM

HEADING_HEIGHT, STRIP_HEIGHT = 32, 36
ROOMY_ROUNDS = 3
GAP = 12
NARROWEST_COLUMN, WIDEST_CARD = 250, 400
AROUND_A_NAME = 81  # In a column: the gaps, the flag and a score.
TELEVISION_HEIGHT = 180
LARGE_TROPHY, SMALL_TROPHIES = (180, 234), ((110, 143), (90, 117), (48, 62))
CARDS_IN_VIEW = 8
BUTTON_HEIGHT, BUTTON_GAP = 30, 7
TURN_RATE = GLIDE_RATE * 0.7
TURNED = 0.003
SLIDE = 0.4  # Of a column: how far a chart comes as it is opened.


class Camera(NamedTuple):
    chart: Chart
    first_column: float
    height: float  # Of the whole chart.
    offset: float


class Board:
    page: int  # The leftmost column in view.
    down: Scroll
    camera: Camera
    _turned_from: Camera
    _cards: dict[int, Rect]  # These two hold for as long as the camera is still.
    _in_view: dict[float, list[int]]

    def __init__(
        self, shape: Shape, rect: Rect, *, stub: float, television: bool, names: float = 0
    ) -> None:
        """`stub` is the width of the button beside a small card, and `names` of the names on it."""
        wanted = max(NARROWEST_COLUMN, names + stub + AROUND_A_NAME)
        self._room = max(2, int((rect.w + GAP) / wanted))  # For so many columns.
        self._widest_card = rect.w if wanted > NARROWEST_COLUMN else WIDEST_CARD
        self._span = self._room // 2
        self.shape, self.charts, self._stub = shape, charts_of(shape, self._span), stub
        first = self.charts[0]
        self.tabbed = len(self.charts) > 1 or bool(first.bands)
        self.strip = Rect(rect.topleft, (rect.w, STRIP_HEIGHT if self.tabbed else 0))
        self.stage = Rect(self.strip.bottomleft, (rect.w, rect.h - self.strip.h))
        self.roomy = television and not self.tabbed and len(first.columns) <= ROOMY_ROUNDS
        self._turning = 0.0  # What is left of the move from `_turned_from` to the page.
        self._open(first)
        self.moves = bool(self.tabbed or self.last_page)

    # Looking about

    @property
    def turning(self) -> bool:
        return self._turning > 0

    def update(self, dt: float, *, instant: bool) -> None:
        left = self._turning * math.exp(-TURN_RATE * dt)
        self._turning = 0 if instant or left < TURNED else left
        pairs = zip(self._resting_camera()[1:], self._turned_from[1:], strict=True)
        camera = Camera(self.chart, *(lerp(rest, start, self._turning) for rest, start in pairs))
        if camera != self.camera:
            self.camera, self._cards, self._in_view = camera, {}, {}

    def open(self, chart: Chart, index: int | None = None) -> None:
        """Slide in another chart, with this match in view if it has it."""
        if chart is self.chart:
            return
        onwards = self.charts.index(chart) > self.charts.index(self.chart)
        self._open(chart)
        if index in chart.column_of:
            self.follow(index)
        self.arrive()
        start = self.page + (-SLIDE if onwards else SLIDE)
        self._turned_from, self._turning = self.camera._replace(first_column=start), 1
        self.update(0, instant=False)

    def turn_to(self, page: int, share: float | None = None) -> None:
        """`share` of the way down the bracket comes to the middle; by default, what is there."""
        page = int(clamp(page, 0, self.last_page))
        if page == self.page:
            return
        down = self.down
        share = (down.offset + down.view / 2) / down.content if share is None else share
        self.page, self._turned_from, self._turning = page, self.camera, 1
        down.resize(self._height(page))
        down.jump_to(share * down.content - down.view / 2)

    def follow(self, index: int) -> None:
        """Bring a match into view, with its neighbours."""
        if index not in self.chart.column_of:
            self.open(next(chart for chart in self.charts if index in chart.column_of), index)
            return
        column = self.chart.column_of[index]
        share = self.chart.columns[column].spots[index]
        self.turn_to(column, share)
        middle, reach = share * self.down.content, self.view.h / 3
        self.down.reveal(middle - reach, middle + reach)

    def arrive(self) -> None:
        """Be there at once."""
        self.down.jump_to(self.down.target)
        self.update(0, instant=True)

    def columns_in_view(self) -> range:
        first = self.camera.first_column
        end = math.ceil(first) + self._abreast
        return range(max(0, int(first)), min(len(self.chart.columns), end))

    def in_view(self, margin: float = 0) -> list[int]:
        """The matches whose cards can be seen, and those within `margin` matches of them."""
        if margin in self._in_view:
            return self._in_view[margin]
        indexes = self._in_view[margin] = []
        for at in self.columns_in_view():
            _, spots, rows = self.chart.columns[at]
            (height, offset), shares = self._spacing(at), list(spots.values())
            reach = margin / rows + COMPACT.row / height
            first = bisect(shares, offset / height - reach)
            indexes += list(spots)[first : bisect(shares, (offset + self.view.h) / height + reach)]
        return indexes

    # Places

    def panel(self, column: int) -> Rect:
        stage, pitch = self.stage, self._pitch
        if not self.roomy:
            left = stage.x + (column - self.camera.first_column) * pitch
            return Rect(left, stage.y, pitch - GAP, stage.h)
        count = len(self.chart.columns)
        if column == count - 1 and column:
            return self.trophy_panel()
        width = pitch if count == ROOMY_ROUNDS else 2 * pitch
        return Rect(stage.x + column * pitch, stage.y, width - GAP, stage.h)

    def trophy_panel(self) -> Rect:
        """On a roomy board, beneath the television."""
        screen = self.television(None)
        return Rect(screen.x, screen.bottom + GAP, screen.w, self.stage.h - screen.h - GAP)

    def lane(self, column: int) -> Rect:
        """The part of a round's panel that its heading and cards are centred in."""
        panel = self.panel(column)
        return (
            Rect(panel.topleft, (self._pitch - GAP, panel.h)) if panel.y > self.stage.y else panel
        )

    def style(self, index: int) -> CardStyle:
        columns = self.chart.columns
        if not self.roomy:
            spacious = len(columns) <= ROOMY_ROUNDS and self._pitch > 1.25 * NARROWEST_COLUMN
            return ROOMY if spacious and not self.chart.bands else COMPACT
        if index == self.chart.extra:
            return COMPACT
        return GRAND if index in columns[0].spots and len(columns) < ROOMY_ROUNDS else ROOMY

    def stubbed(self, index: int) -> bool:
        """Its button is beside its card, and not beneath."""
        return not self.roomy or index == self.chart.extra

    def card(self, index: int) -> Rect:
        if index not in self._cards:
            self._cards[index] = self._place_card(index)
        return self._cards[index].copy()

    def button(self, index: int) -> Rect:
        card = self.card(index)
        if self.stubbed(index):
            return Rect(card.right + 3, card.y, self._stub, card.h)
        return Rect(card.x, card.bottom + BUTTON_GAP, card.w, BUTTON_HEIGHT)

    def band(self, band: Band) -> Rect:
        height, offset = self._spacing(band.column)
        left, top = self.panel(band.column).x + 8, self.view.y + band.top * height - offset
        return Rect(
            left, top, self._span * self._pitch - GAP - 16, (band.bottom - band.top) * height
        )

    def captions_in_view(self) -> list[tuple[Caption, Rect]]:
        if not (captions := self.chart.captions):
            return []
        lane, (height, offset) = self.panel(self._span), self._spacing(self._span)
        top = Rect(lane.x + 10, self.view.y - offset - 11, self._span * self._pitch - GAP - 20, 24)
        edges = (offset - top.h / 2, offset + self.view.h + top.h / 2)
        first, end = (bisect(captions, edge, key=lambda c: c.share * height) for edge in edges)
        return [(caption, top.move(0, caption.share * height)) for caption in captions[first:end]]

    def flag(self, slot: Slot) -> Rect:
        if slot == PODIUM:
            return centred(self.trophy().center, 54, 36)
        style = self.style(slot[0])
        return style.flag_place(style.rows(self.card(slot[0]))[slot[1]])

    def flags_in_view(self, slots: list[Slot]) -> list[Rect]:
        here = (
            s
            for s in slots
            if s[0] in self.chart.column_of or (s == PODIUM and not self.chart.bands)
        )
        return [place for place in map(self.flag, here) if self.view.contains(place)]

    def destination(self, index: int) -> Slot | None:
        """Where on this chart a match's winner may go."""
        if index in (self.chart.final, self.chart.extra):
            return PODIUM
        onward = self.shape.onward(index)
        return onward if onward and onward[0] in self.chart.column_of else None

    def line(self, index: int) -> list[Point]:
        """From a match to its destination. It may have none."""
        card, onward = self.card(index), self.destination(index)
        if not onward or index == self.chart.extra:
            return []
        if onward != PODIUM:
            elbow = self.panel(self.chart.column_of[index]).right + GAP / 2
            end = self.card(onward[0]).midleft
            return [card.midright, (elbow, card.centery), (elbow, end[1]), end]
        trophy = self.trophy()
        if self.roomy:
            return [card.midright, (trophy.x + 2, card.centery)]
        return [(trophy.centerx, card.top), (trophy.centerx, self.plaque().bottom + 2)]

    def trophy(self) -> Rect:
        if self.roomy:
            return Rect((self.stage.right - 228, self.stage.y + 220), LARGE_TROPHY)
        plaque = self.plaque()
        fitting = (size for size in SMALL_TROPHIES if size[1] + 8 < plaque.y - self.view.y)
        width, height = next(fitting, SMALL_TROPHIES[-1])
        return Rect(plaque.centerx - width / 2, plaque.y - 8 - height, width, height)

    def plaque(self) -> Rect:
        """The champion's flag and name."""
        if self.roomy:
            panel = self.trophy_panel()
            return Rect(panel.x + 14, self.trophy().bottom + 16, panel.w - 28, 60)
        if self.chart.final is None:
            return Rect(self.strip.right - 340, self.strip.y - 4, 340, STRIP_HEIGHT)
        middle = self.panel(len(self.chart.columns) - 1).centerx
        top = self.view.centery - self.style(self.chart.final).row - 65
        return centred((middle, top + 22), min(WIDEST_CARD, self._pitch - 3 * GAP), 44)

    def totals(self) -> Rect:
        left = self.trophy_panel().x + 16
        return Rect(left, self.trophy().bottom - 78, self._pitch - GAP - 32, 60)

    def television(self, index: int | None) -> Rect:
        """On a full board, the lower corner furthest from the match that is on."""
        stage = self.stage
        middle = stage.centerx + GAP / 2
        rect = Rect(middle, stage.y, stage.right - middle, TELEVISION_HEIGHT)
        if not self.roomy and index is not None:
            rect.bottom = self.view.bottom
            if index in self.chart.column_of and self.card(index).centerx > middle:
                rect.x = stage.x
        return rect

    def _open(self, chart: Chart) -> None:
        stage, heading = self.stage, 4 if chart.bands else HEADING_HEIGHT
        self.chart = chart
        self.view = Rect(stage.x, stage.y + heading, stage.w, stage.h - heading - 4)
        usual = int((stage.w + GAP) / NARROWEST_COLUMN)
        self._abreast = usual if self.roomy else min(self._room, len(chart.columns))
        self._pitch = (stage.w + GAP) / self._abreast
        self.last_page = max(0, len(chart.columns) - self._abreast)
        self.page = 0
        self.down = Scroll(self.view.h, self._height(0))
        self._cards, self._in_view = {}, {}
        self._turned_from = self.camera = self._resting_camera()

    def _place_card(self, index: int) -> Rect:
        column, style = self.chart.column_of[index], self.style(index)
        lane, (tall, offset) = self.lane(column), self._spacing(column)
        y = self.view.y + self.chart.columns[column].spots[index] * tall - offset
        height = style.row * (1 if self.shape.is_bye(index) else 2)
        if not self.stubbed(index):
            middle = (lane.centerx, y - (BUTTON_HEIGHT + BUTTON_GAP) / 2)
            return centred(middle, lane.w - 3 * style.padding, height)
        if self.roomy:
            y = self.totals().centery + 4
        width = min(self._widest_card, lane.w - 14)
        return Rect(lane.centerx - 1 - width / 2, y - height / 2, width - self._stub, height)

    def _spacing(self, column: int) -> tuple[float, float]:
        """A column's height and scroll. One that is sliding out of view keeps its cards apart."""
        height, middle = self.camera.height, self.view.h / 2
        stretch = max(1, self._height(column) / height)
        return height * stretch, (self.camera.offset + middle) * stretch - middle

    def _height(self, column: int) -> float:
        pitch = max(self.view.h / CARDS_IN_VIEW, 2 * COMPACT.row + 2)
        return max(self.view.h, pitch * self.chart.columns[column].rows)

    def _resting_camera(self) -> Camera:
        return Camera(self.chart, self.page, self.down.content, self.down.offset)
