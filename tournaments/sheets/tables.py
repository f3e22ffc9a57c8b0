"""Finding the table in one sheet: its header, its columns, and the rows that are not in it. No Django."""

import re
from collections import Counter
from collections.abc import Iterator

from tournaments.sheets import cells as looks
from tournaments.sheets import headings, layouts
from tournaments.sheets.columns import Column
from tournaments.sheets.grid import Cells, Grid, cell_at, filled
from tournaments.sheets.guesses import GUESSES
from tournaments.sheets.kinds import RESULTS, ROSTER, TEAMS, Kind, uses_named

TITLE_ROWS = 30
SAMPLE = 200  # rows, spread over the sheet
HEADER, TITLE, HEADING, ANOTHER_TEAM = "the header", "a title", "a heading or a note", "another team's"
BYE = re.compile(r"(?i)\W*(bye|bye week|idle)\W*")
UNDECIDED = re.compile(r"(?i)tb[adc]|(winner|loser)( of)? (game|match|semi\w*|sf|qf|[gm#])? ?#?\d+")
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
        are_fuller = any(len(filled(cells)) > 1 or " - " in "".join(cells) for cells in rows[at:][:4])
        is_a_title = is_alone and are_fuller and (kind is not TEAMS or rows[at][-1].endswith(("s", ":")))
        # In a list, a lone word such as "Coach" beside a name does not make a header.
        could_be_a_name = not is_first or (pasted and at > 0 and not is_alone)
        if named[at] > 1 or (uses & set(kind.vital) and not could_be_a_name and not is_a_title):
            return at
    at = next((n for n, cells in enumerate(rows[:TITLE_ROWS]) if len(filled(cells)) > 1), len(rows))
    below = [cells for cells in rows[at + 1 :][:TITLE_ROWS] if len(filled(cells)) > 1]
    if not below or any(looks.is_figures(cell) or cell.count(" ") > 2 for cell in rows[at]):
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
        heading_rows: list[int] = []
        if kind is RESULTS:
            self.grid = layouts.one_row_a_game(
                layouts.games_below_another(grid, self.header_at), self.header_at
            )
        else:
            self.grid, heading_rows = layouts.one_below_another(grid, self.header_at)
        self.header = [] if self.header_at is None else self.grid.rows[self.header_at]
        self.columns_named = columns_named(kind, self.header)
        self.why_not = ""
        self.is_as_guessed = True
        self.left_out = dict.fromkeys(heading_rows, HEADING)  # by row number, with why
        self.given: dict[int, dict[str, str]] = {}  # to a row by the headings above it
        self.other_teams: set[str] = set()
        self._entries: dict[tuple[str, ...], Counter[tuple[str, ...]]] = {}
        self._leave_out_what_is_plain()
        self.columns = self._columns()
        GUESSES[kind.name](kind, self.columns, pasted=pasted).make()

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
        if self.kind is RESULTS and layouts.is_a_cross_table(self.grid):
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
        given, is_waiting = headings.pool_in(self.name), False
        for number, cells in enumerate(self.grid.rows, 1):
            if cells and number not in self.left_out and (why := self._why_not(cells, where, vital, naming)):
                self.left_out[number] = why
            if self.left_out.get(number) in (TITLE, HEADING):
                given = headings.given_after(" ".join(dict.fromkeys(filled(cells))), given)
                if self.left_out[number] == TITLE and headings.FOOTNOTE.search(filled(cells)[0]):
                    given.pop("date", None)  # when it was printed
                is_waiting = self.kind is TEAMS and bool(headings.WAITING.fullmatch(filled(cells)[0]))
            elif cells and is_waiting:
                self.left_out.setdefault(number, "on the waiting list")
            elif cells:
                self.given[number] = given | self._date_above(number, where.get("date"))
        if {"home", "away", "side", "date"} <= where.keys():
            self._leave_out_second_tellings(where)

    def _leave_out_second_tellings(self, where: dict[str, int]) -> None:
        """A log by team has each game twice, once at home and once away."""
        told: Counter[tuple[str, str, str, bool]] = Counter()
        for number, cells in list(self.used_rows()):
            team, opponent, date, side = (
                cell_at(cells, where[use]) for use in ("home", "away", "date", "side")
            )
            is_away = side.casefold() in looks.AWAY
            if date and told[opponent, team, date, not is_away]:
                told[opponent, team, date, not is_away] -= 1
                self.left_out[number] = "the same game, from the other side"
            else:
                told[team, opponent, date, is_away] += 1

    def _date_above(self, number: int, index: int | None) -> dict[str, str]:
        """A week and its date are often written only beside its first game."""
        if (
            not index
            or number < 2
            or any(self.grid.rows[number - 1][: index + 1])
            or number - 1 in self.left_out
        ):
            return {}
        date = cell_at(self.grid.rows[number - 2], index) or self.given.get(number - 1, {}).get("date")
        return {"date": date} if date else {}

    def _why_not(self, cells: Cells, where: dict[str, int], vital: list[int], naming: list[int]) -> str:
        for index in vital:
            if looks.is_error(cell := cell_at(cells, index)):
                return f"it has {cell} in place of a value"
        names = [cell_at(cells, index) for index in naming]
        if self.kind is not ROSTER and any(map(BYE.fullmatch, names)):
            return "a bye"
        if self.kind is RESULTS and any(map(UNDECIDED.fullmatch, names)):
            return "its teams are not known yet"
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

    def _leave_out_what_is_plain(self) -> None:
        """What can be told before the columns are known, and would mislead the guess."""
        rows, top = self.grid.rows, self.header_at
        header = [cell.casefold() for cell in self.header]
        is_another_table = False
        for at, cells in enumerate(rows):
            if not cells or at + 1 in self.left_out:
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
            elif (len(texts) == 1 and headings.is_plainly_a_heading(texts[0])) or (
                top is None and len(texts) == 1 and texts[0].isupper() and headings.pool_in(texts[0])
            ):
                why = HEADING
            elif top is None and self.kind is ROSTER and at > 0 and not re.search(r"\d", "".join(texts)):
                why = HEADING if len(texts) == 1 else "it has no number"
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
