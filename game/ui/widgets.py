"""Labels and buttons, and the small groups made of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import TypeVar

from game.engine.drawing.canvas import Align, Canvas
from game.engine.drawing.color import BLACK, Color
from game.engine.geometry import Point, Rect, centred, clamp, columns
from game.engine.input.actions import Press
from game.engine.text.typesetter import TextStyle
from game.ui import theme
from game.ui.actions import SIDEWAYS
from game.ui.control import Control, Look
from game.ui.symbols import draw_symbol

T = TypeVar("T")

LIP = 4
PADDING = 6
SYMBOL_SIZE = 20
SYMBOL_GAP = 7
HOVER_SHADES = 3  # Each shade is a cached picture, so there are few.
KNOB_RADIUS = 11
SLIDER_STEP = 0.1


@dataclass(slots=True, eq=False, kw_only=True)
class Label(Control):
    style: TextStyle = theme.BODY  # It gives the label its colour.
    align: Align = "left"
    wrap: bool = False
    alpha: float = 1

    def __post_init__(self) -> None:
        self.color = self.style.color

    def draw(self, canvas: Canvas, look: Look) -> None:
        write = canvas.paragraph if self.wrap else canvas.text
        write(self.text, self.rect, self.style, self.align, alpha=self.alpha)


@dataclass(slots=True, eq=False, kw_only=True)
class Button(Control):
    """Amber when `primary`. Its caption is shown in capitals, unless it has a `style`."""

    symbol: str = ""
    selected: bool = False
    amber: bool = False  # For an equal of the primary button.
    style: TextStyle | None = None

    def __post_init__(self) -> None:
        self.amber |= self.primary
        if not self.enabled:
            self.color = theme.FADED
        elif self.amber or self.selected:
            self.color = theme.NIGHT

    def draw(self, canvas: Canvas, look: Look) -> None:
        fill = theme.AMBER if self.amber else theme.PAPER if self.selected else theme.SLATE
        lift = 0.16 * round(look.hover * HOVER_SHADES) / HOVER_SHADES
        face = fill.lighter(lift) if lift else fill
        caption = (self.text, self.symbol, self.style, self.color)
        size, paint = canvas.size(self.rect), partial(self._paint, fill=face, pressed=look.pressed)
        image = canvas.cached(
            ("button", caption, face, self.enabled, look.pressed, size),
            lambda: canvas.render(size, paint),
        )
        if image and self.amber and self.enabled:
            brightness = 0.55 + 0.45 * max(look.pulse, look.hover)
            canvas.aura(self.rect, fill, theme.CONTROL_RADIUS, spread=18, alpha=brightness)
        canvas.stamp(image, self.rect)

    def _paint(self, canvas: Canvas, rect: Rect, fill: Color, *, pressed: bool) -> None:
        if not self.enabled:
            canvas.box(rect, theme.STRIPE, theme.CONTROL_RADIUS)
            self._draw_caption(canvas, rect)
            return
        lip = min(LIP, rect.h / 10)
        sunk = lip * 0.75 if pressed else 0
        face = Rect(rect.x, rect.y + sunk, rect.w, rect.h - lip)
        canvas.box(face.move(0, lip - sunk), fill.darker(0.42), theme.CONTROL_RADIUS)
        sheen = 0.32 if self.amber else 0.07
        canvas.gradient(face, fill.lighter(sheen), fill, theme.CONTROL_RADIUS)
        self._draw_caption(canvas, face)

    def _draw_caption(self, canvas: Canvas, face: Rect) -> None:
        caption = self.text if self.style else self.text.upper()
        style = (self.style or theme.BUTTON).colored(self.color)
        symbol_room = (SYMBOL_SIZE + (SYMBOL_GAP if caption else 0)) if self.symbol else 0
        room = face.w - 2 * PADDING - symbol_room
        if face.h < 32 or canvas.measure(caption, style) > room - PADDING:
            style = style.sized(theme.SMALLEST_TEXT)
        width = min(room, canvas.measure(caption, style))
        left = face.centerx - (width + symbol_room) / 2
        if self.symbol:
            place = centred((left + SYMBOL_SIZE / 2, face.centery), SYMBOL_SIZE, SYMBOL_SIZE)
            draw_symbol(canvas, self.symbol, place, self.color)
        canvas.text(caption, Rect(left + symbol_room, face.y, room, face.h), style)


def choice(
    name: str,
    rect: Rect,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    *,
    keys: Mapping[T, str] | None = None,
    enabled: bool = True,
) -> list[Control]:
    """A row of buttons, of which one is selected. Each is named `name.key`.

    An option's key is its value, unless `keys` has one: rewording a caption renames nothing.
    """
    keys = keys or {}
    return [
        Button(
            f"{name}.{keys.get(value) or (value.value if isinstance(value, Enum) else value)}",
            place,
            caption,
            partial(choose, value),
            selected=value == chosen,
            enabled=enabled,
        )
        for place, (value, caption) in zip(
            columns(rect, len(options), 6), options.items(), strict=True
        )
    ]


def stepper(
    name: str,
    rect: Rect,
    text: str,
    step: Callable[[int], object],
    *,
    less: bool = True,
    more: bool = True,
    symbols: tuple[str, str] = ("minus", "plus"),
) -> list[Control]:
    """A value between `name.less` and `name.more`, which call `step` with -1 or 1."""
    side = rect.h
    left, right = Rect(rect.topleft, (side, side)), Rect(rect.right - side, rect.y, side, side)
    return [
        Button(f"{name}.less", left, "", partial(step, -1), symbol=symbols[0], enabled=less),
        Label(name, rect.inflate(-2 * side - 8, 0), text, style=theme.STRONG, align="centre"),
        Button(f"{name}.more", right, "", partial(step, 1), symbol=symbols[1], enabled=more),
    ]


def switch(name: str, rect: Rect, text: str, on: bool, change: Callable[[bool], object]) -> Control:
    """A caption with an on/off switch at its right."""

    def paint(canvas: Canvas, look: Look) -> None:
        track = centred((rect.right - 38, rect.centery), 76, 30)
        fill = (theme.MINT if on else theme.SLATE).lighter(0.15 if look.hover else 0)
        canvas.text(text, Rect(rect.topleft, (rect.w - track.w - PADDING, rect.h)), theme.BODY)
        canvas.box(track, fill, track.h / 2)
        _draw_knob(canvas, (track.right - 15 if on else track.left + 15, track.centery))
        word = centred((track.centerx + (-11 if on else 12), track.centery), 44, track.h)
        style = theme.HEADING.colored(theme.NIGHT if on else theme.PAPER)
        canvas.text("ON" if on else "OFF", word, style, "centre")

    return Control(
        name, rect, f"{text}: {'on' if on else 'off'}", lambda: change(not on), paint=paint
    )


def slider(name: str, rect: Rect, share: float, change: Callable[[float], object]) -> Control:
    """From 0 to 1 in tenths, by mouse or by Left and Right."""
    track = centred(rect.center, rect.w - 2 * KNOB_RADIUS, 8)

    def settle_on(wanted: float) -> None:
        notch = round(clamp(wanted), 1)
        if notch != share:
            change(notch)

    def point_at(point: Point) -> None:
        settle_on((point[0] - track.x) / track.w)

    def on_action(press: Press) -> bool:
        step = press.pick(SIDEWAYS)
        if step:
            settle_on(share + step * SLIDER_STEP)
        return bool(step)

    def paint(canvas: Canvas, look: Look) -> None:
        draw_meter(canvas, track, share, theme.MINT)
        _draw_knob(canvas, (track.x + share * track.w, track.centery), look.hover)

    return Control(
        name,
        rect,
        f"{share:.0%}",
        paint=paint,
        on_press=point_at,
        on_drag=lambda drag: point_at(drag.position),
        on_action=on_action,
    )


def draw_tile(canvas: Canvas, rect: Rect, look: Look, *, chosen: bool = False) -> None:
    """The ground of a card that can be picked."""
    canvas.box(rect, theme.SLATE if look.hover else theme.STRIPE, theme.CONTROL_RADIUS)
    if chosen:
        canvas.box(rect, theme.PAPER, theme.CONTROL_RADIUS, border=2)


def draw_meter(canvas: Canvas, rect: Rect, share: float, color: Color = theme.AMBER) -> None:
    """A progress bar."""
    canvas.box(rect, theme.DEEP, rect.h / 2)
    if share > 0:
        canvas.box(
            Rect(rect.topleft, (max(rect.h, rect.w * clamp(share)), rect.h)), color, rect.h / 2
        )


def _draw_knob(canvas: Canvas, centre: Point, hover: float = 0) -> None:
    radius = KNOB_RADIUS + (1.5 if hover else 0)
    canvas.circle((centre[0], centre[1] + 1.5), radius, BLACK, alpha=0.35)
    canvas.circle(centre, radius, theme.PAPER)
