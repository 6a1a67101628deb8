"""A build's rules or fittings as a column of rows, each with its picture and its sentence."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial

from game.engine.animation import hop
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Rect
from game.rules.road.build import MOST_RULES, Build, Held
from game.rules.road.content import THINGS, sentence
from game.scenes.road import parts, words
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.layout import FILL, anchored, hbox, inset, vbox

WIDTH, ROW, GAP = 324, 58, 3
HEIGHT = (MOST_RULES + 1) * (ROW + GAP) - GAP
PICTURE, LINE = 48, 18


@dataclass
class Jump:
    """A rule that has just fired."""

    words: str
    color: Color
    age: float = 0


def places(rect: Rect) -> list[Rect]:
    return vbox(rect, *[ROW] * (MOST_RULES + 1), gap=GAP)


def row(
    name: str,
    rect: Rect,
    key: str,
    *,
    note: str = "",
    text: str | None = None,
    tip: str = "",
    action: Callable[[], object] | None = None,
    lit: bool = False,
    off: bool = False,
    doubled: bool = False,
    jump: Jump | None = None,
) -> Control:
    title, text = THINGS[key].name, text or sentence(key, doubled)

    def paint_words(canvas: Canvas, whole: Rect) -> None:
        top, *lines = vbox(inset(whole, 0, 2), LINE, LINE, LINE)
        canvas.text(title, top, theme.TAG.colored(theme.FADED if off else theme.PAPER))
        canvas.text(note, top, theme.TAG.colored(theme.CORAL if off else theme.MINT), "right")
        first, *rest = canvas.wrap(text, whole.w, theme.SMALL)
        for line, place in zip((first, " ".join(rest)), lines, strict=True):
            canvas.text(line, place, theme.SMALL)

    def paint(canvas: Canvas, look: Look) -> None:
        bright = lit or (action and look.hover > 0.5)
        canvas.box(rect, theme.SLATE.darker(0.25) if bright else theme.PANEL, theme.CONTROL_RADIUS)
        if lit or jump:
            edge = jump.color if jump else theme.PAPER
            canvas.box(rect, edge, theme.CONTROL_RADIUS, border=2.5)
        picture, words_ = hbox(inset(rect, 5, 0), PICTURE, FILL, gap=6)
        swell = round(0.45 * hop(min(2.5 * jump.age, 1)), 1) if jump else 0
        square = anchored(picture, PICTURE, PICTURE)
        parts.draw_thing(canvas, key, square, alpha=0.35 if off else 1, zoom=1 + swell)
        if doubled:
            badge = anchored(picture, 26, 18, x=0, y=0.9)
            canvas.box(badge, theme.AMBER, 6)
            canvas.text("2×", badge, theme.TAG.colored(theme.NIGHT), "centre")
        canvas.picture(("road row", key, text, note, off), words_, paint_words)

    # Taking no press still lets the keyboard stop here, to read its tip.
    return Control(
        name, rect, f"{title}: {text}", action, tip=tip, paint=paint, on_action=lambda _: False
    )


def rules(
    rect: Rect,
    build: Build,
    *,
    choose: Callable[[str], object] | None = None,
    chosen: str | None = None,
    barred: Collection[Held] = (),
    jumps: Mapping[str, Jump] | None = None,
    earnings: bool = False,
) -> list[Control]:
    """In the order in which they fire. Each notes how far it has grown, or else its `earnings`."""
    controls = []
    for number, (held, place) in enumerate(zip(build.held, places(rect), strict=False)):
        note = "OFF" if held in barred else words.growth(held)
        own = held is build.signature
        controls.append(
            row(
                "signature" if own else f"rule.{number + (not build.signature)}",
                place,
                held.key,
                note=parts.brief(held.earned) if earnings and held.earned else note,
                tip=words.earnings(held),
                action=partial(choose, held.key) if choose and not own else None,
                lit=held.key == chosen,
                off=held in barred,
                doubled=held.doubled,
                jump=(jumps or {}).get(held.key),
            )
        )
    return controls


def draw_vacancies(canvas: Canvas, rect: Rect, taken: int, room: int, text: str) -> None:
    for place in places(rect)[taken : taken + room]:
        canvas.box(place, theme.DEEP, theme.CONTROL_RADIUS, alpha=0.75)
        canvas.box(place, theme.EDGE, theme.CONTROL_RADIUS, border=1.5)
        canvas.text(text, place, theme.SMALL.colored(theme.FADED), "centre")
