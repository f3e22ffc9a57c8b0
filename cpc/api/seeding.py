"""A director's say in who holds a stage's seats."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.bodies import Body, Whole
from cpc.api.endpoints import Endpoint
from cpc.api.stages import SeatedStageSerializer, as_it_is_now, find_stage, ties_in
from tournaments.errors import Problem
from tournaments.limits import MOST_TEAMS
from tournaments.models import Role, Stage, Team
from tournaments.services import results, seeds, stages


class Seating(Body):
    team = Whole(allow_null=True, help_text="A team's id. Null hands the seat back to whoever earns it.")
    seed = Whole(min_value=1, max_value=MOST_TEAMS, required=False, help_text="Left out, a late entry.")


class Swap(Body):
    one = Whole(min_value=1, max_value=MOST_TEAMS, help_text="A seed.")
    other = Whole(min_value=1, max_value=MOST_TEAMS)


class TieDecision(Body):
    order = serializers.ListField(
        child=Whole(), max_length=MOST_TEAMS, help_text="Ids of teams, best first. Empty withdraws every one."
    )


@extend_schema(tags=["stages"])
class SeatsView(Endpoint):
    @extend_schema("seat_team", request=Seating, responses=SeatedStageSerializer)
    def post(self, request: Request, slug: str, stage_id: int) -> Response:
        """Gives a team another's seat, or a new one. For a director."""
        stage, actor = find_stage(request, slug, stage_id, Role.DIRECTOR)
        sent = Seating.read(request)
        if "seed" in sent:
            team = None if sent["team"] is None else _teams(stage, [sent["team"]], "team")[0]
            seeds.give_seat(seat=get_object_or_404(stage.seats, seed=sent["seed"]), team=team, actor=actor)
        else:
            stages.add_late_entry(stage=stage, team=_teams(stage, [sent["team"]], "team")[0], actor=actor)
        return as_it_is_now(stage)


@extend_schema(tags=["stages"])
class SwapView(Endpoint):
    @extend_schema("swap_seeds", request=Swap, responses=SeatedStageSerializer)
    def post(self, request: Request, slug: str, stage_id: int) -> Response:
        """Two seeds change places. For a director."""
        stage, actor = find_stage(request, slug, stage_id, Role.DIRECTOR)
        seats = {name: get_object_or_404(stage.seats, seed=n) for name, n in Swap.read(request).items()}
        seeds.swap_seeds(actor=actor, **seats)
        return as_it_is_now(stage)


@extend_schema(tags=["stages"])
class TiesView(Endpoint):
    @extend_schema("break_tie", request=TieDecision, responses=SeatedStageSerializer)
    def post(self, request: Request, slug: str, stage_id: int) -> Response:
        """Orders one of this stage's `ties`. For a director."""
        stage, actor = find_stage(request, slug, stage_id, Role.DIRECTOR)
        order = TieDecision.read(request)["order"]
        if order and sorted(order) not in map(sorted, ties_in(stage)):
            raise Problem(f"Name each team of one of the `ties` of {stage}, once.")
        results.break_tie(stage=stage, order=_teams(stage, order, "order"), actor=actor)
        return as_it_is_now(stage)


def _teams(stage: Stage, ids: list[int], field: str) -> list[Team]:
    entered = stage.tournament.teams.in_bulk()
    if not entered.keys() >= set(ids):
        raise serializers.ValidationError({field: ["This tournament has no such team."]})
    return [entered[pk] for pk in ids]
