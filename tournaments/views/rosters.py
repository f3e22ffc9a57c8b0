"""Rosters, and the screen at the scale."""

from collections import defaultdict
from decimal import Decimal

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from tournaments.actor import Actor
from tournaments.forms.fields import ReasonForm, problems_on
from tournaments.forms.teams import Roster, RosterCheckForm, ScaleCheckForm, WeighingForm
from tournaments.models import Role, Team
from tournaments.selectors.eligibility import FEWEST_PLAYERS, eligibility
from tournaments.services import rosters
from tournaments.web.access import SignedIn, find_team
from tournaments.web.pages import is_htmx, page


@login_required
def roster(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    saved = list(team.players.all())
    form = RosterCheckForm(request.POST or None, initial=vars(team) | {"seen": team.roster_revision})
    if request.method != "POST":
        grid = Roster.of(saved).with_room_for(max(FEWEST_PLAYERS - len(saved), 3))
    elif "more" in request.POST:
        grid = Roster.posted(request.POST).with_room_for(FEWEST_PLAYERS)
    else:
        grid = Roster.posted(request.POST)
        players = grid.players()
        if form.is_valid() and players is not None:
            with problems_on(form):
                rosters.save_roster(team=team, players=players, actor=actor, **form.cleaned_data)
                messages.success(request, "Roster saved.")
                return redirect("roster", slug, team_id)
    verdict = eligibility(team, saved, team.tournament.limit)
    return page(
        request,
        "desk/roster.html",
        team.tournament,
        actor,
        team=team,
        form=form,
        grid=grid,
        verdict=verdict,
        override=ReasonForm(),
    )


@login_required
def scale(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    if "weight" in request.POST:
        return _weigh(request, team, actor)
    checks = ScaleCheckForm(request.POST or None, initial=vars(team) | {"seen": team.last_check})
    if checks.is_valid():
        with problems_on(checks):
            rosters.check_equipment(team=team, actor=actor, **checks.cleaned_data)
            messages.success(request, "Equipment check saved.")
            return redirect(request.path)
        checks.data = request.POST.dict() | {"seen": team.last_check}  # the refusal shows the newer check
    return _at_the_scale(request, "desk/scale.html", team, actor, checks)


def _weigh(request: SignedIn, team: Team, actor: Actor) -> HttpResponse:
    form = WeighingForm(request.POST)
    if form.is_valid():
        with problems_on(form):
            rosters.weigh(team=team, actor=actor, **form.cleaned_data)
    why = " ".join(str(error) for errors in form.errors.values() for error in errors)
    if not is_htmx(request):
        if why:
            messages.error(request, f"That weight was not saved. {why}")
        return redirect(request.path)
    if why:
        return HttpResponse(why, status=422, content_type="text/plain; charset=utf-8")
    team.refresh_from_db()
    return _at_the_scale(request, "desk/weighed.html", team, actor, form)


def _at_the_scale(
    request: SignedIn, template: str, team: Team, actor: Actor, form: ScaleCheckForm | WeighingForm
) -> HttpResponse:
    players = list(team.players.all())
    return page(
        request,
        template,
        team.tournament,
        actor,
        team=team,
        players=players,
        weighings=_weights_so_far(team),
        form=form,
        verdict=eligibility(team, players, team.tournament.limit),
        override=ReasonForm(),
    )


def _weights_so_far(team: Team) -> dict[str, list[Decimal]]:
    """By number, oldest first. One that only confirmed the last is not listed again."""
    weights: dict[str, list[Decimal]] = defaultdict(list)
    for number, weight in team.weighings.order_by("pk").values_list("number", "weight"):
        if weights[number][-1:] != [weight]:
            weights[number].append(weight)
    return weights


@login_required
@require_POST
def override(request: SignedIn, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id, Role.OFFICIAL)
    form = ReasonForm(request.POST)
    if "withdraw" in request.POST:
        rosters.withdraw_override(team=team, actor=actor)
    elif form.is_valid():
        rosters.override_eligibility(team=team, actor=actor, **form.cleaned_data)
    else:
        messages.error(request, "An override needs a reason, of at most 200 characters.")
    return redirect("scale" if request.POST.get("from") == "scale" else "roster", slug, team_id)
