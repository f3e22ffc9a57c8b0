import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.people import GAME, Official, follow, report, sign_in

PAGES = [
    *(
        "",
        "games/",
        "standings/",
        "teams/",
        "teams/1/",
        "games/1/",
        "games/15/",
        "games/1/history/",
        "games/13/score/",
    ),
    *(
        "desk/",
        "desk/teams/",
        "desk/teams/new/",
        "desk/teams/1/roster/",
        "desk/games/",
        "desk/officials/",
        "bracket/",
        "standings/forum/",
        "games/print/",
        "desk/floor/",
        "desk/draw/",
        "desk/draw/2/",
        "desk/games/1/",
        "desk/rules/",
        "desk/ranking/",
        "desk/files/",
        "desk/trail/",
        "desk/score-sheet/",
        "desk/teams/cards/?team=1",
        "desk/teams/1/scale/",
        "desk/teams/1/conduct/",
        "desk/games/cards/",
        *("leaders/", "games/1/box/", "games/1/book/", "games/1/?play=20", "games/15/box/", "displays/"),
        *("tv/", "boards/2/", "boards/4/", "boards/2/overlay/"),
        *("games/13/code/", "games/13/report/", "games/1/edit/?at=9", "games/1/edit/?at=9&do=insert"),
        *("games/1/edit/?at=9&do=delete", "games/1/score/"),
    ),
]


def faults(page):
    found = Axe().run(page).response["violations"]
    serious = [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [(page.url, *fault) for fault in serious + [("scrolls sideways",)] * too_wide]


@pytest.mark.parametrize(("width", "scheme"), [(390, "light"), (1024, "dark")])
def test_every_page_fits_and_has_no_serious_accessibility_fault(site, device, width, scheme):
    site.start("--demo")
    page, found = device(width, color_scheme=scheme), []
    page.goto("/login/")
    found += faults(page)
    page.goto(site.link("as the director"))
    for path in [
        "/",
        "/accounts/",
        "/tokens/",
        "/sanctions/",
        "/rule-sets/",
        "/coaches/1/",
        "/chart/",
        "/t/demo-coins/games/34/score/",
        "/manual/rules.md",
        "/manual/scoring.md",
        *(f"/t/demo/{path}" for path in PAGES),
    ]:
        assert page.goto(path).ok
        found += faults(page)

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


@pytest.mark.parametrize(("width", "scheme"), [(390, "light"), (1024, "dark")])
def test_a_coachs_report_fits_and_has_no_serious_accessibility_fault(site, device, width, scheme):
    site.with_a_game()
    desk = sign_in(device(), f"{GAME}code/")
    coach = device(width, color_scheme=scheme)
    coach.goto(desk.locator("#code").inner_text())
    report(coach, 14, 7)
    assert faults(coach) == []
