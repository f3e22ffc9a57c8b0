"""What spectators are told of the teams, and what a page says that it leaves out."""

import re

import pytest
from msgspec.structs import replace

from tournaments import scores
from tournaments.models import Match
from tournaments.services import conduct, results, stages, teams, tournaments


def next_up(client, team):
    page = client.get(f"/t/cup/teams/{team.pk}/").text
    box = re.search(r'<div class="next-up">(.*?)</div>', page, re.DOTALL)[1]
    return " | ".join(re.findall(r"<(?:b|span)>(.*?)</", box))


def enter(tournament, count):
    return [teams.enter_team(tournament=tournament, name=f"Team {n:03}") for n in range(count)]


def test_a_knockouts_teams_are_listed_and_lead_to_their_pages(client, field_of):
    cup = field_of(4)
    cup.stage("single")
    conduct.withdraw(team=cup.team["D"])
    assert 'href="/t/cup/teams/"' in client.get("/t/cup/bracket/").text
    page = client.get("/t/cup/teams/").text
    assert re.findall(r'href="/t/cup/teams/(\d+)/"', page) == [str(team.pk) for team in cup.team.values()]
    assert "Coach A" in page
    assert "Withdrawn" in page


def test_a_teams_page_says_how_its_knockout_ended(client, field_of):
    cup = field_of(4)
    knockout = cup.stage("single")
    cup.score("A 7-0 D")
    assert next_up(client, cup.team["D"]) == f"Knocked out | Its run in {knockout} ended in game 1."
    cup.play(knockout)
    assert next_up(client, cup.team["A"]) == "Champion | Won Test Cup."
    assert next_up(client, cup.team["B"]) == f"Finished 2nd | {knockout} is over."
    assert next_up(client, cup.team["D"]).startswith("Knocked out")


def test_nobody_is_knocked_out_by_a_tie_or_a_result_that_is_not_confirmed(client, field_of):
    cup = field_of(4)
    cup.stage("single")
    cup.score("B 7-7 C")
    assert next_up(client, cup.team["C"]) == "Not known yet | The director will say who advances from game 2."
    results.type_score(match=cup.game("AD"), score=replace(scores.final(7, 0), provisional=True))
    assert next_up(client, cup.team["D"]) == "Not known yet | The result of game 1 has yet to be confirmed."


def test_the_finals_winner_is_not_left_waiting_for_a_game_while_third_place_is_played(client, field_of):
    cup = field_of(4)
    cup.stage("single", third_place=True)
    for result in ("A 7-0 D", "B 7-0 C", "A 7-0 B"):
        cup.score(result)
    assert next_up(client, cup.team["A"]).startswith("Won its last game")
    cup.score("C 7-0 D")
    assert next_up(client, cup.team["C"]).startswith("Finished 3rd")


def test_a_team_with_a_bye_is_told_so(client, field_of):
    cup = field_of(3)
    swiss = cup.stage("swiss", rounds=2)
    resting = Match.objects.get(ending=scores.BYE).home
    assert next_up(client, resting) == f"Has a bye | It sits out round 1 of {swiss}."


def test_a_team_that_has_played_out_its_pool_is_not_promised_a_game(client, field_of):
    cup = field_of(3)
    cup.play(cup.stage("pools"))
    assert next_up(client, cup.team["A"]).startswith("Champion")
    assert next_up(client, cup.team["C"]).startswith("Finished 3rd")


def test_the_hall_shows_every_row_and_the_home_page_counts_those_it_leaves_out(client, tournament):
    entered = enter(tournament, 35)
    hall = client.get("/t/cup/tv/").text
    assert [team for team in entered if team.name not in hall] == []
    assert "And 19 more teams" in client.get("/t/cup/").text


def test_the_home_page_counts_the_tables_that_it_leaves_out(client, tournament):
    enter(tournament, 36)
    stages.add_stage(tournament=tournament, format="pools", pool_count=18)
    assert "And 2 more tables" in client.get("/t/cup/").text


def test_the_home_page_says_that_there_is_more_of_a_bracket(client, tournament):
    enter(tournament, 64)
    stages.add_stage(tournament=tournament, format="single")
    assert "And 4 more parts of this bracket" in client.get("/t/cup/").text


@pytest.mark.parametrize("path", ["", "teams/", "tv/", "boards/1/", "boards/1/overlay/", "games/1/overlay/"])
def test_a_page_that_waits_is_the_same_for_a_private_tournament_as_for_none(path, client, tournament, match):
    tournaments.publish(tournament=tournament, published=False)
    private, missing = (client.get(f"/t/{slug}/{path}") for slug in ("cup", "cap"))
    assert private.status_code == missing.status_code == 404
    assert "waiting.js" in private.text
    assert private.text == missing.text.replace("/t/cap/", "/t/cup/")
    assert private.headers == missing.headers
