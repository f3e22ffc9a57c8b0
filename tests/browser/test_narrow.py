"""The console on the narrowest phones, with the longest names."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import CONSOLE, Official, follow, sign_in
from tests.events import TOSS, event

HOME, AWAY = "WOLVERHAMPTONS", "WOLVERWOMMANS"
STICKING_OUT = """() => [...document.querySelectorAll("html, .tray, .keys > *, summary, .finish > *")]
    .filter((one) => one.checkVisibility() && one.scrollWidth > one.clientWidth + 1)
    .map((one) => `${one.tagName} ${one.textContent.trim().slice(0, 40)}`)"""


def check(page):
    for width in (360, 320):
        page.set_viewport_size({"width": width, "height": 640})
        assert page.evaluate(STICKING_OUT) == [], width


def check_with_drawers(page):
    check(page)
    for drawer in page.locator(".drawers summary:visible").all():
        drawer.click()
        for width in (360, 320):
            page.set_viewport_size({"width": width, "height": 640})
            assert page.evaluate(STICKING_OUT) == []
        drawer.click()


@pytest.mark.parametrize("preset", ["cpc", "ttf"])
def test_nothing_scrolls_sideways(site, device, preset):
    site.with_a_game([], home=HOME, away=AWAY, rules={"preset": preset})
    ref = Official(sign_in(device(), CONSOLE))
    page = ref.page
    check_with_drawers(page)
    site.post(1, TOSS, ref.revision)
    expect(page.locator("#live .picker")).to_be_visible()
    page.locator("#news").click()
    check_with_drawers(page)
    site.post(1, event("kickoff", "touchback"), ref.revision)
    page.locator("#news").click()
    ref.log(f"{HOME} timeout", drawer="Timeout")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Redo")).to_be_visible()
    check_with_drawers(page)

    ref.choose("Correction", drawer="More")
    page.get_by_label("Public reason").fill("From paper")
    page.get_by_label("Period").select_option("Q3")
    ref.choose("Preview")
    expect(page.locator("#preview")).to_be_visible()
    check(page)
    follow(page, "Cancel")
    if preset == "cpc":
        ref.sheet("Run", "H27")
        for extra in page.locator(".extra summary").all():
            extra.click()
    else:
        ref.choose("Short pass v 4-4")
        ref.choose("HH Two heads")
        expect(page.get_by_role("button", name="Back one flip")).to_be_visible()
    check(page)
    follow(page, "Cancel")
    expect(page.locator("#live .pad")).to_be_visible()

    page.context.set_offline(True)
    ref.choose(f"{AWAY} timeout", drawer="Timeout")
    expect(page.locator(".blind:visible")).to_have_count(1)
    check_with_drawers(page)
    if preset == "cpc":
        ref.enter("Intercepted", "50")
        tags = page.locator(".close-up:visible button").evaluate_all("keys => keys.map(k => k.dataset.under)")
        assert set(tags) == {"W…ha", "", "W…wo"}
        check(page)
        ref.choose("Cancel")
    ref.choose("Keep a tally instead", drawer="More")
    check_with_drawers(page)
    page.context.set_offline(False)
    expect(page.locator("#queue")).to_be_hidden()
    check_with_drawers(page)
