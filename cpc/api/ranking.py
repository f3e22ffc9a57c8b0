"""How a tournament's teams are ranked."""

from decimal import Decimal
from typing import Any

from drf_spectacular.utils import extend_schema
from msgspec.structs import asdict, replace
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, one_of
from cpc.api.bodies import Body, Borrowed, Whole, valid
from cpc.api.endpoints import Endpoint
from tournaments.forms.ranking import MOST_BANDS, MOST_SCORED, SchemeForm, as_fields, points_field
from tournaments.models import Role
from tournaments.ranking.scheme import Band
from tournaments.ranking.tiebreakers import TIEBREAKERS
from tournaments.services import tournaments
from tournaments.web.access import find_tournament

STARTS_AT = "The least score in a game that is in this band. It runs up to the next."


class BandSerializer(Answer):
    scored = serializers.IntegerField(help_text=STARTS_AT)
    points = serializers.FloatField()


class RankingSerializer(Answer):
    win = serializers.FloatField()
    tie = serializers.FloatField()
    loss = serializers.FloatField()
    per_point = serializers.FloatField()
    per_touchdown = serializers.FloatField()
    bands = BandSerializer(many=True, help_text="Lowest first.")
    quality_win = serializers.FloatField(help_text="On top of the win, once an opponent.")
    quality_percentage = serializers.FloatField(help_text="The least that such an opponent has, from 0 to 1.")
    by_percentage = serializers.BooleanField()
    tap_out_earns_nothing = serializers.BooleanField()
    counted_games = serializers.IntegerField(allow_null=True, help_text="A team's first so many.")
    counted_meetings = serializers.IntegerField(allow_null=True, help_text="With any one opponent.")
    tiebreakers = serializers.ListField(child=one_of(*TIEBREAKERS))


class NewBand(Body):
    scored = Whole(min_value=0, max_value=MOST_SCORED, help_text=STARTS_AT)
    points = Borrowed(points_field("Points"))

    def validate(self, band: dict[str, Any]) -> dict[str, Any]:
        """The body around it is a PATCH, whose fields may all be left out."""
        if band.keys() != self.fields.keys():
            raise serializers.ValidationError("A band needs both `scored` and `points`.")
        return band


class RankingChange(Body):
    form = SchemeForm
    bands = serializers.ListField(child=NewBand(), max_length=MOST_BANDS, help_text="It replaces them all.")
    tiebreakers = serializers.ListField(child=one_of(*TIEBREAKERS), max_length=len(TIEBREAKERS))


@extend_schema(tags=["tournaments"])
class RankingView(Endpoint):
    @extend_schema("get_ranking", responses=RankingSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """What a result is worth, and the tie-breakers in their order."""
        tournament, _ = find_tournament(request.user, slug)
        return self.live(RankingSerializer(tournament.scheme).data, tournament.pk)

    @extend_schema("edit_ranking", request=RankingChange, responses=RankingSerializer)
    def patch(self, request: Request, slug: str) -> Response:
        """Changes what is sent, and ranks the teams again. For a director."""
        tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
        sent, listed = RankingChange.read(request), tournament.scheme
        if "tiebreakers" in sent:
            listed = replace(listed, tiebreakers=tuple(sent["tiebreakers"]))
        if "bands" in sent:
            bands = (Band(band["scored"], Decimal(band["points"])) for band in sent["bands"])
            listed = replace(listed, bands=tuple(bands))
        form = SchemeForm(asdict(listed) | sent | as_fields(listed), listed)
        scheme = valid(form, **{name: "bands" for band in form.bands for name in band}).scheme()
        tournaments.update_tournament(tournament=tournament, ranking=scheme.stored(), actor=actor)
        return Response(RankingSerializer(scheme).data)
