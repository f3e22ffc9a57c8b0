"""Entries and weigh-ins."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from tournaments import selectors
from tournaments.access import SignedIn, find_tournament
from tournaments.eligibility import FEWEST_PLAYERS, eligibility
from tournaments.forms import CheckForm, OverrideForm, Roster, TeamForm, problems_on
from tournaments.models import Role, Team
from tournaments.pages import page, problems_shown
from tournaments.services import teams


def find_team(request: SignedIn, slug: str, team_id: int, need: Role) -> tuple[Team, Role]:
    tournament, role = find_tournament(request.user, slug, need)
    return get_object_or_404(tournament.teams.select_related("coach"), pk=team_id), role


@login_required
@require_safe
def entries(request: SignedIn, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug, Role.OFFICIAL)
    return page(request, "desk/teams.html", tournament, role, entries=selectors.eligibilities(tournament))


@login_required
def enter(request: SignedIn, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug, Role.DIRECTOR)
    form = TeamForm(request.POST or None, initial={"colour": teams.next_colour(tournament)})
    if form.is_valid():
        with problems_on(form):
            team = teams.enter_team(tournament=tournament, **form.cleaned_data)
            messages.success(request, f"{team} entered.")
            return redirect("roster", slug, team.pk) if "roster" in request.POST else redirect("enter", slug)
    return page(request, "desk/team.html", tournament, role, form=form, team=None)


@login_required
def edit(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, role = find_team(request, slug, team_id, Role.DIRECTOR)
    form = TeamForm(request.POST or None, initial=vars(team) | {"coach": team.coach})
    if form.is_valid():
        with problems_on(form):
            teams.update_team(team=team, **form.cleaned_data)
            messages.success(request, f"{team} saved.")
            return redirect("entries", slug)
    return page(request, "desk/team.html", team.tournament, role, form=form, team=team)


@login_required
@require_POST
def remove(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, _ = find_team(request, slug, team_id, Role.DIRECTOR)
    with problems_shown(request):
        teams.remove_team(team=team)
        messages.success(request, f"{team} removed.")
    return redirect("entries", slug)


@login_required
def roster(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, role = find_team(request, slug, team_id, Role.OFFICIAL)
    saved = list(team.players.all())
    form = CheckForm(request.POST or None, initial=vars(team) | {"seen": team.roster_revision})
    if request.method != "POST":
        grid = Roster.of(saved).with_room_for(max(FEWEST_PLAYERS - len(saved), 3))
    elif "more" in request.POST:
        grid = Roster.posted(request.POST).with_room_for(FEWEST_PLAYERS)
    else:
        grid = Roster.posted(request.POST)
        players = grid.players()
        if form.is_valid() and players is not None:
            with problems_on(form):
                teams.save_roster(team=team, players=players, **form.cleaned_data)
                messages.success(request, "Roster saved.")
                return redirect("roster", slug, team_id)
    return page(
        request,
        "desk/roster.html",
        team.tournament,
        role,
        team=team,
        form=form,
        grid=grid,
        verdict=eligibility(team, saved, team.tournament.weight_limit),
        override=OverrideForm(),
    )


@login_required
@require_POST
def override(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, _ = find_team(request, slug, team_id, Role.OFFICIAL)
    form = OverrideForm(request.POST)
    if "withdraw" in request.POST:
        teams.withdraw_override(team=team)
    elif form.is_valid():
        teams.override_eligibility(team=team, by=request.user, **form.cleaned_data)
    else:
        messages.error(request, "An override needs a reason, of at most 200 characters.")
    return redirect("roster", slug, team_id)
