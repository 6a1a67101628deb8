"""How well a valid season tests someone's ranker, and what about it looks unintended."""

import numpy as np

from game.rules.league.limits import ABILITY, ID, MARGIN, NAME_LENGTH, SQUAD, USUAL_SCHOOLS
from game.rules.league.ranking import Standings

# Between mean ability and wins. Played by the rules it is above 0.9; random results give about 0.
LEAST_CORRELATION = 0.5


def boundaries(standings: Standings) -> dict[str, dict[int, int]]:
    """For each kind of value, how often each of its boundaries occurs."""
    season = standings.season
    kinds = {
        "ID": (season.ids, [*ID]),
        "name length": (np.fromiter(map(len, season.names), np.intp), [*NAME_LENGTH]),
        "squad size": (standings.players, [*SQUAD]),
        "ability": (season.squads, [*ABILITY]),
        "margin": (season.margins, [-MARGIN.high, -MARGIN.low, *MARGIN]),
    }
    return {
        kind: {edge: int(np.count_nonzero(values == edge)) for edge in edges}
        for kind, (values, edges) in kinds.items()
    }


def warnings(standings: Standings) -> list[str]:
    found = []
    if not _wins_rise_with_ability(standings):
        found.append("wins do not rise with ability, though the abler team should win")
    if odd := [name for name in standings.season.names if not NAME_LENGTH.holds(len(name))]:
        count = f"{len(odd):,} names are" if len(odd) > 1 else "1 name is"
        found.append(f"{count} outside {NAME_LENGTH} characters, such as {odd[0]!r}")
    if len(standings) != USUAL_SCHOOLS:
        found.append(f"the number of teams is {len(standings):,}, not {USUAL_SCHOOLS:,}")
    return found


def _wins_rise_with_ability(standings: Standings) -> bool:
    if np.ptp(standings.mean) == 0:
        return True  # Nobody is abler, so nothing can be said.
    if np.ptp(standings.wins) == 0:
        return False
    return bool(np.corrcoef(standings.mean, standings.wins)[0, 1] >= LEAST_CORRELATION)
