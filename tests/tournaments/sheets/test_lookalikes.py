"""Files in which a cell could be taken for something that it is not. All are made up."""

import pytest

from tests.tournaments.sheets import files
from tournaments.errors import Problem

GAMES = {
    "one team that is named for its record": (
        "home,away\nDolphins (17-0),#1 Fans",
        ["Dolphins (17-0) v #1 Fans"],
    ),
    "the visitors first, and one score": ("Visitor,Home,Final\nOwls,Elks,21-14", ["Elks 14-21 Owls"]),
    "a line for each team": (
        "Round 1\nOwls - 14\nElks - 7\n\nRams - 0\nGulls - 3",
        ["Owls 14-7 Elks", "Rams 0-3 Gulls"],
    ),
    "scores with overtime after them": (
        b"home,away,home_score,away_score\nOwls,Elks,28 OT,21\nRams,Gulls,20OT,17 2OT\n",
        ["Owls 28-21 Elks", "Rams 20-17 Gulls"],
    ),
    "teams with their records": (
        "Owls (3-0) 21, Elks (1-2) 14\nRams (2-1) 7, Gulls (0-3) 3\n",
        ["Owls 21-14 Elks", "Rams 7-3 Gulls"],
    ),
    "teams with their ranks": (
        "#1 Owls 21, #4 Elks 14\n#2 Rams 7, #3 Gulls 3\n",
        ["Owls 21-14 Elks", "Rams 7-3 Gulls"],
    ),
    "seeds before the teams": (
        b"1,Owls,21,4,Elks,14\n2,Rams,7,3,Gulls,3\n",
        ["Owls 21-14 Elks", "Rams 7-3 Gulls"],
    ),
    "a schedule with other numbers in it": (
        b"Home,Away,Rink,Slot\nOwls,Elks,1,2\nRams,Gulls,2,2\n",
        ["Owls v Elks", "Rams v Gulls"],
    ),
    "a schedule with records": (
        b"Away,Away Record,Home,Home Record\nOwls,3-0,Elks,1-2\nRams,2-1,Gulls,0-3\n",
        ["Elks v Owls", "Gulls v Rams"],
    ),
    "0-0 for a game that is still to come": (
        b"Date,Home,Away,Home Score,Away Score,Status\n"
        b"2027-01-02,Owls,Elks,21,14,Final\n"
        b"2027-03-09,Rams,Gulls,0,0,Scheduled\n",
        ["Owls 21-14 Elks|2027-01-02", "Rams v Gulls|2027-03-09"],
    ),
    "words that say who won": (
        "Owls beat Elks 14-21\nRams def. Gulls 7-3\n",
        ["Owls 21-14 Elks", "Rams 7-3 Gulls"],
    ),
    "scores marked final": (
        "Owls 21 Elks 14 Final\nRams 7 Gulls 3 F/OT\nJets 3 Bills 0\n",
        ["Owls 21-14 Elks", "Rams 7-3 Gulls", "Jets 3-0 Bills"],
    ),
    "a column of W and L": (
        b"Team,Opponent,W/L,Score\nOwls,Elks,W,21-14\nOwls,Rams,L,28-7\n",
        ["Owls 21-14 Elks", "Owls 7-28 Rams"],
    ),
    "opponents marked with @": (
        b"Team,Opponent,PF,PA\nOwls,@Elks,21,14\nOwls,vs Rams,28,7\nOwls,at Gulls,3,0\n",
        ["Elks 14-21 Owls", "Owls 28-7 Rams", "Gulls 0-3 Owls"],
    ),
    "scores that could be times": (
        b"Datum;Heim;Gast;Ergebnis\n16.01.2027;Owls;Elks;21:14\n17.01.2027;Rams;Gulls;7:10\n",
        ["Owls 21-14 Elks|2027-01-16", "Rams 7-10 Gulls|2027-01-17"],
    ),
    "a bracket that is not filled in": (
        b"Round,Home,Away\n"
        b"Semi,Owls,Elks\n"
        b"Semi,Rams,Gulls\n"
        b"Final,Winner Game 1,Winner Game 2\n"
        b"Third,TBD,Elks\n",
        ["Owls v Elks", "Rams v Gulls"],
    ),
    "times that could be scores": (
        "Owls vs Elks 10:30\nRams vs Gulls 11:15\n",
        ["Owls v Elks", "Rams v Gulls"],
    ),
    "two games to a row": (
        b"Date,EarlyHomeTeam,EarlyHomeScore,EarlyAwayTeam,EarlyAwayScore,"
        b"LateHomeTeam,LateHomeScore,LateAwayTeam,LateAwayScore\n"
        b"2027-05-13,Owls,7,Elks,0,Rams,3,Gulls,6\n",
        ["Owls 7-0 Elks|2027-05-13", "Rams 3-6 Gulls|2027-05-13"],
    ),
}
ROSTERS = {
    "a weight and its parts": (
        b"No,Name,Figure (g),Base (g),Total (g)\n9,Jim Mack,1.9,2.0,3.9\n34,Walt Paige,2.1,2.2,4.3\n",
        ["9|Jim Mack||3.9", "34|Walt Paige||4.3"],
    ),
    "heights and pounds": (
        "12 Bo Reed QB 6-2 215\n34 Al Moss RB 5-11 200\n",
        ["12|Bo Reed|QB", "34|Al Moss|RB"],
    ),
    "weights before the names": (
        "12 3.9g Bo Reed\n34 4.3g Al Moss\n",
        ["12|Bo Reed||3.9", "34|Al Moss||4.3"],
    ),
    "a remark after a weight": (
        "12 Bo Reed QB 3.9\n34 Al Moss RB 4.3 (heavy)\n",
        ["12|Bo Reed|QB|3.9", "34|Al Moss|RB|4.3"],
    ),
    "players on one line": (
        "12 Bo Reed, 34 Al Moss, 50 Cy Dunn\n",
        ["12|Bo Reed", "34|Al Moss", "50|Cy Dunn"],
    ),
    "equals signs": ("12=3.9\n34=4.3\n", ["12|||3.9", "34|||4.3"]),
    "dashes with no spaces": ("12-Bo Reed-QB\n34-Al Moss-RB\n", ["12|Bo Reed|QB", "34|Al Moss|RB"]),
    "numbers by position": ("QB: 9\nRB: 34, 26\n", ["9||QB", "34||RB", "26||RB"]),
}
TEAMS = {
    "seeds as marks": ("Seed 1: Owls, Al Moss\nSeed 2 - Elks, Bo Reed", ["Owls|Al Moss", "Elks|Bo Reed"]),
    "last year's table": ("1. Hornets 5-1\n2. Foxes 4-2\n3. Owls 1-5\n", ["Hornets", "Foxes", "Owls"]),
    "words that say who coaches": (
        "Hornets coached by Al Moss\nFoxes (Coach: Bo Reed)\n",
        ["Hornets|Al Moss", "Foxes|Bo Reed"],
    ),
    "last names first": (
        "Moss, Al - Hornets\nReed, Bo - Foxes\nDunn, Cy - Owls\n",
        ["Hornets|Moss, Al", "Foxes|Reed, Bo", "Owls|Dunn, Cy"],
    ),
    "teams on one line": ("Hornets, Foxes, Owls, Gulls\n", ["Hornets", "Foxes", "Owls", "Gulls"]),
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


def test_wins_and_losses_are_not_teams(tournament):
    text = "opponent,location,our_score,their_score,result\nElks,Home,24,14,W\nRams,Away,7,9,L"
    with pytest.raises(Problem, match="No columns were found for the two teams"):
        files.results_from(tournament, text).save()


def test_a_number_or_a_weight_under_an_unknown_header_is_never_taken_in_silence(bears):
    assert files.roster_from(bears, "Name,Locker,Grade\nAl Moss,7,3.9\nBo Reed,12,3.5").doubts() == [
        "Column B “Locker” is taken as “Number”, by what is in it.",
        "Column C “Grade” is taken as “Weight”, by what is in it.",
    ]
