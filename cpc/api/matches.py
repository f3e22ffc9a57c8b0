"""The schedule: who plays whom, where and when."""

from datetime import date, datetime

from django import forms
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import ModelAnswer, SideSerializer, one_of
from cpc.api.bodies import Body, Whole, valid
from cpc.api.endpoints import Endpoint, Filter, id_filter
from games.rules.core.values import SIDES
from tournaments import changes
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.forms.tournament import MatchForm
from tournaments.models import Match, Role
from tournaments.scores import FINALS
from tournaments.seasons import weeks
from tournaments.seasons.dating import LAST_YEAR
from tournaments.seasons.forms import FIRST_YEAR, TimeAndPlaceForm
from tournaments.selectors import fixtures
from tournaments.services import boards, matches
from tournaments.web.access import find_tournament

AWAITS = "Who will play here, while that is not known."
SOURCE = "In a stage: `seed:3`, or the winner or loser of a bracket's `key`, as in `winner:W1.0`."


class MatchSerializer(ModelAnswer):
    """A fixture and its score, however that was reached. Its game has the same id."""

    key = serializers.CharField(help_text="In a bracket: its section, round and position.")
    home = SideSerializer(allow_null=True)
    away = SideSerializer(allow_null=True)
    home_awaits = serializers.CharField(help_text=AWAITS)
    away_awaits = serializers.CharField(help_text=AWAITS)
    home_source = serializers.CharField(help_text=SOURCE)
    away_source = serializers.CharField(help_text=SOURCE)
    winner = one_of("", *SIDES, help_text="A final without one is a tie or, with an ending, lost by both.")
    ending = one_of(*FINALS, help_text="Empty if it was played to the end.")
    through = one_of("", *SIDES, "neither", help_text="Who advances in a bracket.")
    ball = one_of("", *SIDES)
    place = serializers.CharField(help_text="In a season, empty means that the home coach hosts.")
    moved_by = one_of("", *Match.Mover.values, help_text="Who last set its own time or place.")
    seal = serializers.CharField(help_text="Names its teams and its result, for confirming them.")

    class Meta:
        model = Match
        fields = (
            "id",
            "number",
            "title",
            "stage",
            "pool",
            "round",
            "key",
            "championship",
            "counts",
            "home",
            "away",
            "home_awaits",
            "away_awaits",
            "home_source",
            "away_source",
            "board",
            "starts_at",
            "place",
            "moved_by",
            "status",
            "progress",
            "ball",
            "home_score",
            "away_score",
            "home_touchdowns",
            "away_touchdowns",
            "home_yards",
            "away_yards",
            "winner",
            "ending",
            "through",
            "provisional",
            "seal",
        )


class MatchFilter(Filter):
    status = one_of(*(status for status in Match.Status.values if status != Match.Status.VOID))
    team = id_filter("The id of a team on either side.")
    stage = id_filter("A stage's id.")
    pool = serializers.CharField()
    round = id_filter("Of a pool, a league or a Swiss stage.")
    week = serializers.DateField(help_text="Any day of it. It runs from Monday, by the tournament's clock.")
    board = id_filter("The board that it is on now.")
    provisional = serializers.BooleanField()

    def validate_week(self, day: date) -> date:
        if not FIRST_YEAR <= day.year <= LAST_YEAR:
            raise serializers.ValidationError("Check the year.")
        return day


class NewMatch(Body):
    """`home` and `away` are ids of teams."""

    form, optional = MatchForm, ("kind",)


class MomentField(serializers.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            raise serializers.ValidationError("Give its offset too, as in 2030-01-19T09:00:00-05:00.")
        return value


class BoardAndTime(Body):
    board = Whole(allow_null=True, min_value=1, help_text="Null takes it off its board.")
    starts_at = MomentField(allow_null=True)

    def form_fields(self) -> dict[str, forms.Field]:
        return {"place": TimeAndPlaceForm.base_fields["place"]}


def with_teams(found: QuerySet[Match]) -> QuerySet[Match]:
    return found.select_related("home__coach", "away__coach").defer("logged", "typed", "rules")


def find_fixture(request: Request, slug: str, match_id: int, need: Role) -> tuple[Match, Actor]:
    tournament, actor = find_tournament(request.user, slug, need)
    match = get_object_or_404(tournament.matches.select_related("home", "away"), pk=match_id)
    if not (match.home and match.away):
        raise Problem("This match does not have both its teams.")
    return match, actor


def as_it_is_now(match: Match, status: int = 200) -> Response:
    return Response(MatchSerializer(with_teams(Match.objects.all()).get(pk=match.pk)).data, status)


@extend_schema(tags=["matches"])
class MatchesView(Endpoint):
    @extend_schema("list_matches", [MatchFilter], responses=MatchSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """By number, without the byes."""
        tournament, _ = find_tournament(request.user, slug)
        asked, found = self.asked(MatchFilter), with_teams(fixtures.listed(tournament).order_by("number"))
        if team := asked.pop("team", None):
            found = found.filter(Q(home=team) | Q(away=team))
        if day := asked.pop("week", None):
            found = found.filter(weeks.played_in(tournament, day))
        page = self.page(found.filter(**asked), lambda some: MatchSerializer(some, many=True).data)
        return self.live(page, tournament.pk, changes.scores(tournament.pk))

    @extend_schema("add_match", request=NewMatch, responses={201: MatchSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Puts a game on the schedule. For a director."""
        tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
        form = valid(MatchForm({"kind": "regular"} | NewMatch.read(request), tournament))
        return as_it_is_now(matches.add_match(tournament=tournament, actor=actor, **form.cleaned_data), 201)


@extend_schema(tags=["matches"])
class MatchView(Endpoint):
    @extend_schema("get_match", responses=MatchSerializer)
    def get(self, request: Request, slug: str, match_id: int) -> Response:
        """One match, even if its teams are not known yet."""
        tournament, _ = find_tournament(request.user, slug)
        match = get_object_or_404(with_teams(tournament.matches.all()), pk=match_id)
        return self.live(MatchSerializer(match).data, tournament.pk, changes.match(match.pk))

    @extend_schema("place_match", request=BoardAndTime, responses=MatchSerializer)
    def patch(self, request: Request, slug: str, match_id: int) -> Response:
        """Calls it to a board, or gives it a time or a place. For a director."""
        match, actor = find_fixture(request, slug, match_id, Role.DIRECTOR)
        sent = BoardAndTime.read(request)
        form = valid(TimeAndPlaceForm(sent, match))
        details = matches.MatchDetails()
        if "starts_at" in sent:
            details["starts_at"] = sent["starts_at"]
        if "place" in sent:
            details["place"] = form.cleaned_data["place"]
        with changes.changing(match.tournament_id):
            if details:
                matches.update_match(match=match, actor=actor, **details)
            if "board" in sent:
                boards.call_to_board(match=match, board=sent["board"], actor=actor)
        return as_it_is_now(match)

    @extend_schema("remove_match", responses={204: None})
    def delete(self, request: Request, slug: str, match_id: int) -> Response:
        """Removes a game that has not begun, and is in no bracket. For a director."""
        match, actor = find_fixture(request, slug, match_id, Role.DIRECTOR)
        matches.remove_match(match=match, actor=actor)
        return Response(status=204)
