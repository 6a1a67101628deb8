"""The bar as the run visits it: the room, the regular behind the counter, and the squad on it."""

from collections.abc import Callable, Collection
from functools import partial

import pygame

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import HEIGHT, WIDTH, Rect, centred, columns
from game.rules.caps.pitch import CAP_RADIUS
from game.rules.road.run import Run
from game.rules.road.squad import Player, Squad
from game.scenes.road import parts
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.people import draw_person
from game.ui.room import draw_backdrop, draw_counter
from game.ui.speech import speech_bubble

COUNTER = Rect(0, 486, WIDTH, 152)
MAT = Rect(20, 498, 1240, 128)
REGULAR = Rect(1000, COUNTER.top - 210, 195, 210)
SPEECH = 1104, 258
WARMTH, EMBERS = Color.hex("#ffc896"), Color.hex("#2a1204")
RUBBER = Color.hex("#12261f")
WIDEST_SEAT = 76
TIRED_ALPHA = 0.35


def draw_room(canvas: Canvas) -> None:
    draw_backdrop(canvas, "road bar", _paint_wall, _paint_counter)


def draw_mat(canvas: Canvas, mat: Rect) -> None:
    canvas.box(mat, RUBBER, theme.PANEL_RADIUS)
    canvas.box(mat, RUBBER.lighter(0.12), theme.PANEL_RADIUS, border=2)


def regular_of(run: Run) -> str:
    assert run.visit
    return run.visit.challenge.regular


def draw_regular(canvas: Canvas, regular: str, mood: str) -> None:
    draw_person(canvas, regular, mood, REGULAR)


def speech(ui: UiContext, text: str) -> Control:
    return speech_bubble(ui, text, SPEECH, "below", 300, style=theme.STRONG)


def squad_row(
    run: Run, rect: Rect, choose: Callable[[Player], object] | None, chosen: Player | None = None
) -> list[Control]:
    """Weakest first, with a bracket under those who make the median."""
    controls = seats(run, rect, choose, [chosen] if chosen else [])
    middle = controls[(len(controls) - 1) // 2].rect.union(controls[len(controls) // 2].rect)
    return [*controls, _median(run.squad, middle)]


def seats(
    run: Run,
    rect: Rect,
    choose: Callable[[Player], object] | None,
    chosen: Collection[Player],
    tired: Collection[Player] = (),
) -> list[Control]:
    players, emblem = run.squad.best_first[::-1], run.school.team.emblem
    width = min(rect.w - 16, WIDEST_SEAT * len(players))
    places = columns(centred((rect.centerx, rect.y + 52), width, 96), len(players))
    return [
        Control(
            f"player.{number}",
            seat,
            parts.describe(player),
            partial(choose, player) if choose else None,
            tip=parts.describe(player),
            paint=partial(_draw_seat, player, emblem, seat, player in chosen, player in tired),
        )
        for number, (player, seat) in enumerate(zip(players, places, strict=True), 1)
    ]


def _median(squad: Squad, middle: Rect) -> Control:
    text = f"MEDIAN {squad.median:g}"
    place = centred((middle.centerx, middle.bottom + 15), 130, 20)

    def paint(canvas: Canvas, _: Look) -> None:
        left, right, y = middle.left + 3, middle.right - 3, middle.bottom + 2
        canvas.pipe([(left, y - 8), (left, y), (right, y), (right, y - 8)], parts.MULTIPLIER, 2)
        canvas.text(text, place, theme.HEADING.colored(parts.MULTIPLIER), "centre")

    return Control("median", place, text, paint=paint)


def _draw_seat(
    player: Player, emblem: str, seat: Rect, chosen: bool, tired: bool, canvas: Canvas, look: Look
) -> None:
    if chosen or look.hover:
        canvas.box(seat.inflate(-2, 0), theme.SELECTED, theme.CONTROL_RADIUS)
    if chosen:
        canvas.box(seat.inflate(-2, 0), theme.PAPER, theme.CONTROL_RADIUS, border=2)
    scale = min(46, seat.w - 6) / (2 * CAP_RADIUS)
    alpha = TIRED_ALPHA if tired and not chosen else 1
    parts.draw_player(canvas, (seat.centerx, seat.y + 28), player, emblem, scale, alpha=alpha)
    if tired:
        canvas.sprite(parts.BOTTLE, Rect(seat.centerx - 26, seat.y + 22, 17, 31))
    words = Rect(seat.x, seat.y + 54, seat.w, 20)
    canvas.text(str(player.ability), words, theme.BUTTON, "centre")
    canvas.text(player.name, words.move(0, 19), theme.SMALL.colored(theme.PAPER), "centre")


def _paint_wall(canvas: Canvas, _: Rect) -> None:
    wall = Rect(0, theme.BAR_HEIGHT, WIDTH, COUNTER.top - theme.BAR_HEIGHT)
    canvas.blend(wall, WARMTH, pygame.BLEND_RGB_MULT)
    canvas.blend(wall, EMBERS, pygame.BLEND_RGB_ADD)
    canvas.halo(REGULAR.center, 190, theme.LAMPLIGHT, strength=0.4)
    canvas.sprite("road/taps", Rect(1188, COUNTER.top - 90, 84, 91))


def _paint_counter(canvas: Canvas, _: Rect) -> None:
    draw_counter(canvas, COUNTER)
    front = Rect(0, COUNTER.bottom, WIDTH, HEIGHT - COUNTER.bottom)
    canvas.gradient(front, theme.WOOD.darker(0.88), theme.WOOD.darker(0.72))
    draw_mat(canvas, MAT)
