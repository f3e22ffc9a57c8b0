"""Pages that are meant for paper."""

from collections import defaultdict

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments import changes, selectors
from tournaments.access import SignedIn, find_tournament
from tournaments.models import Player, Role
from tournaments.pages import as_id, page


@require_safe
def schedule(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug)
    fixtures = selectors.fixtures(selectors.listed(tournament), selectors.entrants(tournament))
    return page(
        request,
        "print/schedule.html",
        tournament,
        role,
        follows=changes.scores(tournament.pk),
        fixtures=fixtures,
    )


@login_required
@require_safe
def weigh_in_cards(request: SignedIn, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug, Role.OFFICIAL)
    wanted, rosters = as_id(request.GET.get("team", "")), defaultdict(list)
    for player in Player.objects.filter(team__tournament=tournament):
        rosters[player.team_id].append(player)
    teams = [team for team in selectors.entrants(tournament).values() if wanted in (0, team.pk)]
    return page(request, "print/weigh_in.html", tournament, role, teams=teams, rosters=rosters)
