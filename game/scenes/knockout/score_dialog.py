"""Entering or correcting a real match's score."""

from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup, Result, Source
from game.rules.knockout.match import MOST_DIGITS, read_points
from game.rules.words import counted
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.flags import draw_flag
from game.ui.memo import Memo
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button, Label

ROW_HEIGHT, ROW_PITCH, HEADINGS = 48, 62, 26
STEP_WIDTH, WALKOVER_WIDTH = 44, 136
FIELD_WIDTHS = {"score": 124, "shootout": 72}
NAME = theme.STRONG.sized(24)
LEVEL = "A tie cannot stand in a knockout: enter the shoot-out, or change the score."


class ScoreDialog(Dialog):
    FIRST_FIELD = "score.1"

    def __init__(
        self,
        ui: UiContext,
        cup: Cup,
        index: int,
        record: Callable[[Result], None],
        to_table: Callable[[], None] | None,
    ) -> None:
        shape = cup.shape
        self._decisive = not shape.may_be_drawn(index)
        title = f"Match {shape.numbers[index]} · {shape.match_name(index)}"
        super().__init__(title, 1020 if self._decisive else 820, 332)
        self._ui, self._cup, self._index = ui, cup, index
        self._record, self._to_table = record, to_table
        self._problem = ""
        self._pair = cup.pair(index)
        self._cleared = Memo[int]()
        earlier = cup.results.get(index)
        score = earlier.score if earlier and earlier.played else None
        self._score = self._entries("score", score)
        self._shootout = self._entries("shootout", earlier.shootout if earlier else None)

    def controls(self) -> list[Control]:
        right = self.body.right - WALKOVER_WIDTH - 14
        counters = [("score", "SCORE", self._score), ("shootout", "SHOOT-OUT", self._shootout)]
        fields: list[Control] = []
        others: list[Control] = []
        for name, heading, entries in reversed(counters[: 1 + self._decisive]):
            width = FIELD_WIDTHS[name] + 2 * (STEP_WIDTH + 6)
            column = Rect(right - width, self.body.y - 4, width, HEADINGS)
            right = column.x - 20
            enabled = entries is self._score or self._level
            fields[:0] = [
                self._field(name, column, side, entries[side], enabled) for side in (0, 1)
            ]
            others[:0] = [
                Label(f"{name}.heading", column, heading, style=theme.HEADING, align="centre"),
                *(b for side in (0, 1) for b in self._steps(name, column, side, entries, enabled)),
            ]
        for side, team in enumerate(self._pair):
            row = self._row(side)
            words = Rect(row.x + 76, row.y, right - row.x - 70, row.h)
            others += [
                Label(f"score.{side + 1}.team", words, team.name, style=NAME),
                Button(
                    f"walkover.{side + 1}",
                    Rect(row.right - WALKOVER_WIDTH, row.y, WALKOVER_WIDTH, row.h),
                    "Walkover",
                    partial(self._finish, Result.walkover(side)),
                    tip=f"{team} to win without playing",
                ),
            ]
        cancel, save = self.footer(2, 140)
        note = Rect(self.body.x, self._row(2).y - 8, self.body.w, 30)
        style = theme.BODY.colored(theme.CORAL if self._problem else theme.MIST)
        return [
            *fields,
            Button("score.save", save, "Save", self._save, primary=True),
            Button("score.cancel", cancel, "Cancel", self._ui.close, sound="back"),
            *others,
            *self._other_endings(Rect(self.body.x, save.y, 180, save.h)),
            Label("score.note", note, self._problem or self._warning(), style=style),
        ]

    def draw(self, canvas: Canvas) -> None:
        for side, team in enumerate(self._pair):
            row = self._row(side)
            draw_flag(canvas, team.emblem, Rect(row.x, row.y + 4, 60, 40), self._ui.motion.clock)

    def _entries(self, name: str, score: tuple[int, int] | None) -> list[TextEntry]:
        submits: list[Callable[[], None]] = [partial(self._ui.focus, f"{name}.2"), self._save]
        return [
            # One more than is allowed, so that a longer number is refused rather than cut short.
            TextEntry(str(points), limit=MOST_DIGITS + 1, on_change=self._edited, on_submit=submit)
            for points, submit in zip(score or ("", ""), submits, strict=True)
        ]

    def _row(self, side: int) -> Rect:
        top = self.body.y + HEADINGS + side * ROW_PITCH
        return Rect(self.body.x, top, self.body.w, ROW_HEIGHT)

    def _field(self, name: str, column: Rect, side: int, entry: TextEntry, on: bool) -> Control:
        place = Rect(column.x + STEP_WIDTH + 6, self._row(side).y, FIELD_WIDTHS[name], ROW_HEIGHT)
        name = f"{name}.{side + 1}"
        return (
            text_field(self._ui, name, place, entry, "0")
            if on
            else Button(name, place, enabled=False)
        )

    def _steps(
        self, name: str, column: Rect, side: int, entries: list[TextEntry], on: bool
    ) -> list[Control]:
        steps = ("less", column.x, -1, "minus"), ("more", column.right - STEP_WIDTH, 1, "plus")
        return [
            Button(
                f"{name}.{side + 1}.{way}",
                Rect(left, self._row(side).y, STEP_WIDTH, ROW_HEIGHT),
                action=partial(self._step, entries[side], step),
                symbol=symbol,
                enabled=on,
            )
            for way, left, step, symbol in steps
        ]

    def _other_endings(self, place: Rect) -> list[Control]:
        tip = "Both are out of the cup" if self._decisive else "Both lose, and get no points"
        absent = partial(self._finish, Result.walkover(None))
        buttons: list[Control] = [
            Button("walkover.neither", place, "Neither came", absent, tip=tip)
        ]
        if self._to_table:
            table = Rect(place.right + 12, place.y, 230, place.h)
            buttons.append(Button("score.table", table, "Play on the table", self._to_table))
        return buttons

    @property
    def _level(self) -> bool:
        first, second = (entry.text.strip().lstrip("0") for entry in self._score)
        return self._decisive and first == second

    def _result(self) -> Result:
        score = _read(self._score)
        if self._level and not any(entry.text.strip() for entry in self._shootout):
            raise RuleError(LEVEL)
        return Result(Source.TYPED, score, _read(self._shootout) if self._level else None)

    def _warning(self) -> str:
        cup, index = self._cup, self._index
        if not cup.matches[index].result:
            return ""
        try:
            result = self._result()
        except RuleError:
            return ""
        count = self._cleared.get(
            result, lambda: len(cup.results.keys() - cup.record(index, result).results.keys())
        )
        return f"This correction clears {counted(count, 'later result')}." if count else ""

    def _edited(self, _: str) -> None:
        self._problem = ""

    def _step(self, entry: TextEntry, step: int) -> None:
        text = entry.text.strip()
        entry.replace(str(max(0, (int(text) if text.isdecimal() else 0) + step)))
        self._problem = ""

    def _save(self) -> None:
        try:
            result = self._result()
        except RuleError as error:
            self._problem = str(error)
            if self._problem == LEVEL:
                self._ui.focus("shootout.1")
            self._ui.play("tick" if self._problem == LEVEL else "refuse")
        else:
            self._finish(result)

    def _finish(self, result: Result) -> None:
        self._ui.close()
        self._record(result)


def _read(entries: list[TextEntry]) -> tuple[int, int]:
    first, second = (read_points(entry.text.strip() or "0") for entry in entries)
    return first, second
