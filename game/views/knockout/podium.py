"""The trophy, the champion's plaque, and the cup's running totals."""

from game.engine.animation import Motion
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred, columns
from game.engine.text.fonts import Face
from game.engine.text.typesetter import TextStyle
from game.rules.knockout.cup import Cup
from game.rules.knockout.sports import Sport
from game.rules.teams import Team
from game.ui import theme
from game.ui.flags import draw_flag
from game.ui.room import draw_counter
from game.ui.symbols import draw_symbol
from game.views.knockout.board import Board
from game.views.knockout.cards import RADIUS, draw_name, fitted

PADDING = 10
UNITS = {Sport.BASKETBALL: "POINTS", Sport.CRICKET: "RUNS", Sport.OTHER: "SCORED"}
GLINTS = ((0.12, 0.1), (0.8, 0.3), (0.36, 0.56))  # As shares of the trophy's width and height.


def paint_trophy(canvas: Canvas, board: Board) -> None:
    """With the empty plaque: all that looks the same before and after the final."""
    trophy, plaque = board.trophy(), board.plaque()
    if board.roomy:
        with canvas.clipped(board.trophy_panel().inflate(-4, -4)):
            canvas.halo(trophy.move(0, -24).center, 210, theme.LAMPLIGHT, strength=0.42)
        draw_counter(canvas, Rect(plaque.x - 12, trophy.bottom - 2, plaque.w + 24, 11))
    else:
        canvas.halo(trophy.center, 100, theme.LAMPLIGHT, strength=0.4)
    canvas.sprite("trophy", trophy)
    paint_plaque(canvas, plaque)


def paint_plaque(canvas: Canvas, plaque: Rect) -> None:
    canvas.box(plaque, theme.DEEP, RADIUS)
    canvas.box(plaque, theme.EDGE, RADIUS, border=2)


def draw_champion(canvas: Canvas, board: Board, champion: Team | None, motion: Motion) -> None:
    plaque = board.plaque()
    if not champion:
        canvas.text("CHAMPION", plaque, theme.BUTTON.colored(theme.FADED), "centre")
        return
    canvas.box(plaque, theme.LAMPLIGHT, RADIUS, border=2)
    height = max(24, plaque.h - 2 * PADDING)
    indent = 1.5 * height + PADDING
    room = plaque.inflate(-indent - 2 * PADDING, 0)
    largest = TextStyle(Face.BOLD, round(plaque.h * 0.48), theme.LAMPLIGHT)
    style = fitted(canvas, champion.name, room, largest)
    width = min(canvas.measure(champion.name, style) + 2, room.w)
    flag = Rect(
        plaque.centerx - (indent + width) / 2, plaque.centery - height / 2, 1.5 * height, height
    )
    draw_flag(canvas, champion.emblem, flag, motion.clock)
    draw_name(canvas, champion.name, Rect(flag.x + indent, plaque.y, width + 1, plaque.h), style)
    trophy = board.trophy()
    for step, (across, down) in enumerate(() if board.chart.final is None else GLINTS):
        glint = centred((trophy.x + across * trophy.w, trophy.y + down * trophy.h), 20, 20)
        draw_symbol(canvas, "star", glint, theme.PAPER, zoom=motion.wave(2.4, step / len(GLINTS)))


def draw_totals(canvas: Canvas, board: Board, cup: Cup) -> None:
    scores = (each.score for each in cup.results.values() if each.played)
    totals = (
        ("PLAYED", "{}/{}".format(*cup.tally)),
        (UNITS.get(cup.setup.sport, "GOALS"), f"{sum(map(sum, scores)):,}"),
    )

    def paint(picture: Canvas, whole: Rect) -> None:
        for place, (caption, figure) in zip(columns(whole, 2), totals, strict=True):
            style = fitted(picture, figure, place, theme.TITLE)
            picture.text(figure, place.move(0, -12), style, "centre")
            picture.text(caption, place.move(0, 16), theme.HEADING, "centre")

    canvas.picture(totals, board.totals(), paint)
