"""A fixed cast: a published tournament, its director and official, and a director of some other one."""

import pytest
from django.contrib.auth.models import User
from django.test import Client
from hypothesis import settings

from tests import postgres
from tests.served import Site
from tests.tournaments.directing import Event
from tournaments.models import Role, Staff
from tournaments.services import matches, teams, tournaments

pytest_plugins = ["tests.selection"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=4, help="times to kill the server while scorers write")
    parser.addoption("--fuzz", type=int, default=150, help="mangled inputs for each parser")


@pytest.fixture
def cluster():
    """A PostgreSQL of the test's own, which it may stop."""
    with postgres.Cluster() as cluster:
        yield cluster


@pytest.fixture
def laptop(tmp_path):
    """A site on SQLite, whichever database the suite is being run on."""
    (tmp_path / "laptop").mkdir()
    with Site(tmp_path / "laptop", DATABASE_URL="") as site:
        yield site


@pytest.fixture
def director(db):
    return User.objects.create_user("director")


@pytest.fixture
def tournament(director):
    return tournaments.create_tournament(director=director, slug="cup", name="Test Cup", published=True)


@pytest.fixture
def official(tournament):
    user = User.objects.create_user("official")
    Staff.objects.create(tournament=tournament, user=user, role=Role.OFFICIAL)
    return user


@pytest.fixture
def outsider(db):
    user = User.objects.create_user("outsider")
    tournaments.create_tournament(director=user, slug="other", name="Other Cup")
    return user


@pytest.fixture
def bears(tournament):
    return teams.enter_team(tournament=tournament, name="Bears", coach="Coach Bruin")


@pytest.fixture
def jets(tournament):
    return teams.enter_team(tournament=tournament, name="Jets", coach="Coach Mach")


@pytest.fixture
def match(tournament, bears, jets):
    return matches.add_match(tournament=tournament, home=bears, away=jets)


@pytest.fixture
def signed_in():
    def client_of(user):
        client = Client()
        client.force_login(user)
        return client

    return client_of


@pytest.fixture
def site(tmp_path):
    """A real `cpc serve` on its own data."""
    with Site(tmp_path) as site:
        yield site


@pytest.fixture
def field_of(tournament):
    return lambda size: Event(tournament, size)
