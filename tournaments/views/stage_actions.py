"""What a director does to a stage. Each is confirmed first."""

from collections.abc import Callable
from functools import partial

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Role, Stage
from tournaments.services import matches, results, seeds, stages
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.actions import action_on, chosen
from tournaments.web.confirming import confirm


@action_on("stage")
def swap_seeds(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    one = chosen(stage.seats.all(), request.POST.get("one"), by="seed")
    other = chosen(stage.seats.all(), request.POST.get("other"), by="seed")
    action = partial(seeds.swap_seeds, one=one, other=other, actor=actor)
    return _confirm(request, stage, actor, f"Swap seeds {one.seed} and {other.seed}", action)


@action_on("stage")
def give_seat(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    seat = chosen(stage.seats.all(), request.POST.get("seat"), by="seed")
    team = None
    if request.POST.get("team"):
        team = chosen(stage.tournament.teams.all(), request.POST.get("team"))
    title = f"Give seed {seat.seed} to {team or 'whoever earns it'}"
    action = partial(seeds.give_seat, seat=seat, team=team, actor=actor)
    return _confirm(request, stage, actor, title, action)


@action_on("stage")
def add_late_entry(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    team = chosen(stage.tournament.teams.all(), request.POST.get("team"))
    action = partial(stages.add_late_entry, stage=stage, team=team, actor=actor)
    return _confirm(request, stage, actor, f"Add {team} to {stage}", action)


@action_on("stage")
def break_qualifying_tie(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    """In the stage that feeds this one."""
    stage, actor = _find(request, slug, stage_id)
    if stage.source is None:
        raise Problem(f"No stage feeds {stage}, so there is no tie to break.")
    return _break_tie(request, stage, actor, tied_in=stage.source)


@action_on("stage")
def break_title_tie(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    return _break_tie(request, stage, actor, tied_in=stage)


@action_on("stage")
def add_championship(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    home = chosen(stage.tournament.teams.all(), request.POST.get("home"))
    away = chosen(stage.tournament.teams.all(), request.POST.get("away"))
    action = partial(matches.add_championship, home=home, away=away, actor=actor)
    return _confirm(request, stage, actor, f"Add a Championship game, {home} v {away}", action)


@action_on("stage")
def fix_seeds(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    action = partial(seeds.fix_seeds, stage=stage, fixed=True, actor=actor)
    return _confirm(request, stage, actor, f"Fix the seeds of {stage}", action)


@action_on("stage")
def release_seeds(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    action = partial(seeds.fix_seeds, stage=stage, fixed=False, actor=actor)
    return _confirm(request, stage, actor, f"Release the seeds of {stage}", action)


@action_on("stage")
def pair_round(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    action = partial(stages.pair_swiss_round, stage=stage, actor=actor)
    return _confirm(request, stage, actor, "Pair the next round", action)


@action_on("stage")
def unpair_round(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    action = partial(stages.unpair_swiss_round, stage=stage, actor=actor)
    return _confirm(request, stage, actor, "Take back the last round", action)


@action_on("stage")
def close(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    action = partial(stages.close_stage, stage=stage, closed=True, actor=actor)
    return _confirm(request, stage, actor, f"Close {stage}", action)


@action_on("stage")
def reopen(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    action = partial(stages.close_stage, stage=stage, closed=False, actor=actor)
    return _confirm(request, stage, actor, f"Reopen {stage}", action)


@action_on("stage")
def remove(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    action = partial(stages.remove_stage, stage=stage, actor=actor)
    return _confirm(request, stage, actor, f"Remove {stage}", action, then=reverse("draw", args=[slug]))


def _find(request: SignedIn, slug: str, stage_id: int) -> tuple[Stage, Actor]:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    return get_object_or_404(tournament.stages, pk=stage_id), actor


def _break_tie(request: SignedIn, stage: Stage, actor: Actor, tied_in: Stage) -> HttpResponse:
    order = [chosen(stage.tournament.teams.all(), sent) for sent in request.POST.getlist("order")]
    names = ", then ".join(map(str, order))
    title = f"Rank {names}" if order else "Withdraw the tie decisions"
    action = partial(results.break_tie, stage=tied_in, order=order, actor=actor)
    return _confirm(request, stage, actor, title, action)


def _confirm(
    request: SignedIn,
    stage: Stage,
    actor: Actor,
    title: str,
    action: Callable[[], None],
    then: str | None = None,
) -> HttpResponse:
    back = reverse("stage", args=[stage.tournament.slug, stage.pk])
    return confirm(request, stage.tournament, actor, title, action, back=back, then=then)
