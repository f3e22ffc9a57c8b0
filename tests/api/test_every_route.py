"""What holds for all of the API."""

import json
from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from tests.api.calling import Caller, address, schema
from tests.api.roles import API_ROLES
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, finished, run
from tests.games.scoring import acting, log_events, undo_to
from tournaments import changes, scores
from tournaments.services import boards, conduct, rosters, signing
from tournaments.services.tournaments import publish
from tournaments.web import codes
from tournaments.web.pages import FOLLOWS

DOCS = {name for name in API_ROLES if name.startswith(("api-docs", "api-schema"))}
READS = [name for name, methods in API_ROLES.items() if methods.get("GET") == "anyone" and name not in DOCS]
WRITES = [(name, method) for name, methods in API_ROLES.items() for method in methods if method != "GET"]
NASTY = [None, True, -1, 10**30, 1e308, "", "a\x00b", "\ud800", "9" * 5000, [], [[]], [None], {"": {}}]


@pytest.fixture
def event(field_of):
    event = field_of(2)
    event.stage("pools")
    event.stage("single")
    return event


@pytest.fixture
def at(event):
    match, stage = event.game("AB").pk, event.tournament.stages.last().pk
    return lambda name: address(name, team_id=event.team["A"].pk, stage_id=stage, match_id=match, id=match)


def test_the_table_of_roles_has_every_method(at):
    for name in set(API_ROLES) - DOCS:
        allowed = set(resolve(at(name)).func.cls().allowed_methods) - {"OPTIONS"}
        assert allowed == set(API_ROLES[name]), name


def test_an_address_that_is_no_route_is_answered_in_json(client):
    assert client.get("/api/v1/games/-1/").json() == {"detail": "Not found."}


def test_the_mistakes_that_people_make_are_named(at, event, desk, client):
    unknown, waiting = "There is no such field here.", event.tournament.matches.get(status="waiting").pk
    assert "ends with a slash" in desk.client.post(at("api-teams")[:-1]).json()["detail"]
    assert client.get(at("api-teams")[:-1] + "?page=1").url == at("api-teams") + "?page=1"
    assert "Bearer" in client.get(at("api-teams"), headers={"Authorization": "Token a"}).json()["detail"]
    assert desk("GET", "matches/?stauts=final", status=400) == {"stauts": [unknown]}
    assert "scheduled, live" in desk("GET", "matches/?status=done", status=400)["status"][0]
    assert "swiss" in desk("POST", "stages/", {"format": "ladder"}, 400)["format"][0]
    assert "both its teams" in desk.refused("PUT", f"matches/{waiting}/result/", {"home_score": 1})

    toss = {"id": str(uuid4()), "revision": 0, "event": TOSS}
    desk("POST", at("api-events"), toss, 201)
    assert "detail" not in desk("POST", at("api-events"), toss)
    assert "not stored" in desk("POST", at("api-events"), toss | {"event": TOUCHBACK})["detail"]


def test_a_private_tournament_is_answered_like_one_that_does_not_exist(at, tournament, anyone, outsider, ref):
    publish(tournament=tournament, published=False)
    stranger, nothing = Caller(outsider), anyone("GET", "/api/v1/tournaments/nothing/", status=404)
    lists = {"api-tournaments", "api-coaches"}
    assert [anyone.get(at(name))["count"] for name in lists] == [0, 0]
    for name in set(API_ROLES) - DOCS - lists:
        for method in API_ROLES[name]:
            assert stranger(method, at(name), [], 404) == nothing
    for name in set(READS) - lists:
        assert anyone("GET", at(name), status=404) == nothing
        assert ref.send("GET", at(name))["Cache-Control"] == "private, no-store"


def test_a_coach_who_scanned_a_code_reads_nothing_more(at, event, anyone):
    phone, match = Client(), event.game("AB")
    assert phone.get(f"/k/{match.pk}/{codes.code_of(match)}/", follow=True).status_code == 200
    assert [phone.get(at(name)).json() for name in READS] == [anyone.get(at(name)) for name in READS]


@pytest.mark.parametrize("accept", ["text/event-stream", "text/html", "application/json; indent=4"])
def test_a_read_is_the_same_whatever_it_accepts(at, client, accept):
    for name in (*READS, *DOCS):
        reply = client.get(at(name), headers={"Accept": accept})
        assert (reply.status_code, reply["Cache-Control"]) == (200, "public, no-cache")
        assert reply.content == client.get(at(name)).content


def test_no_read_changes_without_a_topic_that_it_follows(at, event, official, client, monkeypatch):
    pool, team, heard = event.game("AB"), event.team["A"], set()
    monkeypatch.setattr(changes.announced, "send", lambda _, change: heard.update(change.topics))
    monkeypatch.setattr(transaction, "on_commit", lambda announce: announce())
    for change in (
        lambda: boards.call_to_board(match=pool, board=1),
        lambda: log_events(pool, [TOSS, TOUCHBACK, run("A0", player="2")]),
        lambda: log_events(pool, [{"type": "forfeit", "side": "away"}]),
        lambda: undo_to(pool, 0),
        lambda: signing.report_score(
            match=pool, score=scores.final(7, 0), side="home", seen=pool.seal, actor=acting(coach=True)
        ),
        lambda: signing.confirm(match=pool, seen=event.game("AB").seal, actor=acting(official)),
        lambda: log_events(event.game("AB"), [TOSS]),
        lambda: log_events(event.game("AB"), finished(3, 0)[1:]),
        lambda: rosters.weigh(team=team, number="2", weight=3),
        lambda: conduct.expel(team=team, reason="Threw a base"),
    ):
        before = {name: client.get(at(name)) for name in READS}
        heard.clear()
        change()
        moved = [name for name in READS if client.get(at(name)).content != before[name].content]
        assert moved
        assert [name for name in moved if not heard & set(before[name][FOLLOWS].split())] == []


def test_queries_do_not_grow_with_teams_games_or_plays(field_of, desk):
    event = field_of(0)

    def counts(names, plays):
        with transaction.atomic():
            teams = [event.enter(name) for name in names]
            pools, playoff = event.stage("pools", pool_count=len(teams) // 4), event.stage("double")
            match = pools.matches.first()
            log_events(match, [TOSS, TOUCHBACK, run("H22", player="2"), *[INCOMPLETE] * plays])
            log_events(match, finished(7, 0)[1:])
            event.play(pools)
            for number in range(plays):
                rosters.weigh(team=teams[0], number=str(number), weight=3)
            ids, found = {"team_id": teams[0].pk, "stage_id": playoff.pk, "match_id": match.pk}, {}
            for name in READS:
                with CaptureQueriesContext(connection) as queries:
                    desk.get(address(name, id=match.pk, **ids))
                found[name] = len(queries)
            transaction.set_rollback(True)
        return found

    assert counts("ABCD", 1) == counts("ABCDEFGHIJKLMNOP", 15)


@pytest.mark.parametrize(("name", "method"), [write for write in WRITES if write[1] != "DELETE"])
def test_no_value_in_any_field_breaks_the_server(at, name, method):
    admin = Caller(User.objects.create_superuser("admin"))
    path = "/" + resolve(at(name)).route.replace("<int:", "{").replace("<slug:", "{").replace(">", "}")
    body = schema()["paths"][path][method.lower()].get("requestBody")
    ref = body and body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    described = schema()["components"]["schemas"][ref] if ref else {"properties": {}}
    # The other fields must be of the right types, or the form would never see this one.
    likely = {"integer": 1, "['integer', 'null']": 1, "boolean": True, "array": []}
    rest = {
        field: likely.get(str(described["properties"][field].get("type")), "1")
        for field in described.get("required", ())
    }
    bodies = [rest | {field: value} for field in described["properties"] for value in NASTY]
    assert max(admin.send(method, at(name), body).status_code for body in (*NASTY, *bodies)) < 500


@pytest.mark.parametrize("depth", [21, 800, 100_000])
def test_deep_nesting_is_a_400(desk, depth):
    body = json.dumps({"tiebreakers": "deep"}).replace('"deep"', "[" * depth + "]" * depth)
    reply = desk.client.patch(address("api-ranking"), body, content_type="application/json")
    assert (reply.status_code, list(reply.json())) == (400, ["detail"])
