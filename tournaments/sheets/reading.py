"""Finding the table in a file, as people really save one."""

import csv
import io
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import datetime
from itertools import islice
from typing import NamedTuple

import ftfy

from tournaments.errors import Problem
from tournaments.models import name_key

MOST_BYTES = 1_000_000
MOST_UNZIPPED = 30_000_000
MOST_ROWS = 20_000
MOST_COLUMNS = 100
TITLE_ROWS = 30
NOT_A_SHEET = "This is not CSV, TSV or xlsx. Save it as one of those, in UTF-8 if you are asked."
SEPARATORS = "\t;,|"

Spellings = Mapping[str, tuple[str, ...]]  # of each column's header, likeliest first
Grid = list[list[str]]


class Row(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: dict[str, str]
    spare: str = ""  # a cell past the header's end
    unheaded: int = 0  # how many cells were pasted, if under no header


class BadRows(Problem):
    def __init__(self, faults: Iterable[tuple[int, str]]) -> None:
        lines = (f"Row {number}: {fault}" for number, fault in sorted(faults))
        super().__init__("\n".join(("Nothing was saved.", *lines)))


def read_rows(
    file: bytes, spellings: Spellings, needs: Collection[str], *, pasted: bool = False
) -> list[Row]:
    """Any of `needs` makes a header. Pasted cells may have none, and then go in `spellings`' order."""
    if len(file) > MOST_BYTES:
        raise Problem(f"A file may be at most {MOST_BYTES:,} bytes.")
    if file.startswith(b"PK\x03\x04"):
        grid = max(_worksheets(file), key=lambda grid: len(_header(grid, spellings)[1]), default=[])
    else:
        grid = _delimited(file, spellings)
    at, columns = _header(grid, spellings)
    # In a pasted list, a lone word such as "Coach" beside a name does not make a header.
    lone_word = pasted and at > 0 and len(columns) == 1 and len(grid[at]) > 1
    if lone_word or not columns.keys() & needs:
        if not pasted:
            raise Problem(
                f"No header was found. One of the first rows should name the columns: {', '.join(spellings)}."
            )
        at, columns = -1, {name: n for n, name in enumerate(spellings)}
    width = len(grid[at]) if at >= 0 else len(columns)
    rows = []
    for number, cells in enumerate(grid[at + 1 :], at + 2):
        repeats_the_header = at >= 0 and cells == grid[at]
        if any(cells) and not repeats_the_header:
            named = {name: cells[n] if n < len(cells) else "" for name, n in columns.items()}
            unheaded = len(cells) if at < 0 else 0
            rows.append(Row(number, named, spare="".join(cells[width:]), unheaded=unheaded))
    if not rows:
        raise Problem("There are no rows to import.")
    return rows


def _header(grid: Grid, spellings: Spellings) -> tuple[int, dict[str, int]]:
    """The row that names the most columns, and where each of them is."""
    found = [(at, _columns(cells, spellings)) for at, cells in enumerate(grid[:TITLE_ROWS])]
    at, columns = max(found, key=lambda header: len(header[1]), default=(0, {}))
    keys = [_key(cell) for cell in grid[at]] if columns else []
    if twice := [name for name, n in columns.items() if keys.count(keys[n]) > 1]:
        raise Problem(f"Row {at + 1} has two columns for {twice[0]}. Remove or rename one.")
    return at, columns


def _columns(cells: list[str], spellings: Spellings) -> dict[str, int]:
    keys, columns = [_key(cell) for cell in cells], {}
    for name, others in spellings.items():
        if spelling := next((key for key in (_key(name), *others) if key in keys), None):
            columns[name] = keys.index(spelling)
    return columns


def _key(header: str) -> str:
    """`Home Score`, `home_score` and `Weight (g)` lose all but their words."""
    return "#" if header == "#" else re.sub(r"\(.*\)|[\W_]", "", name_key(header))


def _delimited(file: bytes, spellings: Spellings) -> Grid:
    try:
        text = ftfy.guess_bytes(file)[0].removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeError as error:
        raise Problem(NOT_A_SHEET) from error
    if "\0" in text:
        raise Problem(NOT_A_SHEET)

    def fit(separator: str) -> tuple[int, bool]:
        lines = text.replace('"', "").splitlines()[:TITLE_ROWS]
        top = [[_clean(cell) for cell in line.split(separator)] for line in lines]
        named = max((len(_columns(cells, spellings)) for cells in top), default=0)
        return named, not named and separator in text

    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=max(SEPARATORS, key=fit), skipinitialspace=True, strict=True
    )
    try:
        return _grid(reader)
    except csv.Error as error:
        raise Problem(
            f"Line {reader.line_num} cannot be read: {error}. Check its quotation marks."
        ) from error


def _worksheets(file: bytes) -> Iterator[Grid]:
    import openpyxl  # slow to load, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(file)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNZIPPED:
                raise Problem(f"A workbook may unpack to at most {MOST_UNZIPPED:,} bytes.")
        for sheet in openpyxl.load_workbook(io.BytesIO(file), read_only=True, data_only=True).worksheets[:20]:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # the file's own may be wrong
                yield _grid(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True))
    except Problem:
        raise
    except Exception as error:  # openpyxl has no one kind of error for a damaged file
        raise Problem("This workbook cannot be read. Save it again as xlsx or CSV.") from error


def _grid(rows: Iterable[Iterable[object]]) -> Grid:
    grid, rest = [], iter(rows)
    for row in islice(rest, MOST_ROWS):
        cells = [_clean(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        grid.append(cells)
    if any(any(row) for row in islice(rest, MOST_ROWS)):
        raise Problem(f"A file may have at most {MOST_ROWS:,} rows.")
    return grid


def _clean(cell: object) -> str:
    match cell:
        case None:
            return ""
        case float():
            return f"{cell:.10g}"
        case datetime():
            return cell.date().isoformat()
    # Our own exports put an apostrophe before what a spreadsheet would run.
    return re.sub(r"^'(?=[-=+@])|[\u200b\ufeff]", "", " ".join(str(cell).split()))
