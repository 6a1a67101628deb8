"""The evening as it is shown: the draw, a match live on the television, and how it all ends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.animation import Script, Tween, ease_out, linear, tween
from game.engine.geometry import clamp
from game.rules.knockout.cup import Cup
from game.rules.knockout.shape import By
from game.rules.knockout.sports import Score, Sport
from game.rules.knockout.timeline import timeline
from game.rules.teams import Team
from game.scenes.knockout import ceremony, farewell
from game.scenes.knockout.layout import stage
from game.ui import theme
from game.ui.scene import Scene
from game.views.knockout.reveals import FULL_TIME
from game.views.knockout.showing import Broadcast, Goal, Toss
from game.views.knockout.view import BracketView

# In seconds.
TOSS, TOSS_GAP, LONGEST_DRAW, HOMECOMING = 0.9, 0.24, 2.6, 0.55
MATCH, RAISING = 1.9, 0.25
ROAR, FANFARE_PEAK = 0.5, 1.3

POINTS_A_SOUND = {Sport.BASKETBALL: (28, "swish"), Sport.CRICKET: (36, "bat")}
CONFETTI_A_VOLLEY = 60


@dataclass
class Programme:
    scene: Scene
    view: BracketView
    taken: Callable[[], frozenset[int]]

    def catch_up(self, cup: Cup) -> Script:
        """Reveal the draw, a match, a round or more: whatever `cup` has that is not shown."""
        shown = self.view.showing.cup
        self.view.showing.gone = None
        if cup.drawn and not shown.drawn:
            yield from self._draw(cup)
            return
        yield from self.view.reveal(cup, self._match)
        yours = [team for team in cup.setup.teams if team.id in self.taken()]
        gone = next((team for team in yours if team.id in cup.out - shown.out), None)
        if gone and cup.champion not in yours:
            yield from self._farewell(gone)
        if cup.champion not in (None, shown.champion):
            yield from self.ceremony()

    def ceremony(self) -> Script:
        showing = self.view.showing
        # Even a skipped ceremony keeps its fanfare and confetti.
        self.scene.ui.play("fanfare")
        for end in (FANFARE_PEAK, ceremony.SECONDS):
            self.scene.play("cheer", 0.8)
            self.scene.particles.confetti(stage(), theme.CONFETTI, CONFETTI_A_VOLLEY)
            yield tween(showing, "ceremony", end, end - showing.ceremony, linear)
        showing.ceremony = 0

    def homecoming(self, tosses: Sequence[Toss]) -> Tween:
        """Flags that a reset has taken off the bracket fly back to the list."""

        def fly(share: float) -> None:
            flying = (toss._replace(share=1 - share) for toss in tosses)
            self.view.showing.tosses = list(flying) if share < 1 else []

        return Tween(HOMECOMING, fly, linear)

    def flags_in_view(self) -> list[Toss]:
        board, showing = self.view.board, self.view.showing
        slots = ((index, side) for index in board.in_view() for side in (0, 1))
        return [
            Toss(team, slot, board.flag(slot), 1) for slot in slots if (team := showing.team(slot))
        ]

    def _draw(self, cup: Cup) -> Script:
        showing, board, pairings = self.view.showing, self.view.board, cup.shape.pairings
        board.follow(cup.waiting[0])
        board.arrive()
        showing.show(cup)
        tosses = [t for t in self.flags_in_view() if pairings[t.slot[0]].feeds[0].by is By.SEED]
        byes = [index for index in board.chart.column_of if cup.matches[index].winner]
        showing.awaited = {toss.slot for toss in tosses}
        showing.awaited.update(filter(None, map(board.destination, byes)))
        showing.drawing = True
        gap = min(TOSS_GAP, (LONGEST_DRAW - TOSS) / len(tosses))
        seconds = TOSS + gap * (len(tosses) - 1)

        def fly(share: float) -> None:
            airborne = {toss.slot for toss in showing.tosses}
            showing.tosses = []
            for place, toss in enumerate(tosses):
                gone = 1 if share == 1 else (share * seconds - place * gap) / TOSS
                if gone >= 1 and toss.slot in showing.awaited:
                    self.view.reveals.land([toss.slot])
                elif 0 <= gone < 1:
                    showing.tosses.append(toss._replace(share=gone))
                    if toss.slot not in airborne:
                        showing.last_drawn = toss.team
                        self.scene.play("flutter", 0.6)

        yield Tween(seconds, fly, linear)
        yield from self.view.reveals.travel(byes)
        showing.drawing = False

    def _match(self, cup: Cup, index: int) -> Script:
        showing, result = self.view.showing, cup.results[index]
        live = showing.broadcast = Broadcast(index)
        self.view.board.follow(index)
        score = int(result.score[0]), int(result.score[1])
        moments = timeline(cup.setup.sport, score, cup.dice(f"timeline/{index}"))

        def tick(share: float) -> None:
            score, live.clock = moments[min(len(moments) - 1, int(share * len(moments)))]
            live.roar = max(0, live.roar - (share - live.share) * MATCH / ROAR)
            live.share, live.raised = share, ease_out(clamp(share * MATCH / RAISING))
            if score != live.score:
                self._cheer(live, score)
            live.score = showing.running[index] = score

        self.scene.play("whistle", 0.7)
        yield Tween(MATCH, tick, linear)
        showing.add({index: result})
        self.view.reveals.cheer(cup, [index])
        yield tween(live, "roar", 0, FULL_TIME, linear)
        if not self.view.board.roomy:
            yield tween(live, "raised", 0, RAISING)
        yield from self.view.reveals.travel([index])
        showing.broadcast = None

    def _cheer(self, live: Broadcast, score: Score) -> None:
        sport = self.view.showing.cup.setup.sport
        if sport in POINTS_A_SOUND:
            points, sound = POINTS_A_SOUND[sport]
            if sum(score) // points > sum(live.score) // points:
                self.scene.play(sound, 0.7)
            return
        self.scene.play("tick")
        if not live.roar:
            self.scene.play("cheer" if sport is Sport.OTHER else "goal", 0.55)
        live.roar = 1
        for side in (0, 1):
            if score[side] > live.score[side]:
                live.goals.append(Goal(side, live.share))
                screen = self.view.board.television(live.index)
                place = screen.centerx + (57 if side else -57), screen.centery - 14
                self.view.reveals.burst(place, 14)

    def _farewell(self, team: Team) -> Script:
        showing = self.view.showing
        showing.gone = team
        self.scene.play("groan", 0.5)
        yield tween(showing, "farewell", farewell.SECONDS, farewell.SECONDS, linear)
        showing.farewell = 0
