"""A league file as blocks of text, each about a millisecond's reading."""

from collections.abc import Iterator
from pathlib import Path

from game.formats.errors import FormatError
from game.formats.files import reading
from game.formats.text import text_blocks

CHARACTERS_A_STEP = 64_000
LONGEST_LINE = 4096  # Bytes.


def size_of(path: Path) -> int:
    """0 for a pipe, and for a file that reading will refuse with a better message."""
    try:
        return path.stat().st_size if path.is_file() else 0
    except OSError:
        return 0


def blocks_of(path: Path) -> Iterator[tuple[int, str, float]]:
    """Each block's first line number and text, and the share of the file read so far."""
    size = size_of(path)
    with reading(path) as file:
        for first_line, text in text_blocks(
            file, str(path), size=CHARACTERS_A_STEP, longest_line=LONGEST_LINE
        ):
            yield first_line, text, min(1, file.tell() / size) if size else 0


def lines_of(path: Path, block: str, first_line: int) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(block.split("\n"), first_line):
        if len(line.encode()) > LONGEST_LINE:
            raise FormatError(f"{path}, line {number}: the line is longer than 4 KB")
        yield number, line
