"""Scripts that bring what is shown up to results that have already been committed."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import groupby

from game.engine.animation import Script, Tween, ease_in_out, linear
from game.engine.geometry import Point
from game.rules.knockout.cup import Cup, Result, Source
from game.rules.knockout.shape import Slot
from game.ui import theme
from game.ui.scene import Scene
from game.views.knockout.board import Board
from game.views.knockout.showing import Showing

# In seconds.
FULL_TIME, TRAVEL = 0.35, 0.7
LONGEST_ROUND, ALL_ROUNDS = 2.1, 5.2  # With the final, a farewell and the ceremony: within 15.
QUICK_ROUND = 0.6

COUNT_TICKS = 6
WHISTLE_WAVES = 4
SPARKS = (theme.SKY, theme.PAPER, theme.MINT)


@dataclass
class Reveals:
    scene: Scene
    showing: Showing
    board: Board
    yours: Callable[[], Collection[int]]
    follow: Callable[[int], None]  # Called with each match that is about to be shown.

    def results(self, cup: Cup, live: Callable[[Cup, int], Script] | None = None) -> Script:
        """Whatever `cup` has that is not shown. `live` shows a lone match, or a final, in full.

        Only a simulated match is played out: any other has been seen, or is already known.
        """
        shown = self.showing.cup
        news = [
            i for i in cup.shape.numbers if cup.results.get(i) not in (None, shown.results.get(i))
        ]
        rolled = all(cup.results[index].source is Source.SIMULATED for index in news)
        if len(news) == 1 and not rolled:
            yield from self._known(cup, news[0])
        elif news:
            last = live and rolled and (len(news) == 1 or cup.over) and news[-1:]
            yield from self._rounds(cup, news[:-1] if last else news)
            if live and last:
                yield from live(cup, news[-1])
        self.showing.show(cup)

    def cheer(self, cup: Cup, indexes: list[int]) -> None:
        matches, yours = [cup.matches[index] for index in indexes], self.yours()
        won = any(match.winner and match.winner.id in yours for match in matches)
        lost = any(match.loser and match.loser.id in yours for match in matches)
        self.scene.play("groan" if lost and not won else "cheer", 0.7)

    def travel(self, indexes: list[int], seconds: float = TRAVEL) -> Script:
        """The winners go along their lines, and then everyone who is awaited is there."""
        showing = self.showing

        def move(share: float) -> None:
            showing.travelling = dict.fromkeys(indexes, share)

        if not showing.awaited:
            return
        self.scene.play("flutter")
        yield Tween(seconds, move, ease_in_out)
        showing.travelling = {}
        self.land(list(showing.awaited))

    def land(self, slots: list[Slot]) -> None:
        self.showing.awaited.difference_update(slots)
        self.scene.play("land")
        places = self.board.flags_in_view(slots)
        for place in places if len(places) <= 2 else ():
            self.burst(place.center, 9)

    def burst(self, place: Point, count: int) -> None:
        if not self.scene.animator.skipping:
            self.scene.particles.burst(place, SPARKS, count, speed=170)

    def _known(self, cup: Cup, index: int) -> Script:
        showing = self.showing
        corrected = showing.cup.matches[index].result is not None
        self.follow(index)
        showing.advance(cup)
        showing.latest = index
        if corrected and not showing.awaited:
            self.scene.play("tick", 0.6)
            return
        self.cheer(cup, [index])
        yield FULL_TIME
        yield from self.travel([index])

    def _rounds(self, cup: Cup, news: list[int]) -> Script:
        """Each round's matches at once. The board stays on a chart that has more to show."""
        showing, board = self.showing, self.board
        rounds = [list(indexes) for _, indexes in groupby(news, cup.shape.round_of)]
        for done, indexes in enumerate(rounds):
            seconds = min(LONGEST_ROUND, ALL_ROUNDS / len(rounds))
            results = {index: cup.results[index] for index in indexes}
            rolled = {i: each for i, each in results.items() if each.source is Source.SIMULATED}
            showing.running = dict.fromkeys(rolled, (0, 0))
            self.scene.play("whistle", 0.5 if seconds > QUICK_ROUND else 0.2)
            yield seconds * 0.03
            here = [later[0] in board.chart.column_of for later in rounds[done:]]
            if here[0] or not any(here):
                self.follow(indexes[0])
            yield self._count_up(rolled, seconds * 0.52) if rolled else seconds * 0.2
            self.cheer(cup, indexes)
            # The whistles do not all go at once, which also spreads the repainting of the cards.
            waves = min(len(indexes), WHISTLE_WAVES if seconds > QUICK_ROUND else 1)
            for wave in range(waves):
                showing.add(dict(list(results.items())[wave::waves]))
                yield seconds * 0.1 / waves
            showing.latest = indexes[-1]
            yield from self.travel(indexes, seconds * 0.35)

    def _count_up(self, results: dict[int, Result], seconds: float) -> Tween:
        """Both sides climb together, so the winner shows only when the loser stops."""
        highest, ticked = max(max(result.score) for result in results.values()), 0

        def count(share: float) -> None:
            nonlocal ticked
            points = int(share * (highest + 1))
            self.showing.running = {
                index: (min(int(result.score[0]), points), min(int(result.score[1]), points))
                for index, result in results.items()
            }
            if int(share * COUNT_TICKS) > ticked:
                ticked = int(share * COUNT_TICKS)
                self.scene.play("tick", 0.6)

        return Tween(seconds, count, linear)


def hurried(script: Script, share: float) -> Script:
    """The same script in `share` of the time."""
    for step in script:
        yield (
            replace(step, seconds=step.seconds * share) if isinstance(step, Tween) else step * share
        )
