"""What holds for every page: who may open it, what it gives away, and how many queries it takes."""

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse

from cpc.demo import sign_in
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, event, finished
from tests.games.scoring import log_events
from tests.games.test_api import bearing, post
from tournaments.models import Player, Team
from tournaments.services import matches, teams, tournaments

PUBLIC = {"home", "games", "standings", "standings-csv", "team", "game", "api-game", "api-log"}
OFFICIAL = {"console", "undo", "history", "entries", "roster", "override", "api-events"}
DIRECTOR = {"desk", "publish", "schedule", "round-robin", "remove-match", "officials"}
DIRECTOR |= {"enter", "edit-team", "remove-team"}
SITE_WIDE = {"index", "login", "logout", "password", "join", "demo-sign-in", "api-schema", "healthz"}
SITE_WIDE |= {"new-tournament", "directors"}
GET_ONLY = {"entries", "history"}
POST_ONLY = {"undo", "override", "api-events", "publish", "round-robin", "remove-match", "remove-team"}


def routes(resolver=None, above=()):
    for pattern in (resolver or get_resolver()).url_patterns:
        parts = (*above, *pattern.pattern.converters)
        yield from routes(pattern, parts) if isinstance(pattern, URLResolver) else [(pattern.name, parts)]


@pytest.fixture
def address(match, bears):
    values = {"slug": "cup", "match_id": match.pk, "id": match.pk, "team_id": bears.pk}
    return lambda name: reverse(name, args=[values[part] for part in dict(routes())[name]])


def test_every_route_is_accounted_for():
    assert set(dict(routes())) == PUBLIC | OFFICIAL | DIRECTOR | SITE_WIDE


@pytest.mark.parametrize("name", sorted(OFFICIAL | DIRECTOR))
def test_nobody_gets_in_without_the_role(name, address, client, signed_in, outsider, official):
    barred = [outsider, official] if name in DIRECTOR else [outsider]
    for method in ("GET", "POST"):
        allowed = name not in (GET_ONLY if method == "POST" else POST_ONLY)
        statuses = {signed_in(user).generic(method, address(name)).status_code for user in barred}
        assert statuses == {403 if allowed else 405}
        reply = client.generic(method, address(name))
        assert reply.status_code == 401 or reply["Location"].startswith("/login/")


@pytest.mark.parametrize("name", sorted((PUBLIC | OFFICIAL | DIRECTOR) - POST_ONLY))
def test_a_private_tournament_is_for_its_staff_alone(
    name, address, client, signed_in, tournament, director, outsider
):
    tournaments.publish(tournament=tournament, published=False)
    assert [signed_in(user).get(address(name)).status_code for user in (outsider, director)] == [404, 200]
    assert client.get(address(name)).status_code == (404 if name in PUBLIC else 302)
    assert "public" not in signed_in(director).get(address(name)).get("Cache-Control", "")


def test_a_game_is_not_reached_through_another_tournament(signed_in, outsider, match):
    assert signed_in(outsider).get(f"/t/other/games/{match.pk}/score/").status_code == 404


def test_only_the_admin_invites_directors_and_there_is_no_demo_sign_in(signed_in, director, client):
    admin = User.objects.create_superuser("admin")
    assert [signed_in(user).get("/directors/").status_code for user in (director, admin)] == [403, 200]
    assert client.get(sign_in.link(admin, "/")).status_code == 404


@pytest.mark.parametrize("name", sorted(PUBLIC))
def test_a_public_page_holds_nothing_private(name, address, client, bears, official):
    Team.objects.update(contact="555-0100")
    teams.override_eligibility(team=bears, reason="a private word", by=official)
    reply = client.get(address(name))
    assert (reply.status_code, reply.cookies) == (200, {})
    assert not [secret for secret in ("555-0100", "a private word", "csrf") if secret in reply.text]


@pytest.mark.parametrize(
    "name", sorted((PUBLIC | OFFICIAL | DIRECTOR) - POST_ONLY - {"standings-csv", "api-game", "api-log"})
)
def test_what_users_type_stays_text(name, address, signed_in, director, tournament, match, bears):
    nasty = '"><x><!--/live-->'
    tournaments.update_tournament(tournament=tournament, name=nasty, venue=nasty)
    teams.update_team(team=bears, name=nasty, coach=nasty, contact=nasty)
    teams.save_roster(team=bears, players=[Player(number=str(n), name=nasty) for n in range(11)], seen=0)
    log_events(match, [TOSS, event("official_timeout", note=nasty)])
    page = signed_in(director).get(address(name)).text
    assert "&lt;x&gt;" in page
    assert "<x>" not in page.lower()


def queries(ask):
    with CaptureQueriesContext(connection) as asked:
        assert ask().status_code in (200, 201)
    return len(asked)


@pytest.mark.parametrize("name", sorted((PUBLIC | OFFICIAL | DIRECTOR | {"index"}) - POST_ONLY))
def test_query_counts_do_not_grow_with_teams_or_plays(name, address, signed_in, director, tournament, match):
    log_events(match, [TOSS, TOUCHBACK], by=director)
    desk = signed_in(director)
    small = queries(lambda: desk.get(address(name)))
    for n in range(6):
        team = teams.enter_team(tournament=tournament, name=f"Team {n}", coach=f"Coach {n}")
        teams.save_roster(team=team, players=[Player(number=str(n)) for n in range(11)], seen=0)
    matches.add_round_robin(tournament=tournament)
    for other in tournament.matches.exclude(pk=match.pk)[:8]:
        log_events(other, finished(7, 0))
    log_events(match, [INCOMPLETE] * 20, by=director)
    assert queries(lambda: desk.get(address(name))) == small


def test_logging_a_play_takes_no_more_queries_late_in_a_game(match, official):
    api = bearing(official)
    log_events(match, [TOSS, TOUCHBACK])
    counts = [queries(lambda n=n: post(api, match, INCOMPLETE, n)) for n in range(2, 22)]
    assert len(set(counts)) == 1


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)
