"""Draws the bracket: its lines and cards, and the flags that travel along it."""

from collections.abc import Hashable
from functools import partial

import pygame

from game.engine.animation import Motion, hop
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Point, Rect, centred, path_so_far
from game.ui import theme
from game.ui.control import Look
from game.ui.flags import draw_flag
from game.ui.memo import Memo
from game.ui.room import draw_panel
from game.views.knockout import podium
from game.views.knockout.board import HEADING_HEIGHT, Board
from game.views.knockout.cards import RADIUS, draw_name, draw_score, paint_paper, paint_side
from game.views.knockout.emblems import TeamFlag, draw_team_flags
from game.views.knockout.showing import PODIUM, Showing
from game.views.knockout.tables import Tables
from game.views.knockout.tiles import SHADOW, Stub, Tile, draw_number

LINE_WIDTH = 3
LINE_COLOR = theme.SELECTED.mix(theme.FADED, 0.25)
LIT_COLOR = theme.SKY
TRAVEL_SWELL = 0.7
PAGER_ROOM = 40
BYE_WIDTH = 36
CAPTION_HEIGHT = 28


class Wallchart:
    def __init__(self, showing: Showing, board: Board, tables: Tables, motion: Motion) -> None:
        self._tables = tables
        self._showing = showing
        self._board = board
        self._motion = motion
        self._pictures: dict[Hashable, pygame.Surface] = {}
        self._flags = Memo[list[TeamFlag]]()

    def forget(self) -> None:
        self._pictures = {}

    def paint_furniture(self, canvas: Canvas) -> None:
        """What never moves, for the scene's backdrop."""
        board = self._board
        if board.moves:
            draw_panel(canvas, board.stage)
            return
        for column in board.columns_in_view():
            draw_panel(canvas, board.panel(column))
        if board.roomy and len(board.chart.columns) == 1:
            draw_panel(canvas, board.trophy_panel())
        self._draw_headings(canvas)
        for index in board.in_view():
            canvas.pipe(board.line(index), LINE_COLOR, LINE_WIDTH)
        podium.paint_trophy(canvas, board)

    def draw(self, canvas: Canvas, tiles: list[Tile], taken: frozenset[int]) -> None:
        board, showing = self._board, self._showing
        view = board, board.camera
        if board.moves:
            canvas.memo("ground", view, partial(self._draw_ground, canvas))
        flags = self._flags.get((view, tiles, taken), lambda: _flags_on(tiles, taken))
        with canvas.clipped(board.view.inflate(-4, 0)):
            progress = showing.cup, set(showing.awaited), showing.travelling
            canvas.memo("lines", (view, progress), partial(self._draw_lines, canvas))
            canvas.memo("tiles", (view, tiles), partial(self._draw_tiles, canvas, tiles))
            draw_team_flags(canvas, "tiles", flags, self._motion.clock)
            self._tables.draw(canvas)
            if board.roomy and board.chart.extra is None:
                totals = partial(podium.draw_totals, canvas, board, showing.cup)
                canvas.memo("totals", (board, showing.cup), totals)
            last = len(board.chart.columns) - 1
            if board.chart.final is not None and last in board.columns_in_view():
                if board.moves:
                    podium.paint_trophy(canvas, board)
                podium.draw_champion(canvas, board, showing.team(PODIUM), self._motion)
        if board.chart.final is None:
            podium.paint_plaque(canvas, board.plaque())
            podium.draw_champion(canvas, board, showing.team(PODIUM), self._motion)

    def draw_travellers(self, canvas: Canvas) -> None:
        showing, board = self._showing, self._board
        if not showing.travelling:
            return
        with canvas.clipped(board.view):
            for index in board.in_view():
                winner = showing.cup.matches[index].winner
                if winner and (share := self._travelled(index)):
                    size = board.flag((index, 0)).size
                    place = centred(self._journey(index, share)[-1], *size)
                    if len(showing.travelling) == 1:
                        canvas.halo(place.center, 1.4 * place.w, LIT_COLOR, alpha=hop(share))
                    zoom = 1 + TRAVEL_SWELL * hop(share)
                    draw_flag(canvas, winner.emblem, place, self._motion.clock, zoom=zoom)

    def _draw_headings(self, canvas: Canvas) -> None:
        for column in self._board.columns_in_view():
            lane, name = self._board.lane(column), self._board.chart.columns[column].name
            heading = Rect(lane.x, lane.y + 2, lane.w, HEADING_HEIGHT)
            canvas.text(name.upper(), heading, theme.HEADING, "centre")

    def _travelled(self, index: int) -> float:
        """How far its winner has come along the line, if one is on its way."""
        showing = self._showing
        share = showing.travelling.get(index, 0)
        return share if share and self._board.destination(index) in showing.awaited else 0

    def _journey(self, index: int, share: float) -> list[Point]:
        board, match = self._board, self._showing.cup.matches[index]
        start = board.flag((index, match.teams.index(match.winner))).center
        end = board.flag(board.destination(index) or PODIUM).center
        return path_so_far([start, *board.line(index), end], share)

    def _draw_ground(self, canvas: Canvas) -> None:
        """Under a bracket that scrolls. A fill is far quicker than a copy of the backdrop."""
        board = self._board
        plain = board.stage.inflate(-4, -2 * theme.PANEL_RADIUS)
        canvas.box(plain, theme.PANEL)
        if board.chart.bands:
            return
        canvas.box(Rect(plain.x, board.view.y - 1, plain.w, 1), theme.EDGE)
        with canvas.clipped(board.stage.inflate(-2 * PAGER_ROOM, 0)):
            self._draw_headings(canvas)

    def _draw_lines(self, canvas: Canvas) -> None:
        showing, board = self._showing, self._board
        lit = []
        # A line can cross the view although the card that it comes from is outside it.
        for index in board.in_view(margin=0.5):
            if index == board.chart.extra:
                self._draw_caption(canvas, index)
            if not (line := board.line(index)):
                continue
            arrived = showing.team(board.destination(index) or PODIUM)
            if showing.cup.matches[index].winner and arrived:
                lit.append(line)
                continue
            if board.moves:
                canvas.pipe(line, LINE_COLOR, LINE_WIDTH)
            if share := self._travelled(index):
                lit.append(self._journey(index, share)[1:])
        # A pipe leaves out the slanting ends of a journey, which lie under the cards.
        for line in lit:
            canvas.pipe(line, LIT_COLOR, LINE_WIDTH)

    def _draw_caption(self, canvas: Canvas, index: int) -> None:
        board = self._board
        lane = board.lane(board.chart.column_of[index])
        words = Rect(lane.x, board.card(index).y - CAPTION_HEIGHT, lane.w, CAPTION_HEIGHT)
        canvas.text(board.shape.match_name(index).upper(), words, theme.HEADING, "centre")

    def _draw_tiles(self, canvas: Canvas, tiles: list[Tile]) -> None:
        # Their pictures are kept only while in view: a scroll's worth would flood the cache.
        earlier, self._pictures = self._pictures, {}
        for tile in tiles:
            if tile.marked:
                canvas.aura(tile.card, theme.AMBER, RADIUS, spread=14, strength=0.45)
            size = canvas.size(tile.whole)
            key = tile.key, size
            picture = self._pictures.get(key) or earlier.get(key) or _picture(canvas, tile, size)
            if picture:
                self._pictures[key] = picture
                canvas.stamp(picture, tile.whole)
            if tile.marked or tile.running:
                color = theme.CORAL if tile.running else theme.AMBER
                canvas.box(tile.card.inflate(6, 6), color, RADIUS + 3, border=4)
            if tile.running:
                for row, line in zip(tile.rows, tile.lines, strict=True):
                    draw_score(canvas, row, tile.style, line)


def _flags_on(tiles: list[Tile], taken: frozenset[int]) -> list[TeamFlag]:
    flags = (flag for tile in tiles for flag in tile.flags)
    return [TeamFlag(team, place.copy(), team.id in taken) for team, place in flags]


def _picture(canvas: Canvas, tile: Tile, size: tuple[int, int]) -> pygame.Surface | None:
    picture = canvas.cached(
        (tile.blank_key, size),
        lambda: canvas.render(size, partial(_paint_blank, tile), opaque=tile.opaque),
    )
    if picture:
        picture = picture.copy()
        _paint_words(tile, Canvas(picture, canvas.assets, canvas.scale))
    return picture


def _paint_words(tile: Tile, canvas: Canvas) -> None:
    card, style = Rect((0, 0), tile.card.size), tile.style
    if tile.bye:
        name, words = tile.lines[0].name or tile.lines[0].hint, style.name_place(card, "")
        words.w = card.right - 2 * style.padding - BYE_WIDTH - words.x
        draw_name(canvas, name, words, theme.BODY.sized(style.type_size))
        return
    for row, line in zip(style.rows(card), tile.printed, strict=True):
        paint_side(canvas, row, style, line)
    if isinstance(tile.idle_button, Stub):
        draw_number(canvas, tile.idle_button.rect, tile.number, theme.FADED)


def _paint_blank(tile: Tile, canvas: Canvas, whole: Rect) -> None:
    card, style = Rect((0, 0), tile.card.size), tile.style
    if tile.opaque:
        canvas.box(whole, theme.PANEL)
    if tile.bye:
        canvas.box(card, theme.STRIPE, RADIUS)
        canvas.box(card, theme.EDGE, RADIUS, border=1)
        canvas.text("BYE", card.move(-style.padding - 2, 0), theme.HEADING, "right")
        return
    canvas.box(card.move(0, SHADOW), theme.DEEP, RADIUS)
    paint_paper(canvas, card, style, tile.lines, theme.PAPER)
    if tile.idle_button:
        tile.idle_button.draw(canvas, Look())
