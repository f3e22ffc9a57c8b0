"""Finding the table in one sheet: its header, its columns, and the rows that are not in it. No Django."""

import re
from collections import Counter
from collections.abc import Iterator

from tournaments.sheets import cells as looks
from tournaments.sheets import headings
from tournaments.sheets.columns import Column, Guess
from tournaments.sheets.grid import Cells, Grid, cell_at, filled
from tournaments.sheets.kinds import RESULTS, ROSTER, TEAMS, Kind, uses_named, words_of

TITLE_ROWS = 30
SAMPLE = 200  # rows, spread over the sheet
HEADER, TITLE, HEADING, ANOTHER_TEAM = "the header", "a title", "a heading or a note", "another team's"
BYE = re.compile(r"(?i)\W*(bye|bye week|idle)\W*")
SIDES = {"home", "away", "visitor", "visitors", "winner", "loser"}
CROSS_TABLE = (
    "This is a cross-table, with the teams both down the side and along the top, so it may show each game"
    " twice. Give a row for each game instead, such as “Hornets, Foxes, 21, 14”."
)


def columns_named(kind: Kind, cells: Cells) -> int:
    """None, if the row is more like an entry than a header."""
    named = sum(1 for cell in cells if cell and uses_named(kind.name, cell))
    return named if named and named > sum(map(looks.is_figures, cells)) else 0


def header_row(kind: Kind, rows: list[Cells], *, pasted: bool) -> int | None:
    """The row that names the most columns, or else one of words above columns of figures."""
    named = [columns_named(kind, cells) for cells in rows[:TITLE_ROWS]]
    if any(named):
        at = named.index(max(named))
        uses = {use for cell in rows[at] for use in uses_named(kind.name, cell)}
        is_first = not any(len(filled(cells)) > 1 for cells in rows[:at])
        is_alone = len(filled(rows[at])) == 1
        is_a_title = is_alone and any(len(filled(cells)) > 1 for cells in rows[at:][:3]) and kind is not TEAMS
        # In a list, a lone word such as "Coach" beside a name does not make a header.
        could_be_a_name = not is_first or (pasted and at > 0 and not is_alone)
        if named[at] > 1 or (uses & set(kind.vital) and not could_be_a_name and not is_a_title):
            return at
    at = next((n for n, cells in enumerate(rows[:TITLE_ROWS]) if len(filled(cells)) > 1), len(rows))
    below = [cells for cells in rows[at + 1 :][:TITLE_ROWS] if len(filled(cells)) > 1]
    if not below or any(map(looks.is_figures, rows[at])):
        return None
    for index, cell in enumerate(rows[at]):
        is_a_word = looks.is_name(cell) and looks.points(cell) and not looks.is_error(cell)
        if is_a_word and all(looks.is_figures(cell_at(cells, index)) for cells in below):
            return at if len(filled(rows[at])) >= max(len(filled(cells)) for cells in below) else None
    return None


class Table:
    def __init__(self, kind: Kind, grid: Grid, name: str = "", *, pasted: bool = False) -> None:
        self.kind, self.name = kind, name
        self.header_at = header_row(kind, grid.rows, pasted=pasted)
        self.grid = self._one_below_another(grid)
        self.header = [] if self.header_at is None else self.grid.rows[self.header_at]
        self.columns_named = columns_named(kind, self.header)
        self.why_not = ""
        self.is_as_guessed = True
        self.left_out: dict[int, str] = {}  # by row number, with why
        self.given: dict[int, dict[str, str]] = {}  # to a row by the headings above it
        self.other_teams: set[str] = set()
        self._entries: dict[tuple[str, ...], Counter[tuple[str, ...]]] = {}
        self._leave_out_what_is_plain()
        self.columns = self._columns()
        Guess(kind, self.columns).make()

    @property
    def uses(self) -> set[str]:
        return {column.use for column in self.columns if column.use}

    @property
    def strays(self) -> list[int]:
        """Columns past the header's end that nobody has accounted for."""
        beyond = self.columns[len(self.header) :] if self.header else []
        return [column.index for column in beyond if not column.use and not column.is_chosen]

    def used_rows(self) -> Iterator[tuple[int, Cells]]:
        for number, cells in enumerate(self.grid.rows, 1):
            if cells and number not in self.left_out:
                yield number, cells

    def entries(self, uses: list[str]) -> Counter[tuple[str, ...]]:
        if tuple(uses) not in self._entries:
            where = {column.use: column.index for column in self.columns}
            rows = (cells for _, cells in self.used_rows())
            found = (tuple(cell_at(cells, where[use]) for use in uses if use in where) for cells in rows)
            self._entries[tuple(uses)] = Counter(found)
        return self._entries[tuple(uses)]

    def has_its_columns(self) -> bool:
        return any(self.uses.issuperset(needs) for needs in self.kind.needs)

    def is_like(self, best: "Table") -> bool:
        """A workbook's other sheets may hold standings or notes, with names and numbers in them too."""
        if self.kind is RESULTS:
            return self.columns_named > 1 or best.columns_named < 2
        return self.uses >= best.uses - {"mark", "weight", "position", "seed"}

    def problems(self) -> list[str]:
        if self.kind is RESULTS and self._is_a_cross_table():
            return [CROSS_TABLE]
        if not self.has_its_columns():
            return [f"No columns were found for {self.kind.needs_said}. Choose them."]
        problems = []
        for use in sorted(self.uses - {"mark"}):
            claiming = [
                c for c in self.columns if c.use == use or (not c.use and c.rival and c.rival.use == use)
            ]
            if len(claiming) > 1 and not (claiming[0].is_chosen and not claiming[1].use):
                both = " and ".join(map(str, claiming))
                problems.append(f"Columns {both} could each be “{self.kind.uses[use].label}”. Choose one.")
        if len(self.uses & {"home_score", "away_score"}) == 1:
            problems.append("Only one team's score has a column. Choose the other's.")
        return problems

    def judge_rows(self) -> None:
        """Once the columns are settled."""
        where = {column.use: column.index for column in self.columns if column.use}
        vital = [index for use, index in where.items() if use in self.kind.vital]
        naming = [
            index for use, index in where.items() if use in ("name", "last_name", *sum(self.kind.needs, ()))
        ]
        given = headings.pool_in(self.grid.name)
        for number, cells in enumerate(self.grid.rows, 1):
            if cells and number not in self.left_out and (why := self._why_not(cells, where, vital, naming)):
                self.left_out[number] = why
            if self.left_out.get(number) in (TITLE, HEADING):
                given = headings.given_after(" ".join(dict.fromkeys(filled(cells))), given)
                if self.left_out[number] == TITLE and headings.FOOTNOTE.search(filled(cells)[0]):
                    given.pop("date", None)  # when it was printed
            elif given:
                self.given[number] = given

    def _why_not(self, cells: Cells, where: dict[str, int], vital: list[int], naming: list[int]) -> str:
        for index in vital:
            if looks.is_error(cell := cell_at(cells, index)):
                return f"it has {cell} in place of a value"
        names = [cell_at(cells, index) for index in naming]
        if self.kind is not ROSTER and any(map(BYE.fullmatch, names)):
            return "a bye"
        if len(filled(cells)) == 1 and not self._is_enough(filled(cells)[0], cells, where):
            return HEADING
        if naming and all(map(looks.is_nothing, names)):
            return "it names nobody"
        return ""

    def _is_enough(self, only: str, cells: Cells, where: dict[str, int]) -> bool:
        """Whether a row's only cell makes it an entry, be it a faulty one."""
        use = next((use for use, index in where.items() if index == len(cells) - 1), "")
        if self.kind is TEAMS:
            return use in self.kind.vital
        if self.kind is ROSTER:
            return looks.is_figures(only) or (use == "name" and len(cells) > 1)
        return use == "game" and looks.is_game(only)

    def _one_below_another(self, grid: Grid) -> Grid:
        """Pools, or an offense and a defense, are often set side by side."""
        if self.kind is RESULTS:
            return grid
        for top, cells in enumerate(grid.rows[:TITLE_ROWS]):
            starts = [index for index, cell in enumerate(cells) if cell]
            if len(starts) > 1 and all(map(headings.is_plainly_a_heading, filled(cells))):
                return headings.stacked(grid, top, starts)
            if top == self.header_at:
                starts = [index for index in starts if cells[index] == cells[starts[0]]]
                blocks = {tuple(filled(cells[a:b])) for a, b in zip(starts, [*starts[1:], None], strict=True)}
                if len(starts) > 1 and len(blocks) == 1 and len(blocks.pop()) > 1:
                    return headings.stacked(grid, top, starts)
                break
        return grid

    def _leave_out_what_is_plain(self) -> None:
        """What can be told before the columns are known, and would mislead the guess."""
        rows, top = self.grid.rows, self.header_at
        header = [cell.casefold() for cell in self.header]
        is_another_table = False
        for at, cells in enumerate(rows):
            if not cells:
                continue
            texts = filled(cells)
            is_after_a_gap = at > 0 and len(filled(rows[at - 1])) < 2
            why = ""
            if top is not None and at <= top:
                why = HEADER if at == top or (at == top - 1 and self._sides_above()) else TITLE
            elif header and texts[0].casefold() in header and [cell.casefold() for cell in cells] == header:
                why, is_another_table = "the header again", False
            elif at + 1 in self.grid.hidden_rows:
                why = "hidden"
            elif is_another_table or (header and is_after_a_gap and self._is_another_header(cells)):
                why, is_another_table = "in another table, with a header of its own", True
            elif headings.is_a_rule(texts):
                why = "a ruled line"
            elif any(map(headings.is_a_total, texts[:2])):
                why = "a total"
            elif top == at - 1 and headings.are_units(cells) and len(texts[0]) + len(texts) > 2:
                why = "units"
            elif len(texts) == 1 and headings.is_plainly_a_heading(texts[0]):
                why = HEADING
            elif top is None and self._is_a_lists_title(at):
                why = TITLE
            if why:
                self.left_out[at + 1] = why

    def _is_another_header(self, cells: Cells) -> bool:
        if any(map(looks.is_figures, cells)) or any(re.search(r"\d| [A-Z]$", cell) for cell in cells):
            return False
        return columns_named(self.kind, cells) > 1 or {"w", "l"} <= {cell.casefold() for cell in cells}

    def _is_a_lists_title(self, at: int) -> bool:
        rows = self.grid.rows
        if at > 3 or any(cells and n not in self.left_out for n, cells in enumerate(rows[:at], 1)):
            return False
        texts, rest = filled(rows[at]), [cells for cells in rows[at + 1 :][:SAMPLE] if cells]
        if not rest or looks.is_mark(texts[0]) or len(texts) > 2:
            return False
        is_set_apart = not rows[at + 1]
        if headings.TITLE.search(texts[0]):
            return len(texts) == 1 or is_set_apart or looks.is_figures(texts[1])
        are_fuller = all(len(filled(cells)) > 1 for cells in rest[:2])
        are_marked = all(looks.is_mark(cells[0]) for cells in rest[:2])
        return len(texts) == 1 and ((is_set_apart and are_fuller) or are_marked)

    def _sides_above(self) -> Cells:
        """A header of two rows has "Home" above "Team" and "Score"."""
        above = self.grid.rows[self.header_at - 1] if self.header_at and self.kind is RESULTS else []
        if sum(cell.casefold() in SIDES for cell in above) != 2:
            return []
        sides = []
        for index in range(len(self.header)):
            cell = cell_at(above, index)
            runs_on = index and not cell and above[index - 1 : index] and above[index - 1].casefold() in SIDES
            sides.append(above[index - 1] if runs_on else cell)
        return sides

    def _columns(self) -> list[Column]:
        rows = [cells for _, cells in self.used_rows()]
        fuller = [cells for cells in rows if len(filled(cells)) > 1]
        if self.kind is not TEAMS and fuller:  # the others are likely to be headings
            rows = fuller
        sides, columns = self._sides_above(), []
        for index in range(max(map(len, self.grid.rows), default=1)):
            cells = [cells[index] for cells in rows if index < len(cells) and cells[index]]
            spread = cells[:: len(cells) // SAMPLE + 1]
            sample = [cell for cell in spread if not looks.is_nothing(cell) and not looks.is_error(cell)]
            header = " ".join(dict.fromkeys(filled([cell_at(sides, index), cell_at(self.header, index)])))
            columns.append(Column(index, header, sample))
        return columns

    def _is_a_cross_table(self) -> bool:
        rows = [cells for cells in self.grid.rows[:SAMPLE] if len(filled(cells)) > 1]
        if len(rows) < 3:
            return False
        along, down = [words_of(cell) for cell in rows[0][1:]], [words_of(cells[0]) for cells in rows[1:]]
        in_both = [words for words in along if words and words in down]
        has_no_second_team = not any(
            looks.is_name(cell) and len(cell) > 3 for cell in rows[1][1:] if "-" not in cell
        )
        return len(in_both) > 1 and has_no_second_team
