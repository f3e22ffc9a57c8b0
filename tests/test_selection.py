"""The suite's own choices, tried on a small suite."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
CONFTEST = """
import os
import pytest
from tests import programs

programs.installed = lambda program: program not in os.environ["MISSING"]
for name in ("db", "transactional_db", "site", "laptop", "cluster", "browser", "nginx"):
    globals()[name] = pytest.fixture(name=name)(lambda: None)

@pytest.fixture
def match(db): ...
"""
SUITE = """
from pytest import mark

def test_pure(): ...
def test_through_a_fixture(match): ...
def test_threads(transactional_db): ...
@mark.django_db
def test_marked(): ...
def test_served(site): ...
@mark.one_database
def test_excused(site): ...
def test_on_sqlite(laptop): ...
def test_on_postgres(cluster): ...
def test_moved(laptop, site): ...
def test_layout(site, browser): ...
@mark.both_databases
@mark.long
def test_flow(site, browser): ...
def test_proxy(nginx): ...
@mark.needs("curl")
@mark.long
def test_examples(): ...
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "conftest.py").write_text(CONFTEST)
    (tmp_path / "test_small.py").write_text(SUITE)
    (tmp_path / "pytest.ini").write_text("[pytest]\nmarkers = django_db")

    def run(*options, missing="", ci=""):
        env = {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "MISSING": missing, "CI": ci}
        command = [sys.executable, "-m", "pytest", "-p", "tests.selection", "-v", *options]
        return subprocess.run(command, cwd=tmp_path, env=os.environ | env, capture_output=True, text=True)

    return run


def test_whatever_uses_the_suites_database_is_repeated_unless_it_is_excused_or_in_a_browser(run):
    ran = re.findall(r"::test_(\w+) PASSED", run("--repeats").stdout)
    assert ran == ["through_a_fixture", "threads", "marked", "served", "moved", "flow"]


def test_with_every_program_nothing_is_left_out(run):
    printed = run(ci="true").stdout
    assert "= 13 passed in" in printed
    assert "left out" not in printed


def test_without_a_program_the_rest_run_and_the_last_lines_say_how_to_get_it(run):
    done = run("-p", "xdist.plugin", "-n", "1", missing="PostgreSQL nginx curl")
    ending = done.stdout.partition("= left out =")[2]
    assert done.returncode == 0
    for package in ("postgresql", "nginx-light", "curl"):
        assert f"apt install {package}" in ending
    assert "SQLite alone" in ending
    assert "10 passed, 3 skipped" in ending.splitlines()[-1]


def test_in_ci_a_missing_program_is_a_failure(run):
    done = run(missing="PostgreSQL", ci="true")
    assert done.returncode == 1
    assert "PostgreSQL is not installed" in done.stdout
    assert "12 passed, 1 error" in done.stdout


def test_each_worker_starts_with_a_long_test_and_none_is_lost(run):
    printed = run("-p", "xdist.plugin", "-n", "2", "--dist", "worksteal", "-k", "not pure").stdout
    firsts = [re.search(rf"\[{worker}\].* PASSED \S+::(\w+)", printed)[1] for worker in ("gw0", "gw1")]
    assert sorted(firsts) == ["test_examples", "test_flow"]
    assert "12 passed" in printed
