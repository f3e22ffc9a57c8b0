"""A pytest plugin: which tests are repeated on PostgreSQL, which are left out, and which start first."""

from collections import Counter

import pytest

from tests import programs

# `laptop` and `cluster` are not here, since each is one database whatever the suite is run on.
DATABASE_FIXTURES = {"db", "transactional_db", "site"}
MARKERS = [
    "one_database: it uses the database in no way that could differ, so it is not repeated on PostgreSQL",
    "both_databases: it is repeated on PostgreSQL, though it drives a browser",
    "long: it takes many seconds, so it starts first",
    "needs(*programs): it runs these programs, which tests/programs.py names",
]


def pytest_addoption(parser):
    parser.addoption("--repeats", action="store_true", help="only the tests that PostgreSQL repeats")


def pytest_configure(config):
    for marker in MARKERS:
        config.addinivalue_line("markers", marker)


def is_repeated(test):
    if test.get_closest_marker("both_databases"):
        return True
    if test.get_closest_marker("one_database") or "browser" in test.fixturenames:
        return False
    return bool(test.get_closest_marker("django_db") or DATABASE_FIXTURES.intersection(test.fixturenames))


def dealt(tests, workers):
    """xdist gives each worker one stretch of the list, so each stretch opens with a share of the slow."""
    slowest_first = sorted(
        tests, key=lambda test: (not test.get_closest_marker("long"), "browser" not in test.fixturenames)
    )
    return [test for worker in range(workers) for test in slowest_first[worker::workers]]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("repeats"):
        config.hook.pytest_deselected(items=[test for test in items if not is_repeated(test)])
        items[:] = filter(is_repeated, items)
    if hasattr(config, "workerinput"):
        items[:] = dealt(items, config.workerinput["workercount"])


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    for program in programs.needed_by(item):
        if programs.installed(program):
            continue
        if programs.in_ci():
            pytest.fail(programs.advice(program), pytrace=False)
        item.user_properties.append(("missing", program))
        pytest.skip(programs.advice(program))


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    missing = Counter(dict(getattr(report, "user_properties", [])).get("missing") for report in skipped)
    del missing[None]
    if missing:
        terminalreporter.section("left out", yellow=True)
    for program, count in missing.items():
        terminalreporter.line(f"{count} of the tests did not run, because {programs.advice(program)}")
    if "PostgreSQL" in missing:
        terminalreporter.line("The database tests ran on SQLite alone.")
