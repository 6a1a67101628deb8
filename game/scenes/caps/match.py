"""A match on the table: a quick one, or one that a cup has lent."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Rect, centred
from game.progress.records import Records
from game.rules.caps.match import Match
from game.rules.caps.pitch import HOME
from game.rules.caps.position import Flick
from game.rules.caps.tie import Level, Tie
from game.rules.teams import Team
from game.rules.work import Work
from game.scenes.caps.cards import Card, CardLine, Option, PauseMenu
from game.scenes.caps.scoreboard import draw_scoreboard, scoreboard
from game.scenes.caps.screen import CardScreen, Screens
from game.ui import theme
from game.ui.actions import PAUSE
from game.ui.control import Control
from game.ui.flags import draw_flag
from game.ui.widgets import Button, Label
from game.views.cap_table import CapTable
from game.views.cap_table.layout import SIDE_COLORS, strip_panels
from game.views.cap_table.seat import Seat

PASS_TIP = "Knock the ball to a team-mate, and you flick again"
KICK_OFF_TIP = "No goal straight from a kick-off"


def record_against(records: Records, level: Level) -> str:
    tally = records.tally("caps", level.value)
    return f"Against {level.value}: won {tally.won}, lost {tally.lost}."


class MatchScreen(CardScreen):
    music = "derby"

    def __init__(self, scene: Screens, tie: Tie) -> None:
        self._setup = setup = tie.setup
        self._fixture = scene.progress.fixture  # A finished one leaves progress.
        self._seat = Seat(scene, setup.rival.key) if setup.rival else None
        self._reply: Flick | None = None  # The computer's next flick, once it has thought.
        home, away = setup.teams
        table = CapTable(
            scene,
            tie.match,
            (home.emblem, away.emblem),
            self.flick,
            lone=setup.lone,
            on_moment=self._seat.react if self._seat else None,
        )
        super().__init__(scene, table)
        if tie.match.over:
            self.card = self._full_time()
        elif tie.computer_to_move:
            scene.jobs.start(self._think())
        elif not tie.match.calls:
            scene.play("whistle", 0.6)
            table.deal_in()
            if self._seat:
                self._seat.greet()

    @property
    def persons_turn(self) -> bool:
        return self._setup.humans[self._match.mover]

    def play(self, flick: Flick) -> None:
        wind_up, played = not self.persons_turn, self.progress.flick(flick)
        self.table.play(flick, played.match, wind_up=wind_up)
        if played.computer_to_move:
            self.scene.jobs.start(self._think())  # While this flick rolls.

    def back(self) -> bool:
        if super().back():
            return True
        if self._fixture:
            self.ui.go(self._fixture.ticket.lender)
        return self._fixture is not None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._reply and not self.table.busy:
            reply, self._reply = self._reply, None
            self.play(reply)
        if self._seat:
            self._seat.thinking = not (self.persons_turn or self._match.over)
        self.table.tip = self._tip()

    def finish(self) -> Card:
        if self._setup.lone and self._match.winner != HOME:
            self.scene.play("lose")
        else:
            self.scene.play("win")
            self.celebrate()
        return self._full_time()

    def strip(self) -> list[Control]:
        left, _, right = strip_panels()
        heading, detail, color = self._status()
        pause = Rect(left.x + 8, left.y + 8, 44, 44)
        words = Rect(pause.right + 6, left.y + 7, left.right - pause.right - 12, 26)
        style = (theme.LEAD if len(heading) < 23 else theme.TAG).colored(color)
        controls: list[Control] = [
            Button(
                "pause",
                pause,
                "",
                self._pause,
                symbol="pause",
                tip="Pause",
                enabled=self.card is None,
                shortcut=PAUSE,
            ),
            Label("turn", words, heading, style=style, align="centre"),
            Label("flicks", words.move(0, 26), detail, style=theme.SMALL, align="centre"),
            *scoreboard(self._match, self._setup.teams),
        ]
        if self._seat:
            return controls + self._seat.controls()
        place, occasion = right.inflate(-24, -16), self._occasion()
        return [
            *controls,
            Label("occasion", place, occasion, style=theme.SMALL, align="centre", wrap=True),
        ]

    def draw_strip(self, canvas: Canvas) -> None:
        left, _, right = strip_panels()
        canvas.box(left, theme.DEEP, theme.PANEL_RADIUS)
        draw_scoreboard(canvas, self._match, self._setup.teams)
        if self._seat:
            self._seat.draw(canvas)
        else:
            canvas.box(right, theme.DEEP, theme.PANEL_RADIUS)

    @property
    def _match(self) -> Match:
        """As far as it has been revealed."""
        assert isinstance(self.table.game, Match)
        return self.table.game

    def _think(self) -> Work[None]:
        self._reply = yield from self.progress.think()

    def _pause(self) -> None:
        self.table.back()
        first = [Option("new", "New match", self.scene.show_set_up)]
        if self._fixture:
            first = [self._to_bracket, Option("quick", "Quick match", self._turn_to_quick_match)]
        tricks = Option("tricks", "Trick shots", self.scene.show_tricks)
        self.ui.open(PauseMenu(self.ui, [*first, tricks]))

    def _turn_to_quick_match(self) -> None:
        self.progress.open_quick()
        self.scene.show_match()

    def _play_again(self) -> None:
        self.progress.start(self._setup)
        self.scene.show_match()

    @property
    def _to_bracket(self) -> Option:
        return Option("bracket", "Back to the bracket", lambda: self.ui.go("bracket"))

    def _occasion(self) -> str:
        if self._fixture:
            return "\n".join(self._fixture.title.rsplit(" · ", 1))
        who = f"Computer: {self._setup.level.value}" if self._setup.lone else "Two players"
        return f"Quick match\n{who}"

    def _tip(self) -> str:
        match = self._match
        if match.kick_off and not match.laws.kick_off_goals:
            return KICK_OFF_TIP
        return (
            PASS_TIP
            if match.position.may_pass and match.turns_taken < 4 and not match.passes
            else ""
        )

    def _status(self) -> tuple[str, str, Color]:
        """A heading, a line under it, and the heading's colour."""
        match, setup, scorer = self._match, self._setup, self.table.scorer
        if scorer is not None:
            heading = "Replay" if self.table.replaying else "Goal!"
            return heading, setup.teams[scorer].name, theme.PAPER
        if match.over:
            return "Full time", match.table.name, theme.PAPER
        left, noun = match.flicks_left(match.mover), "turn" if match.laws.passes else "flick"
        detail = f"Last {noun}" if left == 1 else f"{left} {noun}s left"
        if match.passes:
            detail = (
                "One more pass allowed" if match.position.may_pass else "No more passes: shoot!"
            )
        elif match.golden:
            detail = f"Golden goal · {'the ball’s half decides' if left == 1 else detail}"
        if not self.persons_turn:
            return f"{setup.rival.name if setup.rival else 'Computer'}’s flick", detail, theme.PAPER
        if not setup.lone:
            return f"{setup.teams[match.mover]} to flick", detail, theme.AMBER
        return "Flick again" if match.passes else "Your flick", detail, theme.AMBER

    def _full_time(self) -> Card:
        match, setup, winner = self._match, self._setup, self._match.winner
        assert winner is not None
        if self._seat:
            self._seat.full_time(winner)

        def paint(canvas: Canvas, place: Rect) -> None:
            flag = centred(place.center, 120, 80)
            draw_flag(canvas, setup.teams[winner].emblem, flag, self.ui.motion.clock)

        verdict = f"{setup.teams[winner]} win."
        if setup.lone:
            victor = setup.rival.name if setup.rival else "Computer"
            verdict = "You win." if winner == HOME else f"{victor} wins."
        lines = [
            CardLine("result", verdict, theme.FIGURE),
            CardLine("manner", _manner(match, setup.teams[winner])),
        ]
        if setup.lone:
            record = record_against(self.progress.context.records, setup.level)
            lines.append(CardLine("record", record, theme.SMALL))
        options = [
            Option("start", "Play again", self._play_again),
            Option("new", "New match", self.scene.show_set_up),
            Option("tricks", "Trick shots", self.scene.show_tricks),
        ]
        options = [self._to_bracket] if self._fixture else options
        return Card("FULL TIME", SIDE_COLORS[winner], paint, lines, options)


def _manner(match: Match, winner: Team) -> str:
    score = f"{max(match.score)}–{min(match.score)}"
    if match.awarded is not None:
        return f"{score}: no golden goal, so the ball’s half decided it"
    if match.extra_turns > 0:
        return f"{score}, by a golden goal"
    if match.out_of_reach and max(match.score) < match.laws.goals_to_win:
        return f"{score}, with too few turns left to catch up"
    return f"{score} to {winner}"
