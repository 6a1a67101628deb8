"""A league file as blocks of text, each about a millisecond's reading."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.formats.errors import FormatError
from game.formats.files import reading
from game.formats.text import Notify, text_blocks

BYTES_A_STEP = 64_000
LONGEST_LINE = 4096  # Bytes.


@dataclass(frozen=True)
class Decoding:
    """How to decode a file, and whom to tell what had to be assumed."""

    encoding: str | None = None
    notify: Notify = lambda notice: None


AS_FOUND = Decoding()


def size_of(path: Path) -> int:
    """0 for a pipe, and for a file that reading will refuse with a better message."""
    try:
        return path.stat().st_size if path.is_file() else 0
    except OSError:
        return 0


def blocks_of(path: Path, how: Decoding) -> Iterator[tuple[int, str, float]]:
    """Each block's first line number and text, and the share of the file read so far."""
    size = size_of(path)
    with reading(path) as file:
        for line, text in text_blocks(file, str(path), BYTES_A_STEP, how.encoding, how.notify):
            yield line, text, min(1, file.tell() / size) if size else 0


def lines_of(path: Path, block: str, first_line: int) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(block.split("\n"), first_line):
        if len(line.encode(errors="replace")) > LONGEST_LINE:
            raise FormatError(f"{path}, line {number}: the line is longer than 4 KB")
        yield number, line
