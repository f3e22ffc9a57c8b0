"""The page on which a coach sees and edits their own team."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.passes import own_team
from games.passes.door import for_its_holder, use
from games.passes.forms import DeclarationForm, LooksForm
from tournaments.forms.fields import problems_on
from tournaments.forms.teams import Roster
from tournaments.models import Team, Weighing
from tournaments.selectors.eligibility import FEWEST_PLAYERS
from tournaments.services import rosters
from tournaments.web.confirming import check_seen, seal

SPARE_ROWS = 3


@require_safe
@for_its_holder
def show(request: HttpRequest, team: Team) -> HttpResponse:
    return _show(request, team)


@for_its_holder
def save_looks(request: HttpRequest, team: Team) -> HttpResponse:
    if request.method != "POST":
        return _back(team)
    form = LooksForm(request.POST)
    check_seen(form, "your team", _looks(team))
    if form.is_valid():
        with problems_on(form):
            own_team.save_looks(team=team, actor=use(request, team), **form.cleaned_data)
            messages.success(request, "Your team is saved.")
            return _back(team)
    return _show(request, team, looks=form)


@for_its_holder
def save_roster(request: HttpRequest, team: Team) -> HttpResponse:
    if request.method != "POST":
        return _back(team)
    form, grid = DeclarationForm(request.POST), Roster.posted(request.POST)
    players = grid.players()
    if form.is_valid() and players is not None:
        with problems_on(form):
            own_team.declare_roster(team=team, players=players, actor=use(request, team), **form.cleaned_data)
            messages.success(request, "Your roster is saved.")
            return _back(team)
    return _show(request, team, declaration=form, grid=grid)


@for_its_holder
def more_rows(request: HttpRequest, team: Team) -> HttpResponse:
    """Shows what has been typed, with empty rows below it. It saves nothing."""
    if request.method != "POST":
        return _back(team)
    grid = Roster.posted(request.POST).with_room_for(FEWEST_PLAYERS)
    return _show(request, team, declaration=DeclarationForm(request.POST), grid=grid)


def _show(
    request: HttpRequest,
    team: Team,
    *,
    looks: LooksForm | None = None,
    declaration: DeclarationForm | None = None,
    grid: Roster | None = None,
) -> HttpResponse:
    players = list(team.players.all())
    room = max(FEWEST_PLAYERS - len(players), SPARE_ROWS)
    context = {
        "tournament": team.tournament,
        "team": team,
        "players": players,
        "closed": own_team.why_closed(team),
        "may_be_named": own_team.may_be_named(team),
        "looks": looks or LooksForm(initial={"colour": team.colour, "trim": team.trim}),
        "seen": seal(_looks(team)),
        "declaration": declaration or DeclarationForm(initial={"seen": team.roster_revision}),
        "grid": grid or Roster.of(players).with_room_for(room),
        "fixed": rosters.weights_that_stand(team, Weighing.Source.DECLARED),
    }
    return render(request, "passes/team.html", context)


def _looks(team: Team) -> tuple[str, str, str]:
    return team.name, team.colour, team.trim


def _back(team: Team) -> HttpResponse:
    return redirect("pass-team", team.tournament.slug, team.pk)
