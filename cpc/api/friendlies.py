"""Friendlies. Their maker logs them like any game, and whoever has the key may read them."""

from django.contrib.auth.models import User
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, component, one_of
from cpc.api.bodies import Body, valid
from cpc.api.endpoints import Endpoint, Filter
from games.friendlies import services
from games.friendlies.finding import find_friendly, find_own_friendly, friendlies_of
from games.friendlies.forms import FriendlyForm
from games.reports import box_score
from games.reports.summary import summarise
from games.selectors import game_log
from tournaments import changes
from tournaments.models import Match, Tournament
from tournaments.web.pages import PRIVATE


class FriendlySerializer(Answer):
    key = serializers.SlugField(source="tournament.slug", help_text="Its page is `/t/{key}/`.")
    id = serializers.IntegerField(source="pk", help_text="Its maker logs it at `/api/v1/games/{id}/`.")
    game = one_of(*Tournament.Variant.values, source="tournament.game")
    started_on = serializers.DateField(source="tournament.starts_on")
    home = serializers.CharField(source="home.name")
    away = serializers.CharField(source="away.name")
    status = one_of(*Match.Status.values)
    home_score = serializers.IntegerField()
    away_score = serializers.IntegerField()
    progress = serializers.CharField()


class NewFriendly(Body):
    form = FriendlyForm


@extend_schema(tags=["friendlies"])
class FriendliesView(Endpoint):
    @extend_schema("list_friendlies", responses=FriendlySerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your own. The newest is first."""
        own = friendlies_of(_maker(request))
        self.asked(Filter)
        page = self.page(own, lambda some: FriendlySerializer(some, many=True).data)
        return Response(page, headers={"Cache-Control": PRIVATE})

    @extend_schema("start_friendly", request=NewFriendly, responses={201: FriendlySerializer})
    def post(self, request: Request) -> Response:
        """Starts one. For anyone with an account."""
        form = valid(FriendlyForm(NewFriendly.read(request)))
        return _started(services.start(maker=_maker(request), **form.chosen()))


@extend_schema(tags=["friendlies"])
class FriendlyView(Endpoint):
    @extend_schema("get_friendly", responses=FriendlySerializer)
    def get(self, request: Request, key: str) -> Response:
        """Its sides and its score."""
        match, _ = find_friendly(request.user, key)
        return self.live(FriendlySerializer(match).data, match.tournament_id, changes.match(match.pk))

    @extend_schema("delete_friendly", responses={204: None})
    def delete(self, request: Request, key: str) -> Response:
        """Deletes it for good. For its maker."""
        match, actor = find_own_friendly(request.user, key)
        services.delete(match=match, actor=actor)
        return Response(status=204)


@extend_schema(tags=["friendlies"])
class RematchView(Endpoint):
    @extend_schema("start_rematch", request=None, responses={201: FriendlySerializer})
    def post(self, request: Request, key: str) -> Response:
        """Starts another between the same two, with the other at home. For its maker."""
        match, actor = find_own_friendly(request.user, key)
        return _started(services.rematch(match=match, actor=actor))


@extend_schema(tags=["friendlies"])
class FriendlyLogView(Endpoint):
    @extend_schema("get_friendly_log", responses={200: component("Log")})
    def get(self, request: Request, key: str) -> Response:
        """Its log file."""
        match, _ = find_friendly(request.user, key)
        return self.live(game_log.log_file(match), match.tournament_id, changes.match(match.pk))


@extend_schema(tags=["friendlies"])
class FriendlyStatsView(Endpoint):
    @extend_schema("get_friendly_stats", responses={200: component("BoxScore")})
    def get(self, request: Request, key: str) -> Response:
        """Its box score, drives and scoring plays."""
        match, _ = find_friendly(request.user, key)
        _, steps = game_log.tail(match, game_log.position(match))
        return self.live(box_score.as_json(summarise(steps)), match.tournament_id, changes.match(match.pk))


def _maker(request: Request) -> User:
    if not isinstance(request.user, User):
        raise NotAuthenticated
    return request.user


def _started(match: Match) -> Response:
    match.refresh_from_db()
    return Response(FriendlySerializer(match).data, 201)
