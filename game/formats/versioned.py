"""Stored JSON as typed records, brought up from earlier versions a step at a time."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeAlias, TypeVar

import msgspec

from game.formats.errors import FormatError

R = TypeVar("R")

Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]
Share: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1)]

# Well-formed JSON can still hold nonsense, which an upgrade or the rules may trip over.
DAMAGE = (ValueError, LookupError, ArithmeticError, TypeError, RecursionError)


class NewerVersionError(FormatError):
    """Written by a later release, which may have stored things that this one would drop."""


@dataclass(frozen=True)
class Format(Generic[R]):
    """To change a released record, add an upgrade: the first turns version 1's JSON into 2's."""

    record: type[R]
    upgrades: tuple[Callable[[Any], Any], ...] = ()

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def read(self, stored: object, version: int) -> R:
        if version > self.version:
            raise NewerVersionError("it is from a newer Matchday")
        for upgrade in self.upgrades[version - 1 :]:
            stored = upgrade(stored)
        return msgspec.convert(stored, self.record)

    def decode(self, data: bytes) -> R:
        """A whole file, which names its own version."""
        stored = json.loads(data)
        return self.read(stored, msgspec.convert(stored, Versioned).version)


class Versioned(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]


def encoded(record: object) -> msgspec.Raw:
    """Encoded once, to be part of many saves."""
    return msgspec.Raw(msgspec.json.encode(record))
