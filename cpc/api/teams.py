"""Entering, editing and removing teams, and their leaving."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import ModelAnswer, one_of
from cpc.api.bodies import Body, Borrowed, Whole, valid
from cpc.api.endpoints import Endpoint, Filter
from tournaments.actor import Actor
from tournaments.coaches.identifying import Claim, WhichCoach
from tournaments.errors import Problem
from tournaments.forms.fields import ReasonForm
from tournaments.forms.teams import TeamForm
from tournaments.models import Role, Team, name_key
from tournaments.scores import AWARDED
from tournaments.services import conduct, teams
from tournaments.web.access import find_team, find_tournament, require, role_to_readmit

HOW_TO_ANSWER = "Send coach_id, or new_coach: true. Beside a barred coach, a new one needs namesake_reason."


class TeamSerializer(ModelAnswer):
    coach = serializers.CharField(allow_null=True)
    coach_id = serializers.IntegerField(allow_null=True, help_text="It stays when the coach is renamed.")
    label = serializers.CharField(  # type: ignore[assignment]  # DRF takes fields off the class
        help_text="Its name, with its coach while another team has that name."
    )
    colour = serializers.CharField()
    trim = serializers.CharField()
    left = one_of("", *AWARDED, help_text="How it left the tournament, if it has.")
    presence = one_of("", *Team.Presence.values, help_text="Empty until its coach checks in.")
    contact = serializers.CharField(required=False, help_text="Only the tournament's directors get this.")

    class Meta:
        model = Team
        fields = (
            "id",
            "name",
            "label",
            "short_name",
            "coach",
            "coach_id",
            "colour",
            "trim",
            "passing",
            "division",
            "left",
            "presence",
            "contact",
        )

    def to_representation(self, team: Team) -> dict[str, Any]:
        shown = super().to_representation(team)
        if self.context["role"] < Role.DIRECTOR:
            del shown["contact"]
        return shown


class TeamFilter(Filter):
    name = serializers.CharField(help_text="Part of its name.")


class TeamDetails(Body):
    form, optional = TeamForm, ("passing", "colour", "trim")
    coach_id = Whole(
        required=False, allow_null=True, min_value=1, max_value=2**62, help_text="A known coach, for certain."
    )
    new_coach = Borrowed(
        forms.BooleanField(), required=False, help_text="The coach is someone new, whoever shares the name."
    )


class NewTeam(TeamDetails):
    last_team = Borrowed(
        forms.BooleanField(), required=False, help_text="Start from the coach's last team, without weights."
    )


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

    @extend_schema("enter_team", request=NewTeam, responses={201: TeamSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Enters a team. For a director."""
        tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
        sent = NewTeam.read(request)
        last_team = sent.pop("last_team", False)
        with _asking():
            team = teams.enter_team(
                tournament=tournament, last_team=last_team, actor=actor, **_details(Team(), sent)
            )
        return Response(_shown(team, actor), 201)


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
        with _asking():
            teams.update_team(team=team, actor=actor, **_details(team, TeamDetails.read(request)))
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
    """What was sent, cleaned, with the two names that the services always take and who the coach is."""
    coach = "" if "coach_id" in sent else team.coach
    data = valid(TeamForm(vars(team) | {"coach": coach, "coach_id": None} | sent)).cleaned_data
    claim = Claim(
        coach_id=sent.get("coach_id"),
        new=sent.get("new_coach", False),
        hometown=data["hometown"],
        reason=data["namesake_reason"],
    )
    details = {name: data[name] for name in TeamForm.Meta.fields if name in sent}
    return {"name": data["name"], "coach": data["coach"], "claim": claim, **details}


@contextmanager
def _asking() -> Iterator[None]:
    try:
        yield
    except WhichCoach as question:
        raise Problem(f"{question} {HOW_TO_ANSWER}") from question


def _shown(team: Team | list[Team], actor: Actor, *, many: bool = False) -> Any:
    return TeamSerializer(team, many=many, context={"role": actor.role}).data
