"""What every game at the counter shares: turns, and the signs around them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from game.engine.animation import Script
from game.engine.geometry import Rect, screen
from game.engine.input.actions import Press
from game.formats.bottles import Mode
from game.progress.bottles import BottlesProgress
from game.rules.bottles.courses import Course, course_for
from game.rules.bottles.game import Game, Side
from game.rules.bottles.lesson import Aid
from game.rules.bottles.opponents import Level
from game.rules.bottles.solver import is_won
from game.rules.bottles.table import Move, Table
from game.scenes.bottles import layout, shortcuts, signs, taking
from game.scenes.bottles.chalkboard import Chalkboard, Slate
from game.scenes.bottles.counter import Counter, row_sprite
from game.scenes.bottles.host import Host, regular_for
from game.scenes.bottles.picker import Picker
from game.ui import theme
from game.ui.control import Control
from game.ui.scene import Scene
from game.ui.view import Screen

THINKING_SECONDS = 0.35
KNACKS = {Course.ROWS: "several rows", Course.SETS: "takes with gaps"}


class Playable(Protocol):
    @property
    def game(self) -> Game | None: ...

    def take(self, move: Move) -> None: ...

    def reply(self) -> None: ...


@dataclass(frozen=True)
class Venue:
    """What outlasts one game on the screen."""

    scene: Scene
    bottles: BottlesProgress
    counter: Counter
    host: Host
    rebuild: Callable[[], None]  # Show whatever progress now holds.

    def switch_to(self, mode: Mode) -> None:
        self.bottles.switch_to(mode)
        self.rebuild()

    def study(self, course: Course) -> None:
        self.bottles.study(course)
        self.rebuild()


class Play(Screen):
    """One game on the screen. `shown` trails the game in progress while a move is revealed."""

    title = ""

    def __init__(self, venue: Venue, playable: Playable, table: Table, level: Level | None) -> None:
        self.venue = venue
        self.scene, self.counter, self.host = venue.scene, venue.counter, venue.host
        self.playable = playable
        self.level, self.regular = level, regular_for(level)
        self.lines = self.regular.at_bottles
        self.names = {Side.YOU: "You", Side.RIVAL: self.regular.name}
        self.humans = {Side.YOU}
        self.shown = playable.game or Game(table, Side.YOU)
        self.picker = Picker(self.scene.ui, self.counter, self.shown, self.take, row=None)

    # What a mode may add

    def begin(self) -> None:
        """Set the scene."""

    def finish(self) -> None:
        """The last move has just been shown."""

    def pause(self) -> None:
        pass

    def slate(self) -> Slate | None:
        return None

    def remark(self, move: Move) -> None:
        """The host's words after a move of their own. The face tells only near the end."""
        game = self.shown
        if 2 * game.remaining > game.table.total:
            self.host.say_one_of(self.lines.taking, about=move.take)
        elif is_won(game.table, game.rows):
            self.host.say_one_of(self.lines.worried, "worried")
        else:
            self.host.say_one_of(self.lines.confident, "happy")

    # Turns

    @property
    def awaiting_move(self) -> bool:
        game = self.shown
        return game is self.playable.game and game.turn in self.humans and not game.winner

    def set_scene(self, aid: Aid | None = None) -> None:
        self.counter.set_out(self.shown.table, self.shown.rows, aid)
        self.host.take_place(self.regular, self.counter.layout.host_x)

    def carry_on(self) -> None:
        """Reveal what has been played, and let the computer answer."""
        if not self.shown.winner:
            self.scene.animator.play(self._turns())

    def take(self, move: Move) -> None:
        # Bottles that are still dropping into place must land before they can be lifted.
        self.scene.animator.skip()
        self.playable.take(move)
        self.picker.row, self.counter.marks = move.row, []
        self.carry_on()

    def react(self, won: bool) -> None:
        """The host's words when the player has won, or lost."""
        if won:
            self.host.say_one_of(self.lines.lost, "sad")
        else:
            self.host.say_one_of(self.lines.won, "happy")

    def suggest_lesson(self) -> None:
        """After a defeat: the first time that a kind of table is to blame, the host says so."""
        course = course_for(self.shown.table)
        if course and self.venue.bottles.lessons[course].offer():
            self.host.say(self.lines.tip.format(KNACKS[course]), "happy")

    def celebrate(self, won: bool) -> None:
        self.scene.ui.play("win" if won else "lose")
        if won:
            self.scene.particles.confetti(screen(), theme.CONFETTI)
        else:
            self.scene.animator.play(self.host.laugh())

    def _turns(self) -> Script:
        while (game := self.playable.game) and not self.shown.winner:
            if game is not self.shown:
                yield from self._reveal(game)
            elif game.turn in self.humans:
                return
            else:
                self.host.words, self.host.mood = "", "think"
                yield THINKING_SECONDS
                self.playable.reply()
        if self.shown.winner:
            self.finish()

    def _reveal(self, game: Game) -> Script:
        move, mover = game.moves[-1], game.turn.other
        seat = signs.landing(mover)
        if mover in self.humans:
            yield from taking.take_by_player(self.scene, self.counter, move, seat)
        else:
            self.host.mood = "idle"
            yield from taking.take_by_host(self.scene, self.counter, self.host, move, seat)
        self.shown = game
        self.picker = Picker(self.scene.ui, self.counter, game, self.take, self.picker.row)
        if mover not in self.humans and not game.winner:
            self.remark(move)

    def on_action(self, press: Press) -> bool:
        return self.awaiting_move and self.picker.on_action(press)

    def update(self, dt: float) -> None:
        if self.awaiting_move:
            self.counter.marks = self.picker.marks()

    # Controls

    def chalkboard(self) -> Chalkboard:
        left = self.counter.remaining
        caption = "bottle left" if left == 1 else "bottles left"
        return Chalkboard(self.shown.table, left, caption, self.slate())

    def table_controls(self) -> list[Control]:
        """The chalkboard, the speech bubble and the bottles."""
        return [
            *self.chalkboard().controls(),
            *self.host.bubble(),
            *self.picker.bottles(enabled=self.awaiting_move),
        ]

    def take_buttons(self) -> list[Control]:
        return self.picker.buttons(enabled=self.awaiting_move)

    def first_buttons(self, start: Callable[[Side], None], yours: str) -> list[Control]:
        left, right = layout.action_places(2, widest=320)
        theirs = f"{self.names[Side.RIVAL]} goes first"
        you, rival = partial(start, Side.YOU), partial(start, Side.RIVAL)
        # Both are amber: which side wins is the puzzle. One has to hold the keyboard's focus.
        first = signs.big_button("first.you", left, yours, you, shortcut=shortcuts.GO_FIRST)
        second = signs.big_button(
            "first.computer", right, theirs, rival, shortcut=shortcuts.GO_SECOND
        )
        return [replace(first, style=second.style), replace(second, primary=False, amber=True)]

    def seats(self) -> list[Control]:
        return [self.seat(side) for side in Side]

    def seat(self, side: Side, status: str = "") -> Control:
        game = self.shown
        moves = [move for index, move in enumerate(game.moves) if game.mover(index) is side]
        row, taken = moves[-1] if moves else (0, 0)
        active = side is (game.winner or game.turn)
        if game.winner:
            usual = "Won" if active else "Lost"
        elif active and game is not self.playable.game and self.playable.game:
            usual = f"Taking {self.playable.game.moves[-1].take}"
        elif active:
            usual = "Your turn" if side in self.humans else "Thinking…"
        else:
            usual = f"Took {taken}" if taken else "Waiting"
        sprite = row_sprite(row)
        return signs.seat(side, self.names[side], status or usual, sprite, taken, active=active)

    def result(self, rect: Rect) -> Control:
        won = self.shown.winner in self.humans
        text = "You win." if won else "Computer wins."
        if self.shown.winner and len(self.humans) > 1:
            text = f"{self.names[self.shown.winner]} wins."
        return signs.banner("result", rect, text, theme.MINT if won else theme.CORAL)

    def how_to_take(self) -> str:
        ui, shelves = self.scene.ui, len(self.shown.rows) > 1
        if ui.devices.on_controller:
            how = "{left} and {right} choose how many, and {confirm} takes them"
        else:
            how = "Click a bottle to take it and those to its right"
            how += "" if shelves else ", or press a number"
        return ui.spell(f"{how}. {{up}} and {{down}} choose the row." if shelves else f"{how}.")
