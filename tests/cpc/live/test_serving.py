"""The real server, over real sockets."""

import json
import re
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import httpx
import pytest

from tests.events import INCOMPLETE, TOSS, TOUCHBACK, finished, run
from tests.served import PASSWORD, messages


def test_the_first_start_is_safe_by_default(site):
    link = site.start().link("Create the admin account")
    key = site.folder / "data/secret-key"
    secret = key.read_text()
    assert (len(secret) > 50, stat.S_IMODE(key.stat().st_mode)) == (True, 0o600)
    assert "Create the admin account" in httpx.get(link, trust_env=False).text
    assert "Nothing here" in site.get("/no-such-page/").text  # and not Django's debug page
    assert site.get("/", headers={"Host": "elsewhere.example"}).status_code == 400
    assert "Cannot listen" in site.cpc("serve", "--port", site.port).stderr
    site.stop()
    site.ok("createsuperuser", "--noinput", "--username", "admin", "--email", "")
    assert ("/join/" in site.start().printed, key.read_text()) == (False, secret)


def test_a_cached_page_keeps_its_headers_and_is_never_stale(site):
    game = site.with_a_game([TOSS, TOUCHBACK])
    path = f"/t/cup/games/{game}/"
    first, cached = site.get(path), site.get(path)
    assert (cached.text, cached.headers["content-encoding"]) == (first.text, "gzip")
    assert "default-src 'self'" in cached.headers["content-security-policy"]
    assert site.get(path, headers={"If-None-Match": cached.headers["etag"]}).status_code == 304
    assert site.get(path, headers={"Host": "elsewhere.example"}).status_code == 400
    for revision in range(2, 12):
        site.post(game, INCOMPLETE, revision)
        assert site.get(path).text.count("Pass is incomplete") == revision
        assert site.get(f"/api/v1/games/{game}/").json()["revision"] == revision + 1


def test_a_stream_sends_a_snapshot_then_changes_from_any_process_until_unpublished(site):
    game = site.with_a_game([TOSS, TOUCHBACK])
    assert site.get("/t/cup/standings.csv").status_code == 200
    with site.stream("/t/cup/") as stream:
        heard = messages(stream)
        assert 'id="live"' in next(heard)
        site.post(game, run("A0"), 2)
        change = next(heard)
        assert ("<b>6</b>" in change, 'id="live"' in change) == (True, False)
        site.import_game(finished(3, 0), home="Owls", away="Rams")
        assert "Owls" in next(heard)
        site.publish(False)
        assert list(heard) == []
    assert site.get(f"/api/v1/games/{game}/", headers=site.bearer).status_code == 200
    for path in ("/t/cup/", "/live/t/cup/", "/t/cup/standings.csv", f"/api/v1/games/{game}/"):
        assert site.get(path).status_code == 404
    assert site.get(f"/live/t/cup/games/{game}/score/").status_code == 403


def test_a_json_stream_follows_a_private_game_until_its_token_is_revoked(site):
    path = f"/api/v1/games/{site.with_a_game([TOSS, TOUCHBACK])}/"
    site.publish(False)
    assert site.get(f"/live{path}").status_code == 404
    assert "ends with a slash" in site.get(f"/live{path[:-1]}", headers=site.bearer).text
    with site.stream(path, headers=site.bearer) as stream:
        heard = (json.loads(message.removeprefix("data: ")) for message in messages(stream))
        assert next(heard)["revision"] == 2
        site.post(1, run("A0"), 2)
        assert next(heard)["state"]["score"]["home"] == 6
        site.ok("token", "admin", "--revoke")
        site.publish(False)
        assert list(heard) == []


def test_the_guards_hold_on_an_address_that_is_not_localhost(site):
    site.with_a_game([TOSS, TOUCHBACK])
    site.stop()
    site.start("--host", "127.0.0.2")
    for path in ("/t/cup/", "/t/cup/", "/login/", "/nothing/"):  # rendered, from the cache, never cached
        policy = site.get(path).headers["content-security-policy"]
        assert ("default-src 'self'" in policy, "unsafe" in policy) == (True, False)
    for path in ("/t/cup/", "/live/t/cup/", "/api/v1/games/1/"):
        assert site.get(path, headers={"Host": "elsewhere.example"}).status_code == 400
    with httpx.Client(base_url=site.url, trust_env=False) as phone:
        form = {"username": "admin", "password": PASSWORD}
        token = {"csrfmiddlewaretoken": phone.get("/login/").cookies["csrftoken"]}
        tries = [(form, site.url), (form | token, "http://elsewhere.example"), (form | token, site.url)]
        statuses = [
            phone.post("/login/", data=data, headers={"Origin": at}).status_code for data, at in tries
        ]
        assert statuses == [403, 403, 302]


@pytest.mark.one_database
def test_the_deployment_check_is_clean_behind_https_and_only_there(site):
    assert site.cpc("check", "--deploy", "--fail-level", "WARNING").returncode == 1
    site.env["CPC_HTTPS"] = "1"
    assert "no issues (0 silenced)" in site.ok("check", "--deploy", "--fail-level", "WARNING")


def test_a_race_has_one_winner_and_an_acknowledged_play_survives_a_kill(site):
    game, id = site.with_a_game([TOSS, TOUCHBACK]), str(uuid4())
    with ThreadPoolExecutor(12) as devices:
        rivals = devices.map(lambda _: site.post(game, INCOMPLETE, 2).status_code, range(12))
        assert sorted(rivals) == [201, *[409] * 11]
        copies = devices.map(lambda _: site.post(game, run("A0"), 3, id).status_code, range(12))
        assert sorted(copies) == [*[200] * 11, 201]
    site.stop(kill=True)
    assert site.start().get(f"/api/v1/games/{game}/log/").json()["events"][2:] == [INCOMPLETE, run("A0")]


@pytest.mark.one_database
def test_a_body_past_the_limit_is_refused(site):
    site.start()
    assert httpx.post(f"{site.url}/login/", content=b"x" * 2_000_001, trust_env=False).status_code == 413


@pytest.mark.one_database
def test_a_spectators_first_load_is_light(site):
    game = site.with_a_game([TOSS, TOUCHBACK, *[INCOMPLETE] * 24])
    page = site.get(f"/t/cup/games/{game}/")
    sizes = {
        path: site.get(path).num_bytes_downloaded for path in re.findall(r'"(/static/[^"]+)"', page.text)
    }
    assert 10_000 < sum(size for path, size in sizes.items() if path.endswith(".js")) < 30_000
    assert page.num_bytes_downloaded + sum(sizes.values()) < 70_000


@pytest.mark.one_database
def test_the_demo_plays_by_itself_and_leaves_nothing_behind(site, tmp_path):
    site.env["TMPDIR"] = str(scratch := tmp_path / "scratch")
    scratch.mkdir()
    site.start("--demo")
    assert len(site.get("/t/demo/standings.csv").text.splitlines()) == 9
    with site.stream("/t/demo/") as stream:
        heard = messages(stream)
        assert next(heard).count("card game live") == 3
        assert "hx-partial" in next(heard)
    with httpx.Client(follow_redirects=True, trust_env=False) as official:
        assert "won the toss" in official.get(site.link("as an official")).text
        assert 'data-is="running"' in official.get(site.link("a timed game")).text
        assert "of 4</b>" in official.get(site.link("four possessions each")).text
    site.stop()
    assert (list(scratch.iterdir()), Path(site.env["CPC_DATA_DIR"]).exists()) == ([], False)
