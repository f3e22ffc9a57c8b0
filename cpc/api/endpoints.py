"""What every view shares: who is asking, paging, and how a refusal is answered."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.pagination import PageNumberPagination
from rest_framework.response import Response
from rest_framework.views import APIView, exception_handler

from cpc.api.bodies import refuse_unknown
from tournaments import changes
from tournaments.errors import Problem
from tournaments.web.pages import following

PAGE_SIZE, LARGEST_PAGE = 50, 200


class Paging(PageNumberPagination):
    page_size, max_page_size = PAGE_SIZE, LARGEST_PAGE
    page_size_query_param = "page_size"
    page_size_query_description = f"{PAGE_SIZE} unless given, and at most {LARGEST_PAGE}."

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        """DRF's own says `nullable`, which means nothing in OpenAPI 3.1."""
        link = {"type": ["string", "null"], "format": "uri"}
        keys = {"count": {"type": "integer"}, "next": link, "previous": link, "results": schema}
        return {"type": "object", "properties": keys, "required": list(keys)}


class Filter(serializers.Serializer[None]):
    """A list's query parameters."""

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for field in fields.values():
            field.required = False
        return fields


class PageSize(Filter):
    page_size = serializers.IntegerField(min_value=1)


def id_filter(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=2**31 - 1, help_text=help_text)


class Endpoint(APIView):
    """Each method looks its subject up first, which checks the actor, and only then reads the body."""

    pagination_class = Paging

    def asked(self, filter: type[Filter]) -> dict[str, Any]:
        """A misspelt filter would give everything. A leading `_` marks what only defeats a cache."""
        query = filter(data=self.request.query_params.dict())
        named = {name for name in self.request.query_params if not name.startswith("_")}
        refuse_unknown(named - {*query.fields, "page", "page_size"})
        query.is_valid(raise_exception=True)
        return dict(query.validated_data)

    def page(self, everything: Any, shown: Callable[[list[Any]], Any]) -> dict[str, Any]:
        # DRF would pass over a bad one in silence.
        PageSize(data=self.request.query_params.dict()).is_valid(raise_exception=True)
        paging = Paging()
        some: list[Any] = paging.paginate_queryset(everything, self.request) or []
        return dict(paging.get_paginated_response(shown(some)).data)

    def live(self, data: Any, tournament_id: int, *topics: str) -> Response:
        """Good until the tournament is edited, or one of `topics` changes."""
        return following(self.request, Response(data), changes.whole(tournament_id), *topics)


def refusal(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Problem):
        return Response({"detail": str(error)}, 422)
    # Django's wording would tell a private tournament from one that does not exist.
    missing = isinstance(error, Http404 | ObjectDoesNotExist)
    return exception_handler(NotFound() if missing else error, context)
