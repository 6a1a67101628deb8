"""A cup's teams as a list to reorder and rename, beside two ways to add more and the draw."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred, columns
from game.engine.scroll import Scroll
from game.formats.table import Answers
from game.formats.team_list import parse_team_list
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.knockout.field import renamed, with_teams
from game.rules.nations import Nation
from game.rules.teams import Team
from game.scenes.knockout.draw_editor import DrawEditor
from game.scenes.knockout.questions import read_asking
from game.scenes.knockout.rename_dialog import RenameDialog
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.heraldry import draw_flat_flag
from game.ui.layout import FILL, hbox, vbox
from game.ui.memo import Memo
from game.ui.scrolling import BAR_WIDTH, scrolled
from game.ui.symbols import draw_symbol
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button, Label, choice
from game.views.knockout.cards import draw_name
from game.views.knockout.emblems import draw_ring
from game.views.nation_picker import NationList

LIST_WIDTH = 350
TAB_HEIGHT = 34
ROW_PITCH = 36
TOOL_SIZE, TOOL_SYMBOLS = 28, ("up", "down", "cross")
FLAG_SIZE = (27, 18)
LONGEST_PASTE = 100_000
HINT = "One name a line.\nOr paste a table with name and rating columns."


class Tab(Enum):
    NATIONS = "nations"
    TYPING = "type-or-paste"
    DRAW = "the-draw"


CAPTIONS = {Tab.NATIONS: "Nations", Tab.TYPING: "Type or paste", Tab.DRAW: "The draw"}


class FieldEditor:
    def __init__(self, ui: UiContext, rect: Rect, cup: Cup, pasted: Callable[[], None]) -> None:
        self._ui, self._rect, self._pasted = ui, rect, pasted
        top = rect.y + TAB_HEIGHT + 8
        self._list = Rect(rect.x, top, LIST_WIDTH - BAR_WIDTH, rect.bottom - top)
        self._source = Rect(rect.x + LIST_WIDTH + 12, top, rect.w - LIST_WIDTH - 12, self._list.h)
        self._scroll = Scroll(self._list.h)
        self._tab = Tab.NATIONS
        self._tabs = {tab: CAPTIONS[tab] for tab in Tab if cup.drawn or tab is not Tab.DRAW}
        self._draw = DrawEditor(ui, self._source, cup)
        self._names = TextEntry(limit=LONGEST_PASTE, multiline=True)
        self._nations = NationList(self._source, self._toggle)
        self._rows = Memo[list[Control]]()
        self.set_teams(cup.setup.teams)

    def set_teams(self, teams: Sequence[Team]) -> None:
        self.teams = tuple(teams)
        self._scroll.resize(len(teams) * ROW_PITCH)

    @property
    def cup(self) -> Cup:
        """With the swaps and withdrawals so far."""
        return self._draw.cup

    @property
    def note(self) -> str:
        return self._draw.note if self._tab is Tab.DRAW else ""

    @property
    def pending(self) -> bool:
        return bool(self._names.text.strip())

    def check_nothing_pending(self) -> None:
        if self.pending:
            self._tab = Tab.TYPING
            raise RuleError("The typed names are not in the list yet: press Add or Replace.")

    def controls(self) -> list[Control]:
        rect, view = self._rect, self._list
        heading, clear = hbox(Rect(rect.topleft, (view.w, TAB_HEIGHT)), FILL, 92, gap=8)
        tabs = Rect(self._source.x, rect.y, self._source.w, TAB_HEIGHT)
        rows = self._rows.get(
            (self.teams, self._scroll.offset),
            lambda: [each for place in self._in_view() for each in self._row_controls(place)],
        )
        return [
            Label("field.count", heading, f"TEAMS · {len(self.teams)}", style=theme.HEADING),
            Button(
                "field.clear", clear, "Clear", partial(self.set_teams, ()), enabled=bool(self.teams)
            ),
            *scrolled("field", view, self._scroll),
            *rows,
            *choice("source", tabs, self._tabs, self._tab, self._choose_tab),
            *self._tab_controls(),
        ]

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped(self._list):
            for place in self._in_view():
                looks = self.teams[place], place + 1, place == len(self.teams) - 1
                canvas.picture(
                    ("field", looks), self._row(place), partial(_paint_team, *looks), opaque=True
                )
        if self._tab is Tab.NATIONS:
            self._nations.draw(canvas, {team.emblem for team in self.teams})

    def _in_view(self) -> range:
        return self._scroll.visible(ROW_PITCH, len(self.teams))

    def _row(self, place: int) -> Rect:
        view = self._list
        return Rect(view.x, view.y + place * ROW_PITCH - self._scroll.offset, view.w, ROW_PITCH - 4)

    def _row_controls(self, place: int) -> list[Control]:
        team, name, row = self.teams[place], f"field.{place + 1}", self._row(place)
        parts = (
            (name, partial(self._rename, team), True),
            (f"{name}.up", partial(self._shift, place, -1), place > 0),
            (f"{name}.down", partial(self._shift, place, 1), place < len(self.teams) - 1),
            (f"{name}.remove", partial(self._remove, team), True),
        )
        controls = [
            Control(
                part, rect, "", action, enabled=enabled, paint=partial(draw_ring, rect, theme.SKY)
            )
            for (part, action, enabled), rect in zip(parts, _row_parts(row), strict=True)
        ]
        controls[0].text, controls[0].tip = team.name, f"Rename {team}"
        for control in () if self._list.contains(row) else controls:
            control.clip = self._list
        return controls

    def _tab_controls(self) -> list[Control]:
        if self._tab is Tab.TYPING:
            return self._typing_controls()
        return self._draw.controls() if self._tab is Tab.DRAW else self._nations.controls()

    def _typing_controls(self) -> list[Control]:
        box, foot = vbox(self._source, FILL, 42, gap=8)
        (paste, add, swap), typed = columns(foot, 3, 6), self.pending
        append = partial(self._use_names, self.teams)
        return [
            text_field(self._ui, "names", box, self._names, HINT),
            Button("names.paste", paste, "Paste", lambda: self._names.paste(self._ui)),
            Button("names.add", add, "Add", append, enabled=typed, primary=typed),
            Button("names.replace", swap, "Replace", partial(self._use_names, ()), enabled=typed),
        ]

    def _choose_tab(self, tab: Tab) -> None:
        self._tab = tab
        if tab is Tab.TYPING:
            self._ui.focus("names")

    def _change(self, make: Callable[[], Sequence[Team]]) -> None:
        try:
            self.set_teams(make())
        except RuleError as error:
            self._ui.refuse(str(error))
        else:
            self._scroll.glide_to(self._scroll.limit)

    def _toggle(self, nation: Nation) -> None:
        if team := next((team for team in self.teams if team.emblem == nation.emblem), None):
            self._remove(team)
        else:
            self._change(lambda: with_teams(self.teams, [(nation.name, None)]))

    def _use_names(self, kept: Sequence[Team]) -> None:
        def use(answers: Answers) -> None:
            listing = parse_team_list(self._names.text, "The names", answers=answers)
            self._change(lambda: listing.teams(kept))
            self._names.replace("")
            if listing.groups:
                self._pasted()
            if listing.table.header.line:
                self._ui.tell(listing.report)

        read_asking(self._ui, use)

    def _remove(self, team: Team) -> None:
        self.set_teams([other for other in self.teams if other != team])

    def _shift(self, place: int, step: int) -> None:
        teams = list(self.teams)
        teams.insert(place + step, teams.pop(place))
        self.set_teams(teams)
        self._scroll.reveal((place + step - 1) * ROW_PITCH, (place + step + 2) * ROW_PITCH)
        # The focus goes along, so that Enter again moves the same team further.
        tool = "up" if step < 0 else "down"
        at_end = place + step in (0, len(teams) - 1)
        self._ui.focus(f"field.{place + step + 1}" + ("" if at_end else f".{tool}"))

    def _rename(self, team: Team) -> None:
        def rename(text: str) -> None:
            self.set_teams(renamed(self.teams, team, text))

        self._ui.open(RenameDialog(self._ui, team.name, rename), focus=RenameDialog.FIELD)


def _row_parts(row: Rect) -> list[Rect]:
    """The team, and its three tools."""
    return hbox(row, FILL, *[TOOL_SIZE] * 3, gap=3)


def _paint_team(team: Team, seed: int, last: bool, canvas: Canvas, whole: Rect) -> None:
    row, *tools = _row_parts(whole)
    canvas.box(whole, theme.PANEL)
    canvas.box(row, theme.STRIPE, 6)
    canvas.text(str(seed), Rect(row.x, row.y, 30, row.h), theme.SMALL, "right")
    draw_flat_flag(canvas, team.emblem, centred((row.x + 50, row.centery), *FLAG_SIZE))
    words = Rect(row.x + 70, row.y, row.w - 76, row.h)
    rating = "" if team.rating is None else f"{team.rating:.5g}"
    if facts := " · ".join(filter(None, (team.group.rpartition(" ")[2][:8], rating))):
        canvas.text(facts, words, theme.SMALL, "right")
        words.w -= canvas.measure(facts, theme.SMALL) + 6
    draw_name(canvas, team.name, words, theme.SMALL.colored(theme.PAPER))
    for tool, symbol, on in zip(tools, TOOL_SYMBOLS, (seed > 1, not last, True), strict=True):
        ink = theme.PAPER if on else theme.FADED
        canvas.box(tool, theme.SLATE if on else theme.STRIPE, 6)
        draw_symbol(canvas, symbol, centred(tool.center, 18, 18), ink)
