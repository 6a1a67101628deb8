"""A chance, a derby or a tie on the cap table, with what hangs on it in the strip above."""

from dataclasses import replace

import pygame

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import WIDTH, Rect, centred, columns
from game.engine.input.actions import Press
from game.rules.caps.chances import Chance, Stroke
from game.rules.caps.match import Match
from game.rules.caps.pitch import HOME
from game.rules.caps.position import Flick
from game.rules.road import play
from game.rules.road.calendar import MATCHDAYS
from game.rules.road.fixtures import Kind
from game.rules.road.scoring import Score
from game.rules.words import counted
from game.rules.work import Work
from game.scenes.road import parts, words
from game.scenes.road.screen import Host, Screen
from game.ui import theme
from game.ui.control import Control
from game.ui.memo import Memo
from game.ui.widgets import Label
from game.views.cap_table import CapTable
from game.views.cap_table.layout import pitch_rect, strip_panels
from game.views.cap_table.scoreboard import draw_scoreboard, scoreboard
from game.views.cap_table.seat import Seat
from game.views.league_table.figures import signed

LEFT, MIDDLE, RIGHT = strip_panels()
FLICKS, BOTTLES, GOAL, MISS = columns(MIDDLE.inflate(-16, 0), 4)
MENU = Rect(LEFT.x + 8, LEFT.y + 9, 84, LEFT.h - 18)
RULE = Rect(3, 630, 138, 26)
NEWS_Y = pitch_rect().top - 6
MISS_SECONDS = 0.5
VALUE = theme.TITLE.sized(28)


class PlayScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        road, run = self.road, self.road.run
        assert run and run.position
        self._run, self._fixture, self._outlook = run, run.fixture, road.outlook
        self._teams = run.school.team, run.fixture.opponent
        self._seat = Seat(host, run.fixture.regular) if run.fixture.regular else None
        self._table = CapTable(
            host,
            run.position,
            (self._teams[0].emblem, self._teams[1].emblem),
            self._flick,
            names=[player.name for player in run.fixture.players],
            on_moment=self._seat.react if self._seat else None,
        )
        self._table.teaching = not road.context.records.has_flicked
        self._lesson = "" if road.career.runs else words.lesson(run)
        self._news = self._lesson or words.at_the_table(run)
        self._stakes = Memo[list[Control]]()
        self._reply: Flick | None = None  # The computer's, once it has been thought of.
        self._called = False
        self.music = "season" if run.fixture.kind is Kind.CHANCE else "derby"
        self._table.update(0, self._our_turn)
        self._think()

    def arrive(self) -> None:
        self._table.deal_in()
        self.host.play("whistle", 0.5)
        if self._seat:
            self._seat.greet()

    def back(self) -> bool:
        return self._table.back()

    @property
    def busy(self) -> bool:
        return not self._table.ready

    @property
    def lively(self) -> bool:
        return self._table.lively

    def handle(self, event: pygame.Event) -> bool:
        return self._table.handle(event)

    def on_action(self, press: Press) -> bool:
        return self._table.on_action(press)

    def update(self, dt: float) -> None:
        table = self._table
        table.update(dt, self._our_turn)
        if self._seat:
            self._seat.thinking = not (self._our_turn or table.busy)
        # A chance waits for no replay: the best goal of all is shown at the end of the run.
        if table.busy and not (table.replaying and isinstance(table.game, Chance)):
            return
        if table.game.over:
            self._finish()
        elif self._reply:
            reply, self._reply = self._reply, None
            self._flick(reply, wind_up=True)

    def controls(self) -> list[Control]:
        game = self._table.game
        controls = [self.menu_button(MENU), *self._occasion()]
        if isinstance(game, Match):
            controls += scoreboard(game, self._teams)
        else:
            controls += self._stakes.get(game, lambda: self._chance_stakes(game))
            controls += [
                parts.pill(
                    f"rule.{index + 1}", RULE.move(0, 29 * index), rule.name, theme.MINT, rule.text
                )
                for index, rule in enumerate(self._run.house_rules)
            ]
        controls += self._seat.controls() if self._seat else self._standing()
        if (
            self._news
            and self._table.ready
            and not self._table.aiming  # The table's own hint may then take its place.
            and (self._lesson or not _begun(game))
        ):
            width = self.ui.measure(self._news, parts.PILL) + 36
            controls.append(parts.pill("news", centred((WIDTH / 2, NEWS_Y), width, 28), self._news))
        return controls + self._table.controls()

    def draw(self, canvas: Canvas) -> None:
        game = self._table.game
        self._table.draw(canvas)
        canvas.box(LEFT, theme.DEEP, theme.PANEL_RADIUS)
        if isinstance(game, Match):
            draw_scoreboard(canvas, game, self._teams)
        else:
            _draw_tally(canvas, game)
        if self._seat:
            self._seat.draw(canvas)
        else:
            canvas.box(RIGHT, theme.DEEP, theme.PANEL_RADIUS)

    def draw_over(self, canvas: Canvas) -> None:
        self._table.draw_over(canvas)

    @property
    def _our_turn(self) -> bool:
        return self._table.game.position.mover == HOME

    def _flick(self, flick: Flick, *, wind_up: bool = False) -> None:
        self.road.flick(flick)
        after = self.road.position
        assert after
        self._table.teaching = False
        self.road.context.records.note_flick()
        self._table.play(flick, after, wind_up=wind_up)
        # Both are done while the pieces roll.
        if after.over:
            self.host.prepare()
        self._think()

    def _finish(self) -> None:
        """A goal has had its banner. Any other ending is called before the screen turns."""
        game, called, self._called = self._table.game, self._called, True
        if called or (isinstance(game, Chance) and (game.scored or game.own_goal)):
            self.host.turn()
        elif isinstance(game, Chance):
            self.host.play("groan")
            self._table.announce("NO GOAL", "Out of flicks", theme.PAPER, MISS_SECONDS)
        else:
            won = game.winner == HOME
            color = theme.MINT if won else theme.CORAL
            self._table.announce(
                "YOU WIN" if won else "FULL TIME", "{} – {}".format(*game.score), color
            )
            if self._seat:
                self._seat.full_time(game)

    def _think(self) -> None:
        def think() -> Work[None]:
            self._reply = yield from self.road.computer_flick()

        game = self.road.position
        if game and not game.over and game.position.mover != HOME:
            self.host.jobs.start(think())

    def _occasion(self) -> list[Control]:
        fixture = self._fixture
        title = fixture.title if fixture.kind is Kind.TIE else f"{fixture.title} of {MATCHDAYS}"
        if fixture.kind is Kind.DERBY:
            title = "Derby: 2 a goal"
        detail = {
            Kind.CHANCE: f"v {fixture.opponent.name}",
            Kind.DERBY: self._outlook.advice,
            Kind.TIE: "State Tournament",
        }[fixture.kind]
        top = Rect(MENU.right + 12, LEFT.y + 7, LEFT.right - MENU.right - 18, 24)
        return [
            Label("occasion", top, title, style=theme.STRONG),
            Label("opponent", top.move(0, 24), detail, style=theme.SMALL),
        ]

    def _standing(self) -> list[Control]:
        run, outlook = self._run, self._outlook
        top = Rect(RIGHT.x + 10, RIGHT.y + 7, RIGHT.w - 20, 24)
        if run.invited:
            ours = self._our_turn
            turn, lives = "Your flick" if ours else "Their flick", words.lives(run)
            style = theme.STRONG.sized(21).colored(theme.AMBER if ours else theme.PAPER)
            return [
                Label("turn", top, turn, style=style, align="centre"),
                Label("lives", top.move(0, 24), lives, style=theme.SMALL, align="centre"),
            ]
        place = Rect(top.x + 62, top.y, 80, 24)
        purse = counted(run.bottles, "bottle")
        return [
            parts.heading("place.caption", Rect(top.topleft, (60, 24)), "Place"),
            Label("road.place", place, str(outlook.place), style=theme.TITLE.sized(22)),
            Label(
                "purse",
                Rect(place.topright, (top.right - place.right, 24)),
                purse,
                style=theme.SMALL,
                align="right",
            ),
            Label("needs", top.move(0, 24), outlook.advice, style=theme.BODY.sized(17)),
        ]

    def _chance_stakes(self, chance: Chance) -> list[Control]:
        """What it would be worth either way; or once it is over, what it was worth."""
        run = replace(self._run, position=chance)
        worth: tuple[tuple[str, Rect, Score], ...]
        if goal := play.stakes(run):
            worth = (
                ("Goal now", GOAL, goal),
                ("No goal", MISS, play.score_of(run, _missed(chance))),
            )
        else:
            worth = (("Margin", GOAL.union(MISS), play.score_of(run, chance)),)
        controls: list[Control] = [
            Control("flicks", FLICKS, str(chance.flicks_left)),
            Control("standing", BOTTLES, str(len(chance.bottles))),
        ]
        for caption, cell, score in worth:
            name, style = (
                caption.lower().replace(" ", "-"),
                VALUE.colored(parts.sign_color(score.margin)),
            )
            why = ", ".join(f"{line.label} {signed(line.points)}" for line in score.lines)
            controls += [
                parts.heading(f"{name}.caption", _caption(cell), caption, align="centre"),
                Label(
                    name, _value(cell), signed(score.margin), style=style, align="centre", tip=why
                ),
            ]
        return controls


def _begun(game: Chance | Match) -> bool:
    return bool(game.strokes if isinstance(game, Chance) else game.calls)


def _missed(chance: Chance) -> Chance:
    """As if every flick that is left came to nothing."""
    return replace(
        chance, strokes=chance.strokes + (Stroke(0, frozenset(), 0),) * chance.flicks_left
    )


def _caption(cell: Rect) -> Rect:
    return Rect(cell.x, cell.y + 4, cell.w, 20)


def _value(cell: Rect) -> Rect:
    return Rect(cell.x, cell.y + 24, cell.w, 32)


def _draw_tally(canvas: Canvas, chance: Chance) -> None:
    """A disc for each flick in hand, and the bottles: upright, or on their sides."""
    canvas.box(MIDDLE, theme.DEEP, theme.PANEL_RADIUS)
    canvas.box(MIDDLE, theme.EDGE, theme.PANEL_RADIUS, border=1.5)
    canvas.box(centred(MIDDLE.center, 1.5, MIDDLE.h - 16), theme.EDGE)
    canvas.text("FLICKS", _caption(FLICKS), theme.HEADING, "centre")
    canvas.text("BOTTLES", _caption(BOTTLES), theme.HEADING, "centre")
    flicks, bottles = max(chance.laws.turns, chance.flicks_left), chance.laws.bottles
    for index, cell in enumerate(columns(centred(_value(FLICKS).center, 28 * flicks, 32), flicks)):
        left = index < chance.flicks_left
        canvas.circle(cell.center, 10, theme.SKY if left else theme.SLATE, border=0 if left else 2)
    for index, cell in enumerate(
        columns(centred(_value(BOTTLES).center, 28 * bottles, 32), bottles)
    ):
        down = index < chance.toppled
        canvas.sprite(
            "caps/bottle", centred(cell.center, 17, 31), angle=70 * down, alpha=1 - 0.5 * down
        )
