"""What is true of a team that has no game to play."""

from typing import NamedTuple

from django.db.models import Q

from tournaments.draws.qualifying import ordinal
from tournaments.models import Match, Stage, Team
from tournaments.scores import BYE, EXPULSION
from tournaments.selectors import standings
from tournaments.selectors.standings import Table

RUNNER_UP = 2


class Fortune(NamedTuple):
    headline: str
    detail: str = ""


UNSCHEDULED = Fortune("No game is scheduled", "Its next game will appear here.")


def fortune(team: Team, tables: list[Table]) -> Fortune:
    """`tables` are all of its tournament's."""
    if team.left:
        return Fortune("Expelled" if team.left == EXPULSION else "Withdrawn")
    champion = standings.champion(list(team.tournament.stages.all()), tables)
    if champion and champion.pk == team.pk:
        return Fortune("Champion", f"Won {team.tournament}.")
    stage = team.tournament.stages.filter(seats__team=team).last()
    if stage is None:
        return UNSCHEDULED
    games = stage.matches.filter(Q(home=team) | Q(away=team), status=Match.Status.FINAL)
    last = games.order_by("pk").last()
    if last is None:
        return UNSCHEDULED
    own = [table for table in tables if table.stage == stage and _rank(team, table)]
    finished = own[0] if own and standings.is_over(stage) else None
    if stage.is_knockout:
        return _in_a_knockout(team, stage, last, finished)
    if finished:
        return _placed(team, finished)
    if last.ending == BYE:
        return Fortune("Has a bye", f"It sits out round {last.round} of {stage}.")
    if stage.format == Stage.Format.POOLS:
        return Fortune("Has played its games", f"Its place will be known when {stage} is over.")
    return UNSCHEDULED


def _in_a_knockout(team: Team, stage: Stage, last: Match, finished: Table | None) -> Fortune:
    if last.provisional:
        return Fortune("Not known yet", f"The result of game {last.number} has yet to be confirmed.")
    if not last.through:
        return Fortune("Not known yet", f"The director will say who advances from game {last.number}.")
    won = last.id_of(last.through) == team.pk
    if finished and (won or _rank(team, finished) <= RUNNER_UP):
        return _placed(team, finished)
    if won:
        return Fortune("Won its last game", f"It has no more to play in {stage}.")
    return Fortune("Knocked out", f"Its run in {stage} ended in game {last.number}.")


def _placed(team: Team, table: Table) -> Fortune:
    rank = _rank(team, table)
    shared = sum(row.rank == rank for row in table.rows) > 1
    place = f"joint {ordinal(rank)}" if shared else ordinal(rank)
    return Fortune(f"Finished {place}", f"{table.title} is over.")


def _rank(team: Team, table: Table) -> int:
    """0 if it is not in the table."""
    return next((row.rank for row in table.rows if row.team.pk == team.pk), 0)
