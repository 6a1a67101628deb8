"""A team's flag, as the list and the cards both show and offer it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Point, Rect, centred
from game.rules.teams import Team
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.flags import draw_flag
from game.ui.symbols import draw_symbol
from game.views.knockout.showing import Offer

BADGE_RADIUS = 7
LONG_NAME = 13
SMALL_FLAG_WIDTH = 30
SCREEN_RATE = 60
# A flag moves in one frame out of so many. A small one's cloth moves by only a pixel or two.
SMALL_TURNS, LARGE_TURNS = 4, 2


class TeamFlag(NamedTuple):
    team: Team
    place: Rect
    yours: bool
    alpha: float = 1


def draw_team_flags(canvas: Canvas, name: str, flags: Sequence[TeamFlag], clock: float) -> None:
    """There are dozens, so they take turns: no one frame has to wave them all."""
    turns = SMALL_TURNS if flags and flags[0].place.w <= SMALL_FLAG_WIDTH else LARGE_TURNS

    def draw(turn: int, then: float) -> None:
        for flag in flags:
            if flag.team.id % turns == turn:
                draw_flag(canvas, flag.team.emblem, flag.place, then, alpha=flag.alpha)
                if flag.yours:
                    _draw_badge(canvas, (flag.place.left + 1, flag.place.top + 3))

    for turn in range(turns):
        # The clock as it stood when this turn last came round.
        then = (round(clock * SCREEN_RATE) + turn) // turns * turns / SCREEN_RATE
        canvas.memo((name, turn), (flags, then), partial(draw, turn, then))


def _draw_badge(canvas: Canvas, centre: Point) -> None:
    canvas.circle(centre, BADGE_RADIUS + 1.5, theme.NIGHT)
    canvas.circle(centre, BADGE_RADIUS, theme.MINT)
    draw_symbol(canvas, "person", centred(centre, 10, 10), theme.NIGHT)


def draw_ring(place: Rect, color: Color, canvas: Canvas, look: Look) -> None:
    """How a part of a cached picture answers the mouse."""
    if look.hover > 0.5:
        canvas.box(place, color, 7, border=3 if look.pressed else 2)


def name_tip(name: str) -> str:
    """Spells out a name that may have been cut short."""
    return name if len(name) > LONG_NAME else ""


def flag_control(name: str, place: Rect, team: Team, offer: Offer, ring: Color) -> Control:
    """Takes the team, or hands it back. Once it is taken a tip would only hide its Play."""
    return Control(
        name,
        place,
        action=partial(offer.take, team),
        tip="" if team.id in offer.taken else f"Play as {team}",
        paint=partial(draw_ring, place, ring),
    )
