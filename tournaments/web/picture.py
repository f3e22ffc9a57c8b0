"""How a tournament stands, for all the pages that show some of it."""

from functools import cached_property

from tournaments.models import Stage, Tournament
from tournaments.selectors import fixtures, floor, outlook, standings
from tournaments.selectors.fortunes import Fortunes
from tournaments.selectors.outlook import Race
from tournaments.selectors.standings import Table
from tournaments.web.sharing import shared


class Picture:
    """Each part is worked out when a page first asks for it."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.teams = fixtures.entrants(tournament)
        self._races: dict[tuple[Stage | None, str], Race | None] = {}

    @cached_property
    def tables(self) -> list[Table]:
        return standings.tables(self.tournament, self.teams)

    @cached_property
    def fortunes(self) -> Fortunes:
        return Fortunes(self.tournament, self.tables)

    @cached_property
    def failing(self) -> dict[int, str]:
        return floor.failing_teams(self.tournament, self.teams)

    def race(self, table: Table) -> Race | None:
        if (table.stage, table.pool) not in self._races:
            self._races[table.stage, table.pool] = outlook.race(self.tournament, table, self.teams)
        return self._races[table.stage, table.pool]


@shared
def picture_of(tournament: Tournament) -> Picture:
    return Picture(tournament)
