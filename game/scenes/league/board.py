"""One season on show: its search box, column headings, table and profile, working together."""

from dataclasses import replace
from functools import partial

from game.engine.animation import Playing, linear, tween
from game.engine.geometry import Rect
from game.engine.input.actions import Press
from game.engine.loop.jobs import Job
from game.rules.league.browsing import Column, Query
from game.rules.league.ranking import Standings
from game.rules.work import Work
from game.scenes.league import footer, layout, rows
from game.scenes.league.profile import Profile
from game.scenes.league.table import SchoolList
from game.ui import theme
from game.ui.actions import BACK, DOWN, FIND, PAGE_DOWN, PAGE_UP, UP
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.scene import Scene
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button

ARRIVAL_SECONDS = 0.45
# The totals, the first rows and the profile each begin in a frame of their own.
ARRIVAL_DELAY = 0.03
PROFILE_CUE = 0.1
RESORT_SECONDS = 0.25
LONGEST_SEARCH = 40
# The search box leaves these to the table; it needs Home and End itself.
TABLE_ACTIONS = (UP, DOWN, PAGE_UP, PAGE_DOWN)


def idle_search(ui: UiContext) -> Control:
    """The search box before there is a season to search."""
    return replace(_search_field(ui, layout.SEARCH, TextEntry()), enabled=False)


def _search_field(ui: UiContext, box: Rect, entry: TextEntry) -> Control:
    return text_field(ui, "search", box, entry, "Name or ID", symbol="search")


class SeasonBoard:
    def __init__(self, scene: Scene, standings: Standings, painter: rows.RowPainter) -> None:
        self.table = SchoolList(scene.ui, standings, painter)
        self._scene = scene
        self._ui = scene.ui
        self._profile = Profile(scene.ui, standings)
        self._search = self._empty_search()
        self._wanted = Query()  # The table's own query catches up with this.
        self._looking: Job | None = None
        self._headings = self._make_headings()
        self._totals = footer.totals(self._ui, standings)
        self._arriving: Playing | None = None
        self._deal_rows(ARRIVAL_SECONDS, delay=ARRIVAL_DELAY)

    @property
    def busy(self) -> bool:
        return self.table.leaping or not self._profile.settled_on(self.table.selected)

    def resume(self) -> None:
        """Finish whatever leaving the scene cut short."""
        self.table.arrival = 1
        if self._wanted != self.table.query:
            self._ask(self._wanted)

    def close(self) -> None:
        """Its controls call back into it, which would hold a whole season in memory."""
        if self._looking:
            self._looking.cancel()
        if self._arriving:
            self._arriving.cancel()
        self._profile.close()
        self._headings, self._search, self._looking, self._arriving = [], TextEntry(), None, None

    def search_controls(self) -> list[Control]:
        box, clear = layout.SEARCH.copy(), layout.CLEAR_SEARCH
        if self._search.text:
            box.w -= clear.w + 4
        field = _search_field(self._ui, box, self._search)
        field.on_action = self._search_action
        if not self._search.text:
            return [field]
        return [field, Button("search.clear", clear, "", self.clear_search, symbol="cross")]

    def controls(self) -> list[Control]:
        return [*self._headings, *self.table.controls(), *self._profile.controls, *self._totals]

    def _make_headings(self) -> list[Control]:
        return [
            Control(
                f"sort.{heading.column.value}",
                rows.place_of(heading, layout.HEADER),
                heading.caption,
                partial(self._sort, heading.column),
                color=theme.SKY if heading.column is self._wanted.column else theme.MIST,
                paint=partial(rows.draw_heading, heading, layout.HEADER, self._wanted),
            )
            for heading in rows.HEADINGS
        ]

    def on_action(self, press: Press) -> bool:
        """Actions that work wherever the focus is."""
        if press.means(FIND):
            self._focus("search")
        elif self.table.on_action(press):
            self._focus("table")
        else:
            return False
        return True

    def update(self, dt: float) -> None:
        self.table.note_leap()
        self.table.carry_selection()
        # The table's new rows have first claim on a frame.
        if self.table.arrival > PROFILE_CUE and not self.table.rushing:
            self._profile.follow(self.table.selected, dt * self._ui.motion.speed)
        if self._ui.input_state.focused == "search":
            self.table.touch()
        if self.table.rolling:
            self.table.roll(dt * self._ui.motion.speed)
            if not self.table.rolling:
                self._ui.play("whistle", 0.5)

    def clear_search(self) -> bool:
        """False if there was nothing to clear."""
        if not self._search.text:
            return False
        self._search = self._empty_search()
        self._find("")
        return True

    def _focus(self, name: str) -> None:
        self._ui.focus(name)
        self._ui.input_state.keyboard = True

    def _empty_search(self) -> TextEntry:
        return TextEntry(limit=LONGEST_SEARCH, on_change=self._find, on_submit=self._take_found)

    def _search_action(self, press: Press) -> bool:
        if press.means(BACK) and self.clear_search():
            self._focus("table")
            return True
        if press.means(*TABLE_ACTIONS):
            return self.table.on_action(press)
        return self._search.on_action(self._ui, press)

    def _take_found(self) -> None:
        self.table.keep_selection()
        self._focus("table")

    def _find(self, text: str) -> None:
        self._ask(replace(self._wanted, text=text))

    def _sort(self, column: Column) -> None:
        self._ask(self._wanted.sorted_by(column))

    def _ask(self, query: Query) -> None:
        if self._looking:
            self._looking.cancel()
        self._wanted = query
        self._headings = self._make_headings()
        self._looking = self._scene.jobs.start(self._answer(query))

    def _answer(self, query: Query) -> Work[None]:
        resorted = query.text == self.table.query.text
        yield from self.table.answer(query)
        if resorted:
            self._deal_rows(RESORT_SECONDS)

    def _deal_rows(self, seconds: float, delay: float = 0) -> None:
        if self._arriving:
            self._arriving.cancel()
        self.table.arrival = 1 if self._ui.motion.reduced else 0
        dealing = tween(self.table, "arrival", 1, seconds, linear)
        self._arriving = self._scene.animator.play(dealing, delay=delay)
