"""The nations that have a flag of their own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from game.rules.teams import Team
from game.rules.words import folded


@dataclass(frozen=True, slots=True)
class Nation:
    name: str
    other_names: tuple[str, ...] = ()

    @property
    def slug(self) -> str:
        return folded(self.name).replace(" ", "-")

    @property
    def emblem(self) -> str:
        return f"flag/{self.slug}"

    def team(self, team_id: int) -> Team:
        return Team(team_id, self.name, self.emblem)


NATIONS = (
    Nation("Afghanistan"),
    Nation("Albania", ("Shqipëria",)),
    Nation("Algeria", ("Algérie",)),
    Nation("Argentina"),
    Nation("Australia"),
    Nation("Austria", ("Österreich",)),
    Nation("Bangladesh"),
    Nation("Belgium"),
    Nation("Bosnia and Herzegovina", ("Bosnia", "Bosnia-Herzegovina", "Bosnia and Herz.")),
    Nation("Brazil", ("Brasil",)),
    Nation("Cameroon"),
    Nation("Canada"),
    Nation("Cape Verde", ("Cabo Verde", "Cape Verde Islands")),
    Nation("Chile"),
    Nation("China", ("China PR",)),
    Nation("Colombia"),
    Nation("Costa Rica"),
    Nation("Croatia"),
    Nation("Curaçao"),
    Nation("Czechia", ("Czech Republic",)),
    Nation("Denmark"),
    Nation("DR Congo", ("Congo DR", "DRC", "Congo-Kinshasa", "Democratic Republic of Congo")),
    Nation("Ecuador"),
    Nation("Egypt"),
    Nation("England"),
    Nation("Finland"),
    Nation("France"),
    Nation("Georgia"),
    Nation("Germany", ("Deutschland",)),
    Nation("Ghana"),
    Nation("Greece"),
    Nation("Haiti"),
    Nation("Hungary", ("Magyarország",)),
    Nation("Iceland"),
    Nation("India"),
    Nation("Iran", ("IR Iran", "Islamic Republic of Iran")),
    Nation("Iraq"),
    Nation("Ireland", ("Republic of Ireland",)),
    Nation("Italy", ("Italia",)),
    Nation("Ivory Coast", ("Côte d'Ivoire",)),
    Nation("Jamaica"),
    Nation("Japan"),
    Nation("Jordan"),
    Nation("Lithuania"),
    Nation("Mexico"),
    Nation("Morocco"),
    Nation("Netherlands", ("Holland", "Nederland")),
    Nation("New Zealand"),
    Nation("Nigeria"),
    Nation("North Macedonia", ("Macedonia", "N. Macedonia")),
    Nation("Northern Ireland", ("N. Ireland",)),
    Nation("Norway"),
    Nation("Pakistan"),
    Nation("Panama"),
    Nation("Paraguay"),
    Nation("Poland"),
    Nation("Portugal"),
    Nation("Qatar"),
    Nation("Romania"),
    Nation("Russia", ("Russian Federation",)),
    Nation("Saudi Arabia", ("KSA",)),
    Nation("Scotland"),
    Nation("Senegal"),
    Nation("Serbia", ("Srbija",)),
    Nation("Slovakia", ("Slovak Republic", "Slovensko")),
    Nation("Slovenia", ("Slovenija",)),
    Nation("South Africa"),
    Nation("South Korea", ("Korea", "Korea Republic", "Korea Rep.", "Republic of Korea")),
    Nation("Spain", ("España",)),
    Nation("Sri Lanka"),
    Nation("Sweden"),
    Nation("Switzerland"),
    Nation("Tunisia", ("Tunisie",)),
    Nation("Türkiye", ("Turkey",)),
    Nation("Ukraine"),
    Nation("United States", ("USA", "US", "United States of America")),
    Nation("Uruguay"),
    Nation("Uzbekistan"),
    Nation("Wales", ("Cymru",)),
)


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
