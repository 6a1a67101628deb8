"""Road to State in a save. Only the other 4,999 schools are made again from the seed.

`Run` and the records in it are the format, so renaming one of their fields needs an upgrade.
"""

import contextlib
import re
from statistics import fmean
from typing import Any

import msgspec
from msgspec import Struct

from game.formats.knockout import SavedCup, restored_cup
from game.formats.versioned import DAMAGE, Count, Format
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.road import tournament
from game.rules.road.calendar import BYES, MATCHDAYS
from game.rules.road.career import Career
from game.rules.road.run import Phase, Run

BOTTLES_A_FIXTURE = 4
NEW_RULES = (
    "Road to State has new rules. Your run goes on from the bar, with {} more bottles."
    " A fixture that was under way begins again."
)


class SavedRun(Struct):
    state: Run
    cup: SavedCup | None = None


class SavedRoad(Struct, omit_defaults=True):
    career: Career = Career()
    started: Count = 0
    season: Count = 0
    run: Any = None  # A SavedRun, read by itself so that damage to it spares the career.
    unlocked: tuple[str, ...] = ()  # Feats whose rewards this run opened, once it is over.
    damaged_run: Any = None  # The last that could not be read, as it was found.
    news: str = ""  # From an upgrade. It is kept until it has been told.


def restored_run(stored: object) -> tuple[Run, Cup | None]:
    if re.search(rb"\d{300}", msgspec.json.encode(stored)):  # Past what a float can hold.
        raise RuleError("It holds a number that no play could reach.")
    saved = msgspec.convert(stored, SavedRun)
    run, cup = saved.state, restored_cup(saved.cup) if saved.cup else None
    run.check()
    fits = tournament.fits(cup, run.school.team, run.ties) if cup else not run.at_state
    # A tie goes into the bracket only once its result has been left.
    if not fits or (cup and run.phase is Phase.RESULT and not cup.waiting):
        raise RuleError("Its bracket is not that of its ties.")
    return run, cup


def _score_by_the_touch(road: dict[str, Any]) -> dict[str, Any]:
    if old := road.get("run"):
        with contextlib.suppress(*DAMAGE, AttributeError):  # Damage is told when it is read.
            road["run"], bonus = _carried_over(old)
            road["news"] = NEW_RULES.format(bonus) if bonus is not None else ""
    return road


def _carried_over(old: dict[str, Any]) -> tuple[dict[str, Any], int | None]:
    """A run from when a matchday was one chance, and the bottles that it is given to catch up."""
    margins = [sum(points for _, points in day["score"]["lines"]) for day in old["matchdays"]]
    ties = [tie["goals"][0] > tie["goals"][1] for tie in old["ties"]]
    place, over, cup = old["place"], old["phase"] == "ending", old["cup"]
    bonus = BOTTLES_A_FIXTURE * (len(margins) + len(ties))
    if place is not None:
        # A season that closed early was conceded from a lead, or seen out at its pace.
        margins += [-1 if cup else round(fmean(margins)) or -1] * (MATCHDAYS - len(margins))
    replays, had_replay = ties.count(False), old["terms"]["season"] < 4
    out = ties[-1:] == [False] and (over or replays > had_replay)
    rounds = [1] * (bool(cup) and place <= BYES) + [1] * ties.count(True) + [-1] * out
    judged = out or len(rounds) == 7 or (place is None and len(margins) == MATCHDAYS)
    squad = [player | {"trait": player["trait"] or "plain"} for player in old["squad"]]
    squad.sort(key=lambda player: (player["trait"] == "plain", -player["ability"]))
    if old["phase"] == "prize":
        winner = next((each for each in squad if each["trait"] == "plain"), squad[-1])
        winner["trait"] = old["visit"]["challenge"]["prizes"][0]
    build = {
        "squad": squad,
        "rules": [{"key": key} for key in old["house_rules"]],
        "bottles": old["bottles"] + bonus * (not over),
    }
    run = {
        "terms": old["terms"],
        "school": old["school"],
        "build": build,
        "phase": "ending" if over else "result" if judged else "bar",
        "results": [{"points": points} for points in margins + rounds],
        "place": place,
        "replays": replays - out,
    }
    return {"state": run, "cup": cup}, None if over else bonus


ROAD = Format(SavedRoad, (_score_by_the_touch,))
