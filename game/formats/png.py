"""A PNG written a few rows at a time.

`pygame.image.save` takes six frames over the smallest sheet, and a thread is no help, since it
holds the interpreter lock. Nor can it record the size to print at.
"""

import struct
import zlib
from typing import BinaryIO

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BITS, TRUE_COLOR, PER_METRE = 8, 2, 1
NO_FILTER = b"\0"
QUICK = 2  # A poster is mostly blank paper, which packs well at any level.


class PngWriter:
    def __init__(self, file: BinaryIO, size: tuple[int, int], pixels_a_metre: int) -> None:
        self._file = file
        self._row_bytes = 3 * size[0]
        self._packer = zlib.compressobj(QUICK)
        file.write(SIGNATURE)
        self._chunk(b"IHDR", struct.pack(">IIBBBBB", *size, BITS, TRUE_COLOR, 0, 0, 0))
        self._chunk(b"pHYs", struct.pack(">IIB", pixels_a_metre, pixels_a_metre, PER_METRE))

    def add_rows(self, rgb: bytes) -> None:
        starts = range(0, len(rgb), self._row_bytes)
        rows = b"".join(NO_FILTER + rgb[start : start + self._row_bytes] for start in starts)
        if packed := self._packer.compress(rows):
            self._chunk(b"IDAT", packed)

    def close(self) -> None:
        self._chunk(b"IDAT", self._packer.flush())
        self._chunk(b"IEND", b"")

    def _chunk(self, kind: bytes, data: bytes) -> None:
        checksum = zlib.crc32(data, zlib.crc32(kind))
        self._file.write(struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum))
