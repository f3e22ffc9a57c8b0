"""What a laptop's own Python and SQLite may lack."""

import itertools
import random
import sys
import tomllib

import pytest
from django.db import connection
from packaging.requirements import Requirement

from tests.cpc.laptop.machine import cpc_after
from tests.served import ROOT
from tournaments.draws.matching import cheapest_pairs

WITHOUT_PSYCOPG = "import sys; sys.modules['psycopg'] = None"
WINDOWS_ON_ARM = {"sys_platform": "win32", "platform_machine": "ARM64"}
NO_WHEEL_THERE = {"psycopg-binary", "rustworkx", "uvloop"}


def installed(lines, machine):
    wanted = [one for one in map(Requirement, lines) if not one.marker or one.marker.evaluate(machine)]
    return {one.name for one in wanted} | {f"{one.name}-{extra}" for one in wanted for extra in one.extras}


@pytest.mark.parametrize("file", ["pyproject.toml", "requirements.lock"])
def test_windows_on_arm_is_asked_for_nothing_that_it_would_have_to_compile(file):
    text = (ROOT / file).read_text()
    lines = tomllib.loads(text)["project"]["dependencies"] if file.endswith("toml") else text.splitlines()
    assert installed(lines, WINDOWS_ON_ARM) & NO_WHEEL_THERE == set()
    assert installed(lines, {"sys_platform": "darwin", "platform_machine": "arm64"}) >= NO_WHEEL_THERE


def test_a_laptop_serves_without_psycopg(laptop):
    laptop.command = cpc_after(WITHOUT_PSYCOPG)
    assert laptop.start().get("/login/").status_code == 200


@pytest.mark.parametrize("command", ["verify", "check"])
def test_postgresql_without_its_driver_is_refused_in_a_sentence(laptop, command):
    laptop.command = cpc_after(WITHOUT_PSYCOPG)
    laptop.env["DATABASE_URL"] = "postgres:///cpc"
    done = laptop.cpc(command)
    assert done.returncode == 1
    assert done.stderr.startswith("cpc: DATABASE_URL needs PostgreSQL's client library")


def test_an_old_sqlite_is_refused_before_a_database_is_made(laptop):
    laptop.command = cpc_after("import sqlite3; sqlite3.sqlite_version_info = (3, 34, 1)")
    done = laptop.cpc("verify")
    assert (done.returncode, "has SQLite 3.34.1" in done.stderr, "3.35" in done.stderr) == (1, True, True)
    assert not (laptop.folder / "data/cpc.sqlite3").exists()


@pytest.mark.one_database
def test_sqlite_is_told_to_flush_a_macs_drive(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize("size", [0, 1, 7, 16, 24])
def test_pairs_are_as_many_and_as_cheap_without_rustworkx(size, monkeypatch):
    dice = random.Random(size)
    allowed = [pair for pair in itertools.combinations(range(size), 2) if dice.random() < 0.4]
    costs = {pair: dice.randrange(10**12) for pair in allowed}
    edges = [(*pair, cost) for pair, cost in costs.items()]
    with_it = cheapest_pairs(size, edges)
    monkeypatch.setitem(sys.modules, "rustworkx", None)
    assert cheapest_pairs(size, edges) == with_it
