"""The public list of a tournament's games."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments import changes
from tournaments.models import is_season
from tournaments.selectors import fixtures
from tournaments.web.access import find_tournament
from tournaments.web.listing import listing_for
from tournaments.web.pages import page


@require_safe
def games(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    if is_season(tournament):
        listing = listing_for(request, tournament, fixtures.entrants(tournament))
        # The clock too, since the week turns at midnight with nothing written.
        follows = f"{changes.scores(tournament.pk)} {changes.MINUTE}"
        return page(request, "tournaments/season.html", tournament, actor, follows=follows, listing=listing)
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
