"""All that a tournament's passes have in common. One change renders them all, so it is worked out once."""

import threading
import time
from collections import defaultdict
from typing import NamedTuple

from django.db import connection

from games.passes.challenges import waiting_games
from games.passes.lobby import Lobby, open_challenges
from tournaments.models import Match, Tournament
from tournaments.selectors import fixtures, hall, outlook, standings
from tournaments.selectors.fixtures import Fixture
from tournaments.selectors.fortunes import Fortunes
from tournaments.selectors.outlook import Race
from tournaments.selectors.standings import Standing, Table

KEPT_SECONDS = 3  # long enough for one round of renders
MOST_KEPT = 16


class Place(NamedTuple):
    table: Table
    row: Standing
    race: Race | None


class Room:
    """Threads share it, so nothing in it may be changed."""

    def __init__(self, tournament: Tournament) -> None:
        self.teams = teams = fixtures.entrants(tournament)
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

        tables = standings.tables(tournament, teams)
        self.fortunes = Fortunes(tournament, tables)
        self.places: dict[int, Place] = {}  # by team, in its latest table
        for table in sorted(tables, key=lambda table: table.stage.order if table.stage else 0):
            race = outlook.race(tournament, table, teams)
            for row in table.rows:
                self.places[row.team.pk] = Place(table, row, race)

    def games_of(self, team_id: int) -> list[Fixture]:
        return self._games.get(team_id, [])

    def lobby_of(self, team_id: int) -> Lobby | None:
        return next((lobby for lobby in self.lobbies if team_id in lobby.seated), None)


class _Kept(NamedTuple):
    revision: int
    until: float
    room: Room


_kept: dict[int, _Kept] = {}  # by tournament, the oldest first
_working = threading.Lock()


def room_of(tournament: Tournament) -> Room:
    """At least as new as the tournament's revision."""
    if connection.in_atomic_block:
        return Room(tournament)  # what it sees may be rolled back, and its revision used again
    with _working:
        kept = _kept.pop(tournament.pk, None)
        if kept is None or kept.revision < tournament.revision or kept.until < time.monotonic():
            room = Room(tournament)
            kept = _Kept(tournament.revision, time.monotonic() + KEPT_SECONDS, room)
        _kept[tournament.pk] = kept
        if len(_kept) > MOST_KEPT:
            del _kept[next(iter(_kept))]
        return kept.room
