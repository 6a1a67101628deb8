"""What one plays alone at the cap table: trick shots, and a streak of chances."""

from collections.abc import Mapping
from dataclasses import replace

from game.progress.context import GameContext
from game.rules.caps.chances import Chance
from game.rules.caps.physics import simulate
from game.rules.caps.position import Flick
from game.rules.caps.streak import Streak
from game.rules.caps.tricks import TRICKS, Trick
from game.rules.errors import RuleError
from game.rules.work import Work

MOST_STARS = 3


class TrickShots:
    """Only the best of each is kept: a try is too short to be worth saving."""

    def __init__(self, context: GameContext, stars: Mapping[str, int]) -> None:
        self.stars = dict(stars)
        self._context = context

    def best(self, trick: Trick) -> int:
        return self.stars.get(trick.key, 0)

    @property
    def total(self) -> int:
        return sum(map(self.best, TRICKS))

    @property
    def suggested(self) -> Trick:
        """The first that has not been scored, or else the first with a star still to win."""
        return min(TRICKS, key=lambda trick: (self.best(trick) > 0, self.best(trick) == MOST_STARS))

    def flick(self, trick: Trick, before: Chance, flick: Flick) -> Chance:
        after = before.after(simulate(before.position, flick))
        if trick.stars_for(after) > self.best(trick):
            self.stars[trick.key] = trick.stars_for(after)
            self._context.changed()
        return after


class Chances:
    def __init__(self, context: GameContext, streak: Streak | None, best: int) -> None:
        self.streak = streak or Streak(context.seed, 0)
        self.best = best  # Points.
        self._context = context

    @property
    def under_way(self) -> bool:
        return self.streak.chance is not None and not self.streak.over

    def deal(self) -> Work[None]:
        """The next chance, unless one is under way. After a miss, it begins a new streak."""
        streak = self.streak
        if streak.over:
            streak = Streak(self._context.seed, streak.number + 1)
        if streak.chance is None or streak.chance.over:
            self.streak = yield from streak.dealt()
            self._context.changed()

    def flick(self, flick: Flick) -> Chance:
        before = self.streak.chance
        if before is None:
            raise RuleError("No chance has been dealt.")
        after = before.after(simulate(before.position, flick))
        self.streak = replace(self.streak, chance=after)
        self.best = max(self.best, self.streak.points)
        self._context.changed()
        return after
