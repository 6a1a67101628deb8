"""An ordinary game: who goes first, the turns, hint and undo, and the result."""

from collections.abc import Callable
from functools import partial

from game.formats.bottles import Mode
from game.rules.bottles.courses import Course, course_for
from game.rules.bottles.game import Side
from game.rules.bottles.opponents import Level
from game.rules.bottles.table import PRESETS, Last, Table
from game.rules.regulars import HOST
from game.scenes.bottles import layout, shortcuts, signs
from game.scenes.bottles.choosers import OpponentDialog, TableDialog, chooser
from game.scenes.bottles.play import Play, Venue
from game.ui.actions import UNDO
from game.ui.control import Control
from game.ui.widgets import Button


class DuelPlay(Play):
    def __init__(self, venue: Venue, open_review: Callable[[], None]) -> None:
        self.duel = venue.bottles.duel
        super().__init__(venue, self.duel, self.duel.table, self.duel.level)
        self._open_review = open_review
        table = self.shown.table
        named = table != Table() and table in (preset for _, preset in PRESETS.values())
        self.title = table.name if named else f"{table.total} Bottles"
        if not self.duel.level:
            self.names = {Side.YOU: "Player 1", Side.RIVAL: "Player 2"}
            self.humans = set(Side)

    def begin(self) -> None:
        self.set_scene()
        if self.shown.winner:
            self._comment_on_result()
        elif not self.duel.game:
            self.host.say_one_of(self.lines.greeting if self.duel.level else HOST.two_greeted)
        self.carry_on()

    def finish(self) -> None:
        self._comment_on_result()
        won = self.shown.winner in self.humans
        if not won:
            self.suggest_lesson()
        self.celebrate(won)
        self.scene.ui.focus(None)

    def _comment_on_result(self) -> None:
        winner = self.shown.winner
        if winner and not self.duel.level:
            self.host.say_one_of(HOST.one_of_two_lost, "happy", self.names[winner.other])
        else:
            self.react(won=winner is Side.YOU)

    def controls(self) -> list[Control]:
        started, over = self.duel.game is not None, self.shown.winner is not None
        new = Button(
            "new", layout.footer(-20, 150), "New game", self._new, enabled=started, primary=over
        )
        if not started:
            return [*self.table_controls(), *self._lobby(), new]
        middle = (
            self._ending() if over else [*self.take_buttons(), signs.prompt(self.how_to_take())]
        )
        return [*self.table_controls(), *self.seats(), *middle, *self._coach(), new]

    def _lobby(self) -> list[Control]:
        duel, ui = self.duel, self.scene.ui
        rival = f"{self.regular.name} · {duel.level.value}" if duel.level else "Two players"
        tables = partial(TableDialog, ui, duel.table, self._set_table)
        rivals = partial(
            OpponentDialog, ui, self.venue.bottles.context.records, duel.level, self._set_level
        )
        return [
            *self.first_buttons(self._start, "I go first" if duel.level else "Player 1 goes first"),
            chooser(
                "table", layout.seat(Side.YOU), "Table", duel.table.name, lambda: ui.open(tables())
            ),
            chooser(
                "opponent", layout.seat(Side.RIVAL), "Opponent", rival, lambda: ui.open(rivals())
            ),
            Button(
                "lesson",
                layout.footer(20, 220),
                "Learn the trick",
                partial(self.venue.study, Course.FIVES),
                symbol="bulb",
            ),
            Button(
                "orders",
                layout.footer(250, 190),
                "Last Orders",
                partial(self.venue.switch_to, Mode.LAST_ORDERS),
                symbol="clock",
                tip="The arcade run: three lives, a shot clock and changing rules",
            ),
            signs.prompt(_goal(duel.table), 450, 1100),
        ]

    def _coach(self) -> list[Control]:
        return [
            Button(
                "hint",
                layout.footer(20, 120),
                "Hint",
                self._hint,
                symbol="bulb",
                enabled=self.awaiting_move,
                shortcut=shortcuts.HINT,
                sound="hint",
                tip="Show a winning move; wins with help are counted apart",
            ),
            Button(
                "undo",
                layout.footer(150, 120),
                "Undo",
                self._undo,
                symbol="undo",
                enabled=self.duel.can_undo,
                shortcut=UNDO,
                sound="back",
                tip="Take back your move",
            ),
        ]

    def _ending(self) -> list[Control]:
        result = [self.result(layout.action_zone())]
        if self.shown.winner not in self.humans and (course := course_for(self.shown.table)):
            left, right = layout.result_places()
            result = [self.result(left), signs.lesson_button(right, course, self.venue.study)]
        return [
            *result,
            signs.prompt(self._record()),
            Button(
                "review",
                layout.footer(-180, 100),
                "Review",
                self._open_review,
                shortcut=shortcuts.REVIEW,
            ),
        ]

    def _record(self) -> str:
        if not self.duel.level:
            return "Review shows the move on which the game turned."
        tally = self.venue.bottles.context.records.tally("bottles", self.duel.level.value)
        record = f"{tally.won} won, {tally.helped} won with help, {tally.lost} lost"
        return f"Against {self.regular.mention}: {record}"

    def _start(self, first: Side) -> None:
        self.duel.start(first)
        self.venue.rebuild()

    def _new(self) -> None:
        self.duel.clear()
        self.venue.rebuild()

    def _set_table(self, table: Table) -> None:
        self.duel.set_up(table, self.duel.level)
        self.venue.rebuild()

    def _set_level(self, level: Level | None) -> None:
        self.duel.set_up(self.duel.table, level)
        self.venue.rebuild()

    def _hint(self) -> None:
        if move := self.duel.hint():
            self.picker.advise(move)
            self.host.say_one_of(self.lines.on_help, "think")
        else:
            self.host.say_one_of(HOST.no_hint, "happy")

    def _undo(self) -> None:
        self.duel.undo()
        self.venue.rebuild()
        self.host.say_one_of(self.lines.on_help, "think")


def _goal(table: Table) -> str:
    aim = (
        "Take the last one to win."
        if table.last is Last.WINS
        else "Leave your opponent the last one."
    )
    return f"Take bottles in turn. {aim}"
