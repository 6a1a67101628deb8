"""A team, as the cup, the league and the cap table all know it."""

from dataclasses import dataclass

from game.rules.words import isolated


@dataclass(frozen=True, slots=True)
class Team:
    id: int  # Identity: two schools can share a name.
    name: str
    emblem: str  # "flag/<nation>", "crest/<school ID>", or "made/<any text>" for a generated flag.
    rating: float | None = None
    group: str = ""  # In a cup, if its list says which.

    def __str__(self) -> str:
        """The name as it is set in a sentence on screen: f"{winner} beat {loser}"."""
        return isolated(self.name)


def school_crest(school_id: int) -> str:
    return f"crest/{school_id}"
