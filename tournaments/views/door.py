"""Checking coaches in, from the floor or the list of teams."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from tournaments.errors import Problem
from tournaments.models import Role
from tournaments.services import presence
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.actions import action_on, chosen
from tournaments.web.pages import is_htmx


@action_on("entries")
def set_presence(request: SignedIn, slug: str) -> HttpResponse:
    """A button says `team:presence`. Its script stays on the page, so that a queue moves quickly."""
    tournament, actor = find_tournament(request.user, slug, Role.OFFICIAL)
    team_id, _, where = request.POST.get("presence", "").partition(":")
    try:
        presence.set_presence(team=chosen(tournament.teams.all(), team_id), presence=where, actor=actor)
    except Problem as problem:
        if is_htmx(request):
            return HttpResponse(str(problem), status=422, content_type="text/plain; charset=utf-8")
        messages.error(request, str(problem))
    if is_htmx(request):
        return HttpResponse(status=204)
    return redirect("floor" if request.POST.get("from") == "floor" else "entries", slug)


@action_on("floor")
def use_check_in(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    presence.use_check_in(tournament=tournament, on=request.POST.get("check_in") == "on", actor=actor)
    return redirect("floor", slug)
