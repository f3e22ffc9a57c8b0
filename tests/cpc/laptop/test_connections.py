"""Connections that drop, say nothing, or are too many."""

import socket
from contextlib import ExitStack, suppress

import pytest

from tests.cpc.laptop.machine import cpc_after
from tests.events import INCOMPLETE, TOSS, TOUCHBACK
from tests.served import messages

pytestmark = pytest.mark.one_database

ON_WINDOWS = """
import uvicorn
from tests.cpc.laptop.proactor import new_loop
uvicorn.Config.get_loop_factory = lambda config: new_loop
"""
IMPATIENT = "from cpc.live import connections; connections.SILENT_SECONDS = 3"
FEW_FILES = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))"


def connect(site, saying=b""):
    line = socket.create_connection(("127.0.0.1", site.port), timeout=30)
    line.sendall(saying)
    return line


def test_a_phone_that_drops_while_connecting_to_windows_shuts_nobody_else_out(site):
    site.command = cpc_after(ON_WINDOWS)
    site.get, get = lambda path: drop_then(path), site.get

    def drop_then(path):
        with connect(site) as dropped:
            assert dropped.recv(1) == b""
        return get(path)

    site.start()  # which asks for a page
    assert get("/login/").status_code == 200


def test_a_silent_connection_is_closed_and_a_quiet_stream_is_not(site):
    site.command = cpc_after(IMPATIENT)
    game = site.with_a_game([TOSS, TOUCHBACK])
    with site.stream(f"/api/v1/games/{game}/") as stream:
        heard = messages(stream)
        next(heard)
        answered = connect(site, b"HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert answered.recv(10_000).startswith(b"HTTP/1.1 200")
        half_a_body = b"POST /login/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf"
        for line in (connect(site), connect(site, b"GET / HT"), connect(site, half_a_body)):
            with line:
                assert line.recv(1) == b""
        with answered:
            answered.sendall(b"\r\n")  # which stops uvicorn's own timer, and begins no request
            assert answered.recv(1) == b""
        site.post(game, INCOMPLETE, 2)
        assert '"revision":3' in next(heard)


@pytest.mark.parametrize(
    "asks", [b"", b"GET /live/t/cup/ HTTP/1.1\r\nHost: localhost\r\n\r\n"], ids=["idle", "watching"]
)
def test_a_play_is_saved_though_a_crowd_wants_every_file_handle(site, asks):
    site.command = cpc_after(FEW_FILES)
    game = site.with_a_game([TOSS, TOUCHBACK])
    with ExitStack() as crowd:
        for _ in range(300):
            with suppress(ConnectionError):
                line = crowd.enter_context(connect(site, asks))
                if asks:
                    line.recv(1)
        assert site.post(game, INCOMPLETE, 2).status_code == 201


def test_crawlers_are_kept_from_each_play_and_from_streams(client, db):
    robots = client.get("/robots.txt")
    assert robots["Content-Type"] == "text/plain"
    assert {"User-agent: *", "Disallow: /*?play=", "Disallow: /live/"} <= set(robots.text.splitlines())
