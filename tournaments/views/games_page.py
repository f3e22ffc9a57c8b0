"""The public list of a tournament's games."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments import changes
from tournaments.selectors import fixtures
from tournaments.web.access import find_tournament
from tournaments.web.pages import page


@require_safe
def games(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    sheet = fixtures.page_of_games(tournament, request.GET.get("page"))
    return page(
        request,
        "tournaments/games.html",
        tournament,
        actor,
        follows=changes.scores(tournament.pk),
        sheet=sheet,
        fixtures=fixtures.with_entrants(sheet, fixtures.entrants(tournament)),
    )
