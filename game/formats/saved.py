"""Checked access to saved JSON, so that a damaged save is refused when it is opened."""

import math
from collections.abc import Callable, Iterable
from enum import Enum
from typing import NoReturn, TypeAlias, TypeVar

from game.formats.errors import FormatError
from game.rules.teams import Team

# What `json.dumps` takes: dicts, lists, tuples, strings, numbers, booleans and None.
Json: TypeAlias = object

T = TypeVar("T")
E = TypeVar("E", bound=Enum)


class Saved:
    """One value of a save, which knows where in the save it stands."""

    __slots__ = ("_value", "_where")

    def __init__(self, value: Json, where: str = "save") -> None:
        self._value = value
        self._where = where

    def __getitem__(self, key: str) -> "Saved":
        """A missing key reads as null, so that later versions can add optional ones."""
        if not isinstance(self._value, dict):
            self.refuse("an object")
        return Saved(self._value.get(key), f"{self._where}.{key}")

    def refuse(self, expected: str) -> NoReturn:
        raise FormatError(f"{self._where} should be {expected}")

    def optional(self, read: Callable[["Saved"], T]) -> T | None:
        return None if self._value is None else read(self)

    def items(self, length: int | None = None) -> list["Saved"]:
        if not isinstance(self._value, list):
            self.refuse("a list")
        if length is not None and len(self._value) != length:
            self.refuse(f"a list of {length}")
        return [Saved(item, f"{self._where}[{index}]") for index, item in enumerate(self._value)]

    def pair(self, read: Callable[["Saved"], T]) -> tuple[T, T]:
        first, second = self.items(2)
        return read(first), read(second)

    def text(self) -> str:
        if not isinstance(self._value, str):
            self.refuse("text")
        return self._value

    def flag(self) -> bool:
        if not isinstance(self._value, bool):
            self.refuse("true or false")
        return self._value

    def whole(self, low: float = 0, high: float = math.inf) -> int:
        if type(self._value) is not int or not low <= self._value <= high:
            self.refuse(f"a whole number from {low} to {high}")
        return self._value

    def number(self, low: float = -1e308, high: float = 1e308) -> float:
        value = self._value
        if isinstance(value, bool) or not isinstance(value, int | float):
            self.refuse("a number")
        if not low <= value <= high:
            self.refuse(f"a number from {low} to {high}")
        return float(value)

    def one_of(self, choices: Iterable[str]) -> str:
        allowed = list(choices)
        if self.text() not in allowed:
            self.refuse(f"one of {', '.join(allowed)}")
        return self.text()

    def member(self, kind: type[E]) -> E:
        return kind(self.one_of(member.value for member in kind))


def team_to_json(team: Team) -> Json:
    return [team.id, team.name, team.emblem, team.rating]


def read_team(saved: Saved) -> Team:
    team_id, name, emblem, rating = saved.items(4)
    return Team(team_id.whole(), name.text(), emblem.text(), rating.optional(Saved.number))
