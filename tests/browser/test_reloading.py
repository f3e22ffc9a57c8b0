"""Over HTTPS, the console reloads without the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.nginx import in_front_of
from tests.browser.people import (
    CONSOLE,
    GAME,
    HALL,
    Official,
    all_sent,
    expect_provisional,
    expect_score,
    logged,
    press,
    sign_in,
    waiting,
    watch,
)
from tests.events import EXTRA_POINT, INCOMPLETE, TOSS, TOUCHBACK, run
from tests.served import soon

KEPT = """async () => {
  const kept = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    kept[name] = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  }
  return kept;
}"""
PLANT = """async ([name, file]) => {
  const cache = await caches.open(name);
  await cache.put(file, new Response(""));
}"""


@pytest.fixture
def nginx(site, tmp_path):
    site.env |= {"CPC_ALLOWED_HOSTS": HALL}
    site.with_a_game([TOSS, TOUCHBACK])
    with in_front_of(site, tmp_path / "nginx") as nginx:
        yield nginx


@pytest.fixture
def phone(nginx, device):
    return device(base_url=f"https://{HALL}:{nginx.secure}")


def is_kept(page):
    return CONSOLE in page.evaluate(KEPT).get(CONSOLE, [])


def open_console(page):
    sign_in(page, CONSOLE)
    soon(lambda: is_kept(page))
    return Official(page)


def reload_with_nothing_cached(page):
    """But for what the worker keeps."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    return page.reload()


def test_the_console_reloads_as_it_stood_and_its_count_goes_on(site, nginx, phone):
    phone.on("dialog", lambda dialog: dialog.accept())
    ref = open_console(phone)
    ref.log("Run", "A0")
    site.post(1, EXTRA_POINT, 3)
    ref.saved(4)

    site.stop()  # nginx answers 502
    reload_with_nothing_cached(phone)
    expect_score(phone, 7, 0)
    ref.enter("Automatic touchback")
    waiting(ref, 1)
    ref.enter("Incomplete")
    expect_provisional(phone, 7, 22, 0)

    nginx.stop()  # nothing answers
    reload_with_nothing_cached(phone)
    waiting(ref, 2)
    expect_provisional(phone, 7, 22, 0)
    ref.enter("Run", "A24")
    expect_provisional(phone, 7, 21, 0)

    site.start()
    nginx.start()
    all_sent(ref)
    expect(phone.locator("#board .left")).to_have_text("21")
    assert logged(site) == [run("A0"), EXTRA_POINT, TOUCHBACK, INCOMPLETE, run("A24")]


def test_nothing_is_kept_for_a_spectator_of_an_old_release_or_after_signing_out(site, phone):
    watch(phone, GAME)
    assert phone.evaluate("navigator.serviceWorker.getRegistrations()") == []

    open_console(phone)
    old_file, old_games = "/static/site.0ld.css", [f"/t/old/games/{number}/score/" for number in range(4)]
    for name in (CONSOLE, *old_games):
        phone.evaluate(PLANT, [name, old_file])
    phone.reload()
    soon(lambda: list(phone.evaluate(KEPT)) == [*old_games[1:], CONSOLE])
    assert old_file not in phone.evaluate(KEPT)[CONSOLE]

    phone.context.clear_cookies(name="cpc_session")
    phone.reload()
    soon(lambda: CONSOLE not in phone.evaluate(KEPT))

    open_console(phone)
    phone.goto("/")
    phone.locator(".account summary").click()
    press(phone, "Sign out")
    expect(phone.get_by_role("link", name="Sign in")).to_be_visible()
    site.stop()
    assert phone.goto(CONSOLE).status == 502
    assert phone.evaluate(KEPT) == {}
