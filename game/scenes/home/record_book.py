"""The trophy shelf in full."""

from collections.abc import Sequence
from functools import partial

from game.engine.drawing.canvas import Align, Canvas
from game.engine.geometry import Rect, centred
from game.engine.scroll import Scroll
from game.progress.records import HighScore, Records, Tally
from game.rules.regulars import BY_LEVEL
from game.rules.words import ordinal
from game.scenes.home.shelf import CAP_LEVELS, cups_heading
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.dialog import Dialog
from game.ui.flags import draw_flag
from game.ui.layout import CENTRE, FILL, hbox, vbox
from game.ui.scrolling import scroll_area, scrollbar
from game.ui.widgets import Button, Label

ROW = 35
TROPHY_ROW = 54
FLAG_ROOM = 58
CELL = 86
COLUMNS = ((0, 320), (344, 390), (774, 310))  # Left edge and width.
SECOND_TABLE, THIRD_TABLE = 5.5 * ROW, 10 * ROW
UNTIMED_TABLE = 6.6 * ROW
HEADING = theme.HEADING.colored(theme.MINT)


class RecordBook(Dialog):
    def __init__(self, ui: UiContext, records: Records) -> None:
        super().__init__("Trophy shelf", 1140, 600)
        self._ui = ui
        self._trophies = list(reversed(records.trophies))
        cups, duels, scores = (Rect(self.body.x + x, self.body.y, w, 0) for x, w in COLUMNS)
        self._rules = [
            Rect(rect.x, rect.y + down + ROW - 2, rect.w, 1)
            for rect, downs in (
                (duels, (0, SECOND_TABLE, THIRD_TABLE)),
                (scores, (0, UNTIMED_TABLE)),
            )
            for down in downs
        ]
        self._list = Rect(cups.x, cups.y + ROW + 4, cups.w - 24, 8 * TROPHY_ROW)
        self._scroll = Scroll(self._list.h, len(self._trophies) * TROPHY_ROW)
        regulars = [(who.name, records.tally("bottles", level)) for level, who in BY_LEVEL.items()]
        table = [(level.title(), records.tally("caps", level)) for level in CAP_LEVELS]
        best = ordinal(records.best_place) if records.best_place else "–"
        road = ["Your schools", str(records.state_titles), best]
        self._tables = [
            *_table(
                "cups",
                cups,
                [cups_heading(records)],
                [],
                "" if self._trophies else "None yet. Win a cup on the cap table.",
            ),
            *_duels("bottles", duels, "Bottles", regulars),
            *_duels("caps", duels.move(0, SECOND_TABLE), "Caps", table),
            *_table(
                "road", duels.move(0, THIRD_TABLE), ["Road to State", "Titles", "Best"], [road]
            ),
            *_scores("orders", scores, "Last Orders", records.high_scores(timed=True)),
            *_scores(
                "untimed",
                scores.move(0, UNTIMED_TABLE),
                "No clock",
                records.high_scores(timed=False),
            ),
        ]

    def controls(self) -> list[Control]:
        controls = [scroll_area("records.cups", self._list, self._scroll, row=TROPHY_ROW / 2)]
        for index, row in self._rows():
            trophy = self._trophies[index]
            name, cup = vbox(hbox(row, FLAG_ROOM, FILL)[1], 26, 20, align=CENTRE)
            title = trophy.cup if trophy.played else f"Watched · {trophy.cup}"
            label, number = partial(Label, clip=self._list), index + 1
            controls += [
                label(f"records.champion.{number}", name, trophy.champion, style=theme.STRONG),
                label(f"records.cup.{number}", cup, title, style=theme.SMALL),
            ]
        return [
            *controls,
            *scrollbar("records.bar", Rect(self._list.topright, (24, self._list.h)), self._scroll),
            *self._tables,
            Button("records.done", self.footer(1)[0], "Done", self._ui.close, primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        for rule in self._rules:
            canvas.box(rule, theme.EDGE)
        with canvas.clipped(self._list):
            for index, row in self._rows():
                flag = centred((row.x + 24, row.centery), 45, 30)
                draw_flag(canvas, self._trophies[index].emblem, flag, self._ui.motion.clock)

    def _rows(self) -> list[tuple[int, Rect]]:
        top = self._list.y - self._scroll.offset
        return [
            (index, Rect(self._list.x, top + index * TROPHY_ROW, self._list.w, TROPHY_ROW))
            for index in self._scroll.visible(TROPHY_ROW, len(self._trophies))
        ]


def _duels(
    name: str, rect: Rect, title: str, tallies: Sequence[tuple[str, Tally]]
) -> list[Control]:
    """Only the bottles have a coach, and so wins with help."""
    helped = name == "bottles"
    rows = [
        [who, *map(str, (each.won, each.helped, each.lost) if helped else (each.won, each.lost))]
        for who, each in tallies
    ]
    return _table(name, rect, [title, "Won", *["Helped"] * helped, "Lost"], rows)


def _scores(name: str, rect: Rect, title: str, scores: Sequence[HighScore]) -> list[Control]:
    rows = [
        [f"{place}.", str(each.rounds), f"{each.points:,}"] for place, each in enumerate(scores, 1)
    ]
    return _table(name, rect, [title, "Rounds", "Points"], rows, "" if rows else "No score yet.")


def _table(
    name: str, rect: Rect, headings: Sequence[str], rows: Sequence[Sequence[str]], note: str = ""
) -> list[Control]:
    labels: list[Control] = []
    lines = vbox(rect, *[ROW] * (1 + max(1, len(rows))))
    for line, cells in enumerate([[heading.upper() for heading in headings], *rows]):
        places = hbox(lines[line], FILL, *[CELL] * (len(cells) - 1))
        for column, (cell, place) in enumerate(zip(cells, places, strict=True)):
            style = theme.BODY if line else theme.HEADING if column else HEADING
            align: Align = "right" if column else "left"
            labels.append(
                Label(f"records.{name}.{line}.{column}", place, cell, style=style, align=align)
            )
    if note:
        place, _ = hbox(lines[1], FILL, 24)
        labels.append(Label(f"records.{name}.note", place, note, style=theme.SMALL))
    return labels
