"""How each team's tournament ended, in the few words that a career has room for."""

from collections import Counter
from typing import NamedTuple

from tournaments.draws.qualifying import ordinal
from tournaments.models import UNDECIDED, Tournament
from tournaments.selectors import fixtures, standings
from tournaments.selectors.standings import Table
from tournaments.support import sql


class Finish(NamedTuple):
    words: str = ""  # empty while there is nothing to say
    champion: bool = False


def finishes(tournament: Tournament) -> dict[int, Finish]:
    """By team. It is the place in the last stage that the team reached."""
    teams = fixtures.entrants(tournament)
    stages = list(tournament.stages.all())
    tables = standings.tables(tournament, teams)
    seats = sql.seats(tournament.pk)

    found: dict[int, Finish] = {}
    all_played = not tournament.matches.filter(UNDECIDED, stage=None).exists()
    for table in tables:
        if table.stage is None:
            found |= _places(table, settled=all_played)
    for stage in stages:
        over = standings.is_over(stage)
        if not over:
            under_way = Finish(f"Still in play: {stage}")
            found |= {team: under_way for stage_id, _, team in seats if team and stage_id == stage.pk}
        for table in tables:
            if table.stage == stage:
                found |= _places(table, settled=over)
    found |= {team.pk: Finish(team.status.capitalize()) for team in teams.values() if team.left}
    if champion := standings.champion(stages, tables):
        found[champion.pk] = Finish("Champion", champion=True)
    return found


def _places(table: Table, *, settled: bool) -> dict[int, Finish]:
    is_a_knockouts = (
        table.stage and table.stage.is_knockout
    )  # whose final may be its only game, and not count
    if not (is_a_knockouts or any(row.record.played for row in table.rows)):
        return {}
    sharing = Counter(row.rank for row in table.rows)
    found = {}
    for row in table.rows:
        words = f"{ordinal(row.rank)} of {len(table.rows)}"
        if sharing[row.rank] > 1:
            words = f"Joint {words}"
        if table.title:
            words += f" in {table.title}"
        found[row.team.pk] = Finish(words if settled else f"{words}, so far")
    return found
