"""An import's preview: the person's own grid, a page at a time, and the choices that are made on it."""

from collections import defaultdict

import msgspec
from django.http import QueryDict

from tournaments.services.importing import Import
from tournaments.sheets.findings import Finding
from tournaments.sheets.grid import Cells, cell_at
from tournaments.sheets.reading import Choices
from tournaments.web.pages import as_id

ROWS_A_PAGE = 100  # a form may send only so many ticks


def choices_in(posted: QueryDict) -> Choices:
    """Those that were made on earlier pages, and then those on the page that was shown."""
    try:
        choices = msgspec.json.decode(posted.get("choices", "{}"), type=Choices)
    except (msgspec.DecodeError, UnicodeError):
        choices = Choices()
    sheet = posted.get("shown-sheet", "")
    for name, value in posted.dict().items():
        kind, _, which = name.partition("-")
        if kind == "column":
            choices.columns[f"{sheet}!{which}"] = str(value)
        elif kind == "answer":
            choices.answers[which] = str(value)
    ticked, were_ticked = set(posted.getlist("row")), set(posted.get("were-ticked", "").split())
    for row in sorted(ticked ^ were_ticked):
        choices.rows[f"{sheet}!{row}"] = row in ticked
    if "has-sheets" in posted:
        choices.sheets = posted.getlist("sheet")
    return choices


class GridPage:
    """`show` is a sheet's index, a page, and whether only the rows to check are wanted, as in `0:2:all`."""

    def __init__(self, job: Import, show: str) -> None:
        reading = job.reading
        sheet, _, rest = show.partition(":")
        page, _, which = rest.partition(":")
        in_trouble = {finding.at.sheet for finding in job.findings.faults}
        likeliest = [table for table in reading.used if table.name in in_trouble or table.problems()]
        self.table = (likeliest or reading.used or reading.tables)[0]
        if sheet and as_id(sheet) < len(reading.tables):
            self.table = reading.tables[as_id(sheet)]
        self.sheet = reading.tables.index(self.table)
        self.faults = self._about(job.findings.faults)
        self.remarks = self._about(job.findings.remarks)
        self.every_row = [number for number, cells in enumerate(self.table.grid.rows, 1) if cells]
        self.to_check = sorted({*self.faults, *self.remarks, *self.table.left_out})
        starts_with_faults = not show and self.faults and len(self.every_row) > ROWS_A_PAGE
        self.which = "check" if self.to_check and (which == "check" or starts_with_faults) else "all"
        numbers = self.to_check if self.which == "check" else self.every_row
        self.last_page = (len(numbers) - 1) // ROWS_A_PAGE
        self.page = min(as_id(page), self.last_page)
        self.numbers = numbers[self.page * ROWS_A_PAGE :][:ROWS_A_PAGE]
        self.ticked = [number for number in self.numbers if number not in self.table.left_out]
        with_cells = {index for cells in self.table.grid.rows for index, cell in enumerate(cells) if cell}
        self.columns = [column for column in self.table.columns if column.index in with_cells]
        self.choices = msgspec.json.encode(reading.choices).decode()

    def cells(self, number: int) -> Cells:
        cells = self.table.grid.rows[number - 1]
        return [cell_at(cells, column.index) for column in self.columns]

    def address(self, page: int, which: str = "") -> str:
        return f"{self.sheet}:{page}:{which or self.which}"

    def _about(self, findings: list[Finding]) -> dict[int, list[str]]:
        about = defaultdict(list)
        for at, why, cell in dict.fromkeys(findings):
            if at.sheet == self.table.name:
                about[at.row].append(f"{cell[0].upper()}{cell[1:]}. {why}" if cell else why)
        return dict(about)
