"""Where a team stands in its pool, and whether it goes through."""

from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from tournaments.models import Match, Stage, Team, Tournament
from tournaments.ranking.outlook import Outlook, outlook
from tournaments.ranking.records import Record, records
from tournaments.selectors import standings
from tournaments.selectors.fixtures import Entrants
from tournaments.selectors.standings import Table


class Prospect(NamedTuple):
    outlook: Outlook
    of: Stage


class _Pool(NamedTuple):
    so_far: dict[str, Record]
    left: list[tuple[str, str]]  # the games still to be signed


class Race:
    """The places in the next stage that one table plays for. It answers for any of the table's teams."""

    def __init__(self, tournament: Tournament, table: Table, fed: Stage, teams: Entrants) -> None:
        self.scheme, self.table, self.fed, self.teams = tournament.scheme, table, fed, teams
        self.seats = list(fed.seats.all())
        places = [seat.place for seat in self.seats if seat.place and not seat.given]
        own = {place.place for place in places if place.pool == table.pool and not place.best}
        self.sure = next(n for n in range(len(own) + 1) if n + 1 not in own)  # so many go through
        self.last = max((*own, *(place.place for place in places if place.best)), default=0)
        # Whoever has left, or was given a seat, takes no place. That can only help, so it spoils "out".
        given = {seat.team_id for seat in self.seats if seat.given}
        self.last += sum(bool(row.team.left) or row.team.pk in given for row in table.rows)
        if places and places[0].divisions:  # of a league, whose first seeds are their winners
            winners = range(1, places[0].divisions + 1)
            self.sure = 1 if {place.place for place in places}.issuperset(winners) else 0

    def prospect(self, team: Team) -> Prospect | None:
        """Withdrawals, expulsions and corrections still to come are not reckoned with."""
        if berth := self.table.berths.get(team.pk):
            return Prospect(berth.outlook, self.fed)
        if self.table.stage is None or self.table.stage.format != Stage.Format.POOLS or team.left:
            return None
        if any(seat.team_id == team.pk for seat in self.seats):
            return Prospect("clinched", self.fed)
        if all(seat.team_id or seat.vacant for seat in self.seats):
            return Prospect("out", self.fed)
        if self._pool is None:
            return None
        so_far, left = self._pool
        if not left:
            return Prospect(self._by_final_rank(team), self.fed)
        label = self.teams[team.pk].label
        return Prospect(outlook(label, so_far, left, self.scheme, self.sure, self.last), self.fed)

    def _by_final_rank(self, team: Team) -> Outlook:
        rows = self.table.rows
        rank = next(row.rank for row in rows if row.team.pk == team.pk)
        if sum(row.rank <= rank for row in rows if not row.team.left) <= self.sure:
            return "clinched"
        return "out" if rank > self.last else ""

    @cached_property
    def _pool(self) -> _Pool | None:
        """None while a game does not know its teams."""
        teams = self.teams
        in_the_pool = Match.objects.filter(stage=self.table.stage, pool=self.table.pool, counts=True)
        games = list(in_the_pool.exclude(status=Match.Status.VOID))
        if any(game.home_id not in teams or game.away_id not in teams for game in games):
            return None
        left = [(teams[g.home_id].label, teams[g.away_id].label) for g in games if not g.signed]  # type: ignore[index]
        score = attrgetter(*standings.SCORE_COLUMNS)
        played = [standings.played(teams, g.home_id, g.away_id, score(g)) for g in games if g.signed]
        names = {row.team.label for row in self.table.rows}.union(*left)
        return _Pool(records(names, filter(None, played), self.scheme), left)


def race(tournament: Tournament, table: Table, teams: Entrants) -> Race | None:
    """None if the table feeds no stage."""
    fed = Stage.objects.filter(source=table.stage, skips=0).first() if table.stage else None
    return Race(tournament, table, fed, teams) if fed else None
