"""Drawing a stage, pairing it and ending it."""

from typing import Any

from django import forms
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, ModelAnswer, TeamNameSerializer, one_of
from cpc.api.bodies import Body, Borrowed, valid
from cpc.api.endpoints import Endpoint, Filter
from tournaments import changes
from tournaments.actor import Actor
from tournaments.forms.stages import StageForm
from tournaments.models import Role, Stage
from tournaments.selectors import decisions, fixtures, standings
from tournaments.services import stages
from tournaments.web.access import find_tournament


class StageSerializer(ModelAnswer):
    class Meta:
        model = Stage
        fields: tuple[str, ...] = (
            "id",
            "order",
            "name",
            "format",
            "source",
            "skips",
            "twice",
            "rounds",
            "counted_games",
            "most_meetings",
            "season_games",
            "division_meetings",
            "third_place",
            "no_ties",
            "closed",
        )


class SeatSerializer(Answer):
    seed = serializers.IntegerField()
    pool = serializers.CharField()
    division = serializers.CharField(help_text="In a league.")
    team = TeamNameSerializer(allow_null=True)
    earned_by = serializers.CharField(
        source="earned_for",
        allow_null=True,
        help_text="Such as “1st in pool A”, or until records place it, “1st in a pool”.",
    )
    given = serializers.BooleanField(help_text="To its team by the director, whatever the places.")
    vacant = serializers.BooleanField(help_text="Nobody is left to earn it.")


class SeatedStageSerializer(StageSerializer):
    over = serializers.SerializerMethodField()
    seats = serializers.SerializerMethodField()
    ties = serializers.SerializerMethodField(
        help_text="Ids of teams that are level, and hold up a later stage or the title."
    )

    class Meta(StageSerializer.Meta):
        fields = (*StageSerializer.Meta.fields, "over", "seats", "ties")

    def get_over(self, stage: Stage) -> bool:
        return standings.is_over(stage)

    def get_ties(self, stage: Stage) -> list[list[int]]:
        return ties_in(stage)

    @extend_schema_field(SeatSerializer(many=True))
    def get_seats(self, stage: Stage) -> Any:
        return SeatSerializer(stage.seats.select_related("team"), many=True).data


class StageFilter(Filter):
    format = one_of(*Stage.Format.values)


class NewStage(Body):
    """`source` is the stage whose places feed it; without one, the entries do.

    An option of another format is ignored.
    """

    form = StageForm


STAGES = [
    OpenApiExample("Two pools", {"format": "pools", "pool_count": 2}, request_only=True),
    OpenApiExample(
        "A league", {"format": "league", "divisions": "East, West", "season_games": 8}, request_only=True
    ),
    OpenApiExample("A playoff", {"format": "single", "source": 1, "takes": 4}, request_only=True),
]


class Closing(Body):
    closed = Borrowed(forms.BooleanField(), help_text="False reopens it.")


@extend_schema(tags=["stages"])
class StagesView(Endpoint):
    @extend_schema("list_stages", [StageFilter], responses=StageSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """In the order that they were drawn."""
        tournament, _ = find_tournament(request.user, slug)
        found = tournament.stages.filter(**self.asked(StageFilter))
        return self.live(self.page(found, lambda some: StageSerializer(some, many=True).data), tournament.pk)

    @extend_schema("add_stage", request=NewStage, responses={201: SeatedStageSerializer}, examples=STAGES)
    def post(self, request: Request, slug: str) -> Response:
        """Draws a stage, with its games. For a director."""
        tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
        form = valid(StageForm(NewStage.read(request), tournament))
        return as_it_is_now(stages.add_stage(tournament=tournament, actor=actor, **form.options()), 201)


@extend_schema(tags=["stages"])
class StageView(Endpoint):
    @extend_schema("get_stage", responses=SeatedStageSerializer)
    def get(self, request: Request, slug: str, stage_id: int) -> Response:
        """A stage, and who holds each of its seats."""
        stage, _ = find_stage(request, slug, stage_id, Role.SPECTATOR)
        shown = SeatedStageSerializer(stage).data
        return self.live(shown, stage.tournament_id, changes.results(stage.tournament_id))

    @extend_schema("remove_stage", responses={204: None})
    def delete(self, request: Request, slug: str, stage_id: int) -> Response:
        """Removes the last stage, if none of its games has begun. For a director."""
        stage, actor = find_stage(request, slug, stage_id, Role.DIRECTOR)
        stages.remove_stage(stage=stage, actor=actor)
        return Response(status=204)


@extend_schema(tags=["stages"])
class PairingView(Endpoint):
    @extend_schema("pair_round", request=None, responses=SeatedStageSerializer)
    def post(self, request: Request, slug: str, stage_id: int) -> Response:
        """Pairs the next round of a Swiss stage. For a director."""
        stage, actor = find_stage(request, slug, stage_id, Role.DIRECTOR)
        stages.pair_swiss_round(stage=stage, actor=actor)
        return as_it_is_now(stage)

    @extend_schema("unpair_round", responses={200: SeatedStageSerializer})
    def delete(self, request: Request, slug: str, stage_id: int) -> Response:
        """Takes back the last round of a Swiss stage, if it has not begun. For a director."""
        stage, actor = find_stage(request, slug, stage_id, Role.DIRECTOR)
        stages.unpair_swiss_round(stage=stage, actor=actor)
        return as_it_is_now(stage)


@extend_schema(tags=["stages"])
class CloseView(Endpoint):
    @extend_schema("close_stage", request=Closing, responses=SeatedStageSerializer)
    def post(self, request: Request, slug: str, stage_id: int) -> Response:
        """Ends an open challenge, or a Swiss stage early. For a director."""
        stage, actor = find_stage(request, slug, stage_id, Role.DIRECTOR)
        stages.close_stage(stage=stage, actor=actor, **Closing.read(request))
        return as_it_is_now(stage)


def find_stage(request: Request, slug: str, stage_id: int, need: Role) -> tuple[Stage, Actor]:
    tournament, actor = find_tournament(request.user, slug, need)
    return get_object_or_404(tournament.stages, pk=stage_id), actor


def ties_in(stage: Stage) -> list[list[int]]:
    teams = fixtures.entrants(stage.tournament)
    every_stage = list(stage.tournament.stages.all())
    fed = [later for later in every_stage if later.source_id == stage.pk]
    groups = [group for later in fed for group in decisions.ties_before(later, teams)]
    if level := decisions.tie_for_the_title(stage, teams, every_stage):
        groups.append(level)
    return [list(ids) for ids in sorted({tuple(team.pk for team in group) for group in groups})]


def as_it_is_now(stage: Stage, status: int = 200) -> Response:
    stage.refresh_from_db()
    return Response(SeatedStageSerializer(stage).data, status)
