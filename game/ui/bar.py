"""The bar along the top of every scene: its title, the tabs and the round buttons."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import HEIGHT, WIDTH, Rect, centred
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.room import draw_neon
from game.ui.symbols import draw_symbol

BELOW_BAR = Rect(0, theme.BAR_HEIGHT, WIDTH, HEIGHT - theme.BAR_HEIGHT)
TAB_WIDTH = 122
TITLE_ROOM = 340
ROUND_SIZE = 36
ROUND_PITCH = 44
ROUND_BUTTONS = 3
TABS_RIGHT = WIDTH - theme.MARGIN - ROUND_BUTTONS * ROUND_PITCH - 8


@dataclass(slots=True, eq=False, kw_only=True)
class SceneTab(Control):
    active: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        lit = 1 if self.active else look.hover
        color = theme.PAPER if look.hover and not self.active else self.color
        words = self.rect.move(0, 1 if look.pressed else 0)
        canvas.text(self.text.upper(), words, theme.HEADING.colored(color), "centre")
        if lit:
            line = centred((self.rect.centerx, theme.BAR_HEIGHT - 2), (self.rect.w - 24) * lit, 4)
            canvas.box(line, theme.AMBER if self.active else theme.FADED, 2)


@dataclass(slots=True, eq=False, kw_only=True)
class RoundButton(Control):
    symbol: str = ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        face = self.rect.move(0, 1 if look.pressed else 0)
        canvas.circle(face.center, face.w / 2, theme.SELECTED if look.hover else theme.EDGE)
        if self.symbol:
            draw_symbol(canvas, self.symbol, centred(face.center, 20, 20), self.color)
        else:
            canvas.text(self.text, face, theme.SUBTITLE, "centre")


def tabs(captions: Mapping[str, str], active: str, go: Callable[[str], None]) -> list[Control]:
    width = min(TAB_WIDTH, (TABS_RIGHT - TITLE_ROOM) / len(captions))
    left = TABS_RIGHT - len(captions) * width
    return [
        SceneTab(
            f"nav.{name}",
            Rect(left + index * width, 8, width, theme.BAR_HEIGHT - 16),
            caption,
            partial(go, name),
            active=name == active,
            color=theme.AMBER if name == active else theme.MIST,
        )
        for index, (name, caption) in enumerate(captions.items())
    ]


def round_place(index: int) -> Rect:
    """Counted from the left."""
    x = WIDTH - theme.MARGIN - ROUND_SIZE / 2 - (ROUND_BUTTONS - 1 - index) * ROUND_PITCH
    return centred((x, theme.BAR_HEIGHT / 2), ROUND_SIZE, ROUND_SIZE)


def draw_bar(canvas: Canvas, title: str) -> None:
    def paint(picture: Canvas, whole: Rect) -> None:
        picture.gradient(whole, theme.DEEP, theme.DEEP.mix(theme.PANEL, 0.4))
        picture.box(Rect(0, whole.bottom - 1, whole.w, 1), theme.STRIPE)
        if title:
            sign = theme.TITLE.colored(theme.AMBER)
            draw_neon(picture, title.upper(), Rect(24, 0, 460, whole.h), sign, "left")

    canvas.picture(("bar", title), Rect(0, 0, WIDTH, theme.BAR_HEIGHT), paint, opaque=True)
