"""More files as hobbyists keep them. All are made up."""

from datetime import date

import pytest

from tests.tournaments.sheets import files
from tests.tournaments.sheets.files import workbook

GAMES = {
    "a forum post": (
        "Here are the scores from Saturday, thanks to everyone who came out!\n\n"
        "Round 1\nBears 21  Packers 14\nLions 7  Vikings 10 (OT)\n\n"
        "Championship Game:\nBears over Vikings, 28-27\n\nSee you all next month.\n",
        ["Bears 21-14 Packers", "Lions 7-10 Vikings", "Bears 28-27 Vikings"],
    ),
    "a league's log": (
        "Wk\tDate\tVisitor\t\tat\tHome\t\tOT?\n1\t9/14/2027\tOwls\t13\tat\tElks\t20\t\n"
        "\t\tRams\t24\tat\tGulls\t21\tY\n2\t9/21/2027\tElks\t\tat\tRams\t\t\n",
        ["Elks 20-13 Owls|2027-09-14", "Gulls 21-24 Rams|2027-09-14", "Rams v Elks|2027-09-21"],
    ),
    "two rows to a game": (
        "Game,Team,Q1,Q2,Q3,Q4,Final\n1,Owls,7,0,7,0,14\n1,Elks,0,3,0,7,10\n2,Rams,0,0,0,0,0\n2,Gulls,7,7,0,0,14\n",
        ["Owls 14-10 Elks", "Rams 0-14 Gulls"],
    ),
    "a workbook with a title and a dash between the scores": (
        workbook(
            {
                "Scores": [
                    ["Tri-County League"],
                    [],
                    ["Played", "Coach 1", None, None, None, "Coach 2", "Comments"],
                    [date(2027, 3, 6), "Al Moss", 17, "-", 3, "Bo Reed", "snow"],
                    [date(2027, 3, 7), "Bo Reed", 0, "-", 6, "Cy Dunn"],
                ]
            }
        ),
        ["Al Moss 17-3 Bo Reed|2027-03-06", "Bo Reed 0-6 Cy Dunn|2027-03-07"],
    ),
}
ROSTERS = {
    "an e-mail": (
        "My 1985 Bears\n\nOffense:\nQB - 9 - Jim Mack - 3.8 grams\nRB - 34 - Walt Paige - 3.95 grams\n"
        "Defense:\nMLB - 50 - Mike Single - 4 grams\n\nThanks, Al",
        ["9|Jim Mack|QB|3.8", "34|Walt Paige|RB|3.95", "50|Mike Single|MLB|4"],
    ),
    "a weigh-in card": (
        b"WEIGH-IN SHEET,,,,\nTeam:,Bears,,Coach:,Al Moss\n,,,,\nFig #,Pos.,Base,Wt. (gms),Pass/Fail\n"
        b"9,QB,TTC,3.82,P\n34,RB,Rookie,3.97,P\n,,,,\n,,Heaviest,3.97,\nChecked by: ______,,,,\n",
        ["9||QB|3.82", "34||RB|3.97"],
    ),
    "a table for a forum": (
        "| No. | Player | Pos | g |\n|----:|--------|-----|---|\n| 9 | Mack, Jim | QB | 3.8 |\n"
        "| 00 | Otto, Jim | C | 4.0 |\n",
        ["9|Mack, Jim|QB|3.8", "00|Otto, Jim|C|4"],
    ),
}
TEAMS = {
    "a sign-up thread": (
        "Confirmed so far:\n1) Al Moss (Steelers) - paid\n2) Bo Reed (Raiders)\n3) Cy Dunn (Jets) - paid\n"
        "4) TBD\n5)\n",
        ["Steelers|Al Moss", "Raiders|Bo Reed", "Jets|Cy Dunn"],
    ),
    "a form's answers": (
        b"Timestamp,Email Address,First name,Last name,Which team are you bringing?,T-shirt size\n"
        b"2027/01/02 9:00:00 AM EST,al@example.org,Al,Moss,Hornets,XL\n"
        b"2027/01/02 9:30:00 AM EST,bo@example.org,Bo,Reed,Foxes,M\n",
        ["Hornets|Al Moss", "Foxes|Bo Reed"],
    ),
    "divisions side by side": (
        workbook({"League": ["2027 League", "", "EAST,,WEST", "Hornets,,Owls", "Foxes,,Gulls"]}),
        ["Hornets|||EAST", "Foxes|||EAST", "Owls|||WEST", "Gulls|||WEST"],
    ),
}


@pytest.mark.parametrize("shape", GAMES)
def test_games_are_read_from(tournament, shape):
    files.results_from(tournament, GAMES[shape][0]).save()
    assert files.games_of(tournament) == GAMES[shape][1]


@pytest.mark.parametrize("shape", ROSTERS)
def test_a_roster_is_read_from(bears, shape):
    files.roster_from(bears, ROSTERS[shape][0]).save()
    assert files.players_of(bears) == ROSTERS[shape][1]


@pytest.mark.parametrize("shape", TEAMS)
def test_teams_are_read_from(tournament, shape):
    files.teams_from(tournament, TEAMS[shape][0]).save()
    assert files.teams_of(tournament) == TEAMS[shape][1]
