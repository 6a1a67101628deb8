"""The rules that the numbers on a line can break, in words."""

from game.rules.league.limits import ABILITY, MARGIN, MATCHES, SQUAD


def faults(numbers: list[int], *, counted: bool) -> list[str]:
    """Every rule broken. `counted` says that the file has a PLAYER_COUNT column."""
    if counted:
        if len(numbers) != 1 + numbers[0] + MATCHES:
            return [_miscount(numbers)]
        return _values(numbers[1:-MATCHES], numbers[-MATCHES:])
    if len(numbers) <= MATCHES:
        return [f"only {len(numbers)} numbers follow the name: a team has a squad and 38 margins"]
    found = _values(numbers[:-MATCHES], numbers[-MATCHES:])
    if found and (margins := _margins_after_count(numbers)) not in (None, MATCHES):
        found[0] += f" (if {numbers[0]} is PLAYER_COUNT, there are {margins} margins, not 38)"
    elif found and len(numbers) > MATCHES + SQUAD.low and _lacks_one_margin(numbers):
        found[0] += " (if that is an ability, there are 37 margins, not 38)"
    return found


def _is_margin(number: int) -> bool:
    return MARGIN.holds(abs(number))


def _values(squad: list[int], margins: list[int]) -> list[str]:
    found = [] if SQUAD.holds(len(squad)) else [f"{len(squad)} players: a squad has {SQUAD}"]
    found += [
        f"ability {ability} of player {player} is outside {ABILITY}"
        for player, ability in enumerate(squad, 1)
        if not ABILITY.holds(ability)
    ]
    found += [
        f"margin {margin} in match {match}: a match is won or lost by {MARGIN}"
        for match, margin in enumerate(margins, 1)
        if not _is_margin(margin)
    ]
    return found


def _margins_after_count(numbers: list[int]) -> int | None:
    """How many margins the line has if its first number is PLAYER_COUNT and all else is right."""
    squad, margins = numbers[1 : 1 + numbers[0]], numbers[1 + numbers[0] :]
    fits = all(map(ABILITY.holds, squad)) and all(map(_is_margin, margins))
    return len(margins) if fits and SQUAD.holds(numbers[0]) else None


def _lacks_one_margin(numbers: list[int]) -> bool:
    first, *rest = numbers[-MATCHES:]
    return first > MARGIN.high and all(map(_is_margin, rest))


def _miscount(numbers: list[int]) -> str:
    count, following = numbers[0], len(numbers) - 1
    if following > MATCHES and numbers[1] == following - 1 - MATCHES:
        return (
            f"PLAYER_COUNT is {count}; if that number is part of the name, put the name in quotes"
        )
    if not SQUAD.holds(count):
        return f"PLAYER_COUNT is {count}: a squad has {SQUAD} players"
    if following < count:
        return f"PLAYER_COUNT is {count}, but only {following} numbers follow it"
    return f"PLAYER_COUNT is {count}, which leaves {following - count} margins, not {MATCHES}"
