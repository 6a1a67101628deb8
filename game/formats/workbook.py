"""An Excel or OpenDocument workbook, as the text that copying its first sheet would give."""

import csv
import io
import re
import zipfile
from collections.abc import Callable
from pathlib import Path

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

from game.formats.errors import FormatError

LARGEST = 16 * 1024 * 1024  # Bytes, unpacked.
MOST_ROWS = 65_536
FILLED_XLSX_CELL = re.compile(rb'<c r="[A-Z]+(\d+)"[^<>/]*+>')
REPEATED_ODS_ROWS = re.compile(rb'rows-repeated="(\d+)"')


def first_sheet(path: Path, most_cells: int, notify: Callable[[str], object]) -> str:
    """The first in view that has anything on it, with a line for each row from the top."""
    try:
        _check_size(path)
        with CalamineWorkbook.from_path(path) as book:
            shown = (tab for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible)
            sheets = (book.get_sheet_by_name(tab.name) for tab in shown)
            if not (sheet := next((each for each in sheets if each.height), None)):
                raise FormatError(f"{path} has nothing on any sheet")
            if (sheet.total_height + 1) * (sheet.total_width + 1) > most_cells:
                raise FormatError(f"{path} has over a million cells, too many for a list")
            if len(book.sheet_names) > 1:
                notify(f"The sheet “{sheet.name}” was read.")
            rows = sheet.to_python(skip_empty_area=False)
    except FormatError:
        raise
    except PasswordError as error:
        raise FormatError(f"{path} is locked with a password: save a copy without one") from error
    except Exception as error:  # Damage raises a dozen kinds, from zipfile, zlib and calamine.
        raise FormatError(f"{path} is damaged, or is not a spreadsheet or plain text") from error
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        map(_shown, row) for row in rows
    )
    return text.getvalue()


def _check_size(path: Path) -> None:
    """Before calamine, which makes room for every cell down to the last one filled."""
    too_large = FormatError(f"{path} unpacks to over 16 MB, too large for a list")
    if path.stat().st_size > LARGEST:
        raise too_large
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST:
                raise too_large
            if any(_depth(archive.read(part)) > MOST_ROWS for part in archive.infolist()):
                raise FormatError(f"{path} has a cell filled below row {MOST_ROWS:,}: clear it")


def _depth(xml: bytes) -> int:
    ods_sheets = (each.rpartition(b"value-type=")[0] for each in xml.split(b"</table:table>"))
    skipped = [sum(map(int, REPEATED_ODS_ROWS.findall(each))) for each in ods_sheets]
    return max(*skipped, 0, *map(int, FILLED_XLSX_CELL.findall(xml)))


def _shown(cell: object) -> str:
    """1066 is stored as 1066.0. A date or a time comes out in ISO form, for its reader to see."""
    return f"{cell:.15g}" if isinstance(cell, float) else " ".join(str(cell).split())
