"""What the screens away from the table share: the row of games, and the line at the foot."""

from collections.abc import Mapping

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import WIDTH, Rect
from game.progress.caps.solo import MOST_STARS
from game.rules.caps.tricks import TRICKS
from game.scenes.caps.screen import Screens
from game.ui import theme
from game.ui.control import Control
from game.ui.layout import FILL, hbox
from game.ui.room import draw_ticker
from game.ui.widgets import Button

ROW = Rect(theme.MARGIN, 70, WIDTH - 2 * theme.MARGIN, 42)
TAB_WIDTH = 280


def tabs(scene: Screens, current: str) -> list[Control]:
    progress = scene.progress
    stars = f"{progress.tricks.total}/{MOST_STARS * len(TRICKS)}"
    best = f" · best {progress.chances.best}" if progress.chances.best else ""
    games = (
        ("quick", "Quick match", "play", scene.show_set_up),
        ("tricks", f"Trick shots · {stars}", "star", scene.show_tricks),
        ("chances", f"Chances{best}", "plus", scene.show_chance),
    )
    *places, _, right = hbox(ROW, *[TAB_WIDTH] * len(games), FILL, TAB_WIDTH, gap=8)
    controls: list[Control] = [
        Button(
            name,
            place,
            caption,
            (lambda: None) if name == current else show,
            symbol=symbol,
            selected=name == current,
        )
        for place, (name, caption, symbol, show) in zip(places, games, strict=True)
    ]
    if progress.summary:
        controls.append(Button("resume", right, "Back to match", scene.show_match))
    return controls


def draw_note(
    canvas: Canvas, scene: Screens, notes: Mapping[str, tuple[str, str]], usual: tuple[str, str]
) -> None:
    """A tag and a line, about the control that is pointed at."""
    draw_ticker(canvas, *notes.get(scene.ui.input_state.pointed or "", usual))
