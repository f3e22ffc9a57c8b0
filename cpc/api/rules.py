"""How a tournament's games are played."""

from typing import Any

from django import forms
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, one_of
from cpc.api.bodies import Body, refuse_unknown, valid
from cpc.api.endpoints import Endpoint
from games.desk.forms import RulesForm, setting_fields
from games.rules.core.settings import EVERY_SETTING, LENGTHS
from tournaments.models import Role, Tournament
from tournaments.services import tournaments
from tournaments.web.access import find_tournament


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
