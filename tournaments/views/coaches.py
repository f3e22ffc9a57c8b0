"""How coaches get into their own game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.web import codes


@require_safe
@never_cache
def scan(request: HttpRequest, match_id: int, code: str) -> HttpResponse:
    match = codes.admit(match_id, code)
    codes.hold(request, match)
    return redirect("console", match.tournament.slug, match.pk)
