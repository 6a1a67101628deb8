"""The nations that have a flag of their own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from game.rules.content import content
from game.rules.teams import Team
from game.rules.words import folded


@dataclass(frozen=True, slots=True)
class Nation:
    name: str
    other_names: tuple[str, ...]

    @property
    def slug(self) -> str:
        return folded(self.name).replace(" ", "-")

    @property
    def emblem(self) -> str:
        return f"flag/{self.slug}"

    def team(self, team_id: int) -> Team:
        return Team(team_id, self.name, self.emblem)


NATIONS = tuple(Nation(*row) for row in content("nations", dict[str, tuple[str, ...]]).items())


def find_nation(name: str) -> Nation | None:
    """The nation that goes by this name, whatever its case, accents and punctuation."""
    return _by_name().get(_plain(name))


def emblem_for(name: str) -> str:
    """A nation's name gets its flag, and any other a generated one."""
    nation = find_nation(name)
    return nation.emblem if nation else f"made/{name}"


@cache
def _by_name() -> Mapping[str, Nation]:
    return {_plain(name): each for each in NATIONS for name in (each.name, *each.other_names)}


def _plain(name: str) -> str:
    return re.sub(r"\bthe\b|[\s.,'–-]", "", folded(name).replace("&", "and"))
