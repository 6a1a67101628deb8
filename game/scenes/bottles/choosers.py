"""Choosing an opponent and a table."""

from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred, columns
from game.progress.records import Records
from game.rules.bottles.opponents import Level
from game.rules.bottles.table import PRESETS, Last, Table, parse_rows, parse_takes, write_takes
from game.rules.errors import RuleError
from game.rules.regulars import REGULARS, Regular
from game.scenes.bottles.counter import ROW_COLORS
from game.scenes.bottles.host import standing
from game.scenes.bottles.signs import last_color
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.dialog import Dialog
from game.ui.layout import END, grid, vbox
from game.ui.people import draw_person, expect_person
from game.ui.symbols import draw_symbol
from game.ui.text_entry import TextEntry
from game.ui.text_field import text_field
from game.ui.widgets import Button, Label, choice

LONGEST_ENTRY = 40
FIELD_CAPTIONS = {
    "rows": "Bottles in each row: 21 or 1,3,5,7",
    "takes": "Takes: 1-4 or 1,3,4 or any",
    "last": "The last bottle",
}
NOTE = theme.SMALL.colored(theme.PAPER)


def chooser(
    name: str, rect: Rect, caption: str, value: str, open_dialog: Callable[[], object]
) -> Control:
    """A card that names a setting and its value, and opens the way to change it."""

    def paint(canvas: Canvas, look: Look) -> None:
        _draw_card(canvas, rect, look, chosen=False)
        words = Rect(rect.x + 16, rect.y + 11, rect.w - 52, 26)
        canvas.text(caption.upper(), words, theme.HEADING)
        canvas.text(value, words.move(0, 26), theme.STRONG)
        draw_symbol(canvas, "right", centred((rect.right - 22, rect.centery), 20, 20), theme.MIST)

    return Control(name, rect, value, open_dialog, paint=paint)


def _draw_card(canvas: Canvas, rect: Rect, look: Look, *, chosen: bool) -> None:
    canvas.box(rect, theme.SLATE if look.hover else theme.STRIPE, theme.PANEL_RADIUS)
    edge = theme.PAPER if chosen else theme.EDGE
    canvas.box(rect, edge, theme.PANEL_RADIUS, border=3 if chosen else 1.5)
    if chosen:
        draw_symbol(canvas, "tick", centred((rect.right - 22, rect.y + 22), 20, 20), theme.MINT)


class OpponentDialog(Dialog):
    def __init__(
        self,
        ui: UiContext,
        records: Records,
        level: Level | None,
        choose: Callable[[Level | None], None],
    ) -> None:
        super().__init__("Who will you play?", 1060, 560)
        self._ui, self._records, self._level, self._choose = ui, records, level, choose

    def controls(self) -> list[Control]:
        cards = columns(vbox(self.body, 400)[0], len(REGULARS), 14)
        (place,) = self.footer(1, 330)
        return [
            *map(self._card, REGULARS.values(), cards),
            Button(
                "opponent.two",
                place,
                "Two players, one mouse",
                partial(self._pick, None),
                symbol="person",
                selected=self._level is None,
            ),
        ]

    def _card(self, regular: Regular, rect: Rect) -> Control:
        level = Level(regular.level)
        tally = self._records.tally("bottles", level.value)
        record = f"{tally.won} won · {tally.helped} helped · {tally.lost} lost"
        chosen = level is self._level

        def paint(canvas: Canvas, look: Look) -> None:
            _draw_card(canvas, rect, look, chosen=chosen)
            line = Rect(rect.x + 14, rect.y + 218, rect.w - 28, 30)
            mood, body = "happy" if look.hover else "idle", standing(line.midtop, 0.72)
            expect_person(canvas, regular.key, ["idle", "happy"], body)
            draw_person(canvas, regular.key, mood, body)
            canvas.box(Rect(line.x, line.y - 2, line.w, 7), theme.WOOD, 3)
            canvas.text(regular.name, line.move(0, 14), theme.SUBTITLE, "centre")
            strength = theme.HEADING.colored(theme.MINT)
            canvas.text(level.value.upper(), line.move(0, 42), strength, "centre")
            about = Rect(line.x, line.y + 76, line.w, 68)
            canvas.paragraph(regular.about, about, NOTE, "centre")
            canvas.text(record, line.move(0, 142), theme.SMALL, "centre")

        pick, text = partial(self._pick, level), f"{regular.name}: {record}"
        return Control(f"opponent.{level.value}", rect, text, pick, primary=chosen, paint=paint)

    def _pick(self, level: Level | None) -> None:
        self._ui.close()
        self._ui.focus(None)
        self._choose(level)


class TableDialog(Dialog):
    def __init__(self, ui: UiContext, table: Table, choose: Callable[[Table], None]) -> None:
        super().__init__("Choose a table", 1120, 600)
        self._ui, self._table, self._choose = ui, table, choose
        entry = partial(TextEntry, limit=LONGEST_ENTRY, on_submit=self._pick_custom)
        self._rows = entry(",".join(map(str, table.rows)))
        self._takes = entry(write_takes(table.takes))
        self._last = table.last

    def controls(self) -> list[Control]:
        places = grid(vbox(self.body, 344)[0], len(PRESETS) // 2, 2, 12)
        return [*map(self._card, PRESETS, places), *self._custom_controls()]

    def _card(self, key: str, rect: Rect) -> Control:
        _, table = PRESETS[key]
        chosen = table == self._table

        def paint_bottles(canvas: Canvas, whole: Rect) -> None:
            height = min(52, whole.h / len(table.rows))
            pitch = min(height * 0.36 + 4, whole.w / max(table.rows))
            height = min(height, pitch * 6)
            for row, length in enumerate(table.rows):
                y = whole.centery + (row - (len(table.rows) - 1) / 2) * height
                for at in range(length):
                    place = centred(((at + 0.5) * pitch, y), height * 0.3, height - 1)
                    canvas.sprite(f"bottles/{ROW_COLORS[row]}", place)

        def paint(canvas: Canvas, look: Look) -> None:
            _draw_card(canvas, rect, look, chosen=chosen)
            line = Rect(rect.x + 16, rect.y + 10, rect.w - 32, 24)
            canvas.text(table.name, line, theme.BUTTON)
            preview = Rect(line.x, line.bottom + 6, line.w, 70)
            canvas.picture(("table", table), preview, paint_bottles)
            canvas.text(table.take_rule, line.move(0, 104), NOTE)
            ending = theme.TAG.colored(last_color(table).lighter(0.25))
            canvas.text(f"{table.total} bottles · {table.last_rule}", line.move(0, 125), ending)

        pick = partial(self._pick, table)
        return Control(f"table.{key}", rect, table.name, pick, primary=chosen, paint=paint)

    def _custom_controls(self) -> list[Control]:
        try:
            table = self._custom()
            verdict, color = f"{table.total} bottles. {table.last_rule}.", theme.MIST
        except RuleError as error:
            verdict, color = str(error), theme.CORAL
        heading, above, fields, foot = vbox(self.body, 28, 24, 44, 28, gap=5, align=END)
        bottles, takes, last, play = columns(fields, 4, 12)
        captions = zip(FIELD_CAPTIONS.items(), columns(above, 4, 12), strict=False)
        endings = {each: each.value for each in Last}
        return [
            Label("custom.heading", heading, "Or lay your own", style=theme.BUTTON),
            *(
                Label(f"custom.{name}.caption", place, text, style=theme.SMALL)
                for (name, text), place in captions
            ),
            text_field(self._ui, "custom.rows", bottles, self._rows),
            text_field(self._ui, "custom.takes", takes, self._takes),
            *choice("custom.last", last, endings, self._last, self._set_last),
            Button("custom.play", play, "Use this table", self._pick_custom),
            Label("custom.verdict", foot, verdict, style=theme.BODY.colored(color)),
        ]

    def _custom(self) -> Table:
        return Table(parse_rows(self._rows.text), parse_takes(self._takes.text), self._last)

    def _set_last(self, last: Last) -> None:
        self._last = last

    def _pick_custom(self) -> None:
        try:
            self._pick(self._custom())
        except RuleError:
            self._ui.play("refuse")  # The cause is already written under the fields.

    def _pick(self, table: Table) -> None:
        self._ui.close()
        self._ui.focus(None)
        self._choose(table)
