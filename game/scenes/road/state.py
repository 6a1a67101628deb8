"""The State Tournament: the real bracket, and the result of each of the school's ties."""

from functools import partial

from game.engine.animation import ease_out, tween
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import WIDTH, Rect, centred, columns, screen
from game.rules.caps.pitch import HOME
from game.rules.caps.regulars import REGULARS
from game.rules.road import line_up, tournament
from game.rules.road.calendar import BYES, ROUNDS
from game.rules.road.squad import Player
from game.rules.words import counted, ordinal
from game.scenes.road import parts, room, words
from game.scenes.road.screen import Host, Screen
from game.ui import theme
from game.ui.control import Control
from game.ui.heraldry import draw_crest
from game.ui.room import draw_backdrop, draw_panel
from game.ui.widgets import Label
from game.views.knockout.view import BracketView

CHART, BENCH = Rect(20, 124, 1240, 364), Rect(20, 498, 1240, 138)
STADIUM = centred((WIDTH / 2, 262), 360, 200)
SCOREBOARD = Rect(190, 366, 900, 150)
LADDER = Rect(60, 556, 1160, 44)
CONFETTI_SCRAPS = 70


class BracketScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        road = self.road
        assert road.run and road.cup and road.fixture
        self._run, self._cup, self._fixture = road.run, road.cup, road.fixture
        self._view = BracketView(host, CHART, self._cup, followed=self._run.school.team.id)
        self._sheet = self._team_sheet()

    def arrive(self) -> None:
        if self._run.replaying:
            return
        assert self.road.cup_before
        followed = self._run.school.team.id
        self._view = BracketView(self.host, CHART, self.road.cup_before, followed=followed)
        self.host.animator.play(self._view.reveal(self._cup), delay=0.3)
        if not self._run.ties:
            self.host.play("fanfare")

    def leave(self) -> None:
        self._view.forget()

    @property
    def busy(self) -> bool:
        return self._view.busy

    def update(self, dt: float) -> None:
        self._view.update(dt)

    def controls(self) -> list[Control]:
        run, fixture = self._run, self._fixture
        assert run.place
        rival = fixture.opponent.name
        if fixture.regular:
            rival = f"{REGULARS[fixture.regular].name} for {rival}"
        tie = f"Next: {rival}, ability {fixture.rivals[0].ability} · {fixture.table.name}"
        if self.host.animator.busy:
            tie = ""
        bye = f" The top {BYES} have a bye." * (run.place <= BYES and not run.ties)
        theirs = tournament.seed_of(self._cup, fixture.opponent)
        advice = (
            f"You placed {ordinal(run.place)} and they {ordinal(theirs)}, so"
            f" {'you' if fixture.first == HOME else 'they'} kick off.{bye} {words.lives(run)}"
        )
        return [
            parts.neon("title", Rect(24, 68, 420, 48), "State Tournament", theme.SKY, 32, "left"),
            Label("tie", Rect(460, 68, 796, 48), tie, style=theme.STRONG.sized(24), align="right"),
            *self._view.controls(),
            *self._sheet,
            *self.footer(advice),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, "road bracket", self._view.paint_furniture, _paint_bench)
        self._view.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self._view.draw_over(canvas)

    def _team_sheet(self) -> list[Control]:
        run = self._run
        five = line_up.picked(run)
        tired = [player for player in run.squad.players if not line_up.is_fresh(run, player)]
        line = Rect(BENCH.x + 20, BENCH.y + 6, BENCH.w - 40, 26)
        price, purse = line_up.price(run, five), counted(run.bottles, "bottle")
        return [
            parts.heading(
                "line-up",
                Rect(line.topleft, (240, line.h)),
                f"Pick your five: {len(five)} picked",
                theme.SKY,
            ),
            Label(
                "line-up.rule",
                line.inflate(-500, 0),
                words.bench(run),
                align="centre",
                style=theme.BODY.sized(18),
            ),
            Label(
                "bottles",
                line.move_to(left=line.right - 240).clip(line),
                f"Costs {price} of your {purse}" if price else purse,
                style=theme.STRONG.sized(18).colored(theme.MINT),
                align="right",
            ),
            *room.seats(run, BENCH.move(0, 32), self._swap, five, tired),
        ]

    def _swap(self, player: Player) -> None:
        if self.road.run is self._run:
            self.host.move(partial(self.road.swap, player), then=self._swapped)

    def _swapped(self) -> None:
        assert self.road.run
        self._run = self.road.run
        self._sheet = self._team_sheet()


class TieResultScreen(Screen):
    music = "derby"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        assert self.road.run
        self._run, self._tie = self.road.run, self.road.run.ties[-1]
        self._apart = 0.0

    def arrive(self) -> None:
        self.host.play("win" if self._tie.won else "lose")
        if self._tie.won:
            self.host.particles.confetti(screen(), theme.CONFETTI, CONFETTI_SCRAPS)
        if not self.ui.motion.reduced:
            self._apart = 60
            self.host.animator.play(tween(self, "_apart", 0, 0.5, ease_out))

    def controls(self) -> list[Control]:
        run, tie = self._run, self._tie
        color = theme.MINT if tie.won else theme.CORAL
        if run.champion:
            title, advice = "Champions!", "A hundred schools came, and one is left."
        elif tie.won:
            title = f"Into the {ROUNDS[run.round_index].lower()}"
            wins = counted(run.ties_left, "win")
            advice = f"{wins} from the title. {words.lives(run)}"
        elif run.replays_left > 0:
            title, advice = (
                "Beaten, but not out",
                "One defeat may be replayed. The next is final.",
            )
        else:
            title, advice = "Knocked out", "There is no replay left."
        score = centred(SCOREBOARD.center, 220, 90)
        controls = [
            parts.neon("title", Rect(0, 84, WIDTH, 70), title, color, 52),
            parts.neon("score", score, "{} – {}".format(*tie.goals), color, 72),
        ]
        for side, team in enumerate((run.school.team, tie.opponent)):
            place = centred((self._side_x(side), SCOREBOARD.bottom - 28), 300, 32)
            style = theme.STRONG.sized(26)
            controls.append(
                Label(f"team.{side + 1}", place, team.name, style=style, align="centre")
            )
        for index, place in enumerate(columns(LADDER, len(ROUNDS), 8)):
            lost = index == tie.round_index and not tie.won
            tint = theme.MINT if index < run.round_index else theme.CORAL if lost else theme.FADED
            verdict = "Won: " if index < run.round_index else "Lost: " if lost else ""
            if index == 0 and run.place and run.place <= BYES:
                verdict = "Bye: "
            controls.append(parts.pill(f"round.{index + 1}", place, verdict + ROUNDS[index], tint))
        return controls + self.footer(advice)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, "road tie", _paint_ground)
        for side, team in enumerate((self._run.school.team, self._tie.opponent)):
            draw_crest(
                canvas, team.emblem, centred((self._side_x(side), SCOREBOARD.y + 58), 66, 77)
            )

    def _side_x(self, side: int) -> float:
        return SCOREBOARD.centerx + (2 * side - 1) * (280 + self._apart)


def _paint_bench(canvas: Canvas, _: Rect) -> None:
    room.draw_mat(canvas, BENCH)


def _paint_ground(canvas: Canvas, _: Rect) -> None:
    canvas.halo(STADIUM.center, 240, theme.SKY, strength=0.3)
    canvas.sprite("road/stadium", STADIUM)
    draw_panel(canvas, SCOREBOARD)
