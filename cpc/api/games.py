"""Reading a game: its state, its log and its box score."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, component
from cpc.api.endpoints import Endpoint
from games.reports import box_score
from games.reports.summary import summarise
from games.selectors import game_log
from games.selectors.game_log import Position
from tournaments import changes
from tournaments.models import Match
from tournaments.web.access import find_match


@extend_schema_field(component("State"))
class StateField(serializers.DictField):
    pass


class GameSerializer(Answer):
    """What the log alone says. A typed score or an awarded forfeit is in the match."""

    id = serializers.IntegerField()
    tournament = serializers.SlugField()
    home = serializers.CharField()
    away = serializers.CharField()
    revision = serializers.IntegerField()
    state = StateField()
    detail = serializers.CharField(required=False, help_text="Why nothing was stored.")


def game(match: Match, now: Position) -> dict[str, Any]:
    """Every play is answered with this, so GameSerializer only describes it."""
    home, away = match.teams
    who = {"id": match.pk, "tournament": match.tournament.slug, "home": home.name, "away": away.name}
    return {**who, "revision": now.revision, "state": now.state.public()}


@extend_schema(tags=["games"])
class GameView(Endpoint):
    @extend_schema("get_game", responses=GameSerializer)
    def get(self, request: Request, id: int) -> Response:
        """The game's revision and state."""
        match, _ = find_match(request.user, id)
        return self.live(game(match, game_log.position(match)), match.tournament_id, changes.match(id))


@extend_schema(tags=["games"])
class LogView(Endpoint):
    @extend_schema("get_log", responses={200: component("Log")})
    def get(self, request: Request, id: int) -> Response:
        """The game's log file."""
        match, _ = find_match(request.user, id)
        return self.live(game_log.log_file(match), match.tournament_id, changes.match(id))


@extend_schema(tags=["games"])
class StatsView(Endpoint):
    @extend_schema("get_stats", responses={200: component("BoxScore")})
    def get(self, request: Request, id: int) -> Response:
        """The box score, drives and scoring plays."""
        match, _ = find_match(request.user, id)
        _, steps = game_log.tail(match, game_log.position(match))
        return self.live(box_score.as_json(summarise(steps)), match.tournament_id, changes.match(id))
