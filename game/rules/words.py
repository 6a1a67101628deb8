"""Numbers and lists in English, and text as it is compared."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

# Unicode does not take Ł, Ø or Æ apart as it does É, but it names them after their plain letters.
PLAIN_LETTERS = re.compile(
    r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]{1,2})(?: WITH .*)?"
)
OTHER_LETTERS = {"ð": "d", "þ": "th", "ŋ": "n", "ə": "e", "’": "'"}
COMMANDING = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]")
UNSEEN = ("Cc", "Cf", "Cs", "Me", "Mn", "Zl", "Zp", "Zs")
# Letters and symbols by their class, which nevertheless draw nothing.
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
MINUS = "−"


def counted(count: int, noun: str) -> str:
    """Such as "1 school" or "5,000 schools"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def ordinal(number: int) -> str:
    """Such as "2nd", "12th" or "1,021st"."""
    teen = number % 100 // 10 == 1
    suffix = "th" if teen else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", MINUS) if number else "0"


def listed(items: Sequence[str]) -> str:
    """Such as "Ann, Bo and Cy"."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def isolated(name: str) -> str:
    """A name to set in a sentence. One written right to left would otherwise reverse it."""
    if name.isascii() or {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def quoted(text: str, longest: int) -> str:
    """A user's text to cite in a message."""
    return f"“{isolated(text[:longest])}{'…' if len(text) > longest else ''}”"


def printable(text: str) -> str:
    """With whatever could command a terminal, or turn its line round, spelled as an escape."""
    return COMMANDING.sub(lambda found: ascii(found[0])[1:-1], text)


def is_visible(name: str) -> bool:
    """Spaces, fillers, control characters and accents with no letter under them are not."""
    return any(
        each not in BLANK_LETTERS and unicodedata.category(each) not in UNSEEN for each in name
    )


def folded(text: str) -> str:
    """Text as it is searched and sorted: without capitals, accents, strokes or ligatures."""
    if text.isascii():
        return text.lower()
    return "".join(map(_plain, unicodedata.normalize("NFKD", text).casefold()))


@lru_cache(maxsize=4096)
def _plain(letter: str) -> str:
    if unicodedata.combining(letter):
        return ""
    plain = PLAIN_LETTERS.fullmatch(unicodedata.name(letter, ""))
    return plain[1].lower() if plain else OTHER_LETTERS.get(letter, letter)
