"""The bar's regulars as rivals, with their tables, traits and styles looked up."""

from dataclasses import dataclass
from typing import Any

from game.rules import regulars
from game.rules.caps.computer import Style
from game.rules.caps.tables import TABLES, Table
from game.rules.caps.tactics import Intent
from game.rules.caps.traits import PLAIN, TRAITS, Cap, Squad, Trait


@dataclass(frozen=True, slots=True)
class Rival:
    key: str
    name: str
    blurb: str
    table: Table
    style: Style
    traits: tuple[Trait, ...]  # From the keeper forwards.

    def squad(self, ability: int = 25) -> Squad:
        return tuple(Cap(ability, trait) for trait in self.traits)


def _rival(regular: regulars.Regular) -> Rival:
    fields: dict[str, Any] = regular.style | {
        "favourite": Intent[regular.style["favourite"].upper()]
    }
    traits = tuple(PLAIN if key == PLAIN.key else TRAITS[key] for key in regular.traits)
    return Rival(
        regular.key, regular.name, regular.blurb, TABLES[regular.table], Style(**fields), traits
    )


REGULARS = {key: _rival(regular) for key, regular in regulars.REGULARS.items()}
