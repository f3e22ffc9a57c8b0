import pytest
from playwright.sync_api import expect

from tests.browser.people import Official, expect_score, follow, press, sign_in
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, event, run

CONSOLE, GAME = "/t/cup/games/1/score/", "/t/cup/games/1/"


@pytest.fixture
def ref(site, device):
    site.with_a_game([TOSS, TOUCHBACK])
    return Official(sign_in(device(), CONSOLE))


def logged(site):
    return site.get("/api/v1/games/1/log/", headers=site.bearer).json()["events"][2:]


def test_when_the_server_stops_all_say_so_nothing_looks_saved_and_all_catch_up(site, device, ref):
    seat = device()
    with seat.expect_response("**/live/**"):
        seat.goto(GAME)
    site.stop()
    expect(seat.get_by_text("Out of touch")).to_be_visible()
    ref.point("A0")
    ref.choose("Run")
    expect(ref.page.get_by_text("the server did not answer")).to_be_visible()
    expect_score(ref.page, 0, 0)

    site.start()
    ref.log("Run")  # the spot is still there
    expect_score(seat, 6, 0)
    expect(seat.get_by_text("Out of touch")).to_be_hidden()
    expect(ref.page.get_by_text("the server did not answer")).to_be_hidden()


def test_a_stream_that_fails_at_first_or_goes_silent_is_opened_again(site, device, ref):
    seat = device()
    seat.clock.install()
    seat.route("**/live/**", lambda route: route.fulfill(status=503, body="Busy"), times=1)
    seat.goto(GAME)
    ref.log("Run", "A0")
    expect_score(seat, 6, 0)
    with seat.expect_request("**/live/**"):
        seat.clock.fast_forward(26_000)


def test_a_play_whose_reply_was_lost_counts_once(site, ref):
    ref.page.route("**/live/**", lambda route: route.abort())
    ref.page.reload()
    ref.page.route(f"{site.url}{CONSOLE}", lambda route: (route.fetch(), route.abort()), times=1)
    ref.choose("Incomplete")
    expect(ref.page.get_by_text("the server did not answer")).to_be_visible()
    ref.choose("Incomplete")
    expect(ref.page.get_by_text("had already been saved")).to_be_visible()
    assert logged(site) == [INCOMPLETE]


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_play(site, ref):
    ref.log("Incomplete")
    # Holds the shield up, so that the test does not depend on how fast this machine is.
    ref.page.evaluate("document.getAnimations().forEach(a => { a.pause(); a.currentTime = 0; })")
    ref.page.get_by_role("button", name="Incomplete").click(force=True)
    ref.page.reload()
    assert logged(site) == [INCOMPLETE]


def test_a_second_device_sees_each_play_even_of_a_private_tournament(site, device, ref):
    site.publish(False)
    other = Official(sign_in(device(), CONSOLE))
    ref.log("Run", "H27")
    expect(other.page.locator("#last")).to_have_text("Run of 7 yards to the Bears 27.")
    other.log("Incomplete")
    expect(ref.page.get_by_text("The game has moved on")).to_be_visible()
    assert logged(site) == [run("H27"), INCOMPLETE]


def test_a_refusal_is_shown_and_can_be_mended(site, ref):
    ref.point("H25")
    ref.choose("Sack")
    expect(ref.page.get_by_role("alert")).to_contain_text("at or behind the line of scrimmage")
    ref.point("H15")
    press(ref.page, "Ball ended at: a yard left")
    ref.page.get_by_text("Fumble", exact=True).first.click()
    ref.page.get_by_label("Dropped lateral, Jets recover").check()
    ref.point("H9", "Loose ball ended at")
    ref.log("Log it")
    fumble = {"cause": "lateral", "recovered_by": "away", "to": "H9"}
    assert logged(site) == [{"type": "pass", "result": "sack", "to": "H14", "fumble": fumble}]


def test_undo_goes_back_any_distance(site, ref):
    for spot in ("H25", "H35", "A0"):
        ref.log("Run", spot)
    follow(ref.page, "Full log")
    ref.page.locator("li", has_text="Run of 5 yards").get_by_text("Undo from here").click()
    press(ref.page, "Undo this run and the 2 events after it")
    expect(ref.page.locator(".situation")).to_have_text("1st & 10 at the Bears 20")
    assert logged(site) == []


def test_a_play_sent_after_signing_out_is_not_shown_as_saved(site, ref):
    ref.page.context.clear_cookies(name="cpc_session")
    ref.choose("Incomplete")
    expect(ref.page.get_by_text("you are signed out")).to_be_visible()
    assert logged(site) == []


def test_a_spectator_loses_sight_of_a_tournament_that_is_made_private(site, device, ref):
    seat = device()
    seat.goto(GAME)
    site.publish(False)
    expect(seat.get_by_role("heading", name="Nothing here")).to_be_visible()


def test_a_half_entered_play_outlasts_another_devices_timeout(site, ref):
    ref.sheet("Run")
    ref.point("H27")
    ref.page.get_by_label("Runner no.").fill("22")
    site.post(1, event("timeout", side="away"), 2)
    expect(ref.page.get_by_text("The game has moved on")).to_be_visible()
    ref.choose("Log it")
    expect(ref.page.locator("#last")).to_contain_text("Timeout, Jets")
    assert len(logged(site)) == 1
    ref.log("Log it")
    assert logged(site)[1] == run("H27", player="22")


def test_the_spot_outlasts_the_back_button_and_a_timeout_but_not_the_play(site, ref):
    ref.point("H27")
    ref.sheet("Intercepted")
    expect(ref.page.get_by_role("combobox", name="Intercepted at")).to_have_value("H27")
    ref.page.go_back()
    ref.log("Jets timeout", drawer="Timeout")
    ref.log("Run")
    expect(ref.page.get_by_role("combobox", name="Ball ended at")).to_have_value("")
    assert logged(site)[1] == run("H27")


def test_a_page_goes_live_even_if_its_scripts_arrive_slowly(site, device, ref):
    seat, held = device(), []
    seat.route("**/hx-sse*", lambda route: held.append(route))
    seat.goto(GAME, wait_until="commit")
    seat.wait_for_function("() => window.htmx")
    ref.log("Run", "A0")
    held[0].continue_()
    expect_score(seat, 6, 0)
