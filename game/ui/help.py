"""What `?` shows."""

from collections.abc import Callable, Sequence

from game.engine.drawing.canvas import LINE_SPACING
from game.engine.geometry import centred
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import PADDING, TITLE_HEIGHT, Dialog
from game.ui.layout import FILL, hbox, vbox
from game.ui.memo import Memo
from game.ui.widgets import Button, Label

WIDTH = 1040
HEADING_WIDTH = 196
BINDINGS_WIDTH = 230
GAP = 14
FOOTER_HEIGHT = 60
STYLE = theme.BODY
HEADING_STYLE = theme.HEADING.colored(theme.MINT)
EVERYWHERE = "{next} or the arrows move, {confirm} presses, {back} goes back."


class HelpDialog(Dialog):
    def __init__(
        self, ui: UiContext, topics: Sequence[tuple[str, str]], open_bindings: Callable[[], None]
    ) -> None:
        self._ui, self._topics, self._open_bindings = ui, topics, open_bindings
        self._controls = Memo[list[Control]]()
        super().__init__("How to play", WIDTH, 0)

    def controls(self) -> list[Control]:
        """Laid out afresh when the device or its bindings change."""
        devices = self._ui.devices
        return self._controls.get((devices.last_used, devices.bindings), self._lay_out)

    def _lay_out(self) -> list[Control]:
        ui = self._ui
        topics = [(heading, ui.spell(text)) for heading, text in self._topics]
        width = WIDTH - 2 * PADDING - HEADING_WIDTH
        pitch = STYLE.size * LINE_SPACING
        heights = [len(ui.wrap(text, width, STYLE)) * pitch for _, text in topics]
        needed = sum(heights) + GAP * len(heights) + TITLE_HEIGHT + FOOTER_HEIGHT + PADDING
        self.rect = centred(self.rect.center, WIDTH, needed)
        controls: list[Control] = []
        *places, _, foot = vbox(self.body, *heights, FILL, 46, gap=GAP)
        for number, ((heading, text), place) in enumerate(zip(topics, places, strict=True), 1):
            side, words = hbox(place, HEADING_WIDTH, FILL)
            side.h = pitch
            controls += [
                Label(f"help.heading.{number}", side, heading.upper(), style=HEADING_STYLE),
                Label(f"help.text.{number}", words, text, style=STYLE, wrap=True),
            ]
        keys, bindings, done = hbox(foot, FILL, BINDINGS_WIDTH, 170, gap=12)
        return [
            *controls,
            Label("help.keys", keys, ui.spell(EVERYWHERE), style=theme.SMALL),
            Button("help.bindings", bindings, "Keys and buttons", self._open_bindings),
            Button("help.done", done, "Got it", ui.close, primary=True),
        ]
