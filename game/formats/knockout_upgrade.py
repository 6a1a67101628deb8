"""Version 1 of a stored cup left its matchdays and its knockout to rules that have since changed.

What those rules made is written into the cup, so that it keeps its numbers and pairings.
"""

import math
from typing import Any

from game.rules.knockout.field import MOST_TEAMS
from game.rules.knockout.seeding import power_of_two, seeding
from game.rules.nations import emblem_for

NOBODY = ("seed", -1, 0)


def cup_file_to_2(stored: Any) -> Any:
    _upgrade([stored["matchday_cup"]])
    return stored


def cups_to_2(stored: Any) -> Any:
    for history in (*stored["cups"], *(each for _, each in stored.get("deleted", ()))):
        _upgrade([history["cup"], *reversed(history["earlier"])])
    return stored


def _upgrade(steps: list[Any]) -> None:
    """From the newest back, as each holds only what differs from the one before it."""
    setup, order = None, None
    for step in steps:
        if "setup" not in step and "order" not in step:
            continue
        setup, order = step.get("setup", setup), step.get("order", order)
        for team in setup["teams"]:
            if team[2] == f"made/{team[1]}":  # Its nation may have a flag by now.
                team[2] = emblem_for(team[1])
        teams, groups = len(setup["teams"]), dict(setup.get("format", {})).get("groups", 0)
        laid_out = order and 0 < groups < teams <= MOST_TEAMS
        step["arrangement"] = _arrangement(teams, groups) if laid_out else [[], [], []]


def _arrangement(teams: int, groups: int) -> list[Any]:
    size = 2 * math.ceil(teams / groups / 2)
    ring, days = [*range(2, size, 2), *range(size - 1, 0, -2)], []
    for turn in range(size - 1):
        seats = [0, *ring[turn:], *ring[:turn]]
        starts, halves = range(0, groups * size, size), range(size // 2)
        days.append([[at + seats[seat], at + seats[-1 - seat]] for at in starts for seat in halves])
    first_round = _byes_by_letter(groups) if groups != power_of_two(groups) else []
    return [days, list(enumerate(first_round, sum(map(len, days)))), []]


def _byes_by_letter(groups: int) -> list[Any]:
    slots, pairs = power_of_two(groups), list[Any]()
    byes = slots - groups
    for half in (0, 1):
        places = (("place", group, (group + half) % 2) for group in range(groups))
        ranked = sorted(places, key=lambda feed: feed[2])
        playing = ranked[byes:]
        matches = zip(playing, playing[len(playing) // 2 :], strict=False)
        for seed in seeding(slots)[::2]:
            pairs.append((ranked[seed], NOBODY) if seed < byes else next(matches))
    return pairs
