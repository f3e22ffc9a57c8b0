"""A list that is pasted under a roster's rows. It fills them in, and saves nothing."""

from typing import NamedTuple

from django.http import QueryDict

from tournaments.errors import Problem
from tournaments.forms.teams import PlayerForm, Roster
from tournaments.models import Team
from tournaments.services.imports import RosterImport
from tournaments.sheets.reading import Choices


class Pasted(NamedTuple):
    grid: Roster
    notes: list[str]
    refused: str = ""  # the text, to be put right


def has_a_list(posted: QueryDict) -> bool:
    return bool(posted.get("pasted", "").strip())


def with_the_list(posted: QueryDict, team: Team) -> Pasted:
    """As in an import, players are matched by number, and an empty cell leaves what is typed."""
    grid, text = Roster.posted(posted), posted.get("pasted", "")
    try:
        job = RosterImport(team, text.encode(), Choices(), pasted=True)
    except Problem as problem:
        return Pasted(grid, [str(problem)], text)
    if job.reasons():
        return Pasted(grid, job.reasons(), text)
    rows = [dict(row.data) for row in grid.rows if row.is_bound]
    by_number = {row["number"].strip("# "): row for row in rows}
    for player in job.sheet.values():
        if player["number"] not in by_number:
            rows.append(dict.fromkeys(PlayerForm.base_fields, ""))
        row = by_number.get(player["number"], rows[-1])
        row.update({column: str(value) for column, value in player.items() if value})
    return Pasted(Roster(list(row.values()) for row in rows), job.doubts() + job.not_used())
