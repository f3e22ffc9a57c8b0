from datetime import UTC, datetime

import pytest

from tests.tournaments.seasons.playing import ZONE, date_it
from tournaments.services import tournaments


@pytest.fixture
def event(field_of, tournament):
    tournaments.update_tournament(tournament=tournament, time_zone=ZONE.key)
    tournament.refresh_from_db()
    return field_of(5)


@pytest.fixture
def stage(event):
    """Five rounds of two games and a bye."""
    return event.stage("pools")


@pytest.fixture
def season(stage):
    date_it(stage)
    return stage


@pytest.fixture
def clock(monkeypatch):
    """Sets the time in New York. Sessions that were begun before will have run out."""

    def set_to(when):
        now = datetime.fromisoformat(when).replace(tzinfo=ZONE)
        monkeypatch.setattr("django.utils.timezone.now", lambda: now.astimezone(UTC))

    return set_to
