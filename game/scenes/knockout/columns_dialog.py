"""Taking in a list of teams, with a preview to choose from when its columns compete."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, rows
from game.formats.errors import FormatError
from game.formats.team_list import Columns, TeamList
from game.rules.knockout.field import tidy
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.layout import FILL, hbox, inset, vbox
from game.ui.widgets import Button, Label, stepper

ACROSS = 5
PREVIEWED = 4
CAPTION_WIDTH = 90
GAP = 6
LINE = 30
USES, CAPTIONS = Columns._fields, ("NAMES", "RATINGS", "SEEDING")

# Takes the list and the choice of columns, and may raise FormatError.
Use = Callable[[TeamList, Columns], None]


def take_team_list(ui: UiContext, read: Callable[[], TeamList], use: Use) -> None:
    try:
        listing = read()
        if listing.doubt:
            ui.open(ColumnsDialog(ui, listing, use))
        else:
            use(listing, listing.likeliest)
    except FormatError as error:
        ui.refuse(str(error))


class ColumnsDialog(Dialog):
    def __init__(self, ui: UiContext, listing: TeamList, use: Use) -> None:
        super().__init__("Which columns?", 1060, 540)
        self._ui, self._listing, self._use = ui, listing, use
        self._pages = -(-len(listing.filled_columns) // ACROSS)
        self._page = listing.filled_columns.index(listing.likeliest.names) // ACROSS
        self._numeric: dict[int, bool] = {}
        preview, choices = (PREVIEWED + 1) * LINE + 14, len(CAPTIONS) * 42
        self._question, self._preview, self._choosing, self._verdict = vbox(
            self.body, 30, preview, choices, 50, gap=10
        )
        self._choose(listing.likeliest)

    def controls(self) -> list[Control]:
        body, (cancel, use) = self.body, self.footer(2)
        question = f"The columns {self._listing.doubt}."
        style = theme.SMALL if self._sound else theme.SMALL.colored(theme.CORAL)
        pager = stepper(
            "columns.page",
            Rect(body.x, use.y + 4, 250, 38),
            f"Page {self._page + 1} of {self._pages}",
            self._turn,
            less=self._page > 0,
            more=self._page < self._pages - 1,
            symbols=("left", "right"),
        )
        return [
            Label("columns.question", self._question, question),
            *(each for row in range(len(CAPTIONS)) for each in self._choices(row)),
            Label("columns.outcome", self._verdict, self._outcome, style=style, wrap=True),
            *(pager if self._pages > 1 else ()),
            Button("columns.cancel", cancel, "Cancel", self._ui.close, sound="back"),
            Button("columns.use", use, "Use These", self._done, enabled=self._sound, primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        for column, lane in self._lanes(self._preview).items():
            used = column in self._chosen
            canvas.box(lane, theme.SELECTED if used else theme.DEEP, theme.CONTROL_RADIUS)
            heading, *cells = rows(inset(lane, 10, 5), PREVIEWED + 1)
            canvas.text(self._listing.headings[column], heading, theme.STRONG)
            canvas.box(Rect(heading.bottomleft, (heading.w, 2)), theme.MIST if used else theme.EDGE)
            style = theme.BODY if used else theme.BODY.colored(theme.MIST)
            for cell, row in zip(cells, self._listing.rows, strict=False):
                canvas.text(tidy(row.cell(column)[:80]), cell.move(0, 3), style)

    def _lanes(self, strip: Rect) -> dict[int, Rect]:
        columns = self._listing.filled_columns
        _, *lanes = hbox(strip, CAPTION_WIDTH, *[FILL] * min(ACROSS, len(columns)), gap=GAP)
        return dict(zip(columns[self._page * ACROSS :], lanes, strict=False))

    def _choices(self, row: int) -> list[Control]:
        use, strip = USES[row], rows(self._choosing, len(CAPTIONS), GAP)[row]
        buttons: list[Control] = [
            Button(
                f"columns.{use}.{column + 1}",
                rect,
                "Used" if (chosen := self._chosen[row] == column) else "Use",
                partial(self._toggle, row, column),
                symbol="tick" if chosen else "",
                selected=chosen,
            )
            for column, rect in self._lanes(strip).items()
            if use == "names" or self._holds_numbers(column)
        ]
        [side] = hbox(strip, CAPTION_WIDTH)
        caption = Label(f"columns.{use}", side, CAPTIONS[row], style=theme.HEADING)
        return [caption, *buttons] if buttons else []

    def _holds_numbers(self, column: int) -> bool:
        if column not in self._numeric:
            chosen = column in (self._chosen.ratings, self._chosen.order)
            self._numeric[column] = chosen or self._listing.holds_numbers(column)
        return self._numeric[column]

    def _toggle(self, row: int, column: int) -> None:
        unused = row > 0 and self._chosen[row] == column  # The names must come from somewhere.
        chosen: dict[str, Any] = {USES[row]: None if unused else column}
        self._choose(self._chosen._replace(**chosen))

    def _choose(self, columns: Columns) -> None:
        self._chosen = columns
        try:
            self._listing.teams(columns)
            self._outcome, self._sound = self._listing.report(columns), True
        except FormatError as error:
            self._outcome, self._sound = str(error), False

    def _turn(self, step: int) -> None:
        self._page += step

    def _done(self) -> None:
        self._ui.close()
        try:
            self._use(self._listing, self._chosen)
        except FormatError as error:
            self._ui.refuse(str(error))
