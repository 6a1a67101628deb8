"""What a column's heading says that it holds."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.words import folded


def _words(heading: str) -> list[str]:
    """Without case, accents, punctuation or plurals: team_names and “TeamName:” agree."""
    spaced = re.sub(r"\+/?[-−]|[±Δ]", " change ", re.sub("([a-z])([A-Z])", r"\1 \2", heading))
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(['(]|(?<=\w{3}))s(?![a-z])", "", folded(spaced)))


LONGEST = 120
# As in “Rating (Elo)”. One letter, as in “Team (A)”, is no remark.
REMARK = re.compile(r"(?<=.)[(\[][^)\]]{2}.*", re.DOTALL)
# Round the word "name", as in “What is the name of your team?”
FILLER = frozenset(("what", "is", "your", "the", "of", "please", "enter", "de", "du", "del"))
# “Previous points” and “Rank change” stand beside the column that is wanted.
ASIDE = frozenset(
    _words(
        "previous prev last old change chg diff difference delta move movement peak highest lowest"
        " best date id deviation against"
    )
)


class Meaning(NamedTuple):
    role: str
    doubt: int  # Of two columns with one role, the less doubtful is used. Equals compete.


class Headings:
    """For each role, its headings between commas, in groups from the surest to the least sure.

    A `loose` role also takes a heading that only contains one of its words.
    """

    def __init__(self, roles: Mapping[str, Sequence[str]], loose: Sequence[str] = ()) -> None:
        self._loose = loose
        self._known = {
            _key(heading): Meaning(role, 2 * place)
            for role, groups in roles.items()
            for place, group in enumerate(groups)
            for heading in group.split(",")
            if heading
        }

    def exact(self, heading: str) -> Meaning | None:
        if not 0 < len(heading) <= LONGEST:
            return None
        return self._known.get(_key(heading)) or self._known.get(_key(REMARK.sub("", heading)))

    def meaning(self, heading: str) -> Meaning | None:
        if (exact := self.exact(heading)) or not 0 < len(heading) <= LONGEST:
            return exact
        words = _words(REMARK.sub("", heading))
        # The last word counts: “Ranking points” are points, and an “Elo rank” is a rank.
        for word in reversed(words) if ASIDE.isdisjoint(words) else ():
            if (known := self._known.get(frozenset([word]))) and known.role in self._loose:
                return Meaning(known.role, max(known.doubt, 2) + 1)
        return None

    def columns(self, headings: Sequence[str], role: str) -> list[int]:
        """Those that say most surely that they have this role."""
        known = enumerate(map(self.meaning, headings))
        doubts = {column: each.doubt for column, each in known if each and each.role == role}
        least = min(doubts.values(), default=0)
        return [column for column, doubt in doubts.items() if doubt == least]


def _key(heading: str) -> frozenset[str]:
    words = frozenset(_words(heading))
    return words - FILLER if words & {"name", "nom", "nombre"} else words
