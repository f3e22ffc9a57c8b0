"""A game, as a spectator sees it."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games import selectors
from tournaments import changes
from tournaments.access import find_match
from tournaments.pages import page


@require_safe
def game(request: HttpRequest, slug: str, match_id: int) -> HttpResponse:
    match, role = find_match(request.user, match_id, slug=slug)
    now = selectors.position(match)
    return page(
        request,
        "games/game.html",
        match.tournament,
        role,
        follows=changes.match(match.pk),
        match=match,
        names=selectors.names(match),
        state=selectors.as_it_stands(match, now.state),
        logged=now.state,
        lines=selectors.play_by_play(match, now),
    )
