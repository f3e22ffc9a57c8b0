"""Pages that nobody touches: a board's full-screen scoreboard, and the score bug for a video stream."""

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.selectors import game_log
from tournaments import changes
from tournaments.actor import Actor
from tournaments.models import Match, Tournament
from tournaments.selectors import fixtures
from tournaments.web.access import find_match, find_tournament
from tournaments.web.pages import page


@require_safe
def board(request: HttpRequest, slug: str, number: int, template: str = "watch/board.html") -> HttpResponse:
    """A finished game stays up until the next is called to its board."""
    tournament, actor = find_tournament(request.user, slug)
    if not 1 <= number <= tournament.boards:
        raise Http404
    here = tournament.matches.filter(Q(board=number) | Q(last_board=number))
    latest = here.select_related("home", "away").first()
    match = latest if latest and latest.home and latest.away else None
    return display(request, template, tournament, actor, match, number)


@require_safe
def overlay(request: HttpRequest, slug: str, match_id: int) -> HttpResponse:
    match, actor = find_match(request.user, match_id, slug=slug)
    return display(request, "watch/overlay.html", match.tournament, actor, match)


def display(
    request: HttpRequest,
    template: str,
    tournament: Tournament,
    actor: Actor,
    match: Match | None,
    number: int = 0,
) -> HttpResponse:
    at_its_board = changes.board(tournament.pk, number)
    if match is None:
        return page(request, template, tournament, actor, follows=at_its_board, board=number)
    now = game_log.position(match)
    state = game_log.as_it_stands(match, now.state)
    return page(
        request,
        template,
        tournament,
        actor,
        follows=f"{at_its_board} {changes.match(match.pk)}",
        board=number,
        match=match,
        entrants=fixtures.sides_of(match),
        names=game_log.names(match),
        state=state,
        lines=game_log.play_by_play(match, now, last=1) if state is now.state else [],
    )
