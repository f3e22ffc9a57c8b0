"""How each coach did in a leg, from the tables that give a career its finishes.

An outcome is kept in memory with its tournament's revision. Every write raises that, so one that is kept
is never stale, and a series' table works out again only the legs that have changed.
"""

from collections import defaultdict
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from django.db import connection

from tournaments.models import IN_EARNEST, OPEN, Leg, Match, Stage, Tournament
from tournaments.scores import AWARDED, BYE, EXPULSION
from tournaments.selectors import standings
from tournaments.selectors.fixtures import Entrant
from tournaments.selectors.standings import Table
from tournaments.series.placing import Phase, final_places
from tournaments.series.scoring import Points, Result
from tournaments.web.picture import picture_of

MOST_KEPT = 500  # far more than the pictures that are kept, as an outcome is small


class Outcome(NamedTuple):
    over: bool
    results: list[Result]  # of the teams that have played, and have a coach
    coaches: dict[int, str]  # their names
    without_a_coach: int  # teams that have played

    @property
    def progress(self) -> str:
        if self.over:
            return "finished"
        return "in_play" if self.results or self.without_a_coach else "to_come"


class _Games(NamedTuple):
    all_decided: bool
    on_the_field: set[int]  # the teams that have played a game
    awarded: set[int]  # those that have been given one
    finalists: list[int]  # the winner and the loser of the last Championship outside any stage

    def took_part(self, team: Entrant) -> bool:
        return team.pk in self.on_the_field or (team.pk in self.awarded and not team.left)


# With when the leg was offered, since after a restore another tournament may be given the same id.
_kept: dict[tuple[int, datetime], tuple[int, Outcome]] = {}


def outcome_of(leg: Leg) -> Outcome:
    """The leg must have been read with its tournament, just now."""
    tournament, key = leg.tournament, (leg.tournament_id, leg.offered_at)
    kept = _kept.get(key)
    if kept and kept[0] == tournament.revision:
        return kept[1]
    outcome = work_out(tournament)
    if not connection.in_atomic_block:  # where the revision may be rolled back, or have more writes to come
        if len(_kept) >= MOST_KEPT:
            _kept.clear()
        _kept[key] = tournament.revision, outcome
    return outcome


def work_out(tournament: Tournament) -> Outcome:
    picture, games = picture_of(tournament), _games(tournament)
    tables = picture.tables
    played = [team for team in picture.teams.values() if games.took_part(team)]
    placed = {team.pk for team in played if team.left != EXPULSION}
    points = _own_points(tables, placed)

    over, places = False, {}
    if played and games.all_decided:
        stages = list(tournament.stages.all())
        sources = {stage.source_id for stage in stages}  # each had to end for the next to be played
        over = all(_is_over(stage, tables) for stage in stages if stage.pk not in sources)
        if over:
            places = final_places(_entry(stages, tables, games.finalists), placed)

    results, coaches = [], {}
    for team in played:
        if team.coach_id and team.coach:
            results.append(Result(team.coach_id, places.get(team.pk), points.get(team.pk, 0), team.status))
            coaches[team.coach_id] = team.coach
    return Outcome(over, results, coaches, len(played) - len(results))


def _games(tournament: Tournament) -> _Games:
    all_decided, on_the_field, awarded, finalists = True, set(), set(), []
    columns = ("status", "provisional", "home", "away", "winner", "ending", "stage", "championship")
    games = tournament.matches.filter(IN_EARNEST).order_by("number").values_list(*columns)
    for status, provisional, home, away, winner, ending, stage, championship in games:
        if status in OPEN or provisional:
            all_decided = False
        if status != Match.Status.FINAL or ending == BYE:
            continue
        winner_first = [away, home] if winner == "away" else [home, away]
        if ending not in (*AWARDED, "forfeit"):
            on_the_field.update(winner_first)
        elif winner:
            awarded.add(winner_first[0])
        if championship and winner and stage is None:
            finalists = winner_first
    return _Games(all_decided, on_the_field, awarded, finalists)


def _is_over(stage: Stage, tables: list[Table]) -> bool:
    if stage.is_knockout:  # it has no table until then, which saves asking
        return any(table.stage == stage for table in tables)
    return standings.is_over(stage)


def _own_points(tables: list[Table], teams: set[int]) -> dict[int, Points]:
    totals: dict[int, Decimal] = defaultdict(Decimal)
    for table in tables:
        for row in table.rows:
            if row.team.pk in teams:
                totals[row.team.pk] += Decimal(row.points)
    return {team: int(total) if total == int(total) else total for team, total in totals.items()}


def _entry(stages: list[Stage], tables: list[Table], finalists: list[int]) -> Phase:
    places: dict[int | None, dict[int, int]] = defaultdict(dict)
    for table in tables:
        stage_id = table.stage.pk if table.stage else None
        places[stage_id] |= {row.team.pk: row.rank for row in table.rows}

    def fed_by(source_id: int | None) -> list[Phase]:
        fed = [stage for stage in stages if stage.source_id == source_id]
        return [Phase(places[stage.pk], fed_by(stage.pk), stage.skips) for stage in fed]

    if stages:  # whose own tables take a Championship into account
        return Phase(places[None], fed_by(None))
    final = Phase({team: place for place, team in enumerate(finalists, 1)})
    return Phase(places[None], [final])
