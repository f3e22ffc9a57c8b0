"""Full tables of figures, and the lines of a game that was kept on paper."""

from collections import Counter
from typing import Any

from django import forms
from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, TeamNameSerializer, choose, one_of
from cpc.api.bodies import Body, Whole, valid
from cpc.api.endpoints import Endpoint, Filter, id_filter
from cpc.api.matches import find_fixture
from games.models import Paper
from games.paper import reading, services
from games.paper.lines import MOST_COUNTED, MOST_PLAYERS, MOST_YARDS, WRITTEN, YARDS, Line
from games.rules.core.values import SIDES, Side
from games.selectors import season
from tournaments import changes
from tournaments.forms.fields import CountField, JerseyField, LineField
from tournaments.models import NAME_LENGTH, Match, Role
from tournaments.selectors import fixtures
from tournaments.web.access import find_match, find_tournament

MOST_PERIODS = 5


class FiguresRowSerializer(Answer):
    rank = serializers.IntegerField(help_text="By the figure that it is sorted by; 0 if it has none.")
    team = TeamNameSerializer()
    number = serializers.CharField(help_text="A player's; empty for a team.")
    name = serializers.CharField(help_text="A player's, if it is known.")
    figures = serializers.DictField(
        child=serializers.FloatField(allow_null=True), help_text="Null where it is not known."
    )


class FiguresFilter(Filter):
    sort = serializers.CharField(help_text="One of the table's figures. The best come first.")
    team = id_filter("A team's id.")


class LineForm(forms.Form):
    side = forms.ChoiceField(choices={side: side for side in SIDES})
    number = JerseyField()
    name = LineField(required=False, max_length=NAME_LENGTH)

    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        for name in WRITTEN:
            least, most = (-MOST_YARDS, MOST_YARDS) if name in YARDS else (0, MOST_COUNTED)
            self.fields[name] = CountField(least, most, required=False)


class PlayerLine(Body):
    """A figure that is left out is 0. `other_touchdowns` are those neither run in nor caught."""

    def form_fields(self) -> dict[str, forms.Field]:
        return LineForm().fields


class PeriodPoints(Body):
    home = Whole(min_value=0, max_value=999)
    away = Whole(min_value=0, max_value=999)


class NewPaper(Body):
    periods = serializers.ListField(
        child=PeriodPoints(),
        max_length=MOST_PERIODS,
        required=False,
        help_text="Each period of regulation, and then overtime if there was any.",
    )
    players = serializers.ListField(child=PlayerLine(), max_length=2 * MOST_PLAYERS, required=False)


class PaperPeriodSerializer(Answer):
    name = serializers.CharField()
    home = serializers.IntegerField()
    away = serializers.IntegerField()


class PaperLineSerializer(Answer):
    side = one_of(*SIDES)
    number = serializers.CharField()
    name = serializers.CharField()

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {name: serializers.IntegerField() for name in WRITTEN}


class PaperSerializer(Answer):
    periods = PaperPeriodSerializer(many=True, help_text="Empty while it disagrees with the final score.")
    players = PaperLineSerializer(many=True)


@extend_schema(tags=["standings"])
class FiguresView(Endpoint):
    @extend_schema(
        "list_figures",
        [FiguresFilter, OpenApiParameter("table", str, "path", enum=list(season.TABLES))],
        responses=FiguresRowSerializer(many=True),
    )
    def get(self, request: Request, slug: str, table: str) -> Response:
        """Every team, or every player who has a figure in that table, over finished games."""
        tournament, _ = find_tournament(request.user, slug)
        if table not in season.TABLES:
            raise Http404
        asked, shape = self.asked(FiguresFilter), season.TABLES[table]
        by = shape.column(asked.get("sort", shape.leads))
        if by is None:
            raise serializers.ValidationError({"sort": [choose(column.key for column in shape.columns)]})
        rows = season.ranked(season.rows_of(table, tournament, fixtures.entrants(tournament)), by)
        if "team" in asked:
            rows = [row for row in rows if row.team.pk == asked["team"]]
        page = self.page(rows, lambda some: [_row(row, shape) for row in some])
        return self.live(page, tournament.pk, changes.results(tournament.pk))


@extend_schema(tags=["matches"])
class PaperView(Endpoint):
    @extend_schema("get_paper", responses=PaperSerializer)
    def get(self, request: Request, slug: str, match_id: int) -> Response:
        """The line score and player lines of a game that was kept on paper, as far as they count now."""
        match, _ = find_match(request.user, match_id, slug=slug)
        return self.live(_paper(match), match.tournament_id, changes.match(match.pk))

    @extend_schema("replace_paper", request=NewPaper, responses=PaperSerializer)
    def put(self, request: Request, slug: str, match_id: int) -> Response:
        """Replaces them, once a score has been typed. With neither, it takes them away. For an official."""
        match, actor = find_fixture(request, slug, match_id, Role.OFFICIAL)
        sent = NewPaper.read(request)
        points = [(period["home"], period["away"]) for period in sent.get("periods", ())]
        lines: dict[Side, list[Line]] = {side: [] for side in SIDES}
        for player in sent.get("players", ()):
            data = valid(LineForm(player)).cleaned_data
            figures = Counter({name: data[name] for name in WRITTEN if data[name]})
            lines[data["side"]].append(Line(data["number"], data["name"], figures))
        services.save_paper(match=match, points=points, lines=lines, actor=actor)
        return Response(_paper(match))


def _row(row: season.Row, table: season.Table) -> dict[str, Any]:
    """Counts stay whole numbers, which the serializer's one type of figure would not."""
    figures = {column.key: row.figures.get(column.key) for column in table.columns}
    return {**row._asdict(), "team": TeamNameSerializer(row.team).data, "figures": figures}


def _paper(match: Match) -> dict[str, Any]:
    paper = Paper.objects.filter(match=match).select_related("match").first()
    if paper is None or not paper.counts:
        return {"periods": [], "players": []}
    players = [
        {"side": side, "number": line.number, "name": line.name}
        | {name: line.figures[name] for name in WRITTEN}
        for side, lines in reading.written(match).lines.items()
        for line in lines
    ]
    return {"periods": [period._asdict() for period in paper.line_score], "players": players}
