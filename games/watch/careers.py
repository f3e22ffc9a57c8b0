"""The list of coaches, and each one's career. A career has logged figures, and so is not in `tournaments`."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.selectors.totals import totals
from tournaments import changes
from tournaments.models import NAME_LENGTH
from tournaments.selectors.careers import career, known_coaches, listings
from tournaments.web.access import visible_tournaments
from tournaments.web.pages import following

COACHES_A_PAGE = 50


@require_safe
def coaches(request: HttpRequest) -> HttpResponse:
    visible = visible_tournaments(request.user)
    sought = request.GET.get("name", "").replace("\0", "").strip()[:NAME_LENGTH]
    sheet = Paginator(known_coaches(visible, sought), COACHES_A_PAGE).get_page(request.GET.get("page"))
    listed = listings(list(sheet), visible)
    response = render(request, "watch/coaches.html", {"sheet": sheet, "listed": listed, "sought": sought})
    topics = {changes.results(pk) for listing in listed for pk in listing.tournament_ids}
    return following(request, response, changes.SITE, *sorted(topics))


@require_safe
def coach(request: HttpRequest, coach_id: int) -> HttpResponse:
    visible = visible_tournaments(request.user)
    coach = get_object_or_404(known_coaches(visible), pk=coach_id)
    record = career(coach, visible)
    context = {"coach": coach, "career": record, "totals": totals(coach, visible)}
    response = render(request, "watch/coach.html", context)
    return following(request, response, changes.SITE, *map(changes.results, sorted(record.tournament_ids)))
