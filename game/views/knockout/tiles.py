"""Each match in view as a tile: its card, its flags and its named controls.

A full board has some eighty controls, too many to make afresh in every frame of a scroll. So a
tile is kept for as long as its match looks the same, and is only moved.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Point, Rect, centred, columns
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.memo import Memo
from game.ui.symbols import draw_symbol
from game.ui.widgets import Button
from game.views.knockout.board import Board
from game.views.knockout.cards import CardSide, side_of
from game.views.knockout.emblems import flag_control, name_tip
from game.views.knockout.showing import SIMULATE_TIP, Offer, Showing

PLAY_WIDTH, WORDED_WIDTH = 104, 148
SHADOW = 3
STUB_LINE = 10
LONG_SCORE = "   "  # Keeps a name clear of a score that is running into the hundreds.


@dataclass(slots=True, eq=False, kw_only=True)
class Stub(Button):
    """The narrow button beside a small card: the match's number above a symbol or a word."""

    number: int = 0

    def draw(self, canvas: Canvas, look: Look) -> None:
        Button.draw(self, canvas, look)
        draw_number(canvas, self.rect, self.number, self.color)

    def _draw_caption(self, canvas: Canvas, face: Rect) -> None:
        lower = face.move(0, STUB_LINE)
        if self.symbol:
            draw_symbol(canvas, self.symbol, centred(lower.center, 18, 18), self.color)
        else:
            canvas.text(self.text.split()[0], lower, theme.TAG.colored(self.color), "centre")


def draw_number(canvas: Canvas, stub: Rect, number: int, color: Color) -> None:
    if number:
        canvas.text(str(number), stub.move(0, -STUB_LINE - 2), theme.TAG.colored(color), "centre")


class Tile:
    def __init__(self, showing: Showing, board: Board, index: int, offer: Offer) -> None:
        self.index, self.style, self.card = index, board.style(index), board.card(index)
        self.bye = board.shape.is_bye(index)
        self.marked = index == offer.next_up
        self.running = showing.running.get(index)
        self.lines = _lines(showing, index)
        self.rows = self.style.rows(self.card)
        self.flags = [
            (line.team, self.style.flag_place(row))
            for row, line in zip(self.rows, self.lines, strict=True)
            if line.team
        ]
        self.whole = Rect(self.card.topleft, (self.card.w, self.card.h + SHADOW))
        self.idle_button: Button | None = None  # Painted once, as part of the card's picture.
        self.controls: list[Control] = []
        self.flag_controls: list[Control] = []  # Shown only while the offer allows taking.
        self.number = number = board.shape.numbers.get(index, 0)
        for side in (0,) if self.bye else (0, 1):
            self._add_labels(number, side)
            self._add_flag(
                f"match.{number}" if number else f"bye.{index + 1}", side, showing, offer
            )
        if offer.play and number:
            self._add_buttons(partial(offer.play, index), showing, board, offer)
        rects = [self.whole, self.card, *self.rows, *(place for _, place in self.flags)]
        rects += [control.rect for control in self.controls + self.flag_controls]
        x, y = self.card.topleft
        self._parts = [(rect, rect.x - x, rect.y - y) for rect in rects]
        # Opaque is twice as quick, where there is only plain panel behind.
        self.opaque = not (
            self.marked
            or self.bye
            or index == board.chart.final
            or (board.roomy and index == board.chart.extra)
        )
        self.printed = self.lines
        if self.running:
            # A running score changes too often to be part of the card's picture.
            room = LONG_SCORE if max(self.running) > 9 else ""
            self.printed = CardSide(self.lines[0].team, room), CardSide(self.lines[1].team, room)
        # What its picture depends on: first without names and scores, and then with them.
        sides = [(line.team is None, line.won, bool(line.hint)) for line in self.lines]
        caption = self.idle_button and self.idle_button.text
        self.blank_key = "blank tile", self.style, self.bye, self.opaque, caption, *sides
        words = ((line.name, line.score, line.hint) for line in self.printed)
        self.key = self.blank_key, number, *words

    def move_to(self, corner: Point, view: Rect) -> None:
        x, y = corner
        for rect, across, down in self._parts:
            rect.topleft = x + across, y + down
        clip = None if view.contains(self.whole) else view
        for control in self.controls + self.flag_controls:
            control.clip = clip

    def _add_labels(self, number: int, side: int) -> None:
        row, line = self.rows[side], self.lines[side]
        name = f"match.{number}.team.{side + 1}" if number else f"bye.{self.index + 1}"
        words, color = self.style.name_place(row, line.score), line.color
        self.controls.append(Control(name, words, line.name, color=color, tip=name_tip(line.name)))
        if number:
            name, place = (
                f"match.{number}.score.{side + 1}",
                self.style.score_place(row, line.score),
            )
            self.controls.append(Control(name, place, line.score, color=color))

    def _add_flag(self, prefix: str, side: int, showing: Showing, offer: Offer) -> None:
        row, team, style = self.rows[side], self.lines[side].team, self.style
        if team and team.id not in showing.out:
            place = centred(style.flag_place(row).center, style.flag + style.padding, row.h)
            name, ring = f"{prefix}.flag.{side + 1}", theme.MINT.darker(0.25)
            self.flag_controls.append(flag_control(name, place, team, offer, ring))

    def _add_buttons(
        self, action: Callable[[], None], showing: Showing, board: Board, offer: Offer
    ) -> None:
        cup, place, real = showing.cup, board.button(self.index), showing.cup.setup.real
        number, stubbed = self.number, board.stubbed(self.index)
        if real:
            caption = "Edit Score" if cup.matches[self.index].result else "Enter Score"
            enabled = offer.ready and cup.matches[self.index].pair is not None
        else:
            caption, enabled = offer.caption if self.marked else "Play", self.marked
        name, symbol = f"play.{number}", "play" if stubbed and not real else ""
        if self.marked and offer.simulate and not stubbed:
            place, beside = columns(place, 2, 4)
            self.controls += [
                Button(name, place, caption, action, primary=True),
                Button(f"simulate.{number}", beside, "Simulate", offer.simulate, tip=SIMULATE_TIP),
            ]
            return
        if not stubbed:
            place = centred(place.center, WORDED_WIDTH if real else PLAY_WIDTH, place.h)
        self.whole.union_ip(place)
        on_card = place.move(-self.card.x, -self.card.y)
        idle, live = (Stub, partial(Stub, number=number)) if stubbed else (Button, Button)
        self.idle_button = idle(name, on_card, caption, enabled=False, symbol=symbol)
        self.controls.append(
            live(name, place, caption, action, primary=self.marked, symbol=symbol)
            if enabled
            else Control(name, place, caption, action, enabled=False, color=theme.FADED)
        )


class Tiles:
    def __init__(self, showing: Showing, board: Board) -> None:
        self._showing, self._board = showing, board
        self._kept: dict[int, tuple[object, Tile]] = {}
        self._latest = Memo[list[Tile]]()

    def in_view(self, offer: Offer) -> list[Tile]:
        showing = self._showing
        news = showing.cup, dict(showing.running), set(showing.awaited)
        return self._latest.get((self._board.camera, news, offer), lambda: self._lay(offer))

    def _lay(self, offer: Offer) -> list[Tile]:
        showing, board = self._showing, self._board
        matches, awaited, out = showing.cup.matches, showing.awaited, showing.out
        to_all = offer.taken, offer.ready and showing.cup.setup.real
        kept: dict[int, tuple[object, Tile]] = {}
        for index in board.in_view():
            first, second = matches[index].teams
            waiting = (index, 0) in awaited, (index, 1) in awaited
            beaten = first and first.id in out, second and second.id in out
            offered = offer if index == offer.next_up else to_all
            looks = (
                board.chart,
                matches[index],
                showing.running.get(index),
                waiting,
                beaten,
                offered,
            )
            old = self._kept.get(index)
            tile = old[1] if old and old[0] == looks else Tile(showing, board, index, offer)
            tile.move_to(board.card(index).topleft, board.view)
            kept[index] = looks, tile
        self._kept = kept
        return [tile for _, tile in kept.values()]


def _lines(showing: Showing, index: int) -> tuple[CardSide, CardSide]:
    def line(side: int) -> CardSide:
        if running := showing.running.get(index):
            return CardSide(showing.team((index, side)), str(running[side]))
        return (
            CardSide(None)
            if (index, side) in showing.awaited
            else side_of(showing.cup, index, side)
        )

    return line(0), line(1)
