"""What views share: telling the front layer what a page follows, and telling people what went wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from tournaments import changes
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Tournament

FOLLOWS = "Live-Topics"
FORM_ID = "form_id"  # see cpc/web/once.py
PASSWORDS = "django.contrib.auth.backends.ModelBackend"
PRIVATE = "private, no-store"

Response = TypeVar("Response", bound=HttpResponse)


def following(request: HttpRequest, response: Response, *topics: str) -> Response:
    """Good until one of `topics` changes. What a stranger was shown may be shown to every stranger."""
    response[FOLLOWS] = " ".join(changes.to_follow(topics))
    response["Cache-Control"] = PRIVATE if request.user.is_authenticated else "public, no-cache"
    return response


def page(
    request: HttpRequest,
    template: str,
    tournament: Tournament,
    actor: Actor,
    *,
    follows: str | None = None,
    **context: Any,
) -> HttpResponse:
    response = render(
        request, template, {"tournament": tournament, "actor": actor, "role": actor.role, **context}
    )
    if not follows:
        return response
    return following(request, response, changes.whole(tournament.pk), *follows.split())


@contextmanager
def problems_shown(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        messages.error(request, str(problem))


def as_id(text: str) -> int:
    """The row that a button or address names; 0, which is no row's, for anything else."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 18 else 0


def posted_id(request: HttpRequest, name: str) -> int:
    return as_id(request.POST.get(name, ""))


def is_htmx(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META
