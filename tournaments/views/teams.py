"""Entering, editing and removing teams."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from tournaments.actor import Actor
from tournaments.coaches import known
from tournaments.forms.coaches import EntryForm
from tournaments.forms.fields import problems_on
from tournaments.forms.teams import TeamForm
from tournaments.models import Role, Team
from tournaments.selectors import fixtures
from tournaments.services import teams
from tournaments.web.access import SignedIn, find_team, find_tournament
from tournaments.web.confirming import check_seen
from tournaments.web.pages import is_htmx, page, problems_shown


@login_required
@require_safe
def entries(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.OFFICIAL)
    return page(request, "desk/teams.html", tournament, actor, entries=fixtures.eligibilities(tournament))


@login_required
def enter(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    team = Team(tournament=tournament, colour=teams.next_colour(tournament))
    if is_htmx(request):
        return _which_coach(request, team, actor)
    form = EntryForm(request.POST or None, team, actor)
    if form.is_valid():
        with problems_on(form), form.asking():
            team = teams.enter_team(tournament=tournament, actor=actor, **form.new_entry())
            messages.success(request, f"{team} entered.")
            return redirect("roster", slug, team.pk) if "roster" in request.POST else redirect("enter", slug)
    return page(request, "desk/team.html", tournament, actor, form=form, team=None)


@login_required
def edit(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.DIRECTOR)
    if is_htmx(request):
        return _which_coach(request, team, actor)
    form = EntryForm(request.POST or None, team, actor)
    seen = check_seen(form, "this team", [str(form.initial.get(name)) for name in TeamForm.base_fields])
    if form.is_valid():
        with problems_on(form), form.asking():
            teams.update_team(team=team, actor=actor, **form.entry())
            messages.success(request, f"{team} saved.")
            return redirect("entries", slug)
    renames = team.coach is not None and known.may_edit(team.coach, actor)
    return page(
        request, "desk/team.html", team.tournament, actor, form=form, seen=seen, team=team, renames=renames
    )


@login_required
@require_POST
def remove(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.DIRECTOR)
    with problems_shown(request):
        teams.remove_team(team=team, actor=actor)
        messages.success(request, f"{team} removed.")
    return redirect("entries", slug)


def _which_coach(request: SignedIn, team: Team, actor: Actor) -> HttpResponse:
    """The part of a team's form that asks who the coach is, while the name is being typed."""
    form = EntryForm(None, team, actor, typed=request.GET.get("coach", ""))
    return page(request, "coaches/which.html", team.tournament, actor, form=form)
