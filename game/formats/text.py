"""Bytes into text, in the encoding that chardet finds or the one that is named."""

import codecs
import io
import locale
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeAlias

from game.formats.errors import FormatError
from game.formats.files import reading

UTF = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
NON_LATIN = ("cp874", "cp932", "cp936", "cp949", "cp950", "cp1251", "cp1253", "cp1255", "cp1256")
# A short list cannot tell one of these from another, so only one is offered.
LATIN = ("cp1250", "cp1252", "cp1254", "cp1257", "cp1258")
# Other scripts have whole words of such bytes. Offered their pages for a few lone accents among
# numbers, chardet takes most Western seasons for Thai or Chinese.
NON_LATIN_WORD = re.compile(rb"(?:[\x80-\xff].?){3}")
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # How a zip starts, and Office's older container.
MEGABYTE = 1024 * 1024

Notify: TypeAlias = Callable[[str], object]


class Text(NamedTuple):
    text: str  # Its lines end in "\n".
    notices: list[str]  # What the user should be told of how it was read.


def read_text(path: Path, encoding: str | None = None) -> Text:
    """The whole of a small file, such as a list of teams. A workbook gives a line a row."""
    with reading(path) as file:
        data = file.read(MEGABYTE + 1)
    notices: list[str] = []
    if data.startswith(WORKBOOKS):
        from game.formats.workbook import first_sheet  # Text need not wait for it to load.

        return Text(first_sheet(path, notices.append), notices)
    if len(data) > MEGABYTE:
        raise FormatError(f"{path} is over 1 MB, too large for a list")
    blocks = text_blocks(io.BytesIO(data), str(path), MEGABYTE, encoding, notices.append)
    return Text("".join(text for _, text in blocks), notices)


def text_blocks(
    file: BinaryIO, source: str, size: int, encoding: str | None, notify: Notify
) -> Iterator[tuple[int, str]]:
    """Whole lines, about `size` bytes at a time, each block with its first line's number.

    Only a line longer than a block is cut, so that an endless one costs no memory.
    """
    decoder = codecs.getincrementaldecoder(encoding or "ascii")()
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    line, rest, ended = 1, "", False
    while not ended:
        data = file.read(size)
        ended = not data
        # A season's first accent may come after 100 MB, so the question waits for its block.
        if not encoding and (b"\0" in data or not data.isascii()):
            data += file.read(size)
            encoding = _detect(data, source, notify)
            decoder = codecs.getincrementaldecoder(encoding)()
        try:
            text = rest + line_ends.decode(decoder.decode(data, ended), ended)
        except UnicodeError as error:
            raise _undecodable(error, source, line, str(encoding)) from error
        if "\0" in text:
            raise _not_text(source)
        cut = text.rfind("\n") + 1
        if ended or len(text) - cut > size:
            cut = len(text)
        text, rest = text[:cut], text[cut:]
        if text:
            yield line, text.removeprefix("\ufeff")
            line += text.count("\n")


def _detect(data: bytes, source: str, notify: Notify) -> str:
    import chardet  # It takes a tenth of a second to start, which most files never need.

    latin = locale.getencoding() if locale.getencoding() in LATIN else "cp1252"
    encoding = chardet.detect(
        data,
        max_bytes=len(data),
        include_encodings=(*UTF, *(NON_LATIN if NON_LATIN_WORD.search(data) else ()), latin),
        no_match_encoding=latin,
        compat_names=False,
    )["encoding"]
    if not encoding:
        raise _not_text(source)
    if encoding not in UTF:
        notify(f"{source} was read as {_name(encoding)}. If names look wrong, save it as UTF-8.")
    return encoding


def _name(encoding: str) -> str:
    return encoding.upper().replace("CP", "Windows-").removesuffix("-SIG")


def _not_text(source: str) -> FormatError:
    return FormatError(f"{source} is not plain text: save it as text or CSV")


def _undecodable(error: UnicodeError, source: str, line: int, encoding: str) -> FormatError:
    if isinstance(error, UnicodeDecodeError):
        line += error.object[: error.start].count(b"\n")
    return FormatError(
        f"{source}, line {line}: cut short, damaged or not {_name(encoding)} text;"
        " save it as UTF-8, or name its encoding with --encoding"
    )
