"""The save: a section for each game and one for the records, each with a version of its own."""

import contextlib
from functools import reduce
from operator import getitem
from typing import Any

from msgspec import Raw, Struct

from game.formats.versioned import Format, Versioned, encoded


class Section(Versioned):
    seed: int
    state: Raw
    # The line on the game's home card, so that showing it loads no game. None if it is unknown.
    summary: str | None = None


class Save(Struct):
    sections: dict[str, Any]  # Each is held encoded, and checked when its game is loaded.
    latest_game: str | None = None

    def __post_init__(self) -> None:
        self.sections = {key: encoded(section) for key, section in self.sections.items()}


def _count_finished_cups(save: dict[str, Any]) -> None:
    """Version 1 remembered only the last 500 games that it had counted."""
    with contextlib.suppress(LookupError, TypeError):  # Damage is told when the game loads.
        for cup in (history["cup"] for history in save["cups"]["cups"]):
            if len(cup["results"]) == len(cup["setup"]["teams"]) - 1:
                save["records"]["counted"] += [f"cup/{cup['seed']}/{cup['number']}"]


def _split_into_sections(save: dict[str, Any]) -> dict[str, Any]:
    _count_finished_cups(save)
    keys = {"bracket": "cups"} | {name: name for name in ("bottles", "league", "caps", "records")}
    sections = {
        name: {"version": 1, "seed": save["seed"], "state": save[key]}
        for name, key in keys.items()
        if key in save
    }
    return {"sections": sections, "latest_game": save.get("latest_game")}


def _gather_records(save: dict[str, Any]) -> dict[str, Any]:
    """Version 2 kept these in each game's own section, where only that game could read them."""

    def stored(*path: str, kind: type = int) -> Any:
        with contextlib.suppress(LookupError, TypeError):  # Damage is told when the game loads.
            value = reduce(getitem, (path[0], "state", *path[1:]), save["sections"])
            return value if type(value) is kind else None

    yet_to_play = stored("road", "run", "matchdays", kind=list) == []
    gathered = {
        "nights_won": stored("bottles", "last_orders", "runs_won"),
        "state_titles": stored("road", "career", "titles"),
        "best_place": stored("road", "career", "best_place"),
        "has_flicked": stored("caps", "taught", kind=bool)
        or (stored("road", "started") or 0) > yet_to_play,
    }
    if (records := stored("records", kind=dict)) is not None:
        records.update({key: value for key, value in gathered.items() if value and value > 0})
    return save


SAVE = Format(Save, (_split_into_sections, _gather_records))
