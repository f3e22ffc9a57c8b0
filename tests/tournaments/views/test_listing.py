"""What the schedules and the exported tables say."""

import re

import pytest

from tournaments.services import conduct, matches, results, stages
from tournaments.sheets.exports import forum_table


@pytest.mark.parametrize("page", ["games/", "games/print/", "desk/games/"])
def test_swiss_rounds_are_listed_before_the_playoff_that_they_lead_to(field_of, signed_in, director, page):
    cup = field_of(4)
    swiss, _ = cup.stage("swiss"), cup.stage("single", takes=2)
    cup.play(swiss)
    stages.pair_swiss_round(stage=swiss)
    titles = re.findall(r"(?:· |<td>)(Round \d|Championship)", signed_in(director).get(f"/t/cup/{page}").text)
    assert titles == ["Round 1", "Round 1", "Round 2", "Round 2", "Championship"]


def test_challenges_are_printed_before_the_playoff(field_of, client):
    cup = field_of(2)
    cup.stage("challenge")
    cup.stage("single", takes=2)
    matches.add_match(tournament=cup.tournament, home=cup.team["A"], away=cup.team["B"])
    page = client.get("/t/cup/games/print/").text
    assert page.index("Coach A</small>") < page.index("<td>Championship</td>")


def test_the_printed_schedule_says_who_advanced_from_a_tie(field_of, client):
    cup = field_of(4)
    cup.stage("single")
    cup.score("A 7-7 D")
    cup.score("B 7-0 C")
    results.send_through(match=cup.game("AD"), team=cup.team["D"])
    page = client.get("/t/cup/games/print/").text
    assert ("<td>7-7, D advanced</td>" in page, "<td>7-0</td>" in page) == (True, True)


def test_exports_say_who_was_withdrawn_or_expelled(field_of, client):
    cup = field_of(3)
    cup.stage("pools")
    conduct.withdraw(team=cup.team["B"])
    conduct.expel(team=cup.team["C"], reason="x")
    said = {"A": "", "B": "Withdrawn", "C": "Expelled"}
    assert {row["team"]: row["status"] for row in client.get("/t/cup/standings.json").json()} == said
    (table,) = client.get("/api/v1/tournaments/cup/standings/").json()["tables"]
    assert {row["team"]["name"]: row["status"] for row in table["rows"]} == said
    rows = re.findall(r"^ \d  (\w) \(Coach \w\) [ \d]+(\w*)$", forum_table(cup.tables()), re.MULTILINE)
    assert dict(rows) == said
