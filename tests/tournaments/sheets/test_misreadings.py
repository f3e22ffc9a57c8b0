"""Cells that could change a result or a weigh-in are read rightly, or refused."""

import pytest

from tests.tournaments.sheets import files
from tournaments.errors import Problem

GAMES = {
    "a winner's score second": (b"Winner,Loser,Score\nOwls,Elks,14-21", ["Owls 21-14 Elks"]),
    "a header that gives the order": (b"Home,Away,Score (away-home)\nOwls,Elks,14-21", ["Owls 21-14 Elks"]),
    "half and full time": (b"Home,Away,Halftime,Full time\nOwls,Elks,0-7,21-14", ["Owls 21-14 Elks"]),
    "the half in brackets": (
        "16 Jan 2027\n20.00 Owls 21-14 (0-7) Elks",
        ["Owls 21-14 Elks|2027-01-16 20:00"],
    ),
    "stages": ("Semifinal: Owls 21, Elks 14\nFINAL: Owls 7, Rams 3", ["Owls 21-14 Elks", "Owls 7-3 Rams"]),
    "pools": ("Pool A - Owls 21, Elks 14", ["Owls 21-14 Elks|||Pool A"]),
    "a neutral site and a short time": (
        b"Date,Start,Visitor/Neutral,PTS,Home/Neutral,PTS\n2027-01-16,7:30p,Elks,14,Owls,21",
        ["Owls 21-14 Elks|2027-01-16 19:30"],
    ),
    "numbered games": ("Gm 1 Owls 21 Elks 14", ["Owls 21-14 Elks"]),
    "a weekday": ("Sat 10am Owls vs Elks", ["Owls v Elks"]),
    "boards": ("Owls vs Elks (Board 1)\nRams vs Gulls - Board 2", ["Owls v Elks", "Rams v Gulls"]),
    "remarks": (
        "Owls 21, Elks 14 (great game)\nRams 3-7 Gulls (OT)\nOwls 3-0 Rams - a dull one",
        ["Owls 21-14 Elks", "Rams 3-7 Gulls", "Owls 3-0 Rams"],
    ),
    "starred winners": ("*Owls 21 Elks 14\nRams 3 *Gulls 7", ["Owls 21-14 Elks", "Rams 3-7 Gulls"]),
    "two games to a line": ("Owls 21 Elks 14; Rams 3 Gulls 7", ["Owls 21-14 Elks", "Rams 3-7 Gulls"]),
}
ROSTERS = {
    "labels": ("No. 12 Bo Reed QB\n7, Al Moss, C, wt: 4.3", ["12|Bo Reed|QB", "7|Al Moss|C|4.3"]),
    "a second team that is not entered": (
        "Bears:\n12 Bo Reed\nReturn team:\n7 Al Moss\nFoxes:\n34 Cy Dunn",
        ["12|Bo Reed", "7|Al Moss"],
    ),
    "decimal commas before more": (
        "12 Bo Reed QB 4,3 g\n34 Al Moss RB 3,95 g (new base)",
        ["12|Bo Reed|QB|4.3", "34|Al Moss|RB|3.95"],
    ),
    "last names first": ("12 Reed, Bo QB 3.9\n34 Moss, Al 4.3", ["12|Reed, Bo|QB|3.9", "34|Moss, Al||4.3"]),
    "a remark and no name": ("12 - 3.92\n32 - 4.05 over", ["12|||3.92", "32|||4.05"]),
    "counted lines": ("1) 12 Bo Reed\n2) 34 Al Moss", ["12|Bo Reed", "34|Al Moss"]),
}


@pytest.mark.parametrize("shape", GAMES)
def test_games_are_read_from(tournament, shape):
    files.results_from(tournament, GAMES[shape][0]).save()
    assert files.games_of(tournament) == GAMES[shape][1]


@pytest.mark.parametrize("shape", ROSTERS)
def test_a_roster_is_read_from(bears, shape):
    files.roster_from(bears, ROSTERS[shape][0]).save()
    assert files.players_of(bears) == ROSTERS[shape][1]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Winner,Pts,Loser,Pts\nOwls,14,Elks,21", "The winner has fewer points"),
        ("Team,Opponent,W/L,PF,PA\nOwls,Elks,L,21,14", "The winner has fewer points"),
        ("Home,Away,Score\nOwls,Elks,3-Jul\nRams,Gulls,7-Oct", "3-Jul"),
    ],
)
def test_scores_that_cannot_be_right_are_refused(tournament, text, why):
    with pytest.raises(Problem, match=why):
        files.results_from(tournament, text).save()


def test_half_a_weight_is_refused_in_a_list_with_no_header(bears):
    with pytest.raises(Problem, match="run into the next cell"):
        files.roster_from(bears, "12,4,3,Bo Reed\n34,3,9,Al Moss").save()


def test_a_line_that_may_be_a_game_is_a_doubt(tournament):
    job = files.results_from(tournament, "Jets 3, Bills 0\nOwls edge Elks 21-20\nRams 7, Gulls 3")
    assert job.doubts()[0].startswith("Row 2: “Owls edge Elks 21-20”. That may be a game")


def test_a_name_with_more_in_it_is_a_doubt(tournament):
    assert (
        "“Upset: Owls” is taken as a name" in files.results_from(tournament, "Upset: Owls v Elks").doubts()[0]
    )


def test_a_waiting_list_is_named_and_not_entered(tournament):
    job = files.teams_from(tournament, "Al Moss\n\nWaiting list:\nCy Dunn")
    job.save()
    assert files.teams_of(tournament) == ["Al Moss|Al Moss"]
    assert "Row 4: “Cy Dunn”. Not used: on the waiting list." in job.not_used()


def test_a_flight_is_a_pool(tournament):
    files.teams_from(tournament, "Flight A\nOwls, Al Moss\nBracket B\nElks, Bo Reed").save()
    assert files.teams_of(tournament) == ["Owls|Al Moss|A", "Elks|Bo Reed|B"]
