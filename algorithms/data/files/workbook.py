"""From an .xlsx, .xls or .ods workbook to a grid, with calamine."""

import datetime
import io
import re
import unicodedata
import zipfile
import zlib
from itertools import islice
from typing import Any

import numpy as np
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from algorithms.data.cells import Cells
from algorithms.data.files.grid import Grid, columns_of
from algorithms.data.files.limits import check_limit, check_shape
from algorithms.problems import Refusal
from algorithms.progress import checkpoint

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CELLS_AT_A_TIME = 20_000
_LAST_CELL = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes, name: str, wanted: str | None) -> tuple[Grid, str, tuple[str, ...]]:
    """The grid of the wanted sheet, or else of the first with a table; its name; all the names."""
    try:
        if data.startswith(_ZIP):
            _check_size(zipfile.ZipFile(io.BytesIO(data)))
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            names = tuple(book.sheet_names)
            if wanted is not None and wanted not in names:
                raise Refusal("data.no_such_sheet", sheet=wanted, sheets=names)
            sheet = _first_table(book) if wanted is None else _sheet(book, wanted)
            if sheet is None or not sheet.height:
                raise Refusal("data.empty", name=wanted or name)
            return _grid(sheet), sheet.name, names
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, RuntimeError) as error:
        raise Refusal("data.bad_workbook", name=name) from error


def _check_size(archive: zipfile.ZipFile) -> None:
    """A small archive can unpack to anything, and calamine makes room for every empty cell."""
    check_limit("bytes", sum(entry.file_size for entry in archive.infolist()))
    for entry in archive.namelist():
        if entry.startswith("xl/worksheets/"):
            with archive.open(entry) as part:
                if last := _LAST_CELL.search(part.read(4096)):
                    letters = enumerate(reversed(last[1]))
                    width = sum((letter - ord("@")) * 26**place for place, letter in letters)
                    check_limit("cells", width * int(last[2]))


def _sheet(book: CalamineWorkbook, name: str) -> Any:
    return book.get_sheet_by_name(name, load_merged_cells=False)


def _first_table(book: CalamineWorkbook) -> Any:
    """Passes over hidden and empty sheets, and those that hold only a column of notes."""
    fallback = None
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible:
            sheet = _sheet(book, about.name)
            if min(sheet.height, sheet.width) > 1:
                return sheet
            if fallback is None or sheet.height > fallback.height:
                fallback = sheet
    return fallback


def _grid(sheet: Any) -> Grid:
    check_shape(sheet.height, sheet.width)
    rows, batches, done = sheet.iter_rows(preserve_errors=True), [], 0
    while batch := list(islice(rows, 1 + _CELLS_AT_A_TIME // sheet.width)):
        texts = [[_text(value) for value in row[-sheet.width :]] for row in batch]
        batches.append(columns_of(texts, sheet.width))
        done += len(batch)
        checkpoint(done / (sheet.end[0] + 1))
    last_line = sheet.end[0] + 1
    columns = [Cells.joined(parts) for parts in zip(*batches, strict=True)]
    return Grid(columns, np.arange(last_line - done, last_line) + 1)


def _text(value: object) -> str:
    match value:
        case str():
            return unicodedata.normalize("NFC", value)
        case bool():
            return "TRUE" if value else "FALSE"
        case float():
            return repr(value).removesuffix(".0")
        case CellError():
            return value.value
        case datetime.datetime():
            return value.isoformat(" ").removesuffix(" 00:00:00")
    return str(value)
