from datetime import date, time
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tournaments.seasons.playing import ZONE
from tournaments.draws import knockout
from tournaments.seasons import days, wording


@given(st.integers(1, 30), st.sets(st.dates(date(2030, 1, 1), date(2030, 4, 1)), max_size=40))
def test_rounds_keep_their_step_and_miss_only_the_days_left_out(every, left_out):
    first = date(2030, 1, 1)
    found = list(islice(days.playing_days(first, every, left_out), 10))
    assert found == [day for day in days.days_from(first, found[-1])[::every] if day not in left_out]


@pytest.mark.parametrize(
    ("day", "at", "utc"),
    [
        (date(2030, 3, 9), time(19), "03-10 00:00"),
        (date(2030, 3, 10), time(19), "03-10 23:00"),
        (date(2030, 3, 10), time(2, 30), "03-10 07:30"),  # skipped
        (date(2030, 11, 3), time(1, 30), "11-03 05:30"),  # repeated
    ],
)
def test_a_time_is_by_the_clocks_of_that_day(day, at, utc):
    assert f"{days.moment(day, at, ZONE):%m-%d %H:%M}" == utc


def test_a_bracket_game_is_in_the_round_after_those_that_feed_it():
    single = days.bracket_rounds(knockout.single_elimination(4, third_place=True))
    assert single == {"W1.0": 1, "W1.1": 1, "T1.0": 2, "W2.0": 2}
    double = days.bracket_rounds(knockout.double_elimination(4))
    assert double == {"W1.0": 1, "W1.1": 1, "W2.0": 2, "L1.0": 2, "L2.0": 3, "G1.0": 4, "G2.0": 5}


@pytest.mark.parametrize(("today", "monday"), [(1, 7), (13, 7), (14, 21), (20, 21), (31, 21)])
def test_of_two_weeks_as_near_the_one_to_come_is_taken(today, monday):
    assert days.nearest_week([date(2030, 1, 7), date(2030, 1, 21)], date(2030, 1, today)).day == monday


def test_a_week_over_new_year_names_both_years():
    assert wording.a_week(date(2030, 12, 30)) == "Dec 30, 2030 – Jan 5, 2031"
