"""The admin's downloads, from a real server."""

import re
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from django.core.exceptions import PermissionDenied

from cpc.backups import downloads
from tests.events import TOSS, TOUCHBACK, run
from tests.served import PASSWORD, REQUEST, soon
from tournaments.actor import Actor
from tournaments.models import Role

BIG = 150_000_000


@pytest.fixture
def admin(site):
    site.with_a_game([TOSS, TOUCHBACK])
    with httpx.Client(base_url=site.url, limits=httpx.Limits(), **REQUEST) as browser:
        token = browser.get("/login/").cookies["csrftoken"]
        browser.post(
            "/login/", data={"username": "admin", "password": PASSWORD, "csrfmiddlewaretoken": token}
        )
        yield browser


def most_memory(site):
    status = Path(f"/proc/{site.process.pid}/status").read_text()
    return 1000 * int(re.search(r"VmHWM:\s+(\d+)", status)[1])


def test_a_download_holds_the_latest_play_and_is_kept_nowhere(site, admin, laptop):
    assert "No copy has been made yet" in admin.get("/backups/").text
    site.post(1, run("A0"), 2)
    reply = admin.get("/backups/download/")
    assert "no-store" in reply.headers["Cache-Control"]
    assert reply.headers["Content-Disposition"].startswith('attachment; filename="cpc-')
    (file := laptop.folder / "downloaded").write_bytes(reply.content)
    assert "3 logged events" in laptop.ok("restore", file)
    assert "The last copy was made" in admin.get("/backups/").text
    assert site.get("/backups/download/").status_code == 302
    soon(lambda: not list(site.folder.glob("data/cpc-unfinished-*")))


def test_big_slow_downloads_take_no_memory_and_leave_the_scorers_their_threads(site, admin):
    (folder := site.folder / "data/backups").mkdir()
    with (folder / "rolling-2027-01-23-120000-n1.sqlite3").open("wb") as file:
        file.truncate(BIG)
    address = re.search(r'href="(/backups/rolling.*?)"', admin.get("/backups/").text)[1]
    assert "no longer kept" in admin.get("/backups/cpc.sqlite3", follow_redirects=True).text
    before = most_memory(site)
    with ExitStack() as unread:
        replies = [unread.enter_context(admin.stream("GET", address)) for _ in range(10)]
        assert [reply.status_code for reply in replies] == [200] * 2 + [302] * 8
        assert site.post(1, run("A0"), 2).status_code == 201
        assert sum(map(len, replies[0].iter_bytes())) == BIG
    assert admin.get(f"/live{address}").status_code == 400
    assert most_memory(site) - before < BIG / 3

    with ExitStack() as unread:
        for _ in range(downloads.AT_ONCE):  # the one that was abandoned gives its place up too
            soon(lambda: unread.enter_context(admin.stream("GET", address)).status_code == 200)


def test_a_director_is_given_no_backup():
    with pytest.raises(PermissionDenied), downloads.new_backup(actor=Actor(role=Role.DIRECTOR)):
        pass
