"""A team's flag, as the list and the cards both show and offer it."""

import math
from functools import partial

from game.engine.canvas import Canvas
from game.engine.color import Color
from game.engine.geometry import Rect, centred
from game.rules.teams import Team
from game.scenes.bracket.showing import Offer
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.flags import draw_flag
from game.ui.symbols import draw_symbol

BADGE_RADIUS = 8
LONG_NAME = 13
SMALL_FLAG_WIDTH = 30
SMALL_FLAG_RATE = 15  # Frames a second: its cloth moves by a pixel or two, and there are dozens.
TURNS = 4


def draw_team_flag(
    canvas: Canvas, team: Team, place: Rect, clock: float, *, yours: bool, alpha: float = 1
) -> None:
    if place.w <= SMALL_FLAG_WIDTH:
        # They take turns, so that no one frame has to wave them all.
        clock = math.floor(clock * SMALL_FLAG_RATE + team.id % TURNS / TURNS) / SMALL_FLAG_RATE
    draw_flag(canvas, team.emblem, place, clock, alpha=alpha)
    if yours:
        centre = (place.right - 6, place.bottom - 6)
        canvas.circle(centre, BADGE_RADIUS + 1.5, theme.NIGHT)
        canvas.circle(centre, BADGE_RADIUS, theme.MINT)
        draw_symbol(canvas, "person", centred(centre, 11, 11), theme.NIGHT)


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
        action=offer.take and partial(offer.take, team),
        tip="" if team.id in offer.taken else f"Play as {team.name}",
        paint=partial(draw_ring, place, ring),
    )
