"""The nations that have a flag of their own."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from game.rules.teams import Team


@dataclass(frozen=True, slots=True)
class Nation:
    name: str
    other_names: tuple[str, ...] = ()

    @property
    def slug(self) -> str:
        return self.name.lower().replace(" ", "-")

    @property
    def emblem(self) -> str:
        return f"flag/{self.slug}"

    def team(self, team_id: int) -> Team:
        return Team(team_id, self.name, self.emblem)


NATIONS = (
    Nation("Afghanistan"),
    Nation("Argentina"),
    Nation("Australia"),
    Nation("Bangladesh"),
    Nation("Belgium"),
    Nation("Brazil", ("Brasil",)),
    Nation("Cameroon"),
    Nation("Canada"),
    Nation("Chile"),
    Nation("China", ("China PR",)),
    Nation("Colombia"),
    Nation("Croatia"),
    Nation("Czechia", ("Czech Republic",)),
    Nation("Denmark"),
    Nation("England"),
    Nation("Finland"),
    Nation("France"),
    Nation("Germany"),
    Nation("Ghana"),
    Nation("Greece"),
    Nation("India"),
    Nation("Ireland", ("Republic of Ireland",)),
    Nation("Italy"),
    Nation("Jamaica"),
    Nation("Japan"),
    Nation("Lithuania"),
    Nation("Mexico", ("México",)),
    Nation("Morocco"),
    Nation("Netherlands", ("Holland", "The Netherlands")),
    Nation("New Zealand"),
    Nation("Nigeria"),
    Nation("Norway"),
    Nation("Pakistan"),
    Nation("Poland"),
    Nation("Portugal"),
    Nation("Senegal"),
    Nation("South Africa"),
    Nation("South Korea", ("Korea", "Korea Republic", "Republic of Korea")),
    Nation("Spain"),
    Nation("Sri Lanka"),
    Nation("Sweden"),
    Nation("Switzerland"),
    Nation("United States", ("USA", "US", "United States of America")),
    Nation("Uruguay"),
)


def find_nation(name: str) -> Nation | None:
    """The nation that goes by this name, whatever its case, dots and hyphens."""
    return _by_name().get(_plain(name))


def emblem_for(name: str) -> str:
    """A nation's name gets its flag, and any other a generated one."""
    nation = find_nation(name)
    return nation.emblem if nation else f"made/{name}"


@cache
def _by_name() -> Mapping[str, Nation]:
    return {_plain(name): each for each in NATIONS for name in (each.name, *each.other_names)}


def _plain(name: str) -> str:
    return name.casefold().replace(".", "").replace("-", " ")
