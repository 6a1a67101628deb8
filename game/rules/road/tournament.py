"""The State Tournament of a run: a real cup, of which the school's ties are played in caps."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.knockout.cup import Cup, Result, Source
from game.rules.knockout.field import Draw, Setup
from game.rules.knockout.sports import Sport
from game.rules.league.ranking import Standings
from game.rules.teams import Team

TITLE = "State Tournament"


def open_cup(standings: Standings, school: Team, seed: int) -> Cup:
    setup = Setup(TITLE, Sport.SOCCER, tuple(standings.invited_teams()), Draw.SEEDED)
    return _played_on(Cup(setup, seed).draw(), school)


def with_ties(cup: Cup, school: Team, won: Sequence[bool]) -> Cup:
    """With each of the school's ties that it does not hold yet."""
    for through in won[len(ties_played(cup)) :]:
        index = cup.waiting[0]
        first_wins = through == (cup.pair(index)[0].id == school.id)
        result = Result(Source.TABLE, (1, 0) if first_wins else (0, 1))
        cup = _played_on(cup.record(index, result), school)
    return cup


def fits(cup: Cup, school: Team, won: Sequence[bool]) -> bool:
    """Whether it is this school's cup, with all these ties in it or all but the last."""
    behind = len(won) - len(ties_played(cup))
    return behind in (0, 1) and (is_next(cup, school) or not (behind or cup.waiting))


def ties_played(cup: Cup) -> list[int]:
    """The indexes of the matches that were settled on the cap table."""
    return sorted(index for index, result in cup.results.items() if result.source is Source.TABLE)


def as_last_seen(cup: Cup) -> Cup:
    """As it stood when the school's latest tie began, or else at the draw."""
    latest = max(ties_played(cup), default=0)
    return replace(cup, results={at: result for at, result in cup.results.items() if at < latest})


def is_next(cup: Cup, school: Team) -> bool:
    return bool(cup.waiting) and any(team.id == school.id for team in cup.pair(cup.waiting[0]))


def next_opponent(cup: Cup, school: Team) -> Team:
    return next(team for team in cup.pair(cup.waiting[0]) if team.id != school.id)


def _played_on(cup: Cup, school: Team) -> Cup:
    return cup if is_next(cup, school) or not cup.waiting else cup.play_all([school.id])
