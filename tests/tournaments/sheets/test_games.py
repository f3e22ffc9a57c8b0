"""Schedules, results and corrections."""

import pytest

from tests.tournaments.sheets.files import games_of, results_from, teams_from, teams_of
from tournaments.errors import Problem

HEADER = "date,time,venue,home,away,home_score,away_score\n"


def bring(tournament, rows, **answers):
    return results_from(tournament, HEADER + rows, answers=answers).save()


def test_the_same_file_later_fills_in_the_results(tournament):
    schedule = "2027-01-16,7pm,Hall,A,B,{}\n2027-01-23,,,A,B,{}\n"
    bring(tournament, schedule.format(",", ","))
    assert bring(tournament, schedule.format(",", "20 (OT),14")) == ["Record A 20, B 14"]
    assert games_of(tournament) == ["A v B|2027-01-16 19:00|Hall", "A 20-14 B|2027-01-23"]
    assert bring(tournament, schedule.format(",", ",")) == []


def test_a_revised_schedule_moves_a_game_and_another_weeks_adds_one(tournament):
    bring(tournament, "2027-01-16,,,A,B\n2027-01-16,,,C,D\n")
    lines = bring(tournament, "2027-01-16,,,A,B\n2027-01-17,10:00,Hall,C,D\n")
    assert lines == ["Set game 2, C v D, for 17 January 2027 at 10:00, Hall"]
    assert bring(tournament, "2027-03-06,,,A,B\n") == ["Schedule A v B, 6 March 2027"]


def test_a_schedule_dates_a_draw_and_adds_no_game_to_it(field_of):
    cup = field_of(2)
    cup.stage("pools")
    bring(cup.tournament, "2027-01-16,10:00,,B,A\n")
    assert "|2027-01-16 10:00" in games_of(cup.tournament)[0]
    with pytest.raises(Problem, match=r"Row 3: A v B\. These teams have no game due"):
        bring(cup.tournament, "2027-01-16,10:00,,B,A\n2027-01-23,10:00,,A,B\n")


def test_a_second_game_on_one_day_is_not_a_correction_if_the_file_has_both(tournament):
    bring(tournament, "2027-01-16,,,A,B,7,0\n")
    assert bring(tournament, "2027-01-16,,,A,B,3,9\n2027-01-16,,,A,B,7,0\n") == ["Record A 3, B 9"]


def test_a_correction_does_not_fill_the_return_game(field_of):
    cup = field_of(2)
    cup.stage("pools", twice=True)
    bring(cup.tournament, "2027-01-16,,,A,B,7,0\n")
    bring(cup.tournament, "2027-01-16,,,B,A,9,7\n", changed="correct")
    assert cup.records()["A"] == (0, 1, 0)


def test_a_final_on_the_day_of_the_pool_game_is_not_a_correction(field_of):
    cup = field_of(2)
    cup.stage("pools")
    cup.stage("single")
    bring(cup.tournament, "2027-01-16,,,A,B,7,0\n")
    assert bring(cup.tournament, "2027-01-16,,,A,B,0,3\n") == ["Record A 0, B 3"]


def test_an_answer_dates_the_games_that_came_in_undated(tournament):
    bring(tournament, "2/6/2027,,,A,B,7,0\n")
    bring(tournament, "2/6/2027,,,A,B,7,0\n", dates="day-first")
    assert games_of(tournament) == ["A 7-0 B|2027-06-02"]


def test_a_season_with_no_years_runs_on_into_the_next(tournament):
    bring(tournament, "Sat 19 Dec,,,A,B\nJan 9th,,,B,A\n", year="2026")
    assert games_of(tournament) == ["A v B|2026-12-19", "B v A|2027-01-09"]


def test_an_error_is_neither_a_team_nor_a_game_to_come(tournament):
    job = results_from(
        tournament, HEADER + ",,,A,B,7,0\n,,,#N/A,B,7,0\n,,,A,B,#N/A,#N/A\nsoon,,#REF!,B,A,1,0"
    )
    job.save()
    assert games_of(tournament) == ["A 7-0 B", "B 1-0 A"]
    assert [line.split(":")[0] for line in job.not_used()] == [
        "Column A “date” is not used",
        "Rows 3–4",
        "Row 5",
    ]


def test_half_a_score_is_refused(tournament):
    with pytest.raises(Problem, match="Row 2: Give both scores"):
        bring(tournament, ",,,A,B,7,\n,,,A,B,7,0")


@pytest.mark.parametrize(("answer", "teams"), [("same", 2), ("different", 3)])
def test_names_that_differ_by_a_full_stop_are_asked_about(tournament, answer, teams):
    rows = ",,,St. Louis,B,7,0\n,,,B,St Louis,3,0\n"
    with pytest.raises(Problem, match=r"Are “St Louis” and “St\. Louis” the same team"):
        bring(tournament, rows)
    bring(tournament, rows, alike=answer)
    assert tournament.teams.count() == teams


def test_teams_that_are_not_entered_take_one_line(tournament):
    rows = "".join(f",,,Home{n % 24},Guest{n % 23},7,0\n" for n in range(552))
    (reason,) = results_from(tournament, HEADER + rows, create=False).reasons()
    assert reason.startswith("Rows 2–553: “Guest0”, “Home0”")


def test_divisions_come_from_a_column_or_a_heading_and_stay_off_the_games(tournament):
    teams_from(tournament, "team,division\nOwls,East\nElks,east division").save()
    teams_from(tournament, "West Division\nRams, Al Moss").save()
    bring(tournament, ",,,Owls,Elks,7,0")
    assert teams_of(tournament) == ["Owls|||East", "Elks|||East", "Rams|Al Moss||West"]
    assert games_of(tournament) == ["Owls 7-0 Elks"]
