"""One cup as a file of its own, for another copy of the game to open."""

from dataclasses import replace
from pathlib import Path

import msgspec

from game.formats.errors import FormatError
from game.formats.files import replacing
from game.formats.knockout import SavedCup, restored_cup, saved_cup
from game.formats.knockout_upgrade import cup_file_to_2
from game.formats.versioned import DAMAGE, Format, Versioned
from game.rules.knockout.cup import Cup
from game.rules.knockout.field import checked_name, tidy

SUFFIX = ".cup"
KEY = "matchday_cup"


class CupFile(msgspec.Struct):
    cup: SavedCup = msgspec.field(name=KEY)


CUP_FILE = Format(CupFile, (cup_file_to_2,))


def write_cup(cup: Cup, path: Path) -> None:
    with replacing(path) as file:
        file.write(msgspec.json.encode({"version": CUP_FILE.version, KEY: saved_cup(cup)}) + b"\n")


def is_cup_file(path: Path, text: str) -> bool:
    """A chat or a mail program may have renamed it."""
    return path.suffix.lower() == SUFFIX or f'"{KEY}"' in text


def parse_cup(text: str, source: str) -> Cup:
    try:
        stored = msgspec.json.decode(text)
        version = msgspec.convert(stored, Versioned).version
        cup = restored_cup(CUP_FILE.read(stored, version).cup)
        # Two schools may share a name.
        teams = tuple(
            replace(team, name=checked_name(team.name, others=()), group=tidy(team.group))
            for team in cup.setup.teams
        )
        setup = replace(cup.setup, title=tidy(cup.setup.title) or "Cup", teams=teams)
    except DAMAGE as error:
        raise FormatError(f"{source} cannot be opened as a cup: {error}") from error
    return replace(cup, setup=setup)
