"""The rules of a group stage: how many go through, and how the tables are ranked."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.geometry import Rect, columns
from game.rules.errors import RuleError
from game.rules.knockout.formats import CupFormat, group_counts
from game.rules.knockout.match import halved, spelled_points
from game.rules.knockout.seeding import byes
from game.rules.knockout.table import Points, TieBreak
from game.rules.words import counted
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.layout import FILL, hbox, vbox
from game.ui.widgets import Button, Label, choice, stepper, switch

ROW, NOTE, GAP, HEADING_WIDTH = 40, 30, 8, 190
THIRD_PLACE = "A third-place match, for the beaten semi-finalists"
TIE_BREAKS = {TieBreak.GOALS: "Goal difference", TieBreak.HEAD_TO_HEAD: "Head to head"}
TIE_BREAK_NOTES = {
    TieBreak.GOALS: "Difference, then goals, then the matches among the level teams.",
    TieBreak.HEAD_TO_HEAD: "The matches among the level teams, then difference, then goals.",
}


class GroupRulesDialog(Dialog):
    """Each change goes at once to the Edit dialog beneath, which saves or cancels it."""

    def __init__(
        self,
        ui: UiContext,
        teams: int,
        current: Callable[[], CupFormat],
        change: Callable[[CupFormat], None],
    ) -> None:
        self._ui, self._teams, self._current, self._change = ui, teams, current, change
        self._several = current().groups > 1
        title = "The groups" if self._several else "The round robin"
        super().__init__(title, 860, 424 + (ROW + GAP) * self._several)

    def controls(self) -> list[Control]:
        format_, room, controls = self._current(), self.body, list[Control]()

        def row(key: str = "", heading: str = "") -> Rect:
            nonlocal room
            line, room = vbox(room, ROW if heading else NOTE, FILL, gap=GAP)
            left, right = hbox(line, HEADING_WIDTH, FILL)
            if heading:
                controls.append(Label(f"rules.{key}", left, heading.upper(), style=theme.HEADING))
            return right if heading else right.move(0, -6)

        if self._several:
            controls += self._count(row("count", "Groups"))
        controls += self._advance(row("advance", "Go through"))
        controls.append(Label("rules.who", row(), _who(format_), style=theme.SMALL))
        controls += self._points(row("points", "Points"))
        place, first = row("tie_break", "Level on points"), format_.tie_break
        controls += choice("tie_break", place, TIE_BREAKS, first, self._break_ties)
        controls.append(Label("rules.order", row(), TIE_BREAK_NOTES[first], style=theme.SMALL))
        if format_.ends_in_one_final:
            place, on = row("knockout", "In the knockout"), format_.third_place
            controls.append(switch("third_place", place, THIRD_PLACE, on, self._play_for_third))
        done = Button("rules.done", self.footer(1)[0], "Done", self._ui.close, primary=True)
        return [*controls, done]

    def _count(self, rect: Rect) -> list[Control]:
        format_, possible = self._current(), group_counts(self._teams)
        count = format_.groups
        return stepper(
            "groups",
            columns(rect, 2, 6)[0],
            counted(count, "group"),
            lambda step: self._change(replace(format_, groups=count + step, advance=0)),
            less=count - 1 in possible and count > 2,
            more=count + 1 in possible,
        )

    def _advance(self, rect: Rect) -> list[Control]:
        format_ = self._current()
        count = format_.qualifiers

        def step(by: int) -> None:
            # A knockout of one is none at all.
            self._change(replace(format_, advance=1 + by if count + by == 1 else count + by))

        words = counted(count, "team") if count else "No play-offs"
        less, more = count > 2 * self._several, count < self._teams
        return stepper("advance", columns(rect, 2, 6)[0], words, step, less=less, more=more)

    def _points(self, rect: Rect) -> list[Control]:
        points, controls = self._current().points, []
        for name, place in zip(Points._fields, columns(rect, 3, 36), strict=True):
            words = f"{name.title()} {spelled_points(getattr(points, name))}"
            less, more = (self._stepped(name, step) != points for step in (-1, 1))
            step = partial(self._step_points, name)
            controls += stepper(f"points.{name}", place, words, step, less=less, more=more)
        return controls

    def _stepped(self, name: str, step: int) -> Points:
        """Between 0 and 1 lies a half, as for a draw in chess."""
        points = self._current().points
        value = getattr(points, name)
        size = 0.5 if value % 1 or value + step / 2 < 1 else 1
        stepped = points._replace(**{name: halved(value + step * size)})
        try:
            stepped.check()
        except RuleError:
            return points
        return stepped

    def _step_points(self, name: str, step: int) -> None:
        self._change(replace(self._current(), points=self._stepped(name, step)))

    def _break_ties(self, tie_break: TieBreak) -> None:
        self._change(replace(self._current(), tie_break=tie_break))

    def _play_for_third(self, on: bool) -> None:
        self._change(replace(self._current(), third_place=on))


def _who(format_: CupFormat) -> str:
    if not format_.qualifiers:
        return "The top of the table is the champion."
    resting = byes(format_.qualifiers)
    rest = f", with {counted(resting, 'bye')}" if resting else ""
    return f"T{format_.who_advances[1:]}{rest}."
