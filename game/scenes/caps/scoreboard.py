"""A match, in the middle of the strip above the table: the teams, the score and their turns."""

from game.engine.drawing.canvas import Align, Canvas
from game.engine.geometry import WIDTH, Rect, centred
from game.rules.caps import pitch
from game.rules.caps.match import GOAL_FOR, Match
from game.rules.caps.traits import Cap
from game.rules.teams import Team
from game.ui import theme
from game.ui.control import Control
from game.ui.widgets import Label
from game.views.cap_table.layout import SIDE_COLORS, STRIP_TOP, strip_panels
from game.views.cap_table.pieces import draw_cap

SCORE_WIDTH = 124
NAME_WIDTH = 172
PIP_GAP = 14
ALIGNS: tuple[Align, Align] = ("left", "right")


def draw_scoreboard(canvas: Canvas, match: Match, teams: tuple[Team, Team]) -> None:
    """Each team is shown by one of its caps, ringed while it is to flick."""
    board = strip_panels()[1]
    canvas.box(board, theme.DEEP, theme.PANEL_RADIUS)
    canvas.box(board, theme.EDGE, theme.PANEL_RADIUS, border=1.5)
    for side, team in enumerate(teams):
        centre = (_beside_score(side, NAME_WIDTH + 33), board.centery)
        moving = side == match.mover and not match.over
        canvas.circle(centre, 26, theme.AMBER if moving else theme.SLATE)
        draw_cap(canvas, centre, Cap(), team.emblem, side, 0.76)
        _draw_turns(canvas, match, side)


def scoreboard(match: Match, teams: tuple[Team, Team]) -> list[Control]:
    home, away = match.score
    board = strip_panels()[1]
    score = centred(board.center, SCORE_WIDTH, board.h - 8)
    labels: list[Control] = [
        Label("score", score, f"{home} – {away}", style=theme.HEADLINE, align="centre")
    ]
    for side, team in enumerate(teams):
        place = centred((_beside_score(side, NAME_WIDTH / 2), STRIP_TOP + 21), NAME_WIDTH, 26)
        style = theme.LEAD if len(team.name) < 16 else theme.TAG
        style = style.colored(SIDE_COLORS[side].lighter(0.2))
        labels.append(Label(f"team.{side + 1}", place, team.name, style=style, align=ALIGNS[side]))
    return labels


def _beside_score(side: int, distance: float) -> float:
    return WIDTH / 2 - pitch.forward(side) * (SCORE_WIDTH / 2 + 1 + distance)


def _draw_turns(canvas: Canvas, match: Match, side: int) -> None:
    """A pip for each turn: full while it is in hand, a speck once spent, a ball if it scored."""
    calls, left = match.calls_on(side), match.flicks_left(side)
    if len(calls) + left > match.laws.turns:
        calls = calls[match.laws.turns :]

    def paint(picture: Canvas, whole: Rect) -> None:
        picture.box(whole, theme.DEEP)
        for number in range(len(calls) + left):
            inward = (number + 0.5) * PIP_GAP - whole.w / 2
            spot = (whole.centerx + pitch.forward(side) * inward, whole.centery)
            if number >= len(calls):
                picture.circle(spot, 4.5, SIDE_COLORS[side])
            elif calls[number] is GOAL_FOR[side]:
                picture.sprite("caps/ball", centred(spot, 13, 13))
            else:
                picture.circle(spot, 2, theme.SLATE.lighter(0.15))

    row = centred((_beside_score(side, NAME_WIDTH / 2), STRIP_TOP + 45), NAME_WIDTH, 14)
    canvas.picture(("cap turns", side, calls, left), row, paint, opaque=True)
