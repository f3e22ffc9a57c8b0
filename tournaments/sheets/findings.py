"""What there is to tell of a file: how it was read, what is wrong with it, and what only its owner knows.

Rows with one cause share one line. No Django.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from tournaments.errors import Problem
from tournaments.sheets.grid import filled
from tournaments.sheets.kinds import RESULTS
from tournaments.sheets.reading import Place, Reading
from tournaments.sheets.tables import HEADER, HEADING, TITLE, Table

MOST_QUOTED = 8
MOST_RUNS = 40
LIKE_A_GAME = re.compile(r"(?i)[a-z] \w+ [a-z]+,? \d\d?-\d\d?(?![-\d])|\w \w+ .*forfeit")


class Finding(NamedTuple):
    at: Place
    why: str
    cell: str = ""  # what it is about, if that differs from row to row


class Question(NamedTuple):
    name: str  # of the command's option
    text: str
    answers: dict[str, str]  # each with its words
    must_be_answered: bool = True

    @property
    def as_options(self) -> str:
        return " or ".join(f"--{self.name} {answer}" for answer in self.answers)


@dataclass
class Findings:
    answers: dict[str, str]
    faults: list[Finding] = field(default_factory=list)  # nothing is saved while there is one
    remarks: list[Finding] = field(default_factory=list)  # optional cells that are left out
    questions: list[Question] = field(default_factory=list)

    def ask(self, question: Question) -> str:
        """Gives its answer, if it has one yet."""
        self.questions.append(question)
        return self.answer_to(question)

    def answer_to(self, question: Question) -> str:
        answer = self.answers.get(question.name, "")
        return answer if answer in question.answers else ""

    @property
    def unanswered(self) -> list[Question]:
        return [question for question in self.questions if not self.answer_to(question)]

    def copy(self) -> "Findings":
        return Findings(self.answers, list(self.faults), list(self.remarks), list(self.questions))


class NotImported(Problem):
    def __init__(self, reasons: list[str]) -> None:
        self.reasons = reasons
        super().__init__("\n".join(("Nothing was saved.", *reasons)))


def grouped(findings: Iterable[Finding]) -> list[str]:
    by_cause = defaultdict(list)
    for finding in sorted(set(findings)):
        by_cause[finding.why].append(finding)
    lines = []
    for why, alike in by_cause.items():
        cells = some(finding.cell for finding in alike if finding.cell)
        lines.append(f"{rows_at(finding.at for finding in alike)}: {f'{cells}. ' if cells else ''}{why}")
    return lines


def some(things: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(things))
    listed = ", ".join(distinct[:MOST_QUOTED])
    return f"{listed} and {len(distinct) - MOST_QUOTED:,} more" if len(distinct) > MOST_QUOTED else listed


def quoted(cell: str) -> str:
    return f"“{cell[:40]}…”" if len(cell) > 40 else f"“{cell}”"


def rows_at(places: Iterable[Place]) -> str:
    """Such as "Rows 3, 5–9" or "Week 1, row 4"."""
    parts = []
    for sheet, on_it in groupby(sorted(set(places)), key=lambda place: place.sheet):
        numbers = [place.row for place in on_it]
        runs = []
        for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
            first, *rest = (number for _, number in run)
            runs.append(f"{first}–{rest[-1]}" if rest else str(first))
        said = f"{'rows' if len(numbers) > 1 else 'row'} {', '.join(runs[:MOST_RUNS])}"
        if len(runs) > MOST_RUNS:
            said += f" and others, {len(numbers):,} in all"
        parts.append(f"{sheet}, {said}" if sheet else said.capitalize())
    return "; ".join(parts)


def columns_taken(reading: Reading) -> list[str]:
    lines = []
    for table in reading.used:
        taken = [
            f"{column} as {reading.kind.uses[column.use].label}" for column in table.columns if column.use
        ]
        if taken:
            lines.append(_on(table, f"Columns are read so: {'; '.join(taken)}."))
    return lines


def doubts(reading: Reading) -> list[str]:
    columns = ((table, column) for table in reading.used for column in table.columns)
    lines = [_on(table, column.doubt) for table, column in columns if column.doubt]
    return lines + grouped(finding for table in reading.used for finding in _unread_games(table))


def _unread_games(table: Table) -> Iterator[Finding]:
    if table.kind is not RESULTS:
        return
    for number, why in table.left_out.items():
        text = ", ".join(filled(table.grid.rows[number - 1]))
        if why in (TITLE, HEADING) and LIKE_A_GAME.search(text[:200]):
            why = "That may be a game, but it cannot be read. Write it like “Owls 21, Elks 14”."
            yield Finding(Place(table.name, number), why, quoted(text))


def not_used(reading: Reading) -> list[str]:
    """Names every sheet, column and row that has something in it and is not imported."""
    lines, rows = [], []
    for table in reading.tables:
        if table.why_not:
            lines.append(f"The sheet “{table.name}” is not used: {table.why_not}.")
            continue
        with_cells = {index for _, cells in table.used_rows() for index, cell in enumerate(cells) if cell}
        unused = [column for column in table.columns if not column.use and column.index in with_cells]
        for column in unused:
            if column.why_not:
                lines.append(_on(table, f"Column {column} is not used: {column.why_not}."))
        if others := [str(column) for column in unused if not column.why_not]:
            said = f"Columns {', '.join(others)} are" if len(others) > 1 else f"Column {others[0]} is"
            lines.append(_on(table, f"{said} not used."))
        for number, why in table.left_out.items():
            if why != HEADER:
                text = quoted(", ".join(filled(table.grid.rows[number - 1])))
                rows.append(Finding(Place(table.name, number), f"Not used: {why}.", text))
    return lines + grouped(rows)


def _on(table: Table, line: str) -> str:
    return f"{table.name}: {line}" if table.name else line
