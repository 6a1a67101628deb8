"""A cup's tables as they stand, and its final standings from the champion down."""

from typing import NamedTuple

from game.rules.knockout.cup import Cup
from game.rules.knockout.formats import placed
from game.rules.knockout.match import spelled_points
from game.rules.knockout.shape import Section
from game.rules.knockout.table import Row, split_note
from game.rules.teams import Team
from game.rules.words import ordinal


class Standing(NamedTuple):
    place: int  # Shared by teams that went out at the same stage.
    team: Team
    reached: str  # "Semi-final", or "3rd in Group A".


class Entry(NamedTuple):
    row: Row
    note: str
    leading: bool  # In a place that goes through,
    through: bool  # and for good.


class Table(NamedTuple):
    name: str
    entries: list[Entry]


def table_name(cup: Cup, number: int) -> str:
    """The groups' tables come first, and then any that compares them."""
    *sizes, _ = cup.shape.table_sizes
    if number < len(cup.shape.groups):
        return cup.shape.groups[number].name
    share = cup.setup.format.share
    uneven = len({size for size in sizes if size > share}) > 1
    return f"Best {placed(share)}{', per match' if uneven else ''}"


def tables(cup: Cup) -> list[Table]:
    return [table(cup, number) for number in range(len(cup.shape.table_sizes))]


def table(cup: Cup, number: int) -> Table:
    format_, sport, groups = cup.setup.format, cup.setup.sport, cup.shape.groups
    across = cup.across(format_.share) if format_.best_placed else {}
    if number < len(groups):
        rows, final = cup.table(number), cup.group_finished(number)
        best = cup.groups_finished and number in list(across)[: format_.best_placed]
        going = format_.share + best if format_.qualifiers else 1
    else:
        rows, final, going = list(across.values()), cup.groups_finished, format_.best_placed
    begun = any(row.played for row in rows)
    entries = [
        Entry(row, split_note(row, sport), begun and place < going, final and place < going)
        for place, row in enumerate(rows)
    ]
    return Table(table_name(cup, number), entries)


def standings(cup: Cup) -> list[Standing]:
    """A team stands by the last match that it reached, and without one by its group's table."""
    if not cup.over:
        return []
    shape = cup.shape
    ranks: dict[int, tuple[int, int, int]] = {}
    reached: dict[int, str] = {}
    for group, (name, _, _) in enumerate(shape.groups):
        for place, row in enumerate(cup.table(group), 1):
            ranks[row.team.id] = 0, -place, 0
            alone = len(shape.groups) == 1
            reached[row.team.id] = (
                f"{spelled_points(row.points)} pts" if alone else f"{ordinal(place)} in {name}"
            )
    for index in shape.playing_order:
        match = cup.matches[index]
        for team in () if shape.may_be_drawn(index) else filter(None, match.teams):
            ranks[team.id] = 1, shape.round_of(index), team == match.winner
            # Losing the match for third place leaves a team a semi-finalist.
            consoled = shape.pairings[index].section is Section.THIRD_PLACE and team != match.winner
            if not (match.bye or consoled):
                reached[team.id] = shape.match_name(index)
    if cup.champion:
        reached[cup.champion.id] = "Champion"
    teams = sorted(cup.setup.teams, key=lambda team: ranks[team.id], reverse=True)
    ranked = [ranks[team.id] for team in teams]
    return [
        Standing(ranked.index(ranks[team.id]) + 1, team, reached.get(team.id, "")) for team in teams
    ]
