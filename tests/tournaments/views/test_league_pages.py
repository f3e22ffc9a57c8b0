import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cpc.demo import league as demo
from tests.forms import Page, submit
from tests.tournaments.directing import Event
from tournaments.services import stages, teams, tournaments


@pytest.fixture
def desk(signed_in, director):
    return signed_in(director)


def test_bands_are_set_on_the_ranking_page_and_the_table_adds_them_up(desk, client, tournament):
    event = Event(tournament, 2)
    event.stage("league")
    event.score("A 14-7 B")
    assert "for 1 win" not in client.get("/t/cup/standings/").text
    half = submit(desk, "/t/cup/desk/ranking/", "See what changes", band_0_scored=8)
    assert "A band needs both" in half.text
    bands = {"band_0_scored": 8, "band_0_points": 2, "band_2_scored": 0, "band_2_points": 1}
    desk.post(*Page(submit(desk, "/t/cup/desk/ranking/", "See what changes", **bands)).press("Confirm"))
    shown = client.get("/t/cup/standings/").text
    assert "2 for 1 win + 2 for the score in 1 game" in shown
    assert "1 for 0 to 7, 2 for 8 or more" in shown


@pytest.mark.parametrize(
    ("format", "options", "kind"),
    [("pools", {"pool_count": 2}, "pools"), ("league", {"divisions": "NS"}, "divisions")],
)
def test_the_desk_says_what_to_do_when_several_tables_name_no_champion(
    desk, tournament, format, options, kind
):
    event = Event(tournament, 4)
    stage = event.stage(format, **options)
    advice = f"has 2 {kind} and no playoff, so it names no champion"
    assert advice in desk.get("/t/cup/desk/draw/").text
    assert advice in desk.get(reverse("stage", args=["cup", stage.pk])).text
    assert event.decisions() == []
    event.play(stage)
    assert advice in event.decisions()[0]
    event.play(event.stage("single", takes=2))
    assert (event.champion(), event.decisions()) == ("A", [])
    assert advice not in desk.get("/t/cup/desk/draw/").text


def test_a_team_is_asked_for_its_division_only_where_there_are_divisions(desk, tournament):
    team = Event(tournament, 1).team["A"]
    address = f"/t/cup/desk/teams/{team.pk}/"
    assert 'name="division"' not in desk.get(address).text
    teams.enter_team(tournament=tournament, name="B", division="East")
    submit(desk, address, "Save", division="east")
    assert Event(tournament, 0).ranks() == {"east Division": "1A 1B"}


def test_a_larger_leagues_standings_take_no_more_queries(client, director):
    counts = []
    for size in (4, 12):
        tournament = tournaments.create_tournament(
            director=director, slug=f"of-{size}", name="L", published=True
        )
        league = Event(tournament, 0)
        for n in range(size):
            teams.enter_team(tournament=tournament, name=f"Team {n}", division=f"D{n // 2}")
        stages.add_stage(
            tournament=tournament, format="single", source=league.stage("league"), takes=size // 2
        )
        with CaptureQueriesContext(connection) as queries:
            assert "D1 Division" in client.get(f"/t/of-{size}/standings/").text
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_demo_has_a_league_in_mid_season(client, director, official):
    tournament = demo.build(director, official)
    assert tournament.matches.filter(status="final").count() == 20
    assert tournament.matches.filter(status="scheduled", starts_at__isnull=False).count() == 12
    assert "Division leader" in client.get(f"/t/{demo.SLUG}/standings/").text
