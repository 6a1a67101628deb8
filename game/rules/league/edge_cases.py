"""Schools planted in a random season, so that it meets every boundary and every tie-break.

They keep every rule. Their squads are far stronger or weaker than chance would make them, so they
win or lose against everyone else, and only the sizes of those margins are chosen.
"""

from typing import NamedTuple

import numpy as np

from game.rules.league.fixtures import Fixtures
from game.rules.league.limits import ID, LEGS, MARGIN, MATCHES
from game.rules.league.season import Season


class Plant(NamedTuple):
    squad: tuple[int, ...]
    win_loss: int


BEST = Plant((50,) * 25, MATCHES * MARGIN.high)
WORST = Plant((1,) * 12, -MATCHES * MARGIN.high)
# All level on a rank of 200, best first. Where it can, each later rule points the other way,
# so a ranker that skips a rule gets a place wrong.
LEVEL = (
    Plant((50,) * 24, 100),
    Plant((50,) * 23 + (49,), 100),  # Below on mean ability.
    Plant((50,) * 11 + (38,), 100),
    Plant((50,) * 11 + (38,), 100),  # Below on ID.
    Plant((50,) * 22 + (38,) * 2, 100),  # Below on fewest players.
    Plant((49,) * 6 + (50,) * 6, 99),  # Below on win+loss, with a median of 49.5.
)
# In the file they stand worst first, so that keeping the file's order does not pass for sorting.
PLANTS = (BEST, WORST, *reversed(LEVEL))
# Each plant's ID, as its position among the lowest to the highest of theirs.
ID_ORDER = (0, 7, 1, 2, 4, 3, 5, 6)


def plant_schools(season: Season) -> None:
    for row, boundary in enumerate(ID):
        season.ids[season.ids == boundary] = season.ids[row]
        season.ids[row] = boundary
    season.ids[: len(PLANTS)] = np.sort(season.ids[: len(PLANTS)])[list(ID_ORDER)]
    for row, plant in enumerate(PLANTS):
        season.squads[row] = 0
        season.squads[row, : len(plant.squad)] = plant.squad


def plant_margins(season: Season, fixtures: Fixtures) -> None:
    meetings = [fixtures.opponents(number)[: len(PLANTS)].copy() for number in fixtures.rounds]
    opponents = np.repeat(meetings, LEGS, axis=0).T
    for row, plant in enumerate(PLANTS):
        signs = np.sign(season.margins[row])
        # Between plants the margins are fixed: the most against BEST and WORST, else the least.
        extreme = np.minimum(row, opponents[row]) <= PLANTS.index(WORST)
        margins = signs * np.where(extreme, MARGIN.high, MARGIN.low)
        others = np.flatnonzero(opponents[row] >= len(PLANTS))
        for turn in range(plant.win_loss - margins.sum()):
            margins[others[turn % len(others)]] += 1
        season.margins[row] = margins
        season.margins[opponents[row], np.arange(MATCHES)] = -margins
