"""Where a team stands in its pool, and whether it goes through."""

from operator import attrgetter
from typing import NamedTuple

from tournaments.models import Match, Stage, Team
from tournaments.ranking.outlook import Outlook, outlook
from tournaments.ranking.records import records
from tournaments.selectors import standings
from tournaments.selectors.fixtures import Entrants
from tournaments.selectors.standings import Table


class Prospect(NamedTuple):
    outlook: Outlook
    of: Stage


def prospect(team: Team, table: Table, teams: Entrants) -> Prospect | None:
    """Withdrawals, expulsions and corrections still to come are not reckoned with."""
    pools = table.stage
    fed = Stage.objects.filter(source=pools, skips=0).first() if pools else None
    if pools is None or fed is None or pools.format != Stage.Format.POOLS or team.left:
        return None
    seats = list(fed.seats.all())
    if any(seat.team_id == team.pk for seat in seats):
        return Prospect("clinched", fed)
    if all(seat.team_id or seat.vacant for seat in seats):
        return Prospect("out", fed)

    places = [seat.place for seat in seats if seat.place and not seat.given]
    own = {place.place for place in places if place.pool == table.pool and not place.best}
    sure = next(n for n in range(len(own) + 1) if n + 1 not in own)
    last = max((*own, *(place.place for place in places if place.best)), default=0)
    # Whoever has left, or was given a seat, takes no place from it. That can only help, so it spoils "out".
    given = {seat.team_id for seat in seats if seat.given}
    last += sum(bool(row.team.left) or row.team.pk in given for row in table.rows)

    games = list(pools.matches.filter(pool=table.pool, counts=True).exclude(status=Match.Status.VOID))
    if any(game.home_id not in teams or game.away_id not in teams for game in games):
        return None
    left = [(teams[g.home_id].label, teams[g.away_id].label) for g in games if not g.signed]  # type: ignore[index]
    if not left:
        rank = next(row.rank for row in table.rows if row.team.pk == team.pk)
        through = sum(row.rank <= rank for row in table.rows if not row.team.left) <= sure
        if through:
            return Prospect("clinched", fed)
        return Prospect("out" if rank > last else "", fed)
    score = attrgetter(*standings.SCORE_COLUMNS)
    played = [standings.played(teams, g.home_id, g.away_id, score(g)) for g in games if g.signed]
    names = {row.team.label for row in table.rows}.union(*left)
    scheme = team.tournament.scheme
    so_far = records(names, filter(None, played), scheme)
    return Prospect(outlook(teams[team.pk].label, so_far, left, scheme, sure, last), fed)
