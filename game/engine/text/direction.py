"""Right-to-left text, put in order by the Unicode bidirectional algorithm."""

import itertools
import re
import unicodedata
from collections.abc import Iterator

from bidi import get_display
from bidi.mirror import MIRRORED

# Unicode's isolates keep a name's direction from spreading to the sentence round it.
OPEN_ISOLATE, CLOSE_ISOLATE = "\u2068", "\u2069"
RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}
JOINERS = "\u200c\u200d"  # Invisible, but they say whether the letters either side join.
# The library does not mirror brackets. These two invisible characters follow each one through
# it, and come out the other way round wherever the text was reversed.
TRACER = "\u200b\u2060"
REVERSED_BRACKET = re.compile(f"{TRACER[::-1]}(.)")


def in_display_order(text: str) -> str:
    """From left to right, but with each word still spelled forwards, for its letters to join."""
    if RIGHT_TO_LEFT.keys().isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    traced = "".join(each + TRACER if each in MIRRORED else each for each in text)
    shown = REVERSED_BRACKET.sub(
        lambda found: MIRRORED.get(found[1], found[1]), str(get_display(traced))
    )
    stretches = ("".join(each) for _, each in itertools.groupby(shown, _may_be_backwards))
    return "".join(each[::-1] if _is_backwards(each) else each for each in stretches)


def with_isolates_reopened(lines: list[str]) -> Iterator[str]:
    """A name that is broken over two lines is isolated in both."""
    depth = 0
    for line in lines:
        yield OPEN_ISOLATE * depth + line
        depth = max(0, depth + line.count(OPEN_ISOLATE) - line.count(CLOSE_ISOLATE))


def _may_be_backwards(character: str) -> bool:
    return character in JOINERS or unicodedata.bidirectional(character) in (*RIGHT_TO_LEFT, "NSM")


def _is_backwards(stretch: str) -> bool:
    return unicodedata.bidirectional(stretch.rstrip(JOINERS)[-1:] or " ") in RIGHT_TO_LEFT
