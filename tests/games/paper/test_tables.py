"""The full tables of the leaders, and a team's season."""

import re

import pytest

from games.paper import services, wording
from games.watch import leaders
from tests.api.calling import Caller
from tournaments.actor import COMMAND


@pytest.fixture
def cup(field_of):
    cup = field_of(3)
    cup.stage("pools")
    for score in ("A 21-7 B", "A 7-14 C", "B 3-0 C"):
        cup.score(score)
    give(cup, "AB", A="12: 6 of 8, 175 yards, 2 TD\n32: 2 rushes, 9 yards", B="7: 9 of 10, 90 yards")
    give(cup, "AC", A="12: 2 of 8, 25 yards\n9: 90 passing yards")
    return cup


def give(cup, pair, **typed):
    match = cup.game(pair)
    lines = {side: wording.read(typed.get(getattr(match, side).name, ""), {}) for side in ("home", "away")}
    services.save_paper(match=match, points=[], lines=lines, actor=COMMAND)


def rows(page):
    found = re.findall(r"<tr>\s*(?:<td>.*?</td>\s*)?<th scope=\"row\".*?</tr>", page.text, re.DOTALL)
    return [" ".join(re.sub(r"<[^>]+>", " ", row).split()) for row in found]


def test_a_table_has_everyone_and_those_who_are_level_share_a_rank(cup, client):
    assert rows(client.get("/t/cup/leaders/passing/")) == [
        "1 #12 A 200 2 0 8 16 50.0 2",
        "2 #9 A 90 0 0 0 0 – 1",
        "2 #7 B 90 0 0 9 10 90.0 1",
    ]


def test_a_heading_sorts_and_sorts_back_without_a_script_and_each_order_can_be_kept(cup, client):
    page, orders = client.get("/t/cup/leaders/passing/"), []
    for _ in range(2):
        query = re.search(r'href="(\?sort=completed[^#]*)#', page.text)[1].replace("&amp;", "&")
        page = client.get(f"/t/cup/leaders/passing/{query}")
        assert (page["Cache-Control"], page.cookies) == ("public, no-cache", {})
        orders.append(re.findall(r"#\d+", " ".join(rows(page))))
    assert orders == [["#7", "#12", "#9"], ["#12", "#7", "#9"]]


def test_fewest_points_allowed_lead_and_a_team_with_only_scores_has_no_yards(cup, client):
    assert rows(client.get("/t/cup/leaders/teams/?sort=allowed")) == [
        "1 C Coach C 2 14 7.0 10 5.0 – – – – –",
        "2 A Coach A 2 28 14.0 21 10.5 290 9 0 0 0",
        "2 B Coach B 2 10 5.0 21 10.5 90 0 0 0 0",
    ]


def test_a_long_table_keeps_its_order_from_page_to_page(cup, client, monkeypatch):
    monkeypatch.setattr(leaders, "ROWS_A_PAGE", 2)
    first = client.get("/t/cup/leaders/teams/?sort=points&reverse")
    more = re.search(r'href="([^"]+)">More', first.text)[1].replace("&amp;", "&")
    assert [row[:3] for row in rows(first) + rows(client.get(f"/t/cup/leaders/teams/{more}"))] == [
        "3 B",
        "2 C",
        "1 A",
    ]


def test_a_table_that_does_not_exist_is_not_found_and_an_unknown_order_is_the_usual(cup, client):
    assert client.get("/t/cup/leaders/punting/").status_code == 404
    assert rows(client.get("/t/cup/leaders/teams/?sort=x&page=x")) == rows(
        client.get("/t/cup/leaders/teams/")
    )


def test_a_teams_season_has_its_totals_and_only_its_own_players(cup, client):
    page = client.get(f"/t/cup/teams/{cup.team['A'].pk}/statistics/")
    assert "<dt>Points a game</dt><dd>14.0</dd>" in page.text
    assert rows(page) == ["#12 200 2 0 8 16 50.0 2", "#9 90 0 0 0 0 – 1", "#32 9 2 4.5 0 1"]


def test_a_program_gets_the_same_tables(cup):
    anyone = Caller()
    assert anyone.listed("leaders/passing/?sort=completed", "number") == ["7", "12", "9"]
    (row,) = anyone.get(f"leaders/teams/?team={cup.team['C'].pk}")["results"]
    assert (row["rank"], row["figures"]["points"], row["figures"]["rushing_yards"]) == (2, 14, None)
    assert "passing_yards" in anyone("GET", "leaders/passing/?sort=x", status=400)["sort"][0]


def test_what_a_teams_receivers_caught_was_passed_though_its_passer_has_no_line(cup, client):
    give(cup, "BC", B="7: 1 of 1, 10 yards\n80: 3 catches, 30 yards", C="80: 4 catches, 120 yards")
    table = rows(client.get("/t/cup/leaders/teams/?sort=allowed"))
    assert [row.split()[-5] for row in table] == ["120", "290", "120"]
    assert "60.0" in client.get("/t/cup/leaders/").text
