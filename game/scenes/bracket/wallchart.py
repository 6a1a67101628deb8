"""Draws the bracket: its panels, lines, cards and trophy, and the flags that travel along it."""

import math
from functools import partial
from itertools import pairwise

from game.engine.animation import Motion, hop
from game.engine.canvas import Canvas
from game.engine.color import Color
from game.engine.fonts import Face
from game.engine.geometry import Point, Rect, centred, columns, path_so_far
from game.engine.text import TextStyle
from game.rules.knockout.cup import Source
from game.rules.knockout.sports import Sport
from game.rules.teams import Team
from game.scenes.bracket.board import HEADING_HEIGHT, Board, panels, stage
from game.scenes.bracket.cards import (
    RADIUS,
    CardStyle,
    Line,
    draw_score,
    fitted,
    line_of,
    paint_card,
)
from game.scenes.bracket.showing import PODIUM, Showing
from game.ui import theme
from game.ui.flags import draw_flag
from game.ui.room import draw_counter, draw_panel
from game.ui.symbols import draw_symbol

LINE_WIDTH = 3
LINE_COLOR = theme.SELECTED.mix(theme.FADED, 0.25)
LIT_COLOR = theme.SKY
SHADOW = 3
TRAVEL_SWELL = 0.7
PLAQUE_PADDING = 10
BADGE_RADIUS = 8
UNITS = {Sport.BASKETBALL: "POINTS", Sport.CRICKET: "RUNS"}


def paint_furniture(canvas: Canvas, board: Board) -> None:
    """What never moves, for the scene's backdrop."""
    for panel in panels(board.shape.round_count):
        draw_panel(canvas, panel)
    if board.roomy:
        trophy, plaque = board.trophy(), board.plaque()
        with canvas.clipped(panels(board.shape.round_count)[-1].inflate(-4, -4)):
            canvas.halo(trophy.move(0, -24).center, 210, theme.LAMPLIGHT, strength=0.42)
        draw_counter(canvas, Rect(plaque.x - 12, trophy.bottom - 2, plaque.w + 24, 11))


def lines_of(showing: Showing, index: int) -> tuple[Line, Line]:
    first, second = showing.team((index, 0)), showing.team((index, 1))
    if running := showing.running.get(index):
        return Line(first, str(running[0])), Line(second, str(running[1]))
    result = showing.cup.results.get(index)
    return line_of(first, result, 0), line_of(second, result, 1)


def draw_badge(canvas: Canvas, flag: Rect) -> None:
    """Marks a team that the player has taken."""
    centre = (flag.right - 2, flag.bottom - 3)
    canvas.circle(centre, BADGE_RADIUS + 1.5, theme.NIGHT)
    canvas.circle(centre, BADGE_RADIUS, theme.MINT)
    draw_symbol(canvas, "person", centred(centre, 11, 11), theme.NIGHT)


class Wallchart:
    def __init__(self, showing: Showing, board: Board, motion: Motion) -> None:
        self._showing = showing
        self._board = board
        self._motion = motion

    def draw(self, canvas: Canvas, taken: frozenset[int], next_up: int | None) -> None:
        board = self._board
        with canvas.clipped(stage()):
            for round_index in board.rounds_in_view():
                lane = board.lane(round_index)
                heading = Rect(lane.x, lane.y + 2, lane.w, HEADING_HEIGHT)
                name = board.shape.round_name(round_index).upper()
                canvas.text(name, heading, theme.HEADING, "centre")
        with canvas.clipped(board.view):
            self._draw_lines(canvas)
            for index in board.in_view():
                self._draw_match(canvas, index, taken, marked=index == next_up)
            if board.roomy:
                self._draw_totals(canvas)
            if board.shape.round_count - 1 in board.rounds_in_view():
                self._draw_podium(canvas)

    def draw_travellers(self, canvas: Canvas) -> None:
        showing, board = self._showing, self._board
        if not showing.travelling:
            return
        with canvas.clipped(board.view):
            for index in board.in_view(margin=1):
                winner = showing.cup.matches[index].winner
                if winner and (share := showing.travelling.get(index)):
                    size = board.flag((index, 0)).size
                    place = centred(self._journey(index, share)[-1], *size)
                    canvas.halo(place.center, 1.3 * place.w, LIT_COLOR, alpha=hop(share))
                    zoom = 1 + TRAVEL_SWELL * hop(share)
                    draw_flag(canvas, winner.emblem, place, self._motion.clock, zoom=zoom)

    def _journey(self, index: int, share: float) -> list[Point]:
        board, result = self._board, self._showing.cup.results.get(index)
        start = board.flag((index, result.winning_side if result else 0)).center
        end = board.flag(self._showing.onward(index)).center
        return path_so_far([start, *board.line(index), end], share)

    def _draw_lines(self, canvas: Canvas) -> None:
        showing, board = self._showing, self._board
        lit = []
        for index in board.in_view(margin=1):
            if showing.has_gone_through(index):
                lit.append(board.line(index))
                continue
            _draw_pipe(canvas, board.line(index), LINE_COLOR)
            if share := showing.travelling.get(index):
                lit.append(self._journey(index, share)[1:])
        for line in lit:
            _draw_pipe(canvas, line, LIT_COLOR)

    def _draw_match(
        self, canvas: Canvas, index: int, taken: frozenset[int], *, marked: bool
    ) -> None:
        card, style = self._board.card(index), self._board.style(index)
        lines, running = lines_of(self._showing, index), index in self._showing.running
        if marked or running:
            color = theme.CORAL if running else theme.AMBER
            if marked:
                canvas.glow(card, color, RADIUS, spread=14, strength=0.45)
            canvas.box(card.inflate(6, 6), color, RADIUS + 3, border=4)
        if self._board.shape.is_bye(index):
            key, paint = ("bye", lines[0].name), partial(_paint_bye, style, lines[0].name)
            canvas.picture((key, style), card, paint)
        else:
            # A running score changes too often to be part of the cached picture.
            still = (Line(lines[0].team), Line(lines[1].team)) if running else lines
            if running and max(len(line.score) for line in lines) > 1:
                still = (Line(lines[0].team, "   "), Line(lines[1].team, "   "))
            shadow = 0 if marked or running else SHADOW
            whole = Rect(card.topleft, (card.w, card.h + shadow))
            canvas.picture(("card", still, style), whole, partial(_paint_card, style, still))
        for row, line in zip(style.rows(card), lines, strict=True):
            if line.team:
                self._draw_flag(canvas, line.team, style.flag_place(row), taken)
            if running:
                draw_score(canvas, row, style, line)

    def _draw_flag(self, canvas: Canvas, team: Team, place: Rect, taken: frozenset[int]) -> None:
        draw_flag(canvas, team.emblem, place, self._motion.clock)
        if team.id in taken:
            draw_badge(canvas, place)

    def _draw_totals(self, canvas: Canvas) -> None:
        cup = self._showing.cup
        scores = [each.score for each in cup.results.values() if each.source is not Source.WALKOVER]
        totals = {
            "PLAYED": f"{len(cup.results)}/{len(cup.shape.numbers)}",
            UNITS.get(cup.setup.sport, "GOALS"): f"{sum(map(sum, scores)):,}",
        }
        for place, (caption, figure) in zip(
            columns(self._board.totals(), 2), totals.items(), strict=True
        ):
            canvas.text(
                figure, place.move(0, -12), fitted(canvas, figure, place, theme.TITLE), "centre"
            )
            canvas.text(caption, place.move(0, 16), theme.HEADING, "centre")

    def _draw_podium(self, canvas: Canvas) -> None:
        board, champion = self._board, self._showing.team(PODIUM)
        trophy, plaque = board.trophy(), board.plaque()
        if not board.roomy:
            canvas.halo(trophy.center, 100, theme.LAMPLIGHT, strength=0.4)
        canvas.sprite("trophy", trophy)
        canvas.box(plaque, theme.DEEP, RADIUS)
        canvas.box(plaque, theme.LAMPLIGHT if champion else theme.EDGE, RADIUS, border=2)
        if not champion:
            canvas.text("CHAMPION", plaque, theme.BUTTON.colored(theme.FADED), "centre")
            return
        style = TextStyle(Face.BOLD, round(plaque.h * 0.48), theme.LAMPLIGHT)
        height = plaque.h - 2 * PLAQUE_PADDING
        indent = 1.5 * height + PLAQUE_PADDING
        width = min(canvas.measure(champion.name, style) + 2, plaque.w - indent - 20)
        flag = Rect(plaque.centerx - (indent + width) / 2, plaque.y + 10, 1.5 * height, height)
        draw_flag(canvas, champion.emblem, flag, self._motion.clock)
        canvas.text(champion.name, Rect(flag.x + indent, plaque.y, width, plaque.h), style)
        for step, (across, down) in enumerate(((0.12, 0.1), (0.8, 0.3), (0.36, 0.56))):
            glint = centred((trophy.x + across * trophy.w, trophy.y + down * trophy.h), 20, 20)
            draw_symbol(canvas, "star", glint, theme.PAPER, zoom=self._motion.wave(2.4, step / 3))


def _draw_pipe(canvas: Canvas, points: list[Point], color: Color) -> None:
    """Level and upright legs only: the slanting ends of a journey lie under the cards."""
    for (x1, y1), (x2, y2) in pairwise(points):
        if y1 == y2:
            reach = math.copysign(LINE_WIDTH / 2, x2 - x1)  # To fill the corners.
            canvas.line((x1 - reach, y1), (x2 + reach, y2), color, LINE_WIDTH)
        elif x1 == x2:
            canvas.line((x1, y1), (x2, y2), color, LINE_WIDTH)


def _paint_card(style: CardStyle, lines: tuple[Line, Line], canvas: Canvas, whole: Rect) -> None:
    canvas.box(whole, theme.DEEP, RADIUS)
    paint_card(canvas, Rect(0, 0, whole.w, 2 * style.row), style, lines, theme.PAPER)


def _paint_bye(style: CardStyle, name: str, canvas: Canvas, whole: Rect) -> None:
    canvas.box(whole, theme.STRIPE, RADIUS)
    canvas.box(whole, theme.EDGE, RADIUS, border=1)
    canvas.text(name, style.name_place(whole, "BYE"), theme.BODY.sized(style.type_size))
    canvas.text("BYE", whole.move(-style.padding - 2, 0), theme.HEADING, "right")
