"""How coaches get into their own game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.models import Match
from tournaments.web import codes


@require_safe
@never_cache
def scan(request: HttpRequest, match_id: int, code: str) -> HttpResponse:
    """A card that was replaced in mid-game still leads to the console, for a browser that is let in."""
    match = Match.objects.select_related("tournament").filter(pk=match_id).first()
    if match is None or codes.is_right(match, code) or not codes.lets_in(request, match):
        match = codes.admit(match_id, code)
        codes.hold(request, match)
    return redirect("console", match.tournament.slug, match.pk)
