"""A tournament at a glance: what its home page and its hall display show."""

from typing import NamedTuple

from django.db.models import F, Q

from tournaments.models import Match, Stage, Tournament
from tournaments.selectors import fixtures, standings
from tournaments.selectors.fixtures import Entrant, Entrants, Fixture
from tournaments.selectors.standings import Table


class Overview(NamedTuple):
    teams: Entrants
    playing: list[Fixture]  # by board; those that are live on none come last
    coming: list[Fixture]
    results: list[Fixture]
    tables: list[Table]  # of the latest stage that has any
    knockouts: list[Stage]  # that have a team in them
    champion: Entrant | None

    @property
    def live(self) -> list[Fixture]:
        return [game for game in self.playing if game.match.status == Match.Status.LIVE]

    @property
    def called(self) -> list[Fixture]:
        """To a board, with nothing logged."""
        return [game for game in self.playing if game.match.status != Match.Status.LIVE]


def overview(tournament: Tournament, teams: Entrants, found: list[Table], most: int) -> Overview:
    """`found` are all of its tables."""
    matches = fixtures.listed(tournament).defer("typed", "logged", "rules")
    stages = list(tournament.stages.all())
    latest = next((table.stage for table in reversed(found) if table.stage), None)
    on_now = matches.filter(Q(status=Match.Status.LIVE) | Q(board__isnull=False))
    playing = fixtures.with_entrants(on_now.order_by(F("board").asc(nulls_last=True), "number"), teams)
    coming = matches.filter(status=Match.Status.SCHEDULED, board=None)
    by_date = [F(field).asc(nulls_last=True) for field in ("starts_at", "played_on")]
    finals = matches.filter(status=Match.Status.FINAL).order_by(F("touched_at").desc(nulls_last=True))
    drawn = tournament.stages.filter(seats__team__isnull=False).distinct()
    return Overview(
        teams,
        playing,
        fixtures.with_entrants(coming.order_by(*by_date, *fixtures.ORDER_OF_PLAY)[:most], teams),
        fixtures.with_entrants(finals[:most], teams),
        [table for table in found if table.stage == latest],
        [stage for stage in drawn if stage.is_knockout],
        standings.champion(stages, found),
    )
