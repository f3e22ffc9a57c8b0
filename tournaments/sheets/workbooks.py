"""The sheets of an xlsx file. No Django."""

import io
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from tournaments.errors import Problem
from tournaments.sheets.cells import NO_VALUE
from tournaments.sheets.grid import MOST_COLUMNS, MOST_ROWS, TOO_LONG, TOO_WIDE, Cells, Grid, cell_at, tidy

MOST_UNZIPPED = 30_000_000
MOST_SHEETS = 600
MOST_MERGED = 100_000  # cells in a sheet
# A hidden row, merged cells, a formula or a far column: openpyxl's quick reader tells of none of them.
WORTH_A_SECOND_LOOK = re.compile(rb'hidden="[1t]|mergeCell|[<:]f[ >]| r="(?:[H-Z][A-Z]|[A-Z]{3})\d')


def sheets_of(file: bytes) -> list[Grid]:
    try:
        return list(_sheets(file))
    except Problem:
        raise
    except Exception as error:  # openpyxl has no one kind of error for a damaged file
        raise Problem("This workbook cannot be read. Save it again as xlsx or CSV.") from error


def _sheets(file: bytes) -> Iterator[Grid]:
    import openpyxl  # slow to load, and seldom needed

    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNZIPPED:
            raise Problem(f"A workbook may unpack to at most {MOST_UNZIPPED:,} bytes.")
        sheets: list[Any] = openpyxl.load_workbook(
            io.BytesIO(file), read_only=True, data_only=True
        ).worksheets
        if len(sheets) > MOST_SHEETS:
            raise Problem(f"A workbook may have at most {MOST_SHEETS} sheets.")
        rows_in_all = 0
        for sheet in sheets:
            sheet.reset_dimensions()  # the file's own may be wrong
            rows = tidy(map(_texts, sheet.iter_rows(max_col=MOST_COLUMNS)))
            hidden_rows = _look_again(archive.read(sheet._worksheet_path), rows)
            rows_in_all += len(rows)
            if rows_in_all > 2 * MOST_ROWS:
                raise Problem(TOO_LONG)
            yield Grid(rows, sheet.title, sheet.sheet_state != "visible", hidden_rows)


def _texts(row: tuple[Any, ...]) -> Cells:
    width = max((cell.column for cell in row if cell.value is not None), default=0)
    return [_text(cell) for cell in row[:width]]


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value)
        case int() | float():
            zeros = re.fullmatch(r'(?:"#"|\\#)?(0+)', cell.number_format)
            return f"{value:.10g}".zfill(len(zeros[1]) if zeros else 0)
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case time():
            return value.isoformat("minutes")
    return str(value)


def _look_again(xml: bytes, rows: list[Cells]) -> frozenset[int]:
    """Marks formulas that have no value, and repeats a merged cell down its rows. Gives the hidden rows."""
    from openpyxl.utils.cell import coordinate_to_tuple
    from openpyxl.xml.functions import fromstring

    if not WORTH_A_SECOND_LOOK.search(xml):
        return frozenset()
    sheet = fromstring(xml)
    for cell in sheet.iterfind(".//{*}c[@r]"):
        row, column = coordinate_to_tuple(cell.attrib["r"])
        has_a_value = cell.findtext("{*}v") or cell.find("{*}is") is not None
        if has_a_value and column > MOST_COLUMNS:
            raise Problem(TOO_WIDE)
        if cell.find("{*}f") is not None and not has_a_value and cell.get("t") != "str":
            _put(rows, row, column, NO_VALUE)
    merged = 0
    for span in sheet.iterfind(".//{*}mergeCell"):
        corners = [coordinate_to_tuple(corner) for corner in span.attrib["ref"].split(":")]
        (top, column), bottom = corners[0], corners[-1][0]
        below = range(top + 1, min(bottom, len(rows)) + 1)
        merged += len(below)
        if merged > MOST_MERGED:
            raise Problem("This workbook has too many merged cells. Save it as CSV.")
        for row in below:
            if rows[row - 1] and (text := cell_at(rows[top - 1], column - 1)):
                _put(rows, row, column, text)
    hidden = (row for row in sheet.iterfind(".//{*}row[@r]") if row.get("hidden") in ("1", "true"))
    return frozenset(int(row.attrib["r"]) for row in hidden)


def _put(rows: list[Cells], row: int, column: int, text: str) -> None:
    if row > MOST_ROWS or column > MOST_COLUMNS:
        raise Problem(TOO_LONG if row > MOST_ROWS else TOO_WIDE)
    rows += [[] for _ in range(row - len(rows))]
    cells = rows[row - 1]
    cells += [""] * (column - len(cells))
    cells[column - 1] = text
