"""The ways to choose a move: the bottles themselves, the Take buttons and the keys."""

from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Press
from game.rules.bottles.game import Game
from game.rules.bottles.table import Move
from game.scenes.bottles import layout
from game.scenes.bottles.counter import Counter, Highlight
from game.ui import theme
from game.ui.actions import CONFIRM, LEFT, NUMBERS, RIGHT, UPRIGHT
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.widgets import Button

MOST_WORDED_TAKES = 5
REACHES = {LEFT: 1, RIGHT: -1}


class SmallKey(Button):
    """One of up to sixty Take buttons: flat, and quick to draw."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        fill = theme.AMBER if self.primary else theme.PAPER if self.enabled else theme.STRIPE
        canvas.picture(("small key", fill), self.rect, lambda on, whole: on.box(whole, fill, 6))
        canvas.text(self.text, self.rect, theme.TAG.colored(self.color), "centre")


class Picker:
    """The choice of one move from one position."""

    def __init__(
        self,
        ui: UiContext,
        counter: Counter,
        game: Game,
        take: Callable[[Move], None],
        row: int | None,
    ) -> None:
        self._ui, self._counter, self._game, self._take = ui, counter, game, take
        # The row that the buttons and the number keys take from.
        self.row = row if row is not None and game.rows[row] else game.rows.index(max(game.rows))
        self._advice: Move | None = None
        self._reach = 0  # How many bottles the arrow keys have picked out.

    def advise(self, move: Move) -> None:
        self._advice = move
        self._choose_row(move.row)
        self._ui.focus(None)

    def marks(self) -> list[Highlight]:
        """The preview of whatever the mouse or the keyboard points at."""
        name = self._ui.input_state.pointed or ""
        reached = {"bottles": Move(self.row, self._reach)}
        move = (self._bottle_moves() | self._button_moves() | reached).get(name)
        if move and move != self._advice and move in self._game.legal_moves:
            return [Highlight(move, theme.AMBER, f"Take {move.take}")]
        if move and move != self._advice and name.startswith("bottle."):
            return [
                Highlight(move, theme.CORAL, self._game.objection(move).rstrip("."), raised=False)
            ]
        return (
            [Highlight(self._advice, theme.MINT, f"Try {self._advice.take}")]
            if self._advice
            else []
        )

    def on_action(self, press: Press) -> bool:
        """Arrow keys work the bottles, unless Left and Right are moving a chosen focus."""
        input_state = self._ui.input_state
        if input_state.chosen is None and press.means(*REACHES, *UPRIGHT):
            input_state.keyboard = True
            return self._reach_with_keys(press)
        return self._change_row(press)

    def bottles(self, *, enabled: bool) -> list[Control]:
        cells, rows = self._counter.layout.cells, self._counter.rows
        legal = set(self._game.legal_moves if enabled else ())
        everything = Control(
            "bottles",
            self._counter.layout.bounds,
            enabled=enabled,
            primary=self._previewed() is None,
            container=True,
            on_action=self._reach_with_keys,
        )
        each = (
            Control(
                name,
                cells[move.row][len(rows[move.row]) - move.take],
                action=partial(self._take, move),
                enabled=move in legal,
                tab_stop=False,
                sound=None,
            )
            for name, move in self._bottle_moves().items()
        )
        return [everything, *each]

    def buttons(self, *, enabled: bool) -> list[Control]:
        moves, previewed = self._button_moves(), self._previewed()
        legal = set(self._game.legal_moves if enabled else ())
        places = layout.action_places(len(moves))
        kind = Button if places[0].h > layout.FOOTER_HEIGHT else SmallKey
        takes = (
            kind(
                name,
                place,
                f"TAKE {move.take}" if len(moves) <= MOST_WORDED_TAKES else str(move.take),
                partial(self._take, move),
                enabled=move in legal,
                primary=move == previewed,
                selected=True,
                shortcut=NUMBERS.get(move.take),
                sound=None,
                style=theme.TITLE,
            )
            for (name, move), place in zip(moves.items(), places, strict=True)
        )
        return [*takes, *self._row_buttons(enabled)]

    def _row_buttons(self, enabled: bool) -> list[Control]:
        rows = self._counter.rows
        return [
            Button(
                f"row.{row + 1}",
                self._counter.layout.row_button(row),
                str(len(bottles)),
                partial(self._choose_row, row),
                selected=row == self.row,
                enabled=enabled and bool(bottles),
                style=theme.STRONG,
            )
            for row, bottles in enumerate(rows if len(rows) > 1 else ())
        ]

    def _previewed(self) -> Move | None:
        moves = (mark.move for mark in self._counter.marks if mark.raised)
        return next((move for move in moves if move.row == self.row), None)

    def _choose_row(self, row: int) -> None:
        self.row, self._reach = row, 0

    def _change_row(self, press: Press) -> bool:
        rows = [row for row, length in enumerate(self._game.rows) if length]
        step = press.pick(UPRIGHT)
        if step is None or len(rows) < 2:
            return False
        self._choose_row(rows[(rows.index(self.row) + step) % len(rows)])
        self._reach = 1
        self._ui.play("hover")
        return True

    def _reach_with_keys(self, press: Press) -> bool:
        takes = [take for row, take in self._game.legal_moves if row == self.row]
        if press.means(CONFIRM) and self._reach:
            self._take(Move(self.row, self._reach))
        elif press.means(*REACHES, CONFIRM):
            # The first press only points, so that skipping an animation never makes a move.
            index = takes.index(self._reach) + (press.pick(REACHES) or 0) if self._reach else 0
            self._reach = takes[max(0, min(index, len(takes) - 1))]
            self._ui.play("hover")
        elif not self._change_row(press):
            return False
        self._ui.focus("bottles")
        return True

    def _bottle_moves(self) -> dict[str, Move]:
        """Each standing bottle takes itself and those after it, and keeps its number."""
        full_rows = self._game.table.rows
        return {
            f"bottle.{sum(full_rows[:row]) + index + 1}": Move(row, len(bottles) - index)
            for row, bottles in enumerate(self._counter.rows)
            for index in range(len(bottles))
        }

    def _button_moves(self) -> dict[str, Move]:
        return {f"take.{take}": Move(self.row, take) for take in self._game.table.usable_takes}
