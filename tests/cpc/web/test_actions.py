"""Each button has its own address, and nobody is stranded there."""

import re

import pytest
from django.test import Client

from tests.cpc.areas import accounts, games, teams
from tests.cpc.writes import Hall
from tests.forms import Page
from tournaments.models import Player


@pytest.fixture
def hall(db):
    return Hall()


def test_cancel_leads_back_to_the_page_that_asked(hall):
    stage = hall.event.stage("swiss")
    hall.event.play(stage)
    hall.event.score("A 7-0 B")
    game = hall.at("match", hall.event.game("AB").pk)
    asking = [
        (hall.at("stage", stage.pk), "Pair the next round"),
        (game, "Clear the typed score"),
        (game, "Save the score"),
        (hall.at("conduct", hall.team.pk), "Expel"),
    ]
    for page, button in asking:
        asked = hall.client.post(*hall.fill(page, button, reason="Threw a base")).text
        assert re.search(r'href="([^"]+)">Cancel', asked)[1] == page


def test_signing_in_after_a_form_was_turned_away_leads_to_its_page(hall):
    sign_in = Client().post(*games.type_a_score(hall)).url
    reply = hall.client.get(sign_in.partition("?next=")[2])
    assert reply.url == hall.at("match", hall.match.pk)


@pytest.mark.parametrize(
    ("prepare", "wrong", "why"),
    [
        (games.type_a_score, {"home_score": "1234"}, "Give a whole number from 0 to 999."),
        (games.set_a_games_time, {"starts_at": "1066-10-14T09:00"}, "Check the year."),
        (games.set_the_times, {"first": "1066-10-14T09:00"}, "Check the year."),
        (teams.check_the_equipment, {"spare_bases": "1234"}, "Give a whole number from 0 to 99."),
        (accounts.sanction_a_coach, {"reason": "x" * 201}, "at most 200 characters"),
    ],
)
def test_a_refused_form_is_shown_again_on_a_page_whose_forms_all_say_where_they_go(hall, prepare, wrong, why):
    address, data = prepare(hall)
    reply = hall.client.post(address, data | wrong)
    (typed,) = wrong.values()
    assert why in reply.text
    assert f'value="{typed}"' in reply.text
    assert all(form.get("action") for form in Page(reply).forms if form.get("method") == "post")


def test_more_rows_keeps_what_was_typed_and_saves_it_only_when_asked(hall):
    address, data = hall.fill(hall.at("roster", hall.team.pk), "More rows")
    data["number"][0] = "12"
    longer = hall.client.post(address, data)
    assert (longer.text.count('name="number"'), Player.objects.count()) == (22, 0)
    hall.client.post(*Page(longer).press("Save roster"))
    assert Player.objects.get().number == "12"


def test_a_games_board_and_its_time_do_not_make_each_other_stale(hall):
    forms = games.set_a_games_board(hall), games.set_a_games_time(hall)
    for form in forms:
        hall.client.post(*form)
    hall.match.refresh_from_db()
    assert (hall.match.board, hall.match.starts_at.year) == (2, 2030)


def test_a_choice_that_is_gone_is_refused_on_its_page(hall):
    address, data = games.take_a_game_off_its_board(hall)
    reply = hall.client.post(address, data | {"game": 999}, follow=True)
    assert (reply.request["PATH_INFO"], "no longer there" in reply.text) == (hall.at("floor"), True)
