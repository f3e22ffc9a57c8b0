"""The live page from which a director runs the hall."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_safe

from tournaments import changes
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import OPEN, Role, Tournament
from tournaments.selectors import fixtures, floor, hall, standings
from tournaments.services import boards, clearing, pairing
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.actions import action_on, chosen
from tournaments.web.pages import as_id, following, page
from tournaments.web.picture import picture_of


@login_required
@require_safe
def show(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    picture = picture_of(tournament)
    teams, stages = picture.teams, list(tournament.stages.all())
    games = fixtures.listed(tournament)
    total, left = games.count(), games.filter(status__in=OPEN).count()
    champion = None
    if stages and not left:
        champion = standings.champion(stages, picture.tables)
    response = page(
        request,
        "desk/floor.html",
        tournament,
        actor,
        floor=floor.floor(tournament, teams, stages, picture.failing),
        coaches=hall.attendees(teams),
        presences=hall.presences(teams),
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


@action_on("floor")
def pair_coaches(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    ticked = request.POST.getlist("team")
    if len(ticked) != 2:
        raise Problem("Choose two coaches to pair.")
    one, other = (chosen(tournament.teams.all(), team) for team in ticked)
    match = pairing.pair(one=one, other=other, actor=actor)
    where = f"called to board {match.board}" if match.board else "in line for the next free board"
    messages.success(request, f"{match}, {match.home} v {match.away}, is {where}.")
    return redirect("floor", slug)


@action_on("floor")
def confirm_results(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    results = [_as_shown(tournament, tick) for tick in dict.fromkeys(request.POST.getlist("result"))]
    if not results:
        raise Problem("Tick the results to confirm.")
    left = clearing.confirm_all(results=results, actor=actor)
    if done := len(results) - len(left):
        messages.success(request, f"{done} result{pluralize(done)} confirmed.")
    for match, why in left.items():
        messages.error(request, f"{match} was not confirmed. {why}")
    return redirect("floor", slug)


def _as_shown(tournament: Tournament, tick: str) -> clearing.Shown:
    """`game/seal/disputers`."""
    game_id, _, seen = tick.partition("/")
    seal, _, disputed_by = seen.partition("/")
    return clearing.Shown(chosen(tournament.matches.all(), game_id), seal, disputed_by)


def _call(actor: Actor, tournament: Tournament, call: str) -> None:
    """`board:game`, or for a challenge that is not yet a game, `board:home:away`."""
    match call.split(":"):
        case [board, game_id]:
            game = chosen(tournament.matches.all(), game_id)
            boards.call_to_board(match=game, board=as_id(board), actor=actor)
        case [board, home_id, away_id]:
            home = chosen(tournament.teams.all(), home_id)
            away = chosen(tournament.teams.all(), away_id)
            pairing.pair(one=home, other=away, board=as_id(board), actor=actor)
