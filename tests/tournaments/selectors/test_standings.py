import csv
import io

import pytest

from tests.events import TOSS, event, finished, ruling
from tests.games.scoring import log_events, undo_to
from tournaments.services import matches, teams


def download(client):
    return list(csv.reader(io.StringIO(client.get("/t/cup/standings.csv").content.decode("utf-8-sig"))))


def totals(client):
    return {row[2]: ",".join(row[4:12]) for row in download(client)[1:]}


def test_the_file_has_the_published_columns_and_opens_in_excel(client, match):
    log_events(match, finished(7, 10))
    assert client.get("/t/cup/standings.csv").content == (
        b"\xef\xbb\xbfpool,rank,team,coach,played,wins,losses,ties,"
        b"points_for,points_against,difference,points,decided_by,status\r\n"
        b",1,Jets,Coach Mach,1,1,0,0,10,7,3,2,points,\r\n"
        b",2,Bears,Coach Bruin,1,0,1,0,7,10,-3,0,points,\r\n"
    )


def test_only_finished_games_count(client, match):
    log_events(match, finished(7, 7))
    assert totals(client)["Bears"] == "1,0,0,1,7,7,0,1"
    undo_to(match, 3)
    assert totals(client)["Bears"] == "0,0,0,0,0,0,0,0"


@pytest.mark.parametrize(
    ("home", "away", "row"),
    [(21, 3, "1,1,0,0,1,0,1,2"), (3, 3, "1,1,0,0,1,0,1,2"), (3, 21, "1,1,0,0,21,3,18,2")],
)
def test_a_forfeit_counts_one_nil_unless_its_winner_was_ahead(client, match, home, away, row):
    log_events(match, [TOSS, ruling(score={"home": home, "away": away}), event("forfeit", side="home")])
    match.refresh_from_db()
    assert (totals(client)["Jets"], match.home_score) == (row, home)


def test_an_exhibition_counts_for_nothing(client, tournament, bears, jets):
    log_events(matches.add_match(tournament=tournament, home=bears, away=jets, counts=False), finished(7, 0))
    assert totals(client)["Bears"] == "0,0,0,0,0,0,0,0"


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-2+3", "@x"])
def test_a_name_that_looks_like_a_formula_stays_text(client, tournament, name):
    teams.enter_team(tournament=tournament, name=name, coach=name)
    assert download(client)[1][2:4] == [f"'{name}"] * 2
