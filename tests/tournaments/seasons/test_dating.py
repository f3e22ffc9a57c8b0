from datetime import date, time

import pytest
from django.urls import reverse

from tests.forms import Page, fill, submit
from tests.tournaments.seasons.playing import FIRST, LATER, date_it, move, times
from tournaments.errors import Problem
from tournaments.models import Dating, is_season
from tournaments.seasons import dating
from tournaments.seasons.forms import DatingForm
from tournaments.services import conduct, matches, stages


def test_rounds_keep_their_hour_when_the_clocks_change(stage):
    date_it(stage, first_day=date(2030, 10, 22), left_out=[date(2030, 11, 12)])
    days = ["10-22", "10-29", "11-05", "11-19", "11-26"]
    assert list(times(stage).values()) == [{f"{day} 19:00"} for day in days]
    assert {match.starts_at.hour for match in stage.matches.all()} == {23, 0}


def test_dating_again_moves_no_played_game_and_keeps_those_that_were_moved(event, season):
    played, agreed = season.matches.filter(round=1).order_by("pk")
    directed = season.matches.filter(round=2).earliest("pk")
    event.score(f"{played.home} 7-0 {played.away}")
    move(agreed, LATER, "The garage")
    matches.update_match(match=directed, place="The library")

    said = dating.in_words(season, date_it(season, time=time(20), place="The hall"))
    assert times(season)[1] == {"01-03 19:00", "02-04 14:00"}
    assert times(season)[2] == {"01-10 19:00", "01-10 20:00"}
    assert "by its coaches to Sat Feb 4, 2130, 2:00 PM, at The garage. It stays there." in said[0]
    assert "by the director to Tue Jan 10, 2130, 7:00 PM, at The library. It stays there." in said[1]
    assert said[2].endswith("It does not move 1 game already played or begun.")
    assert said[3] == "Round 2: Tue Jan 10, 2130, 8:00 PM, at The hall. It moves 1 game."

    said = dating.in_words(season, date_it(season, time=time(20), put_back=True))
    assert times(season)[1] == {"01-03 19:00", "01-03 20:00"}
    assert sum(line.endswith("It goes back to its round.") for line in said) == 2
    assert set(season.matches.values_list("place", "moved_by")) == {("", "")}


def test_saving_a_games_time_as_it_is_does_not_count_as_moving_it(season):
    match = season.matches.earliest("pk")
    matches.update_match(match=match, starts_at=match.starts_at, place="")
    assert date_it(season).kept == []


def test_the_rest_of_a_season_can_change_its_night(season):
    date_it(season, first_round=4, first_day=date(2130, 1, 26), every_days=14)
    days = ["01-03", "01-10", "01-17", "01-26", "02-09"]
    assert list(times(season).values()) == [{f"{day} 19:00"} for day in days]


@pytest.mark.parametrize(("year", "takes_a_date"), [(2020, True), (2130, False)])
def test_a_result_with_no_date_takes_its_rounds_only_if_that_has_passed(event, stage, year, takes_a_date):
    event.score("A 7-0 B")
    date_it(stage, first_day=date(year, 1, 7))
    assert (event.game("AB").starts_at is not None) == takes_a_date


def test_a_forfeit_that_can_be_taken_back_goes_with_its_round(event, season):
    conduct.withdraw(team=event.team["A"], reason="Moved away")
    date_it(season, time=time(20))
    assert {when[-5:] for whens in times(season).values() for when in whens} == {"20:00"}


def test_a_playoff_is_dated_before_its_teams_are_known_and_follows_on(event, season):
    playoff = event.stage("single", takes=4, third_place=True)
    assert dating.as_it_stands(playoff)["first_day"] == date(2130, 2, 7)
    date_it(playoff, first_day=date(2130, 2, 7))
    assert times(playoff) == {"W1": {"02-07 19:00"}, "T1": {"02-14 19:00"}, "W2": {"02-14 19:00"}}


def test_a_swiss_round_has_its_date_before_it_is_paired(event):
    swiss = event.stage("swiss", rounds=3)
    assert len(date_it(swiss).rounds) == 3
    event.play(swiss)
    stages.pair_swiss_round(stage=swiss)
    assert times(swiss)[2] == {"01-10 19:00"}


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ({"first_round": 6}, "last round of .* is round 5"),
        ({"left_out": [FIRST]}, "first date is among"),
        ({"first_day": date(2200, 12, 25)}, "would fall in 2201"),
    ],
)
def test_dates_that_cannot_be_meant_save_nothing(stage, how, why):
    with pytest.raises(Problem, match=why):
        date_it(stage, **how)
    assert not Dating.objects.exists()


def test_an_open_challenge_has_no_rounds(event):
    with pytest.raises(Problem, match="has no rounds"):
        date_it(event.stage("challenge"))


def test_the_preview_names_a_day_left_out_to_no_purpose(stage):
    holidays = [date(2130, 1, 5), date(2130, 1, 9), date(2130, 1, 10)]
    said = dating.in_words(stage, date_it(stage, left_out=holidays))
    assert said[0] == "No round falls on Thu Jan 5, 2130, so leaving it out changes nothing."
    assert said[1].startswith("Round 1")


def test_only_rounds_that_are_days_apart_make_a_season(event, stage):
    date_it(stage, every_days=1)
    assert not is_season(event.tournament)
    date_it(stage)
    assert is_season(event.tournament)
    event.score("A 7-0 B")
    assert dating.undate(stage=stage) == 9
    assert not is_season(event.tournament)
    assert list(stage.matches.exclude(starts_at=None)) == [event.game("AB")]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("2030-12-25, 12/26/2030\r\nDecember 28, 2030, Dec 29 2030", [25, 26, 28, 29]),
        ("2030-12-20 to 2030-12-22; 2030-12-21", [20, 21, 22]),
        ("Christmas", "is not a date"),
        ("2030-12-22 to 2030-12-20", "ends before it begins"),
        ("2030-01-01 to 2130-01-01", "At most 400"),
    ],
)
def test_days_left_out_are_read_as_people_write_them(typed, found):
    form = DatingForm({"left_out": typed})
    if "left_out" in form.errors:
        assert found in form.errors["left_out"][0]
    else:
        assert [day.day for day in form.cleaned_data["left_out"]] == found


def test_nothing_is_dated_until_the_preview_is_confirmed(event, stage, signed_in, director):
    desk, address = signed_in(director), reverse("dates", args=["cup", stage.pk])
    assert address in desk.get("/t/cup/desk/games/").text
    typed = {"first_day": "2130-01-03", "left_out": "2130-01-09 to 2130-01-11"}
    preview = desk.post(*fill(desk, address, "Preview the dates", **typed))
    assert "Round 2: Tue Jan 17, 2130, 7:00 PM. It has 2 games to play." in preview.text
    assert times(stage)[1] == {None}

    matches.update_match(match=event.game("AB"), starts_at=LATER)
    again = desk.post(*Page(preview).press("Confirm"))
    assert "something else has changed" in again.text
    assert "done" in desk.post(*Page(again).press("Confirm"), follow=True).text
    assert "2130-01-09 to 2130-01-11" in desk.get(address).text
    assert "is not a date" in submit(desk, address, "Preview the dates", left_out="soon").text
