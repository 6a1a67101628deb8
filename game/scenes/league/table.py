"""The scrolling table: which schools it lists, which is selected, and its controls."""

from functools import lru_cache, partial

import numpy as np

from game.engine.animation import ease_out
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Rect, clamp
from game.engine.input.actions import Press
from game.engine.scroll import Scroll
from game.rules.league.browsing import Browser, Query
from game.rules.league.limits import INVITED
from game.rules.league.ranking import Standings
from game.rules.league.season import Ints
from game.rules.work import Work
from game.scenes.league import rows
from game.scenes.league.layout import ROWS, ROWS_IN_VIEW
from game.scenes.league.rows import PITCH
from game.ui import theme
from game.ui.actions import list_steps
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.scrolling import BAR_WIDTH, scroll_area, scroll_by_press, scrollbar
from game.ui.widgets import Label

ROLL_DELAY = 4  # Seconds, so that the leaders can be read first.
ROLL_RAMP = 0.5
ROLL_ROWS_A_SECOND = 6
ROLL_BRAKING = 3  # Near the line its speed is this many times the distance left.
ROWS_BELOW_THE_CUT = 5
SLIDE = 70
SLIDE_SHARE = 0.5  # Of the whole arrival, for each row.


class SchoolList:
    """A slot is a position in the list. The invitation line takes a slot of its own."""

    def __init__(self, ui: UiContext, standings: Standings, painter: rows.RowPainter) -> None:
        self.standings = standings
        self.query = Query()
        self.listed: Ints = np.arange(len(standings))  # Indexes into the standings.
        self.arrival = 1.0  # From 0 to 1 as the rows slide in.
        self.selected = 0
        self._cursor: int | None = 0  # Where the selected school is in `listed`, if it is there.
        self._picked = False  # The player selected it, rather than a search.
        self._ui = ui
        self._painter = painter
        self._cells = lru_cache(2 * ROWS_IN_VIEW)(partial(rows.cells_of, standings))
        # The slot of the invitation line, which only the whole league in order has.
        self._cut: int | None = standings.invited
        self._browser = Browser(standings)
        self._scroll = Scroll(ROWS.h, self._slots * PITCH)
        self._age = 0.0
        self.leaping = False  # Most of the rows in view are new in this frame.
        self.rushing = False  # More than one of them is.
        self._last_view = (self.query, 0.0)

    @property
    def rolling(self) -> bool:
        stopped = self._scroll.touched or self._ui.motion.reduced
        return not stopped and self._scroll.offset < self._roll_end

    @property
    def _slots(self) -> int:
        return len(self.listed) + (self._cut is not None)

    @property
    def _roll_end(self) -> float:
        first_slot = self.standings.invited + 1 + ROWS_BELOW_THE_CUT - ROWS_IN_VIEW
        return min(self._scroll.limit, first_slot * PITCH)

    @property
    def _slots_in_view(self) -> range:
        """Once any glide is over."""
        first = round(self._scroll.target / PITCH)
        return range(first, first + ROWS_IN_VIEW)

    def _slot_of(self, position: int) -> int:
        return position + (self._cut is not None and position >= self._cut)

    def _position_at(self, slot: int) -> int:
        return slot - (self._cut is not None and slot > self._cut)

    # Changing

    def touch(self) -> None:
        self._scroll.touched = True

    def note_leap(self) -> None:
        (query, offset), self._last_view = self._last_view, (self.query, self._scroll.offset)
        moved = abs(offset - self._scroll.offset)
        self.leaping = query != self.query or moved > ROWS.h / 2
        self.rushing = self.leaping or moved > PITCH

    def roll(self, dt: float) -> None:
        """Scroll by itself, easing away from the top and into the invitation line."""
        self._age += dt
        cruise = ROLL_ROWS_A_SECOND * PITCH * clamp((self._age - ROLL_DELAY) / ROLL_RAMP)
        speed = min(cruise, (self._roll_end - self._scroll.offset) * ROLL_BRAKING + PITCH / 2)
        self._scroll.jump_to(min(self._roll_end, self._scroll.offset + speed * dt))

    def answer(self, query: Query) -> Work[None]:
        """List what the query asks for. Until that is ready, the old list stays."""
        self.touch()
        listed = yield from self._browser.find(query)
        retyped, searching = query.text != self.query.text, bool(query.text.strip())
        self.query, self.listed = query, listed
        whole = query.in_league_order and len(listed) == len(self.standings)
        self._cut = self.standings.invited if whole else None
        self._scroll.resize(self._slots * PITCH)
        self._scroll.jump_to(0)
        if retyped and len(listed) and (searching or not self._picked):
            self._select(0, picked=False)
            return
        found = np.flatnonzero(listed == self.selected)
        self._cursor = int(found[0]) if len(found) else None
        if retyped:
            # A school picked from a search is shown among its neighbours when the search ends.
            self._centre()
        elif not self._picked and len(listed):
            self._select(0, picked=False)

    def carry_selection(self) -> None:
        """Until the player picks a school, the selected one is always among those in view."""
        in_view = self._slots_in_view
        if self._picked or self._cursor is None or self._slot_of(self._cursor) in in_view:
            return
        middle = self._position_at(in_view[ROWS_IN_VIEW // 2])
        self._cursor = middle if in_view.start else 0
        self.selected = self.listed.item(self._cursor)

    def _centre(self) -> None:
        if self._cursor is not None:
            self._scroll.jump_to((self._slot_of(self._cursor) - ROWS_IN_VIEW // 2) * PITCH)

    def on_action(self, press: Press) -> bool:
        """Scrolls, and carries the selection along so that the keyboard can reach every school."""
        in_view = self._slots_in_view
        if not len(self.listed) or not scroll_by_press(self._scroll, press, PITCH):
            return False
        cursor = self._cursor
        if cursor is None or self._slot_of(cursor) not in in_view:
            cursor = self._position_at(in_view[ROWS_IN_VIEW // 2])
        step = press.pick(list_steps(1, ROWS_IN_VIEW - 1, self._slots)) or 0
        position = int(clamp(cursor + step, 0, len(self.listed) - 1))
        self._select(position)
        self._scroll.reveal(self._slot_of(position) * PITCH, (self._slot_of(position) + 1) * PITCH)
        # From far away only the last screenful is glided: the rest would be a blur.
        target = self._scroll.target
        self._scroll.offset = clamp(self._scroll.offset, target - ROWS.h, target + ROWS.h)
        self._ui.play("hover")
        return True

    def keep_selection(self) -> None:
        self._picked = True

    def _select(self, position: int, *, picked: bool = True) -> None:
        self.touch()
        self.selected, self._cursor, self._picked = self.listed.item(position), position, picked

    # Showing

    def controls(self) -> list[Control]:
        shown: dict[rows.RowLook, Rect] = {}
        controls: list[Control] = []
        pin = self._pin
        clip = ROWS if pin is None else _beside(ROWS, pin)
        for order, slot in enumerate(self._scroll.visible(PITCH, self._slots)):
            share = (self.arrival - (1 - SLIDE_SHARE) * order / ROWS_IN_VIEW) / SLIDE_SHARE
            if share <= 0:
                break
            rect = self._place(slot).move(SLIDE * (1 - ease_out(clamp(share))), 0)
            if slot == self._cut:
                controls.append(self._cut_line(rect, clip))
                continue
            position = self._position_at(slot)
            if pin and position == self._cursor:
                continue
            row = self._row(position)
            shown[row] = rect
            select = partial(self._select, position)
            name, text = f"row.{row.place}", "  ".join(row.cells)
            controls.append(
                Control(name, rect, text, select, clip=clip, tab_stop=False, sound="key")
            )
        if pin and self._cursor is not None:
            row = self._row(self._cursor)
            shown[row] = pin
            text, tip = "  ".join(row.cells), "Back to this school"
            controls.append(Control("pinned", pin, text, self._centre, tab_stop=False, tip=tip))
        area = scroll_area("table", ROWS, self._scroll, row=PITCH)
        area.tab_stop, area.on_action, area.paint = True, self.on_action, partial(self._draw, shown)
        if not len(self.listed):
            quiet = theme.BODY.colored(theme.MIST)
            text = "No school has that in its name or ID."
            controls.append(Label("table.empty", ROWS, text, style=quiet, align="centre"))
        bar = Rect(ROWS.right + 2, ROWS.y, BAR_WIDTH, ROWS.h)
        return [area, *controls, *scrollbar("table.bar", bar, self._scroll)]

    @property
    def _pin(self) -> Rect | None:
        """A school that the player picked waits at the edge rather than scroll out of sight."""
        if not self._picked or self._cursor is None:
            return None
        place = self._place(self._slot_of(self._cursor))
        # A key glides the view to its row, which would otherwise be pinned for a moment.
        if self._slot_of(self._cursor) in self._slots_in_view:
            return None
        return None if ROWS.contains(place) else place.clamp(ROWS)

    def _place(self, slot: float) -> Rect:
        # In whole units, or text and stripes would round apart and shimmer.
        top = ROWS.y + round(slot * PITCH) - round(self._scroll.offset)
        return Rect(ROWS.x, top, ROWS.w, PITCH)

    def _row(self, position: int) -> rows.RowLook:
        index = self.listed.item(position)
        fill, selected = self._fill(f"row.{index + 1}", position), position == self._cursor
        school_id = self.standings.ids.item(index)
        return rows.RowLook(
            self._cells(index), index + 1, school_id, fill, selected, self.query.column
        )

    def _fill(self, name: str, position: int) -> Color | None:
        if position == self._cursor or name == self._ui.input_state.pointed:
            return theme.EDGE
        return theme.STRIPE if position % 2 else None

    def _cut_line(self, rect: Rect, clip: Rect) -> Control:
        who = f"TOP {INVITED} GO" if len(self.standings) > INVITED else "EVERY SCHOOL GOES"
        text = f"{who} TO THE STATE TOURNAMENT"
        return Control("cut", rect, text, clip=clip, paint=partial(rows.draw_cut, text, rect))

    def _draw(self, shown: dict[rows.RowLook, Rect], canvas: Canvas, _: Look) -> None:
        # A fill is far quicker than a copy of the backdrop.
        canvas.box(ROWS, theme.PANEL)
        with canvas.clipped(ROWS):
            self._painter.draw(canvas, shown, leaping=self.leaping)


def _beside(rect: Rect, pin: Rect) -> Rect:
    """What a row pinned to its top or foot leaves of `rect`."""
    return Rect(rect.x, pin.bottom if pin.y == rect.y else rect.y, rect.w, rect.h - pin.h)
