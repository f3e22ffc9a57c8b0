"""What a spectator sees."""

from django.core.paginator import Paginator
from django.db.models import Count, F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from tournaments import changes, exports, selectors
from tournaments.access import find_tournament, may_start_tournaments, visible_tournaments
from tournaments.models import Match
from tournaments.pages import following, page
from tournaments.services.staff import has_admin

HOME_GAMES = 8
GAMES_A_PAGE = 240


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    tournaments = visible_tournaments(request.user).annotate(entries=Count("teams"))
    context = {
        "tournaments": tournaments.order_by(F("starts_on").desc(nulls_first=True), "-pk"),
        "may_start": may_start_tournaments(request.user),
        "set_up": has_admin(),
    }
    response = render(request, "tournaments/index.html", context)
    return following(request, response, changes.SITE) if context["set_up"] else response


@require_safe
def home(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug)
    teams, matches = selectors.entrants(tournament), tournament.matches.order_by("number")
    finals = matches.filter(status=Match.Status.FINAL).order_by("-reported_at")
    return page(
        request,
        "tournaments/home.html",
        tournament,
        role,
        follows=changes.scores(tournament.pk),
        live=selectors.fixtures(matches.filter(status=Match.Status.LIVE), teams),
        coming=selectors.fixtures(matches.filter(status=Match.Status.SCHEDULED)[:HOME_GAMES], teams),
        results=selectors.fixtures(finals[:HOME_GAMES], teams),
        count=matches.aggregate(all=Count("pk"), final=Count("pk", filter=Q(status=Match.Status.FINAL))),
        standings=selectors.standings(tournament, teams),
    )


@require_safe
def games(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug)
    sheet = Paginator(tournament.matches.order_by("number"), GAMES_A_PAGE).get_page(request.GET.get("page"))
    return page(
        request,
        "tournaments/games.html",
        tournament,
        role,
        follows=changes.scores(tournament.pk),
        sheet=sheet,
        fixtures=selectors.fixtures(sheet, selectors.entrants(tournament)),
    )


@require_safe
def standings(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug)
    return page(
        request,
        "tournaments/standings.html",
        tournament,
        role,
        follows=changes.results(tournament.pk),
        standings=selectors.standings(tournament, selectors.entrants(tournament)),
    )


@require_safe
def standings_csv(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, _ = find_tournament(request.user, slug)
    response = HttpResponse(exports.standings_csv(tournament), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{slug}-standings.csv") or ""
    return following(request, response, changes.whole(tournament.pk), changes.results(tournament.pk))


@require_safe
def team(request: HttpRequest, slug: str, team_id: int) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug)
    team = get_object_or_404(tournament.teams.select_related("coach"), pk=team_id)
    return page(
        request,
        "tournaments/team.html",
        tournament,
        role,
        follows=changes.scores(tournament.pk),
        team=team,
        players=team.players.all(),
        fixtures=selectors.fixtures(selectors.matches_of(team), selectors.entrants(tournament)),
    )
