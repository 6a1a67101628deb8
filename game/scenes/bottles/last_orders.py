"""Last Orders in play: rounds, pauses and the shot clock."""

import math

from game.formats.bottles import Mode
from game.rules.bottles.courses import course_for
from game.rules.bottles.last_orders import LAST_ROUND
from game.rules.regulars import HOST
from game.scenes.bottles import layout, scoreboard, signs
from game.scenes.bottles.chalkboard import Chalkboard, Slate
from game.scenes.bottles.play import Play, Venue
from game.ui import theme
from game.ui.actions import PAUSE
from game.ui.control import Control
from game.ui.widgets import Button


class LastOrdersPlay(Play):
    """A round is covered by its rule card until it is started, and again whenever it is paused."""

    title = "Last Orders"

    def __init__(self, venue: Venue) -> None:
        self.orders = venue.bottles.last_orders
        # The run as shown: the score and the lives wait for the last move to be revealed.
        self._run = self.orders.open(timed=venue.bottles.context.settings().shot_clock)
        super().__init__(venue, self.orders, self._run.game.table, self._run.stage.level)
        self._covered = not self._run.round_over

    def begin(self) -> None:
        run = self._run
        if self._card_is_up:
            self._clear_scene()
        else:
            self.set_scene()
        if run.round_over:
            self._comment()
        elif self._under_way:
            self.host.say_one_of(HOST.paused)
        elif run.round_number == 1:
            self.host.say(f"Last orders! {LAST_ROUND} rounds, three lives, a new rule each time.")
        elif run.round_number >= LAST_ROUND and not run.won:
            self.host.say_one_of(HOST.last_chance)
        else:
            self.host.say_one_of(HOST.new_rule)

    @property
    def _card_is_up(self) -> bool:
        return self._covered or not self._run.lives or self._run.just_won

    def _clear_scene(self) -> None:
        self.counter.clear()
        self.host.take_place(self.regular, self.counter.layout.host_x)

    def finish(self) -> None:
        run = self._run = self.orders.run or self._run
        self.counter.marks = []
        if self._card_is_up:
            self._clear_scene()
        self._comment()
        if not run.scores[-1]:
            self.suggest_lesson()
        self.celebrate(won=bool(run.scores[-1]))
        self.scene.ui.focus(None)
        if run.just_won:
            self.scene.ui.play("cheer")
        elif run.scores[-1] and run.multiplier > 2:
            self.scene.ui.play("streak")

    def _comment(self) -> None:
        if not self._run.lives:
            self.host.say_one_of(HOST.closing, "happy")
        elif self._run.just_won:
            self.host.say_one_of(HOST.conceding, "happy")
        else:
            self.react(won=bool(self._run.scores[-1]))

    # The clock

    @property
    def awaiting_move(self) -> bool:
        return super().awaiting_move and not (self._covered or self._run.round_over)

    @property
    def lively(self) -> bool:
        return self._clock_running

    @property
    def _clock_running(self) -> bool:
        return self._run.timed and self.awaiting_move and not self.scene.animator.busy

    @property
    def _under_way(self) -> bool:
        return bool(self.shown.moves) or self.orders.clock < self._run.seconds

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.orders.follow_setting(timed=self.venue.bottles.context.settings().shot_clock):
            self.venue.rebuild()
        elif self._clock_running:
            before = math.ceil(self.orders.clock)
            self.orders.tick(dt)
            if self.orders.run and self.orders.run.round_over:
                self.scene.play("buzzer")
                self.finish()
            elif math.ceil(self.orders.clock) < before <= scoreboard.HURRY_SECONDS + 1:
                self.scene.play("clock")

    def pause(self) -> None:
        if not (self._covered or self._run.round_over):
            self.orders.pause()
            self.venue.rebuild()

    def back(self) -> bool:
        if self._covered or self._run.round_over:
            self._leave()
        else:
            self.pause()
        return True

    # Controls

    def controls(self) -> list[Control]:
        run, records = self._run, self.venue.bottles.context.records
        best = records.high_scores(timed=run.timed)
        if not run.lives:
            card = scoreboard.final_card(run, best)
            middle = [*self._round_board(), *card, *self._after_closing()]
        elif run.just_won:
            card = scoreboard.victory_card(run, records.nights_won)
            middle = [*self._round_board(), *card, *self._after_winning()]
        elif self._covered:
            (centre,) = layout.action_places(1, widest=320)
            caption = "Resume" if self._under_way else "Start"
            start = signs.big_button("orders.start", centre, caption, self._uncover, shortcut=PAUSE)
            card = scoreboard.rule_card(run, self.regular.mention)
            middle = [*self._round_board(), *card, start]
        elif run.round_over:
            middle = [*self.table_controls(), *self._round_result()]
        else:
            clock = [scoreboard.shot_clock(self.orders.clock, run.seconds)] if run.timed else []
            middle = [*self.table_controls(), *self.take_buttons(), *self.seats(), *clock]
        return [*middle, *scoreboard.status(run, best), *self._exits()]

    def slate(self) -> Slate:
        return Slate("orders.stage", *scoreboard.round_words(self._run))

    def chalkboard(self) -> Chalkboard:
        board = super().chalkboard()
        if self._card_is_up:
            return board._replace(
                number=self._run.round_number, caption="round", name="orders.round"
            )
        return board

    def _round_board(self) -> list[Control]:
        return [*self.chalkboard().controls(), *self.host.bubble()]

    def _round_result(self) -> list[Control]:
        points = self._run.scores[-1]
        course = None if points else course_for(self.shown.table)
        left, *middle, right = layout.result_places(3 if course else 2)
        text = f"+{points:,}" if points else "A life lost" if self.shown.winner else "Too slow"
        color = theme.MINT if points else theme.CORAL
        return [
            *(self.seats() if self.shown.winner else ()),
            signs.banner("orders.result", left, text, color),
            *([signs.lesson_button(middle[0], course, self.venue.study)] if course else ()),
            signs.big_button("orders.next", right, "Next round", self._next_round),
        ]

    def _after_closing(self) -> list[Control]:
        course = course_for(self.shown.table)
        places = layout.action_places(2 if course else 1, widest=320)
        again = signs.big_button("orders.again", places[-1], "Play again", self._restart)
        return (
            [signs.lesson_button(places[0], course, self.venue.study), again] if course else [again]
        )

    def _after_winning(self) -> list[Control]:
        left, right = layout.action_places(2, widest=320)
        return [
            signs.big_button("orders.bank", left, "Call it a night", self._bank, primary=False),
            signs.big_button("orders.next", right, "Play on", self._next_round),
        ]

    def _exits(self) -> list[Control]:
        corner, beside = layout.footer(-20, 120), layout.footer(-150, 120)
        if not (self._covered or self._run.round_over):
            return [Button("orders.pause", corner, "Pause", self.pause, shortcut=PAUSE)]
        leave = Button("orders.leave", corner, "Leave", self._leave, sound="back")
        if not (self._run.lives and self._run.scores) or self._run.just_won:
            return [leave]
        tip = "Keep this score and begin again"
        return [Button("orders.restart", beside, "Restart", self._restart, tip=tip), leave]

    def _uncover(self) -> None:
        self.scene.stop()
        self._covered = False
        self.set_scene()
        self.carry_on()

    def _next_round(self) -> None:
        self.orders.next_round()
        self.venue.rebuild()

    def _restart(self) -> None:
        self.orders.retire()
        self.venue.rebuild()

    def _bank(self) -> None:
        self.orders.retire()
        self.scene.ui.tell(f"Last Orders won, with {self._run.points:,} points.")
        self.venue.switch_to(Mode.DUEL)

    def _leave(self) -> None:
        if not self._run.lives:
            self.orders.retire()
        self.venue.switch_to(Mode.DUEL)
