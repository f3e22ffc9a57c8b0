"""A season: the dates of a stage's rounds, and the moves that coaches have proposed."""

from functools import partial
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.bodies import Body, valid
from cpc.api.endpoints import Endpoint, Filter
from cpc.api.stages import find_stage
from tournaments.models import Dating, Match, Role
from tournaments.seasons import dating, moving
from tournaments.seasons.forms import DatingForm
from tournaments.services import previews
from tournaments.web.access import find_tournament
from tournaments.web.pages import PRIVATE

DEFAULTS = {"every_days": "7", "first_round": "1"}


def ids(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), help_text=help_text)


class NewDates(Body):
    """`time` is by the tournament's clock, as in `19:00`. Unless given, rounds are weekly, from round 1."""

    form, optional = DatingForm, tuple(DEFAULTS)
    left_out = serializers.ListField(child=serializers.DateField(), required=False)
    dry_run = serializers.BooleanField(required=False, help_text="Answers the same, and saves nothing.")


class DatedRoundSerializer(serializers.Serializer[None]):
    round = serializers.IntegerField()
    starts_at = serializers.DateTimeField()
    matches = ids("Those that take this time.")
    started = ids("Those that have begun, and are not moved.")


class DatedSerializer(serializers.Serializer[dict[str, Any]]):
    rounds = DatedRoundSerializer(many=True)
    kept = ids("Matches that had been moved, and stay where they were moved to.")
    put_back = ids("Matches that had been moved, and are with their rounds again.")


class DatingSerializer(serializers.Serializer[Any]):
    """What was last asked for. Each match has its own `starts_at` and `place`."""

    stage = serializers.IntegerField(source="stage_id")
    first_round = serializers.IntegerField()
    first_day = serializers.DateField()
    time = serializers.CharField(help_text="By the tournament's clock.")
    every_days = serializers.IntegerField()
    left_out = serializers.ListField(child=serializers.DateField())
    place = serializers.CharField()


class ProposalSerializer(serializers.Serializer[Any]):
    """Only the other coach's pass can answer it."""

    match = serializers.IntegerField(source="match_id")
    by = serializers.IntegerField(source="by_id", help_text="The id of the team whose coach made it.")
    starts_at = serializers.DateTimeField()
    place = serializers.CharField()


@extend_schema(tags=["stages"])
class DatingsView(Endpoint):
    @extend_schema("list_dates", responses=DatingSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """For each stage whose rounds have been dated."""
        tournament, _ = find_tournament(request.user, slug)
        self.asked(Filter)
        found = Dating.objects.filter(stage__tournament=tournament).order_by("stage__order")
        return self.live(self.page(found, lambda some: DatingSerializer(some, many=True).data), tournament.pk)


@extend_schema(tags=["stages"])
class DatesView(Endpoint):
    @extend_schema("date_rounds", request=NewDates, responses=DatedSerializer)
    def put(self, request: Request, slug: str, stage_id: int) -> Response:
        """Dates every round. A match that has begun is never moved. For a director."""
        stage, actor = find_stage(request, slug, stage_id, Role.DIRECTOR)
        sent = NewDates.read(request)
        sent["left_out"] = "\n".join(map(str, sent.get("left_out", ())))
        form = valid(DatingForm(DEFAULTS | sent))
        act = partial(dating.date_rounds, stage=stage, actor=actor, **form.cleaned_data)
        dated = previews.rehearse(stage.tournament, act) if sent.get("dry_run") else act()
        rounds = [
            {
                "round": one.number,
                "starts_at": one.starts_at,
                "matches": _ids(one.games),
                "started": _ids(one.started),
            }
            for one in dated.rounds
        ]
        answer = {"rounds": rounds, "kept": _ids(dated.kept), "put_back": _ids(dated.put_back)}
        return Response(DatedSerializer(answer).data)

    @extend_schema("remove_dates", responses={204: None})
    def delete(self, request: Request, slug: str, stage_id: int) -> Response:
        """Matches that have begun, or were moved, keep their times. For a director."""
        stage, actor = find_stage(request, slug, stage_id, Role.DIRECTOR)
        dating.undate(stage=stage, actor=actor)
        return Response(status=204)


@extend_schema(tags=["matches"])
class ProposalsView(Endpoint):
    @extend_schema("list_proposals", responses=ProposalSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """The moves that wait for a coach's answer, the oldest first. For an official."""
        tournament, _ = find_tournament(request.user, slug, Role.OFFICIAL)
        self.asked(Filter)
        made = moving.standing(tournament.matches.exclude(proposal=None))
        waiting = [proposal for proposal in made.values() if not proposal.answer]
        page = self.page(waiting, lambda some: ProposalSerializer(some, many=True).data)
        return Response(page, headers={"Cache-Control": PRIVATE})


def _ids(games: list[Match]) -> list[int]:
    """Without the byes, as in the list of matches."""
    return [game.pk for game in games if game.number]
