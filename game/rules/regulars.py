"""The bar's regulars, as regulars.toml describes them. It imports no game, as Home shows them."""

from typing import Any, TypeAlias

import msgspec

from game.rules.content import content

Lines: TypeAlias = tuple[str, ...]  # Ways to say one thing.


class AtBottles(msgspec.Struct, frozen=True):
    tip: str  # Points to a lesson, on "{}".
    greeting: Lines
    wagering: Lines
    taking: Lines  # "{}" is the number taken.
    confident: Lines
    worried: Lines
    won: Lines
    lost: Lines
    on_help: Lines


class Hosting(msgspec.Struct, frozen=True):
    """Said by any of them."""

    two_greeted: Lines
    one_of_two_lost: Lines
    no_hint: Lines
    new_rule: Lines
    paused: Lines
    last_chance: Lines
    conceding: Lines
    closing: Lines


class AtTable(msgspec.Struct, frozen=True):
    """A line has two short rows to fit in."""

    greeting: Lines
    scored: Lines
    conceded: Lines
    admiring: Lines  # The player's goal was a fine one.
    own_goal: Lines  # By either side.
    passed: Lines
    worried: Lines  # The player has passed.
    missed: Lines
    relieved: Lines  # The player has missed.
    post: Lines
    toppled: Lines
    won: Lines
    lost: Lines


class Regular(msgspec.Struct, frozen=True):
    key: str  # In saves, and the name of their sprites.
    name: str
    level: str  # At bottles.
    shoulder: int  # From the middle of the sprite.
    about: str  # How they play bottles,
    blurb: str  # and how they play caps.
    table: str  # Their home table's key.
    traits: tuple[str, ...]  # From the keeper forwards.
    style: dict[str, Any]  # The fields of a `caps.computer.Style`.
    at_bottles: AtBottles
    at_table: AtTable

    @property
    def mention(self) -> str:
        """The name inside a sentence."""
        return self.name.replace("The ", "the ")


class _Cast(msgspec.Struct):
    regular: list[Regular]
    host: Hosting


_CAST = content("regulars", _Cast)
HOST = _CAST.host
REGULARS = {regular.key: regular for regular in _CAST.regular}
BY_LEVEL = {regular.level: regular for regular in REGULARS.values()}
