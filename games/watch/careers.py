"""The list of coaches, and each one's career. A career has logged figures, and so is not in `tournaments`."""

from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from games.selectors.totals import totals
from tournaments import changes
from tournaments.actor import Actor
from tournaments.coaches import known
from tournaments.coaches.listing import coaches_in
from tournaments.models import NAME_LENGTH, Coach, Role
from tournaments.selectors.careers import career, listings
from tournaments.series.careers import in_series
from tournaments.web.access import Visitor, visible_tournaments
from tournaments.web.pages import following

COACHES_A_PAGE = 50


@require_safe
def coaches(request: HttpRequest) -> HttpResponse:
    visible = visible_tournaments(request.user)
    sought = request.GET.get("name", "").replace("\0", "").strip()[:NAME_LENGTH]
    sheet = Paginator(coaches_in(visible, sought), COACHES_A_PAGE).get_page(request.GET.get("page"))
    listed = listings(list(sheet), visible)
    response = render(request, "watch/coaches.html", {"sheet": sheet, "listed": listed, "sought": sought})
    topics = {changes.results(pk) for listing in listed for pk in listing.tournament_ids}
    return following(request, response, changes.SITE, *sorted(topics))


@require_safe
def coach(request: HttpRequest, coach_id: int) -> HttpResponse:
    visible = visible_tournaments(request.user)
    coach = coaches_in(visible).filter(pk=coach_id).first()
    if coach is None:
        merged_into = get_object_or_404(coaches_in(visible), former_names__former_id=coach_id)
        return redirect("coach", merged_into.pk)
    record, series = career(coach, visible), in_series(coach)
    context = {
        "coach": coach,
        "career": record,
        "in_series": series.standings,
        "totals": totals(coach, visible),
        "may_edit": _may_edit(request.user, coach),
    }
    response = render(request, "watch/coach.html", context)
    topics = {*map(changes.results, record.tournament_ids), *series.topics}
    return following(request, response, changes.SITE, *sorted(topics))


def _may_edit(user: Visitor, coach: Coach) -> bool:
    if not isinstance(user, User):
        return False
    return known.may_edit(coach, Actor.account(user, Role.ADMIN if user.is_superuser else Role.DIRECTOR))
