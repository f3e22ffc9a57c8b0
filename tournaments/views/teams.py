"""Entering, editing and removing teams."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from tournaments.forms.fields import problems_on
from tournaments.forms.teams import TeamForm
from tournaments.models import Role
from tournaments.selectors import fixtures
from tournaments.services import teams
from tournaments.web.access import SignedIn, find_team, find_tournament
from tournaments.web.confirming import check_seen
from tournaments.web.pages import page, problems_shown


@login_required
@require_safe
def entries(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.OFFICIAL)
    return page(request, "desk/teams.html", tournament, actor, entries=fixtures.eligibilities(tournament))


@login_required
def enter(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = TeamForm(request.POST or None, initial={"colour": teams.next_colour(tournament)})
    if form.is_valid():
        with problems_on(form):
            team = teams.enter_team(tournament=tournament, actor=actor, **form.cleaned_data)
            messages.success(request, f"{team} entered.")
            return redirect("roster", slug, team.pk) if "roster" in request.POST else redirect("enter", slug)
    return page(request, "desk/team.html", tournament, actor, form=form, team=None)


@login_required
def edit(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.DIRECTOR)
    form = TeamForm(request.POST or None, initial=vars(team) | {"coach": team.coach})
    seen = check_seen(form, "this team", [str(form.initial[name]) for name in form.fields])
    if form.is_valid():
        with problems_on(form):
            teams.update_team(team=team, actor=actor, **form.cleaned_data)
            messages.success(request, f"{team} saved.")
            return redirect("entries", slug)
    return page(request, "desk/team.html", team.tournament, actor, form=form, seen=seen, team=team)


@login_required
@require_POST
def remove(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.DIRECTOR)
    with problems_shown(request):
        teams.remove_team(team=team, actor=actor)
        messages.success(request, f"{team} removed.")
    return redirect("entries", slug)
