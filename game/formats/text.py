"""Text as people save it: UTF-8, UTF-16 or Windows-1252, with or without a BOM, any line ends."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO, cast

from game.formats.errors import FormatError

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
SNIFFED_BYTES = 256
# How the "surrogateescape" handler marks a byte that is not UTF-8.
STRAY_BYTE = "[\udc80-\udcff]"


def decode(data: bytes, source: str) -> str:
    """The whole of `data`, its lines ending in "\\n". `source` names it in an error."""
    blocks = text_blocks(io.BytesIO(data), source, size=len(data), longest_line=len(data))
    return "".join(text for _, text in blocks)


def text_blocks(
    file: BinaryIO, source: str, *, size: int, longest_line: int
) -> Iterator[tuple[int, str]]:
    """Whole lines, about `size` characters at a time, each block with its first line's number.

    A line longer than `longest_line` may be cut short, but never to that length or less. So an
    endless line costs no memory, and the caller can still tell that it must be refused.
    """
    buffered = io.BufferedReader(cast(io.RawIOBase, file))
    encoding = _sniff(buffered.peek(SNIFFED_BYTES)[:SNIFFED_BYTES])
    errors = "surrogateescape" if encoding == "utf-8-sig" else "strict"
    line = 1
    with io.TextIOWrapper(buffered, encoding, errors) as stream:
        try:
            while text := stream.read(size) + stream.readline(longest_line + 1):
                yield line, _mended(text, source, line)
                line += text.count("\n")
        except UnicodeError as error:
            raise FormatError(f"{source} is cut short or damaged {encoding.upper()}") from error


def _sniff(head: bytes) -> str:
    for marks, encoding in MARKS:
        if head.startswith(marks):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each Latin letter or digit.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def _mended(text: str, source: str, first_line: int) -> str:
    if "\0" in text:
        line = first_line + text.count("\n", 0, text.index("\0"))
        raise FormatError(f"{source}, line {line}: not plain text; save the file as text or CSV")
    if text.isascii() or not re.search(STRAY_BYTE, text):
        return text
    lines = enumerate(text.split("\n"), first_line)
    return "\n".join(_as_windows_1252(line, f"{source}, line {number}") for number, line in lines)


def _as_windows_1252(line: str, where: str) -> str:
    """Decided line by line, so that a file pasted together from two editors reads rightly."""
    if not re.search(STRAY_BYTE, line):
        return line
    try:
        return line.encode("utf-8", "surrogateescape").decode("cp1252")
    except UnicodeError as error:
        raise FormatError(f"{where}: not UTF-8, UTF-16 or Windows-1252 text") from error
