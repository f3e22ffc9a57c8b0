"""A team's roster, and letting it play though it is not eligible."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect

from tournaments.actor import Actor
from tournaments.forms.fields import problems_on
from tournaments.forms.rosters import OverrideForm
from tournaments.forms.teams import Roster, RosterCheckForm
from tournaments.models import Player, Role, Team
from tournaments.selectors.eligibility import FEWEST_PLAYERS, declared_in, eligibility
from tournaments.services import rosters
from tournaments.web.access import SignedIn, find_team
from tournaments.web.actions import action_on
from tournaments.web.pages import page, problems_shown
from tournaments.web.pasting import Pasted, has_a_list, with_the_list

SPARE_ROWS = 3


@login_required
def roster(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    saved = list(team.players.all())
    if request.method != "POST":
        form = RosterCheckForm(initial=vars(team) | {"seen": team.roster_revision})
        grid = Roster.of(saved).with_room_for(max(FEWEST_PLAYERS - len(saved), SPARE_ROWS))
        return _show(request, team, actor, saved, form, grid)
    if has_a_list(request.POST):
        return _show_with_the_list(request, team, actor)
    form, grid = RosterCheckForm(request.POST), Roster.posted(request.POST)
    players = grid.players()
    if form.is_valid() and players is not None:
        with problems_on(form):
            rosters.save_roster(team=team, players=players, actor=actor, **form.cleaned_data)
            messages.success(request, "Roster saved.")
            return redirect("roster", slug, team_id)
    return _show(request, team, actor, saved, form, grid)


@action_on("roster")
def more_rows(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    """Shows what has been typed, with empty rows below it. It saves nothing."""
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    if has_a_list(request.POST):
        return _show_with_the_list(request, team, actor)
    grid = Roster.posted(request.POST).with_room_for(FEWEST_PLAYERS)
    return _show(request, team, actor, list(team.players.all()), RosterCheckForm(request.POST), grid)


@action_on("roster")
def override(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    form = OverrideForm(request.POST)
    if form.is_valid():
        with problems_shown(request):
            rosters.override_eligibility(team=team, actor=actor, **form.cleaned_data)
    else:
        messages.error(request, "An override needs a reason, of at most 200 characters.")
    return _back(request, slug, team_id)


@action_on("roster")
def withdraw_override(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    rosters.withdraw_override(team=team, actor=actor)
    return _back(request, slug, team_id)


def _back(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    """The override's form is on two pages."""
    if request.POST.get("from") == "scale":
        return redirect("scale", slug, team_id)
    return redirect("roster", slug, team_id)


def _show_with_the_list(request: SignedIn, team: Team, actor: Actor) -> HttpResponse:
    pasted = with_the_list(request.POST, team)
    grid = pasted.grid.with_room_for(SPARE_ROWS)
    return _show(request, team, actor, list(team.players.all()), RosterCheckForm(request.POST), grid, pasted)


def _show(
    request: SignedIn,
    team: Team,
    actor: Actor,
    saved: list[Player],
    form: RosterCheckForm,
    grid: Roster,
    pasted: Pasted | None = None,
) -> HttpResponse:
    return page(
        request,
        "desk/roster.html",
        team.tournament,
        actor,
        team=team,
        form=form,
        grid=grid,
        pasted=pasted,
        verdict=eligibility(team, saved, team.tournament.limit, declared_in(team)),
        override=OverrideForm(initial={"seen": team.roster_revision}),
    )
