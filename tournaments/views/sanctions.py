"""The association's suspensions and bans, which the site's admin records."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from tournaments.actor import Actor
from tournaments.coaches import known
from tournaments.errors import Problem
from tournaments.forms.fields import ReasonForm
from tournaments.models import Coach, Note, Role, Sanction
from tournaments.selectors.conduct import next_sanction
from tournaments.services import conduct
from tournaments.web.access import SignedIn, require_admin
from tournaments.web.actions import action_on, chosen
from tournaments.web.pages import as_id


@login_required
@require_safe
def sanctions(request: SignedIn) -> HttpResponse:
    require_admin(request.user)
    coach = Coach.objects.filter(pk=as_id(request.GET.get("coach", ""))).first()
    return _show(request, coach, ReasonForm())


@action_on("sanctions")
def impose(request: SignedIn) -> HttpResponse:
    actor = require_admin(request.user)
    coach = chosen(Coach.objects.all(), request.GET.get("coach"))
    form = ReasonForm(request.POST)
    if not form.is_valid():
        return _show(request, coach, form)
    # A page that offered a suspension must not impose a ban.
    if request.POST.get("kind") != _kind(next_sanction(coach)):
        raise Problem(f"The record of {coach} has just changed, so nothing was saved. Look again.")
    imposed = conduct.sanction(coach=coach, reason=form.cleaned_data["reason"], actor=actor)
    messages.success(request, f"{coach} is {imposed}.")
    return redirect("sanctions")


@action_on("sanctions")
def lift(request: SignedIn) -> HttpResponse:
    actor = require_admin(request.user)
    conduct.lift(sanction=chosen(Sanction.objects.all(), request.POST.get("sanction")), actor=actor)
    return redirect("sanctions")


def _kind(sanction: Sanction) -> str:
    return "suspension" if sanction.ends_on else "ban"


def _show(request: SignedIn, coach: Coach | None, form: ReasonForm) -> HttpResponse:
    context: dict[str, object] = {
        "coaches": known.described(
            Coach.objects.order_by("key", "pk"), Actor.account(request.user, Role.ADMIN)
        ),
        "duplicates": len(known.likely_duplicates()),
        "coach": coach,
        "form": form,
        "sanctions": Sanction.objects.filter(lifted=False).select_related("coach").order_by("-pk"),
        "notes": Note.objects.filter(tournament=None).select_related("by").order_by("-pk")[:100],
    }
    if coach:
        proposed = next_sanction(coach)
        entries = coach.teams.filter(left="").select_related("tournament")
        context |= {"proposed": proposed, "kind": _kind(proposed), "entries": entries}
    return render(request, "desk/sanctions.html", context)
