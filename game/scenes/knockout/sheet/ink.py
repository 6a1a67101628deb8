"""The things that are printed on a sheet."""

from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import Align, Canvas
from game.engine.drawing.color import WHITE
from game.engine.geometry import Rect, centred
from game.engine.text.typesetter import TextStyle
from game.rules.knockout.cup import Cup
from game.rules.knockout.standings import Standing
from game.rules.teams import Team
from game.ui import theme
from game.ui.heraldry import draw_flat_flag
from game.views.knockout.cards import RADIUS, ROOMY, CardSide, draw_name, paint_side, side_of
from game.views.knockout.tables import TableLine, figure_places, paint_table_line

NUMBER_WIDTH = 44
SCORE_BOX = (48, 30)
TROPHY_SIZE = (140, 182)
RULE = theme.FADED
HEADING = theme.BUTTON.colored(theme.SLATE)
NAME = theme.LEAD.colored(theme.NIGHT)
HINT = theme.SMALL.colored(theme.SLATE)

# A thing to paint, with the room that it covers.
Piece = tuple[Rect, Callable[[Canvas], object]]


def words(text: str, place: Rect, style: TextStyle = HEADING, align: Align = "centre") -> Piece:
    return place, partial(Canvas.text, text=text, rect=place, style=style, align=align)


def paint_match(cup: Cup, index: int, whole: Rect, canvas: Canvas) -> None:
    canvas.box(whole, WHITE, RADIUS)
    if not (number := cup.shape.numbers.get(index)):
        line = side_of(cup, index, 0)
        paint_side(canvas, whole, ROOMY, CardSide(line.team, "bye", hint=f"{line.hint}: a bye"))
        _paint_flag(canvas, line.team, whole)
        canvas.box(whole, RULE, RADIUS, border=1.5)
        return
    tab = Rect(whole.topleft, (NUMBER_WIDTH, whole.h))
    card = Rect(tab.topright, (whole.w - tab.w, whole.h))
    with canvas.clipped(tab):
        canvas.box(whole, WHITE.mix(RULE, 0.25), RADIUS)
    canvas.text(str(number), tab, HEADING.colored(theme.NIGHT), "centre")
    match = cup.matches[index]
    for side, row in enumerate(ROOMY.rows(card)):
        line = side_of(cup, index, side)
        if line.won:
            with canvas.clipped(row):
                canvas.box(whole, WHITE.mix(theme.SKY, 0.2), RADIUS)
        if not (match.result or match.bye):
            row.w -= SCORE_BOX[0] - 6
            canvas.box(
                centred((row.right + 12, row.centery), *SCORE_BOX), theme.SLATE, 4, border=1.5
            )
        if line.team:
            paint_side(canvas, row, ROOMY, line)
            _paint_flag(canvas, line.team, row)
        else:
            canvas.text(line.hint, row.move(-20, 0), HINT, "right")
    canvas.line(card.midleft, card.midright, RULE, 1)
    canvas.box(whole, theme.SLATE, RADIUS, border=1.5)


def paint_table_row(line: TableLine, rect: Rect, canvas: Canvas) -> None:
    paint_table_line(line, WHITE, canvas, rect)
    for place in figure_places(rect):
        canvas.line(place.topleft, place.bottomleft, RULE, 1)
    canvas.box(rect.inflate(0, 1), RULE, border=1)


def paint_podium(champion: Team | None, card: Rect, canvas: Canvas) -> None:
    canvas.sprite("trophy", centred((card.centerx, card.top - 99), *TROPHY_SIZE))
    canvas.box(card, WHITE.mix(theme.AMBER, 0.22), RADIUS)
    canvas.box(card, theme.AMBER.darker(0.2), RADIUS, border=3)
    if champion:
        draw_name(canvas, champion.name, ROOMY.name_place(card, ""), NAME)
    _paint_flag(canvas, champion, card)


def paint_standing(standing: Standing, row: Rect, canvas: Canvas) -> None:
    canvas.text(str(standing.place), Rect(row.topleft, (NUMBER_WIDTH - 4, row.h)), HEADING, "right")
    rest = Rect(row.x + NUMBER_WIDTH, row.y, row.w - NUMBER_WIDTH, row.h)
    name, place = standing.team.name, ROOMY.name_place(rest, "")
    draw_name(canvas, name, place, theme.BODY.colored(theme.NIGHT))
    _paint_flag(canvas, standing.team, rest)


def _paint_flag(canvas: Canvas, team: Team | None, row: Rect) -> None:
    if team:
        place = ROOMY.flag_place(row)
        canvas.box(place.inflate(2, 2), RULE)  # Or a white flag would vanish into the paper.
        draw_flat_flag(canvas, team.emblem, place)
