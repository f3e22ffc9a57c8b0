"""Results from the desk: typing one, confirming the coaches', and deciding a tie."""

from django import forms
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import one_of
from cpc.api.bodies import Body, Borrowed, Whole, valid
from cpc.api.endpoints import Endpoint
from cpc.api.matches import MatchSerializer, as_it_is_now, find_fixture
from games.rules.core.values import SIDES
from tournaments.forms.results import ScoreFields, ScoreForm
from tournaments.models import Role
from tournaments.services import results, signing

MEANT = "The id of the team that you mean. If another is there now, nothing is saved."


class TypedResult(Body):
    """A game that was played to the end needs both scores. With an `ending`, they are 0 unless given."""

    form, optional = ScoreFields, ("home_score", "away_score")
    ending = one_of("forfeit", "tap_out", "disqualification", required=False)
    winner = one_of(
        *SIDES, required=False, help_text="Only with an `ending`. A forfeit without one is lost by both."
    )
    home = Whole(required=False, help_text=MEANT)
    away = Whole(required=False, help_text=MEANT)


class Confirmation(Body):
    seen = Borrowed(forms.CharField(), help_text="The match's `seal`, as you last read it.")


class Advance(Body):
    team = Whole(help_text="The id of the team that goes on.")


@extend_schema(tags=["matches"])
class ResultView(Endpoint):
    @extend_schema("type_result", request=TypedResult, responses=MatchSerializer)
    def put(self, request: Request, slug: str, match_id: int) -> Response:
        """A final score, which stands over the log if there is one. For an official."""
        match, actor = find_fixture(request, slug, match_id, Role.OFFICIAL)
        sent = TypedResult.read(request)
        ending, winner = sent.get("ending", ""), sent.get("winner", "")
        if winner and not ending:
            raise serializers.ValidationError({"winner": ["Without an ending, the score says who won."]})
        form = ScoreForm({**sent, "how": ending and f"{ending}:{winner}"}, match)
        score = valid(form, how="winner").typed()
        # The service refuses if these are not the teams that it finds under the lock.
        match.home_id, match.away_id = sent.get("home", match.home_id), sent.get("away", match.away_id)
        results.type_score(match=match, score=score, actor=actor)
        return as_it_is_now(match)

    @extend_schema("clear_result", responses={200: MatchSerializer})
    def delete(self, request: Request, slug: str, match_id: int) -> Response:
        """Takes the typed score away, so that the log's stands again. For an official."""
        match, actor = find_fixture(request, slug, match_id, Role.OFFICIAL)
        results.type_score(match=match, score=None, actor=actor)
        return as_it_is_now(match)


@extend_schema(tags=["matches"])
class ConfirmView(Endpoint):
    @extend_schema("confirm_result", request=Confirmation, responses=MatchSerializer)
    def post(self, request: Request, slug: str, match_id: int) -> Response:
        """Confirms a provisional result, in place of both coaches. For an official."""
        match, actor = find_fixture(request, slug, match_id, Role.OFFICIAL)
        signing.confirm(match=match, seen=Confirmation.read(request)["seen"], actor=actor)
        return as_it_is_now(match)


@extend_schema(tags=["matches"])
class AdvanceView(Endpoint):
    @extend_schema("send_through", request=Advance, responses=MatchSerializer)
    def post(self, request: Request, slug: str, match_id: int) -> Response:
        """Says who advances from a knockout game that was tied. For a director."""
        match, actor = find_fixture(request, slug, match_id, Role.DIRECTOR)
        if (team := {team.pk: team for team in match.teams}.get(Advance.read(request)["team"])) is None:
            raise serializers.ValidationError({"team": ["That team is not in this game."]})
        results.send_through(match=match, team=team, actor=actor)
        return as_it_is_now(match)
