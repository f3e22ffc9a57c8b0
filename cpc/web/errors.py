"""Error pages that say what to do next."""

import sys

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string

from cpc.web import once

# The routes that nobody touches, and the kind of screen that each is.
SCREENS = {"hall": "display", "board": "display", "overlay": "overlay", "board-overlay": "overlay"}


def _error(status: int, title: str, why: str, request: HttpRequest | None = None) -> HttpResponse:
    return HttpResponse(render_to_string("error.html", {"title": title, "why": why}, request), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        why = "This server does not answer to that name. Use --lan, or add the name to CPC_ALLOWED_HOSTS."
    else:
        why = "Nothing was saved. Go back, reload the page and try again."
    return _error(400, "That request made no sense", why)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(
        403, "That is not open to you", str(exception) or "Ask the site's admin for access.", request
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """It depends on the address alone, so that a private tournament cannot be told from none."""
    why = "Check the address: what was here may have been removed."
    why += " Until a tournament is published, only its staff can see it, once signed in."
    why += " A game has no pages while it waits to know its teams."
    route = request.resolver_match
    if route is None or "slug" not in route.kwargs or request.method == "POST":
        return _error(404, "Nothing here", why, request)
    if route.url_name in SCREENS:
        return render(request, "waiting.html", {"screen": SCREENS[route.url_name], "waits": True}, status=404)
    why += " Keep this page open: it will load by itself once there is something to see."
    return render(request, "error.html", {"title": "Nothing here", "why": why, "waits": True}, status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    status, title = 500, "Something broke"
    why = "The server's log says what. Reload to see whether your change was saved."
    if isinstance(error := sys.exception(), OperationalError | InterfaceError):
        # SQLite's words are few and plain. PostgreSQL's can name its host.
        cause = f" ({error})" if connection.vendor == "sqlite" else ""
        status, title = 503, "The database is not working"
        why = f"The server cannot use its database{cause}: it may be down, or its disk full."
        if request.method != "GET":
            why += " Do not count this as saved."
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": why}, status=status)
    return _error(status, title, why)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if address := once.first_address(request):  # it signed its sender in, which changed the token
        return redirect(address)
    return _error(403, "That form has expired", "Nothing was saved. Go back, reload the page and try again.")


def locked_out(request: HttpRequest, *args: object, **kwargs: object) -> HttpResponse:
    return _error(429, "Too many wrong passwords", "Wait five minutes, then sign in again.")
