"""The page of leaders."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.selectors.leaders import player_boards, player_names, team_boards
from tournaments import changes
from tournaments.selectors import fixtures
from tournaments.web.access import find_tournament
from tournaments.web.pages import page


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
        of_teams=team_boards(tournament, teams),
        of_players=of_players,
        player_names=player_names(of_players),
    )
