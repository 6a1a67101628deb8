"""Makes the run's moves, keeps its league up to date, and shows the screen for its phase."""

from collections.abc import Callable, Sequence
from typing import Any

from game.engine.loop.jobs import Job
from game.progress.road import RoadProgress
from game.rules.errors import RuleError
from game.rules.road.run import Phase, Run
from game.scenes.road import words
from game.scenes.road.bar import BarScreen
from game.scenes.road.ending import EndingScreen
from game.scenes.road.menu import RunMenu
from game.scenes.road.pick import LoadingScreen, PickScreen
from game.scenes.road.play import PlayScreen
from game.scenes.road.result import ResultScreen
from game.scenes.road.screen import Host
from game.scenes.road.state import BracketScreen
from game.scenes.road.workshop import TURN
from game.ui.actions import PAUSE
from game.ui.context import UiContext
from game.ui.screen_scene import Page
from game.views import cap_table

SCREENS: dict[Phase, Callable[[Host], Page[Any, RoadProgress]]] = {
    Phase.PICK: PickScreen,
    Phase.PLAY: PlayScreen,
    Phase.RESULT: ResultScreen,
    Phase.BAR: BarScreen,
    Phase.WAGER: BarScreen,
    Phase.BRACKET: BracketScreen,
    Phase.ENDING: EndingScreen,
}


class RoadScene(Host):
    title = "Road to State"
    actions = (PAUSE, TURN, *cap_table.ACTIONS)

    def __init__(self, ui: UiContext, road: RoadProgress) -> None:
        super().__init__(ui, road)
        self._preparing: Job | None = None
        self._turning = False
        self._by_play = False

    def help(self) -> Sequence[tuple[str, str]]:
        if isinstance(self._screen, PlayScreen):
            return (*cap_table.HELP[:2], *words.TABLE_HELP)
        return words.HELP

    def enter(self) -> None:
        self.progress.tell_news()
        ready = self.progress.ready
        self._screen = (SCREENS[self.progress.phase] if ready else LoadingScreen)(self)
        self._turning, self._by_play = not ready, False
        self.prepare()

    def move(self, make: Callable[[], object]) -> None:
        if not self._try(make):
            return
        if self.progress.phase is Phase.WAGER:
            self.ui.go("bottles")
        else:
            self._turning = self._by_play = True
            self.prepare()

    def change(self, move: Callable[[Run], Run]) -> bool:
        return self._try(lambda: self.progress.change(move))

    def prepare(self) -> None:
        if self._preparing:
            self._preparing.cancel()
        self._preparing = self.jobs.start(self.progress.prepare())

    def open_menu(self) -> None:
        if self.progress.run:
            self.ui.open(RunMenu(self.ui, self.progress.run, self._abandon))

    @property
    def busy(self) -> bool:
        return self._turning or super().busy

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._turning and self.progress.ready:
            self._turning = False
            self.show(lambda: SCREENS[self.progress.phase](self))
            if self._by_play:
                self._screen.arrive()

    def _try(self, make: Callable[[], object]) -> bool:
        if self._turning:
            return False
        try:
            make()
        except RuleError as error:
            self.ui.refuse(str(error))
            return False
        return True

    def _abandon(self) -> None:
        self.stop()
        self.progress.abandon()
        self.enter()
        self.ui.wipe()
