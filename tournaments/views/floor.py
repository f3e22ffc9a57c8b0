"""The live page from which a director runs the hall."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from tournaments import changes
from tournaments.actor import Actor
from tournaments.models import OPEN, Role, Tournament
from tournaments.selectors import fixtures, floor, standings
from tournaments.services import boards
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.pages import as_id, following, page, posted_id, problems_shown


@login_required
def show(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    if request.method == "POST":
        with problems_shown(request), changes.changing(tournament.pk):
            for call in request.POST.get("call", "").split():
                _call(actor, tournament, call)
            if "free" in request.POST:
                match = get_object_or_404(tournament.matches, pk=posted_id(request, "free"))
                boards.call_to_board(match=match, board=None, actor=actor)
        return redirect("floor", slug)

    teams, stages = fixtures.entrants(tournament), list(tournament.stages.all())
    games = fixtures.listed(tournament)
    total, left = games.count(), games.filter(status__in=OPEN).count()
    champion = (
        standings.champion(stages, standings.tables(tournament, teams)) if stages and not left else None
    )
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


def _call(actor: Actor, tournament: Tournament, call: str) -> None:
    """`board:game`, or for a challenge that is not yet a game, `board:home:away`."""
    match [as_id(part) for part in call.split(":")]:
        case [board, game]:
            boards.call_to_board(
                match=get_object_or_404(tournament.matches, pk=game), board=board, actor=actor
            )
        case [board, *pair] if len(pair) == 2:
            home, away = (get_object_or_404(tournament.teams, pk=team) for team in pair)
            boards.challenge(home=home, away=away, board=board, actor=actor)
