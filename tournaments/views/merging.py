"""Renaming and merging coaches, each after a preview."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from tournaments.actor import Actor
from tournaments.changes import locked
from tournaments.coaches import known, merging
from tournaments.forms.coaches import CoachForm
from tournaments.forms.fields import problems_on
from tournaments.models import Coach, Role
from tournaments.web.access import SignedIn, require_admin
from tournaments.web.actions import action_on, chosen
from tournaments.web.confirming import seal
from tournaments.web.pages import as_id

MOST_PAIRS = 200


@login_required
@require_safe
def edit(request: SignedIn, coach_id: int) -> HttpResponse:
    coach, actor = _find(request, coach_id)
    return _show(request, coach, actor, CoachForm(initial=vars(coach)))


@action_on("edit-coach")
def rename(request: SignedIn, coach_id: int) -> HttpResponse:
    coach, actor = _find(request, coach_id)
    form = CoachForm(request.POST)
    if form.is_valid():
        action = partial(merging.rename, coach=coach, actor=actor, **form.cleaned_data)
        with problems_on(form):
            return _confirm(request, f"Rename {coach}", action, form.cleaned_data, coach, then=coach)
    return _show(request, coach, actor, form)


@action_on("edit-coach")
def merge(request: SignedIn, coach_id: int) -> HttpResponse:
    actor = require_admin(request.user)
    coach = get_object_or_404(Coach, pk=coach_id)
    into = chosen(Coach.objects.all(), request.POST.get("into"))
    action = partial(merging.merge, coach=coach, into=into, actor=actor)
    title = f"Merge {coach.in_full} into {into.in_full}"
    warning = "A merge cannot be undone, except by restoring a backup."
    return _confirm(request, title, action, {"into": into.pk}, coach, then=into, warning=warning)


@login_required
@require_safe
def duplicates(request: SignedIn) -> HttpResponse:
    actor = require_admin(request.user)
    ids = known.likely_duplicates()[:MOST_PAIRS]
    coaches = Coach.objects.filter(pk__in={pk for pair in ids for pk in pair})
    about = {one.coach.pk: one for one in known.described(coaches, actor)}
    return render(request, "coaches/duplicates.html", {"pairs": [(about[a], about[b]) for a, b in ids]})


def _find(request: SignedIn, coach_id: int) -> tuple[Coach, Actor]:
    actor = Actor.account(request.user, Role.ADMIN if request.user.is_superuser else Role.DIRECTOR)
    coach = get_object_or_404(known.visible(actor), pk=coach_id)
    if not known.may_edit(coach, actor):
        raise PermissionDenied(merging.NOT_YOURS)
    return coach, actor


def _show(request: SignedIn, coach: Coach, actor: Actor, form: CoachForm) -> HttpResponse:
    context: dict[str, object] = {"known": known.described([coach], actor)[0], "form": form}
    if actor.role >= Role.ADMIN:
        others = Coach.objects.exclude(pk=coach.pk).order_by("key", "pk")
        context |= {"others": known.described(others, actor), "into": as_id(request.GET.get("into", ""))}
    return render(request, "coaches/edit.html", context)


def _confirm(
    request: SignedIn,
    title: str,
    action: Callable[[], list[str]],
    fields: dict[str, object],
    coach: Coach,
    *,
    then: Coach,
    warning: str = "",
) -> HttpResponse:
    """Does `action` only if what it changes is what was shown; otherwise shows that."""
    with locked(None):
        lines = action()
        if request.POST.get("confirmed") == seal(lines):
            messages.success(request, f"{title}: done.")
            return redirect("edit-coach", then.pk)
        transaction.set_rollback(True)
    context = {"title": title, "lines": lines, "seal": seal(lines), "fields": fields, "warning": warning}
    return render(request, "coaches/confirm.html", context | {"coach": coach})
