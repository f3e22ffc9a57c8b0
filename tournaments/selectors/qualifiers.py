"""Who has earned each seat of a stage, from the places of the stage that feeds it."""

from collections import defaultdict
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from tournaments import scores
from tournaments.draws.qualifying import Place
from tournaments.models import Match, Seat, Stage
from tournaments.ranking.league import Seeding, seeding
from tournaments.ranking.records import Played
from tournaments.ranking.table import Level, across_pools
from tournaments.selectors import standings
from tournaments.selectors.fixtures import Entrant, Entrants, departures


class Finish(NamedTuple):
    """How a stage ended, without those who have left."""

    by_place: dict[Place, list[Entrant]]  # more than one is a tie; none, that nobody is left for the place
    order: list[Entrant]  # everyone: pool winners, then runners-up, and so on
    by_record: list[Entrant]  # everyone, whatever the place


def finish(stage: Stage, teams: Entrants) -> Finish | None:
    """None until the source of `stage` is over. All the stages that one source feeds read the same places."""
    source = stage.source
    if source is None or not standings.is_over(source):
        return None
    seats = list(Seat.objects.filter(stage__source=source).select_related("stage"))
    # Whoever left once the first stage that this source feeds was under way reopens no draw.
    first_fed = min(seat.stage.order for seat in seats)
    as_then = {pk: team if team.left_in < first_fed else team._replace(left="") for pk, team in teams.items()}
    games = _games(source, as_then)
    if source.is_league:
        ranking, pools = standings.divisions_in(
            source, source.tournament.scheme, teams, _members(source), games[""]
        )
    else:
        pools = _pools(source, as_then, games)
    gone = {team.label for team in as_then.values() if team.left}
    wanted = [seat.place for seat in seats if seat.place]
    while True:
        staying = _without(gone, pools, source)
        if source.is_league:
            found = _finish_of_a_league(seeding(ranking, staying.values()), teams, wanted)
        else:
            found = _finish(source, teams, staying, wanted)
        unseated = _left_without_a_seat(found, seats)
        if not unseated:
            return found
        gone |= unseated


def _left_without_a_seat(found: Finish, seats: list[Seat]) -> set[str]:
    """A team that has left keeps a seat that it holds, but earns no new one."""
    held = {(seat.stage_id, seat.team_id) for seat in seats}
    given = {seat.team_id for seat in seats if seat.given}
    unseated = set()
    for seat in seats:
        if seat.given or not seat.place:
            continue
        for team in found.by_place[seat.place]:
            if team.left and team.pk not in given and (seat.stage_id, team.pk) not in held:
                unseated.add(team.label)
    return unseated


def _without(gone: set[str], pools: dict[str, list[Level]], source: Stage) -> dict[str, list[Level]]:
    return {
        pool: _one_each([[row for row in level if row.record.team not in gone] for level in levels], source)
        for pool, levels in pools.items()
    }


def _finish(source: Stage, teams: Entrants, pools: dict[str, list[Level]], wanted: list[Place]) -> Finish:
    scheme, by_name = source.tournament.scheme, {team.label: team for team in teams.values()}
    decisions = standings.decisions_of(source, teams)

    @cache
    def across(place: int) -> list[Level]:
        rows = (_rows(levels)[place - 1] for levels in pools.values() if place <= len(_rows(levels)))
        return across_pools(rows, scheme, decisions)

    def holders(place: Place) -> Level:
        if not place.best:
            return _level_at(pools.get(place.pool, []), place.place)
        for levels in pools.values():
            level = _level_at(levels, place.place)
            if len(level) > 1:  # a tie within a pool is broken first
                return level
        return _level_at(across(place.place), place.best)

    def teams_in(rows: Level) -> list[Entrant]:
        return [by_name[row.record.team] for row in rows]

    deepest = max((len(_rows(levels)) for levels in pools.values()), default=0)
    order = [row for place in range(1, deepest + 1) for row in _rows(across(place))]
    return Finish(
        {place: teams_in(holders(place)) for place in wanted},
        teams_in(order),
        teams_in(_rows(across_pools(order, scheme))),
    )


def _finish_of_a_league(seeds: Seeding, teams: Entrants, wanted: list[Place]) -> Finish:
    by_name = {team.label: team for team in teams.values()}
    by_place = {place: [by_name[row.record.team] for row in seeds.holders(place.place)] for place in wanted}
    order = [by_name[row.record.team] for row in _rows(seeds.levels)]
    return Finish(by_place, order, order)


def _members(source: Stage) -> dict[str, list[int]]:
    """By pool, or by division."""
    members = defaultdict(list)
    for pool, division, team in source.seats.exclude(team=None).values_list("pool", "division", "team"):
        members[division or pool].append(team)
    return members


def _games(source: Stage, teams: Entrants) -> dict[str, list[Played]]:
    games = defaultdict(list)
    finals = source.matches.filter(status=Match.Status.FINAL, counts=True).order_by("number")
    forfeited = finals.filter(ending=scores.EXPULSION).in_bulk()  # to load them all would take long
    for pk, pool, home, away, *score in finals.values_list(
        "pk", "pool", "home", "away", *standings.SCORE_COLUMNS
    ):
        if match := forfeited.get(pk):
            match.stand(scores.after_departures(match.on_the_field, departures(match, teams)))
            if match.status != Match.Status.FINAL:
                continue
            score = attrgetter(*standings.SCORE_COLUMNS)(match)
        if game := standings.played(teams, home, away, score):
            games[pool].append(game)
    return games


def _pools(source: Stage, teams: Entrants, games: dict[str, list[Played]]) -> dict[str, list[Level]]:
    scheme = source.tournament.scheme
    return {
        pool: standings.levels_in(source, scheme, teams, seated, games[pool])
        for pool, seated in _members(source).items()
    }


def _one_each(levels: list[Level], source: Stage) -> list[Level]:
    """Teams that went out of a bracket together are parted by seed."""
    return [[row] for row in _rows(levels)] if source.is_knockout else [level for level in levels if level]


def _rows(levels: list[Level]) -> Level:
    return [row for level in levels for row in level]


def _level_at(levels: list[Level], place: int) -> Level:
    for level in levels:
        if place <= len(level):
            return level
        place -= len(level)
    return []
