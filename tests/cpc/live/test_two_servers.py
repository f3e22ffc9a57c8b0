"""Two server processes, with data folders of their own, on one PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests import postgres
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, run
from tests.served import PASSWORD, Site, messages, soon

GAME = "/t/cup/games/1/"


@pytest.fixture
def servers(tmp_path, cluster):
    for name in "ab":
        (tmp_path / name).mkdir()
    with Site(tmp_path / "a", DATABASE_URL=postgres.new_database(cluster.url)) as one:
        one.with_a_game([TOSS, TOUCHBACK])
        with Site(tmp_path / "b", DATABASE_URL=one.env["DATABASE_URL"]) as other:
            other.bearer = one.bearer
            yield one, other.start()


def test_a_play_on_one_reaches_the_spectators_caches_and_programs_of_the_other(servers):
    one, other = servers
    assert "Touchdown" not in other.get(GAME).text
    with other.stream("/t/cup/") as page, other.stream("/api/v1/games/1/") as program:
        seen, read = messages(page), messages(program)
        next(seen), next(read)
        one.post(1, run("A0"), 2)
        assert "<b>6</b>" in next(seen)
        assert json.loads(next(read).removeprefix("data: "))["state"]["score"] == {"home": 6, "away": 0}
    assert "Touchdown" in other.get(GAME).text


def test_a_race_between_them_has_one_winner_and_a_sign_in_on_one_holds_on_the_other(servers):
    with ThreadPoolExecutor(12) as devices:
        for revision in range(2, 8):
            statuses = devices.map(
                lambda n, r=revision: servers[n % 2].post(1, INCOMPLETE, r).status_code, range(12)
            )
            assert sorted(statuses) == [201, *[409] * 11]
    with httpx.Client(trust_env=False) as browser:
        browser.get(f"{servers[0].url}/login/")
        form = {
            "username": "admin",
            "password": PASSWORD,
            "csrfmiddlewaretoken": browser.cookies["csrftoken"],
        }
        browser.post(f"{servers[0].url}/login/", data=form)
        assert browser.get(f"{servers[1].url}{GAME}score/").status_code == 200


def test_both_recover_by_themselves_with_nothing_stale_after_the_database_restarts(servers, cluster):
    one, other = servers
    for site in servers:
        site.get(GAME)
    with other.stream("/api/v1/games/1/") as stream:
        heard = messages(stream)
        next(heard)
        cluster.stop()
        refused = one.post(1, run("A0"), 2)
        assert (refused.status_code, "Do not count this as saved" in refused.json()["detail"]) == (503, True)
        assert "The database cannot be used" in one.cpc("verify").stderr
        cluster.start()
        soon(lambda: one.post(1, run("H29"), 2).status_code == 201)
        assert json.loads(next(heard).removeprefix("data: "))["state"]["spot"] == "H29"
    soon(lambda: other.post(1, INCOMPLETE, 3).status_code == 201)
    for site in servers:
        soon(lambda site=site: "3rd &amp; 1 at the Bears 29" in site.get(GAME).text)
    for site in servers:
        site.complaints()


def test_a_whole_site_moves_to_sqlite_and_back(servers, laptop, cluster, tmp_path):
    one, _ = servers
    one.post(1, run("A0", player="22"), 2)

    def everything(site):
        dump = json.loads(site.ok("dumpdata", "--all"))
        for row in dump:
            row["fields"].pop("revision", None) if row["model"] == "tournaments.tournament" else None
        return sorted(dump, key=lambda row: (row["model"], str(row["pk"])))

    one.ok("backup", tmp_path / "there")
    laptop.ok("restore", tmp_path / "there")
    laptop.ok("backup", tmp_path / "back")
    (tmp_path / "c").mkdir()
    with Site(tmp_path / "c", DATABASE_URL=postgres.new_database(cluster.url)) as third:
        third.ok("restore", tmp_path / "back")
        assert everything(one) == everything(laptop) == everything(third)
        third.bearer = one.bearer
        assert third.start().post(1, {"type": "waive"}, 3).status_code == 201
        assert third.import_game([TOSS], home="Owls", away="Rams") == 2
