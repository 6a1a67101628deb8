"""The buttons and labels around the bracket."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, rows
from game.engine.input.actions import Action
from game.rules.knockout.cup import Cup
from game.scenes.knockout import roster, shortcuts
from game.scenes.knockout.layout import LEFT, RIGHT
from game.ui import theme
from game.ui.actions import UNDO
from game.ui.control import Control, Look
from game.ui.layout import FILL, hbox
from game.ui.room import ticker_rect
from game.ui.widgets import Button
from game.views.knockout.board import Board
from game.views.knockout.showing import SIMULATE_TIP, Offer

HEIGHT = 38
GAP = 6
FOOTER_BUTTON_WIDTH = 130


class Tool(NamedTuple):
    """Its control and its action are named after its shortcut."""

    shortcut: Action
    caption: str
    width: float
    symbol: str
    tip: str


TOOLS = (
    Tool(shortcuts.PLAY_ROUND, "Play Round", 130, "", "Simulate the rest of this round"),
    Tool(shortcuts.PLAY_ALL, "Play All", 100, "", "Simulate to the end, or up to your own match"),
    Tool(UNDO, "Undo", 94, "undo", "Take back the last result, edit, reset or deletion"),
    Tool(shortcuts.EDIT, "Edit", 85, "pencil", "Teams, format, draw and real results"),
    Tool(shortcuts.CUPS, "Cups", 91, "list", "Switch between cups, or start another"),
    Tool(shortcuts.EXPORT, "Export", 114, "download", "Save a sheet to print, and the cup's files"),
)


@dataclass(frozen=True)
class Actions:
    draw: Callable[[], None]
    reset: Callable[[], None]
    play_round: Callable[[], None]
    play_all: Callable[[], None]
    undo: Callable[[], None]
    edit: Callable[[], None]
    cups: Callable[[], None]
    export: Callable[[], None]
    skip: Callable[[], None]
    standings: Callable[[], None]
    dead_heats: Callable[[], None]


def tools(
    actions: Actions, cup: Cup, offer: Offer, can_undo: bool, exporting: float | None
) -> list[Control]:
    return [*_cup_buttons(actions, cup), *_header(actions, cup, offer, can_undo, exporting)]


def _cup_buttons(actions: Actions, cup: Cup) -> list[Control]:
    panel = roster.panel()
    upper, lower = rows(Rect(panel.x + 14, panel.bottom - 114, panel.w - 28, 100), 2, 10)
    return [
        Button(
            "draw",
            upper,
            "Draw Teams",
            actions.draw,
            enabled=not cup.drawn,
            primary=True,
            shortcut=shortcuts.DRAW,
        ),
        Button("reset", lower, "Reset Game", actions.reset, sound="back"),
    ]


def _header(
    actions: Actions, cup: Cup, offer: Offer, can_undo: bool, exporting: float | None
) -> list[Control]:
    rolling = offer.next_up is not None and not cup.setup.real and not offer.simulate
    enabled = {
        "play_round": rolling,
        "play_all": rolling,
        "undo": can_undo,
        "export": cup.drawn and exporting is None,
    }
    strip = Rect(LEFT, roster.TOP, RIGHT - LEFT, HEIGHT)
    title, *places = hbox(strip, FILL, *(tool.width for tool in TOOLS), gap=GAP)
    controls = [_title(title, cup)]
    for (shortcut, caption, _, symbol, tip), place in zip(TOOLS, places, strict=True):
        name = shortcut.name
        button = Button(
            name,
            place,
            f"{round(exporting, 1):.0%}" if name == "export" and exporting is not None else caption,
            getattr(actions, name),
            enabled=enabled.get(name, True),
            symbol=symbol,
            shortcut=shortcut,
            tip=tip if enabled.get(name, True) else "",
        )
        controls.append(button)
    return controls


def _title(rect: Rect, cup: Cup) -> Control:
    def paint(canvas: Canvas, _: Look) -> None:
        canvas.sprite(f"sports/{cup.setup.sport.value}", Rect(rect.x + 2, rect.y + 4, 30, 30))
        canvas.text(cup.setup.title, Rect(rect.x + 42, rect.y, rect.w - 42, rect.h), theme.NAME)

    return Control("title", rect, cup.setup.title, paint=paint)


def footer(
    actions: Actions,
    board: Board,
    cup: Cup,
    offer: Offer,
    *,
    dead_heat: bool,
    folder: Button | None,
) -> list[Button]:
    """From right to left, after the export's `folder` if there is one."""
    buttons = [folder] if folder and offer.ready else []

    def add(name: str, caption: str, action: Callable[[], None], tip: str = "") -> None:
        place = footer_place(FOOTER_BUTTON_WIDTH, buttons[-1].rect.x - GAP if buttons else RIGHT)
        buttons.append(Button(name, place, caption, action, tip=tip))

    if not offer.ready:
        add("skip", "Skip", actions.skip)
        return buttons
    if offer.simulate and offer.next_up is not None and board.stubbed(offer.next_up):
        name = f"simulate.{board.shape.numbers[offer.next_up]}"
        add(name, "Simulate", offer.simulate, SIMULATE_TIP)
    elif cup.over:
        add("standings", "Standings", actions.standings)
    if dead_heat:
        add("dead_heats", "Dead heat", actions.dead_heats, "Order teams level on everything")
    return buttons


def footer_place(width: float, right: float = RIGHT) -> Rect:
    strip = ticker_rect()
    return Rect(right - width, strip.y + 7, width, strip.h - 14)


def ticker(buttons: list[Button], remark: str) -> Control:
    """In the room that the buttons leave."""
    strip, right = ticker_rect(), RIGHT - FOOTER_BUTTON_WIDTH
    return Control(
        "ticker", Rect(strip.topleft, (min([right, *(b.rect.x for b in buttons)]), strip.h)), remark
    )
