"""Pages' streams, over real WebSockets."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.events import TOSS, TOUCHBACK, run
from tests.served import PASSWORD

GAME, CONSOLE = "/live/t/cup/games/1/", "/live/t/cup/games/1/score/"
SNAPSHOT = {"Live-Snapshot": "1"}


def socket(site, path, **headers):
    return connect(f"ws://127.0.0.1:{site.port}{path}", additional_headers=headers, proxy=None)


def news(line):
    while not (message := line.recv(20)):  # an empty one is a heartbeat
        pass
    return message.decode()


def admins_cookie(site):
    with httpx.Client(base_url=site.url, trust_env=False) as browser:
        token = browser.get("/login/").cookies["csrftoken"]
        browser.post(
            "/login/", data={"username": "admin", "password": PASSWORD, "csrfmiddlewaretoken": token}
        )
        return f"cpc_session={browser.cookies['cpc_session']}"


def test_a_socket_sends_a_snapshot_then_changes_uncompressed_until_unpublished(site):
    site.with_a_game([TOSS, TOUCHBACK])
    with socket(site, "/live/t/cup/", Origin=site.url) as line:
        assert "Sec-WebSocket-Extensions" not in line.response.headers
        snapshot = news(line)
        assert snapshot.startswith('<hx-partial id="live"')
        assert site.get("/live/t/cup/", headers=SNAPSHOT).text == snapshot
        line.send("Nobody listens to this.")
        site.post(1, run("A0"), 2)
        change = news(line)
        assert ("<b>6</b>" in change, 'id="live"' in change) == (True, False)
        site.publish(False)
        with pytest.raises(ConnectionClosed):
            news(line)
    assert site.get("/live/t/cup/", headers=SNAPSHOT).status_code == 404


def test_a_socket_opens_only_for_who_may_see_the_page_and_only_from_our_own_pages(site):
    site.with_a_game([TOSS, TOUCHBACK])
    site.publish(False)
    cookie = admins_cookie(site)
    for path in (GAME, CONSOLE):
        with socket(site, path, Cookie=cookie, Origin=site.url) as line:
            assert "Bears" in news(line)
        with pytest.raises(InvalidStatus, match="403"), socket(site, path, Origin=site.url):
            pass
    for origin in ("http://elsewhere.example", "http://127.0.0.1", f"https://127.0.0.1:{site.port}", "null"):
        with pytest.raises(InvalidStatus, match="403"), socket(site, GAME, Cookie=cookie, Origin=origin):
            pass
    for path in ("/t/cup/", "/live/login/", "/live/nothing/"):
        with pytest.raises(InvalidStatus, match="403"), socket(site, path, Cookie=cookie):
            pass


@pytest.mark.one_database
def test_a_long_message_or_a_stopping_server_closes_a_socket_and_logs_nothing(site):
    site.with_a_game([TOSS, TOUCHBACK])
    with socket(site, GAME) as talker, socket(site, GAME) as listener:
        news(talker), news(listener)
        talker.send("x" * 2000)
        with pytest.raises(ConnectionClosed, match="too big"):
            news(talker)
        assert site.complaints() == ""
        with pytest.raises(ConnectionClosed):
            news(listener)
