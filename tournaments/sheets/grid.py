"""A file's cells, as its owner sees them. No Django."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from tournaments.errors import Problem

MOST_BYTES = 1_000_000
MOST_ROWS = 20_000
MOST_COLUMNS = 208  # up to GZ
TOO_LONG = f"A file may have at most {MOST_ROWS:,} rows."
TOO_WIDE = f"A file may have at most {MOST_COLUMNS} columns."
# Our own exports put an apostrophe before what a spreadsheet would run, and others write ="00".
UNSHOWN = re.compile(r"^'(?=[-=+@])|[\u200b\ufeff]")
AS_TEXT = re.compile(r'="([^"]*)"')
WIDE_FIGURES = re.compile(r"[\uff0c-\uff1a.,:/ -]+")

Cells = list[str]


class Grid(NamedTuple):
    rows: list[Cells]  # without empty cells at their ends
    name: str = ""  # of a workbook's sheet
    hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()  # counted from 1


def tidy(rows: Iterable[Iterable[str]]) -> list[Cells]:
    rest = iter(rows)
    kept = [trimmed([_shown(cell) for cell in row]) for row in islice(rest, MOST_ROWS)]
    if any(any(row) for row in islice(rest, MOST_ROWS)):
        raise Problem(TOO_LONG)
    if any(len(cells) > MOST_COLUMNS for cells in kept):
        raise Problem(TOO_WIDE)
    while kept and not kept[-1]:
        kept.pop()
    return kept


def trimmed(cells: Cells) -> Cells:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def filled(cells: Cells) -> Cells:
    return [cell for cell in cells if cell]


def cell_at(cells: Cells, column: int) -> str:
    return cells[column] if column < len(cells) else ""


def letter(column: int) -> str:
    """A for the first."""
    before, last = divmod(column, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)


def _shown(cell: str) -> str:
    if found := AS_TEXT.fullmatch(cell):
        cell = found[1]
    if WIDE_FIGURES.fullmatch(cell):
        cell = unicodedata.normalize("NFKC", cell)
    return UNSHOWN.sub("", " ".join(cell.split()))
