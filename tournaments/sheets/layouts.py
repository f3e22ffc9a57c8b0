"""Sheets that do not have one row for each entry are rearranged until they do. No Django."""

from itertools import pairwise

from tournaments.sheets import cells as looks
from tournaments.sheets import headings
from tournaments.sheets.grid import Cells, Grid, cell_at, filled, trimmed
from tournaments.sheets.kinds import RESULTS, uses_named

TOP_ROWS = 30


def one_below_another(grid: Grid, header_at: int | None) -> tuple[Grid, list[int]]:
    """Pools, or an offense and a defense, are often side by side. Gives the rows of their headings too."""
    for top, cells in enumerate(grid.rows[:TOP_ROWS]):
        starts = [index for index, cell in enumerate(cells) if cell]
        if len(starts) > 1 and all(
            headings.pool_in(c) or headings.is_plainly_a_heading(c) for c in filled(cells)
        ):
            height = len(grid.rows) - top
            return _stacked(grid, top, starts), [top + 1 + height * n for n in range(len(starts))]
        if top == header_at:
            starts = [index for index in starts if cells[index] == cells[starts[0]]]
            blocks = {tuple(filled(cells[start:end])) for start, end in pairwise([*starts, len(cells)])}
            if len(starts) > 1 and len(blocks) == 1 and len(blocks.pop()) > 1:
                return _stacked(grid, top, starts), []
            break
    return grid, []


def games_below_another(grid: Grid, header_at: int | None) -> Grid:
    """A row may hold all of a day's games. Each gets a row, with the cells that come before the first."""
    if header_at is None:
        return grid
    header = grid.rows[header_at]
    meanings = [set(uses_named(RESULTS.name, cell)) or {cell} for cell in header]
    first = next((meaning for meaning in meanings if meaning & {"home", "away"}), None)
    starts = [index for index, meaning in enumerate(meanings) if meaning == first]
    spans = list(pairwise([*starts, len(header)]))
    blocks = [[meaning for meaning in meanings[start:end] if meaning != {""}] for start, end in spans]
    if (
        len(blocks) < 2
        or any(block != blocks[0] for block in blocks)
        or not {"home", "away"} <= set().union(*blocks[0])
    ):
        return grid
    rows, hidden = [*grid.rows[:header_at], trimmed(header[: starts[1]])], set()
    for number, cells in enumerate(grid.rows[header_at + 1 :], header_at + 2):
        games = [cells[start:end] for start, end in pairwise([*starts, None]) if any(cells[start:end])]
        for game in games or [[]]:
            rows.append(trimmed(cells[: starts[0]] + game))
            if number in grid.hidden_rows:
                hidden.add(len(rows))
    return grid._replace(rows=rows, hidden_rows=frozenset(hidden))


def one_row_a_game(grid: Grid, header_at: int | None) -> Grid:
    """Line scores have a row for each team. The second row of each game is put beside the first."""
    top = 0 if header_at is None else header_at + 1
    if header_at is not None and any(
        "away" in uses_named(RESULTS.name, cell) for cell in grid.rows[header_at]
    ):
        return grid
    lines = [at for at in range(top, len(grid.rows)) if len(filled(grid.rows[at])) > 1]
    if (
        not lines
        or len(lines) % 2
        or grid.hidden_rows
        or not all(_is_a_line_score(grid.rows[at]) for at in lines)
    ):
        return grid
    pairs = list(zip(lines[::2], lines[1::2], strict=True))
    if not all(_belong_together(grid.rows, first, second) for first, second in pairs):
        return grid
    rows, width = list(grid.rows), max(map(len, grid.rows))
    for first, second in pairs:
        rows[first], rows[second] = _beside(rows[first], rows[second], width), []
    if header_at is not None:
        rows[header_at] = _beside(rows[header_at], rows[header_at], width)
    return grid._replace(rows=rows)


def is_a_cross_table(grid: Grid) -> bool:
    rows = [cells for cells in grid.rows[: TOP_ROWS * 5] if len(filled(cells)) > 1]
    if len(rows) < 3:
        return False
    in_both = set(filled(rows[0][1:])) & {cells[0] for cells in rows[1:]}
    has_a_second_team = any(looks.is_name(cell) and len(cell) > 3 for cell in rows[1][1:])
    return len(in_both) > 1 and not has_a_second_team


def _stacked(grid: Grid, top: int, starts: list[int]) -> Grid:
    rows, hidden = grid.rows[:top], {number for number in grid.hidden_rows if number <= top}
    for start, end in zip([0, *starts[1:]], [*starts[1:], None], strict=True):
        hidden |= {number - top + len(rows) for number in grid.hidden_rows if number > top}
        margin = [""] * starts[0] if start else []
        rows += [trimmed(margin + cells[start:end]) for cells in grid.rows[top:]]
    return grid._replace(rows=rows, hidden_rows=frozenset(hidden))


def _is_a_line_score(cells: Cells) -> bool:
    names = [cell for cell in cells if looks.is_name(cell)]
    return len(names) == 1 and not looks.is_game(names[0]) and looks.is_whole(cells[-1])


def _belong_together(rows: list[Cells], first: int, second: int) -> bool:
    """They share a game's number or date, or stand apart from the other rows."""
    if second != first + 1:
        return False
    label = rows[first][0]
    has_one_label = label and not looks.is_name(label) and cell_at(rows[second], 0) in (label, "")
    return bool(has_one_label) or second + 1 == len(rows) or len(filled(rows[second + 1])) < 2


def _beside(left: Cells, right: Cells, width: int) -> Cells:
    return left + [""] * (width - len(left)) + right
