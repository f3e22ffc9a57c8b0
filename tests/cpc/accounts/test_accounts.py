import logging
import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from cpc.web.logs import WithoutSecrets
from tests.api.calling import bearing
from tests.forms import submit
from tests.served import PASSWORD


@pytest.fixture
def admin(signed_in, db):
    return signed_in(User.objects.create_superuser("admin"))


def shown(reply, what):
    return re.search(rf'id="{what}" class="address">(.*?)<', reply.text)[1]


def test_an_admin_resets_a_password_by_a_link_that_works_once(admin, official, signed_in, match):
    phone, api, stranger = signed_in(official), bearing(official), Client()
    replaced, link = (
        shown(admin.post(f"/accounts/{official.pk}/reset/", follow=True), "reset") for _ in range(2)
    )
    assert phone.get("/tokens/").status_code == 302
    assert api.get(f"/api/v1/games/{match.pk}/").status_code == 401
    assert "This link is spent" in stranger.get(replaced).text
    stranger.post(stranger.get(link).url, {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert "official" in stranger.get("/tokens/").text
    assert "This link is spent" in Client().get(link).text


def test_a_reload_after_a_reset_keeps_the_password_that_was_just_chosen(admin, official):
    page, owner = submit(admin, "/accounts/", "End the password and tokens of official"), Client()
    submit(owner, shown(page, "reset"), "Save it", new_password1=PASSWORD, new_password2=PASSWORD)
    assert 'id="reset"' not in admin.get(page.wsgi_request.get_full_path()).text
    assert User.objects.get(pk=official.pk).check_password(PASSWORD)


def test_nothing_of_a_closed_account_comes_back_but_its_password(admin, official, signed_in, match):
    official.set_password(PASSWORD)
    official.save()
    phone, idle, api = signed_in(official), signed_in(official), bearing(official)
    for do, browser in (("close", phone), ("open", idle)):
        admin.post(f"/accounts/{official.pk}/{do}/")
        assert browser.get("/tokens/").status_code == 302
        assert api.get(f"/api/v1/games/{match.pk}/").status_code == 401
    assert Client().post("/login/", {"username": "official", "password": PASSWORD}).status_code == 302
    assert admin.post(f"/accounts/{User.objects.get(username='admin').pk}/close/").status_code == 404


def test_closing_an_account_ends_its_reset_link_for_good(admin, official):
    link = shown(admin.post(f"/accounts/{official.pk}/reset/", follow=True), "reset")
    for do in ("close", "open"):
        admin.post(f"/accounts/{official.pk}/{do}/")
        assert "This link is spent" in Client().get(link, follow=True).text


def test_signing_in_says_what_to_do_about_a_forgotten_password(client):
    assert "Forgotten your password? Ask the site's admin" in client.get("/login/").text


def test_a_token_is_shown_once_and_only_its_owner_revokes_it(admin, official, signed_in, match):
    phone = signed_in(official)
    secret = shown(phone.post("/tokens/", {"name": "Stream deck"}, follow=True), "token")
    assert "of that name already" in phone.post("/tokens/", {"name": "Stream deck"}).text
    api, token = Client(headers={"Authorization": f"Bearer {secret}"}), official.tokens.get()
    assert secret not in phone.get("/tokens/").text + token.digest
    for who, status in ((admin, 200), (phone, 401)):
        who.post(f"/tokens/{token.pk}/revoke/")
        assert api.get(f"/api/v1/games/{match.pk}/").status_code == status


@pytest.mark.parametrize(
    "path", ["/k/3/s3cret/", "/live/k/3/home/s3cret/", "/join/s3cret/", "/reset/MQ/s3cret/"]
)
def test_an_error_at_a_secret_address_is_logged_without_it(path):
    record = logging.makeLogRecord({"msg": "Internal Server Error: %s in /t/demo/", "args": (path,)})
    assert re.fullmatch(
        r"Internal Server Error: /\w+/\(hidden\) in /t/demo/", WithoutSecrets().format(record)
    )
