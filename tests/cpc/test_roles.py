"""Nobody where they don't belong."""

from copy import deepcopy
from itertools import product

import pytest
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cpc.accounts.tokens import issue_token
from cpc.demo import sign_in
from tests.cpc.routes import OF_A_TOURNAMENT, ROUTES, routes
from tests.games.passes.holding import phone_of
from tournaments.actor import COMMAND
from tournaments.services import matches, passes, teams, tournaments
from tournaments.web import codes

METHODS = ("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")
STAFF = {"anyone", "member", "coach", "official"}
ROLES = {
    "anonymous": {"anyone"},
    "another tournament's director": {"anyone", "member"},
    "another game's QR holder": {"anyone"},
    "QR holder": {"anyone", "coach", "let in by its code"},
    "this entry's pass": {"anyone", "coach", "holder"},
    "its opponent's pass": {"anyone", "coach"},
    "another entry's pass": {"anyone"},
    "another tournament's pass": {"anyone"},
    "a revoked pass": {"anyone"},
    "official": STAFF,
    "director": STAFF | {"director"},
    "admin": STAFF | {"director", "organiser", "admin"},
}


@pytest.fixture
def visitors(address, match, outsider, official, director):
    def holding(game):
        phone = Client()
        assert phone.get(reverse("scan", args=[game.pk, codes.code_of(game)])).status_code == 302
        return phone

    def being(user):
        client = Client(headers={"Authorization": f"Bearer {issue_token(user)}"})
        client.force_login(user)
        return client

    other = matches.add_match(tournament=match.tournament, home=match.away, away=match.home)
    staff = (official, director, User.objects.create_superuser("admin"))
    revoked = phone_of(match.home)
    passes.revoke(team=match.home, actor=COMMAND)
    idle = teams.enter_team(tournament=match.tournament, name="Owls", coach="Coach Hoot")
    elsewhere = teams.enter_team(tournament=outsider.posts.get().tournament, name="Larks", coach="Coach Lark")
    holders = (*map(phone_of, (match.home, match.away, idle, elsewhere)), revoked)
    clients = (Client(), being(outsider), holding(other), holding(match), *holders, *map(being, staff))
    return dict(zip(ROLES, clients, strict=True))


def knock(client, method, path):
    """The reply, and whether it wrote anything. It leaves no trace."""
    cookies = deepcopy(client.cookies)
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        reply = client.generic(method, path, "", "application/x-www-form-urlencoded")
        transaction.set_rollback(True)
    client.cookies = cookies
    return reply, any(query["sql"].startswith(("INSERT", "UPDATE", "DELETE")) for query in queries)


def turned_away(reply):
    sent_to_sign_in = reply.get("Location", "").startswith("/login/")
    return reply.status_code in (401, 403, 404, 405) or sent_to_sign_in or b"link is spent" in reply.content


@pytest.mark.parametrize("name", sorted(dict(routes())))
@pytest.mark.one_database  # test_pages.py and test_once.py run each route's queries on both
def test_every_route_and_method_as_every_role(name, address, visitors, tournament, official):
    assert name in ROUTES, "say in routes.py who may use this route"
    path, takes = address(name), ROUTES[name]
    inside = name in OF_A_TOURNAMENT or "/cup/" in path or "/games/" in path
    for published in (True, False) if inside else (True,):
        tournaments.publish(tournament=tournament, published=published)
        for (who, client), method in product(visitors.items(), METHODS):
            roles = ROLES[who] if published or "official" in ROLES[who] else ROLES[who] - {"anyone"}
            reply, wrote = knock(client, method, path)
            seen = (who, method, published, reply.status_code)
            assert reply.status_code < 500, seen
            assert published or "public" not in reply.get("Cache-Control", ""), seen
            if takes.get(method) in roles:
                assert not turned_away(reply), seen
                continue
            assert not wrote, seen
            # Any other method may be answered as a GET would be. OPTIONS may list the methods.
            harmless = method not in takes and (takes.get("GET") in roles or not reply.content)
            assert turned_away(reply) or harmless, seen


def test_the_table_names_no_route_that_is_gone():
    assert set(ROUTES) == set(dict(routes()))


@pytest.mark.parametrize("name", [name for name in ROUTES if "POST" in ROUTES[name]])
@pytest.mark.one_database
def test_another_site_cannot_post_with_a_visitors_cookie(name, address):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(User.objects.create_superuser("admin"))
    reply, wrote = knock(browser, "POST", address(name))
    assert (reply.status_code, wrote) == (403, False)


def test_a_game_is_not_reached_through_another_tournament(signed_in, outsider, match):
    assert signed_in(outsider).get(f"/t/other/games/{match.pk}/score/").status_code == 404


def test_only_the_demo_has_links_that_sign_in(director, client):
    assert client.get(sign_in.link(director, "/")).status_code == 404
