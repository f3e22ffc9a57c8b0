"""Withdrawals and expulsions."""

from collections.abc import Callable, Sequence
from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.forms.fields import ReasonForm
from tournaments.models import Match, Role, Team
from tournaments.selectors import fixtures
from tournaments.selectors.conduct import last_beaten
from tournaments.services import conduct
from tournaments.web.access import SignedIn, find_team, require, role_to_readmit
from tournaments.web.actions import action_on
from tournaments.web.confirming import confirm
from tournaments.web.pages import page

NO_DISQUALIFICATION = (
    "Rule V expels a coach for misconduct after a disqualification, and none is on record here."
)


@login_required
@require_safe
def team(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    return page(
        request,
        "desk/conduct.html",
        team.tournament,
        actor,
        team=team,
        form=ReasonForm(),
        disqualified=_disqualifications(team),
        beaten=last_beaten(team),
        may_readmit=actor.role >= role_to_readmit(team),
    )


@action_on("conduct")
def withdraw(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.DIRECTOR)
    action = partial(conduct.withdraw, team=team, reason=_reason(request), actor=actor)
    return _confirm(request, team, actor, f"Withdraw {team}", action)


@action_on("conduct")
def expel(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    action = partial(conduct.expel, team=team, reason=_reason(request), actor=actor)
    warnings = [] if _disqualifications(team) else [NO_DISQUALIFICATION]
    return _confirm(request, team, actor, f"Expel {team}", action, warnings)


@action_on("conduct")
def readmit(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    require(actor, role_to_readmit(team))
    action = partial(conduct.readmit, team=team, reason=_reason(request), actor=actor)
    return _confirm(request, team, actor, f"Reverse the {team.left} of {team}", action)


@action_on("conduct")
def reinstate(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    """Gives an expelled team's place to the team that it last beat."""
    team, actor = find_team(request.user, slug, team_id, Role.DIRECTOR)
    beaten = last_beaten(team)
    if beaten is None:
        raise Problem(f"Nobody whom {team} beat can be reinstated now.")
    rival = beaten.away if beaten.home == team else beaten.home
    action = partial(conduct.reinstate, expelled=team, actor=actor)
    return _confirm(request, team, actor, f"Reinstate {rival}", action)


def _reason(request: SignedIn) -> str:
    form = ReasonForm(request.POST)
    if not form.is_valid():
        raise Problem("Give a reason, of at most 200 characters.")
    return str(form.cleaned_data["reason"])


def _confirm(
    request: SignedIn,
    team: Team,
    actor: Actor,
    title: str,
    action: Callable[[], None],
    warnings: Sequence[str] = (),
) -> HttpResponse:
    back = reverse("conduct", args=[team.tournament.slug, team.pk])
    return confirm(request, team.tournament, actor, title, action, back=back, warnings=warnings)


def _disqualifications(team: Team) -> list[Match]:
    found = []
    for match in fixtures.matches_of(team):
        score = match.on_the_field
        if score.ending == "disqualification" and match.id_of(score.winner) != team.pk:
            found.append(match)
    return found
