"""Coaches, and teams of one name, in pasted lists and files."""

import json

import pytest
from django.urls import reverse

from cpc.commands.lookup import team_named
from games.services.imports import import_game
from tests.forms import submit
from tests.tournaments.coaches.test_identifying import ban, enter, labels
from tournaments.errors import Problem
from tournaments.models import Coach
from tournaments.services import imports
from tournaments.services.result_imports import import_results
from tournaments.sheets import exports
from tournaments.sheets.writing import FORMATS

COWBOYS = "Cowboys, Coach Prong\nCowboys, Coach Dial"


def paste(tournament, text):
    return imports.import_teams(tournament=tournament, file=text.encode(), pasted=True)


def entries(tournament):
    return [(team.name, team.coach and team.coach.in_full) for team in tournament.teams.order_by("pk")]


def test_a_lone_name_is_a_coach_unless_it_is_a_club_or_a_team_that_is_entered(spring):
    enter(spring, "Hornets")
    text = "1. Ann Lee\nHornets\nGreen Bay Packers\nOakland (Travers)\n, Washington"
    paste(spring, text)
    assert entries(spring) == [
        ("Hornets", None),
        ("Ann Lee", "Ann Lee"),
        ("Green Bay Packers", None),
        ("Oakland", "Travers"),
        ("Washington", "Washington"),
    ]
    assert paste(spring, text) == []


def test_a_line_that_plainly_has_the_coach_first_is_turned_round(bears, spring):
    lines = paste(spring, "Coach Bruin, Cubs\nAnn Lee, Packers\nOwls, Washington\nLions, Bo Bills")
    assert entries(spring) == [
        ("Cubs", "Coach Bruin"),
        ("Packers", "Ann Lee"),
        ("Owls", "Washington"),
        ("Lions", "Bo Bills"),
    ]
    assert sum("is taken as the coach" in line for line in lines) == 2


def test_a_header_settles_which_is_the_coach(spring):
    paste(spring, "team, coach\nOwls, Bo Bills")
    assert entries(spring) == [("Owls", "Bo Bills")]


def test_a_team_column_still_makes_teams(spring):
    paste(spring, "team\nAnn Lee")
    assert entries(spring) == [("Ann Lee", None)]


def test_a_team_named_after_its_coach_gets_a_name(spring):
    paste(spring, "Ann Lee")
    assert paste(spring, "Packers, Ann Lee") == ["Update Packers, Ann Lee"]
    assert (entries(spring), spring.teams.get().colour) == ([("Packers", "Ann Lee")], "#203731")
    assert paste(spring, "ann lee.") == []


@pytest.mark.parametrize(
    "line", ["Coach Bruin.", "Cubs, Coach Bruins", "Coach Bruin (Tulsa)", "Coach Bruin, Cubs"]
)
def test_a_ban_reaches_a_pasted_name(bears, spring, line):
    ban(bears.coach)
    with pytest.raises(Problem, match=r"Row 1: .*banned"):
        paste(spring, line)


def test_the_set_up_says_how_each_doubtful_name_was_taken(bears, jets, spring, director, signed_in):
    text = f"Coach Brun\n{jets.coach}"
    shown = submit(signed_in(director), reverse("draw", args=["spring"]), "See what it takes", teams=text)
    assert "Coach Brun is taken as someone new, and not as Coach Bruin" in shown.text
    assert f"{jets.coach} brings Jets from" in shown.text
    assert not spring.teams.exists()


def test_brackets_make_a_namesake_and_then_pick_one(tournament, bears, spring):
    paste(tournament, "Cubs, Coach Bruin (Tulsa)")
    with pytest.raises(Problem, match=r"More than one coach.*in brackets"):
        paste(spring, "Coach Bruin")
    text = f"Coach Bruin (tulsa)\nCoach Bruin (#{bears.coach_id})"
    paste(spring, text)
    assert entries(spring) == [("Cubs", "Coach Bruin (Tulsa)"), ("Bears", "Coach Bruin")]
    assert (paste(spring, text), Coach.objects.count()) == ([], 2)


def test_two_coaches_field_the_cowboys_and_the_bare_name_is_refused(spring):
    paste(spring, COWBOYS)
    assert labels(spring) == ["Cowboys (Coach Prong)", "Cowboys (Coach Dial)"]
    assert paste(spring, COWBOYS) == []
    assert team_named(spring, "coach dial") == team_named(spring, "Cowboys (Coach Dial)")
    both = r"could be Cowboys \(Coach Prong\) or Cowboys \(Coach Dial\)"
    with pytest.raises(Problem, match=both):
        team_named(spring, "Cowboys", create=True)
    with pytest.raises(Problem, match=both):
        import_results(tournament=spring, file=b"Cowboys,Coach Dial,7,0", pasted=True, create=True)
    with pytest.raises(Problem, match=both):
        imports.import_roster(team=spring.teams.first(), file=b"team,number\nCowboys,7\nJets,8")


def test_their_exports_import_again_unchanged(spring):
    paste(spring, COWBOYS)
    import_results(
        tournament=spring,
        file=b"home,away,home_score,away_score,winner,ending\nCoach Prong,Coach Dial,7,0,Coach Dial,forfeit",
    )
    for team in spring.teams.all():
        imports.import_roster(team=team, file=b"team,number\nCoach Prong,7\nCowboys (Coach Dial),8")
    csv = FORMATS["csv"].write
    assert import_results(tournament=spring, file=csv(exports.results_sheet(spring))) == []
    for team, number in zip(spring.teams.order_by("pk"), "78", strict=True):
        assert imports.import_roster(team=team, file=csv(exports.roster_sheet(spring))) == []
        assert team.players.get().number == number


def test_a_log_picks_among_teams_of_one_name_by_their_coaches(spring):
    home, away = ({"name": "Cowboys", "coach": coach} for coach in ("Coach Prong", "Coach Dial"))
    log = json.dumps({"format": 1, "home": home, "away": away, "events": []}).encode()
    import_game(tournament=spring, file=log, create=True)
    match, _ = import_game(tournament=spring, file=log)
    assert [str(team) for team in match.teams] == labels(spring)
    assert labels(spring) == ["Cowboys (Coach Prong)", "Cowboys (Coach Dial)"]


def test_a_logs_preview_tells_of_a_near_match(bears, spring, director, signed_in):
    log = {
        "format": 1,
        "home": {"name": "Cubs", "coach": "Coach Brun"},
        "away": {"name": "Owls"},
        "events": [],
    }
    sent = {"what": "game", "create": "on", "cells": json.dumps(log)}
    shown = submit(signed_in(director), reverse("files", args=["spring"]), "Preview", **sent)
    assert "Coach Brun is taken as someone new, and not as Coach Bruin" in shown.text
