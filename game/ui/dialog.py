"""A panel that pauses its scene until it is closed."""

from game.engine.geometry import HEIGHT, WIDTH, Rect, centred
from game.ui import theme
from game.ui.layout import END, hbox, vbox
from game.ui.view import View

PADDING = 28
TITLE_HEIGHT = 68


class Dialog(View):
    """Open one with `ui.open`. The scene runner draws its panel, title and close button."""

    def __init__(self, title: str, width: float, height: float) -> None:
        self.title = title
        self.opener: str | None = None  # The control that gets the focus back.
        self.age = 0.0
        self.warned = False
        self.rect = centred((WIDTH / 2, (HEIGHT + theme.BAR_HEIGHT) / 2), width, height)

    @property
    def body(self) -> Rect:
        """The room below the title."""
        x, y, width, height = self.rect
        return Rect(
            x + PADDING, y + TITLE_HEIGHT, width - 2 * PADDING, height - TITLE_HEIGHT - PADDING
        )

    @property
    def unsaved(self) -> bool:
        """Closing it now would lose the player's work."""
        return False

    def footer(self, count: int, width: float = 170) -> list[Rect]:
        """Places for buttons, from left to right, in the lower right corner."""
        return hbox(vbox(self.body, 46, align=END)[0], *[width] * count, gap=12, align=END)

    def closed(self) -> None:
        """Called however it was closed."""
