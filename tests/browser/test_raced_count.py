"""The provisional count when another device has logged a play."""

from playwright.sync_api import expect

from tests.browser.people import all_sent, cut_off, expect_provisional, follow
from tests.events import run


def lose_a_race(site, ref, plays):
    revision = ref.revision
    ref.page.context.set_offline(True)
    for play in plays:
        ref.enter(*play)
    site.post(1, run("H21"), revision)
    ref.page.context.set_offline(False)
    expect(ref.page.locator("#why")).to_contain_text("Logged meanwhile")
    expect(ref.page.locator("#provisional")).to_be_hidden()
    cut_off(ref)


def test_the_count_has_the_other_devices_play_and_only_what_was_not_discarded(site, ref):
    page = ref.page
    lose_a_race(site, ref, [("Incomplete",), ("Run", "H40")])
    ref.choose("Discard it")
    expect_provisional(page, 0, 22, 0)
    page.unroute_all()
    all_sent(ref)
    expect(page.locator("#board .left")).to_have_text("22")

    lose_a_race(site, ref, [("Incomplete",), ("Complete", "A40")])
    ref.choose("Log all")
    expect_provisional(page, 0, 19, 0)
    page.unroute_all()
    all_sent(ref)
    expect(page.locator("#board .left")).to_have_text("19")


def test_a_play_that_arrives_behind_an_open_sheet_is_not_left_out_of_the_count(site, ref):
    page = ref.page
    ref.sheet("Run", "H27")
    site.post(1, run("H22"), 2)
    expect(page.locator("#news")).to_contain_text("From another device")
    page.context.set_offline(True)
    ref.choose("Log it")
    expect(page.get_by_text("The count is not known.")).to_be_visible()
    ref.choose("Undo")
    page.context.set_offline(False)
    all_sent(ref)
    ref.saved(3)

    ref.sheet("Complete", "H27")
    site.post(1, run("H23"), 3)
    expect(page.locator("#news")).to_contain_text("Bears 23")
    page.context.set_offline(True)
    follow(page, "Cancel")
    ref.enter("Incomplete")
    expect_provisional(page, 0, 21, 0)
