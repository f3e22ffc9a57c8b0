"""What is true of a team that has no game to play."""

from collections.abc import Iterable
from typing import NamedTuple

from tournaments.draws.qualifying import ordinal
from tournaments.models import Match, Stage, Team, Tournament
from tournaments.scores import BYE, EXPULSION
from tournaments.selectors import standings
from tournaments.selectors.standings import Table
from tournaments.support import sql

RUNNER_UP = 2


class Fortune(NamedTuple):
    headline: str
    detail: str = ""


UNSCHEDULED = Fortune("No game is scheduled", "Its next game will appear here.")


class Fortunes:
    """Of any number of teams, in the same few queries. `tables` are all of the tournament's."""

    def __init__(self, tournament: Tournament, tables: list[Table]) -> None:
        self.tournament, self.tables = tournament, tables
        stages = list(tournament.stages.all())
        self.champion = standings.champion(stages, tables)
        self.over = {stage for stage in stages if standings.is_over(stage)}
        seats = sql.seats(tournament.pk)
        self.last_stage = {
            team: stage for stage in stages for stage_id, _, team in seats if stage_id == stage.pk
        }

    def of(self, team: Team, games: Iterable[Match]) -> Fortune:
        """`games` are its own, with its byes."""
        if team.left:
            return Fortune("Expelled" if team.left == EXPULSION else "Withdrawn")
        if self.champion and self.champion.pk == team.pk:
            return Fortune("Champion", f"Won {self.tournament}.")
        stage = self.last_stage.get(team.pk)
        if stage is None:
            return UNSCHEDULED
        finals = [game for game in games if game.stage_id == stage.pk and game.status == Match.Status.FINAL]
        if not finals:
            return UNSCHEDULED
        last = max(finals, key=lambda game: game.pk)
        own = [table for table in self.tables if table.stage == stage and _rank(team, table)]
        finished = own[0] if own and stage in self.over else None
        if stage.is_knockout:
            return _in_a_knockout(team, stage, last, finished)
        if finished:
            return _placed(team, finished)
        if last.ending == BYE:
            return Fortune("Has a bye", f"It sits out round {last.round} of {stage}.")
        if stage.format in (Stage.Format.POOLS, Stage.Format.LEAGUE):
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
