"""Two saves' records of one game, as stored JSON, made into one."""

from collections import Counter
from typing import Any

# The fields that outlast any one game, by section. Those of the records all do.
LASTING = {
    "road": ("career",),
    "bracket": ("cups", "last_number"),
    "bottles": ("lessons",),
    "league": ("season",),
    "caps": ("stars", "best_streak", "lent"),
}
# These add up. Any other number is a best, and any other list a set.
TOTALS = (
    *("cups_won", "cups_watched", "nights_won", "state_titles", "trophies", "high_scores"),
    *("runs", "cuts", "titles"),
)


def merged(key: str, ours: Any, theirs: Any, *, apart: bool) -> Any:
    """Unless the saves grew up `apart`, one is a copy of the other and nothing counts twice."""
    if ours is None or theirs is None:
        return theirs if ours is None else ours
    if key in TOTALS and apart:
        return theirs + ours  # A shelf that overflows drops its first.
    if key == "duels":
        first, second = (Counter({(*row[:3],): row[3] for row in it}) for it in (ours, theirs))
        return [[*duel, n] for duel, n in (first + second if apart else first | second).items()]
    if key == "lessons":
        return {course: max(it, theirs[course], key=_reached) for course, it in ours.items()}
    if isinstance(ours, list):
        known = {_identity(key, each) for each in ours} | {None}
        return ours + [each for each in theirs if _identity(key, each) not in known]
    if isinstance(ours, dict) and key != "season":
        return {it: merged(it, ours.get(it), theirs.get(it), apart=apart) for it in ours | theirs}
    if isinstance(ours, int | float):
        return min(ours, theirs) if key == "best_place" else max(ours, theirs)
    return ours


def _reached(lesson: dict[str, Any]) -> tuple[int, bool]:
    return lesson["step"], lesson["game"] is not None


def _identity(key: str, item: Any) -> str | None:
    """None for the cup that every save starts with, if it was never touched."""
    if key == "cups":
        cup = item["cup"]
        touched = cup["number"] or cup["order"] or item["earlier"] or item["taken"]
        return f"{cup['seed']}/{cup['number']}" if touched else None
    return repr(item[0] if key == "lent" else item)
