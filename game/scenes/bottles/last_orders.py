"""Last Orders on the screen: the rule card, the shot clock, lives and the score."""

import math
from collections.abc import Callable

import pygame

from game.engine.canvas import Canvas
from game.engine.geometry import WIDTH, Rect, centred, columns
from game.progress.bottles import Mode
from game.rules.bottles.last_orders import LIVES
from game.scenes.bottles import layout, signs
from game.scenes.bottles.cast import character_of
from game.scenes.bottles.play import Play, Venue
from game.ui import theme
from game.ui.control import Control
from game.ui.room import draw_panel
from game.ui.symbols import draw_symbol
from game.ui.widgets import Button, Label, draw_meter

HURRY_SECONDS = 3


class LastOrdersPlay(Play):
    """A round is covered by its rule card until it is started, and again whenever it is paused."""

    title = "Last Orders"

    def __init__(self, venue: Venue) -> None:
        self.orders = venue.evening.bottles.last_orders
        # The run as shown: the score and the lives wait for the last move to be revealed.
        self._run = self.orders.open(timed=venue.evening.settings.shot_clock)
        super().__init__(
            venue, self.orders, self._run.game.table, character_of(self._run.stage.level)
        )
        self._covered = not self._run.round_over

    def begin(self) -> None:
        run = self._run
        if self._covered or not run.lives:
            self._clear_scene()
        else:
            self.set_scene()
        if run.round_over:
            self._comment()
        elif self._under_way:
            self.host.say("Take your time. The clock has stopped.")
        elif run.round_number == 1:
            self.host.say("Last orders! Three lives, and a new rule each round. You go first.")
        else:
            self.host.say("New rule. Read it well: you go first.")

    def _clear_scene(self) -> None:
        self.counter.clear()
        self.host.take_place(self.character, self.counter.layout.host_x)

    def finish(self) -> None:
        run = self._run = self.orders.run or self._run
        self.counter.marks = []
        if not run.lives:
            self._clear_scene()
        self._comment()
        self.celebrate(won=bool(run.scores[-1]))
        self.scene.kit.focus(None)
        if run.scores[-1] and run.multiplier > 2:
            self.scene.kit.play("streak")

    def _comment(self) -> None:
        if not self._run.lives:
            self.host.say("Time, please! That's your lot.", "happy")
        elif self._run.scores[-1]:
            self.host.say(self.character.lost, "sad")
        else:
            self.host.say(self.character.won, "happy")

    # The clock

    @property
    def awaiting_move(self) -> bool:
        return super().awaiting_move and not (self._covered or self._run.round_over)

    @property
    def clock_running(self) -> bool:
        return self._run.timed and self.awaiting_move and not self.scene.animator.busy

    @property
    def _under_way(self) -> bool:
        return bool(self.shown.moves) or self.orders.clock < self._run.seconds

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.orders.follow_setting(timed=self.venue.evening.settings.shot_clock):
            self.venue.rebuild()
        elif self.clock_running:
            before = math.ceil(self.orders.clock)
            self.orders.tick(dt)
            if self.orders.run and self.orders.run.round_over:
                self.scene.play("buzzer")
                self.finish()
            elif math.ceil(self.orders.clock) < before <= HURRY_SECONDS + 1:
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
        run = self._run
        if not run.lives:
            middle = self._final_score()
        elif self._covered:
            middle = self._rule_card()
        elif run.round_over:
            middle = [*self.table_controls(), *self._round_result()]
        else:
            middle = [*self.table_controls(), *self.take_buttons(), *self._seats_and_clock()]
        return [*middle, *self._status(), *self._exits()]

    def _rule_card(self) -> list[Control]:
        run, table = self._run, self.shown.table
        card = _card()
        take, last = (Rect(card.x + 20, card.y + y, card.w - 40, 56) for y in (14, 72))
        clock = f"{run.seconds} seconds a move" if run.timed else "No clock"
        about = f"Round {run.round_number} against {self.character.mention} · {clock}"
        (place,) = layout.action_places(1, widest=320)
        return [
            *self._round_board(),
            Control(
                "orders.card",
                card,
                container=True,
                paint=lambda canvas, _: draw_panel(canvas, card),
            ),
            Label(
                "orders.take",
                take,
                table.take_rule.upper(),
                style=theme.HEADLINE.sized(36),
                align="centre",
            ),
            signs.banner("orders.last", last, table.last_rule, signs.last_color(table), 40),
            Label("orders.about", Rect(last.x, last.bottom + 4, last.w, 26), about, align="centre"),
            Button(
                "orders.start",
                place,
                "Resume" if self._under_way else "Start",
                self._uncover,
                primary=True,
                keys=(pygame.K_p,),
            ),
        ]

    def _round_board(self) -> list[Control]:
        number, caption = self._run.round_number, f"Round {self._run.round_number}"
        board = signs.chalkboard(self.shown.table, number, caption, name="orders.round")
        return [*board, *self.host.bubble()]

    def _round_result(self) -> list[Control]:
        points = self._run.scores[-1]
        left, right = columns(layout.action_zone().inflate(-20, -14), 2, 14)
        text = f"+{points:,}" if points else "A life lost" if self.shown.winner else "Too slow"
        return [
            *(self.seats() if self.shown.winner else ()),
            signs.banner("orders.result", left, text, theme.MINT if points else theme.CORAL, 42),
            Button(
                "orders.next", right, "Next round", self._then(self.orders.next_round), primary=True
            ),
        ]

    def _final_score(self) -> list[Control]:
        run, card = self._run, _card()
        scores = self.venue.evening.records.high_scores(timed=run.timed)
        record = bool(scores) and run.points == scores[0].points
        left, right = columns(card.inflate(-40, -28), 2, 20)
        heading = Rect(left.topleft, (left.w, 30))
        verdict = "HIGH SCORE!" if record else "CLOSING TIME"
        (place,) = layout.action_places(1, widest=320)
        return [
            *self._round_board(),
            Control(
                "orders.card",
                card,
                container=True,
                paint=lambda canvas, _: draw_panel(canvas, card),
            ),
            Label("orders.verdict", heading, verdict, style=theme.TITLE, align="centre"),
            signs.banner(
                "orders.final",
                Rect(left.x, left.y + 36, left.w, 74),
                f"{run.points:,}",
                theme.AMBER,
                58,
            ),
            Label("orders.rounds", heading.move(0, 114), _rounds(run.rounds_won), align="centre"),
            Label(
                "orders.best",
                Rect(right.topleft, (right.w, 24)),
                "BEST RUNS" if run.timed else "BEST RUNS WITHOUT THE CLOCK",
                style=theme.HEADING,
            ),
            *(
                Label(
                    f"orders.best.{place}",
                    Rect(right.x, right.y + 24 * place + 2, right.w, 24),
                    f"{place}.  {score.points:,}  ·  {_rounds(score.rounds)}",
                    style=theme.BODY.colored(
                        theme.MINT if score.points == run.points else theme.PAPER
                    ),
                )
                for place, score in enumerate(scores, 1)
            ),
            Button(
                "orders.again", place, "Play again", self._then(self.orders.retire), primary=True
            ),
        ]

    def _seats_and_clock(self) -> list[Control]:
        if not self._run.timed:
            return self.seats()
        left, share = math.ceil(self.orders.clock), self.orders.clock / self._run.seconds
        color = theme.CORAL if left <= HURRY_SECONDS else theme.MINT
        rail = Rect(288, layout.COUNTER_FRONT - 12, 704, 30)

        def paint(canvas: Canvas, _look: object) -> None:
            canvas.box(rail, theme.DEEP, rail.h / 2)
            draw_symbol(canvas, "clock", centred((rail.x + 18, rail.centery), 20, 20), color)
            canvas.text(
                str(left),
                Rect(rail.x + 30, rail.y, 40, rail.h),
                theme.BUTTON.colored(color),
                "centre",
            )
            draw_meter(canvas, Rect(rail.x + 74, rail.y + 9, rail.w - 88, 12), share, color)

        return [*self.seats(), Control("orders.clock", rail, str(left), color=color, paint=paint)]

    def _status(self) -> list[Control]:
        run, hearts = self._run, layout.footer(20, 130)
        scores = self.venue.evening.records.high_scores(timed=run.timed)

        def paint(canvas: Canvas, _look: object) -> None:
            for index, place in enumerate(columns(hearts, LIVES)):
                canvas.sprite(
                    "heart", centred(place.center, 36, 36), alpha=1 if index < run.lives else 0.15
                )

        streak = theme.TITLE.sized(22).colored(theme.MINT if run.multiplier > 1 else theme.MIST)
        return [
            Control("orders.lives", hearts, str(run.lives), paint=paint),
            Label(
                "orders.streak", layout.footer(288, 190), f"STREAK ×{run.multiplier}", style=streak
            ),
            Label(
                "orders.score",
                layout.footer(WIDTH / 2 - 150, 300),
                f"{run.points:,} POINTS",
                style=theme.TITLE,
                align="centre",
            ),
            Label(
                "orders.high",
                layout.footer(-288, 190),
                f"BEST {scores[0].points:,}" if scores else "",
                style=theme.HEADING,
                align="right",
            ),
        ]

    def _exits(self) -> list[Control]:
        corner = layout.footer(-20, 120)
        if not (self._covered or self._run.round_over):
            return [
                Button(
                    "orders.pause", corner, "Pause", self.pause, symbol="pause", keys=(pygame.K_p,)
                )
            ]
        leave = Button(
            "orders.leave", corner, "Leave", self._leave, sound="back", tip="The run is kept"
        )
        if not self._run.lives or not self._run.scores:
            return [leave]
        restart = self._then(self.orders.retire)
        return [
            Button(
                "orders.restart",
                layout.footer(-150, 120),
                "Restart",
                restart,
                tip="Bank this score and begin again",
            ),
            leave,
        ]

    def _uncover(self) -> None:
        self.scene.stop()
        self._covered = False
        self.set_scene()
        self.carry_on()

    def _then(self, change: Callable[[], None]) -> Callable[[], None]:
        def act() -> None:
            change()
            self.venue.rebuild()

        return act

    def _leave(self) -> None:
        if not self._run.lives:
            self.orders.retire()
        self.venue.switch_to(Mode.DUEL)


def _card() -> Rect:
    return centred((WIDTH / 2, 468), 760, 176)


def _rounds(count: int) -> str:
    return f"{count} round{'' if count == 1 else 's'} won"
