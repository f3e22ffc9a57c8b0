"""The site's front page."""

from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.friendlies.forms import FriendlyForm
from tournaments import changes
from tournaments.models import Tournament
from tournaments.selectors import front
from tournaments.selectors.invitations import has_admin
from tournaments.series.rights import actor_of, listed_for
from tournaments.web.access import may_start_tournaments, visible_tournaments
from tournaments.web.pages import as_id, following

OF_EACH, OF_ONE = 12, 48  # tournaments: of each phase together, and on a page of one phase alone
LAST_PAGE = 10_000


class Section(NamedTuple):
    phase: str
    tournaments: list[Tournament]
    has_more: bool


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    """It follows the clock and no score, so that it costs the same however much is being played."""
    phases = front.by_phase(visible_tournaments(request.user), timezone.now())
    only, number, size = request.GET.get("show", ""), 1, OF_EACH
    if only:
        if only not in phases:
            raise Http404
        phases, size = {only: phases[only]}, OF_ONE
        number = min(as_id(request.GET.get("page", "")) or 1, LAST_PAGE)
    sections = []
    for phase, tournaments in phases.items():
        if found := front.with_counts(tournaments, (number - 1) * size, size + 1):
            sections.append(Section(phase, found[:size], has_more=len(found) > size))
    context = {
        "sections": sections,
        "only": only,
        "number": number,
        "form": FriendlyForm(None) if request.user.is_authenticated and not only else None,
        "may_start": may_start_tournaments(request.user),
        "has_series": listed_for(actor_of(request.user)).exists(),
        "set_up": has_admin(),
    }
    response = render(request, "tournaments/index.html", context)
    return following(request, response, changes.SITE, changes.MINUTE) if context["set_up"] else response
