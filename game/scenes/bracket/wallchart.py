"""Draws the bracket: its lines and cards, and the flags that travel along it."""

import math
from functools import partial
from itertools import pairwise

from game.engine.animation import Motion, hop
from game.engine.canvas import Canvas
from game.engine.color import Color
from game.engine.geometry import Point, Rect, centred, path_so_far
from game.scenes.bracket import podium
from game.scenes.bracket.board import HEADING_HEIGHT, Board, panels, stage
from game.scenes.bracket.cards import RADIUS, Line, draw_score, fitted, paint_card
from game.scenes.bracket.emblems import draw_team_flag
from game.scenes.bracket.showing import PODIUM, Showing
from game.scenes.bracket.tiles import SHADOW, Tile
from game.ui import theme
from game.ui.control import Look
from game.ui.flags import draw_flag
from game.ui.room import draw_panel

LINE_WIDTH = 3
LINE_COLOR = theme.SELECTED.mix(theme.FADED, 0.25)
LIT_COLOR = theme.SKY
TRAVEL_SWELL = 0.7
LONG_SCORE = "   "  # Keeps a name clear of a score that is running into the hundreds.


class Wallchart:
    def __init__(self, showing: Showing, board: Board, motion: Motion) -> None:
        self._showing = showing
        self._board = board
        self._motion = motion

    def paint_furniture(self, canvas: Canvas) -> None:
        """What never moves, for the scene's backdrop."""
        board = self._board
        for panel in panels(board.shape.round_count):
            draw_panel(canvas, panel)
        if not board.last_page:
            self._draw_headings(canvas)
            for index in board.in_view():
                _draw_pipe(canvas, board.line(index), LINE_COLOR)
            podium.paint_trophy(canvas, board)

    def draw(self, canvas: Canvas, tiles: list[Tile], taken: frozenset[int]) -> None:
        board = self._board
        if board.last_page:
            with canvas.clipped(stage()):
                self._draw_headings(canvas)
        with canvas.clipped(board.view):
            self._draw_lines(canvas)
            for tile in tiles:
                self._draw_tile(canvas, tile, taken)
            if board.roomy:
                podium.draw_totals(canvas, board, self._showing.cup)
            if board.shape.round_count - 1 in board.rounds_in_view():
                if board.last_page:
                    podium.paint_trophy(canvas, board)
                podium.draw_champion(canvas, board, self._showing.team(PODIUM), self._motion)

    def draw_travellers(self, canvas: Canvas) -> None:
        showing, board = self._showing, self._board
        if not showing.travelling:
            return
        with canvas.clipped(board.view):
            for index in board.in_view():
                winner = showing.cup.matches[index].winner
                if winner and (share := showing.travelling.get(index)):
                    size = board.flag((index, 0)).size
                    place = centred(self._journey(index, share)[-1], *size)
                    if len(showing.travelling) == 1:
                        canvas.halo(place.center, 1.4 * place.w, LIT_COLOR, alpha=hop(share))
                    zoom = 1 + TRAVEL_SWELL * hop(share)
                    draw_flag(canvas, winner.emblem, place, self._motion.clock, zoom=zoom)

    def _draw_headings(self, canvas: Canvas) -> None:
        for round_index in self._board.rounds_in_view():
            lane, name = self._board.lane(round_index), self._board.shape.round_name(round_index)
            heading = Rect(lane.x, lane.y + 2, lane.w, HEADING_HEIGHT)
            canvas.text(name.upper(), heading, theme.HEADING, "centre")

    def _journey(self, index: int, share: float) -> list[Point]:
        board, result = self._board, self._showing.cup.results.get(index)
        start = board.flag((index, result.winning_side if result else 0)).center
        end = board.flag(self._showing.onward(index)).center
        return path_so_far([start, *board.line(index), end], share)

    def _draw_lines(self, canvas: Canvas) -> None:
        showing, board = self._showing, self._board
        lit = []
        # A line can cross the view although the card that it comes from is outside it.
        for index in board.in_view(margin=0.5):
            if showing.has_gone_through(index):
                lit.append(board.line(index))
                continue
            if board.last_page:
                _draw_pipe(canvas, board.line(index), LINE_COLOR)
            if share := showing.travelling.get(index):
                lit.append(self._journey(index, share)[1:])
        for line in lit:
            _draw_pipe(canvas, line, LIT_COLOR)

    def _draw_tile(self, canvas: Canvas, tile: Tile, taken: frozenset[int]) -> None:
        lines, button = tile.lines, tile.idle_button
        if tile.marked:
            canvas.glow(tile.card, theme.AMBER, RADIUS, spread=14, strength=0.45)
        if tile.running:
            # A running score changes too often to be part of the cached picture.
            room = LONG_SCORE if max(tile.running) > 9 else ""
            lines = Line(lines[0].team, room), Line(lines[1].team, room)
        # Opaque is twice as quick, where there is only plain panel behind.
        lit = tile.marked or tile.index == self._board.shape.final
        opaque = not (lit or tile.bye)
        key = "tile", lines, tile.bye, opaque, button and button.text
        canvas.picture(key, tile.whole, partial(_paint_tile, tile, lines, opaque), opaque=opaque)
        if tile.marked or tile.running:
            color = theme.CORAL if tile.running else theme.AMBER
            canvas.box(tile.card.inflate(6, 6), color, RADIUS + 3, border=4)
        for team, place in tile.flags:
            draw_team_flag(canvas, team, place, self._motion.clock, yours=team.id in taken)
        if tile.running:
            for row, line in zip(tile.rows, tile.lines, strict=True):
                draw_score(canvas, row, tile.style, line)


def _draw_pipe(canvas: Canvas, points: list[Point], color: Color) -> None:
    """Level and upright legs only: the slanting ends of a journey lie under the cards."""
    for (x1, y1), (x2, y2) in pairwise(points):
        if y1 == y2:
            reach = math.copysign(LINE_WIDTH / 2, x2 - x1)  # To fill the corners.
            canvas.line((x1 - reach, y1), (x2 + reach, y2), color, LINE_WIDTH)
        elif x1 == x2:
            canvas.line((x1, y1), (x2, y2), color, LINE_WIDTH)


def _paint_tile(
    tile: Tile, lines: tuple[Line, Line], opaque: bool, canvas: Canvas, whole: Rect
) -> None:
    card, style = Rect((0, 0), tile.card.size), tile.style
    if opaque:
        canvas.box(whole, theme.PANEL)
    if tile.bye:
        canvas.box(card, theme.STRIPE, RADIUS)
        canvas.box(card, theme.EDGE, RADIUS, border=1)
        words = style.name_place(card, "BYE")
        canvas.text(
            lines[0].name,
            words,
            fitted(canvas, lines[0].name, words, theme.BODY.sized(style.type_size)),
        )
        canvas.text("BYE", card.move(-style.padding - 2, 0), theme.HEADING, "right")
        return
    canvas.box(card.move(0, SHADOW), theme.DEEP, RADIUS)
    paint_card(canvas, card, style, lines, theme.PAPER)
    if tile.idle_button:
        tile.idle_button.draw(canvas, Look())
