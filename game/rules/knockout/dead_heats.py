"""Teams that are level on everything, where their order decides something."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.rules.knockout.cup import Cup
from game.rules.knockout.formats import placed
from game.rules.knockout.seeding import byes
from game.rules.knockout.standings import table
from game.rules.knockout.table import Row, Split, dead_heats
from game.rules.teams import Team
from game.rules.words import listed

MOST_NAMED = 4


class DeadHeat(NamedTuple):
    where: str  # "in Group C", or "among the thirds".
    teams: tuple[Team, ...]  # As they stand.
    first_place: int  # From 1.
    ruled: bool

    def __str__(self) -> str:
        names = [str(team) for team in self.teams]
        who = listed(names) if len(names) <= MOST_NAMED else f"{len(names)} teams"
        return f"{who} are level on everything {self.where}"


def deciding(cup: Cup) -> list[DeadHeat]:
    """Those for the title, a place in the knockout or a bye, once nothing else can part them."""
    if not (cup.drawn and cup.shape.groups):
        return []
    format_, heats = cup.setup.format, list[DeadHeat]()
    compared = cup.shape.by_record and cup.groups_finished
    for group, (name, _, _) in enumerate(cup.shape.groups):
        going = sum(entry.through for entry in table(cup, group).entries)
        where = f"in {name}" if format_.groups > 1 else "in the table"
        heats += _among(cup.table(group), where, range(1, going + 1))
    for cut in (byes(format_.qualifiers), format_.qualifiers) if compared else ():
        place, above = divmod(cut, format_.groups)
        rows = list(cup.across(place).values())
        heats += (h for h in _among(rows, f"among the {placed(place)}", [above]) if h not in heats)
    return heats


def open_to_ruling(cup: Cup) -> list[DeadHeat]:
    """In a real event. Once one of its teams has played on, a dead heat is history."""
    if not cup.setup.real:
        return []
    knockout = (cup.matches[index] for index in cup.results if not cup.shape.may_be_drawn(index))
    played_on = {team for match in knockout for team in match.teams}
    return [heat for heat in deciding(cup) if played_on.isdisjoint(heat.teams)]


def unsettled(cup: Cup) -> list[DeadHeat]:
    return [heat for heat in open_to_ruling(cup) if not heat.ruled]


def ruled(cup: Cup, teams: Sequence[Team]) -> Cup:
    """With the teams of a dead heat in this order."""
    ruling = tuple(team.id for team in teams)
    others = (each for each in cup.rulings if set(each) != set(ruling))
    return replace(cup, rulings=(*others, ruling)).after(cup)


def _among(rows: Sequence[Row], where: str, cuts: Sequence[int]) -> Iterator[DeadHeat]:
    """Those that lie across one of the `cuts`, each of which is below so many rows."""
    for places in dead_heats(rows):
        top = rows[places.start]
        if not top.withdrawn and any(places.start < cut < places.stop for cut in cuts):
            teams = tuple(rows[place].team for place in places)
            yield DeadHeat(where, teams, places.start + 1, top.split is Split.RULING)
