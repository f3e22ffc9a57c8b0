"""Times as the server writes them, which every reader shares."""

from datetime import UTC, datetime

import pytest
from django.utils import timezone

from cpc.web.jinja import clock
from tournaments.models import Match, Tournament
from tournaments.services import boards

JANUARY, FEBRUARY = datetime(2021, 1, 23, 18, tzinfo=UTC), datetime(2021, 2, 6, 18, tzinfo=UTC)


@pytest.fixture
def in_new_york(tournament):
    Tournament.objects.update(time_zone="America/New_York")


@pytest.mark.parametrize("path", ["", "games/", "games/print/", "bracket/", "tv/", "desk/games/cards/"])
def test_games_two_weeks_apart_are_told_apart(path, field_of, in_new_york, signed_in, director):
    field_of(4).stage("single")
    Match.objects.filter(number=1).update(starts_at=JANUARY)
    Match.objects.filter(number=2).update(starts_at=FEBRUARY)
    page = signed_in(director).get(f"/t/cup/{path}").text
    assert ">Sat Jan 23, 2021, 1:00 PM<" in page
    assert ">Sat Feb 6, 2021, 1:00 PM<" in page


@pytest.mark.parametrize(
    ("hour", "minute", "words"), [(0, 5, "12:05 AM"), (9, 30, "9:30 AM"), (12, 0, "12:00 PM")]
)
def test_a_time_of_this_year_has_its_day_and_twelve_hours(hour, minute, words):
    when = timezone.now().replace(month=3, day=9, hour=hour, minute=minute)
    assert clock(when).striptags() == f"{when:%a} Mar 9, {words}"


def test_a_gamecast_before_the_toss_gives_its_time_and_board(client, match, in_new_york):
    Match.objects.update(starts_at=JANUARY)
    assert ">Sat Jan 23, 2021, 1:00 PM<" in client.get(f"/t/cup/games/{match.pk}/").text
    boards.call_to_board(match=match, board=3)
    page = client.get(f"/t/cup/games/{match.pk}/").text
    assert ">Sat Jan 23, 2021, 1:00 PM<" in page
    assert "Board 3" in page


def test_the_trail_is_in_the_venues_zone(tournament, bears, in_new_york, signed_in, director):
    tournament.notes.update(at=JANUARY)
    assert ">Sat Jan 23, 2021, 1:00 PM</time> EST" in signed_in(director).get("/t/cup/desk/trail/").text
