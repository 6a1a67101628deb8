"""An Excel or OpenDocument workbook, as the text that copying its first sheet would give.

Calamine reads an error such as #DIV/0! as an empty cell, and makes room for every cell down to the
last one filled. So errors are turned into values, and sizes are checked, before it sees the file.
"""

import contextlib
import csv
import functools
import io
import math
import re
import struct
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

from game.formats.errors import FormatError

LARGEST = 16 * 1024 * 1024  # Bytes, unpacked.
MOST_CELLS = 1_000_000  # From A1 to the last row and column that are used.
FILLED_XLSX_CELL = re.compile(rb'<(?:x:)?c r="([A-Z]{1,3})(\d+)"[^<>/]*+>')
XLSX_ERROR = re.compile(rb'(<(?:x:)?c [^<>]*?\bt=)"e"')
ODS_ERROR = b' office:string-value="" calcext:value-type="error"'
ODS_ROWS = rb'rows-repeated="(\d+)"'
ODS_CELLS = rb'table-cell [^<>]*?columns-repeated="(\d+)"'
# The records of [MS-XLS]: a sheet's Dimensions, and a Formula or a BoolErr that holds an error.
# #N/A is left out, as it means an empty cell in a text file too.
XLS_SIZE = re.compile(rb"\0\x02\x0e\0..\0\0(..[\0\1]\0).\0(.[\0\1])\0\0", re.DOTALL)
XLS_ERROR = rb"[\0\x07\x0f\x17\x1d\x24]"
XLS_FORMULA = re.compile(rb"(\x06\0.[\0-\x20].{6})\x02.%b...\xff\xff" % XLS_ERROR, re.DOTALL)
XLS_CONSTANT = re.compile(rb"(\x05\x02\x08\0.{6})%b\x01" % XLS_ERROR, re.DOTALL)


def first_sheet(path: Path, notify: Callable[[str], object]) -> str:
    """The first in view that has anything on it, with a line for each row from the top."""
    try:
        _check_bytes(path, path.stat().st_size)
        data = _prepared_zip(path) if zipfile.is_zipfile(path) else _prepared_xls(path)
        with _opened(data, path.name) as book:
            shown = (tab for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible)
            sheets = (book.get_sheet_by_name(tab.name, load_merged_cells=False) for tab in shown)
            if not (sheet := next((each for each in sheets if each.height), None)):
                raise FormatError(f"{path} has nothing on any sheet")
            _check_cells(path, sheet.total_height + 1, sheet.total_width + 1)
            if len(book.sheet_names) > 1:
                notify(f"The sheet “{sheet.name}” was read.")
            rows = [map(_shown, row) for row in sheet.to_python(skip_empty_area=False)]
    except FormatError:
        raise
    except PasswordError as error:
        raise FormatError(f"{path} is locked with a password: save a copy without one") from error
    except Exception as error:  # Damage raises a dozen kinds, from zipfile, zlib and calamine.
        raise FormatError(f"{path} is damaged, or is not a spreadsheet or plain text") from error
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


@contextlib.contextmanager
def _opened(data: bytes, name: str) -> Iterator[CalamineWorkbook]:
    """From a file, as only then does calamine tell a locked workbook from a damaged one."""
    with tempfile.TemporaryDirectory() as folder:
        (copy := Path(folder, name)).write_bytes(data)
        with CalamineWorkbook.from_path(copy) as book:
            yield book


def _prepared_zip(path: Path) -> bytes:
    """In an .xlsx or an .ods, an error is relabelled as the text that it shows."""
    prepared = io.BytesIO()
    with zipfile.ZipFile(path) as archive, zipfile.ZipFile(prepared, "w") as copy:
        _check_bytes(path, sum(part.file_size for part in archive.infolist()))
        for name in dict.fromkeys(archive.namelist()):
            part = archive.read(name)
            _check_cells(path, *_extent(part))
            copy.writestr(name, XLSX_ERROR.sub(rb'\1"str"', part).replace(ODS_ERROR, b""))
    return prepared.getvalue()


def _prepared_xls(path: Path) -> bytes:
    """No text fits in an error's bytes: a formula's becomes infinity, and a pasted one True."""
    data = path.read_bytes()
    for size in XLS_SIZE.findall(data):
        _check_cells(path, *struct.unpack("<IH", b"".join(size)))
    data = XLS_FORMULA.sub(lambda record: record[1] + struct.pack("<d", math.inf), data)
    return XLS_CONSTANT.sub(lambda record: record[1] + b"\1\0", data)


def _check_bytes(path: Path, size: int) -> None:
    if size > LARGEST:
        raise FormatError(f"{path} unpacks to over 16 MB, too large for a list")


def _check_cells(path: Path, rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise FormatError(f"{path} spans over a million cells: clear any far below or to the right")


def _extent(xml: bytes) -> tuple[int, int]:
    """Rows and columns. An .xlsx names its cells, and an .ods counts the empty ones between."""

    def repeated(what: bytes, end: bytes) -> int:
        filled = (each.rpartition(b"value-type=")[0] for each in xml.split(end))
        return max(sum(map(int, re.findall(what, each))) for each in filled)

    cells = FILLED_XLSX_CELL.findall(xml)
    rows = [repeated(ODS_ROWS, b"</table:table>"), *(int(row) for _, row in cells)]
    columns = [repeated(ODS_CELLS, b"</table:table-row>"), *(_column(name) for name, _ in cells)]
    return max(1, *rows), max(1, *columns)


def _column(letters: bytes) -> int:
    return functools.reduce(lambda number, letter: 26 * number + letter - ord("@"), letters, 0)


def _shown(cell: object) -> str:
    """1066 is stored as 1066.0. A date or a time comes out in ISO form, for its reader to see."""
    if isinstance(cell, float):
        return f"{cell:.15g}" if math.isfinite(cell) else "#ERROR!"
    return " ".join(str(cell).split())
