"""Series of tournaments: their formula, their legs and their table."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, ModelAnswer, SideSerializer, one_of
from cpc.api.bodies import Body, Whole, valid
from cpc.api.endpoints import Endpoint, Filter
from tournaments import changes
from tournaments.actor import Actor
from tournaments.limits import MOST_TEAMS
from tournaments.models import Leg, Role, Series, Tournament
from tournaments.scores import DEPARTED
from tournaments.series import rights, selectors, services, wording
from tournaments.series.forms import MOST_POINTS, STARTING_DETAILS, NewSeriesForm, SeriesForm
from tournaments.series.rights import find_series
from tournaments.series.selectors import Column, Row
from tournaments.web.access import find_tournament
from tournaments.web.pages import following


class SeriesSerializer(ModelAnswer):
    place_points = serializers.ListField(child=serializers.IntegerField(), help_text="From first place down.")

    class Meta:
        model = Series
        fields = ("slug", "name", "scoring", "place_points", "other_points", "best_of", "berths")


class LegSerializer(Answer):
    id = serializers.IntegerField(source="leg.pk")
    tournament = serializers.CharField(
        source="tournament.slug", allow_null=True, help_text="Its slug. Null if it is private and not yours."
    )
    accepted = serializers.BooleanField(source="leg.accepted")


class CountedLegSerializer(Answer):
    tournament = serializers.CharField(help_text="Its slug.")
    name = serializers.CharField()
    progress = one_of(*wording.PROGRESS)
    berth = serializers.IntegerField(allow_null=True, help_text="The id of the coach who has its berth.")


class LegScoreSerializer(Answer):
    tournament = serializers.CharField(help_text="Its slug.")
    place = serializers.IntegerField(allow_null=True, help_text="Null until the leg is over, or if expelled.")
    points = serializers.FloatField(allow_null=True, help_text="Null without a place, if places earn them.")
    counted = serializers.BooleanField(help_text="It is part of the total.")
    status = one_of("", *DEPARTED.values(), help_text="Empty unless the team left.")


class SeriesRowSerializer(Answer):
    rank = serializers.IntegerField(help_text="Equal totals share one.")
    coach_id = serializers.IntegerField()
    coach = serializers.CharField()
    points = serializers.FloatField()
    berth = serializers.BooleanField()
    legs = LegScoreSerializer(many=True)


class SeriesTableSerializer(Answer):
    legs = CountedLegSerializer(many=True, help_text="Those that are accepted and published, by first day.")
    rows = SeriesRowSerializer(many=True)


class SeededTeamSerializer(SideSerializer):
    seed = serializers.IntegerField()


class SeedsSerializer(Answer):
    teams = SeededTeamSerializer(many=True)


class SeriesFilter(Filter):
    tournament = serializers.SlugField(help_text="The slug of a published leg.")


class SeriesDetails(Body):
    form, optional = SeriesForm, tuple(STARTING_DETAILS)
    place_points = serializers.ListField(
        child=Whole(min_value=0, max_value=MOST_POINTS),
        max_length=MOST_TEAMS,
        required=False,
        help_text="From first place down. No official formula is known.",
    )


class NewSeries(SeriesDetails):
    form = NewSeriesForm


class OwnTournament(Body):
    tournament = serializers.SlugField(max_length=50, help_text="The slug of a tournament that you direct.")


@extend_schema(tags=["series"])
class EverySeriesView(Endpoint):
    @extend_schema("list_series", [SeriesFilter], responses=SeriesSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Those with a published leg, and those that you have a part in. The newest is first."""
        found = rights.listed_for(rights.actor_of(request.user)).order_by("-pk")
        if slug := self.asked(SeriesFilter).get("tournament"):
            found = found.filter(legs__in=Leg.objects.filter(rights.COUNTS, tournament__slug=slug))
        page = self.page(found, lambda some: SeriesSerializer(some, many=True).data)
        return following(request, Response(page), changes.SITE)

    @extend_schema("start_series", request=NewSeries, responses={201: SeriesSerializer})
    def post(self, request: Request) -> Response:
        """Starts a series, with you as its organiser. For whoever may start tournaments."""
        actor = rights.actor_of(request.user)
        rights.require_starter(actor)
        form = valid(NewSeriesForm(STARTING_DETAILS | NewSeries.read(request)))
        return Response(SeriesSerializer(services.start_series(actor=actor, **form.cleaned_data)).data, 201)


@extend_schema(tags=["series"])
class SeriesView(Endpoint):
    @extend_schema("get_series", responses=SeriesSerializer)
    def get(self, request: Request, series_slug: str) -> Response:
        """Its name and formula."""
        series, _ = find_series(request.user, series_slug)
        return following(request, Response(SeriesSerializer(series).data), changes.SITE)

    @extend_schema("edit_series", request=SeriesDetails, responses=SeriesSerializer)
    def patch(self, request: Request, series_slug: str) -> Response:
        """Changes the details that are sent. For its organiser."""
        series, actor = find_series(request.user, series_slug)
        rights.require_organiser(actor, series)
        sent = SeriesDetails.read(request)
        form = valid(SeriesForm(vars(series) | sent))
        services.edit_series(series=series, actor=actor, **{name: form.cleaned_data[name] for name in sent})
        return Response(SeriesSerializer(series).data)

    @extend_schema("delete_series", responses={204: None})
    def delete(self, request: Request, series_slug: str) -> Response:
        """Its tournaments stay as they are. For its organiser."""
        series, actor = find_series(request.user, series_slug)
        services.delete_series(series=series, actor=actor)
        return Response(status=204)


@extend_schema(tags=["series"])
class TableView(Endpoint):
    @extend_schema("get_series_table", responses=SeriesTableSerializer)
    def get(self, request: Request, series_slug: str) -> Response:
        """Every coach's total, and how it was reached. It is the same whoever asks."""
        series, _ = find_series(request.user, series_slug)
        table = selectors.table(series)
        # Not through the serializer, which takes several times as long as working the table out.
        shown = {"legs": list(map(_leg, table.legs)), "rows": [_row(row, table.legs) for row in table.rows]}
        return following(request, Response(shown), *table.topics)


@extend_schema(tags=["series"])
class LegsView(Endpoint):
    permission_classes = [IsAuthenticated]

    @extend_schema("list_legs", responses=LegSerializer(many=True))
    def get(self, request: Request, series_slug: str) -> Response:
        """Legs and offers: all of them for its organiser, and their own for a director."""
        series, actor = find_series(request.user, series_slug)
        page = self.page(selectors.offers(series, actor), lambda some: LegSerializer(some, many=True).data)
        return following(request, Response(page), changes.SITE)

    @extend_schema("offer_leg", request=OwnTournament, responses={201: LegSerializer})
    def post(self, request: Request, series_slug: str) -> Response:
        """Offers a tournament, for its director. The organiser's own is accepted at once."""
        series, actor = find_series(request.user, series_slug)
        leg = services.offer_leg(series=series, tournament=_own_tournament(request), actor=actor)
        return Response(_as_seen_by(actor, leg), 201)


@extend_schema(tags=["series"])
class LegView(Endpoint):
    @extend_schema("remove_leg", responses={204: None})
    def delete(self, request: Request, series_slug: str, leg_id: int) -> Response:
        """Takes out a leg or an offer. For the series' organiser, or the tournament's director."""
        series, actor = find_series(request.user, series_slug)
        leg = get_object_or_404(selectors.legs_known_to(actor, series), pk=leg_id)
        services.remove_leg(leg=leg, actor=actor)
        return Response(status=204)


@extend_schema(tags=["series"])
class AcceptView(Endpoint):
    @extend_schema("accept_leg", request=None, responses=LegSerializer)
    def post(self, request: Request, series_slug: str, leg_id: int) -> Response:
        """Makes an offer a leg. For the series' organiser."""
        series, actor = find_series(request.user, series_slug)
        leg = get_object_or_404(selectors.legs_known_to(actor, series), pk=leg_id)
        services.accept_leg(leg=leg, actor=actor)
        return Response(_as_seen_by(actor, leg))


@extend_schema(tags=["series"])
class SeedView(Endpoint):
    @extend_schema("seed_by_series", request=OwnTournament, responses=SeedsSerializer)
    def post(self, request: Request, series_slug: str) -> Response:
        """Gives each team of a tournament its `seed`, before the draw. For that tournament's director."""
        series, actor = find_series(request.user, series_slug)
        teams = services.seed_teams(series=series, tournament=_own_tournament(request), actor=actor)
        return Response(SeedsSerializer({"teams": teams}).data)


def _own_tournament(request: Request) -> Tournament:
    tournament, _ = find_tournament(request.user, OwnTournament.read(request)["tournament"], Role.DIRECTOR)
    return tournament


def _as_seen_by(actor: Actor, leg: Leg) -> dict[str, Any]:
    return LegSerializer(selectors.as_offer(leg, is_own=rights.directs(actor, leg.tournament))).data


def _leg(leg: Column) -> dict[str, object]:
    return {
        "tournament": leg.tournament.slug,
        "name": leg.tournament.name,
        "progress": leg.outcome.progress,
        "berth": leg.berth.coach if leg.berth else None,
    }


def _row(row: Row, legs: list[Column]) -> dict[str, object]:
    scores = [
        {
            "tournament": legs[index].tournament.slug,
            "place": result.place,
            "points": points,
            "counted": counted,
            "status": result.status,
        }
        for index, (result, points, counted) in row.scores.items()
    ]
    return {
        "rank": row.rank,
        "coach_id": row.coach_id,
        "coach": row.name,
        "points": row.points,
        "berth": row.berth is not None,
        "legs": scores,
    }
