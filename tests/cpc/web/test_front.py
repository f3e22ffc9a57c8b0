"""The front page."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.events import TOSS
from tests.games.scoring import log_events
from tournaments import changes
from tournaments.models import Match, Stage, Tournament
from tournaments.services import matches, stages
from tournaments.web.pages import FOLLOWS


@pytest.fixture(autouse=True)
def admin(db):
    return User.objects.create_superuser("admin")


def phase(client):
    (found,) = re.findall(r'<section id="(\w+)" class="phase">', client.get("/").text)
    return found


def days_pass(days):
    Match.objects.update(touched_at=F("touched_at") - timedelta(days=days))


def test_a_first_start_offers_one_game_beside_a_tournament(signed_in, admin, client):
    page = signed_in(admin).get("/").text
    assert page.index("Play one game") < page.index("Run a tournament")
    member = signed_in(User.objects.create_user("member")).get("/").text
    assert ("Play one game" in member, "Run a tournament" in member) == (True, False)
    assert "Play one game" not in client.get("/").text


def test_a_tournament_is_coming_then_live_then_finished(field_of, client):
    cup = field_of(3)
    pools = cup.stage("pools")
    assert phase(client) == "coming"
    log_events(cup.game("AB"), [TOSS])
    assert phase(client) == "live"
    assert "1 game under way" in client.get("/").text
    cup.score("A 7-0 B")
    days_pass(14)
    assert phase(client) == "live"
    cup.play(pools)
    assert phase(client) == "finished"


def test_one_that_was_abandoned_or_never_began_is_not_live_or_coming_for_ever(field_of, client):
    cup = field_of(3)
    cup.stage("pools")
    Tournament.objects.update(starts_on=timezone.localdate() - timedelta(days=60))
    assert phase(client) == "finished"
    cup.score("A 7-0 B")
    assert phase(client) == "live"
    days_pass(60)
    assert phase(client) == "finished"


def test_an_open_challenge_is_live_between_games_until_it_is_closed(field_of, client):
    cup = field_of(2)
    cup.stage("challenge")
    matches.add_match(tournament=cup.tournament, home=cup.team["A"], away=cup.team["B"])
    cup.score("A 7-0 B")
    assert phase(client) == "live"
    Stage.objects.update(closed=True)
    assert phase(client) == "finished"


def test_a_swiss_stage_is_live_between_rounds(field_of, client):
    cup = field_of(4)
    swiss = cup.stage("swiss", rounds=2)
    cup.play(swiss)
    assert phase(client) == "live"
    stages.pair_swiss_round(stage=swiss)
    cup.play(swiss)
    assert phase(client) == "finished"


def test_with_no_draw_it_is_live_for_some_hours_after_a_game(field_of, client):
    cup = field_of(2)
    matches.add_match(tournament=cup.tournament, home=cup.team["A"], away=cup.team["B"])
    cup.score("A 7-0 B")
    assert phase(client) == "live"
    days_pass(1)
    assert phase(client) == "finished"


def test_it_follows_no_tournament_so_no_play_renders_it_again(match, client):
    assert set(client.get("/")[FOLLOWS].split()) == {changes.SITE, changes.MINUTE}


def test_a_thousand_tournaments_take_the_same_queries_and_are_all_reached(tournament, client):
    def queries():
        with CaptureQueriesContext(connection) as asked:
            client.get("/")
        return len(asked)

    few = queries()
    Tournament.objects.bulk_create(Tournament(slug=f"t{n}", name="T", published=True) for n in range(999))
    assert queries() == few
    assert client.get("/").text.count("card listing") == 12
    pages = [client.get(f"/?show=coming&page={n}").text for n in range(1, 23)]
    assert len({slug for page in pages for slug in re.findall(r'href="/t/(\w+)/"', page)}) == 1000
    assert client.get("/?show=coming&page=" + "9" * 17).status_code == 200


def test_a_league_is_not_finished_while_it_waits_for_its_first_game_or_rests_until_a_date(field_of, client):
    cup = field_of(3)
    cup.stage("pools")
    Tournament.objects.update(starts_on=timezone.localdate() - timedelta(days=9))
    assert phase(client) == "coming"
    Tournament.objects.update(starts_on=timezone.localdate() - timedelta(days=90))
    Match.objects.update(starts_at=timezone.now() + timedelta(days=7))
    assert phase(client) == "coming"
    cup.score("A 7-0 B")
    days_pass(60)
    assert phase(client) == "live"


def test_a_first_start_leads_to_a_series_as_the_manual_says(signed_in, admin):
    assert 'href="/new-series/"' in signed_in(admin).get("/").text


def test_old_results_that_were_imported_just_now_are_not_live(field_of, client):
    cup = field_of(2)
    matches.add_match(tournament=cup.tournament, home=cup.team["A"], away=cup.team["B"])
    cup.score("A 7-0 B")
    Match.objects.update(played_on=timezone.localdate() - timedelta(days=400))
    assert phase(client) == "finished"
