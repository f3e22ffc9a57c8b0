"""What a season's list of games shows, in public and at the desk: one week, or all of one team's games."""

from collections.abc import Sequence
from urllib.parse import urlencode

from django.core.paginator import Paginator

from tournaments.models import Tournament
from tournaments.seasons.weeks import Season, Slot, Week
from tournaments.selectors import fixtures
from tournaments.selectors.fixtures import Entrants, Fixture

MOST_OVERDUE = 40


class Listing:
    def __init__(
        self, tournament: Tournament, teams: Entrants, *, week: str, team_id: int, page: str | None
    ) -> None:
        self._tournament, self._teams = tournament, teams
        self.season = season = Season(tournament, teams)
        self.choices = sorted(teams.values(), key=lambda team: team.label.casefold())
        self.team = teams.get(team_id)
        self.opening = season.opening()
        self.week = None if self.team else season.find(week)

        shown = [self.week] if self.week else season.weeks
        games = [game for week in shown for game in week.games if self._is_wanted(game)]
        self.sheet = Paginator(games, fixtures.GAMES_A_PAGE).get_page(page)
        self.fixtures = self._loaded(list(self.sheet))
        self.byes = [
            (week, bye) for week in shown for bye in week.byes if not self.team or self.team in bye.teams
        ]

        # With neither, the address means whichever week it is by then.
        self.asked: dict[str, str | int] = {}
        if self.team:
            self.asked["team"] = self.team.pk
        elif self.week and week:
            self.asked["week"] = self.week.key

    @property
    def query(self) -> str:
        """The end of an address that shows the same again."""
        asked = self.asked | {"page": self.sheet.number} if self.sheet.number > 1 else self.asked
        return f"?{urlencode(asked)}" if asked else ""

    @property
    def before_the_page(self) -> str:
        """For the pager's addresses."""
        return f"{urlencode(self.asked)}&" if self.asked else ""

    def step(self, by: int) -> Week | None:
        return self.season.step(self.week, by) if self.week else None

    def overdue(self) -> list[Fixture]:
        """Beside the week that the list opens on, the latest first."""
        if self.week is None or self.week is not self.opening:
            return []
        shown = {game.pk for game in self.week.games}
        late = [game for game in reversed(self.season.overdue()) if game.pk not in shown]
        return self._loaded(late[:MOST_OVERDUE])

    def _is_wanted(self, game: Slot) -> bool:
        return self.team is None or self.team.pk in (game.home_id, game.away_id)

    def _loaded(self, games: Sequence[Slot]) -> list[Fixture]:
        found = self._tournament.matches.defer("logged", "typed", "rules").in_bulk(
            [game.pk for game in games]
        )
        return fixtures.with_entrants((found[game.pk] for game in games if game.pk in found), self._teams)
