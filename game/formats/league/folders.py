"""Finding league files in folders."""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.formats.files import ordinary
from game.formats.league import RESULTS_FILE, TEAMS_FILE

SUFFIXES = (".txt", ".csv", ".tsv", ".dat")
DEEPEST = 12  # Folders: an IDE buries a program's output several down.


class HandIn(NamedTuple):
    teams: Path
    results: Path | None = None
    others: Sequence[Path] = ()  # Further files of those names, which are not used.


def find_hand_in(folder: Path, season: Path | None = None) -> HandIn:
    """The highest pair of files that lie side by side, or else the highest of each.

    A `season` takes the place of any that the folder has.
    """
    found: dict[str, list[Path]] = {TEAMS_FILE.lower(): [], RESULTS_FILE.lower(): []}
    for place, subfolders, files in os.walk(folder):
        # In any capitals: a program written on Windows may call it Results.txt.
        for name in files:
            found.get(name.lower(), []).append(Path(place, name))
        deep = len(Path(place).parts) - len(folder.parts) >= DEEPEST
        subfolders[:] = [name for name in subfolders if not (deep or name.startswith("."))]
    seasons, results = (sorted(paths, key=_precedence) for paths in found.values())
    if season:
        return HandIn(season, next(iter(results), None), seasons + results[1:])
    beside = {path.parent: path for path in reversed(results)}
    teams = min(seasons, key=lambda path: path.parent not in beside, default=folder / TEAMS_FILE)
    used = teams, beside.get(teams.parent, results[0] if results else None)
    return HandIn(*used, [path for path in seasons + results if path not in used])


def _precedence(path: Path) -> tuple[int, bool, Path]:
    return len(path.parts), path.name not in (TEAMS_FILE, RESULTS_FILE), path


def teams_file_at(path: Path) -> Path:
    """The file itself, or the stateTeams.txt in a folder, in any capitals."""
    with contextlib.suppress(OSError):  # Reading it will name the cause.
        if path.is_dir():
            alike = (each for each in path.iterdir() if each.name.lower() == TEAMS_FILE.lower())
            path = min(alike, key=_precedence, default=path / TEAMS_FILE)
    return ordinary(path)
