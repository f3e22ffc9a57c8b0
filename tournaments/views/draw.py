"""Choosing a format, and making its draw."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.forms.fields import problems_on
from tournaments.forms.stages import FormatForm, SetUpForm, StageForm
from tournaments.models import Role, Seat, Stage, Tournament
from tournaments.selectors import fixtures, planning
from tournaments.selectors.stages import about_half, season_in_words, why_no_champion
from tournaments.services import imports, previews, stages, tournaments
from tournaments.services.team_imports import Remark
from tournaments.sheets.kinds import TEAMS
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.actions import action_on
from tournaments.web.confirming import seal
from tournaments.web.pages import page
from tournaments.web.pasting import Listed

Make = Callable[[], list[str]]  # gives what should be checked before it is made for good


@login_required
@require_safe
def draw(request: SignedIn, slug: str) -> HttpResponse:
    """Offers the whole event at once or, if there are stages already, one more."""
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    if tournament.stages.exists():
        return _show(request, tournament, actor, StageForm(None, tournament))
    return _show(request, tournament, actor, SetUpForm(initial=vars(tournament)))


@action_on("draw")
def set_up(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = SetUpForm(request.POST, initial=vars(tournament))
    listed = Listed(request.POST, "teams")
    make = partial(_set_up, tournament, form, listed, actor)
    return _rehearse_or_make(request, tournament, actor, form, make, listed)


@action_on("draw")
def add_stage(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = StageForm(request.POST, tournament)
    return _rehearse_or_make(request, tournament, actor, form, partial(_add_stage, tournament, form, actor))


def _rehearse_or_make(
    request: SignedIn,
    tournament: Tournament,
    actor: Actor,
    form: FormatForm,
    make: Make,
    listed: Listed | None = None,
) -> HttpResponse:
    """A draw is made only if it is the one whose rehearsal was shown."""
    if form.is_valid():
        with problems_on(form):
            drawn, as_read = list(tournament.stages.all()), listed and listed.as_read(TEAMS)
            sealed = seal(form.cleaned_data, as_read, drawn, fixtures.entrants(tournament))
            if request.POST.get("confirmed") == sealed:
                with changing(tournament.pk):
                    make()
                messages.success(request, "The draw is made.")
                return redirect("draw", tournament.slug)
            rehearsal = previews.rehearse(tournament, partial(_outlook_after, make, tournament))
            return _show(request, tournament, actor, form, rehearsal | {"seal": sealed}, listed)
    return _show(request, tournament, actor, form, listed=listed)


def _show(
    request: SignedIn,
    tournament: Tournament,
    actor: Actor,
    form: FormatForm,
    rehearsal: dict[str, Any] | None = None,
    listed: Listed | None = None,
) -> HttpResponse:
    drawn = list(tournament.stages.all())
    return page(
        request,
        "desk/draw.html",
        tournament,
        actor,
        entered=tournament.teams.count(),
        form=form,
        whole=isinstance(form, SetUpForm),
        stages=drawn,
        no_champion=_no_champion(drawn),
        rehearsal=rehearsal,
        listed=listed,
    )


def _set_up(tournament: Tournament, form: SetUpForm, listed: Listed, actor: Actor) -> list[str]:
    data = form.cleaned_data
    if tournament.stages.exists():
        raise Problem("The draw has been made already. Open Draw again to see it.")
    tournaments.update_tournament(
        tournament=tournament,
        boards=data["boards"],
        minutes_a_game=data["minutes_a_game"],
        several_teams=data["several_teams"],
        actor=actor,
    )
    remarks: list[str] = []
    if data["teams"].strip():
        try:
            listed.job = job = imports.TeamsImport(
                tournament, listed.text.encode(), listed.choices, pasted=True, actor=actor
            )
            lines = job.save_with_remarks()
        except Problem as problem:
            raise Problem(str(problem), "teams") from problem
        remarks = [line for line in lines if isinstance(line, Remark)]
    first = stages.add_stage(tournament=tournament, actor=actor, **form.stage(data["format"]))
    if data["playoff"] and not first.is_knockout:
        playoff = form.stage(data["playoff"])
        stages.add_stage(
            tournament=tournament,
            source=first,
            takes=data["takes"] or about_half(first),
            actor=actor,
            **playoff,
        )
    return remarks


def _add_stage(tournament: Tournament, form: StageForm, actor: Actor) -> list[str]:
    stages.add_stage(tournament=tournament, actor=actor, **form.options())
    return []


def _outlook_after(make: Make, tournament: Tournament) -> dict[str, Any]:
    remarks = make()
    tournament = Tournament.objects.get(pk=tournament.pk)
    drawn = list(tournament.stages.all())
    seats = Seat.objects.filter(stage__tournament=tournament).select_related("stage", "team__coach")
    return {
        "tournament": tournament,
        "remarks": remarks,
        "no_champion": _no_champion(drawn),
        "plan": planning.plan(tournament),
        "seats": list(seats.order_by("stage", "pool", "division", "seed")),
        "seasons": [season_in_words(stage) for stage in drawn if stage.is_league],
    }


def _no_champion(drawn: list[Stage]) -> str:
    return "".join(why_no_champion(stage, drawn) for stage in drawn)
