"""Setting up a cup: its options, beside the editor of its field and, once drawn, of its draw."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.formats.files import ordinary
from game.formats.table import Answers
from game.formats.team_list import read_team_list, title_from
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.knockout.field import DEFAULT_TITLES, Setup
from game.rules.knockout.organising import NeedsNewDrawError, draw_places, with_setup
from game.rules.words import counted, isolated
from game.scenes.knockout.field_editor import FieldEditor
from game.scenes.knockout.options import Options
from game.scenes.knockout.questions import before_clearing, read_asking
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.memo import Memo
from game.ui.widgets import Button, Label

COLUMN_WIDTH = 356
ADVICE = "Choose a team to rename it. You can also drop a file of teams on the window."


class Outlook(NamedTuple):
    """What saving would do."""

    note: str = ""
    loses: bool = False
    caption: str = "Save"


class SetupDialog(Dialog):
    def __init__(
        self, ui: UiContext, title: str, cup: Cup, save: Callable[[Setup, Cup], None]
    ) -> None:
        """`save` is given the new setup, and `cup` with any swaps and withdrawals."""
        super().__init__(title, 1240, 630)
        self._ui, self._before, self._on_save = ui, cup, save
        body = self.body
        room = Rect(body.x + COLUMN_WIDTH + 20, body.y, body.w - COLUMN_WIDTH - 20, body.h - 58)
        self._field = FieldEditor(ui, room, cup, self._use_listed_groups)
        column = Rect(body.x, body.y - 4, COLUMN_WIDTH, room.h)
        self._options = Options(ui, column, cup.setup, self._field, self._save)
        self._outlook = Memo[Outlook]()

    def controls(self) -> list[Control]:
        cancel, save = self.footer(2)
        outlook = self._look_ahead()
        words = outlook.note or self._field.note or self._options.note or ADVICE
        style = theme.BODY.colored(theme.CORAL if outlook.loses else theme.MIST)
        note = Rect(self.body.x, save.y, cancel.x - self.body.x - 12, save.h + 2)
        long = self._ui.measure(words, style) > note.w
        return [
            *self._options.controls(),
            *self._field.controls(),
            Label("setup.note", note, words, style=style, wrap=long),
            Button("setup.cancel", cancel, "Cancel", self._ui.close, sound="back"),
            Button(
                "setup.save", save, outlook.caption, self._save, primary=not self._field.pending
            ),
        ]

    @property
    def unsaved(self) -> bool:
        field, before = self._field, self._before
        return field.pending or field.teams != before.setup.teams or field.cup != before

    def draw(self, canvas: Canvas) -> None:
        self._field.draw(canvas)

    def drop(self, path: Path) -> bool:
        def use(answers: Answers) -> None:
            listing = read_team_list(ordinary(path), answers=answers)
            self._field.set_teams(listing.teams())
            self._use_listed_groups()
            if self._options.title.text in DEFAULT_TITLES.values():
                self._options.title.replace(title_from(path))
            self._ui.tell(f"{isolated(path.name)}: {listing.report}")

        read_asking(self._ui, use)
        return True

    def _use_listed_groups(self) -> None:
        self._options.use_listed_groups()

    def _look_ahead(self) -> Outlook:
        if self._field.pending:
            return Outlook(
                "Add puts the typed names after the list; Replace puts them in its place."
            )
        try:
            setup, cup = self._options.setup(self._field.teams), self._field.cup
        except RuleError as error:
            return Outlook(str(error))
        return self._outlook.get((setup, cup), lambda: _outlook(self._before, cup, setup))

    def _save(self) -> None:
        try:
            self._field.check_nothing_pending()
            setup = self._options.setup(self._field.teams)
        except RuleError as error:
            self._ui.refuse(str(error))
            return

        def save() -> None:
            self._ui.close()
            self._on_save(setup, self._field.cup)

        try:
            after = with_setup(self._field.cup, setup)
        except NeedsNewDrawError:
            save()  # Its button has said so.
        else:
            before_clearing(self._ui, self._before, after, save)


def _outlook(before: Cup, cup: Cup, setup: Setup) -> Outlook:
    try:
        after = with_setup(cup, setup)
    except NeedsNewDrawError as error:
        loss = " That clears the results; Undo brings them back." if before.results else ""
        return Outlook(f"{error}{loss}", loses=True, caption="Start again")
    if lost := len(before.results) - len(after.results):
        return Outlook(f"This clears {counted(lost, 'result')}. Undo takes it back.", loses=True)
    late = [team for team in setup.teams if cup.drawn and team.id not in cup.order]
    if not late:
        return Outlook()
    places = {team: place for place, team in draw_places(after)}
    others = f", with room for the {len(late) - 1} after" if late[1:] else ""
    return Outlook(f"{late[0]} takes a bye, in {places[late[0]]}{others}. No result is lost.")
