"""Tables as files that a spreadsheet opens cleanly."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from itertools import chain
from typing import IO, NamedTuple

import msgspec

Cell = str | int | Decimal | None
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Sheet(NamedTuple):
    columns: Sequence[str]
    rows: Iterable[Sequence[Cell]]  # a long sheet's can be read only once


class FileFormat(NamedTuple):
    content_type: str
    stream: Callable[[Sheet, IO[bytes]], None]

    def write(self, sheet: Sheet) -> bytes:
        file = io.BytesIO()
        self.stream(sheet, file)
        return file.getvalue()


def _csv(sheet: Sheet, file: IO[bytes]) -> None:
    # Without the byte-order mark Excel garbles accents.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
    writer.writerow(sheet.columns)
    writer.writerows([_as_text(cell) for cell in row] for row in sheet.rows)


def _as_text(cell: Cell) -> Cell:
    """A spreadsheet would run these as formulas."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


def _xlsx(sheet: Sheet, file: IO[bytes]) -> None:
    import openpyxl  # slow to load, and seldom needed
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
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

    for row in chain([sheet.columns], sheet.rows):
        page.append([literal(value) for value in row])
    book.save(file)


def _json(sheet: Sheet, file: IO[bytes]) -> None:
    encoder = msgspec.json.Encoder(decimal_format="number")
    file.write(b"[")
    for n, row in enumerate(sheet.rows):
        if n:
            file.write(b",")
        file.write(encoder.encode(dict(zip(sheet.columns, row, strict=True))))
    file.write(b"]\n")


FORMATS = {
    "csv": FileFormat("text/csv; charset=utf-8", _csv),
    "xlsx": FileFormat("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _xlsx),
    "json": FileFormat("application/json", _json),
}
