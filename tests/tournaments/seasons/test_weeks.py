import re
from datetime import date, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.forms import Page
from tests.games.passes.holding import Coach
from tests.tournaments.seasons.playing import ZONE, date_it
from tournaments import changes
from tournaments.models import Match
from tournaments.selectors import fixtures
from tournaments.services import matches, seeds, stages
from tournaments.web.pages import FOLLOWS

GAMES, DESK = "/t/cup/games/", "/t/cup/desk/games/"


def rounds_on(page):
    ids = re.findall(r'id="game-(\d+)"', page.text)
    return [Match.objects.get(pk=pk).round for pk in ids]


@pytest.mark.parametrize(
    ("now", "round", "words"),
    [
        ("2129-06-01 12:00", 1, "There are no games this week"),
        ("2130-01-08 23:59", 1, "This week"),  # Monday already, in UTC
        ("2130-01-09 00:00", 2, "This week"),
        ("2130-02-08 12:00", 5, "Last week"),
    ],
)
def test_the_games_page_opens_on_this_week_or_the_nearest(season, client, clock, now, round, words):
    clock(now)
    page = client.get(GAMES)
    assert rounds_on(page) == [round, round]
    assert words in page.text
    assert changes.MINUTE in page[FOLLOWS].split()
    assert f'data-address="/live{GAMES}"' in page.text


def test_it_steps_over_a_week_with_no_games(stage, client, clock):
    date_it(stage, left_out=[date(2130, 1, 10)])
    clock("2130-01-03 12:00")
    assert f'rel="next" href="{GAMES}?week=2130-01-16"' in client.get(GAMES).text
    page = client.get(GAMES, {"week": "2130-01-16"})
    assert rounds_on(page) == [2, 2]
    assert f'data-address="/live{GAMES}?week=2130-01-16"' in page.text
    assert "Back to this week" in page.text
    for week, round in (("2130-01-10", 2), ("9999-12-31", 5), ("0001-01-01", 1), ("soon", 1), ("\x00", 1)):
        assert rounds_on(client.get(GAMES, {"week": week, "team": "x", "page": "-3"})) == [round, round]


def test_a_moved_game_is_in_its_new_week_and_its_rounds_bye_stays(event, season, client):
    moved, other = season.matches.filter(round=1).order_by("pk")
    (idle,) = set(event.team.values()) - {*moved.teams, *other.teams}
    matches.update_match(match=moved, starts_at=datetime(2130, 1, 15, 23, tzinfo=ZONE))
    first, second = (client.get(GAMES, {"week": week}) for week in ("2130-01-02", "2130-01-09"))
    assert (rounds_on(first), rounds_on(second)) == ([1], [2, 2, 1])
    assert f"Bye in round 1:</b> {idle}</p>" in " ".join(first.text.split())
    assert "Bye in round 1" not in second.text


def test_one_teams_games_are_its_whole_season_with_its_bye(event, season, client):
    page = client.get(GAMES, {"team": event.team["A"].pk})
    (bye,) = re.findall(r"Bye in round (\d)", page.text)
    assert rounds_on(page) == [number for number in range(1, 6) if number != int(bye)]
    assert page.text.count("Hosted by Coach") == 4


def test_games_with_no_date_come_after_the_last_week(event, season, client):
    playoff = event.stage("single", takes=2)
    key = f"round-{playoff.pk}-0"
    assert f"?week={key}" in client.get(GAMES, {"week": "2130-01-30"}).text
    assert "No date yet" in client.get(GAMES, {"week": key}).text


def test_a_league_with_no_dates_opens_on_the_round_being_played(event, client):
    league = event.stage("league", season_games=4)
    for game in league.matches.filter(round=1):
        event.score(f"{game.home} 7-0 {game.away}")
    page = client.get(GAMES)
    assert set(rounds_on(page)) == {2}
    assert "No date yet" in Coach(event.team["A"]).sees()


def test_a_weekend_has_all_its_games_on_one_page(stage, client):
    page = client.get(GAMES)
    assert len(rounds_on(page)) == 10
    assert changes.MINUTE not in page[FOLLOWS].split()
    assert not [words for words in ("week", "Hosted by", "Bye in") if words in page.text]


@pytest.mark.parametrize(
    ("now", "overdue"), [("2130-01-03 23:59", 0), ("2130-01-04 00:00", 1), ("2131-01-01", 3)]
)
def test_on_a_pass_a_game_with_no_result_does_not_hide_the_next(season, clock, now, overdue):
    clock(now)
    team = season.matches.filter(round=1).earliest("pk").home
    games = fixtures.matches_of(team).order_by("round")
    page = Coach(team).look()
    assert page.text.count("has no result") == overdue
    assert f"Your next game · Game {games[overdue].number} ·" in page.text
    assert changes.MINUTE in page[FOLLOWS].split()


def boxes(game, home, away):
    return {f"{game.pk}-home_score": home, f"{game.pk}-away_score": away}


def test_a_commissioner_types_results_on_the_weeks_list(season, clock, signed_in, director):
    clock("2130-01-11 12:00")
    desk, (one, other) = signed_in(director), season.matches.filter(round=3).order_by("pk")
    this_week, earlier = desk.get(DESK).text.split("Earlier games with no result")
    assert (this_week.count("-home_score"), earlier.count("-home_score")) == (2, 2)

    week = Page(desk.get(DESK, {"week": "2130-01-16"}))
    reply = desk.post(*week.press("Save", **boxes(one, 9, 3), **boxes(other, 0, 0)))
    assert reply.url == f"{DESK}?week=2130-01-16"
    results = season.matches.filter(status="final").order_by("pk")
    assert list(results.values_list("home_score", "away_score")) == [(9, 3), (0, 0)]


@pytest.mark.parametrize(
    "fault", ["needs both its scores", "has a score from someone else", "have just changed"]
)
def test_one_result_at_fault_saves_none_and_loses_no_typing(event, season, signed_in, director, fault):
    desk, (one, other) = signed_in(director), season.matches.filter(round=1).order_by("pk")
    typed = boxes(one, 9, 3) | boxes(other, 7, "" if fault == "needs both its scores" else 0)
    form = Page(desk.get(DESK, {"week": "2130-01-02"})).press("Save", **typed)
    if fault == "has a score from someone else":
        event.score(f"{other.home} 1-0 {other.away}")
    if fault == "have just changed":
        seeds.swap_seeds(one=season.seats.get(team=other.home), other=season.seats.get(team=other.away))
    refused = desk.post(*form)
    one.refresh_from_db()
    assert (fault in refused.text, one.begun) == (True, False)
    assert Page(refused).press("Save")[1][f"{one.pk}-home_score"] == ["9"]


def test_query_counts_do_not_grow_with_teams(event, season, client, signed_in, director):
    desk, coach, counts = signed_in(director), Coach(event.team["A"]), []
    feed = f"/t/cup/teams/{event.team['A'].pk}/games.ics"
    for newcomers in ("", "FGHI"):
        for name in newcomers:
            stages.add_late_entry(stage=season, team=event.enter(name))
        date_it(season)
        with CaptureQueriesContext(connection) as queries:
            replies = [client.get(GAMES), client.get(feed), desk.get(DESK), coach.look()]
        assert {reply.status_code for reply in replies} == {200}
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_desk_opens_on_the_schedule_in_a_season_and_on_the_floor_otherwise(stage, director, client):
    client.force_login(director)
    assert 'href="/t/cup/desk/floor/">Desk' in client.get(GAMES).text
    date_it(stage)
    assert f'href="{DESK}">Desk' in client.get(GAMES).text


def test_a_gamecast_says_where_the_game_will_be(stage, client):
    date_it(stage, place="The fire hall")
    assert "The fire hall" in client.get(f"{GAMES}{stage.matches.filter(round=1).earliest('pk').pk}/").text


def test_a_league_that_is_just_drawn_is_offered_its_dates(event, director, client):
    client.force_login(director)
    league = event.stage("league", season_games=4)
    assert "Date the rounds" in client.get("/t/cup/desk/draw/").text
    date_it(league)
    assert "Date the rounds" not in client.get("/t/cup/desk/draw/").text
