"""Moving a game from the pass. The rules are in tournaments/seasons/moving.py."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.passes.buttons import own_game
from games.passes.door import button, for_its_holder, use
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.forms.fields import problems_on
from tournaments.models import Match, Team
from tournaments.seasons import moving
from tournaments.seasons.forms import ProposalForm
from tournaments.selectors import fixtures
from tournaments.web.access import coach_at
from tournaments.web.pages import posted_id, problems_shown


@require_safe
@for_its_holder
def show(request: HttpRequest, team: Team, match_id: int) -> HttpResponse:
    with suppress(Problem):  # it is no longer this team's game
        match = own_game(team, match_id)
        return _show(request, team, match, ProposalForm(None, match))
    return _back(team)


@for_its_holder
def propose(request: HttpRequest, team: Team, match_id: int) -> HttpResponse:
    if request.method != "POST":
        return redirect("pass-move", team.tournament.slug, team.pk, match_id)
    with problems_shown(request):
        match = own_game(team, match_id)
        form = ProposalForm(request.POST, match)
        if form.is_valid():
            use(request, team)
            with problems_on(form):
                seen, actor = request.POST.get("seen", ""), coach_at(request, match)
                moved = moving.propose(match=match, team=team, seen=seen, actor=actor, **form.cleaned_data)
                messages.success(request, f"{match} has moved." if moved else "Your proposal is sent.")
                return _back(team)
        return _show(request, team, match, form)
    return _back(team)


@button
def agree(request: HttpRequest, team: Team, actor: Actor, match_id: int) -> None:
    match, proposal_id = own_game(team, match_id), posted_id(request, "proposal")
    moving.agree(match=match, team=team, proposal_id=proposal_id, actor=coach_at(request, match))
    messages.success(request, f"{match} has moved.")


@button
def decline(request: HttpRequest, team: Team, actor: Actor, match_id: int) -> None:
    match, proposal_id = own_game(team, match_id), posted_id(request, "proposal")
    moving.decline(match=match, team=team, proposal_id=proposal_id, actor=coach_at(request, match))


@button
def withdraw(request: HttpRequest, team: Team, actor: Actor, match_id: int) -> None:
    match, proposal_id = own_game(team, match_id), posted_id(request, "proposal")
    moving.withdraw(match=match, team=team, proposal_id=proposal_id, actor=coach_at(request, match))


def _show(request: HttpRequest, team: Team, match: Match, form: ProposalForm) -> HttpResponse:
    sides = fixtures.sides_of(match)
    context = {
        "tournament": team.tournament,
        "team": team,
        "game": fixtures.Fixture(match, sides["home"], sides["away"]),
        "opponent": sides["away" if match.home_id == team.pk else "home"],
        "proposal": moving.waiting(match),
        "closed": moving.why_not(match),
        "form": form,
        "seen": moving.seal(match, team),
    }
    return render(request, "passes/move.html", context)


def _back(team: Team) -> HttpResponse:
    return redirect("pass", team.tournament.slug, team.pk)
