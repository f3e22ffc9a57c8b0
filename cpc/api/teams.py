"""Entering, editing and removing teams, and their leaving."""

from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import ModelAnswer, one_of
from cpc.api.bodies import Body, valid
from cpc.api.endpoints import Endpoint, Filter
from tournaments.actor import Actor
from tournaments.forms.fields import ReasonForm
from tournaments.forms.teams import TeamForm
from tournaments.models import Role, Team, name_key
from tournaments.scores import AWARDED
from tournaments.services import conduct, teams
from tournaments.web.access import find_team, find_tournament, require, role_to_readmit


class TeamSerializer(ModelAnswer):
    coach = serializers.CharField(allow_null=True)
    colour = serializers.CharField()
    trim = serializers.CharField()
    left = one_of("", *AWARDED, help_text="How it left the tournament, if it has.")
    contact = serializers.CharField(required=False, help_text="Only the tournament's directors get this.")

    class Meta:
        model = Team
        fields = ("id", "name", "short_name", "coach", "colour", "trim", "passing", "left", "contact")

    def to_representation(self, team: Team) -> dict[str, Any]:
        shown = super().to_representation(team)
        if self.context["role"] < Role.DIRECTOR:
            del shown["contact"]
        return shown


class TeamFilter(Filter):
    name = serializers.CharField(help_text="Part of its name.")


class TeamDetails(Body):
    form, optional = TeamForm, ("passing", "colour", "trim")


class Reason(Body):
    form = ReasonForm


@extend_schema(tags=["teams"])
class TeamsView(Endpoint):
    @extend_schema("list_teams", [TeamFilter], responses=TeamSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """In the order that they were entered."""
        tournament, actor = find_tournament(request.user, slug)
        part = name_key(self.asked(TeamFilter).get("name", ""))
        found = tournament.teams.filter(key__contains=part).select_related("coach").order_by("pk")
        return self.live(self.page(found, lambda some: _shown(some, actor, many=True)), tournament.pk)

    @extend_schema("enter_team", request=TeamDetails, responses={201: TeamSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Enters a team. For a director."""
        tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
        details = _details(Team(), TeamDetails.read(request))
        return Response(_shown(teams.enter_team(tournament=tournament, actor=actor, **details), actor), 201)


@extend_schema(tags=["teams"])
class TeamView(Endpoint):
    @extend_schema("get_team", responses=TeamSerializer)
    def get(self, request: Request, slug: str, team_id: int) -> Response:
        """One team."""
        team, actor = find_team(request.user, slug, team_id)
        return self.live(_shown(team, actor), team.tournament_id)

    @extend_schema("edit_team", request=TeamDetails, responses=TeamSerializer)
    def patch(self, request: Request, slug: str, team_id: int) -> Response:
        """Changes the details that are sent. For a director."""
        team, actor = find_team(request.user, slug, team_id, Role.DIRECTOR)
        teams.update_team(team=team, actor=actor, **_details(team, TeamDetails.read(request)))
        team.refresh_from_db()
        return Response(_shown(team, actor))

    @extend_schema("remove_team", responses={204: None})
    def delete(self, request: Request, slug: str, team_id: int) -> Response:
        """Removes a team that has not played and is in no draw, with its games. For a director."""
        team, actor = find_team(request.user, slug, team_id, Role.DIRECTOR)
        teams.remove_team(team=team, actor=actor)
        return Response(status=204)


class ConductView(Endpoint):
    def act(self, service: Callable[..., None], team: Team, actor: Actor) -> Response:
        service(team=team, actor=actor, **valid(ReasonForm(Reason.read(self.request))).cleaned_data)
        team.refresh_from_db()
        return Response(_shown(team, actor))


class WithdrawView(ConductView):
    @extend_schema("withdraw_team", request=Reason, responses=TeamSerializer, tags=["teams"])
    def post(self, request: Request, slug: str, team_id: int) -> Response:
        """It forfeits the games that it has not finished. For a director."""
        return self.act(conduct.withdraw, *find_team(request.user, slug, team_id, Role.DIRECTOR))


class ExpelView(ConductView):
    @extend_schema("expel_team", request=Reason, responses=TeamSerializer, tags=["teams"])
    def post(self, request: Request, slug: str, team_id: int) -> Response:
        """It forfeits all its games (rule V). For an official."""
        return self.act(conduct.expel, *find_team(request.user, slug, team_id, Role.OFFICIAL))


class ReadmitView(ConductView):
    @extend_schema("readmit_team", request=Reason, responses=TeamSerializer, tags=["teams"])
    def post(self, request: Request, slug: str, team_id: int) -> Response:
        """Reverses an expulsion, for an official, or a withdrawal, for a director."""
        team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
        require(actor, role_to_readmit(team))
        return self.act(conduct.readmit, team, actor)


def _details(team: Team, sent: dict[str, Any]) -> dict[str, Any]:
    """What was sent, cleaned, and the two names that the services always take."""
    form = valid(TeamForm(vars(team) | {"coach": team.coach} | sent))
    return {name: form.cleaned_data[name] for name in ("name", "coach", *sent)}


def _shown(team: Team | list[Team], actor: Actor, *, many: bool = False) -> Any:
    return TeamSerializer(team, many=many, context={"role": actor.role}).data
