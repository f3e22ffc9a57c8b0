"""Pages that are meant for paper."""

from collections import defaultdict

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments import changes
from tournaments.models import OPEN, Player, Role
from tournaments.selectors import fixtures
from tournaments.web import codes
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.pages import as_id, page

CARDS_A_PAGE = 48


@require_safe
def schedule(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    teams = fixtures.entrants(tournament)
    games = fixtures.with_entrants(fixtures.listed(tournament), teams)
    return page(
        request,
        "print/schedule.html",
        tournament,
        actor,
        follows=changes.scores(tournament.pk),
        fixtures=fixtures.with_byes(games, fixtures.byes(tournament, teams)),
    )


@login_required
@require_safe
def weigh_in_cards(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.OFFICIAL)
    wanted, rosters = as_id(request.GET.get("team", "")), defaultdict(list)
    for player in Player.objects.filter(team__tournament=tournament):
        rosters[player.team_id].append(player)
    teams = [team for team in fixtures.entrants(tournament).values() if wanted in (0, team.pk)]
    return page(request, "print/weigh_in.html", tournament, actor, teams=teams, rosters=rosters)


@login_required
@require_safe
def board_cards(request: SignedIn, slug: str) -> HttpResponse:
    """A card for each game still to play, those on the boards first."""
    tournament, actor = find_tournament(request.user, slug, Role.OFFICIAL)
    games = fixtures.listed(tournament).filter(status__in=OPEN)
    if wanted := as_id(request.GET.get("game", "")):
        games = games.filter(pk=wanted)
    in_order = games.order_by(F("board").asc(nulls_last=True), *fixtures.ORDER_OF_PLAY)
    sheet = Paginator(in_order, CARDS_A_PAGE).get_page(request.GET.get("page"))
    cards_for = fixtures.with_entrants(sheet, fixtures.entrants(tournament))
    cards = [(game, codes.link(request, game.match)) for game in cards_for]
    return page(request, "print/board_cards.html", tournament, actor, sheet=sheet, cards=cards)
