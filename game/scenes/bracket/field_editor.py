"""A cup's teams as a list to reorder and rename, beside two ways to add more."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.engine.canvas import Canvas
from game.engine.geometry import Rect, centred, columns
from game.engine.scroll import Scroll
from game.formats.errors import FormatError
from game.formats.team_list import read_team_file, read_teams
from game.rules.errors import RuleError
from game.rules.knockout.field import renamed, with_teams
from game.rules.nations import NATIONS, Nation
from game.rules.teams import Team
from game.scenes.bracket.rename_dialog import RenameDialog
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.heraldry import draw_flat_flag
from game.ui.kit import Kit
from game.ui.scrolling import scroll_area, scrollbar
from game.ui.symbols import draw_symbol
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button, Label, choice

LIST_WIDTH = 350
TAB_HEIGHT = 34
ROW_PITCH = 36
TOOL_SIZE = 28
BAR_WIDTH = 24
NATION_COLUMNS, NATION_ROWS = 3, 15
LONGEST_PASTE = 100_000
HINT = "One name a line.\nOr paste a table with name and rating columns."


class FieldEditor:
    def __init__(self, kit: Kit, rect: Rect, teams: tuple[Team, ...]) -> None:
        self._kit, self._rect = kit, rect
        top = rect.y + TAB_HEIGHT + 8
        self._list = Rect(rect.x, top, LIST_WIDTH - BAR_WIDTH, rect.bottom - top)
        self._source = Rect(rect.x + LIST_WIDTH + 12, top, rect.w - LIST_WIDTH - 12, self._list.h)
        self._scroll = Scroll(self._list.h)
        self._typing = False
        self._names = TextEntry(limit=LONGEST_PASTE, multiline=True)
        self.set_teams(teams)

    def set_teams(self, teams: Sequence[Team]) -> None:
        self.teams = tuple(teams)
        self._scroll.resize(len(teams) * ROW_PITCH)

    def read_file(self, path: Path) -> bool:
        return self._change(lambda: read_team_file(path))

    def check_nothing_pending(self) -> None:
        if self._names.text.strip():
            self._typing = True
            raise RuleError("The typed names are not in the list yet: press Add or Replace.")

    def controls(self) -> list[Control]:
        rect, view = self._rect, self._list
        heading = Rect(rect.x, rect.y, view.w - 100, TAB_HEIGHT)
        clear = Rect(heading.right + 8, rect.y, 92, TAB_HEIGHT)
        tabs = Rect(self._source.x, rect.y, self._source.w, TAB_HEIGHT)
        controls = [
            Label("field.count", heading, f"TEAMS · {len(self.teams)}", style=theme.HEADING),
            Button(
                "field.clear", clear, "Clear", partial(self.set_teams, ()), enabled=bool(self.teams)
            ),
            scroll_area("field", view, self._scroll),
            *scrollbar("field.bar", Rect(view.right, view.y, BAR_WIDTH, view.h), self._scroll),
        ]
        for place in self._scroll.visible(ROW_PITCH, len(self.teams)):
            controls += self._row(place)
        sources = {False: "Nations", True: "Type or paste"}
        controls += choice("source", tabs, sources, self._typing, self._choose_source)
        return controls + (self._typing_controls() if self._typing else self._nation_controls())

    def _row(self, place: int) -> list[Control]:
        team, view, name = self.teams[place], self._list, f"field.{place + 1}"
        top = view.y + place * ROW_PITCH - self._scroll.offset
        row = Rect(view.x, top, view.w - 3 * (TOOL_SIZE + 3), ROW_PITCH - 4)
        tools = (
            ("up", "up", partial(self._shift, place, -1), place > 0),
            ("down", "down", partial(self._shift, place, 1), place < len(self.teams) - 1),
            ("remove", "cross", partial(self._remove, team), True),
        )
        paint = partial(_draw_team, team, place + 1, row)
        return [
            Control(name, row, team.name, partial(self._rename, team), clip=view, paint=paint),
            *(
                Button(
                    f"{name}.{tool}",
                    Rect(row.right + 3 + column * (TOOL_SIZE + 3), top, TOOL_SIZE, row.h),
                    action=action,
                    enabled=enabled,
                    symbol=symbol,
                    clip=view,
                )
                for column, (tool, symbol, action, enabled) in enumerate(tools)
            ),
        ]

    def _nation_controls(self) -> list[Control]:
        chosen = {team.emblem: team for team in self.teams}
        lanes, pitch = columns(self._source, NATION_COLUMNS, 3), self._source.h / NATION_ROWS
        controls = []
        for place, nation in enumerate(NATIONS):
            lane, team = lanes[place // NATION_ROWS], chosen.get(nation.emblem)
            cell = Rect(lane.x, lane.y + place % NATION_ROWS * pitch, lane.w, pitch - 2)
            action = partial(self._remove, team) if team else partial(self._add_nation, nation)
            paint = partial(_draw_nation, nation, cell, team is not None)
            controls.append(
                Control(f"nation.{nation.slug}", cell, nation.name, action, paint=paint)
            )
        return controls

    def _typing_controls(self) -> list[Control]:
        source, typed = self._source, bool(self._names.text.strip())
        box = Rect(source.topleft, (source.w, source.h - 50))
        paste, add, swap = columns(Rect(source.x, box.bottom + 8, source.w, 42), 3, 6)
        return [
            text_field(self._kit, "names", box, self._names, HINT),
            Button("names.paste", paste, "Paste", self._names.paste),
            Button("names.add", add, "Add", partial(self._use_names, self.teams), enabled=typed),
            Button("names.replace", swap, "Replace", partial(self._use_names, ()), enabled=typed),
        ]

    def _choose_source(self, typing: bool) -> None:
        self._typing = typing
        if typing:
            self._kit.focus("names")

    def _change(self, make: Callable[[], Sequence[Team]]) -> bool:
        try:
            self.set_teams(make())
        except (FormatError, RuleError) as error:
            self._kit.refuse(str(error))
            return False
        self._scroll.glide_to(self._scroll.limit)
        return True

    def _add_nation(self, nation: Nation) -> None:
        self._change(lambda: with_teams(self.teams, [(nation.name, None)]))

    def _use_names(self, kept: Sequence[Team]) -> None:
        if self._change(lambda: read_teams(self._names.text, "The names", kept)):
            self._names.replace("")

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
        self._kit.focus(f"field.{place + step + 1}" + ("" if at_end else f".{tool}"))

    def _rename(self, team: Team) -> None:
        def rename(text: str) -> None:
            self.set_teams(renamed(self.teams, team, text))

        self._kit.open(RenameDialog(self._kit, team.name, rename), focus=RenameDialog.FIELD)


def _draw_emblem(canvas: Canvas, emblem: str, left: float, row: Rect) -> None:
    place = Rect(left, row.centery - 9, 27, 18)
    canvas.picture(("flat", emblem), place, lambda flag, whole: draw_flat_flag(flag, emblem, whole))


def _draw_team(team: Team, seed: int, row: Rect, canvas: Canvas, look: Look) -> None:
    canvas.box(row, theme.SLATE if look.hover > 0.5 else theme.STRIPE, 6)
    canvas.text(str(seed), Rect(row.x, row.y, 30, row.h), theme.SMALL, "right")
    _draw_emblem(canvas, team.emblem, row.x + 36, row)
    words = Rect(row.x + 70, row.y, row.w - 76, row.h)
    if look.hover > 0.5:
        draw_symbol(canvas, "pencil", centred((words.right - 9, row.centery), 16, 16), theme.PAPER)
        words.w -= 22
    elif team.rating is not None:
        rating = f"{team.rating:.4g}"
        canvas.text(rating, words, theme.SMALL, "right")
        words.w -= canvas.measure(rating, theme.SMALL) + 6
    canvas.text(team.name, words, theme.BODY.sized(17))


def _draw_nation(nation: Nation, cell: Rect, chosen: bool, canvas: Canvas, look: Look) -> None:
    if chosen or look.hover > 0.5:
        canvas.box(cell, theme.SELECTED if look.hover > 0.5 else theme.SLATE, 6)
    _draw_emblem(canvas, nation.emblem, cell.x + 5, cell)
    words = Rect(cell.x + 38, cell.y, cell.w - 56, cell.h)
    canvas.text(nation.name, words, theme.SMALL.colored(theme.PAPER))
    if chosen:
        draw_symbol(canvas, "tick", centred((cell.right - 12, cell.centery), 16, 16), theme.MINT)
