"""Tables as files that a spreadsheet opens cleanly."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

import msgspec

Cell = str | int | Decimal | None
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Sheet(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]


class FileFormat(NamedTuple):
    content_type: str
    write: Callable[[Sheet], bytes]


def _csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(sheet.columns)
    writer.writerows([_as_text(cell) for cell in row] for row in sheet.rows)
    return text.getvalue().encode("utf-8-sig")  # without the byte-order mark Excel garbles accents


def _as_text(cell: Cell) -> Cell:
    """A spreadsheet would run these as formulas."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


def _xlsx(sheet: Sheet) -> bytes:
    import openpyxl  # slow to load, and seldom needed
    from openpyxl.cell import WriteOnlyCell

    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    page = book.create_sheet("Sheet 1")
    page.freeze_panes = "A2"

    def literal(value: Cell) -> object:
        if not isinstance(value, str):
            return value
        value = NOT_IN_XML.sub("", value)
        if not value.startswith(("=", "#")):
            return value
        cell = WriteOnlyCell(page, value)
        cell.data_type = "s"  # and not a formula or an error code
        return cell

    for row in (sheet.columns, *sheet.rows):
        page.append([literal(value) for value in row])
    book.save(file)
    return file.getvalue()


def _json(sheet: Sheet) -> bytes:
    records = [dict(zip(sheet.columns, row, strict=True)) for row in sheet.rows]
    return msgspec.json.Encoder(decimal_format="number").encode(records) + b"\n"


FORMATS = {
    "csv": FileFormat("text/csv; charset=utf-8", _csv),
    "xlsx": FileFormat("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _xlsx),
    "json": FileFormat("application/json", _json),
}
