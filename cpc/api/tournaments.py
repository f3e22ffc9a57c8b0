"""Starting a tournament, editing it, publishing it and deleting it."""

from django import forms
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import ModelAnswer, one_of
from cpc.api.bodies import Body, Borrowed, valid
from cpc.api.endpoints import Endpoint, Filter
from tournaments import changes
from tournaments.forms.tournament import NewTournamentForm, TournamentForm
from tournaments.models import Role, Tournament
from tournaments.services import deleting, tournaments
from tournaments.web.access import find_tournament, may_start_tournaments, visible_tournaments
from tournaments.web.pages import following


class TournamentSerializer(ModelAnswer):
    class Meta:
        model = Tournament
        fields = (
            "slug",
            "name",
            "game",
            "venue",
            "starts_on",
            "time_zone",
            "boards",
            "minutes_a_game",
            "several_teams",
            "published",
        )


class TournamentFilter(Filter):
    name = serializers.CharField(source="name__icontains", help_text="Part of its name.")
    game = one_of(*Tournament.Variant.values)
    published = serializers.BooleanField()


class Deletion(Filter):
    name = serializers.CharField(help_text="The tournament's. Without it, the refusal says what would go.")


class NewTournament(Body):
    form, optional = NewTournamentForm, ("time_zone",)


class TournamentDetails(Body):
    form = TournamentForm


class Publication(Body):
    published = Borrowed(forms.BooleanField(), help_text="False makes it private again.")


@extend_schema(tags=["tournaments"])
class TournamentsView(Endpoint):
    @extend_schema("list_tournaments", [TournamentFilter], responses=TournamentSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Those that are published, and your own. The newest is first."""
        listed = visible_tournaments(request.user).filter(friendly=False)
        found = listed.filter(**self.asked(TournamentFilter)).order_by("-pk")
        page = self.page(found, lambda some: TournamentSerializer(some, many=True).data)
        return following(request, Response(page), changes.SITE)

    @extend_schema("start_tournament", request=NewTournament, responses={201: TournamentSerializer})
    def post(self, request: Request) -> Response:
        """Starts a private tournament, with you as its director. For whoever may start tournaments."""
        director = request.user
        if not isinstance(director, User) or not may_start_tournaments(director):
            raise PermissionDenied("Ask the site's admin to let you start tournaments.")
        form = valid(NewTournamentForm({"time_zone": "UTC"} | NewTournament.read(request)))
        tournament = tournaments.create_tournament(director=director, **form.cleaned_data)
        return Response(TournamentSerializer(tournament).data, 201)


@extend_schema(tags=["tournaments"])
class TournamentView(Endpoint):
    @extend_schema("get_tournament", responses=TournamentSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """Its details."""
        tournament, _ = find_tournament(request.user, slug)
        return self.live(TournamentSerializer(tournament).data, tournament.pk)

    @extend_schema("edit_tournament", request=TournamentDetails, responses=TournamentSerializer)
    def patch(self, request: Request, slug: str) -> Response:
        """Changes the details that are sent. For a director."""
        tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
        sent = TournamentDetails.read(request)
        form = valid(TournamentForm(vars(tournament) | sent, initial=vars(tournament)))
        details = {name: form.cleaned_data[name] for name in sent}
        tournaments.update_tournament(tournament=tournament, actor=actor, **details)
        return _as_it_is_now(tournament)

    @extend_schema("delete_tournament", [Deletion], responses={204: None})
    def delete(self, request: Request, slug: str) -> Response:
        """Deletes it for good, with its teams and games. For a director."""
        tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
        name = self.asked(Deletion).get("name", "")
        deleting.delete_tournament(tournament=tournament, name=name, actor=actor)
        return Response(status=204)


@extend_schema(tags=["tournaments"])
class PublishView(Endpoint):
    @extend_schema("publish_tournament", request=Publication, responses=TournamentSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Lets anyone follow it, or stops them. For a director."""
        tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
        tournaments.publish(tournament=tournament, actor=actor, **Publication.read(request))
        return _as_it_is_now(tournament)


def _as_it_is_now(tournament: Tournament) -> Response:
    tournament.refresh_from_db()
    return Response(TournamentSerializer(tournament).data)
