"""A change is made only on what its sender saw: the thing as it was, and what will follow from it."""

import hashlib
from collections.abc import Callable, Mapping, Sequence

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.models import Tournament
from tournaments.services import previews
from tournaments.web.pages import FORM_ID, page


def seal(*what: object) -> str:
    return hashlib.sha256(repr(what).encode()).hexdigest()[:16]


def check_seen(form: forms.BaseForm, what: str, stored: object) -> str:
    """Gives the seal of what is stored, for the page to send back. A form with an older one is refused."""
    seen = seal(stored)
    if form.data.get("seen", seen) != seen:
        form.add_error(
            None,
            f"Someone else changed {what} after you opened this page, so nothing was saved. "
            "Open the page again to see their change, or save again to replace it.",
        )
    return seen


def confirm(
    request: HttpRequest,
    tournament: Tournament,
    actor: Actor,
    title: str,
    action: Callable[[], list[str] | None],
    *,
    back: str | None = None,
    then: str | None = None,
    if_nothing: str = "No game, result or place changes.",
    warnings: Sequence[str] = (),
    fields: Mapping[str, str] | None = None,
) -> HttpResponse:
    """Does `action` only if its consequences are the ones that were shown; otherwise shows them.

    The action may give lines of its own. A Problem passes to the caller.
    Cancel leads `back` to the page that asked. So does Confirm, unless there is a `then`.
    """
    back = back or request.path
    with changing(tournament.pk):
        own: list[str] = []
        effects = previews.consequences(tournament, lambda: own.extend(action() or ()))
        lines = [("", line) for line in own] or effects
        if request.POST.get("confirmed") == seal(lines):
            messages.success(request, f"{title}: done.")
            return HttpResponseRedirect(then or back)
        transaction.set_rollback(True)
    posted = [(name, value) for name, values in request.POST.lists() for value in values]
    again = [*posted, *(fields or {}).items()]
    return page(
        request,
        "desk/confirm.html",
        tournament,
        actor,
        title=title,
        warnings=warnings,
        lines=lines,
        if_nothing=if_nothing,
        back=back,
        overtaken="confirmed" in request.POST,
        fields=[
            (name, value)
            for name, value in again
            if name not in ("confirmed", "csrfmiddlewaretoken", FORM_ID)
        ],
        seal=seal(lines),
    )
