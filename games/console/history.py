"""The full log: every event that stands, who logged it, and what was taken out."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.console.door import at_the_board
from games.console.log_editor import base_of
from games.rules import amending
from games.selectors import game_log
from games.selectors.trail import officials_places, trail
from games.services.rights import LogRights
from tournaments.web.access import Scorer
from tournaments.web.pages import page


@at_the_board
@require_safe
def history(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    scorer.require_unsigned()
    return show(request, scorer)


def show(request: HttpRequest, scorer: Scorer, error: str = "") -> HttpResponse:
    match, actor = scorer
    now = game_log.position(match)
    plays, steps = game_log.tail(match, now)
    rights = LogRights(actor, steps, officials_places(match))
    unedited = amending.unedited(steps, now.state)
    return page(
        request,
        "console/history.html",
        match.tournament,
        actor,
        match=match,
        names=game_log.names(match),
        trail=trail(match, now),
        base=base_of(plays),
        ways={n + 1: rights.ways(unedited, n) for n in range(len(steps))},
        error=error,
    )
