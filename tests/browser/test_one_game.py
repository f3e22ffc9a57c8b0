"""A friendly, from a site's first start."""

from playwright.sync_api import expect

from tests.browser.people import Official, expect_score, faults, follow, press, sign_up, waiting, watch


def test_a_friendly_takes_three_taps_and_two_names_and_is_shared_repeated_and_deleted(site, device):
    site.start()
    phone = device(320, 640, has_touch=True)
    sign_up(phone, site.link("Create the admin account"), "admin")
    expect(phone.get_by_role("heading", name="Run a tournament")).to_be_visible()
    found, maker = faults(phone), Official(phone)

    for side, name in (("Home", "Annabel"), ("Away", "Bobby")):
        maker.tap(phone.get_by_label(side, exact=True))
        phone.keyboard.type(name)
    maker.choose("Start the game")
    expect(phone.get_by_role("group", name="Annabel won the toss")).to_be_visible()
    assert maker.taps == 3

    console = phone.url
    phone.goto("/")
    follow(phone, "Your games")
    phone.get_by_role("link", name="Annabel").click()
    phone.locator("summary").get_by_text("Share").click()
    stranger = watch(device(), phone.locator("#link").inner_text())
    found += faults(phone)

    phone.goto(console)
    maker.log("Receive", group="Annabel won the toss")
    maker.log("Automatic touchback")
    maker.log("Run", "A0")
    expect_score(stranger, 6, 0)

    phone.goto(stranger.url)
    press(phone, "Rematch")
    expect(phone).to_have_title("Scoring Bobby v Annabel · a friendly")

    phone.goto(stranger.url)
    phone.locator("summary").get_by_text("Delete").click()
    press(phone, "Delete this game for good")
    expect(phone.locator(".game")).to_have_count(1)
    expect(stranger.get_by_role("heading", name="Nothing here")).to_be_visible()
    assert found + faults(phone) == []


def test_plays_that_a_phone_still_holds_of_a_deleted_game_can_be_discarded(site, device):
    site.start()
    phone = device()
    sign_up(phone, site.link("Create the admin account"), "admin")
    for side, name in (("Home", "Annabel"), ("Away", "Bobby")):
        phone.get_by_label(side, exact=True).fill(name)
    press(phone, "Start the game")
    phone.wait_for_url("**/score/")
    phone.route(
        phone.url, lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )
    maker = Official(phone)
    maker.enter("Receive", group="Annabel won the toss")
    waiting(maker, 1)

    phone.goto(phone.url.partition("games/")[0])
    phone.locator("summary").get_by_text("Delete").click()
    press(phone, "Delete this game for good")
    phone.wait_for_url("**/friendlies/")
    phone.get_by_role("link", name="This phone holds plays").click()
    press(phone, "The game was deleted: discard them")
    phone.goto("/")
    expect(phone.locator(".unsent")).to_have_count(0)
