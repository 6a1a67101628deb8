"""Entering or correcting a real match's score."""

import contextlib
from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup, Result, Source
from game.rules.knockout.match import MOST_DIGITS, Figures, halved, read_points
from game.rules.teams import Team
from game.scenes.knockout.questions import before_clearing
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.dialog import Dialog
from game.ui.flags import draw_flag
from game.ui.layout import FILL, hbox
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button, Label
from game.views.knockout.cards import draw_name

ROW_HEIGHT, ROW_PITCH, HEADINGS = 48, 62, 26
STEP_WIDTH, WALKOVER_WIDTH = 44, 136
COUNTERS = {"score": ("SCORE", 124), "shootout": ("SHOOT-OUT", 72)}  # Headings and widths.
LEVEL = "A tie cannot stand in a knockout: enter the shoot-out, or change the score."


class ScoreDialog(Dialog):
    FIRST_FIELD = "score.1"

    def __init__(
        self,
        ui: UiContext,
        cup: Cup,
        index: int,
        record: Callable[[Result | None], None],
        to_table: Callable[[], None] | None,
    ) -> None:
        """`record` is given None to clear the result."""
        shape = cup.shape
        self._decisive = not shape.may_be_drawn(index)
        title = f"Match {shape.numbers[index]} · {shape.match_name(index)}"
        super().__init__(title, 1020 if self._decisive else 820, 332)
        self._ui, self._cup, self._index = ui, cup, index
        self._record, self._to_table = record, to_table
        self._problem = ""
        self._pair = cup.pair(index)
        earlier = cup.results.get(index)
        score = earlier.score if earlier and earlier.played else None
        self._score = self._entries("score", score)
        self._shootout = self._entries("shootout", earlier.shootout if earlier else None)

    def controls(self) -> list[Control]:
        fields: list[Control] = []
        others: list[Control] = []
        counters = dict(list(COUNTERS.items())[: 1 + self._decisive])
        widths = [width + 2 * (STEP_WIDTH + 6) for _, width in counters.values()]
        for side, team in enumerate(self._pair):
            label, *places, last = hbox(self._row(side), FILL, *widths, WALKOVER_WIDTH, gap=16)
            for name, place in zip(counters, places, strict=True):
                field, *steps = self._counter(name, side, place)
                fields.append(field)
                others += steps
            words, came = hbox(label, 76, FILL)[1], partial(self._finish, Result.walkover(side))
            paint, tip = partial(_draw_team, team, words), f"{team} to win without playing"
            others.append(Control(f"score.{side + 1}.team", words, team.name, paint=paint))
            others.append(Button(f"walkover.{side + 1}", last, "Walkover", came, tip=tip))
        for (name, (heading, _)), place in zip(counters.items(), places, strict=True):
            top = Rect(place.x, self.body.y - 4, place.w, HEADINGS)
            others.append(
                Label(f"{name}.heading", top, heading, style=theme.HEADING, align="centre")
            )
        cancel, save = self.footer(2, 140)
        note = Rect(self.body.x, self._row(2).y - 8, self.body.w, 30)
        style = theme.BODY.colored(theme.CORAL if self._problem else theme.MIST)
        return [
            *sorted(fields, key=lambda field: field.rect.x),
            Button("score.save", save, "Save", self._save, primary=True),
            Button("score.cancel", cancel, "Cancel", self._ui.close, sound="back"),
            *others,
            *self._other_endings(Rect(self.body.x, save.y, cancel.x - self.body.x, save.h)),
            Label("score.note", note, self._problem or self._hint, style=style),
        ]

    def draw(self, canvas: Canvas) -> None:
        for side, team in enumerate(self._pair):
            row = self._row(side)
            draw_flag(canvas, team.emblem, Rect(row.x, row.y + 4, 60, 40), self._ui.motion.clock)

    def _entries(self, name: str, score: Figures | None) -> list[TextEntry]:
        submits: list[Callable[[], None]] = [partial(self._ui.focus, f"{name}.2"), self._save]
        return [
            # More than is allowed, so that a longer number is refused rather than cut short.
            TextEntry(str(points), limit=MOST_DIGITS + 3, on_change=self._edited, on_submit=submit)
            for points, submit in zip(score or ("", ""), submits, strict=True)
        ]

    def _row(self, side: int) -> Rect:
        top = self.body.y + HEADINGS + side * ROW_PITCH
        return Rect(self.body.x, top, self.body.w, ROW_HEIGHT)

    def _counter(self, name: str, side: int, place: Rect) -> list[Control]:
        """A box for a number, and a button on either side of it."""
        entry = (self._score if name == "score" else self._shootout)[side]
        on, key, hint = (
            name == "score" or self._level,
            f"{name}.{side + 1}",
            "0" * (not self._blank),
        )
        less, box, more = hbox(place, STEP_WIDTH, FILL, STEP_WIDTH, gap=6)
        step = partial(self._step, entry)
        return [
            text_field(self._ui, key, box, entry, hint) if on else Button(key, box, enabled=False),
            Button(f"{key}.less", less, "", partial(step, -1), symbol="minus", enabled=on),
            Button(f"{key}.more", more, "", partial(step, 1), symbol="plus", enabled=on),
        ]

    def _other_endings(self, place: Rect) -> list[Control]:
        tip = "Both are out of the cup" if self._decisive else "Both lose, and get no points"
        absent = partial(self._finish, Result.walkover(None))
        left, right = hbox(place, 180, 230, gap=12)
        buttons: list[Control] = [Button("walkover.neither", left, "Neither came", absent, tip=tip)]
        if self._index in self._cup.results:
            clear = partial(self._finish, None)
            buttons.append(Button("score.clear", right, "Clear result", clear, symbol="cross"))
        elif self._to_table:
            buttons.append(Button("score.table", right, "Play on the table", self._to_table))
        return buttons

    @property
    def _blank(self) -> bool:
        return not any(entry.text.strip() for entry in self._score)

    @property
    def _level(self) -> bool:
        first, second = map(_so_far, self._score)
        return self._decisive and not self._blank and first == second is not None

    @property
    def _hint(self) -> str:
        earlier = self._cup.results.get(self._index)
        return "With both boxes empty, Save clears the result." if earlier and self._blank else ""

    def _result(self) -> Result | None:
        if self._blank:
            if self._index not in self._cup.results:
                raise RuleError("Enter the score first.")
            return None
        score = _read(self._score)
        if self._level and not any(entry.text.strip() for entry in self._shootout):
            raise RuleError(LEVEL)
        result = Result(Source.TYPED, score, _read(self._shootout) if self._level else None)
        self._cup.check(self._index, result)
        return result

    def _edited(self, _: str) -> None:
        self._problem = ""

    def _step(self, entry: TextEntry, step: int) -> None:
        entry.replace(str(halved(max(0, (_so_far(entry) or 0) + step))))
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

    def _finish(self, result: Result | None) -> None:
        def record() -> None:
            self._ui.close()
            self._record(result)

        cup, index = self._cup, self._index
        after = cup.record(index, result) if result else cup.cleared(index)
        before_clearing(self._ui, cup, after, record, besides=index)


def _draw_team(team: Team, place: Rect, canvas: Canvas, _: Look) -> None:
    draw_name(canvas, team.name, place, theme.LEAD)


def _so_far(entry: TextEntry) -> float | None:
    with contextlib.suppress(RuleError):
        return read_points(entry.text.strip() or "0")
    return None


def _read(entries: list[TextEntry]) -> Figures:
    first, second = (read_points(entry.text.strip() or "0") for entry in entries)
    return first, second
