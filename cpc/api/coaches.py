"""The people who enter teams."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import ModelAnswer
from cpc.api.endpoints import Endpoint, Filter
from tournaments import changes
from tournaments.coaches.listing import coaches_in
from tournaments.models import Coach
from tournaments.web.access import visible_tournaments
from tournaments.web.pages import following


class CoachSerializer(ModelAnswer):
    """A person. The id lasts, but the name may change, and two may share one."""

    hometown = serializers.CharField(help_text="It tells namesakes apart, and may be empty.")

    class Meta:
        model = Coach
        fields = ("id", "name", "hometown")


class CoachFilter(Filter):
    name = serializers.CharField(help_text="Part of their name.")


@extend_schema(tags=["coaches"])
class CoachesView(Endpoint):
    @extend_schema("list_coaches", [CoachFilter], responses=CoachSerializer(many=True))
    def get(self, request: Request) -> Response:
        """By name: those with a team in a published tournament, or in one of your own."""
        found = coaches_in(visible_tournaments(request.user), **self.asked(CoachFilter))
        page = self.page(found, lambda some: CoachSerializer(some, many=True).data)
        return following(request, Response(page), changes.SITE)
