"""The screen at the scale."""

from collections import defaultdict
from decimal import Decimal

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from tournaments.actor import Actor
from tournaments.forms.fields import problems_on
from tournaments.forms.rosters import OverrideForm
from tournaments.forms.teams import ScaleCheckForm, WeighingForm
from tournaments.models import Role, Team
from tournaments.selectors.eligibility import declared_in, eligibility
from tournaments.services import rosters
from tournaments.web.access import SignedIn, find_team
from tournaments.web.actions import action_on
from tournaments.web.pages import is_htmx, page


@login_required
@require_safe
def scale(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    form = ScaleCheckForm(initial=vars(team) | {"seen": team.last_check})
    return _at_the_scale(request, "desk/scale.html", team, actor, form)


@action_on("scale")
def check_equipment(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    form = ScaleCheckForm(request.POST)
    if form.is_valid():
        with problems_on(form):
            rosters.check_equipment(team=team, actor=actor, **form.cleaned_data)
            messages.success(request, "Equipment check saved.")
            return redirect("scale", slug, team_id)
        form.data = request.POST.dict() | {"seen": team.last_check}  # the refusal shows the newer check
    return _at_the_scale(request, "desk/scale.html", team, actor, form)


@action_on("scale")
def weigh(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    form = WeighingForm(request.POST)
    overtaken = ""
    if form.is_valid():
        with problems_on(form):
            try:
                rosters.weigh(team=team, seen=request.POST.get("seen"), actor=actor, **form.cleaned_data)
            except rosters.WeighedSince as problem:
                overtaken = str(problem)
    why = " ".join(str(error) for errors in form.errors.values() for error in errors)
    if not is_htmx(request):
        if why or overtaken:
            messages.error(request, f"That weight was not saved. {why or overtaken}")
        return redirect("scale", slug, team_id)
    if why:
        return HttpResponse(why, status=422, content_type="text/plain; charset=utf-8")
    team.refresh_from_db()
    return _at_the_scale(request, "desk/weighed.html", team, actor, form, overtaken)


def _at_the_scale(
    request: SignedIn,
    template: str,
    team: Team,
    actor: Actor,
    form: ScaleCheckForm | WeighingForm,
    overtaken: str = "",
) -> HttpResponse:
    players, declared = list(team.players.all()), declared_in(team)
    return page(
        request,
        template,
        team.tournament,
        actor,
        team=team,
        players=players,
        weighings=_weights_so_far(team),
        declared=declared,
        overtaken=overtaken,
        form=form,
        verdict=eligibility(team, players, team.tournament.limit, declared),
        override=OverrideForm(initial={"seen": team.roster_revision}),
    )


def _weights_so_far(team: Team) -> dict[str, list[Decimal]]:
    """By number, oldest first. One that only confirmed the last is not listed again."""
    weights: dict[str, list[Decimal]] = defaultdict(list)
    for number, weight in team.weighings.order_by("pk").values_list("number", "weight"):
        if weights[number][-1:] != [weight]:
            weights[number].append(weight)
    return weights
