"""The page on which a coach sees and edits their own team."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.passes import own_team
from games.passes.door import for_its_holder, use
from games.passes.forms import OwnTeamForm
from tournaments.forms.fields import problems_on
from tournaments.forms.teams import Roster
from tournaments.models import Team, Weighing
from tournaments.selectors.eligibility import FEWEST_PLAYERS
from tournaments.services import rosters
from tournaments.web.confirming import check_seen, seal
from tournaments.web.pasting import Pasted, has_a_list, with_the_list

SPARE_ROWS = 3


@require_safe
@for_its_holder
def show(request: HttpRequest, team: Team) -> HttpResponse:
    form = OwnTeamForm(initial={"colour": team.colour, "trim": team.trim, "revision": team.roster_revision})
    players = list(team.players.all())
    grid = Roster.of(players).with_room_for(max(FEWEST_PLAYERS - len(players), SPARE_ROWS))
    return _show(request, team, form, grid, seal(own_team.looks(team)))


@for_its_holder
def save(request: HttpRequest, team: Team) -> HttpResponse:
    if request.method != "POST":
        return _back(team)
    if has_a_list(request.POST):
        return _show_with_the_list(request, team)
    form, grid = OwnTeamForm(request.POST), Roster.posted(request.POST)
    seen = check_seen(form, "your team", own_team.looks(team))
    players = grid.players()
    if form.is_valid() and players is not None:
        with problems_on(form):
            answers = form.cleaned_data
            name = answers.pop("team_name")
            own_team.save(team=team, name=name, players=players, actor=use(request, team), **answers)
            messages.success(request, "Your team is saved.")
            return _back(team)
    return _show(request, team, form, grid, seen)


@for_its_holder
def more_rows(request: HttpRequest, team: Team) -> HttpResponse:
    """Shows what has been typed, with empty rows below it. It saves nothing."""
    if request.method != "POST":
        return _back(team)
    if has_a_list(request.POST):
        return _show_with_the_list(request, team)
    grid = Roster.posted(request.POST).with_room_for(FEWEST_PLAYERS)
    return _show(request, team, OwnTeamForm(request.POST), grid, request.POST.get("seen", ""))


def _show_with_the_list(request: HttpRequest, team: Team) -> HttpResponse:
    pasted = with_the_list(request.POST, team)
    grid = pasted.grid.with_room_for(SPARE_ROWS)
    return _show(request, team, OwnTeamForm(request.POST), grid, request.POST.get("seen", ""), pasted)


def _show(
    request: HttpRequest, team: Team, form: OwnTeamForm, grid: Roster, seen: str, pasted: Pasted | None = None
) -> HttpResponse:
    context = {
        "tournament": team.tournament,
        "team": team,
        "players": team.players.all(),
        "closed": own_team.why_closed(team),
        "may_be_named": own_team.may_be_named(team),
        "form": form,
        "grid": grid,
        "pasted": pasted,
        "seen": seen,
        "fixed": rosters.weights_that_stand(team, Weighing.Source.DECLARED),
    }
    return render(request, "passes/team.html", context)


def _back(team: Team) -> HttpResponse:
    return redirect("pass-team", team.tournament.slug, team.pk)
