"""Names for schools, put together as English place names are: Brack + en + vale."""

import numpy as np

from game.rules.league.limits import NAME_LENGTH
from game.rules.league.season import Ints

HEADS = """
    Alder Amber Apple Arrow Ash Aspen Badger Barley Bay Beacon Bell Birch Black Brack Bram Briar
    Bright Broad Cald Chalk Cherry Chest Clay Clear Clover Cold Copper Corn Crane Crow Deep Deer
    Dove Drake Dun Eagle East Elder Elm Ember Fair Falcon Fen Fern Finch Flint Fox Frost Glen Gold
    Gorse Grange Grey Hare Hart Haw Hay Hazel Heron High Hollin Holly Honey Iron Ivy Kestrel King
    Lake Lark Laurel Lind Long Maple Marl Marrow Mill Moon Nettle North Oak Otter Pember Pine
    Plover Queen Quill Rain Raven Red Reed River Robin Rock Rook Rose Rowan Rush Rye Sage Salt Sand
    Sher Silver Sky Slate Snow South Sparrow Spring Star Storm Summer Swan Swift Tam Teal Thistle
    Thorn Timber Toll Wald Warren West Wheat Whit White Willow Wind Winter Wolf Wren Yew
"""
# A syllable suits only a short head that ends in a consonant; a word suits any.
SYLLABLES = "en er ing"
WORDS = "wood bourne meadow water land"
TAILS = """
    ton ham don den wyn bank bury cote dale dene fell ford gate hall hill holm hope mead
    mere moor more park port side stow vale view ward well wick beach brook cliff combe court crest
    croft field glade green grove haven heath hurst march marsh mount point reach ridge shire stead
    stone thorp ville worth bridge burgh castle hollow valley
"""


class Namer:
    """Draws names of given lengths: first a tail, then a stem that fills the rest."""

    def __init__(self) -> None:
        heads = HEADS.split()
        linked = [head + word for head in heads for word in WORDS.split() if head[-1] != word[0]]
        linked += [head + link for head in filter(_is_blunt, heads) for link in SYLLABLES.split()]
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


def _is_blunt(head: str) -> bool:
    return len(head) <= len("Brack") and head[-1] not in "aeiouynr"


def _pick(rng: np.random.Generator, lengths: Ints, shortest: Ints, longest: Ints) -> Ints:
    """For each pair of bounds, a random index into the sorted `lengths` that is within them."""
    return rng.integers(lengths.searchsorted(shortest), lengths.searchsorted(longest, "right"))
