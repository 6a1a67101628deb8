"""The released data folders, and a game's section of the save as the JSON that would be stored."""

import json
from pathlib import Path

import msgspec

FIXTURES = Path(__file__).parent / "fixtures"
VERSION_1, VERSION_2 = FIXTURES / "version-1", FIXTURES / "version-2"
# Stored as lists, in an order that differs from process to process.
SETS = ("locked", "feats", "found", "earned")


def stored(progress):
    return json.loads(msgspec.json.encode(progress.to_record()), object_hook=_with_sets_sorted)


def reopened(kind, context, state):
    return kind(context, kind.FORMAT.read(state, kind.FORMAT.version))


def _with_sets_sorted(record):
    return record | {key: sorted(record[key]) for key in SETS if isinstance(record.get(key), list)}
