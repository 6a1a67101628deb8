"""Who meets whom on each matchday of a group."""

from itertools import combinations
from typing import TypeAlias

# Two seats of a group, or two seeds of a draw. The first is named first.
Meeting: TypeAlias = tuple[int, int]

# Five teams leave so little slack that the circle must turn in this order, and be read from
# either end by turns, for nobody to play twice running.
TURNS_OF_FIVE = (0, 2, 1, 4, 3)


def matchdays(teams: int, seats: int) -> list[list[Meeting]]:
    """Every two seats meet once, the `teams` in the first seats on as few days as can be.

    The other seats are for latecomers, whose matches go wherever both sides are free.
    """
    circled = teams + teams % 2
    days = _circle(circled)
    for late in (pair for pair in combinations(range(seats), 2) if pair[1] >= circled):
        free = (day for day in days if not any(seat in late for pair in day for seat in pair))
        if (day := next(free, None)) is None:
            days.append(day := [])
        day.append(late)
    return [[_sides(*sorted(pair)) for pair in day] for day in days]


def _circle(seats: int) -> list[list[Meeting]]:
    """The circle method: the last seat stands still while the others go round it."""
    ring = [seats - 2, *range(0, seats - 2, 2), *range(seats - 3, 0, -2)]
    size, days = len(ring), list[list[Meeting]]()
    for turn in TURNS_OF_FIVE if size == len(TURNS_OF_FIVE) else range(size):
        day = [(ring[(turn + far) % size], ring[turn - far]) for far in range(1, seats // 2)]
        if size == len(TURNS_OF_FIVE) and len(days) % 2:
            day.reverse()
        # Neither first nor last, so that the rests are the same if that seat is empty.
        day.insert(max(1, len(day) - 1), (ring[turn], seats - 1))
        days.append(day)
    return days


def _sides(lower: int, higher: int) -> Meeting:
    """By parity, which shares out being first however many of the seats are taken."""
    return (lower, higher) if (higher - lower) % 2 else (higher, lower)
