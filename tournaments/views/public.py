"""What a spectator sees."""

from django.db.models import Count, F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tournaments import brackets, changes, selectors, standings
from tournaments.access import find_tournament, may_start_tournaments, visible_tournaments
from tournaments.models import Match
from tournaments.pages import following, page
from tournaments.services.staff import has_admin

HOME_GAMES = 8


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
    teams, matches = selectors.entrants(tournament), selectors.listed(tournament)
    finals = matches.filter(status=Match.Status.FINAL).order_by(F("touched_at").desc(nulls_last=True))
    found, stages = standings.tables(tournament, teams), list(tournament.stages.all())
    latest = next((table.stage for table in reversed(found) if table.stage), None)
    coming = matches.filter(status=Match.Status.SCHEDULED).order_by(F("board").asc(nulls_last=True), "number")
    return page(
        request,
        "tournaments/home.html",
        tournament,
        role,
        follows=changes.scores(tournament.pk),
        live=selectors.fixtures(matches.filter(status=Match.Status.LIVE), teams),
        coming=selectors.fixtures(coming[: HOME_GAMES + tournament.boards], teams),
        results=selectors.fixtures(finals[:HOME_GAMES], teams),
        count=matches.aggregate(all=Count("pk"), final=Count("pk", filter=Q(status=Match.Status.FINAL))),
        tables=[table for table in found if table.stage == latest],
        champion=standings.champion(stages, found),
    )


@require_safe
def games(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug)
    sheet = selectors.page_of_games(tournament, request.GET.get("page"))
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
def tables(request: HttpRequest, slug: str, template: str = "tournaments/standings.html") -> HttpResponse:
    tournament, role = find_tournament(request.user, slug)
    found = standings.tables(tournament, selectors.entrants(tournament))
    return page(request, template, tournament, role, follows=changes.results(tournament.pk), tables=found)


@require_safe
def bracket(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug)
    teams = selectors.entrants(tournament)
    drawn = [
        (stage, brackets.drawings(stage, teams)) for stage in tournament.stages.all() if stage.is_knockout
    ]
    return page(
        request,
        "tournaments/bracket.html",
        tournament,
        role,
        follows=changes.scores(tournament.pk),
        stages=drawn,
    )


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
