"""The site's front page."""

from django.db.models import Count, F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments import changes
from tournaments.selectors.invitations import has_admin
from tournaments.web.access import may_start_tournaments, visible_tournaments
from tournaments.web.pages import following


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    tournaments = visible_tournaments(request.user).annotate(entries=Count("teams"))
    context = {
        "tournaments": tournaments.order_by(F("starts_on").desc(nulls_first=True), "-pk"),
        "may_start": may_start_tournaments(request.user),
        "set_up": has_admin(),
    }
    response = render(request, "tournaments/index.html", context)
    return following(request, response, changes.SITE) if context["set_up"] else response
