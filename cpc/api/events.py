"""A game's events: reading them in words, logging one, undoing and amending."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

import msgspec
from drf_spectacular.utils import OpenApiResponse, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, component
from cpc.api.bodies import Body, Whole
from cpc.api.endpoints import Endpoint, Filter
from cpc.api.games import GameSerializer, game
from games.models import Play
from games.models.encoding import decode_event
from games.rules.amending import MOST_EDITS, Edit
from games.rules.core.errors import Malformed, Refused
from games.rules.engine import Event
from games.rules.log import Step, read_event
from games.selectors import game_log
from games.selectors.game_log import Position
from games.services import scorekeeping
from tournaments import changes
from tournaments.errors import Problem
from tournaments.models import Match, Role
from tournaments.web.access import find_match

SEEN = "The revision that the client last saw."
NOT_STORED = {
    409: OpenApiResponse(GameSerializer, "The game has moved on. This is its state now."),
    422: OpenApiResponse(GameSerializer, "Refused; `detail` says why."),
}


@extend_schema_field(component("Event"))
class EventField(serializers.Field[Event, object, Any, object]):
    def to_internal_value(self, data: object) -> Event:
        try:
            return read_event(data, self.context["rules"])
        except Malformed as error:
            raise serializers.ValidationError(str(error)) from error

    def to_representation(self, value: Event) -> Any:
        return msgspec.to_builtins(value)


class NarratedEventSerializer(Answer):
    number = serializers.IntegerField(help_text="Its place in the log, from 1.")
    period = serializers.CharField()
    situation = serializers.CharField(help_text="Before it.")
    text = serializers.CharField()
    scored = serializers.BooleanField()
    home_score = serializers.IntegerField(source="after.score.home", help_text="After it.")
    away_score = serializers.IntegerField(source="after.score.away")
    event = EventField()


class EventFilter(Filter):
    after = serializers.IntegerField(min_value=0, help_text="Leaves out the first so many.")
    type = serializers.CharField(help_text="Such as `pass`.")
    period = serializers.CharField(help_text="Such as `Q2` or `OT1`.")


class NewEventSerializer(serializers.Serializer[None]):
    id = serializers.UUIDField(help_text="Made up by the client. Sent again, it stores nothing more.")
    revision = serializers.IntegerField(min_value=0, help_text=SEEN)
    event = EventField()


class Undo(Body):
    revision = Whole(min_value=0, help_text=SEEN)
    keep = Whole(min_value=0, required=False, help_text="How many events stay. Left out, all but the last.")


class LogEdit(Body):
    at = Whole(min_value=0, help_text="A place in the log as earlier edits left it, counting from 0.")
    drop = Whole(min_value=0, default=0, help_text="How many events to take out there.")
    put = EventField(required=False, help_text="An event to put in there.")


class Amendment(Body):
    revision = Whole(min_value=0, help_text=SEEN)
    edits = serializers.ListField(child=LogEdit(), min_length=1, max_length=MOST_EDITS)


@extend_schema(tags=["games"])
class EventsView(Endpoint):
    @extend_schema("list_events", [EventFilter], responses=NarratedEventSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """The play-by-play, oldest first."""
        match, _ = find_match(request.user, id)
        asked, names = self.asked(EventFilter), game_log.names(match)
        now = game_log.position(match)
        first = min(asked.pop("after", 0), now.length)
        found = [
            (number, step)
            for number, step in enumerate(game_log.tail(match, now, first)[1], first + 1)
            if asked.items() <= {"type": step.event.tag, "period": step.before.period}.items()
        ]

        def narrated(some: list[tuple[int, Step]]) -> Any:
            lines = [{**game_log.line(n, step, names)._asdict(), "event": step.event} for n, step in some]
            return NarratedEventSerializer(lines, many=True).data

        return self.live(self.page(found, narrated), match.tournament_id, changes.match(id))

    @extend_schema(
        "log_event",
        request=NewEventSerializer,
        responses={
            201: OpenApiResponse(GameSerializer, "Stored."),
            200: OpenApiResponse(GameSerializer, "That id was stored before; nothing changed."),
            **NOT_STORED,
        },
    )
    def post(self, request: Request, id: int) -> Response:
        """Logs one event of the game's rule set. For an official."""
        match, actor = find_match(request.user, id, Role.OFFICIAL)
        sent = NewEventSerializer(data=request.data, context={"rules": game_log.position(match).state.rules})
        sent.is_valid(raise_exception=True)
        client_id, revision, event = (sent.validated_data[name] for name in ("id", "revision", "event"))

        def log() -> tuple[Position, bool]:
            return scorekeeping.log_event(
                match=match, event=event, client_id=client_id, revision=revision, actor=actor
            )

        reply = _attempt(match, revision, log)
        if reply.status_code == 200 and _stored_event(match, client_id) != event:
            reply.data["detail"] = (
                "This event was not stored: its id was used for another. Make up a new one."
            )
        return reply


@extend_schema(tags=["games"])
class UndoView(Endpoint):
    @extend_schema("undo_events", request=Undo, responses={200: GameSerializer, **NOT_STORED})
    def post(self, request: Request, id: int) -> Response:
        """Takes back the last event, or all after the first `keep`. For an official."""
        match, actor = find_match(request.user, id, Role.OFFICIAL)
        sent = Undo.read(request)
        revision, keep = sent["revision"], sent.get("keep", game_log.position(match).length - 1)

        def undo() -> tuple[Position, bool]:
            return scorekeeping.undo(match=match, keep=keep, revision=revision, actor=actor), False

        return _attempt(match, revision, undo)


@extend_schema(tags=["games"])
class AmendView(Endpoint):
    @extend_schema("amend_log", request=Amendment, responses={200: GameSerializer, **NOT_STORED})
    def post(self, request: Request, id: int) -> Response:
        """Makes all the edits, or none if a later event would no longer fit. For an official."""
        match, actor = find_match(request.user, id, Role.OFFICIAL)
        sent = Amendment.read(request, rules=game_log.position(match).state.rules)
        revision, edits = sent["revision"], [Edit(**edit) for edit in sent["edits"]]

        def amend() -> tuple[Position, bool]:
            return scorekeeping.amend(match=match, edits=edits, revision=revision, actor=actor), False

        return _attempt(match, revision, amend)


def _attempt(match: Match, revision: int, write: Callable[[], tuple[Position, bool]]) -> Response:
    """`write` gives the game, and whether it logged a new event. A refusal shows the game too."""
    try:
        now, new = write()
    except scorekeeping.Stale:
        now = game_log.position(match)
        why = f"The game is at revision {now.revision}, not {revision}."
        return Response({**game(match, now), "detail": why}, 409)
    except (Refused, Problem) as refusal:
        return Response({**game(match, game_log.position(match)), "detail": str(refusal)}, 422)
    return Response(game(match, now), 201 if new else 200)


def _stored_event(match: Match, client_id: UUID) -> Event:
    text = Play.objects.values_list("event", flat=True).get(game_id=match.pk, client_id=client_id)
    return decode_event(text, game_log.position(match).state.rules)
