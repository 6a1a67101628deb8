"""The envelope of saves and settings: a JSON object with a version number."""

import json
from collections.abc import Mapping

from game.formats.errors import FormatError
from game.formats.saved import Json, Saved

# Raise this only with a migration from the version before, and a fixture that tests it.
VERSION = 1


class NewerVersionError(FormatError):
    """Written by a later release, which may have stored things that this one would drop."""


def pack(contents: Mapping[str, Json]) -> bytes:
    return json.dumps({"version": VERSION, **contents}, separators=(",", ":")).encode()


def unpack(data: bytes, name: str) -> Saved:
    try:
        saved = Saved(json.loads(data), name)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"{name} is not whole JSON") from error
    if saved["version"].whole(1) > VERSION:
        raise NewerVersionError(f"{name} is from a newer Matchday")
    return saved
