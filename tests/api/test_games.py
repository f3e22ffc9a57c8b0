from uuid import uuid4

import jsonschema
import pytest
from django.test import Client

from cpc.accounts.tokens import revoke_tokens
from tests.api.calling import bearing, post
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, run
from tests.games.scoring import log_events
from tournaments.services.tournaments import publish


def test_a_game_that_has_not_begun_awaits_its_toss(client, match):
    game = client.get(f"/api/v1/games/{match.pk}/").json()
    assert (game["revision"], game["state"]["next"], game["state"]["plays_left"]) == (0, "toss", 24)


def test_each_outcome_has_its_status_and_answers_like_the_get(match, official):
    api, id = bearing(official), str(uuid4())
    replies = [
        post(api, match, TOSS, 0, id),
        post(api, match, TOSS, 0, id),
        post(api, match, TOUCHBACK, 0),
        post(api, match, INCOMPLETE, 1),
    ]
    assert [reply.status_code for reply in replies] == [201, 200, 409, 422]
    game = api.get(f"/api/v1/games/{match.pk}/").json()
    assert all(reply.json().items() >= game.items() for reply in replies)
    assert replies[3].json()["detail"] == "No pass now: a kickoff is next (rule III.B.1)."


def test_the_log_holds_the_events_as_they_were_sent(client, match):
    events = [TOSS, TOUCHBACK, run("H27", player="00")]
    log_events(match, events)
    log = client.get(f"/api/v1/games/{match.pk}/log/").json()
    assert (log["format"], log["home"]["name"], log["rules"]["preset"], log["events"]) == (
        1,
        "Bears",
        "cpc",
        events,
    )


def test_nobody_without_the_role_can_write(client, match, outsider, official):
    assert post(client, match, TOSS).status_code == 401
    assert post(bearing(outsider), match, TOSS).status_code == 403
    revoked = bearing(official)
    revoke_tokens(official)
    assert post(revoked, match, TOSS).status_code == 401
    assert client.get(f"/api/v1/games/{match.pk}/").json()["revision"] == 0


def test_a_session_alone_cannot_write_without_its_csrf_token(match, official):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(official)
    assert post(browser, match, TOSS).status_code == 403


def test_a_private_game_does_not_exist_for_strangers(client, tournament, match, outsider, official):
    publish(tournament=tournament, published=False)
    for path in (f"/api/v1/games/{match.pk}/", f"/api/v1/games/{match.pk}/log/"):
        assert [c.get(path).status_code for c in (client, bearing(outsider), bearing(official))] == [
            404,
            404,
            200,
        ]
    assert post(bearing(outsider), match, TOSS).status_code == 404


@pytest.mark.parametrize(
    ("event", "why"),
    [
        (run("H77"), "`to` must be a spot"),
        (run("H20\n"), "`to` must be a spot"),
        (run("H20", player="51.85"), "`player` must be a jersey number"),
        (run("H20", fumbel={}), "unknown field `fumbel`"),
        ({"type": "dunk"}, "`type`: Invalid value 'dunk'"),
        ({"type": "official_timeout", "note": "a\x00b"}, "`note` must be plain text"),
        ([], "Expected `object`"),
    ],
)
def test_a_malformed_event_is_a_400_that_names_the_cause(match, official, event, why):
    reply = post(bearing(official), match, event)
    assert reply.status_code == 400
    assert why in reply.json()["event"][0]


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"\xff", b"[" * 100_000, b'{"id": 1e999}', b'"\\ud800"'], ids=len
)
def test_a_body_that_is_no_request_is_a_400(match, official, body):
    reply = bearing(official).post(f"/api/v1/games/{match.pk}/events/", body, content_type="application/json")
    assert reply.status_code == 400


def test_an_id_too_long_for_the_database_is_a_404(client, db):
    assert client.get(f"/api/v1/games/{10**30}/").status_code == 404


def test_the_schema_describes_the_real_replies(client, match):
    log_events(match, [TOSS, TOUCHBACK, run("H27", player="22", fumble={"cause": "tackle"})])
    schema = client.get("/api/v1/schema/", headers={"Accept": "application/json"}).json()
    for name, path in (("Game", ""), ("Log", "log/")):
        reply = client.get(f"/api/v1/games/{match.pk}/{path}").json()
        jsonschema.validate(reply, {**schema, "$ref": f"#/components/schemas/{name}"})
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(run("H77"), {**schema, "$ref": "#/components/schemas/Event"})
