"""Small pieces that several of the run's screens show."""

from game.engine.drawing.canvas import Align, Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Point, Rect, centred
from game.engine.text.typesetter import TextStyle
from game.rules.caps.traits import PLAIN, TRAITS, Cap, trait_called
from game.rules.road.content import CHARACTERS, FITTINGS, RULES, TWISTS, Player
from game.rules.teams import school_crest
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.heraldry import draw_crest
from game.ui.layout import anchored, hbox, inset
from game.ui.room import draw_neon
from game.ui.widgets import Label
from game.views.cap_table.pieces import draw_cap

# Each of the pot's two numbers has one colour, wherever it is shown.
CHEERS, ROAR = theme.SKY, theme.CORAL.lighter(0.2)
SIZES = (theme.BANNER, theme.HEADLINE, theme.TITLE, theme.SUBTITLE, theme.BUTTON, theme.TAG)
BOTTLE = "caps/bottle"
THOUSANDS = ("", "k", "M", "B", "T")


def brief(number: int) -> str:
    """In five characters or so: 950, 1.2k, 45k, 3.1M."""
    power = (len(str(number)) - 1) // 3
    if power >= len(THOUSANDS):
        return f"{number:.0e}".replace("+", "")
    return f"{int(number * 100 / 1000**power) / 100:.3g}{THOUSANDS[power]}"


def draw_number(
    canvas: Canvas,
    number: int,
    rect: Rect,
    color: Color = theme.PAPER,
    align: Align = "centre",
    *,
    zoom: float = 1,
) -> None:
    """As large as its box allows, and whole for as long as it can be."""
    text, sizes = f"{number:,}", [style for style in SIZES if style.size <= rect.h]
    style = next((each for each in sizes if canvas.measure(text, each) < rect.w), None)
    shown = text if style else brief(number)
    canvas.text(shown, rect, (style or sizes[-1]).colored(color), align, zoom=zoom)


def number(
    name: str, rect: Rect, value: int, color: Color = theme.PAPER, align: Align = "centre"
) -> Control:
    def paint(canvas: Canvas, _: Look) -> None:
        draw_number(canvas, value, rect, color, align)

    return Control(name, rect, f"{value:,}", color=color, paint=paint)


def heading(
    name: str, rect: Rect, text: str, color: Color = theme.MIST, align: Align = "left"
) -> Control:
    return Label(name, rect, text.upper(), style=theme.HEADING.colored(color), align=align)


def neon(
    name: str, rect: Rect, text: str, style: TextStyle, align: Align = "centre", *, zoom: float = 1
) -> Control:
    def paint(canvas: Canvas, _: Look) -> None:
        draw_neon(canvas, text.upper(), rect, style, align, zoom=zoom)

    return Control(name, rect, text, color=style.color, paint=paint)


def draw_well(canvas: Canvas, rect: Rect, color: Color) -> None:
    canvas.box(rect, theme.DEEP.mix(color, 0.12), theme.CONTROL_RADIUS)
    canvas.box(rect, theme.DEEP.mix(color, 0.5), theme.CONTROL_RADIUS, border=1.5)


def figure(name: str, rect: Rect, caption: str, value: str, note: str, color: Color) -> Control:
    """A number in a well, between what it is and where it comes from. It wants 84 of height."""

    def paint(canvas: Canvas, _: Look) -> None:
        draw_well(canvas, rect, color)
        top, middle, foot = (
            centred((rect.centerx, rect.centery + down), rect.w - 8, height)
            for down, height in ((-27, 20), (0, 34), (27, 20))
        )
        canvas.text(caption.upper(), top, theme.HEADING.colored(color), "centre")
        canvas.text(value, middle, theme.TITLE, "centre")
        canvas.text(note, foot, theme.SMALL, "centre")

    return Control(name, rect, value, paint=paint)


def pill(name: str, rect: Rect, text: str, color: Color = theme.PAPER, tip: str = "") -> Control:
    def paint(canvas: Canvas, _: Look) -> None:
        canvas.box(rect, theme.DEEP, rect.h / 2)
        canvas.box(rect, theme.DEEP.mix(color, 0.5), rect.h / 2, border=1.5)
        canvas.text(text, rect, theme.TAG.colored(color), "centre")

    return Control(name, rect, text, paint=paint, tip=tip, container=True)


def purse(rect: Rect, bottles: int, *, zoom: float = 1) -> Control:
    def paint(canvas: Canvas, _: Look) -> None:
        icon, figures = hbox(rect, rect.h * 0.55, rect.w - rect.h * 0.55 - 6, gap=6)
        canvas.sprite(BOTTLE, icon)
        draw_number(canvas, bottles, figures, theme.PAPER, "left", zoom=zoom)

    return Control(
        "road.bottles", rect, str(bottles), paint=paint, tip="Bottles to spend at the bar"
    )


def draw_player(canvas: Canvas, centre: Point, player: Player, emblem: str, scale: float) -> None:
    cap = Cap(player.ability, trait_called(player.trait))
    draw_cap(canvas, centre, cap, emblem, scale=scale * PLAIN.radius / cap.radius)


def players(name: str, rect: Rect, caps: tuple[Player, ...], emblem: str) -> list[Control]:
    """Side by side, each over its name and ability. They want 80 of height."""

    def one(number: int, player: Player, place: Rect) -> Control:
        def paint(canvas: Canvas, _: Look) -> None:
            draw_player(canvas, (place.centerx, place.y + 28), player, emblem, 0.85)
            words = anchored(place, place.w, 22, y=1)
            canvas.text(f"{player.name} {player.ability}", words, theme.TAG, "centre")

        trait = TRAITS.get(player.trait)
        about = f"{player.name}, ability {player.ability}"
        about += f". {trait.name}: {trait.blurb}" if trait else ""
        return Control(f"{name}.{number}", place, about, tip=about, paint=paint, container=True)

    places = hbox(rect, *[rect.w / len(caps)] * len(caps))
    return [one(n, *each) for n, each in enumerate(zip(caps, places, strict=True), 1)]


def draw_thing(canvas: Canvas, key: str, rect: Rect, *, alpha: float = 1, zoom: float = 1) -> None:
    """The picture of a rule, a fitting, a trait, a twist or a school, in a square."""
    if key in CHARACTERS:
        crest = anchored(rect, rect.w * 0.76, rect.h * 0.89)
        draw_crest(canvas, school_crest(CHARACTERS[key].id), crest, alpha=alpha)
    elif key in TRAITS:
        canvas.sprite(f"caps/trait-{key}", inset(rect, rect.w / 8), alpha=alpha, zoom=zoom)
    elif key in FITTINGS and FITTINGS[key].length:
        bar = anchored(rect, rect.w * 1.2, rect.w / 5)
        canvas.sprite(f"fittings/{key}", bar, angle=-40, alpha=alpha, zoom=zoom)
    elif key in RULES or key in FITTINGS or key in TWISTS:
        folder = "rules" if key in RULES else "fittings" if key in FITTINGS else "twists"
        canvas.sprite(f"{folder}/{key}", rect, alpha=alpha, zoom=zoom)


def times(factor: float) -> str:
    return f"×{round(factor, 2):g}" if factor < 100 else f"×{brief(round(factor))}"
