"""Dating the rounds of a stage."""

from collections.abc import Callable

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.actor import Actor
from tournaments.forms.fields import problems_on
from tournaments.models import STARTED, Dating, Role, Stage
from tournaments.seasons import dating
from tournaments.seasons.forms import DatingForm
from tournaments.seasons.wording import some_games
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.actions import action_on
from tournaments.web.confirming import confirm
from tournaments.web.pages import page


@login_required
@require_safe
def show(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    return _show(request, stage, actor, DatingForm(initial=dating.as_it_stands(stage)))


@action_on("dates")
def date_rounds(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)
    form = DatingForm(request.POST)

    def act() -> list[str]:
        return dating.in_words(stage, dating.date_rounds(stage=stage, actor=actor, **form.cleaned_data))

    if form.is_valid():
        with problems_on(form):
            return _confirm(request, stage, actor, f"Date the rounds of {stage}", act)
    return _show(request, stage, actor, form)


@action_on("dates")
def undate(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    stage, actor = _find(request, slug, stage_id)

    def act() -> list[str]:
        games = some_games(dating.undate(stage=stage, actor=actor))
        return [f"The date goes from {games}.", "Games that have begun, or were moved, keep theirs."]

    return _confirm(request, stage, actor, f"Remove the dates of {stage}", act)


def _confirm(
    request: SignedIn, stage: Stage, actor: Actor, title: str, act: Callable[[], list[str]]
) -> HttpResponse:
    slug = stage.tournament.slug
    back, then = reverse("dates", args=[slug, stage.pk]), reverse("schedule", args=[slug])
    return confirm(request, stage.tournament, actor, title, act, back=back, then=then)


def _find(request: SignedIn, slug: str, stage_id: int) -> tuple[Stage, Actor]:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    return get_object_or_404(tournament.stages, pk=stage_id), actor


def _show(request: SignedIn, stage: Stage, actor: Actor, form: DatingForm) -> HttpResponse:
    return page(
        request,
        "desk/dates.html",
        stage.tournament,
        actor,
        stage=stage,
        form=form,
        has_rounds=dating.has_rounds(stage),
        is_dated=Dating.objects.filter(stage=stage).exists(),
        moved=stage.matches.exclude(moved_by="").exclude(STARTED).count(),
    )
