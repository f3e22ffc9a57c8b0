"""A browser that cannot run the scripts never shows a frozen score."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import CONSOLE, GAME, expect_score, sign_in, watch
from tests.events import TOSS, TOUCHBACK, run


@pytest.mark.parametrize("script", ["**/htmx-*", "**/live.*"])
def test_a_page_that_lacks_a_script_reloads_itself_whenever_the_server_answers(site, device, script):
    site.with_a_game([TOSS, TOUCHBACK])
    television = device()
    television.clock.install()
    television.route(script, lambda route: route.fulfill(content_type="text/javascript", body=""))
    television.goto(GAME)
    site.post(1, run("A0"), 2)
    site.stop()
    television.clock.fast_forward(15_000)
    expect(television.get_by_text("Out of touch")).to_be_visible()
    site.start()
    television.clock.fast_forward(15_000)
    expect_score(television, 6, 0)


def test_a_page_that_is_live_is_never_reloaded(site, device):
    site.with_a_game([TOSS, TOUCHBACK])
    seat, asked = device(), []
    seat.clock.install()
    watch(seat, GAME)
    seat.on("request", lambda request: asked.append(request.url))
    seat.clock.fast_forward(16_000)
    site.post(1, run("A0"), 2)
    expect_score(seat, 6, 0)
    assert [url for url in asked if "/healthz" in url] == []


def test_with_no_scripts_a_page_refreshes_itself_unless_it_has_forms(site, device):
    site.with_a_game([TOSS, TOUCHBACK])
    seat = device(java_script_enabled=False)
    seat.goto(GAME)
    with seat.expect_event("load"):
        site.post(1, run("A0"), 2)
    expect_score(seat, 6, 0)
    sign_in(seat, CONSOLE)
    expect(seat.locator("meta[http-equiv=refresh]")).to_have_count(0)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_page_that_was_shut_out_comes_back_when_its_tournament_is_published(site, device, scripts):
    site.with_a_game([TOSS, TOUCHBACK])
    site.publish(False)
    television = device(java_script_enabled=scripts)
    television.add_init_script("delete window.fetch; delete window.AbortController;")
    television.route(
        "**/{htmx-,live.}*", lambda route: route.fulfill(content_type="text/javascript", body="")
    )
    television.goto(GAME)
    expect(television.get_by_role("heading", name="Nothing here")).to_be_visible()
    site.publish()
    expect(television.locator("#board")).to_be_visible(timeout=45_000)
