import pytest
from playwright.sync_api import expect

from tests.browser.people import GAME, Official, faults, follow, report, sign_in

PAGES = {
    "site": [
        "/",
        "/accounts/",
        "/tokens/",
        "/sanctions/",
        "/rule-sets/",
        "/coaches/",
        "/coaches/1/",
        "/chart/",
        "/t/demo-coins/games/34/score/",
        "/manual/rules.md",
        "/manual/scoring.md",
        "/t/demo/",
        "/t/demo/standings/",
        "/t/demo/teams/",
        "/t/demo/teams/1/",
        "/t/demo/bracket/",
        "/t/demo/standings/forum/",
        "/t/demo/leaders/",
        "/t/demo/displays/",
        "/t/demo/tv/",
        "/t/demo/boards/2/",
        "/t/demo/boards/4/",
        "/t/demo/boards/2/overlay/",
    ],
    "games": [
        "/t/demo/games/",
        "/t/demo/games/1/",
        "/t/demo/games/15/",
        "/t/demo/games/1/history/",
        "/t/demo/games/13/score/",
        "/t/demo/games/print/",
        "/t/demo/games/1/box/",
        "/t/demo/games/1/book/",
        "/t/demo/games/1/?play=20",
        "/t/demo/games/15/box/",
        "/t/demo/games/13/code/",
        "/t/demo/games/13/report/",
        "/t/demo/games/1/edit/?at=9",
        "/t/demo/games/1/edit/?at=9&do=insert",
        "/t/demo/games/1/edit/?at=9&do=delete",
        "/t/demo/games/1/score/",
    ],
    "desk": [
        "/t/demo/desk/",
        "/t/demo/desk/teams/",
        "/t/demo/desk/teams/new/",
        "/t/demo/desk/teams/1/roster/",
        "/t/demo/desk/games/",
        "/t/demo/desk/officials/",
        "/t/demo/desk/floor/",
        "/t/demo/desk/draw/",
        "/t/demo/desk/draw/2/",
        "/t/demo/desk/games/1/",
        "/t/demo/desk/rules/",
        "/t/demo/desk/ranking/",
        "/t/demo/desk/files/",
        "/t/demo/desk/trail/",
        "/t/demo/desk/score-sheet/",
        "/t/demo/desk/teams/cards/?team=1",
        "/t/demo/desk/teams/1/scale/",
        "/t/demo/desk/teams/1/conduct/",
        "/t/demo/desk/games/cards/",
        "/t/demo/desk/delete/",
    ],
    "series and statistics": [
        "/series/",
        "/series/demo-tour/",
        "/series/demo-tour/?name=nobody",
        "/series/demo-tour/forum/",
        "/series/demo-tour/manage/",
        "/new-series/",
        "/t/demo/leaders/teams/",
        "/t/demo/leaders/passing/?sort=completed",
        "/t/demo/teams/1/statistics/",
    ],
}
each_screen = pytest.mark.parametrize(("width", "scheme"), [(390, "light"), (1024, "dark")])


@pytest.mark.long
@each_screen
@pytest.mark.parametrize("part", PAGES)
def test_every_page_fits_and_has_no_serious_accessibility_fault(site, device, part, width, scheme):
    site.start("--demo")
    page, found = device(width, color_scheme=scheme), []
    page.goto(site.link("as the director"))
    for path in PAGES[part]:
        assert page.goto(path).ok
        found += faults(page)
    assert found == []


@pytest.mark.long
@each_screen
def test_signing_in_and_the_console_fit_and_have_no_serious_accessibility_fault(site, device, width, scheme):
    site.start("--demo")
    page = device(width, color_scheme=scheme)
    page.goto("/login/")
    found = faults(page)
    page.goto(site.link("as the director"))
    page.goto("/t/demo/games/13/score/")
    ref = Official(page)
    toss = page.get_by_role("group", name="won the toss").first
    toss.get_by_role("button", name="Receive", exact=True).click()
    ref.saved(1)
    ref.log("Automatic touchback")
    found += faults(page)
    for drawer in ("Kick", "Flag", "Timer", "More", "More"):
        page.locator("summary:visible").get_by_text(drawer, exact=True).click()
        found += faults(page)
    page.context.set_offline(True)
    ref.enter("Incomplete")
    ref.enter("Extra point good")
    found += faults(page)
    page.context.set_offline(False)
    expect(page.get_by_role("button", name="Discard it")).to_be_visible()
    found += faults(page)
    ref.choose("Discard it")
    ref.sheet("Complete", "H25")
    found += faults(page)
    follow(page, "Cancel")
    ref.log("Keep a tally instead", drawer="More")
    found += faults(page)

    page.goto("/t/demo/games/13/code/")
    coach = device(width, color_scheme=scheme)
    coach.goto(page.locator("#code").inner_text())
    Official(coach).log("Count a play")
    assert not faults(coach)
    assert found + faults(page) == []


@each_screen
def test_a_coachs_report_fits_and_has_no_serious_accessibility_fault(site, device, width, scheme):
    site.with_a_game()
    desk = sign_in(device(), f"{GAME}code/")
    coach = device(width, color_scheme=scheme)
    coach.goto(desk.locator("#code").inner_text())
    report(coach, 14, 7)
    assert faults(coach) == []


@pytest.mark.long
@each_screen
def test_a_friendly_and_a_paper_game_fit_and_have_no_serious_accessibility_fault(site, device, width, scheme):
    site.start("--demo")
    page = device(width, color_scheme=scheme)
    page.goto(site.link("Share a friendly"))
    page.locator("summary").get_by_text("Share").click()
    found = faults(page)
    for label in ("Box score", "Game book", "Your games"):
        page.goto(page.get_by_role("link", name=label).get_attribute("href"))
        found += faults(page)

    played = site.get("/api/v1/tournaments/demo-league/matches/").json()["results"][0]["id"]
    for path in (f"games/{played}/box/", f"games/{played}/book/", f"desk/games/{played}/paper/"):
        assert page.goto(f"/t/demo-league/{path}").ok
        expect(page.locator("main")).to_contain_text("32")
        found += faults(page)
    assert found == []
