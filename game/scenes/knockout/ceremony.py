"""The champion's ceremony: a curtain over the bracket, with the trophy raised in its light."""

from game.engine.animation import Motion, ease_in_out, ease_out, overshoot
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Point, Rect, centred, clamp, polar
from game.rules.teams import Team
from game.rules.words import isolated
from game.scenes.knockout.layout import stage
from game.ui import theme
from game.ui.flags import draw_flag
from game.ui.room import draw_neon
from game.views.knockout.board import LARGE_TROPHY, SMALL_TROPHIES
from game.views.knockout.cards import fitted

SECONDS = 3.8
CURTAIN_SECONDS = 0.25
RAYS = 12
BEAMS, BEAM_START = 14, 118
BEAM_TURN = 14  # Degrees a second.
TROPHY_SIZE = (230, 299)
CLOTH = theme.NIGHT.mix(theme.SELECTED, 0.12)
RAY = CLOTH.mix(theme.SELECTED, 0.42)
NAME = theme.STRONG.sized(58).colored(theme.AMBER)
TROPHY_Y, NAME_Y = 322, 530
FLAG_SPREAD = 320


def covers_board(seconds: float) -> bool:
    return _drop(seconds) == 1


def expect_trophies(canvas: Canvas) -> None:
    for size in (TROPHY_SIZE, *SMALL_TROPHIES, LARGE_TROPHY):
        canvas.expect("trophy", Rect((0, 0), size))


def draw_ceremony(
    canvas: Canvas, champion: Team, title: str, seconds: float, motion: Motion
) -> None:
    whole = stage()
    curtain = centred(whole.center, whole.w, whole.h * ease_in_out(_drop(seconds)))

    def arrived(start: float, length: float = 0.5) -> float:
        return clamp((seconds - start) / length)

    # The flags and the beams come out from behind the trophy, and go back before the end.
    out = ease_out(min(arrived(0.5), 1 - arrived(SECONDS - CURTAIN_SECONDS - 0.3, 0.3)))
    with canvas.clipped(curtain):
        if not covers_board(seconds):
            canvas.box(whole, CLOTH, theme.PANEL_RADIUS)
        if out:
            _draw_beams(canvas, (whole.centerx, TROPHY_Y), out, motion)
            for lean in (-1, 1):
                flag = centred((whole.centerx + lean * FLAG_SPREAD * out, TROPHY_Y + 10), 168, 112)
                draw_flag(canvas, champion.emblem, flag, motion.clock, alpha=clamp(3 * out))
        rise = 500 * (1 - overshoot(arrived(0.1, 0.6))) + 5 * motion.wave(1.4)
        canvas.sprite("trophy", centred((whole.centerx, TROPHY_Y + rise), *TROPHY_SIZE))
        if arrived(0.7):
            words = centred((whole.centerx, NAME_Y + 40 * (1 - ease_out(arrived(0.7)))), 900, 70)
            style = fitted(canvas, champion.name, words.inflate(-20, 0), NAME)
            draw_neon(canvas, champion.name, words, style, alpha=arrived(0.7, 0.3))
        if arrived(1):
            line = centred((whole.centerx, NAME_Y + 66), 900, 36)
            canvas.text(
                f"Champion · {isolated(title)}", line, theme.NAME, "centre", alpha=arrived(1)
            )
    canvas.box(curtain, theme.LAMPLIGHT, theme.PANEL_RADIUS, border=3)


def _drop(seconds: float) -> float:
    return clamp(min(seconds, SECONDS - seconds) / CURTAIN_SECONDS)


def paint_furniture(canvas: Canvas) -> None:
    """The lights that come on once the curtain covers the board."""
    whole = stage()
    centre, width = (whole.centerx, TROPHY_Y), 180 / RAYS
    canvas.box(whole, CLOTH, theme.PANEL_RADIUS)
    with canvas.clipped(whole.inflate(-8, -8)):
        for ray in range(RAYS):
            angles = (width * (2 * ray - 0.5), width * (2 * ray + 0.5))
            canvas.polygon([centre, *(polar(centre, whole.w * 0.62, each) for each in angles)], RAY)
        canvas.halo(centre, 230, theme.LAMPLIGHT, strength=0.7)


def _draw_beams(canvas: Canvas, centre: Point, grown: float, motion: Motion) -> None:
    for beam in range(BEAMS):
        angle = BEAM_TURN * motion.clock + 360 * beam / BEAMS
        length = grown * (46 + 20 * motion.wave(1.2, beam % 2 / 2))
        tips = (polar(centre, BEAM_START + length, angle + lean) for lean in (-1, 1))
        canvas.polygon([polar(centre, BEAM_START, angle), *tips], theme.LAMPLIGHT)
