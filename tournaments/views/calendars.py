"""A team's calendar feed. A calendar app signs in to nothing, so a private one has its key in its address."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe

from tournaments.models import Match, Team
from tournaments.seasons import feeds
from tournaments.web.access import find_team
from tournaments.web.pages import PRIVATE
from tournaments.web.reach import link_for_phones


@require_safe
def public(request: HttpRequest, slug: str, team_id: int) -> HttpResponse:
    team, _ = find_team(request.user, slug, team_id)
    return _feed(request, team)


@require_safe
def private(request: HttpRequest, team_id: int, code: str) -> HttpResponse:
    team = Team.objects.select_related("tournament").filter(pk=team_id).first()
    if team is None or not constant_time_compare(code, feeds.key_of(team)):
        raise Http404
    return _feed(request, team)


def _feed(request: HttpRequest, team: Team) -> HttpResponse:
    def link_to(match: Match) -> str:
        return link_for_phones(request, reverse("game", args=[team.tournament.slug, match.pk]))

    # It is not kept: each is asked for about once an hour, and bears the time of asking.
    headers = {"Content-Type": "text/calendar; charset=utf-8", "Cache-Control": PRIVATE}
    return HttpResponse(feeds.feed(team, link_to), headers=headers)
