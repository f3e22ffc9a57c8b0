"""Parting a text file, or what was pasted, into cells. No Django."""

import csv
import io
import re
from collections.abc import Callable

import ftfy.fixes

from tournaments.errors import Problem
from tournaments.sheets.grid import Cells, tidy

NOT_A_SHEET = "This is not CSV, TSV or xlsx. Save it as one of those, in UTF-8 if you are asked."
SEPARATORS = "\t;|,"  # of two that fit as well, the first is less likely to be part of a cell
LINED_UP = "  "
LINES_LOOKED_AT = 60
LONGEST_LINE_LOOKED_AT = 5_000


def decoded(file: bytes) -> str:
    try:
        text = ftfy.guess_bytes(file)[0].removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeError as error:
        raise Problem(NOT_A_SHEET) from error
    if "\0" in text:
        raise Problem(NOT_A_SHEET)
    text = ftfy.fixes.remove_terminal_escapes(text)
    return re.sub(r"\r+\n|\r", "\n", text).removesuffix("\x1a")


def separator_of(text: str, columns_named: Callable[[Cells], int]) -> str:
    """The one that makes a header, or else the one that most lines have."""
    lines = [line[:LONGEST_LINE_LOOKED_AT] for line in text.split("\n") if line.strip()][:LINES_LOOKED_AT]

    def named(separator: str) -> float:
        """One name of a column is enough only in the first line."""
        rows = [re.split(_pattern(separator), line.replace('"', "")) for line in lines]
        counts = [columns_named([cell.strip() for cell in row]) if len(row) > 1 else 0 for row in rows]
        return max((count + 0.5 if count and not n else count for n, count in enumerate(counts)), default=0)

    best = max((*SEPARATORS, LINED_UP), key=named)
    if named(best) > 1:
        return best
    bare = [re.sub(r'"[^"]*"', "x", line).strip(" ") for line in lines]
    having = {separator: sum(separator in line for line in bare) for separator in SEPARATORS}
    if having[";"] == 1 and any("," in line and ";" not in line for line in bare):
        having[";"] = 0  # a slip
    in_columns = sum(LINED_UP in line for line in bare)
    if in_columns > max(1, len(bare) / 2, *having.values()):
        return LINED_UP
    return next((one for one in SEPARATORS if 2 * having[one] > max(having.values())), ",")


def split(text: str, separator: str) -> list[Cells]:
    if separator == LINED_UP:
        return tidy(re.split(_pattern(separator), line.strip()) for line in text.split("\n"))
    try:
        return tidy(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # typed by hand, with quotation marks as in `"Big" Bo Reed`
        return tidy(_typed(line, separator, number) for number, line in enumerate(text.split("\n"), 1))


def _pattern(separator: str) -> str:
    return " {2,}" if separator == LINED_UP else re.escape(separator)


def _typed(line: str, separator: str, number: int) -> Cells:
    between = _pattern(separator)
    cells = []
    for quoted, plain in re.findall(
        rf' *+(?:"((?:[^"]|"")*+)" *|([^{between}]*)){between}', line + separator
    ):
        if plain.startswith('"') and plain.count('"') % 2:
            raise Problem(f"Line {number} cannot be read. Check its quotation marks.")
        cells.append(quoted.replace('""', '"') or plain)
    return cells
