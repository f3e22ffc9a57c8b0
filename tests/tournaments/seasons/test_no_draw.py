"""A season that is only an imported schedule."""

import re
from datetime import date, datetime

import pytest

from tests.games.passes.holding import Coach
from tests.tournaments.seasons.playing import LATER, ZONE, date_it, move
from tournaments import changes
from tournaments.models import is_season
from tournaments.noticing import watching
from tournaments.services import matches
from tournaments.services.result_imports import import_results
from tournaments.web.pages import FOLLOWS


def schedule(event, *whens):
    """The first team against each of the others in turn. Each is a date, a comma and any time."""
    first, *others = event.team.values()
    rows = [f"{first.name},{other.name},{when}" for other, when in zip(others, whens, strict=False)]
    import_results(tournament=event.tournament, file="\n".join(["home,away,date,time", *rows]).encode())
    return list(event.tournament.matches.order_by("number"))


def games_on(page):
    return [int(pk) for pk in re.findall(r'id="game-(\d+)"', page.text)]


@pytest.fixture
def games(event):
    """Not numbered in the order of their days."""
    schedule(event, "2130-01-17,")
    return schedule(event, "2130-01-17,", "2130-01-03,", "2130-01-10,")


@pytest.mark.parametrize(
    ("whens", "expected"),
    [
        (("2130-01-05,", "2130-01-08,"), False),  # a long weekend
        (("2130-01-03,", "2130-01-09,23:00"), False),  # a week later in UTC
        (("2130-01-03,", "2130-01-10,"), True),
        (("2130-03-07,19:00", "2130-03-14,19:00"), True),  # an hour short, as the clocks change
        (("2130-01-03,19:00", "2130-01-10,"), True),
        ((",", ","), False),
    ],
)
def test_games_a_week_apart_make_a_season(event, whens, expected):
    schedule(event, *whens)
    assert is_season(event.tournament) == expected


def test_a_mistyped_date_does_not_make_a_season_of_a_hall_that_checks_in(event):
    schedule(event, "2130-01-03,", "2131-01-03,")
    event.tournament.check_in = True
    assert not is_season(event.tournament)


def test_its_games_open_on_this_week(games, client, clock):
    clock("2130-01-11 12:00")
    page = client.get("/t/cup/games/")
    assert games_on(page) == [games[2].pk]
    assert "This week" in page.text


def test_a_pass_and_a_teams_page_put_the_next_day_before_a_missed_one(games, client, clock):
    clock("2130-01-09 12:00")
    team = games[0].home
    page = client.get(f"/t/cup/teams/{team.pk}/")
    assert "<b>January 10, 2130</b>" in page.text
    assert changes.MINUTE in page[FOLLOWS].split()
    its_pass = Coach(team).sees()
    assert "Your next game · Game 3" in its_pass
    assert "It was due on January 3, 2130." in its_pass


@pytest.mark.parametrize("by", [move, lambda game, to: matches.update_match(match=game, starts_at=to)])
def test_a_game_that_had_only_a_day_leaves_it_when_it_is_moved(games, client, by):
    by(games[1], LATER)
    assert games_on(client.get("/t/cup/games/", {"week": LATER.date().isoformat()})) == [games[1].pk]
    feed = client.get(f"/t/cup/teams/{games[1].away_id}/games.ics").text
    assert "DTSTART:21300204T190000Z" in feed


def test_dating_a_round_replaces_a_day_that_was_imported(event, stage):
    stage.matches.update(played_on=date(2130, 6, 1))
    date_it(stage)
    assert not stage.matches.exclude(played_on=None).exists()


def test_a_date_that_may_make_a_season_changes_every_page(event):
    _, second = schedule(event, "2130-01-03,19:00", "2130-01-03,21:00")
    with watching(event.tournament.pk) as watch:
        matches.update_match(match=second, starts_at=datetime(2130, 1, 10, 19, tzinfo=ZONE))
    assert watch.touched().anything


def test_a_result_keeps_the_day_that_it_was_played_on(event):
    first, second, *_ = event.team.values()
    file = f"home,away,home_score,away_score,date\n{first.name},{second.name},7,0,2020-01-07"
    import_results(tournament=event.tournament, file=file.encode())
    matches.update_match(match=event.tournament.matches.get(), starts_at=LATER)
    assert event.tournament.matches.get().played_on == date(2020, 1, 7)
