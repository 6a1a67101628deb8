"""Names for schools, put together as English place names are: Brack + en + vale."""

import numpy as np

from game.rules.league.limits import NAME_LENGTH
from game.rules.league.season import Ints

HEADS = """
    Ash Bay Elm Fen Fox Hay Ivy Oak Rye Sky Yew Alder Amber Apple Arrow Aspen Badger Barley Beacon
    Bell Birch Black Bram Briar Bridge Bright Broad Brook Cald Castle Cedar Chalk Cherry Clay Clear
    Cliff Clover Cold Copper Corn Crane Crow Deep Deer Dove Drake Dun Eagle East Elder Ember Fair
    Falcon Fern Finch Flint Frost Glen Gold Gorse Grange Green Grey Hare Hart Haw Hazel Heath Heron
    High Holly Honey Iron Kestrel King Lake Lark Laurel Lind Long Maple Marl Marsh Meadow Mill Moon
    Moss Nettle North Otter Pine Plover Queen Quill Rain Raven Red Reed River Robin Rock Rook Rose
    Rowan Rush Sage Salt Sand Silver Slate Snow South Sparrow Spring Star Stone Storm Summer Swan
    Swift Teal Thistle Thorn Timber Wald Warren Water West Wheat White Willow Wind Winter Wolf Wren
"""
LINKS = "en er ing wood field brook water bourne meadow"
TAILS = """
    by ton ham don den ley wyn bank bury cote dale dene fell ford gate hall hill holm hope mead
    mere moor more park port side stow vale view ward well wick beach brook cliff combe court crest
    croft field glade green grove haven heath hurst march marsh mount point reach ridge shire stead
    stone thorp ville worth bridge burgh castle hollow valley
"""


class Namer:
    """Draws names of given lengths: first a tail, then a stem that fills the rest."""

    def __init__(self) -> None:
        heads, links = HEADS.split(), LINKS.split()
        linked = [head + link for head in heads for link in links if _joins_well(head, link)]
        stems = sorted(heads + linked, key=len)
        tails = sorted(TAILS.split(), key=len)
        self._stems, self._tails = np.array(stems, object), np.array(tails, object)
        self._stem_lengths = np.array([len(stem) for stem in stems])
        self._tail_lengths = np.array([len(tail) for tail in tails])

    def draw(self, rng: np.random.Generator, count: int) -> list[str]:
        # Dealt rather than drawn, so that every length occurs even in the smallest league.
        every_length = np.arange(NAME_LENGTH.low, NAME_LENGTH.high + 1)
        lengths = rng.permutation(np.resize(every_length, count))
        shortest, longest = self._stem_lengths[[0, -1]]
        tails = _pick(rng, self._tail_lengths, lengths - longest, lengths - shortest)
        rest = lengths - self._tail_lengths[tails]
        stems = _pick(rng, self._stem_lengths, rest, rest)
        names: list[str] = (self._stems[stems] + self._tails[tails]).tolist()
        return names


def _joins_well(head: str, link: str) -> bool:
    return head[-1] != link[0] and not (head[-1] in "ey" and link[0] in "ei")


def _pick(rng: np.random.Generator, lengths: Ints, shortest: Ints, longest: Ints) -> Ints:
    """For each pair of bounds, a random index into the sorted `lengths` that is within them."""
    return rng.integers(lengths.searchsorted(shortest), lengths.searchsorted(longest, "right"))
