from playwright.sync_api import expect

from tests.browser.people import GAME, expect_score, going_live, watch

FIRST_SOCKET_FAILS = """
let tries = 0;
window.WebSocket = class extends WebSocket {
  constructor(address) { super(tries++ ? address : address.replace("/live/", "/nowhere/")); }
};
"""
NO_SOCKETS = "window.WebSocket = function () { throw new DOMException('Blocked', 'SecurityError'); };"


def test_a_stream_that_fails_at_first_or_goes_silent_is_opened_again(site, device, ref):
    seat = device()
    seat.clock.install()
    seat.add_init_script(FIRST_SOCKET_FAILS)
    seat.route("**/live/**", lambda route: route.fulfill(status=503, body="Busy"))
    watch(seat, GAME)
    ref.log("Run", "A0")
    expect_score(seat, 6, 0)
    with going_live(seat):
        seat.clock.fast_forward(26_000)


def test_a_page_whose_sockets_are_blocked_still_follows_the_game_until_it_is_private(site, device, ref):
    seat = device()
    seat.add_init_script(NO_SOCKETS)
    with seat.expect_response("**/live/**"):
        seat.goto(GAME)
    ref.log("Run", "A0")
    expect_score(seat, 6, 0)
    expect(seat.get_by_text("Out of touch")).to_be_hidden()
    site.publish(False)
    expect(seat.get_by_role("heading", name="Nothing here")).to_be_visible()
    site.publish(True)
    expect_score(seat, 6, 0)


def test_a_spectator_loses_sight_of_a_tournament_that_is_made_private(site, device, ref):
    seat = device()
    seat.goto(GAME)
    site.publish(False)
    expect(seat.get_by_role("heading", name="Nothing here")).to_be_visible()


def test_a_page_goes_live_even_if_its_scripts_arrive_slowly(site, device, ref):
    seat, held = device(), []
    seat.route("**/htmx-*", lambda route: held.append(route))
    seat.goto(GAME, wait_until="commit")
    expect_score(seat, 0, 0)
    ref.log("Run", "A0")
    held[0].continue_()
    expect_score(seat, 6, 0)
