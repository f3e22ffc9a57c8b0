"""A list that is pasted into another form, which then shows how it is read and lets that be changed."""

from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import QueryDict

from tournaments.errors import Problem
from tournaments.forms.teams import PlayerForm, Roster
from tournaments.models import Team
from tournaments.services.importing import Import
from tournaments.services.imports import RosterImport
from tournaments.sheets.kinds import Kind
from tournaments.sheets.reading import Choices, read
from tournaments.web.confirming import seal
from tournaments.web.grids import GridPage, choices_in

NOT_KEPT = ("csrfmiddlewaretoken", "before-the-list")


class Listed:
    """The choices that were made for a list are forgotten when its text is edited."""

    def __init__(self, posted: QueryDict, field: str) -> None:
        self.text = posted.get(field, "").lstrip("\r\n")  # as a text box would, when it is shown again
        self.seal = seal(self.text.splitlines())
        is_as_it_was = posted.get("text-read") == self.seal
        self.choices = choices_in(posted) if is_as_it_was else Choices()
        self.show = posted.get("show", "")
        self.job: Import | None = None  # once it has been read

    def as_read(self, kind: Kind) -> object:
        """For a seal, which must change with the reading, and not with how the choices were put."""
        try:
            reading = read(self.text.encode(), kind, self.choices, pasted=True)
        except Problem:
            return None
        return [(row.at, row.cells) for row in reading.rows()], self.choices.answers

    @cached_property
    def grid(self) -> GridPage | None:
        return GridPage(self.job, self.show) if self.job else None


class Pasted(NamedTuple):
    grid: Roster
    listed: Listed
    notes: list[str]
    before: str = ""  # the form as it was sent, if the list is now in its rows


def has_a_list(posted: QueryDict) -> bool:
    return bool(posted.get("pasted", "").strip()) or "take-back" in posted


def with_the_list(posted: QueryDict, team: Team) -> Pasted:
    """It fills in a roster's rows, and saves nothing."""
    is_only_shown = "take-back" in posted or "show" in posted
    if "take-back" in posted:
        posted = QueryDict(posted.get("before-the-list", ""))
    grid, listed = Roster.posted(posted), Listed(posted, "pasted")
    try:
        listed.job = job = RosterImport(team, listed.text.encode(), listed.choices, pasted=True)
    except Problem as problem:
        return Pasted(grid, listed, [str(problem)])
    if job.reasons() or is_only_shown:
        return Pasted(grid, listed, job.reasons())
    before = urlencode([pair for pair in posted.lists() if pair[0] not in NOT_KEPT], doseq=True)
    return Pasted(_filled_in(grid, job), listed, job.doubts() + job.not_used(), before)


def _filled_in(grid: Roster, job: RosterImport) -> Roster:
    """As in an import, players are matched by number, and an empty cell leaves what is typed."""
    rows = [dict(row.data) for row in grid.rows if row.is_bound]
    by_number = {row["number"].strip("# "): row for row in rows}
    for player in job.sheet.values():
        if player["number"] not in by_number:
            rows.append(dict.fromkeys(PlayerForm.base_fields, ""))
        row = by_number.get(player["number"], rows[-1])
        row.update({column: str(value) for column, value in player.items() if value})
    return Roster(list(row.values()) for row in rows)
