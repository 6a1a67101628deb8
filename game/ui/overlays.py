"""What the scene runner draws over a scene: a dialog's frame, the focus ring and tips."""

from collections.abc import Sequence

from game.engine.animation import Motion, ease_out
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Point, Rect, centred, clamp, screen
from game.ui import theme
from game.ui.actions import CONFIRM
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import PADDING, TITLE_HEIGHT, Dialog
from game.ui.room import draw_panel
from game.ui.router import named
from game.ui.symbols import draw_symbol

DIALOG_ARRIVAL_SECONDS = 0.16
OPENING_SECONDS = 0.02
DIALOG_RISE = 22
BEHIND_DIALOG_DIM = 0.62
TIP_DELAY = 0.45
TIP_HEIGHT = 30
RING_GAP = 4
PROMPT_HEIGHT = 20
PROMPT_STYLE = theme.TAG.colored(theme.NIGHT)
BUTTON_SYMBOLS = {"Start": "list", "Select": "panes"} | {
    way: way.lower() for way in ("Up", "Down", "Left", "Right")
}


def draw_dialog(canvas: Canvas, dialog: Dialog, motion: Motion) -> Canvas:
    """Returns the canvas for its contents, which rise with it and fill in as time allows."""
    arrived = 1 if motion.reduced else ease_out(clamp(dialog.age / DIALOG_ARRIVAL_SECONDS))
    canvas.dim(screen(), BEHIND_DIALOG_DIM)
    if dialog.age < OPENING_SECONDS:
        canvas.assets.budget.spend()  # Dimming it means painting all of the screen again.
    canvas = canvas.shifted(0, DIALOG_RISE * (1 - arrived))
    if dialog.age < DIALOG_ARRIVAL_SECONDS or canvas.assets.budget.behind:
        canvas = canvas.deferring()
    draw_panel(canvas, dialog.rect, theme.SELECTED)
    x, y, width, _ = dialog.rect
    canvas.text(
        dialog.title, Rect(x + PADDING, y + 2, width - 2 * PADDING - 44, TITLE_HEIGHT), theme.TITLE
    )
    return canvas


def close_place(dialog: Dialog) -> Rect:
    return centred((dialog.rect.right - PADDING - 14, dialog.rect.y + TITLE_HEIGHT / 2), 34, 34)


def draw_focus_and_tip(canvas: Canvas, ui: UiContext, controls: Sequence[Control]) -> None:
    input_state = ui.input_state
    control = named(controls, input_state.pointed)
    if control and input_state.keyboard:
        ring = control.shown.inflate(2 * RING_GAP, 2 * RING_GAP)
        radius = theme.CONTROL_RADIUS + RING_GAP
        # Dark inside light, so that it shows on paper as well as on the wall.
        canvas.box(ring.inflate(-3, -3), theme.DEEP, radius - 1.5, border=2.5)
        canvas.box(ring.inflate(2, 2), theme.SKY, radius + 1, border=3)
    if input_state.composing and (field := named(controls, input_state.focused)) and field.caret:
        _draw_composition(canvas, input_state.composing, field.caret())
    if ui.devices.on_controller:
        _draw_button_prompts(canvas, ui, controls)
    if control and control.tip and input_state.dwell > TIP_DELAY and not input_state.pressed:
        key = ui.devices.caption(control.shortcut) if control.shortcut else ""
        _draw_tip(canvas, f"{control.tip} ({key})" if key else control.tip, control.shown)


def _draw_composition(canvas: Canvas, text: str, caret: Rect) -> None:
    """Underlined at the caret, and over everything: it may well be longer than its field."""
    width = min(canvas.measure(text, theme.BODY) + 2, screen().w)
    place = Rect(caret.topleft, (width, caret.h)).clamp(screen())
    canvas.box(place, theme.STRIPE)
    canvas.text(text, place, theme.BODY)
    canvas.box(Rect(place.x, place.bottom - 2, place.w, 2), theme.AMBER)


def _draw_button_prompts(canvas: Canvas, ui: UiContext, controls: Sequence[Control]) -> None:
    """On the corner of each control, the controller's button that would press it now."""
    for control in controls:
        focused = control.name == ui.input_state.focused
        action = CONFIRM if focused else control.shortcut
        if action and control.enabled and control.action and (name := ui.devices.caption(action)):
            corner = control.shown.move(-3, 1).topright
            _draw_prompt(canvas, name, corner, theme.SKY if focused else theme.PAPER)


def _draw_prompt(canvas: Canvas, button: str, centre: Point, color: Color) -> None:
    symbol = BUTTON_SYMBOLS.get(button)
    width = max(PROMPT_HEIGHT, 0 if symbol else canvas.measure(button, PROMPT_STYLE) + 10)
    badge = centred(centre, width, PROMPT_HEIGHT).clamp(screen())
    canvas.box(badge.inflate(4, 4), theme.DEEP, PROMPT_HEIGHT / 2 + 2)
    canvas.box(badge, color, PROMPT_HEIGHT / 2)
    if symbol:
        draw_symbol(canvas, symbol, badge.inflate(-6, -6), PROMPT_STYLE.color)
    else:
        canvas.text(button, badge, PROMPT_STYLE, "centre")


def _draw_tip(canvas: Canvas, text: str, subject: Rect) -> None:
    style, room = theme.SMALL.colored(theme.INK), screen().inflate(-16, -16)
    tip = centred(subject.midbottom, min(room.w, canvas.measure(text, style) + 22), TIP_HEIGHT)
    tip.top = subject.bottom + 10
    if tip.bottom > room.bottom:
        tip.bottom = subject.top - 10
    tip.clamp_ip(room)
    canvas.shelter(tip)
    canvas.box(tip.inflate(3, 3), theme.DEEP, 8)
    canvas.box(tip, theme.PAPER, 7)
    canvas.text(text, tip.inflate(-16, 0), style, "centre")
