"""The mean and median that some programs write on each line of stateTeams.txt."""

import re
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from game.formats.league.lines import LineError, SchoolRecord
from game.rules.league.limits import ABILITY, MARGIN, MATCHES, SQUAD

ORDERS = (("mean", "median"), ("median", "mean"), ("mean",), ("median",))
# Between spaces, a name runs on to the first whole number.
FRACTIONS_IN_NAME = re.compile(r"(?: [0-9]{1,2}\.[0-9]++){1,2}$")


class Averages(NamedTuple):
    """Which of them each line states, and where."""

    names: tuple[str, ...]
    start: int  # Among the line's numbers; from its end if negative.
    counted: bool  # The line has a PLAYER_COUNT.


LAYOUTS = [
    Averages(names, start, counted)
    for counted in (True, False)
    for names in ORDERS
    # After the squad, after the margins, before the squad, or before the count.
    for start in dict.fromkeys((-MATCHES - len(names), -len(names), int(counted), 0))
]


def find_averages(sample: Sequence[SchoolRecord]) -> Averages | None:
    """The layout that half the lines fit, and of those the one whose figures are most right."""
    plain = 2 * sum(_is_counted(line.numbers) for line in sample) >= len(sample)
    if plain and not any(FRACTIONS_IN_NAME.search(line.name) for line in sample):
        return None
    found = {}
    for layout in LAYOUTS:
        parted = (_apart(line, layout) for line in sample)
        fitting = [(rest, stated) for rest, stated in parted if _fits(rest, stated, layout)]
        right = sum(not _slips(rest, stated, layout) for rest, stated in fitting)
        # Figures that are wrong need another sign that they are not abilities, or part of a name.
        meant = (
            any(_has_point(stated) for _, stated in fitting)
            or len(fitting) >= len(layout.names) == 2
        )
        if 2 * len(fitting) >= len(sample) and (4 * right >= len(sample) or (meant and not plain)):
            found[layout] = (len(fitting), layout.counted, right)
    return max(found, key=found.__getitem__, default=None)


def without_averages(line: SchoolRecord, layout: Averages | None) -> tuple[SchoolRecord, list[str]]:
    """The line with only its whole numbers left, and what is wrong with those taken out."""
    rest, stated = _apart(line, layout) if layout else (line, [])
    if fraction := next((number for number in rest.numbers if number % 1), None):
        raise LineError(f"'{fraction}' is not a whole number")
    if not rest.numbers:
        raise LineError("no squad follows the name")
    return rest, _slips(rest, stated, layout) if layout else []


def _is_counted(numbers: Sequence[float]) -> bool:
    return len(numbers) > MATCHES and numbers[0] == len(numbers) - 1 - MATCHES


def _has_point(numbers: Sequence[float]) -> bool:
    return any(isinstance(number, float) for number in numbers)


def _apart(line: SchoolRecord, layout: Averages) -> tuple[SchoolRecord, list[float]]:
    name = FRACTIONS_IN_NAME.sub("", line.name)
    numbers = [*map(float, line.name[len(name) :].split()), *line.numbers]
    place = slice(layout.start, layout.start + len(layout.names) or None)
    stated = numbers[place]
    del numbers[place]
    return SchoolRecord(line.id, name, numbers), stated


def _fits(rest: SchoolRecord, stated: list[float], layout: Averages) -> bool:
    numbers = rest.numbers
    if layout.counted:
        marked = _is_counted(numbers) and not any(number % 1 for number in numbers)
    else:
        marked = _has_point(stated) and not _has_point(numbers)
    return (
        marked
        and SQUAD.holds(len(numbers) - layout.counted - MATCHES)
        and all(abs(margin) <= MARGIN.high for margin in numbers[-MATCHES:])
        and (_has_point(stated) or all(ABILITY.holds(int(number)) for number in stated))
    )


def _slips(rest: SchoolRecord, stated: list[float], layout: Averages) -> list[str]:
    squad = rest.numbers[layout.counted : -MATCHES]
    if not squad or (layout.counted and not _is_counted(rest.numbers)):
        return []  # The line is refused for its length.
    right = {"mean": statistics.fmean(squad), "median": statistics.median(squad)}
    return [
        f"the {name} is given as {theirs:g}, but the squad's is {right[name]:g}"
        for name, theirs in zip(layout.names, stated, strict=True)
        if abs(theirs - right[name]) > (_rounding(theirs) if name == "mean" else 0)
    ]


def _rounding(mean: float) -> float:
    """Half its last place, whatever its precision, and a C++ float's error."""
    decimals = len(str(mean).partition(".")[2].rstrip("0"))
    return 0.5 * 10.0**-decimals + 1e-5
