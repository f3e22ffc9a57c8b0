"""The live page from which a director runs the hall."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from tournaments import changes
from tournaments.actor import Actor
from tournaments.models import OPEN, Role, Tournament
from tournaments.selectors import fixtures, floor, standings
from tournaments.services import boards
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.actions import action_on, chosen
from tournaments.web.pages import as_id, following, page


@login_required
@require_safe
def show(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    teams, stages = fixtures.entrants(tournament), list(tournament.stages.all())
    games = fixtures.listed(tournament)
    total, left = games.count(), games.filter(status__in=OPEN).count()
    champion = None
    if stages and not left:
        champion = standings.champion(stages, standings.tables(tournament, teams))
    hall = floor.floor(tournament, teams, stages)
    response = page(
        request,
        "desk/floor.html",
        tournament,
        actor,
        floor=hall,
        stages=stages,
        total=total,
        left=left,
        champion=champion,
    )
    return following(
        request, response, changes.whole(tournament.pk), changes.scores(tournament.pk), changes.MINUTE
    )


@action_on("floor")
def call_to_boards(request: SignedIn, slug: str) -> HttpResponse:
    """All of the calls are made, or none."""
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    with changes.changing(tournament.pk):
        for call in request.POST.get("call", "").split():
            _call(actor, tournament, call)
    return redirect("floor", slug)


@action_on("floor")
def free_board(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    match = chosen(tournament.matches.all(), request.POST.get("game"))
    boards.call_to_board(match=match, board=None, actor=actor)
    return redirect("floor", slug)


def _call(actor: Actor, tournament: Tournament, call: str) -> None:
    """`board:game`, or for a challenge that is not yet a game, `board:home:away`."""
    match call.split(":"):
        case [board, game_id]:
            game = chosen(tournament.matches.all(), game_id)
            boards.call_to_board(match=game, board=as_id(board), actor=actor)
        case [board, home_id, away_id]:
            home = chosen(tournament.teams.all(), home_id)
            away = chosen(tournament.teams.all(), away_id)
            boards.challenge(home=home, away=away, board=as_id(board), actor=actor)
