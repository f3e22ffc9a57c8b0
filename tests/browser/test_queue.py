"""Nothing is lost, nothing counts twice, and nothing unsent looks saved."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import (
    CONSOLE,
    GAME,
    Official,
    all_sent,
    cut_off,
    expect_score,
    follow,
    logged,
    press,
    sign_in,
    waiting,
    watch,
)
from tests.events import EXTRA_POINT, INCOMPLETE, TOUCHBACK, event, run
from tests.served import PASSWORD


def test_ten_plays_logged_offline_outlast_a_reload_and_arrive_in_order(site, ref):
    ref.page.set_viewport_size({"width": 390, "height": 664})
    plays = [
        *(("Run", "H24"), ("Incomplete",), ("Complete", "A45"), ("Sack", "50"), ("Run", "A0")),
        *(
            ("Extra point good",),
            ("Automatic touchback",),
            ("Intercepted", "A30"),
            ("Incomplete",),
            ("Incomplete",),
        ),
    ]
    ref.page.context.set_offline(True)
    for n, play in enumerate(plays, 1):
        ref.enter(*play)
        if play[0] == "Intercepted":
            ref.choose("No return")
        waiting(ref, n)
        assert not ref.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    expect(ref.page.get_by_text("No connection")).to_be_visible()
    expect_score(ref.page, 0, 0)
    cut_off(ref)
    ref.page.context.set_offline(False)
    ref.page.on("dialog", lambda leaving: leaving.accept())
    ref.page.goto("/t/cup/")
    ref.page.get_by_role("link", name="holds plays of Bears v Jets that are not saved").click()
    waiting(ref, 10)
    assert logged(site) == []

    ref.page.unroute_all()
    all_sent(ref)
    expect_score(ref.page, 7, 0)
    assert logged(site) == [
        *(
            run("H24"),
            INCOMPLETE,
            event("pass", "complete", to="A45"),
            event("pass", "sack", to="50"),
            run("A0"),
        ),
        *(EXTRA_POINT, TOUCHBACK, event("pass", "intercepted", at="A30"), INCOMPLETE, INCOMPLETE),
    ]


def test_when_the_server_restarts_in_mid_game_all_say_so_and_all_catch_up(site, device, ref):
    seat = watch(device(), GAME)
    ref.log("Keep a tally instead", drawer="More")
    site.stop(kill=True)
    expect(seat.get_by_text("Out of touch")).to_be_visible()
    for n, label in enumerate(("Count a play", "Count a play", "Jets field goal +3"), 1):
        ref.choose(label)
        waiting(ref, n)
    expect_score(ref.page, 0, 0)
    site.start()
    all_sent(ref)
    for page in (seat, ref.page):
        expect_score(page, 0, 3)
        expect(page.locator(".left")).to_have_text("21")
        expect(page.get_by_text("Out of touch")).to_be_hidden()


def test_a_queued_play_that_is_refused_waits_to_be_mended_and_so_do_those_after_it(site, ref):
    ref.page.context.set_offline(True)
    for play in (("Run", "A0"), ("Automatic touchback",), ("Sack", "A25"), ("Incomplete",)):
        ref.enter(*play)
    ref.page.context.set_offline(False)
    expect(ref.page.locator("#queue")).to_contain_text("the try after the touchdown is next")
    ref.log("Kick good")
    ref.choose("Log it now")
    expect(ref.page.locator("#queue")).to_contain_text("A sack ends at or behind the line")
    waiting(ref, 2)
    ref.log("Run", "A25")
    ref.choose("Discard it")
    all_sent(ref)
    assert logged(site) == [run("A0"), EXTRA_POINT, TOUCHBACK, run("A25"), INCOMPLETE]


def test_a_queued_play_that_needs_its_sheet_is_finished_later_in_its_place(site, ref):
    ref.page.context.set_offline(True)
    ref.page.get_by_role("checkbox").check()
    ref.enter("Run", "H24")
    ref.enter("Incomplete")
    ref.page.context.set_offline(False)
    ref.page.get_by_role("textbox", name="Runner no.").fill("22")
    ref.choose("Log it")
    all_sent(ref)
    assert logged(site) == [run("H24", player="22"), INCOMPLETE]


@pytest.mark.both_databases
def test_a_play_whose_reply_was_lost_counts_once_and_one_taken_back_meanwhile_not_at_all(site, ref):
    def lose_reply(route):
        site_route = route.request.url.replace("hall.test", "127.0.0.1")
        route.fetch(
            url=site_route, headers={**route.request.all_headers(), "host": route.request.url.split("/")[2]}
        )
        route.abort()

    ref.page.route(f"**{CONSOLE}", lose_reply, times=1)
    ref.choose("Incomplete")
    waiting(ref, 1)
    all_sent(ref)
    cut_off(ref)
    ref.page.route(f"**{CONSOLE}", lose_reply, times=1)
    ref.enter("Run", "A0")
    waiting(ref, 1)
    assert logged(site) == [INCOMPLETE, run("A0")]
    ref.choose("Undo")
    ref.enter("Run", "H22")
    ref.page.unroute_all()
    all_sent(ref)
    assert logged(site) == [INCOMPLETE, run("H22")]


def test_a_double_tap_counts_once(site, ref):
    ref.page.get_by_role("button", name="Incomplete").dblclick()
    ref.saved(3)
    ref.log("Run", "H22")
    assert logged(site) == [INCOMPLETE, run("H22")]


@pytest.mark.both_databases
def test_of_two_devices_that_race_one_wins_and_the_other_is_told_what_it_logged(site, device, ref):
    site.publish(False)
    other = Official(sign_in(device(), CONSOLE))
    ref.log("Run", "H22")
    expect(other.page.locator("#news")).to_have_text("From another device: Run of 2 yards to the Bears 22.")

    slow = []
    other.page.route(f"**{CONSOLE}", lambda route: slow.append(route), times=1)
    other.enter("Complete", "H28")
    ref.log("Run", "H27")
    slow[0].continue_()
    expect(other.page.locator("#queue")).to_contain_text("Logged meanwhile: Run of 5 yards to the Bears 27.")
    other.choose("Discard it")
    other.log("Incomplete")
    ref.saved(5)
    assert logged(site) == [run("H22"), run("H27"), INCOMPLETE]


def test_a_console_that_is_opened_just_after_another_devices_play_asks_about_the_same_kind(site, device, ref):
    other = Official(sign_in(device(), CONSOLE))
    ref.log("Run", "H22")
    other.page.reload()
    other.enter("Run", "H23")
    expect(other.page.locator("#queue")).to_contain_text("Logged meanwhile: Run of 2 yards to the Bears 22.")
    other.choose("Discard it")
    assert logged(site) == [run("H22")]


def test_a_console_that_is_reloaded_does_not_ask_about_its_own_play(site, ref):
    ref.log("Run", "H22")
    ref.page.reload()
    ref.log("Run", "H23")
    assert logged(site) == [run("H22"), run("H23")]


def test_a_half_entered_play_outlasts_another_devices_timeout(site, ref):
    ref.sheet("Run", "H27")
    ref.page.get_by_role("textbox", name="Runner no.").fill("22")
    site.post(1, event("timeout", side="away"), 2)
    expect(ref.page.locator("#news")).to_contain_text("Timeout, Jets")
    ref.choose("Log it")
    expect(ref.page.locator("#queue")).to_contain_text("Logged meanwhile: Timeout, Jets")
    ref.log("Log it now")
    assert logged(site)[1:] == [run("H27", player="22")]


def test_an_expired_sign_in_loses_nothing(site, ref):
    ref.page.context.clear_cookies(name="cpc_session")
    ref.choose("Incomplete")
    ref.enter("Run", "H24")
    waiting(ref, 2)
    ref.page.get_by_role("link", name="Sign in again").click()
    ref.page.get_by_label("Username").fill("admin")
    ref.page.get_by_label("Password").fill(PASSWORD)
    assert logged(site) == []
    press(ref.page, "Sign in")
    ref.saved(4)
    assert logged(site) == [INCOMPLETE, run("H24")]


def test_after_a_lost_race_each_queued_play_is_asked_about_and_none_can_jump_the_queue(site, ref):
    ref.page.context.set_offline(True)
    for play in (("Incomplete",), ("Run", "H26"), ("Run", "H28")):
        ref.enter(*play)
    site.post(1, run("H26"), 2)
    ref.page.context.set_offline(False)
    expect(ref.page.locator("#why")).to_contain_text("Logged meanwhile: Run of 6 yards")
    expect(ref.page.locator("#entries li")).to_have_text(["Incomplete", "Run, Bears 26", "Run, Bears 28"])
    expect(ref.page.get_by_role("button", name="Run", exact=True)).to_have_count(0)
    for left, choice in ((3, "Log it now"), (2, "Discard it"), (1, "Log it now")):
        waiting(ref, left)
        ref.choose(choice)
    all_sent(ref)
    assert logged(site) == [run("H26"), INCOMPLETE, run("H28")]


def test_a_play_that_another_phone_has_just_logged_is_asked_about(site, ref):
    ref.log("Keep a tally instead", drawer="More")
    site.post(1, event("tally"), 3)
    ref.saved(4)
    ref.choose("Count a play")
    expect(ref.page.locator("#why")).to_contain_text("Logged meanwhile: Play 1.")
    ref.choose("Discard it")
    ref.log("Count a play")
    assert logged(site)[1:] == [event("tally")] * 2


def test_slow_replies_lose_no_tap_and_no_spot(site, ref):
    slow = []
    ref.page.route(f"**{CONSOLE}", lambda route: slow.append(route), times=1)
    ref.choose("Incomplete")
    waiting(ref, 1)
    ref.choose("Incomplete")
    ref.point("H27")
    waiting(ref, 2)
    slow[0].continue_()
    all_sent(ref)
    ref.log("Run")
    assert logged(site) == [INCOMPLETE, INCOMPLETE, run("H27")]


def test_neither_cancel_nor_a_link_loses_a_console_that_is_offline(site, ref):
    ref.sheet("Run", "H27")
    ref.page.context.set_offline(True)
    follow(ref.page, "Cancel")
    follow(ref.page, "Full log")
    expect(ref.page.locator("#news")).to_contain_text("needs the server")
    ref.page.get_by_role("checkbox").uncheck()
    ref.choose("Incomplete")
    ref.page.context.set_offline(False)
    all_sent(ref)
    assert logged(site) == [INCOMPLETE]
