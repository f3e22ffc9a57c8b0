"""Reading a game: its state, its log and its box score. And working its clock."""

from datetime import timedelta
from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, component
from cpc.api.bodies import Body, Whole
from cpc.api.endpoints import Endpoint
from games.clock.finding import clock_of
from games.clock.setting import set_clock
from games.reports import box_score
from games.reports.summary import summarise
from games.rules.core.settings import MOST_MINUTES
from games.selectors import game_log
from games.selectors.game_log import Position
from tournaments import changes
from tournaments.models import Match, Role
from tournaments.web.access import find_match


@extend_schema_field(component("State"))
class StateField(serializers.DictField):
    pass


class ClockSerializer(Answer):
    """As it was last changed. While it runs, count down to `ends_at`, or to nought once that has passed."""

    period = serializers.CharField()
    running = serializers.BooleanField()
    seconds_left = serializers.FloatField(help_text="When it was last changed.")
    ends_at = serializers.DateTimeField(
        allow_null=True, help_text="By the server's clock. Null while stopped."
    )


class ClockChange(Body):
    running = serializers.BooleanField(required=False)
    seconds_left = Whole(min_value=0, max_value=60 * MOST_MINUTES, required=False)


class GameSerializer(Answer):
    """What the log alone says. A typed score or an awarded forfeit is in the match."""

    id = serializers.IntegerField()
    tournament = serializers.SlugField()
    home = serializers.CharField()
    away = serializers.CharField()
    revision = serializers.IntegerField()
    state = StateField()
    clock = ClockSerializer(required=False, help_text="Only in a timed game, until its log ends.")
    detail = serializers.CharField(required=False, help_text="Why nothing was stored.")


def game(match: Match, now: Position) -> dict[str, Any]:
    """Every play is answered with this, so GameSerializer only describes it."""
    home, away = match.teams
    who = {"id": match.pk, "tournament": match.tournament.slug, "home": home.name, "away": away.name}
    answer = {**who, "revision": now.revision, "state": now.state.public()}
    if clock := clock_of(match, now.state):
        answer["clock"] = ClockSerializer(clock).data
    return answer


@extend_schema(tags=["games"])
class GameView(Endpoint):
    @extend_schema("get_game", responses=GameSerializer)
    def get(self, request: Request, id: int) -> Response:
        """The game's revision and state."""
        match, _ = find_match(request.user, id)
        return self.live(game(match, game_log.position(match)), match.tournament_id, changes.match(id))


@extend_schema(tags=["games"])
class ClockView(Endpoint):
    @extend_schema("edit_clock", request=ClockChange, responses=ClockSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """Starts, stops or sets the clock of a timed game. The game has its reading. For an official."""
        match, actor = find_match(request.user, id, Role.OFFICIAL)
        sent = ClockChange.read(request)
        left = timedelta(seconds=sent["seconds_left"]) if "seconds_left" in sent else None
        clock = set_clock(match=match, actor=actor, running=sent.get("running"), left=left)
        return Response(ClockSerializer(clock).data)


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
