import codecs
import io

import pytest

from game.formats.errors import FormatError
from game.formats.text import decode, text_blocks

TEXT = "São Tomé\nSt Mary’s\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "a.txt") == TEXT


def test_big_endian_utf_16_is_known_by_its_mark():
    assert decode(codecs.BOM_UTF16_BE + "東京".encode("utf-16-be"), "a.txt") == "東京"


def test_a_file_pasted_together_from_two_encodings_reads_rightly():
    assert decode(TEXT.encode() + TEXT.encode("cp1252"), "a.txt") == TEXT * 2


def test_an_empty_file_is_empty_text():
    assert decode(b"", "a.txt") == ""


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04\x14\x00\x00\x00" + b"sheet" * 9, "a.txt, line 1: not plain text"),
        (b"one\ntw\x81\n", "a.txt, line 2: not UTF-8, UTF-16 or Windows-1252"),
        (TEXT.encode("utf-16")[:-1], "a.txt is cut short or damaged UTF-16"),
    ],
)
def test_what_is_not_text_is_refused_with_its_cause(data, message):
    with pytest.raises(FormatError, match=message):
        decode(data, "a.txt")


def test_blocks_hold_whole_lines_and_know_their_numbers():
    blocks = text_blocks(io.BytesIO(b"one\r\ntwo\r\nthree\r\nfour"), "a", size=5, longest_line=9)
    assert list(blocks) == [(1, "one\ntwo\n"), (3, "three\n"), (4, "four")]
