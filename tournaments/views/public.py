"""What a spectator sees."""

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments import changes
from tournaments.models import OPEN, Match, is_season
from tournaments.seasons import weeks
from tournaments.selectors import brackets, fixtures
from tournaments.selectors.overview import overview
from tournaments.series.selectors import series_of
from tournaments.web.access import find_team, find_tournament
from tournaments.web.pages import page
from tournaments.web.picture import picture_of

HOME_GAMES, HALL_GAMES = 8, 4


@require_safe
def home(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    picture = picture_of(tournament)
    now = overview(tournament, picture.teams, picture.tables, HOME_GAMES)
    played = Count("pk", filter=Q(status=Match.Status.FINAL))
    return page(
        request,
        "tournaments/home.html",
        tournament,
        actor,
        follows=changes.scores(tournament.pk),
        now=now,
        in_series=series_of(tournament),
        count=fixtures.listed(tournament).aggregate(all=Count("pk"), final=played),
        brackets=[(stage, brackets.close_ups(stage, now.teams, rounds=3)) for stage in now.knockouts],
    )


@require_safe
def hall(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    picture = picture_of(tournament)
    now = overview(tournament, picture.teams, picture.tables, HALL_GAMES)
    drawn = [(stage, brackets.close_ups(stage, now.teams, rounds=2)) for stage in now.knockouts]
    follows = changes.scores(tournament.pk)
    return page(request, "tournaments/hall.html", tournament, actor, follows=follows, now=now, brackets=drawn)


@require_safe
def displays(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    return page(request, "tournaments/displays.html", tournament, actor, follows=changes.whole(tournament.pk))


@require_safe
def tables(request: HttpRequest, slug: str, template: str = "tournaments/standings.html") -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    found = picture_of(tournament).tables
    return page(request, template, tournament, actor, follows=changes.results(tournament.pk), tables=found)


@require_safe
def bracket(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    teams = fixtures.entrants(tournament)
    drawn = [
        (stage, brackets.drawings(stage, teams)) for stage in tournament.stages.all() if stage.is_knockout
    ]
    return page(
        request,
        "tournaments/bracket.html",
        tournament,
        actor,
        follows=changes.scores(tournament.pk),
        stages=drawn,
    )


@require_safe
def teams(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug)
    entered = sorted(fixtures.entrants(tournament).values(), key=lambda team: team.label.casefold())
    follows = changes.whole(tournament.pk)
    return page(request, "tournaments/teams.html", tournament, actor, follows=follows, teams=entered)


@require_safe
def team(request: HttpRequest, slug: str, team_id: int) -> HttpResponse:
    team, actor = find_team(request.user, slug, team_id)
    tournament = team.tournament
    picture = picture_of(tournament)
    its_games = fixtures.with_entrants(fixtures.matches_of(team), picture.teams)
    due = [game for game in its_games if game.match.status in OPEN]
    tables = [table for table in picture.tables if any(row.team.pk == team.pk for row in table.rows)]
    race = picture.race(tables[-1]) if tables else None
    with_byes = tournament.matches.filter(Q(home=team) | Q(away=team))
    topics = [changes.team(team.pk), *(changes.match(game.match.pk) for game in due)]
    season = is_season(tournament)
    if season:
        due = weeks.coming(tournament, due)
        topics.append(changes.MINUTE)  # a game falls overdue at midnight, with nothing written
    return page(
        request,
        "tournaments/team.html",
        tournament,
        actor,
        follows=" ".join(topics),
        team=team,
        season=season,
        players=team.players.all(),
        fixtures=its_games,
        next=min(due, key=fixtures.soonest, default=None),
        fortune=None if due else picture.fortunes.of(team, with_byes),
        table=tables[-1] if tables else None,
        prospect=race.prospect(team) if race else None,
    )
