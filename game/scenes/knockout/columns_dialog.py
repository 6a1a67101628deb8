"""Reading a table, and asking which column is meant wherever its headings cannot decide."""

from collections.abc import Callable
from functools import partial

from game.formats.errors import FormatError
from game.formats.table import UNASKED, Answers, WhichColumnError
from game.rules.knockout.field import tidy
from game.rules.words import isolated
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.layout import FILL, hbox, vbox
from game.ui.widgets import Button, Label

LINE, GAP = 44, 10
PREVIEWED = 5


def read_asking(ui: UiContext, read: Callable[[Answers], None], answers: Answers = UNASKED) -> None:
    """`read` is tried again after each answer, so it changes nothing until it has read all."""
    try:
        read(answers)
    except WhichColumnError as question:
        what = question.what

        def answer(column: int) -> None:
            ui.close()
            read_asking(ui, read, {**answers, what: column})

        ui.open(ColumnsDialog(question, answer))
    except FormatError as error:
        ui.refuse(str(error))


class ColumnsDialog(Dialog):
    def __init__(self, question: WhichColumnError, answer: Callable[[int], None]) -> None:
        height = 90 + len(question.columns) * (LINE + GAP)
        super().__init__(f"Which column gives the {question.what}?", 860, height)
        self._question, self._answer = question, answer

    def controls(self) -> list[Control]:
        table, columns = self._question.table, self._question.columns
        controls: list[Control] = []
        for column, line in zip(
            columns, vbox(self.body, *[LINE] * len(columns), gap=GAP), strict=True
        ):
            button, preview = hbox(line, 260, FILL, gap=18)
            name, heading = f"columns.{column + 1}", tidy(table.header.cell(column)[:80])
            cells = (isolated(tidy(row.cell(column)[:80])) for row in table.rows[:PREVIEWED])
            controls += [
                Button(name, button, heading or f"No. {column + 1}", partial(self._answer, column)),
                Label(f"{name}.preview", preview, " · ".join(filter(None, cells))),
            ]
        return controls
