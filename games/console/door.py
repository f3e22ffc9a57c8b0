"""Who is at a game's console."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse

from games.services import phones
from tournaments.web import codes
from tournaments.web.access import Scorer, coach_at, for_scorers


def at_the_board(view: Callable[[HttpRequest, Scorer], HttpResponse]) -> Callable[..., HttpResponse]:
    """Lets in those whom `for_scorers` does, each in their seat if the game is being played on two phones."""

    @wraps(view)
    def seating(request: HttpRequest, scorer: Scorer) -> HttpResponse:
        actor = phones.actor_at(scorer.match, scorer.actor, codes.phone(request))
        if actor.is_coach and scorer.actor.is_official:  # staff who are playing this game themselves
            actor = coach_at(request, scorer.match).seated(*actor.sides)
        return view(request, Scorer(scorer.match, actor))

    return for_scorers(seating)
