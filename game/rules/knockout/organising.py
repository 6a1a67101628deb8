"""What an organiser changes in a cup that is already drawn."""

from dataclasses import replace

from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.knockout.draw import by_seed
from game.rules.knockout.field import Setup, groups_of
from game.rules.knockout.shape import Arrangement, Section
from game.rules.teams import Team


class NeedsNewDrawError(RuleError):
    """The change cannot be made to the cup as it is drawn."""


def has_played(cup: Cup, team: Team) -> bool:
    return any(match.result and team in match.teams for match in cup.matches)


def swapped(cup: Cup, first: Team, second: Team) -> Cup:
    for team in (first, second):
        if team.id not in cup.order:
            raise RuleError(f"{team} is not in the draw.")
        if has_played(cup, team):
            raise RuleError(f"{team} has already played, and cannot be moved.")
    exchange: dict[int | None, int] = {first.id: second.id, second.id: first.id}
    return replace(cup, order=tuple(exchange.get(each, each) for each in cup.order)).after(cup)


def withdrawn(cup: Cup, team: Team) -> Cup:
    """Its results stand, and it loses by walkover whatever it has left."""
    if not cup.drawn or cup.over or team.id in cup.out:
        raise RuleError(f"{team} has no match to withdraw from.")
    # A walkover that another's withdrawal gave it would otherwise become one that neither came to.
    won = {at: m.result for at, m in enumerate(cup.matches) if m.result and m.winner == team}
    gone = cup.withdrawn | {team.id}
    return replace(cup, results={**cup.results, **won}, withdrawn=gone).after(cup)


def reinstated(cup: Cup, team: Team) -> Cup:
    """Its walkovers are opened again, which clears whatever followed from them."""
    return replace(cup, withdrawn=cup.withdrawn - {team.id}).after(cup)


def with_setup(cup: Cup, setup: Setup) -> Cup:
    """The same draw under a changed setup. Teams that are new to it come in as latecomers."""
    if not cup.drawn:
        return replace(cup, setup=setup)
    known = {team.id for team in cup.setup.teams}
    early = tuple(team for team in setup.teams if team.id in known)
    if len(early) < len(known) and cup.setup.same_draw(setup, cup.setup.teams):
        raise NeedsNewDrawError("Removing a team, unlike withdrawing it, needs a new draw.")
    if not cup.setup.same_draw(setup, early):
        raise NeedsNewDrawError("This change needs a new draw.")
    if setup.seeds != cup.setup.seeds:
        last = next(team for team in reversed(setup.teams) if team.id not in known)
        raise NeedsNewDrawError(f"There is no room for {last}: the draw has no bye.")
    for team in setup.teams:
        if team.id not in known:
            cup = _admitted(_pinned(cup), team)
    before, after = cup.setup.format, setup.format
    same_knockout = before.qualifiers == after.qualifiers
    arrangement = cup.arrangement
    if not same_knockout:
        group_matches = sum(len(group.matches) for group in cup.shape.groups)
        arrangement = Arrangement(arrangement.matchdays, (), arrangement.numbers[:group_matches])
    elif before.third_place != after.third_place:
        arrangement = _pinned(cup).arrangement
    return replace(cup, setup=setup, arrangement=arrangement).after(cup)


def lost_results(before: Cup, after: Cup) -> dict[int, str]:
    """By index, each result that a change clears, such as "Match 5: Ada 2-1 Bo"."""
    lost = {}
    for index, number in before.shape.numbers.items():
        if result := before.results.get(index):
            first, second = before.pair(index)
            kept = [team.id for team in after.pair(index)] if index in after.results else []
            if kept != [first.id, second.id]:
                lost[index] = f"Match {number}: {first} {result.spelled()} {second}"
    return lost


def _pinned(cup: Cup) -> Cup:
    """With its matchdays and numbers as they stand, whatever is added to it."""
    shape = cup.shape
    days = (
        [shape.pairings[i].feeds for i in shape.rounds[at]]
        for at in shape.rounds_in(Section.GROUPS)
    )
    numbers = dict(enumerate(cup.arrangement.numbers)) | shape.numbers
    arrangement = cup.arrangement._replace(
        matchdays=tuple(tuple((first.of, second.of) for first, second in day) for day in days),
        numbers=tuple(numbers.get(index, 0) for index in range(max(numbers) + 1)),
    )
    return replace(cup, arrangement=arrangement)


def _admitted(cup: Cup, team: Team) -> Cup:
    """Into the first bye that costs no result: the lowest seed's, or the smallest group's."""
    shape = cup.shape
    free = [seed for seed in range(cup.setup.seeds) if seed not in shape.taken_seeds]
    if team.group and cup.setup.listed_groups:
        groups = groups_of((*cup.setup.teams, team)).values()
        own = next(at for at, members in enumerate(groups) if team in members)
        free = [seed for seed in free if seed in shape.groups[own].seeds]
    if not free:
        raise NeedsNewDrawError(f"There is no room for {team}: the draw has no bye.")
    if shape.groups:
        free.sort(key=lambda seed: seed % len(shape.groups[0].seeds))
    setup = replace(cup.setup, teams=(*cup.setup.teams, team))
    for seed in () if cup.over else free:
        order = by_seed([*enumerate(cup.order), (seed, team.id)])
        joined = replace(cup, setup=setup, order=order).after(cup)
        if len(joined.results) == len(cup.results):
            return joined
    raise NeedsNewDrawError(f"There is no room for {team}: the holder of each bye has played on.")


def draw_places(cup: Cup) -> list[tuple[str, Team]]:
    """Each team in the order of the draw, with its place: "Match 3", "Bye" or "Group A"."""
    shape, by_id = cup.shape, {team.id: team for team in cup.setup.teams}
    seeds = {seed: name for name, members, _ in shape.groups for seed in members}
    for index in () if seeds else shape.rounds[0]:
        place = f"Match {shape.numbers[index]}" if index in shape.numbers else "Bye"
        seeds |= {feed.of: place for feed in shape.pairings[index].feeds}
    teams = {seed: by_id[each] for seed, each in enumerate(cup.order) if each is not None}
    return [(place, teams[seed]) for seed, place in seeds.items() if seed in teams]
