"""Who is ahead: tables, brackets and leaders."""

from itertools import groupby
from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cpc.api.answers import Answer, SideSerializer, TeamNameSerializer, one_of
from cpc.api.endpoints import Endpoint, Filter, id_filter
from cpc.api.matches import MatchSerializer, with_teams
from games.selectors import leaders
from tournaments import changes
from tournaments.draws import knockout
from tournaments.models import Stage
from tournaments.ranking.wording import COUNTED
from tournaments.scores import DEPARTED
from tournaments.selectors import fixtures, standings
from tournaments.selectors.berths import HOLDS
from tournaments.web.access import find_tournament

SECTIONS = {
    knockout.WINNERS: "winners",
    knockout.LOSERS: "losers",
    knockout.THIRD_PLACE: "third_place",
    knockout.GRAND_FINAL: "grand_final",
}


class EarningSerializer(Answer):
    kind = one_of(*COUNTED, help_text="The field of the ranking that gave them.")
    count = serializers.IntegerField(help_text="Of wins, touchdowns and so on. For bands, of games.")
    points = serializers.FloatField()


class BerthSerializer(Answer):
    holds = one_of("", *HOLDS, help_text="The playoff place that it has as things stand, if any.")
    outlook = one_of("", "clinched", "out", help_text="Whatever the results of the games that are left.")


class StandingSerializer(Answer):
    rank = serializers.IntegerField(help_text="Teams that are level on everything share one.")
    team = SideSerializer()
    played = serializers.IntegerField(source="record.played")
    wins = serializers.IntegerField(source="record.wins")
    losses = serializers.IntegerField(source="record.losses")
    ties = serializers.IntegerField(source="record.ties")
    points_for = serializers.IntegerField(source="record.points_for")
    points_against = serializers.IntegerField(source="record.points_against")
    difference = serializers.IntegerField(source="record.difference")
    points = serializers.FloatField(help_text="By the tournament's ranking.")
    reason = serializers.CharField(help_text="The tie-breaker that placed it, in words.")
    provisional = serializers.BooleanField(help_text="One of its results is not confirmed yet.")
    status = one_of("", *DEPARTED.values(), source="team.status", help_text="Empty unless the team has left.")
    earned = serializers.SerializerMethodField(
        help_text="What `points` adds up from; nothing for a percentage."
    )
    playoff = serializers.SerializerMethodField(help_text="Null but in a league that has a playoff.")

    @extend_schema_field(EarningSerializer(many=True))
    def get_earned(self, row: standings.Standing) -> list[dict[str, Any]]:
        earnings = row.record.earnings(self.context["scheme"])
        return [{"kind": kind, "count": count, "points": float(points)} for kind, count, points in earnings]

    @extend_schema_field(BerthSerializer(allow_null=True))
    def get_playoff(self, row: standings.Standing) -> dict[str, str] | None:
        berth = self.context["berths"].get(row.team.pk)
        return {"holds": berth.holds, "outlook": berth.outlook} if berth else None


class TableSerializer(Answer):
    stage = serializers.IntegerField(source="stage.pk", allow_null=True)
    pool = serializers.CharField(help_text="Or division.")
    title = serializers.CharField()
    rows = serializers.SerializerMethodField()

    @extend_schema_field(StandingSerializer(many=True))
    def get_rows(self, table: standings.Table) -> Any:
        rows: Any = table.rows
        return StandingSerializer(rows, many=True, context={**self.context, "berths": table.berths}).data


class StandingsSerializer(Answer):
    tables = TableSerializer(many=True)
    champion = SideSerializer(allow_null=True)


class TableFilter(Filter):
    stage = id_filter("A stage's id.")
    pool = serializers.CharField(help_text="Or division.")


class RoundSerializer(Answer):
    section = one_of(*SECTIONS.values())
    round = serializers.IntegerField()
    matches = MatchSerializer(many=True, help_text="From top to bottom. A bye's status is `void`.")


class BracketSerializer(Answer):
    stage = serializers.IntegerField()
    name = serializers.CharField()
    format = one_of(Stage.Format.SINGLE.value, Stage.Format.DOUBLE.value)
    rounds = RoundSerializer(many=True, help_text="In an order that they can be played in.")


class LeaderSerializer(Answer):
    rank = serializers.IntegerField()
    team = TeamNameSerializer()
    number = serializers.CharField(help_text="A player's; empty for a team.")
    name = serializers.CharField(help_text="A player's, if the roster has it.")
    figure = serializers.FloatField()
    games = serializers.IntegerField()


class LeaderBoardSerializer(Answer):
    title = serializers.CharField()
    leaders = LeaderSerializer(many=True)
    more = serializers.IntegerField(help_text="How many more are level with the last.")


class LeadersSerializer(Answer):
    teams = LeaderBoardSerializer(many=True)
    players = LeaderBoardSerializer(many=True)


@extend_schema(tags=["standings"])
class StandingsView(Endpoint):
    @extend_schema("get_standings", [TableFilter], responses=StandingsSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """A table for each pool, division or stage. A knockout has one, of its places, once it is over."""
        tournament, _ = find_tournament(request.user, slug)
        asked = self.asked(TableFilter).items()
        tables = standings.tables(tournament, fixtures.entrants(tournament))
        champion = standings.champion(list(tournament.stages.all()), tables)
        wanted = [t for t in tables if asked <= {"stage": t.stage and t.stage.pk, "pool": t.pool}.items()]
        shown = StandingsSerializer(
            {"tables": wanted, "champion": champion}, context={"scheme": tournament.scheme}
        ).data
        return self.live(shown, tournament.pk, changes.results(tournament.pk))


@extend_schema(tags=["standings"])
class BracketsView(Endpoint):
    @extend_schema("list_brackets", responses=BracketSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """Each knockout stage, round by round."""
        tournament, _ = find_tournament(request.user, slug)
        knockouts = [stage for stage in tournament.stages.all() if stage.is_knockout]
        page = self.page(knockouts, lambda some: [BracketSerializer(_bracket(stage)).data for stage in some])
        return self.live(page, tournament.pk, changes.scores(tournament.pk))


@extend_schema(tags=["standings"])
class LeadersView(Endpoint):
    @extend_schema("get_leaders", responses=LeadersSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """The best teams and players at each thing, over finished games."""
        tournament, _ = find_tournament(request.user, slug)
        teams = fixtures.entrants(tournament)
        of_players = leaders.player_boards(tournament, teams)
        names = leaders.player_names(of_players)
        boards = {
            "teams": [_board(board, names) for board in leaders.team_boards(tournament, teams)],
            "players": [_board(board, names) for board in of_players],
        }
        return self.live(LeadersSerializer(boards).data, tournament.pk, changes.results(tournament.pk))


def _bracket(stage: Stage) -> dict[str, Any]:
    games = with_teams(stage.matches.order_by("pk"))
    rounds = [
        {"section": SECTIONS[section], "round": number, "matches": list(matches)}
        for (section, number), matches in groupby(games, lambda match: knockout.section_and_round(match.key))
    ]
    return {"stage": stage.pk, "name": stage.name, "format": stage.format, "rounds": rounds}


def _board(board: leaders.Board, names: dict[tuple[int, str], str]) -> dict[str, Any]:
    ranked = [
        {**leader._asdict(), "rank": rank, "name": names.get((leader.team.pk, leader.number), "")}
        for rank, leader in board.leaders
    ]
    return {**board._asdict(), "leaders": ranked}
