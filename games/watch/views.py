"""A game's own pages."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.watch.cast import Cast
from tournaments import changes
from tournaments.selectors import fixtures
from tournaments.web.access import find_match
from tournaments.web.pages import as_id, following, page


@require_safe
def game(request: HttpRequest, slug: str, match_id: int, template: str = "watch/game.html") -> HttpResponse:
    match, actor = find_match(request.user, match_id, slug=slug)
    cast = Cast(match, as_id(request.GET["play"]) if "play" in request.GET else None)
    context: dict[str, Any] = {"match": match, "cast": cast, "names": cast.names, "state": cast.state}
    return page(request, template, match.tournament, actor, follows=changes.match(match.pk), **context)


@require_safe
def card(request: HttpRequest, slug: str, match_id: int) -> HttpResponse:
    from games.watch.card import score_card  # Pillow is large, and many events never need it

    match, _ = find_match(request.user, match_id, slug=slug)
    response = HttpResponse(score_card(match, fixtures.sides_of(match)), content_type="image/png")
    return following(request, response, changes.whole(match.tournament_id), changes.match(match.pk))
