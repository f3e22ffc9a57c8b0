"""The leaders, their full tables, and a team's season. The order is in the address, so it can be cached."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.selectors import season
from games.selectors.leaders import player_boards, player_names, team_boards
from tournaments import changes
from tournaments.selectors import fixtures
from tournaments.web.access import find_team, find_tournament
from tournaments.web.pages import page

ROWS_A_PAGE = 100


@require_safe
def leaders(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    teams = fixtures.entrants(tournament)
    of_players = player_boards(tournament, teams)
    return page(
        request,
        "watch/leaders.html",
        tournament,
        actor,
        follows=changes.results(tournament.pk),
        tables=season.TABLES,
        of_teams=team_boards(tournament, teams),
        of_players=of_players,
        player_names=player_names(of_players),
    )


@require_safe
def table(request: HttpRequest, slug: str, table: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    if table not in season.TABLES:
        raise Http404
    by, reverse = _order(request, season.TABLES[table])
    rows = season.ranked(
        season.rows_of(table, tournament, fixtures.entrants(tournament)), by, reverse=reverse
    )
    return page(
        request,
        "watch/table.html",
        tournament,
        actor,
        follows=changes.results(tournament.pk),
        tables=season.TABLES,
        name=table,
        by=by,
        reverse=reverse,
        sheet=Paginator(rows, ROWS_A_PAGE).get_page(request.GET.get("page")),
    )


@require_safe
def of_team(request: HttpRequest, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id)
    tournament = team.tournament
    alone = {pk: entrant for pk, entrant in fixtures.entrants(tournament).items() if pk == team.pk}
    players, sections = season.player_rows(tournament, alone), []
    for name, table in season.TABLES.items():
        if name != season.TEAMS and (rows := season.taking_part(players, table)):
            by, reverse = _order(request, table)
            sections.append((name, table, by, reverse, season.ranked(rows, by, reverse=reverse)))
    return page(
        request,
        "watch/season.html",
        tournament,
        actor,
        follows=changes.results(tournament.pk),
        team=team,
        columns=season.TABLES[season.TEAMS].columns,
        totals=next(iter(season.team_rows(tournament, alone)), None),
        sections=sections,
    )


def _order(request: HttpRequest, table: season.Table) -> tuple[season.Column, bool]:
    """The column to sort by, and whether the best come last. A table that lacks it keeps its own order."""
    if column := table.column(request.GET.get("sort", "")):
        return column, "reverse" in request.GET
    return table.leading, False
