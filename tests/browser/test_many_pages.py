"""A browser allows six HTTP connections to a host, among all its tabs."""

from playwright.sync_api import expect

from tests.browser.people import GAME, expect_score

PAGES = (f"{GAME}overlay/", GAME, f"{GAME}box/")


def test_thirty_pages_in_one_browser_all_update_while_its_console_saves_plays(ref):
    tabs = [ref.page.context.new_page() for _ in range(30)]
    sockets = []
    for n, tab in enumerate(tabs):
        tab.on("websocket", lambda socket: sockets.append(socket))
        tab.goto(PAGES[n % len(PAGES)])
    ref.log("Run", "A0")
    for tab in tabs:
        expect_score(tab, 6, 0)
        expect(tab.get_by_text("Out of touch")).to_be_hidden()
    assert len([socket for socket in sockets if not socket.is_closed()]) == 30
