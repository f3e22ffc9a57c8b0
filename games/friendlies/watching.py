"""What the link to a friendly shows: the pages of any game, without a tournament round them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from games.friendlies.finding import find_friendly
from games.watch.cast import Cast
from games.watch.displays import display
from tournaments import changes
from tournaments.selectors import fixtures
from tournaments.web.pages import as_id, following, page


@require_safe
def game(
    request: HttpRequest, key: str, match_id: int = 0, template: str = "watch/game.html"
) -> HttpResponse:
    match, actor = find_friendly(request.user, key)
    cast = Cast(match, as_id(request.GET["play"]) if "play" in request.GET else None)
    return page(
        request,
        "friendlies/game.html",
        match.tournament,
        actor,
        follows=changes.match(match.pk),
        watching=template,
        match=match,
        cast=cast,
        names=cast.names,
        state=cast.state,
    )


@require_safe
def card(request: HttpRequest, key: str, match_id: int) -> HttpResponse:
    from games.watch.card import score_card  # Pillow is large, and many events never need it

    match, _ = find_friendly(request.user, key)
    response = HttpResponse(score_card(match, fixtures.sides_of(match)), content_type="image/png")
    return following(request, response, changes.whole(match.tournament_id), changes.match(match.pk))


@require_safe
def overlay(request: HttpRequest, key: str, match_id: int) -> HttpResponse:
    match, actor = find_friendly(request.user, key)
    return display(request, "watch/overlay.html", match.tournament, actor, match)


@require_safe
def anything_else(request: HttpRequest, key: str, rest: str) -> HttpResponse:
    """It has no standings, teams or desk. A shared page that links to one leads to the game."""
    find_friendly(request.user, key)
    return redirect("friendly", key)
