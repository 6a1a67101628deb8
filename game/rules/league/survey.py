"""How well a valid season tests someone's ranker, and what about it looks unintended."""

from collections.abc import Iterator

import numpy as np

from game.rules.league.limits import (
    ABILITY,
    ID,
    LEGS,
    MARGIN,
    MATCHES,
    NAME_LENGTH,
    OPPONENTS,
    SQUAD,
    USUAL_SCHOOLS,
)
from game.rules.league.ranking import Standings
from game.rules.league.season import Floats
from game.rules.words import counted, listed

# Between mean ability and wins. Played by the rules it is above 0.9; random results give about 0.
LEAST_CORRELATION = 0.5
# A right program meets either of these by chance about once in a billion seasons.
LEAST_CHANCE = 1e-9
SURE_DEVIATIONS = 6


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
    found = [*_misplayed(standings)]
    if odd := [name for name in standings.season.names if not NAME_LENGTH.holds(len(name))]:
        count = f"{len(odd):,} names are" if len(odd) > 1 else "1 name is"
        found.append(f"{count} outside {NAME_LENGTH} characters, such as {odd[0]!r}")
    if missing := [*_missing_boundaries(standings)]:
        found.append(f"there is never {listed(missing)}, which chance cannot explain")
    if len(standings) != USUAL_SCHOOLS:
        found.append(f"the number of teams is {len(standings):,}, not {USUAL_SCHOOLS:,}")
    return found


def _misplayed(standings: Standings) -> Iterator[str]:
    if not _wins_rise_with_ability(standings):
        yield "wins do not rise with ability, though the abler team should win"
    elif _median_decides(standings):
        yield "wins follow the median ability, though the higher mean should win"
    # This holds wherever on its line a school lists the two legs.
    if len(odd := np.flatnonzero(standings.wins % LEGS)):
        yield (
            f"the number of wins is odd for {counted(len(odd), 'school')}, such as"
            f" {standings.ids[odd[0]]}, though each of {OPPONENTS} opponents is met twice and the"
            " same team wins both"
        )


def _missing_boundaries(standings: Standings) -> Iterator[str]:
    schools = len(standings)
    draws = {
        "ID": (ID, schools),
        "name length": (NAME_LENGTH, schools),
        "squad size": (SQUAD, schools),
        "ability": (ABILITY, standings.total_players),
        "margin": (MARGIN, schools * OPPONENTS // 2),  # One a pair of schools, at the fewest.
    }
    for kind, counts in boundaries(standings).items():
        span, count = draws[kind]
        if (1 - 1 / (span.high - span.low + 1)) ** count < LEAST_CHANCE:
            article = "an" if kind in ("ID", "ability") else "a"
            yield from (f"{article} {kind} of {edge}" for edge in counts if not counts[edge])


def _median_decides(standings: Standings) -> bool:
    """A school beats about that share of its opponents which stands below it in strength.

    So this is a paired test of which order of strength comes nearer to each school's wins.
    """

    def misfit(*strength: Floats) -> Floats:
        below = np.lexsort((-standings.ids, *reversed(strength))).argsort()
        return np.square(standings.wins / MATCHES - below / max(1, len(standings) - 1))

    gain = misfit(standings.mean, standings.median) - misfit(standings.median, standings.mean)
    return bool(gain.sum() > SURE_DEVIATIONS * np.linalg.norm(gain))


def _wins_rise_with_ability(standings: Standings) -> bool:
    if np.ptp(standings.mean) == 0:
        return True  # Nobody is abler, so nothing can be said.
    if np.ptp(standings.wins) == 0:
        return False
    return bool(np.corrcoef(standings.mean, standings.wins)[0, 1] >= LEAST_CORRELATION)
