"""How a file is read: what each column is, and which rows and sheets are used. No Django.

Every cell ends up in a used column of a used row, or else its column, row or sheet says why not.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from tournaments.errors import Problem
from tournaments.sheets import game_lines, lists, tables, text
from tournaments.sheets.grid import MOST_BYTES, Grid, cell_at, filled
from tournaments.sheets.kinds import RESULTS, ROSTER, TEAMS, Kind
from tournaments.sheets.nicknames import is_a_teams_name
from tournaments.sheets.tables import Table
from tournaments.sheets.workbooks import sheets_of

LISTS = {TEAMS.name: lists.team_lines, ROSTER.name: lists.roster_lines, RESULTS.name: game_lines.result_lines}
PART_OF_A_ROSTER = re.compile(
    r"(?i)(sheet|page) ?\d*|.*(offen[cs]e|defen[cs]e|special|roster|starters|reserves).*"
)
AFTER_A_TEAM = re.compile(r"(?i)( roster| players| offen[cs]e| defen[cs]e)?:?$")
UNTICKED = "left out by choice"

# Whether a name is that of the team whose roster is read. None if it is no known team's.
IsOurs = Callable[[str], bool | None]


class Choices(Struct, omit_defaults=True):
    """What the file's owner says of it. A column is `B` or `Week 1!B`, and a row is `7` or `Week 1!7`."""

    columns: dict[str, str] = {}  # an empty use leaves it out
    rows: dict[str, bool] = {}
    sheets: list[str] | None = None
    answers: dict[str, str] = {}


class Place(NamedTuple):
    sheet: str  # empty if there is only one
    row: int  # as the spreadsheet shows it


class Row(NamedTuple):
    at: Place
    cells: dict[str, str]  # by use
    spare: bool  # it has a cell past the header's end
    table: Table


@dataclass
class Reading:
    kind: Kind
    tables: list[Table]
    choices: Choices
    problems: list[str] = field(default_factory=list)  # nothing can be imported until these are settled

    @property
    def used(self) -> list[Table]:
        return [table for table in self.tables if not table.why_not]

    def rows(self) -> Iterator[Row]:
        for table in self.used:
            columns = [(column.use, column.index) for column in table.columns if column.use]
            for number, cells in table.used_rows():
                own = {use: cell for use, index in columns if (cell := cell_at(cells, index))}
                spare = any(index < len(cells) and cells[index] for index in table.strays)
                yield Row(Place(table.name, number), table.given.get(number, {}) | own, spare, table)


def grids_of(file: bytes, kind: Kind, *, pasted: bool = False) -> list[Grid]:
    if len(file) > MOST_BYTES:
        raise Problem(f"A file may be at most {MOST_BYTES:,} bytes.")
    if file.startswith(b"PK\x03\x04"):
        return [grid for grid in sheets_of(file) if grid.rows]
    typed = text.decoded(file)
    separator = text.separator_of(typed, partial(tables.columns_named, kind))
    has_decimal_commas = kind is ROSTER and separator == ","
    if has_decimal_commas:
        typed = lists.DECIMAL_COMMA.sub(r"\1.\2", typed)
    rows = text.split(typed, separator)
    if tables.header_row(kind, rows, pasted=pasted) is None:
        if has_decimal_commas:
            rows = text.split(lists.LAST_DECIMAL_COMMA.sub(r"\1.\2", typed), separator)
        if separator != "\t" or kind is not ROSTER:
            rows = LISTS[kind.name](rows)
    return [Grid(rows)] if rows else []


def read(
    file: bytes,
    kind: Kind,
    choices: Choices | None = None,
    *,
    pasted: bool = False,
    is_ours: IsOurs | None = None,
) -> Reading:
    """A Problem here means that there is no grid to show."""
    grids = grids_of(file, kind, pasted=pasted)
    if not grids:
        raise Problem("There are no rows to import.")
    return read_grids(grids, kind, choices or Choices(), pasted=pasted, is_ours=is_ours)


def read_grids(
    grids: list[Grid], kind: Kind, choices: Choices, *, pasted: bool = False, is_ours: IsOurs | None = None
) -> Reading:
    found = [Table(kind, grid, grid.name if len(grids) > 1 else "", pasted=pasted) for grid in grids]
    reading = Reading(kind, found, choices)
    for table in found:
        _choose_columns(table, choices)
        table.judge_rows()
        if is_ours:
            _leave_out_other_teams(table, is_ours)
        _choose_rows(table, choices)
    if len(found) > 1:
        _choose_sheets(reading, is_ours)
    reading.problems += _unknown_choices(reading)
    for table in reading.used:
        reading.problems += [f"{table.name}: {why}" if table.name else why for why in table.problems()]
    if not reading.problems and not any(reading.rows()):
        reading.problems.append(_why_no_rows(reading))
    return reading


def _choose_columns(table: Table, choices: Choices) -> None:
    guessed = [column.use for column in table.columns]
    chosen = {}
    for column in table.columns:
        for key in (column.header, column.letter, f"{table.grid.name}!{column.letter}"):
            if key in choices.columns and choices.columns[key] in ("", *table.kind.uses):
                chosen[column.index] = choices.columns[key]
    for column in table.columns:
        if column.index in chosen:
            if column.use != chosen[column.index]:
                column.use, column.why_not, column.doubt = chosen[column.index], "", ""
            column.rival, column.is_chosen = None, True
        elif column.use and column.use in chosen.values():
            column.use = ""
    table.is_as_guessed = guessed == [column.use for column in table.columns]


def _choose_rows(table: Table, choices: Choices) -> None:
    if not choices.rows:
        return
    for number, cells in enumerate(table.grid.rows, 1):
        ticked = choices.rows.get(f"{table.grid.name}!{number}", choices.rows.get(str(number)))
        if ticked:
            table.left_out.pop(number, None)
        elif ticked is False and cells:
            table.left_out.setdefault(number, UNTICKED)


def _leave_out_other_teams(table: Table, is_ours: IsOurs) -> None:
    """A team that is named once, in its column or in a heading, has the rows below it too."""
    column = next((column for column in table.columns if column.use == "team"), None)
    other = table.grid.name if is_ours(table.grid.name) is False else ""
    was_named = False  # then even a team that is not entered is plainly another
    for number, cells in enumerate(table.grid.rows, 1):
        if number in table.left_out:
            if table.left_out[number] in (tables.TITLE, tables.HEADING):
                title = AFTER_A_TEAM.sub("", filled(cells)[0])
                if is_ours(title):
                    other, was_named = "", True
                elif is_ours(title) is False or (was_named and is_a_teams_name(title)):
                    other = title
            continue
        if column and (named := cell_at(cells, column.index)):
            other = "" if is_ours(named) else named
        if cells and other:
            table.left_out[number] = tables.ANOTHER_TEAM
            table.other_teams.add(other)


def _choose_sheets(reading: Reading, is_ours: IsOurs | None) -> None:
    if reading.choices.sheets is not None:
        for table in reading.tables:
            if table.name not in reading.choices.sheets:
                table.why_not = UNTICKED
        return
    for table in reading.tables:
        if table.grid.hidden:
            table.why_not = "it is hidden"
        elif not table.has_its_columns():
            table.why_not = f"no columns were found for {reading.kind.needs_said}"
    if is_ours and (ours := [table for table in reading.used if is_ours(table.name)]):
        _keep_only(reading, ours, f"the sheet “{ours[0].name}” is named for the team")
    if not reading.used:
        return
    best = max(reading.used, key=lambda table: (table.columns_named, len(table.uses)))
    _keep_only(
        reading, [table for table in reading.used if table.is_like(best)], f"it is not like “{best.name}”"
    )
    _leave_out_copies(reading.used)
    with_players = [table for table in reading.used if any(table.used_rows())]
    unknown = [table.name for table in with_players if not PART_OF_A_ROSTER.fullmatch(table.name)]
    if is_ours and len(with_players) > 1 and not all(map(is_ours, unknown)):
        reading.problems.append("No sheet is named for the team. Choose the sheets that are its roster.")


def _keep_only(reading: Reading, kept: list[Table], why_not: str) -> None:
    for table in reading.used:
        if table not in kept:
            table.why_not = why_not


def _leave_out_copies(used: list[Table]) -> None:
    """Such as a week's sheet beside the whole season's, or the schedule beside the results."""
    fullest = max(used, key=lambda table: (len(table.uses), len(list(table.used_rows()))))
    for table in used:
        uses = sorted(table.uses & {*table.kind.vital, "date"})
        own = table.entries(uses)
        if table is not fullest and own and own <= fullest.entries(uses):
            table.why_not = f"its rows are all in “{fullest.name}”"


def _unknown_choices(reading: Reading) -> list[str]:
    choices, names = reading.choices, [table.grid.name for table in reading.tables]
    columns = {
        key
        for table in reading.tables
        for column in table.columns
        for key in (column.header, column.letter, f"{table.grid.name}!{column.letter}")
    }
    uses = reading.kind.uses
    problems = [f"There is no column “{key}”." for key in choices.columns if key not in columns]
    problems += [f"There is no sheet “{name}”." for name in choices.sheets or () if name not in names]
    for use in sorted(set(choices.columns.values()) - {"", *uses}):
        problems.append(f"A column cannot be “{use}”. It can be: {', '.join(uses)}.")
    return problems


def _why_no_rows(reading: Reading) -> str:
    if others := sorted({name for table in reading.used for name in table.other_teams}):
        return (
            f"These are another team's players: the file says {', '.join(others[:5])}."
            " If they are this team's after all, choose their rows, or leave out the column of teams."
        )
    if not reading.used:
        return f"No sheet was found with columns for {reading.kind.needs_said}."
    return "There are no rows to import."
