"""Who meets whom: 19 random rounds of a round robin, in each of which everyone plays once."""

import numpy as np

from game.rules.league.limits import OPPONENTS
from game.rules.league.season import Ints


class Fixtures:
    """The circle method. In round `r`, rows `a` and `b` meet when `a + b = r` around a circle of
    all rows but the last; the one row that this would pair with itself meets the last instead.
    No pair meets in two rounds.
    """

    def __init__(self, rng: np.random.Generator, schools: int) -> None:
        self._circle = schools - 1
        self.rounds: list[int] = rng.choice(self._circle, OPPONENTS, replace=False).tolist()

    def opponents(self, round_number: int) -> Ints:
        """The row that each row meets."""
        last = self._circle
        opponents = np.arange(round_number, round_number - last - 1, -1)
        opponents[round_number + 1 :] += last
        # The circle's length is odd, so exactly one of these halves is a whole number.
        spare = (round_number + last if round_number % 2 else round_number) // 2
        opponents[spare], opponents[last] = last, spare
        return opponents
