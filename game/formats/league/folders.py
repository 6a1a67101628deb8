"""Finding league files in folders."""

import bisect
import contextlib
import os
from pathlib import Path
from typing import NamedTuple

from game.formats.errors import FormatError
from game.formats.files import cause
from game.formats.league import TEAMS_FILE
from game.rules.work import Work

SUFFIXES = (".txt", ".csv", ".tsv", ".dat")


class Item(NamedTuple):
    name: str
    is_folder: bool


def find(folder: Path, name: str) -> Path:
    """The file in any capitals: a program written on Windows may call it Results.txt."""
    with contextlib.suppress(OSError):
        if not (folder / name).exists():
            alike = (path for path in folder.iterdir() if path.name.lower() == name.lower())
            return min(alike, default=folder / name)
    return folder / name


def teams_file_at(path: Path) -> Path:
    """The file itself, or the stateTeams.txt in a folder. Never a pipe, which could stall."""
    try:
        file = find(path, TEAMS_FILE) if path.is_dir() else path
        if file.exists() and not file.is_file():
            raise FormatError(f"cannot read {file}: it is not an ordinary file")
    except OSError as error:
        raise FormatError(f"cannot read {path}: {cause(error)}") from error
    return file


def list_folder(folder: Path, items: list[Item]) -> Work[None]:
    """Fills `items` with the files that could be leagues and then the folders, each by name."""
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    item = Item(entry.name, entry.is_dir())
                    if _is_worth_listing(item):
                        bisect.insort(items, item, key=lambda it: (it.is_folder, it.name.lower()))
                yield 0
    except OSError as error:
        raise FormatError(f"cannot list {folder}: {cause(error)}") from error


def _is_worth_listing(item: Item) -> bool:
    return not item.name.startswith(".") and (
        item.is_folder or item.name.lower().endswith(SUFFIXES)
    )
