"""A timed game, on two consoles and in front of spectators."""

import re

from playwright.sync_api import expect

from tests.browser.people import (
    CONSOLE,
    GAME,
    Official,
    all_sent,
    expect_score,
    press,
    sign_in,
    waiting,
    watch,
)
from tests.events import TOSS, TOUCHBACK

A_DAY_FAST = "const trueNow = Date.now; Date.now = () => trueNow() + 86_400_000;"


def clock(page):
    return page.locator("[data-clock]:visible")


def set_clock(page, minutes, seconds):
    page.get_by_text("Set", exact=True).click()
    page.get_by_label("Minutes").fill(str(minutes))
    page.get_by_label("Seconds").fill(str(seconds))
    press(page, "Set the clock")


def test_a_timed_game_is_played_to_its_end(site, device):
    site.with_a_game([TOSS, TOUCHBACK], rules={"length": "timed"})
    ref = Official(sign_in(device(), CONSOLE))
    page, fan = ref.page, device()
    fan.add_init_script(A_DAY_FAST)
    watch(fan, GAME)
    expect(clock(fan)).to_have_text("30:00")

    press(page, "Start the clock")
    expect(clock(fan)).to_have_text(re.compile(r"^2[5-9]:\d\d$"))
    page.reload()
    second = watch(page.context.new_page(), CONSOLE)
    press(page, "Stop the clock")
    expect(second.get_by_role("button", name="Start the clock")).to_be_visible()
    for screen in (second, fan):
        expect(clock(screen)).to_have_text(clock(page).inner_text())
    second.close()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert len({name for name in loaded if "/ticking." in name}) == 1

    page.set_viewport_size({"width": 320, "height": 568})
    page.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")
    page.set_viewport_size({"width": 390, "height": 844})
    set_clock(page, 0, 1)
    press(page, "Start the clock")
    expect(page.get_by_text("Time is up.")).to_be_visible()
    expect(clock(fan)).to_have_text("0:00")
    ref.log("Run", "A0")
    expect(page.get_by_text("Time is up. Log the try.")).to_be_visible()
    ref.log("Kick good")

    page.context.set_offline(True)
    ref.choose("End the half")
    expect(page.locator("#provisional b:visible")).to_have_text(["7", "0"])
    expect(page.get_by_role("button", name="Start the clock")).to_be_hidden()
    expect(page.locator("#provisional small")).to_be_hidden()
    page.locator("summary:visible").get_by_text("More", exact=True).click()
    page.locator("[value='options:receive']:visible").click()
    expect(page.locator("#provisional")).to_contain_text("left in 2nd half")
    expect(clock(page)).to_have_text("30:00")
    set_clock(page, 12, 34)
    expect(clock(page)).to_have_text("12:34")
    page.context.set_offline(False)
    all_sent(ref)
    expect(fan.locator("#board .clock b")).to_have_text(["2H", "12:34"])

    ref.choose("End the game", drawer="More")
    expect(page.get_by_text("This ends the game. Bears win 7-0.")).to_be_visible()
    ref.log("Log it")
    expect(fan.locator("#board .period")).to_have_text("Final")
    expect_score(fan, 7, 0)
    expect(fan.locator(".line-score thead th")).to_have_text(["Team", "1H", "2H", "T"])


def test_the_next_halfs_clock_waits_behind_a_form_that_stops_the_sending(site, device):
    site.with_a_game([TOSS, TOUCHBACK], rules={"length": "timed"})
    ref = Official(sign_in(device(), CONSOLE))
    page = ref.page
    page.context.set_offline(True)
    ref.enter("Incomplete")
    waiting(ref, 1)
    page.get_by_role("checkbox", name="Fumble, foul, players").check()
    ref.enter("Incomplete")
    ref.choose("End the half", drawer="More")
    waiting(ref, 3)
    page.locator("summary:visible").get_by_text("More", exact=True).click()
    page.locator("[value='options:receive']:visible").click()
    waiting(ref, 4)
    set_clock(page, 12, 34)
    page.context.set_offline(False)
    press(page, "Log it")
    all_sent(ref)
    fan = watch(device(), GAME)
    expect(fan.locator("#board .clock b")).to_have_text(["2H", "12:34"])
