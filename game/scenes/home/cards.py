"""The cards that lead to the games: three large ones, and the others stacked beside them."""

from functools import cache
from typing import NamedTuple

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Point, Rect, rows
from game.games import GAMES, GameEntry
from game.ui import theme
from game.ui.layout import FILL, anchored, hbox, inset, vbox
from game.ui.widgets import Label

ROW = Rect(44, 210, 1192, 328)
GAP = 16
LARGE_CARDS = 3
STACK_WIDTH = 352
ART_SIZE = (240, 170)
LIFT = 8
RADIUS = 20


class Parts(NamedTuple):
    art: Rect
    title: Rect
    line: Rect
    button: Rect


def card_places() -> list[Rect]:
    *large, stack = hbox(ROW, *[FILL] * LARGE_CARDS, STACK_WIDTH, gap=GAP)
    return [*large, *rows(stack, len(GAMES) - LARGE_CARDS, GAP)]


def parts_of(card: Rect) -> Parts:
    return Parts(*(part.move(card.topleft) for part in _parts(card.size)))


@cache
def _parts(size: Point) -> Parts:
    """The picture is above the words on a large card, and beside them on a small one."""
    card = Rect((0, 0), size)
    if _is_large(card):
        art, title, line, button, _ = vbox(inset(card, 8), FILL, 36, 60, 44, 10)
        return Parts(art, title, line, inset(button, 18, 0))
    art, words = hbox(inset(card, 12, 15), FILL, 188)
    title, line, button = vbox(words, 30, FILL, 38, gap=3)
    return Parts(art, title, line, inset(button, 10, 0))


def line_label(name: str, card: Rect, text: str) -> Label:
    style = theme.BODY if _is_large(card) else theme.SMALL.colored(theme.PAPER)
    return Label(name, parts_of(card).line, text, style=style, align="centre", wrap=True)


def draw_card(canvas: Canvas, name: str, rect: Rect, highlight: float, sway: float) -> None:
    """`highlight` is 1 when it is pointed at, and `sway` swings between -1 and 1."""
    card, room = GAMES[name], parts_of(rect).art
    canvas.aura(rect, _color(card), RADIUS, spread=22, strength=0.55, alpha=highlight)
    canvas.picture(("card", card), rect, lambda picture, whole: _paint(picture, card, whole))
    share = min(room.w / ART_SIZE[0], room.h / ART_SIZE[1])
    art = anchored(room, ART_SIZE[0] * share, ART_SIZE[1] * share)
    canvas.sprite(f"cards/{name}", art.move(0, 2.5 * sway * highlight))


def _is_large(card: Rect) -> bool:
    return card.h > card.w


def _color(card: GameEntry) -> Color:
    color: Color = getattr(theme, card.color)
    return color


def _paint(canvas: Canvas, card: GameEntry, rect: Rect) -> None:
    color, (art, title, *_) = _color(card), parts_of(rect)
    canvas.gradient(rect, theme.PANEL.mix(color, 0.1), theme.PANEL, RADIUS)
    canvas.halo(art.center, art.h / 2, color, strength=0.25)
    canvas.box(rect, color, RADIUS, border=2.5)
    style = theme.TITLE if _is_large(rect) else theme.SUBTITLE
    canvas.text(card.title.upper(), title, style.colored(color), "centre")
