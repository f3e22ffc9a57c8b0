"""A series' table as a file, and for a forum."""

from tournaments.series import wording
from tournaments.series.scoring import Score
from tournaments.series.selectors import Row, SeriesTable
from tournaments.sheets.writing import Cell, Sheet

OF_A_LEG = ("place", "points", "counted")


def series_sheet(table: SeriesTable) -> Sheet:
    columns = ["rank", "coach", "points", "legs", "berth"]
    for leg in table.legs:
        columns += [f"{leg.tournament.slug}_{what}" for what in OF_A_LEG]
    rows = []
    for row in table.rows:
        berth = row.berth.tournament.name if row.berth else ""
        cells: list[Cell] = [row.rank, _name(row), row.points, len(row.scores), berth]
        for index in range(len(table.legs)):
            cells += _cells(row.scores.get(index))
        rows.append(cells)
    return Sheet(columns, rows)


def series_for_a_forum(table: SeriesTable) -> str:
    """Columns of plain text, in the [code] tags that forums keep aligned."""
    grid = [["#", "Coach", *(f"Leg {leg.number}" for leg in table.legs), "Total", ""]]
    for row in table.rows:
        legs = [wording.earned(row.scores[n]) if n in row.scores else "" for n in range(len(table.legs))]
        total = wording.figure(row.points)
        grid.append([str(row.rank), _name(row), *legs, total, "berth" if row.berth else ""])
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]

    lines = [table.series.name]
    for cells in grid:
        padded = [cell.rjust(width) for cell, width in zip(cells, widths, strict=True)]
        padded[1] = cells[1].ljust(widths[1])
        lines.append("  ".join(padded).rstrip())
    lines += ["", *(f"Leg {leg.number}: {leg.tournament}" for leg in table.legs)]
    text = "\n".join(lines).replace("[", "(").replace("]", ")")  # a name must not be able to close the tag
    return f"[code]\n{text}\n[/code]"


def _name(row: Row) -> str:
    return f"{row.name} ({row.hometown})" if row.hometown else row.name


def _cells(score: Score | None) -> list[Cell]:
    if score is None:
        return [None, None, None]
    return [score.result.place, score.points, "yes" if score.counted else "no"]
