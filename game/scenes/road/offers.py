"""An offer at the bar, as a card."""

from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.rules.caps.traits import TRAITS
from game.rules.road.bar import Offer
from game.rules.road.build import Build
from game.rules.road.content import THINGS, sentence
from game.scenes.road import parts, words
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.layout import FILL, anchored, hbox, inset, vbox

LIFT, DEALT_FROM = 6, 40
KIND = theme.HEADING.colored(theme.WINNER)


def card(
    name: str, rect: Rect, offer: Offer, build: Build, buy: Callable[[], object], dealt: float
) -> Control:
    """It drops into place as `dealt` goes from 0 to 1."""
    title, text, kind = THINGS[offer.key].name, sentence(offer.key), words.kind_of(offer.key)
    if offer.key in TRAITS:
        player = build.players[offer.cap]
        old = TRAITS.get(player.trait)
        text += f" For {player.name}" + (f", in place of {old.name}." if old else ".")
    within_means = offer.price <= build.bottles

    def paint(canvas: Canvas, look: Look) -> None:
        if offer.sold:
            canvas.box(rect, theme.DEEP, theme.PANEL_RADIUS, alpha=0.6)
            canvas.text("SOLD", rect, theme.TITLE.colored(theme.FADED), "centre")
            return
        place = rect.move(0, -round(LIFT * look.hover + DEALT_FROM * (1 - dealt)))
        if within_means and dealt == 1:
            canvas.aura(
                place, theme.PAPER, theme.PANEL_RADIUS, spread=16, alpha=0.5 + look.hover / 2
            )
        face = partial(_paint, offer, kind, text, within_means)
        # A card that is on show must not blink when the purse changes.
        onto = canvas.deferring() if dealt < 1 else canvas
        onto.picture(("offer", offer, text, within_means), place, face, alpha=dealt)

    about = f"{title}: {text} {offer.price}"
    return Control(name, rect, about, buy, enabled=not offer.sold, sound=None, paint=paint)


def _paint(
    offer: Offer, kind: str, text: str, within_means: bool, canvas: Canvas, whole: Rect
) -> None:
    canvas.box(whole, theme.PAPER if within_means else theme.PAPER_RULE, theme.PANEL_RADIUS)
    top, picture, title, about, foot = vbox(inset(whole, 8), 22, 96, 26, FILL, 40, gap=2)
    canvas.text(kind.upper(), top, KIND, "centre")
    square = anchored(picture, 92, 92)
    if kind == words.FITTING:
        canvas.circle(square.center, 46, theme.MINT.darker(0.55))
        square = inset(square, 8)
    parts.draw_thing(canvas, offer.key, square)
    canvas.text(THINGS[offer.key].name, title, theme.STRONG.colored(theme.INK), "centre")
    canvas.paragraph(text, about, theme.SMALL.colored(theme.NIGHT), "centre")
    canvas.box(foot, theme.NIGHT, theme.CONTROL_RADIUS)
    bottle, price = hbox(inset(foot, 0, 4), 18, 34, gap=8, align=0.5)
    canvas.sprite(parts.BOTTLE, bottle)
    color = theme.PAPER if within_means else theme.CORAL
    canvas.text(str(offer.price), price, theme.SUBTITLE.colored(color))
