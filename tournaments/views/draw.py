"""Choosing a format, and making its draw."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect

from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.forms.fields import problems_on
from tournaments.forms.stages import FormatForm, SetUpForm, StageForm
from tournaments.models import Role, Seat, Tournament
from tournaments.selectors import fixtures, planning
from tournaments.services import imports, previews, stages, tournaments
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.confirming import seal
from tournaments.web.pages import page


@login_required
def draw(request: SignedIn, slug: str) -> HttpResponse:
    """The whole event at once or, if there are stages already, one more. Either is rehearsed first."""
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    existing = list(tournament.stages.all())
    form: FormatForm
    if "teams" in request.POST or not (existing or request.POST):
        form = SetUpForm(request.POST or None, initial=vars(tournament))
        make = partial(_set_up, tournament, form, actor)
    else:
        form = StageForm(request.POST or None, tournament)
        make = partial(_add_stage, tournament, form, actor)
    rehearsal, sealed = None, ""
    if form.is_valid():
        with problems_on(form):
            sealed = seal(form.cleaned_data, existing, fixtures.entrants(tournament))
            if request.POST.get("confirmed") == sealed:
                with changing(tournament.pk):
                    make()
                messages.success(request, "The draw is made.")
                return redirect("draw", slug)
            rehearsal = previews.rehearse(tournament, partial(_outlook_after, make, tournament))
    return page(
        request,
        "desk/draw.html",
        tournament,
        actor,
        entered=tournament.teams.count(),
        form=form,
        stages=existing,
        rehearsal=rehearsal,
        seal=sealed,
    )


def _set_up(tournament: Tournament, form: SetUpForm, actor: Actor) -> None:
    data = form.cleaned_data
    if tournament.stages.exists():
        raise Problem("The draw has been made already. Reload this page to see it.")
    if data["teams"].strip():
        try:
            imports.import_teams(tournament=tournament, file=data["teams"].encode(), pasted=True, actor=actor)
        except Problem as problem:
            raise Problem(str(problem), "teams") from problem
    tournaments.update_tournament(
        tournament=tournament, boards=data["boards"], minutes_a_game=data["minutes_a_game"], actor=actor
    )
    first = stages.add_stage(tournament=tournament, actor=actor, **form.stage(data["format"]))
    if data["playoff"] and not first.is_knockout:
        half = 2 ** max(1, round(math.log2(first.seats.count() / 2)))
        playoff = form.stage(data["playoff"])
        stages.add_stage(
            tournament=tournament, source=first, takes=data["takes"] or half, actor=actor, **playoff
        )


def _add_stage(tournament: Tournament, form: StageForm, actor: Actor) -> None:
    stages.add_stage(tournament=tournament, actor=actor, **form.options())


def _outlook_after(make: Callable[[], None], tournament: Tournament) -> dict[str, Any]:
    make()
    tournament = Tournament.objects.get(pk=tournament.pk)
    seats = Seat.objects.filter(stage__tournament=tournament).select_related("stage", "team")
    return {
        "tournament": tournament,
        "plan": planning.plan(tournament),
        "seats": list(seats.order_by("stage", "pool", "seed")),
    }
