"""Who is in the room."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.bodies import Body, valid
from cpc.api.endpoints import Endpoint
from cpc.api.teams import TeamSerializer
from tournaments.forms.presence import PresenceForm
from tournaments.models import Role
from tournaments.services.presence import set_presence
from tournaments.web.access import find_team


class Whereabouts(Body):
    form = PresenceForm


@extend_schema(tags=["teams"])
class PresenceView(Endpoint):
    @extend_schema("set_presence", request=Whereabouts, responses=TeamSerializer)
    def put(self, request: Request, slug: str, team_id: int) -> Response:
        """Where its coach is, with all their teams. The first `here` starts check-in. For an official."""
        team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
        set_presence(team=team, actor=actor, **valid(PresenceForm(Whereabouts.read(request))).cleaned_data)
        return Response(TeamSerializer(team, context={"role": actor.role}).data)
