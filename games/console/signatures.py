"""All that is said about a game beside its log: signing for its result, and calling an official."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.console import screen
from games.console.door import at_the_board
from games.rules.core.values import SIDES
from games.selectors import game_log
from tournaments.errors import Problem
from tournaments.services import signing
from tournaments.web import codes
from tournaments.web.access import Scorer


def _button(act: Callable[[HttpRequest, Scorer], None]) -> Callable[..., HttpResponse]:
    """Makes a view that acts and then shows the console. A second tap is answered as the first was."""

    @wraps(act)
    def view(request: HttpRequest, scorer: Scorer) -> HttpResponse:
        try:
            with suppress(signing.DoneAlready):
                act(request, scorer)
        except Problem as error:
            return screen.not_done(request, scorer, error)
        scorer.match.refresh_from_db()
        return screen.done(request, scorer, game_log.position(scorer.match))

    return at_the_board(require_POST(view))


@_button
def sign(request: HttpRequest, scorer: Scorer) -> None:
    """It is open after the game is signed, so that the last signature can be sent twice."""
    codes.phone(request, new=True)  # kept, so that signing in does not make this another device
    signing.sign(match=scorer.match, side=_side(request), seen=_seen(request), actor=scorer.actor)


@_button
def dispute(request: HttpRequest, scorer: Scorer) -> None:
    scorer.require_unsigned()
    signing.dispute(match=scorer.match, side=_side(request), seen=_seen(request), actor=scorer.actor)


@_button
def confirm(request: HttpRequest, scorer: Scorer) -> None:
    signing.confirm(match=scorer.match, seen=_seen(request), actor=scorer.actor)


@_button
def take_back(request: HttpRequest, scorer: Scorer) -> None:
    scorer.require_unsigned()
    signing.take_back_report(match=scorer.match, seen=_seen(request), actor=scorer.actor)


@_button
def call(request: HttpRequest, scorer: Scorer) -> None:
    scorer.require_unsigned()
    signing.call_official(match=scorer.match)


@_button
def end_call(request: HttpRequest, scorer: Scorer) -> None:
    scorer.require_unsigned()
    signing.end_call(match=scorer.match, actor=scorer.actor)


def _seen(request: HttpRequest) -> str:
    return request.POST.get("seen", "")


def _side(request: HttpRequest) -> str:
    side = request.POST.get("side", "")
    if side not in SIDES:
        raise BadRequest("That names neither side.")
    return side
