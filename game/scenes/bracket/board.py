"""Where everything in the bracket lies.

Up to eight teams get a roomy board with the television on it. A larger bracket shows four rounds
at a time, the leftmost packed tight, so that no round is a long scroll through empty space.
"""

import math
from typing import NamedTuple

from game.engine.geometry import Point, Rect, centred, clamp, lerp
from game.engine.scroll import GLIDE_RATE, Scroll
from game.rules.knockout.shape import Shape
from game.scenes.bracket.cards import COMPACT, GRAND, ROOMY, CardStyle
from game.scenes.bracket.showing import PODIUM, Slot

LEFT, TOP, RIGHT, BOTTOM = 244, 118, 1260, 662
HEADING_HEIGHT = 32
ROOMY_ROUNDS, ROUNDS_IN_VIEW = 3, 4
GAP = 12
COLUMN_PITCH = (RIGHT - LEFT + GAP) / ROUNDS_IN_VIEW
MIDDLE = LEFT + 2 * COLUMN_PITCH  # Where a roomy board's television and final begin.
TELEVISION_HEIGHT = 180
LARGE_TROPHY, SMALL_TROPHY = (180, 234), (110, 143)
CARDS_IN_VIEW = 8
BUTTON_HEIGHT, BUTTON_GAP = 30, 7
STUB_WIDTH, WORDED_STUB_WIDTH = 28, 48
TURN_RATE = GLIDE_RATE * 0.7
TURNED = 0.003


def stage() -> Rect:
    return Rect(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP)


def panels(rounds: int) -> list[Rect]:
    """The panel behind each round in view."""
    narrow = [
        Rect(LEFT + column * COLUMN_PITCH, TOP, COLUMN_PITCH - GAP, BOTTOM - TOP)
        for column in range(ROUNDS_IN_VIEW)
    ]
    wide = narrow[0].union(narrow[1])
    below_set = TOP + TELEVISION_HEIGHT + GAP
    final = Rect(MIDDLE, below_set, RIGHT - MIDDLE, BOTTOM - below_set)
    return {1: [wide, final], 2: [wide, final], 3: [*narrow[:2], final]}.get(rounds, narrow)


class Camera(NamedTuple):
    first_round: float
    pitch: float  # Between the cards of the opening round.
    offset: float


class Board:
    def __init__(self, shape: Shape, *, real: bool) -> None:
        self.shape = shape
        self.roomy = shape.round_count <= ROOMY_ROUNDS
        self.view = Rect(
            LEFT, TOP + HEADING_HEIGHT, RIGHT - LEFT, BOTTOM - TOP - HEADING_HEIGHT - 4
        )
        self.last_page = max(0, shape.round_count - ROUNDS_IN_VIEW)
        self.page = 0  # The leftmost round in view.
        self.down = Scroll(self.view.h, self._height(0))
        self._panels = panels(shape.round_count)
        self._stub = WORDED_STUB_WIDTH if real else STUB_WIDTH
        self._turning = 0.0  # What is left of the move from `_turned_from` to the page.
        self._cards: dict[int, Rect] = {}  # These two hold for as long as the camera is still.
        self._in_view: dict[float, list[int]] = {}
        self._turned_from = self.camera = self._resting_camera()

    # Looking about

    @property
    def turning(self) -> bool:
        return self._turning > 0

    def update(self, dt: float, *, instant: bool) -> None:
        left = self._turning * math.exp(-TURN_RATE * dt)
        self._turning = 0 if instant or left < TURNED else left
        pairs = zip(self._resting_camera(), self._turned_from, strict=True)
        camera = Camera(*(lerp(rest, start, self._turning) for rest, start in pairs))
        if camera != self.camera:
            self.camera, self._cards, self._in_view = camera, {}, {}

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
        round_index = self.shape.round_of(index)
        matches = self.shape.rounds[round_index]
        share = (matches.index(index) + 0.5) / len(matches)
        self.turn_to(round_index, share)
        middle, reach = share * self.down.content, self.view.h / 3
        self.down.reveal(middle - reach, middle + reach)

    def arrive(self) -> None:
        """Be there at once."""
        self.down.jump_to(self.down.target)
        self.update(0, instant=True)

    def rounds_in_view(self) -> range:
        first = self.camera.first_round
        return range(int(first), min(self.shape.round_count, math.ceil(first) + ROUNDS_IN_VIEW))

    def in_view(self, margin: float = 0) -> list[int]:
        """The matches whose cards can be seen, and those within `margin` matches of them."""
        if margin in self._in_view:
            return self._in_view[margin]
        indexes = self._in_view[margin] = []
        for round_index in self.rounds_in_view():
            pitch, offset = self._spacing(round_index)
            reach = margin + COMPACT.row / pitch
            first = math.ceil(offset / pitch - 0.5 - reach)
            last = math.floor((offset + self.view.h) / pitch - 0.5 + reach)
            indexes += self.shape.rounds[round_index][max(0, first) : last + 1]
        return indexes

    # Places

    def panel(self, round_index: int) -> Rect:
        if self.roomy:
            return self._panels[round_index]
        return self._panels[0].move((round_index - self.camera.first_round) * COLUMN_PITCH, 0)

    def lane(self, round_index: int) -> Rect:
        """The part of a round's panel that its heading and cards are centred in."""
        panel = self.panel(round_index)
        return Rect(panel.topleft, (COLUMN_PITCH - GAP, panel.h)) if panel.y > TOP else panel

    def style(self, index: int) -> CardStyle:
        if not self.roomy:
            return COMPACT
        opening = self.shape.feeder(index, 0) is None
        return GRAND if opening and self.shape.round_count < ROOMY_ROUNDS else ROOMY

    def card(self, index: int) -> Rect:
        if index not in self._cards:
            self._cards[index] = self._place_card(index)
        return self._cards[index].copy()

    def _place_card(self, index: int) -> Rect:
        round_index, style = self.shape.round_of(index), self.style(index)
        lane, place = self.lane(round_index), index - self.shape.rounds[round_index].start
        pitch, offset = self._spacing(round_index)
        y = self.view.y + (place + 0.5) * pitch - offset
        height = style.row * (1 if self.shape.is_bye(index) else 2)
        if self.roomy:
            middle = (lane.centerx, y - (BUTTON_HEIGHT + BUTTON_GAP) / 2)
            return centred(middle, lane.w - 3 * style.padding, height)
        return Rect(lane.x + 6, y - height / 2, lane.w - 14 - self._stub, height)

    def button(self, index: int) -> Rect:
        card = self.card(index)
        if self.roomy:
            return Rect(card.x, card.bottom + BUTTON_GAP, card.w, BUTTON_HEIGHT)
        return Rect(card.right + 3, card.y, self._stub, card.h)

    def flag(self, slot: Slot) -> Rect:
        if slot == PODIUM:
            return centred(self.trophy().center, 54, 36)
        style = self.style(slot[0])
        return style.flag_place(style.rows(self.card(slot[0]))[slot[1]])

    def line(self, index: int) -> list[Point]:
        """From a match to where its winner goes."""
        card = self.card(index)
        if onward := self.shape.onward(index):
            elbow = self.panel(self.shape.round_of(index)).right + GAP / 2
            end = self.card(onward[0]).midleft
            return [card.midright, (elbow, card.centery), (elbow, end[1]), end]
        trophy = self.trophy()
        if self.roomy:
            return [card.midright, (trophy.x + 2, card.centery)]
        return [(trophy.centerx, card.top), (trophy.centerx, self.plaque().bottom + 2)]

    def trophy(self) -> Rect:
        if self.roomy:
            return Rect((RIGHT - 228, 338), LARGE_TROPHY)
        return centred((self.panel(self.shape.round_count - 1).centerx, 232), *SMALL_TROPHY)

    def plaque(self) -> Rect:
        """The champion's flag and name."""
        trophy = self.trophy()
        if self.roomy:
            return Rect(MIDDLE + 14, trophy.bottom + 16, RIGHT - MIDDLE - 28, 60)
        return centred((trophy.centerx, trophy.bottom + 30), COLUMN_PITCH - 3 * GAP, 44)

    def totals(self) -> Rect:
        return Rect(MIDDLE + 16, self.trophy().bottom - 78, COLUMN_PITCH - GAP - 32, 60)

    def television(self, index: int | None) -> Rect:
        """On a full board, the lower corner furthest from the match that is on."""
        rect = Rect(MIDDLE, TOP, RIGHT - MIDDLE, TELEVISION_HEIGHT)
        if not self.roomy and index is not None:
            rect.bottom = self.view.bottom
            if self.card(index).centerx > MIDDLE:
                rect.x = LEFT
        return rect

    def _spacing(self, round_index: int) -> tuple[float, float]:
        """A round's pitch and scroll. One that is sliding out of view keeps its cards apart."""
        pitch, middle = self.camera.pitch * 2**round_index, self.view.h / 2
        stretch = max(1, self.view.h / CARDS_IN_VIEW / pitch)
        return pitch * stretch, (self.camera.offset + middle) * stretch - middle

    def _height(self, page: int) -> float:
        return self.view.h * max(1, len(self.shape.rounds[page]) / CARDS_IN_VIEW)

    def _resting_camera(self) -> Camera:
        return Camera(self.page, self.down.content / len(self.shape.rounds[0]), self.down.offset)
