"""How a tournament's games are played, and how its teams are ranked."""

from typing import Any

from django import forms
from drf_spectacular.utils import extend_schema
from msgspec.structs import asdict, replace
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, one_of
from cpc.api.bodies import Body, refuse_unknown, valid
from cpc.api.endpoints import Endpoint
from games.desk.forms import RulesForm, setting_fields
from games.rules.core.settings import EVERY_SETTING, LENGTHS
from tournaments.forms.results import SchemeForm
from tournaments.models import Role, Tournament
from tournaments.ranking.tiebreakers import TIEBREAKERS
from tournaments.services import tournaments
from tournaments.web.access import find_tournament


class RankingSerializer(Answer):
    win = serializers.FloatField()
    tie = serializers.FloatField()
    loss = serializers.FloatField()
    per_point = serializers.FloatField()
    per_touchdown = serializers.FloatField()
    by_percentage = serializers.BooleanField()
    tap_out_earns_nothing = serializers.BooleanField()
    counted_games = serializers.IntegerField(allow_null=True, help_text="A team's first so many.")
    counted_meetings = serializers.IntegerField(allow_null=True, help_text="With any one opponent.")
    tiebreakers = serializers.ListField(child=one_of(*TIEBREAKERS))


class RankingChange(Body):
    form = SchemeForm
    tiebreakers = serializers.ListField(child=one_of(*TIEBREAKERS), max_length=len(TIEBREAKERS))


class TournamentRulesSerializer(Answer):
    weight_limit = serializers.FloatField(required=False, help_text="Grams. In CPC only.")
    penalty_yards = serializers.DictField(child=serializers.IntegerField(), help_text="By foul.")

    def get_fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for setting in EVERY_SETTING:
            kind = serializers.IntegerField if setting.bounds else serializers.BooleanField
            if setting.name == "length":
                fields[setting.name] = one_of(*LENGTHS)
            elif setting.length:
                fields[setting.name] = kind(help_text=f"It applies while `length` is `{setting.length}`.")
            elif setting.only_in:
                fields[setting.name] = kind(required=False, help_text=f"In {setting.only_in} only.")
            else:
                fields[setting.name] = kind()
        return fields | super().get_fields()


class YardsByFoul(Body):
    """A tournament takes only the fouls of its own game."""

    def form_fields(self) -> dict[str, forms.Field]:
        each = (RulesForm(None, {"preset": game}, None) for game in Tournament.Variant.values)
        return {foul: form.fields[foul] for form in each for foul in form.fouls}

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for field in fields.values():
            field.required = False
        return fields


class RulesChange(Body):
    penalty_yards = YardsByFoul()

    def form_fields(self) -> dict[str, forms.Field]:
        return setting_fields()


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
        data = asdict(tournament.scheme) | RankingChange.read(request)
        order = tuple(data["tiebreakers"])
        data |= {f"tiebreaker_{n}": name for n, name in enumerate(order)}
        scheme = valid(SchemeForm(data, replace(tournament.scheme, tiebreakers=order))).scheme()
        tournaments.update_tournament(tournament=tournament, ranking=scheme.stored(), actor=actor)
        return Response(RankingSerializer(scheme).data)


@extend_schema(tags=["tournaments"])
class RulesView(Endpoint):
    @extend_schema("get_rules", responses=TournamentRulesSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """The rules that its games begin with."""
        tournament, _ = find_tournament(request.user, slug)
        return self.live(_rules(tournament), tournament.pk)

    @extend_schema("edit_rules", request=RulesChange, responses=TournamentRulesSerializer)
    def patch(self, request: Request, slug: str) -> Response:
        """Changes what is sent. A game that has begun keeps its rules. For a director."""
        tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
        sent, now = RulesChange.read(request), _form(tournament)
        sent |= sent.pop("penalty_yards", {})
        refuse_unknown(sent.keys() - now.fields.keys())
        form = valid(_form(tournament, {**now.initial, **sent}))
        tournaments.update_tournament(tournament=tournament, actor=actor, **form.chosen())
        tournament.refresh_from_db()
        return Response(_rules(tournament))


def _form(tournament: Tournament, data: dict[str, Any] | None = None) -> RulesForm:
    return RulesForm(data, {**tournament.rules, "preset": tournament.game}, tournament.limit)


def _rules(tournament: Tournament) -> Any:
    """The form knows which of them this game has."""
    form = _form(tournament)
    rules = {name: form.initial[name] for name in form.fields}
    yards = {foul: rules.pop(foul) for foul in form.fouls}
    return TournamentRulesSerializer({**rules, "penalty_yards": yards}).data
