"""A write happens once, on what its sender saw."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta
from threading import Barrier

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.db.models import F
from django.test import Client
from django.urls import resolve

from cpc.models import Receipt, Token
from tests.cpc.areas import accounts, api, games, setting_up, teams
from tests.cpc.routes import ROUTES
from tests.cpc.writes import WRITES, Hall
from tests.forms import Page, fill, submit
from tournaments.models import Invitation, Match, Tournament

APPS = ("auth", "cpc", "games", "tournaments")
each_write = pytest.mark.parametrize("prepare", WRITES, ids=lambda prepare: prepare.__name__)


@pytest.fixture
def hall(db):
    return Hall()


def sender(hall, address, data):
    """Each sending has the cookies of before the first, as when a second tap cuts the first answer off."""
    cookies = deepcopy(hall.client.cookies)

    def send():
        client = Client(**hall.client.defaults)
        client.cookies = deepcopy(cookies)
        if address.startswith("/api/"):
            return client.post(address, data, "application/json", headers={"Idempotency-Key": "k"})
        return client.post(address, data)

    return send


def answer(reply):
    return reply.status_code, reply.get("Location"), reply.content


def stored():
    """Without when each account last signed in, which a repeat may move."""
    tables = {}
    for model in apps.get_models():
        if model._meta.app_label in APPS:
            columns = [field.attname for field in model._meta.concrete_fields if field.name != "last_login"]
            tables[model._meta.label] = list(model.objects.order_by("pk").values_list(*columns))
    return tables


def sizes():
    revisions = list(Tournament.objects.order_by("pk").values_list("revision", flat=True))
    return {table: len(rows) for table, rows in stored().items()}, revisions


def at_once(*sendings):
    ready = Barrier(len(sendings))

    def run(send):
        ready.wait()
        try:
            return send()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(sendings)) as threads:
        return list(threads.map(run, sendings))


def test_every_route_that_takes_a_post_has_a_write_to_try(db):
    tried = set()
    for prepare in WRITES:
        with transaction.atomic():
            address, _ = prepare(Hall())
            tried.add(resolve(address.partition("?")[0]).url_name)
            transaction.set_rollback(True)
    # The role test holds that table to the site's routes.
    tried |= {"more-rows", "pass-more-rows"}  # they save nothing, and other tests try them
    assert tried == {name for name, methods in ROUTES.items() if "POST" in methods}


@each_write
def test_sent_twice_in_turn_it_is_done_once_and_answered_alike(hall, prepare):
    send = sender(hall, *prepare(hall))
    first = send()
    assert first.status_code in ((200, 201) if first.wsgi_request.path.startswith("/api/") else (302,))
    assert not [message for message in first.wsgi_request._messages if message.level_tag == "error"]
    after = stored()
    assert answer(send()) == answer(first)
    assert stored() == after


@each_write
@pytest.mark.django_db(transaction=True)
def test_sent_twice_at_once_it_is_done_once_and_answered_alike(hall, prepare):
    send = sender(hall, *prepare(hall))
    with transaction.atomic():
        status, once = send().status_code, sizes()
        transaction.set_rollback(True)
    one, other = at_once(send, send)
    assert (one.status_code, answer(other)) == (status, answer(one))
    assert sizes() == once


@pytest.mark.django_db(transaction=True)
def test_of_two_scores_typed_at_once_the_later_is_asked_about(hall):
    page = hall.at("match", hall.match.pk)
    forms = [hall.fill(page, "Save the score", home_score=points, away_score=0) for points in (7, 14)]
    asked, saved = sorted(at_once(*(sender(hall, *form) for form in forms)), key=answer)
    assert (asked.status_code, saved.status_code) == (200, 302)
    assert f"It stands at A {Match.objects.get().home_score}, B 0." in asked.text


@pytest.mark.django_db(transaction=True)
def test_two_directors_who_each_confirm_a_playoff_make_one(hall):
    hall.event.stage("pools")
    forms = [hall.confirm(hall.at("draw"), "See what it takes", "Make this draw") for _ in range(2)]
    asked, _ = sorted(at_once(*(sender(hall, *form) for form in forms)), key=answer)
    assert "Not made yet" in asked.text
    assert hall.tournament.stages.count() == 2


@pytest.mark.parametrize(
    ("prepare", "theirs"),
    [
        (setting_up.save_the_details, {"venue": "The barn"}),
        (teams.edit_a_team, {"name": "Larks"}),
        (setting_up.change_the_rules, {"plays_per_quarter": "10"}),
        (setting_up.agree_a_games_rules, {"plays_per_quarter": "10"}),
        (accounts.save_a_rule_set, {"plays_per_quarter": "10"}),
        (games.set_a_games_board, {"board": "3"}),
        (games.set_a_games_time, {"starts_at": "2030-02-02T10:00"}),
    ],
)
def test_a_form_does_not_write_over_a_change_that_it_never_showed(hall, prepare, theirs):
    (address, mine), (_, same_page) = prepare(hall), prepare(hall)
    assert hall.client.post(address, same_page | theirs).status_code == 302
    before = stored()
    assert "Someone else changed" in hall.client.post(address, mine, follow=True).text
    assert stored() | {"cpc.Receipt": []} == before | {"cpc.Receipt": []}
    assert "Someone else changed" not in hall.client.post(*prepare(hall), follow=True).text


def test_a_ranking_that_was_changed_after_its_preview_is_not_written_over(hall):
    mine = setting_up.change_the_ranking(hall)
    hall.client.post(*hall.confirm(hall.at("ranking"), "See what changes", tie="0"))
    assert "Someone else changed the ranking" in hall.client.post(*mine).text


def test_back_and_other_answers_make_another_write(hall):
    address, data = games.add_a_game(hall)
    for away in "CD":
        hall.client.post(address, data | {"away": hall.event.team[away].pk})
    assert Match.objects.count() == 3


def test_an_old_form_sent_again_does_not_claim_what_is_no_longer_so(hall):
    publish = setting_up.publish(hall)
    hall.client.post(*publish, follow=True)
    submit(hall.client, hall.at("overview"), "Make private")
    Receipt.objects.update(at=F("at") - timedelta(minutes=1))
    page = hall.client.post(*publish, follow=True).text
    assert ("had been sent before" in page, "Published:" in page) == (True, False)


def test_a_form_that_met_the_sign_in_page_is_acted_on_afterwards(hall):
    form = games.add_a_game(hall)
    assert Client().post(*form).url.startswith("/login/")
    hall.client.post(*form)
    assert Match.objects.count() == 2


def test_a_message_is_shown_once_however_many_taps_there_were(hall):
    form = games.add_a_game(hall)
    hall.client.post(*form)
    assert hall.client.post(*form, follow=True).text.count("Game 2 added") == 1


def test_a_double_tap_on_create_account_leaves_its_maker_signed_in(hall):
    send = sender(hall, *accounts.create_an_account(hall))
    send()
    second = send()
    assert "Welcome, new." in second.client.get(second.url).text
    Receipt.objects.update(at=F("at") - timedelta(minutes=1))
    assert send().client.get("/tokens/").status_code == 302


def test_back_and_create_account_again_goes_on_though_signing_in_changed_the_csrf_token(hall):
    address, _ = accounts.create_an_account(hall)
    browser = Client(enforce_csrf_checks=True)
    form = fill(
        browser, address, "Create", username="new", password1="fine words 3", password2="fine words 3"
    )
    first, second = browser.post(*form), browser.post(*form)
    assert answer(second) == answer(first)


@pytest.mark.parametrize(
    "prepare", [accounts.make_a_token, setting_up.invite_an_official, accounts.invite_a_director]
)
def test_a_new_secret_survives_a_reload_is_its_makers_alone_and_is_not_stored(hall, prepare, signed_in):
    shown = hall.client.post(*prepare(hall)).url
    secrets = {
        hall.client.get(shown).text.partition('class="address">')[2].partition("<")[0] for _ in range(2)
    }
    secret = secrets.pop().strip("/").rpartition("/")[2]
    assert (len(secret), secrets, Token.objects.count() + Invitation.objects.count()) == (40, set(), 1)
    assert secret not in str(stored())
    assert secret not in signed_in(User.objects.create_superuser("other")).get(shown).text


def test_every_form_that_posts_has_an_id(address, signed_in):
    admin = signed_in(User.objects.create_superuser("admin"))
    pages = [admin.get(address(name), follow=True) for name in ROUTES if "GET" in ROUTES[name]]
    forms = [form for page in pages if b"<form" in page.content for form in Page(page).forms]
    posting = [dict(form["fields"]) for form in forms if form.get("method") == "post"]
    assert len(posting) > 40
    assert all(fields.get("form_id") for fields in posting)


def test_without_a_key_the_api_takes_each_request_as_meant(hall):
    address, body = api.api_add_a_game(hall)
    for _ in range(2):
        assert hall.client.post(address, body, "application/json").status_code == 201
    assert Match.objects.count() == 3
