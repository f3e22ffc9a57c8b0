"""Withdrawals, expulsions and the association's sanctions."""

from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.forms.fields import ReasonForm
from tournaments.models import Coach, Match, Note, Role, Sanction, Team
from tournaments.selectors import fixtures
from tournaments.selectors.conduct import last_beaten, next_sanction
from tournaments.services import conduct
from tournaments.web.access import SignedIn, find_team, require, require_admin, role_to_readmit
from tournaments.web.confirming import confirm
from tournaments.web.pages import as_id, page, posted_id, problems_shown

NO_DISQUALIFICATION = (
    "Rule V expels a coach for misconduct after a disqualification, and none is on record here."
)


@login_required
def team(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    disqualified = [match for match in fixtures.matches_of(team) if _disqualified(team, match)]
    beaten = last_beaten(team)
    if request.method == "POST":
        with problems_shown(request):
            return _act(request, team, actor, bool(disqualified), beaten)
        return redirect(request.path)
    return page(
        request,
        "desk/conduct.html",
        team.tournament,
        actor,
        team=team,
        form=ReasonForm(),
        disqualified=disqualified,
        beaten=beaten,
    )


def _act(
    request: SignedIn, team: Team, actor: Actor, disqualified: bool, beaten: Match | None
) -> HttpResponse:
    do, form = request.POST.get("do", ""), ReasonForm(request.POST)
    ask = partial(confirm, request, team.tournament, actor)
    require(actor, {"expel": Role.OFFICIAL, "readmit": role_to_readmit(team)}.get(do, Role.DIRECTOR))
    if do == "reinstate" and beaten:
        (rival,) = set(beaten.teams) - {team}
        return ask(f"Reinstate {rival}", partial(conduct.reinstate, expelled=team, actor=actor))
    if not form.is_valid():
        raise Problem("Give a reason, of at most 200 characters.")
    why = {"team": team, "actor": actor, **form.cleaned_data}
    match do:
        case "withdraw":
            return ask(f"Withdraw {team}", partial(conduct.withdraw, **why))
        case "expel":
            warnings = [] if disqualified else [NO_DISQUALIFICATION]
            return ask(f"Expel {team}", partial(conduct.expel, **why), warnings=warnings)
        case "readmit":
            return ask(f"Reverse the {team.left} of {team}", partial(conduct.readmit, **why))
    raise Problem("Nothing was done.")


def _disqualified(team: Team, match: Match) -> bool:
    score = match.on_the_field
    return score.ending == "disqualification" and match.id_of(score.winner) != team.pk


@login_required
def sanctions(request: SignedIn) -> HttpResponse:
    actor = require_admin(request.user)
    coach = Coach.objects.filter(pk=as_id(request.GET.get("coach", ""))).first()
    form = ReasonForm(request.POST if "reason" in request.POST else None)
    if "lift" in request.POST:
        conduct.lift(sanction=get_object_or_404(Sanction, pk=posted_id(request, "lift")), actor=actor)
        return redirect("sanctions")
    if coach and form.is_valid():
        # A second tap must not turn a suspension into a ban.
        if request.POST.get("step") == str(next_sanction(coach)):
            imposed = conduct.sanction(coach=coach, actor=actor, **form.cleaned_data)
            messages.success(request, f"{coach} is {imposed}.")
        return redirect("sanctions")
    context = {
        "coaches": Coach.objects.order_by("key"),
        "coach": coach,
        "step": coach and next_sanction(coach),
        "entries": coach and coach.teams.filter(left="").select_related("tournament"),
        "form": form,
        "sanctions": Sanction.objects.filter(lifted=False).select_related("coach").order_by("-pk"),
        "notes": Note.objects.filter(tournament=None).select_related("by").order_by("-pk")[:100],
    }
    return render(request, "desk/sanctions.html", context)
