import pytest
from django.contrib.auth.models import User

from tournaments.actor import Actor
from tournaments.models import Role
from tournaments.services import tournaments


@pytest.fixture
def spring(director):
    """The same director's next tournament."""
    return tournaments.create_tournament(director=director, slug="spring", name="Spring Open")


@pytest.fixture
def secret(outsider):
    """Another director's, and private."""
    return tournaments.create_tournament(director=outsider, slug="secret", name="Secret Bowl")


@pytest.fixture
def directing(director):
    return Actor.account(director, Role.DIRECTOR)


@pytest.fixture
def admin(db):
    return User.objects.create_superuser("admin")
