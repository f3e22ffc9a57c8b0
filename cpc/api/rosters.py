"""A team's roster and, for staff, whether it may play."""

from typing import Any, get_args, get_type_hints

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, one_of
from cpc.api.bodies import Body, valid
from cpc.api.endpoints import Endpoint
from tournaments.actor import Actor
from tournaments.forms.rosters import OverrideForm
from tournaments.forms.teams import PlayerForm, Roster, RosterCheckForm
from tournaments.limits import MOST_ROSTER_ROWS
from tournaments.models import Role, Team
from tournaments.selectors.eligibility import Eligibility, declared_in, eligibility
from tournaments.services import rosters
from tournaments.web.access import find_team

FOR_STAFF = "Only the tournament's staff get this."


class RosterPlayerSerializer(Answer):
    number = serializers.CharField()
    name = serializers.CharField()
    position = serializers.CharField()
    weight = serializers.FloatField(allow_null=True, help_text="Grams.")


class EligibilitySerializer(Answer):
    status = one_of(*get_args(get_type_hints(Eligibility)["status"]))
    may_play = serializers.BooleanField()
    faults = serializers.ListField(child=serializers.CharField(), help_text="These stop a game.")
    pending = serializers.ListField(child=serializers.CharField(), help_text="These do not.")


class RosterSerializer(Answer):
    players = RosterPlayerSerializer(many=True)
    revision = serializers.IntegerField(required=False, help_text=FOR_STAFF)
    spare_bases = serializers.IntegerField(required=False, help_text=FOR_STAFF)
    equipment = one_of(*Team.Equipment.values, required=False, help_text=FOR_STAFF)
    eligibility = EligibilitySerializer(required=False, help_text=FOR_STAFF)


class NewPlayer(Body):
    form = PlayerForm


class NewRoster(Body):
    """`seen` is the roster's `revision`, as you last read it."""

    form, optional = RosterCheckForm, ("spare_bases", "equipment")
    players = serializers.ListField(child=NewPlayer(), max_length=MOST_ROSTER_ROWS)


class Override(Body):
    """With `seen`, the roster's `revision` as you last read it, it is refused if the roster has changed."""

    form = OverrideForm


@extend_schema(tags=["teams"])
class RosterView(Endpoint):
    @extend_schema("get_roster", responses=RosterSerializer)
    def get(self, request: Request, slug: str, team_id: int) -> Response:
        """Its players. Staff also get the weigh-in's verdict."""
        team, actor = find_team(request.user, slug, team_id)
        return self.live(_shown(team, actor), team.tournament_id)

    @extend_schema("replace_roster", request=NewRoster, responses=RosterSerializer)
    def put(self, request: Request, slug: str, team_id: int) -> Response:
        """Replaces all its players, unless someone else has saved since. For an official."""
        team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
        sent = NewRoster.read(request)
        checks = valid(RosterCheckForm(vars(team) | sent)).cleaned_data
        grid = Roster([row.get(column) or "" for column in PlayerForm.base_fields] for row in sent["players"])
        if (players := grid.players()) is None:
            raise serializers.ValidationError({"players": grid.errors()})
        rosters.save_roster(team=team, players=players, actor=actor, **checks)
        return _as_it_is_now(team, actor)


@extend_schema(tags=["teams"])
class OverrideView(Endpoint):
    @extend_schema("override_eligibility", request=Override, responses=RosterSerializer)
    def put(self, request: Request, slug: str, team_id: int) -> Response:
        """Lets it play with the faults that its roster has now. For an official."""
        team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
        rosters.override_eligibility(
            team=team, actor=actor, **valid(OverrideForm(Override.read(request))).cleaned_data
        )
        return _as_it_is_now(team, actor)

    @extend_schema("withdraw_override", responses={200: RosterSerializer})
    def delete(self, request: Request, slug: str, team_id: int) -> Response:
        """Its faults stop its games again. For an official."""
        team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
        rosters.withdraw_override(team=team, actor=actor)
        return _as_it_is_now(team, actor)


def _as_it_is_now(team: Team, actor: Actor) -> Response:
    team.refresh_from_db()
    return Response(_shown(team, actor))


def _shown(team: Team, actor: Actor) -> Any:
    players = list(team.players.all())
    for_staff = {
        "revision": team.roster_revision,
        "spare_bases": team.spare_bases,
        "equipment": team.equipment,
        "eligibility": eligibility(team, players, team.tournament.limit, declared_in(team)),
    }
    return RosterSerializer({"players": players, **(for_staff if actor.is_official else {})}).data
