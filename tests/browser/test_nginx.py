"""The site behind the manual's nginx."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.nginx import in_front_of
from tests.browser.people import GAME, HALL, expect_score, sign_up, watch
from tests.events import TOSS, TOUCHBACK, run

SECRET = "opensesame"
KEYS = [f"/k/1/{SECRET}/", f"/join/{SECRET}/", f"/reset/MQ/{SECRET}/", f"/demo/{SECRET}/"]


@pytest.fixture
def nginx(site, tmp_path):
    site.env |= {"CPC_ALLOWED_HOSTS": HALL, "CPC_HTTPS": "1", "DJANGO_SETTINGS_MODULE": "cpc.settings"}
    site.start()
    with in_front_of(site, tmp_path / "nginx") as nginx:
        yield nginx


def test_a_browser_takes_up_an_invitation_and_never_repeats_its_secret(site, nginx, device):
    key = re.search(r"/join/\S+", site.printed)[0]
    page, asked = device(ignore_https_errors=True), []
    page.on("request", lambda request: asked.append(request))
    page.goto(f"https://{HALL}:{nginx.secure}{key}")
    expect(page.locator(".masthead").get_by_role("link", name="Sign in")).to_have_attribute("href", "/login/")
    sign_up(page, page.url, "ada")
    assert [request.url for request in asked if key in request.headers.get("referer", "")] == []
    nginx.stop()
    assert "/static/site." in nginx.logs()
    assert key not in nginx.logs()


def test_a_page_gets_its_socket_and_a_play(site, nginx, device):
    site.import_game([TOSS, TOUCHBACK])
    site.publish()
    seat = watch(device(ignore_https_errors=True), f"https://{HALL}:{nginx.secure}{GAME}")
    site.ok("createsuperuser", "--noinput", "--username", "admin", "--email", "")
    site.bearer = {"Authorization": f"Bearer {site.ok('token', 'admin')}", "X-Forwarded-Proto": "https"}
    assert site.post(1, run("A0"), 2).status_code == 201
    expect_score(seat, 6, 0)


@pytest.mark.one_database
def test_no_secret_is_logged_whether_the_site_is_up_or_down(site, nginx):
    paths = [*KEYS, *(f"/live{key}" for key in KEYS), *(f"/login/?next={key}" for key in KEYS)]
    for key in KEYS:
        assert nginx.get("/healthz", Referer=f"https://{HALL}{key}").status_code == 200
    for path in paths:
        assert nginx.get(path).status_code in (200, 403, 404)
        sent_on = nginx.get(path, secure=False)
        assert (sent_on.status_code, sent_on.headers["location"]) == (301, f"https://{HALL}{path}")
    assert site.complaints() == ""
    for path in [*paths, "/t/cup/"]:
        assert nginx.get(path).status_code == 502
    nginx.stop()
    assert "/t/cup/" in (nginx.folder / "error.log").read_text()
    assert "/healthz" in nginx.logs()
    assert SECRET not in nginx.logs()
