"""The console in ordinary use, on a phone and from a keyboard."""

import re
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from cpc.demo.coach import next_event
from games.rules.engine import apply
from games.rules.offers import offers
from tests.browser.people import CONSOLE, Official, expect_score, follow, logged, press, report, sign_in
from tests.events import EXTRA_POINT, INCOMPLETE, TOSS, TOUCHBACK, event, foul, run
from tests.games.rules.replaying import NAMES, state

DRAWERS = {"Punt": "Kick", "Field goal": "Kick", "Penalty": "Flag", "Timeout": "Timeout"}


def scrolls(page):
    return page.evaluate("document.documentElement.scrollHeight > innerHeight")


@pytest.mark.parametrize(
    ("height", "seed"), [(844, 1), (664, 2)], ids=["a whole screen", "under a browser's bars"]
)
@pytest.mark.long
def test_a_typical_game_takes_at_most_2_2_taps_an_event_and_no_scrolling(site, ref, height, seed):
    ref.page.set_viewport_size({"width": 390, "height": height})
    dice, now, events = Random(seed), state([TOSS, TOUCHBACK]), 0
    while not now.result:
        played = next_event(dice, now)
        if getattr(played, "fumble", None):
            continue
        data = msgspec.to_builtins(played)
        offer = next(offer for offer in offers(now, NAMES) if offer.event.items() <= data.items())
        assert not scrolls(ref.page), data
        group = offer.group and offer.group.title
        revision, where = ref.revision, {"group": group, "drawer": DRAWERS.get(group)}
        ref.enter(offer.label, data.get("to", data.get("at")) if offer.takes_spot else None, **where)
        if offer.asks_more:
            if offer.event.get("result") == "return":
                ref.point(data["at"], "Came down at")
            ref.choose("Log it")
        ref.saved(revision + 1)
        now, events = apply(now, played), events + 1
    assert site.get("/api/v1/games/1/").json()["state"] == now.public()
    print(f"{ref.taps} taps for {events} events")
    assert ref.taps / events <= 2.2


def test_every_kind_of_entry_works_from_the_keyboard_alone(site, device, ref):
    laptop = Official(sign_in(device(1024, 768), CONSOLE))
    keyboard = laptop.page.keyboard

    def keys(*presses):
        revision = laptop.revision
        for one in presses:
            keyboard.press(one) if len(one) > 1 else keyboard.type(one)
        laptop.saved(revision + 1)

    keys(*"27r")
    keys(*"45/", "ArrowRight", "c")
    keys(*"-3s")
    keys("u")
    keys("y")
    keys(*"tj")
    keyboard.type("x+4r")
    expect(laptop.page.get_by_role("heading", name="Run")).to_be_focused()
    keys("Tab", "Tab", *"22", "Enter")
    keys(*"0r")
    keys(laptop.page.get_by_role("button", name="Kick good").get_attribute("data-letter"))
    sack, timeout = event("pass", "sack", to="A47"), event("timeout", side="away")
    assert logged(site) == [
        *(run("H27"), event("pass", "complete", to="A44"), sack, timeout),
        *(run("A43", player="22"), run("A0"), EXTRA_POINT),
    ]


def test_going_back_after_saving_an_amendment_says_that_it_was_saved(site, ref):
    ref.page.goto("/t/cup/games/1/edit/?at=2&do=delete")
    press(ref.page, "Save the change")
    ref.saved(3)
    ref.page.go_back()
    expect(ref.page.get_by_text("Your change was saved")).to_be_in_viewport()


def test_a_play_ten_back_is_amended_and_what_no_longer_fits_is_put_right_with_it(site, ref):
    plays = [run("H25"), event("pass", "sack", to="H23"), *[INCOMPLETE] * 9]
    for revision, play in enumerate(plays, 2):
        site.post(1, play, revision)
    follow(ref.page, "Full log")
    follow(ref.page, "Edit event 3")
    ref.page.get_by_text("Ball ended at Bears 25").click()
    ref.point("H21")
    press(ref.page, "Done")
    expect(ref.page.get_by_role("heading", name="Event 4 no longer fits")).to_be_visible()
    follow(ref.page, "Change it")
    follow(ref.page, "Replace")
    ref.enter("Run", "H23")
    expect(ref.page.get_by_text("2nd & 9 at the Bears 21: Run of 2 yards")).to_be_visible()
    assert logged(site) == plays
    press(ref.page, "Save the change")
    ref.saved(14)
    assert logged(site) == [run("H21"), run("H23"), *plays[2:]]
    follow(ref.page, "Full log")
    expect(ref.page.locator("del")).to_have_text(
        ["Run of 5 yards to the Bears 25.", "Sacked for a loss of 2 to the Bears 23."]
    )


def test_players_are_added_from_chips_afterwards_and_a_foul_shows_both_outcomes(site, ref):
    site.post(1, run("H22", player="34"), 2)
    ref.saved(3)
    ref.enter("Run", "H28")
    ref.log("Log it now")  # so soon after another device's run, it is asked about
    ref.page.get_by_role("link", name="Players, edit").click()
    ref.choose("34", group="Runner no.")
    press(ref.page, "Done")
    expect(ref.page.locator("#last")).to_have_text("#34 runs 6 yards to the Bears 28.")
    ref.sheet("Incomplete")
    ref.page.get_by_text("Foul on the play").click()
    ref.page.get_by_label("Jets: too many men").check()
    press(ref.page, "Log it")
    expect(ref.page.get_by_role("button", name="Decline: Bears ball, 4th & 2")).to_be_visible()
    ref.page.get_by_role("button", name="Accept: Bears ball, 1st & 10 at the Bears 33").click()
    ref.saved(6)
    assert logged(site)[-1] == {**INCOMPLETE, "foul": foul("too_many_men", "away")}


def test_the_field_flips_and_a_nudge_goes_the_way_that_it_points(site, ref):
    ref.choose("Run")
    expect(ref.page.locator(".wanted")).to_be_visible()
    ref.choose("Flip the field")
    ref.page.reload()
    turf = ref.page.locator("#live .turf")
    turf.click(position={"x": turf.bounding_box()["width"] * 30 / 120, "y": 30})
    ref.choose("Ball ended at: a yard left")
    ref.log("Run")
    assert logged(site) == [run("A19")]


def test_the_spot_outlasts_the_back_button_and_a_timeout_but_not_the_play(site, ref):
    ref.enter("Intercepted", "H27")
    expect(ref.page.get_by_role("combobox", name="Intercepted at")).to_have_value("H27")
    ref.page.go_back()
    ref.log("Jets timeout", drawer="Timeout")
    ref.log("Run")
    expect(ref.page.get_by_role("combobox", name="Ball ended at")).to_have_value("")
    assert logged(site)[1] == run("H27")


def test_the_timers_and_the_stick(site, ref):
    page = ref.page
    page.clock.install()
    page.reload()
    for _ in range(2):
        ref.log("Jets: slow play, " + ("on the clock" if logged(site) else "warning"), drawer="Flag")
        page.clock.run_for(700)
    ref.choose("Start")
    page.clock.run_for(30_000)
    expect(page.locator("#timer")).to_have_text(re.compile("1:00|0:5"))
    ref.choose("Hut: 5 seconds", drawer="Timer")
    page.clock.run_for(5_200)
    expect(page.locator("#timer")).to_have_text("Time!")
    assert page.evaluate("getComputedStyle(timer, '::after').animationName") == "alarm"
    page.locator("#timer").click()
    page.locator("summary:visible").get_by_text("Timer").click()
    for yards, stick in ((20, "Red"), (21, "White"), (40, "White"), (41, "Blue")):
        page.get_by_role("spinbutton", name="Yards, helmet to helmet").fill(str(yards))
        expect(page.locator(".sticks b:visible")).to_contain_text(stick)
    page.clock.fast_forward("01:31:00")
    expect(page.locator("#half.over")).to_have_text(re.compile("9. of 90 min"))


def test_coaches_keep_and_sign_their_own_game_and_are_refused_all_else(site, device, ref):
    site.import_game([], home="Owls", away="Rams")
    site.publish(False)
    ref.page.goto("/t/cup/games/1/edit/?at=1&do=cut")  # the coaches are to log all of it
    press(ref.page, "Save the change")
    ref.saved(3)
    ref.page.goto("/t/cup/games/1/code/")
    code, one, other = ref.page.locator("#code").inner_text(), device(lan=True), device(lan=True)
    ref.page.goto("/t/cup/desk/floor/")
    for phone in (one, other):
        phone.goto(code)
    coach = Official(one)
    expect(one.get_by_role("button", name="Redo toss")).to_have_count(0)  # an official undid it
    coach.tap(one.locator("[name=offer][value='toss:home:receive']:visible"))
    coach.saved(4)
    coach.log("Touchback")
    coach.log("Run", "H27")
    expect(other.locator("#last")).to_contain_text("Run of 7 yards")
    coach.log("Keep a tally instead", drawer="More")
    coach.log("Bears touchdown +6")
    coach.log("Kick good")
    expect_score(other, 7, 0)
    expect(one.locator("[value^=unsportsmanlike], [value^=forfeit], [value=correction]")).to_have_count(0)
    coach.choose("Call an official", drawer="More")
    expect(ref.page.get_by_text("Bears v Jets, game 1: an official is wanted")).to_be_visible()

    for path in ("games/2/score/", "games/2/history/", "games/2/code/", "desk/floor/", "desk/games/1/"):
        one.goto(f"/t/cup/{path}")
        expect(one.get_by_role("button", name="Sign in")).to_be_visible()
    for path in ("/t/cup/", "/t/cup/games/2/", "/api/v1/games/2/", "/live/t/cup/"):
        assert one.goto(path).status == 404
    assert one.goto("/live/t/cup/games/2/score/").status == 403

    one.goto(CONSOLE)
    report(one, 7, 0)
    press(other, "Sign for Jets")
    expect(one.get_by_text("final and signed")).to_be_visible()
    assert one.goto(code).status == 403


def test_pulling_down_does_not_reload_the_console(site, ref):
    expect(ref.page.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_one_drawer_closes_the_last_in_a_browser_that_ignores_their_name(site, ref):
    ref.page.evaluate("document.querySelectorAll('details[name]').forEach((one, n) => (one.name = n))")
    for drawer in ("Kick", "Flag"):
        ref.page.locator("summary:visible").get_by_text(drawer, exact=True).click()
    expect(ref.page.locator("details[open] summary")).to_have_text(["Flag"])
