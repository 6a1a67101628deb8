"""The champion's ceremony: a curtain over the bracket, with the trophy raised in its light."""

from game.engine.animation import Motion, ease_in_out, ease_out, overshoot
from game.engine.canvas import Canvas
from game.engine.geometry import Rect, centred, clamp, polar
from game.rules.teams import Team
from game.scenes.bracket.board import stage
from game.ui import theme
from game.ui.flags import draw_flag
from game.ui.room import draw_neon

SECONDS = 3.8
CURTAIN_SECONDS = 0.3
RAYS = 12
RAY_TURN = 9  # Degrees a second.
CLOTH = theme.NIGHT.mix(theme.SELECTED, 0.12)
RAY = CLOTH.mix(theme.SELECTED, 0.42)
NAME = theme.STRONG.sized(58).colored(theme.AMBER)
TROPHY_Y, NAME_Y = 322, 530
FLAG_SPREAD = 290


def covers_board(seconds: float) -> bool:
    return _drop(seconds) == 1


def draw_ceremony(
    canvas: Canvas, champion: Team, title: str, seconds: float, motion: Motion
) -> None:
    whole = stage()
    curtain = centred(whole.center, whole.w, whole.h * ease_in_out(_drop(seconds)))

    def arrived(start: float, length: float = 0.5) -> float:
        return clamp((seconds - start) / length)

    with canvas.clipped(curtain):
        canvas.box(whole, CLOTH, theme.PANEL_RADIUS)
        _draw_rays(canvas, whole, motion)
        for lean in (-1, 1):
            x = whole.centerx + lean * FLAG_SPREAD * ease_out(arrived(0.5))
            flag = centred((x, TROPHY_Y + 10), 186, 124)
            draw_flag(
                canvas, champion.emblem, flag, motion.clock + lean / 3, alpha=arrived(0.5, 0.2)
            )
        rise = 300 * (1 - overshoot(arrived(0.15, 0.6))) + 5 * motion.wave(1.4)
        canvas.sprite("trophy", centred((whole.centerx, TROPHY_Y + rise), 230, 299))
        words = centred((whole.centerx, NAME_Y + 40 * (1 - ease_out(arrived(0.7)))), 900, 70)
        draw_neon(canvas, champion.name, words, NAME, alpha=arrived(0.7, 0.3))
        line = centred((whole.centerx, NAME_Y + 66), 900, 36)
        canvas.text(f"Champion · {title}", line, theme.STRONG.sized(26), "centre", alpha=arrived(1))
    canvas.box(curtain, theme.LAMPLIGHT, theme.PANEL_RADIUS, border=2)


def _drop(seconds: float) -> float:
    return clamp(min(seconds, SECONDS - seconds) / CURTAIN_SECONDS)


def _draw_rays(canvas: Canvas, whole: Rect, motion: Motion) -> None:
    centre, width = (whole.centerx, TROPHY_Y), 180 / RAYS
    with canvas.clipped(whole.inflate(-10, -10)):
        for ray in range(RAYS):
            start = RAY_TURN * motion.clock + 2 * width * ray
            tips = [polar(centre, whole.w * 0.62, angle) for angle in (start, start + width)]
            canvas.polygon([centre, *tips], RAY)
        canvas.halo(centre, 230, theme.LAMPLIGHT, strength=0.7)
