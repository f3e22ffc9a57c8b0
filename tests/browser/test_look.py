import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.people import Official

PAGES = [
    *("", "games/", "standings/", "teams/1/", "games/1/", "games/15/", "games/1/history/", "games/13/score/"),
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
    for path in ["/", "/sanctions/", "/rule-sets/", *(f"/t/demo/{path}" for path in PAGES)]:
        assert page.goto(path).ok
        found += faults(page)

    page.goto("/t/demo/games/13/score/")
    ref = Official(page)
    ref.log("Receive", group="Elk won the toss")
    ref.log("Automatic touchback")
    found += faults(page)
    ref.sheet("Complete")
    assert found + faults(page) == []
