"""What the run's screens have in common, and what they ask of their scene."""

from abc import abstractmethod
from collections.abc import Callable

from game.engine.audio import Track
from game.engine.geometry import Rect
from game.progress.road import RoadProgress
from game.rules.road.run import Run
from game.scenes.road import words
from game.ui import theme
from game.ui.actions import PAUSE
from game.ui.control import Control
from game.ui.layout import anchored
from game.ui.screen_scene import Page, PagedScene
from game.ui.widgets import Button, Label

# The amber button never moves, so that going on needs no aim.
NEXT = Rect(928, 648, 332, 56)
SECOND = Rect(724, 652, 192, 48)
MENU = Rect(20, 652, 112, 48)


class Host(PagedScene[RoadProgress]):
    @abstractmethod
    def move(self, make: Callable[[], object]) -> None:
        """Make a move, and turn to the screen for where the run then stands, once it is ready."""

    @abstractmethod
    def change(self, move: Callable[[Run], Run]) -> bool:
        """Make a move that stays on this screen. False if it was refused."""

    @abstractmethod
    def prepare(self) -> None: ...

    @abstractmethod
    def open_menu(self) -> None: ...

    def go_on(self) -> None:
        self.move(self.progress.advance)

    def turn(self) -> None:
        self.move(lambda: None)

    def menu_button(self, place: Rect = MENU) -> Control:
        return Button("menu", place, "Menu", self.open_menu, shortcut=PAUSE, tip="The run so far")

    def next_button(
        self, caption: str, place: Rect = NEXT, action: Callable[[], object] | None = None
    ) -> Control:
        roomy = self.ui.measure(caption.upper(), theme.SUBTITLE) < place.w - 24
        text, style = (caption.upper(), theme.SUBTITLE) if roomy else (caption, None)
        return Button("next", place, text, action or self.go_on, primary=True, style=style)


class Screen(Page[Host, RoadProgress]):
    """It keeps what it shows, as it stays in view while the next is being prepared."""

    music: Track = "season"

    def __init__(self, scene: Host) -> None:
        super().__init__(scene)
        self.run = self.progress.current
        self.next_label = words.next_label(self.progress)

    def go_on(self) -> None:
        self.scene.go_on()

    def footer(self, advice: str, *second: Control) -> list[Control]:
        """The menu, a line of advice, perhaps a button at `SECOND`, and the amber button."""
        left, right = MENU.right + 16, (SECOND if second else NEXT).left - 16
        room = Rect(left, MENU.y, right - left, MENU.h)
        lines = len(self.ui.wrap(advice, room.w, theme.BODY))
        place = anchored(room, room.w, 25 * min(lines, 2))
        onward = self.scene.next_button(self.next_label, action=self.go_on)
        return [
            self.scene.menu_button(),
            Label("advice", place, advice, wrap=True),
            *second,
            onward,
        ]
