import pytest

from tests.tournaments.series.touring import Tour


@pytest.fixture
def tour(director):
    return Tour(director)
