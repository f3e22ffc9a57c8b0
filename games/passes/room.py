"""All that a tournament's passes have in common."""

from collections import defaultdict
from typing import NamedTuple

from games.passes.challenges import waiting_games
from games.passes.lobby import Lobby, open_challenges
from tournaments.models import Match, Tournament
from tournaments.selectors import fixtures, hall
from tournaments.selectors.fixtures import Fixture
from tournaments.selectors.outlook import Race
from tournaments.selectors.standings import Standing, Table
from tournaments.web.picture import picture_of
from tournaments.web.sharing import shared


class Place(NamedTuple):
    table: Table
    row: Standing
    race: Race | None


class Room:
    """Threads share it, so nothing in it may be changed. It outlasts plays, so it has no live scores."""

    def __init__(self, tournament: Tournament) -> None:
        picture = picture_of(tournament)
        self.teams = teams = picture.teams
        self.presences = hall.presences(teams)
        self.absent = hall.absent(tournament, teams)
        self.using_passes = set(tournament.teams.filter(uses_pass=True).values_list("pk", flat=True))
        self.lobbies = [Lobby(tournament, stage, teams) for stage in open_challenges(tournament)]
        self.may_be_called_off = set(waiting_games(tournament).values_list("pk", flat=True))

        games = tournament.matches.exclude(status=Match.Status.VOID).defer("logged", "typed", "rules")
        in_order = fixtures.with_entrants(games.order_by(*fixtures.ORDER_OF_PLAY), teams)
        self._games: dict[int, list[Fixture]] = defaultdict(list)
        for game in in_order:
            self._games[game.home.pk].append(game)
            self._games[game.away.pk].append(game)
        in_line = [(game.match.queued, game.match.pk) for game in in_order if game.match.queued]
        self.line = [match_id for _, match_id in sorted(in_line)]

        self.fortunes = picture.fortunes
        self.places: dict[int, Place] = {}  # by team, in its latest table
        for table in sorted(picture.tables, key=lambda table: table.stage.order if table.stage else 0):
            race = picture.race(table)
            for row in table.rows:
                self.places[row.team.pk] = Place(table, row, race)

    def games_of(self, team_id: int) -> list[Fixture]:
        return self._games.get(team_id, [])

    def lobby_of(self, team_id: int) -> Lobby | None:
        return next((lobby for lobby in self.lobbies if team_id in lobby.seated), None)


@shared
def room_of(tournament: Tournament) -> Room:
    return Room(tournament)
