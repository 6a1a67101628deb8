import codecs
import io
import random

import pytest

from game.formats.errors import FormatError
from game.formats.text import read_text, text_blocks

TEXT = "São Tomé\nSt Mary’s\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.fixture
def read(tmp_path):
    def read(data, encoding=None):
        (tmp_path / "a.txt").write_bytes(data)
        return read_text(tmp_path / "a.txt", encoding)

    return read


def blocks(data, size):
    return list(text_blocks(io.BytesIO(data), "a.txt", size, None, print))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_end_gives_the_same_text(read, encoding, line_end):
    text, notices = read(TEXT.replace("\n", line_end).encode(encoding))
    assert text == TEXT
    assert len(notices) == (encoding == "cp1252")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_late_accent_is_read_wherever_the_blocks_fall(encoding):
    for lead in range(64):
        text = "a" * lead + "\nplain\r\n" * 40 + "Café"
        found = "".join(block for _, block in blocks(text.encode(encoding), 64))
        assert found == text.replace("\r", "")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("first", ["BMW München", "OTTO Köln", "MZ Skopjé", "ID3 Zürich"])
def test_a_name_is_not_taken_for_the_mark_of_a_binary_file(read, first, encoding):
    assert read(f"{first}\nAudi".encode(encoding)).text == f"{first}\nAudi"


def test_a_western_file_that_is_mostly_numbers_keeps_its_accents(read):
    dice = random.Random(1)
    for name in ("Málaga", "Köln", "Béziers", "Tromsø", "Besançon", "Århus", "Logroño", "Nîmes"):
        rows = (" ".join(str(dice.randint(-6, 50)) for _ in range(50)) for _ in range(40))
        text = f"123456 {name} " + "\n654321 Leeds ".join(rows)
        assert read(text.encode("cp1252")).text == text


def test_big_endian_utf_16_is_known_by_its_mark(read):
    assert read(codecs.BOM_UTF16_BE + "東京".encode("utf-16-be")).text == "東京"


@pytest.mark.parametrize(
    ("text", "page"),
    [
        ("Зенит\nСпартак\n", "1251"),
        ("Άρης\nΠΑΟΚ\nΛάρισα\n", "1253"),
        ("東京\n浦和レッズ\n", "932"),
        ("Sales\nÑ", "1252"),
    ],
)
def test_a_windows_page_is_found_and_named(read, text, page):
    found, [notice] = read(text.encode(f"cp{page}"))
    assert found == text
    assert f"a.txt was read as Windows-{page}." in notice


def test_the_latin_page_is_the_systems_own_unless_one_is_named(read, monkeypatch):
    text = "Łódź\nŚląsk Wrocław\nGórnik Zabrze\n"
    assert "read as Windows-1252" in read(text.encode("cp1250")).notices[0]
    assert read(text.encode("cp1250"), "cp1250") == (text, [])
    monkeypatch.setattr("locale.getencoding", lambda: "cp1250")
    assert read(text.encode("cp1250")).text == text


def test_a_named_encoding_drops_the_byte_order_mark_too(read):
    assert read(TEXT.encode("utf-8-sig"), "utf-8").text == TEXT


def test_an_empty_file_is_empty_text(read):
    assert read(b"").text == ""


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a.txt is not plain text"),
        (TEXT.encode("utf-16")[:-1], "a.txt, line 2: cut short, damaged or not UTF-16"),
    ],
    ids=["picture", "cut short"],
)
def test_what_is_not_text_is_refused_with_its_cause(read, data, message):
    with pytest.raises(FormatError, match=message):
        read(data)


def test_blocks_hold_whole_lines_and_know_their_numbers():
    found = blocks(b"one\r\ntwo\r\nthree\r\nfour", 10)
    assert found == [(1, "one\ntwo\n"), (3, "three\n"), (4, "four")]


def test_an_endless_line_comes_in_pieces():
    assert max(len(text) for _, text in blocks(b"a" * 1000, 10)) <= 20
