import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import follow, press, sign_up

# In order of strength, which is also their seeding.
TEAMS = [
    "Ants",
    "Bats",
    "Cats",
    "Dogs",
    "Elks",
    "Foxes",
    "Gulls",
    "Hares",
    "Imps",
    "Jays",
    "Kites",
    "Larks",
    "Moles",
]


def new_tournament(site, desk):
    sign_up(desk, site.link("Create the admin account"), "admin")
    follow(desk, "New tournament")
    desk.get_by_label("Name").fill("Test Cup")
    press(desk, "Create tournament")
    press(desk, "Publish")


def type_score(desk, points):
    for team, score in points.items():
        desk.get_by_label(team, exact=True).fill(str(score))
    press(desk, "Save the score")


def play_a_sitting(desk):
    """Fills the boards, then types each score: the stronger team wins, by more the stronger it is."""
    follow(desk, "Floor")
    desk.get_by_role("button", name=re.compile("^Call ")).first.click()
    scores = desk.get_by_role("link", name="Type score")
    expect(scores.first).to_be_visible()
    for _ in range(scores.count()):
        scores.first.click()
        pair = re.search(r": (\w+) \(.+\) v (\w+)", desk.locator("h1").inner_text()).groups()
        winner, loser = sorted(pair, key=TEAMS.index)
        type_score(desk, {winner: 30 - TEAMS.index(winner), loser: 7})
        desk.wait_for_url("**/floor/")


def depart(desk, team, how):
    follow(desk, "Teams")
    follow(desk, f"Withdraw or expel {team}")
    desk.get_by_label("Reason").fill("A private word")
    press(desk, how)


def confirm(desk, *changes):
    for change in changes:
        expect(desk.locator(".changes")).to_contain_text(change)
    press(desk, "Confirm")
    expect(desk.get_by_text(": done.")).to_be_visible()


@pytest.mark.long
def test_thirteen_teams_go_from_a_pasted_list_to_a_champion(site, device):
    site.start()
    desk, seat = device(1280, 900), device()
    new_tournament(site, desk)
    follow(desk, "Set it up")
    desk.get_by_label("Coaches and teams").fill("\n".join(f"{team}, Coach {team[0]}" for team in TEAMS))
    desk.get_by_label("Teams in the playoff").fill("6")
    desk.get_by_label("Boards").fill("6")
    press(desk, "See what it takes")
    expect(desk.locator(".total")).to_have_text("27 games, about 16 h")
    assert site.get("/t/test-cup/standings.json").json() == []
    press(desk, "Make this draw")
    seat.goto("/t/test-cup/bracket/")
    seat.evaluate("window.neverReloaded = true")
    bracket = seat.locator(".bracket")
    expect(bracket).to_contain_text("1st in a pool")

    # The pools are Ants, Foxes, Gulls, Larks, Moles; Bats, Elks, Hares, Kites; Cats, Dogs, Imps, Jays.
    play_a_sitting(desk)
    depart(desk, "Foxes", "Withdraw")
    confirm(desk, "awarded to Larks")
    while "1st in a pool" in site.get("/t/test-cup/bracket/").text:
        play_a_sitting(desk)
    expect(bracket.locator("title").first).to_have_text("Game 23: Gulls (Coach G) v Dogs (Coach D)")

    follow(desk, "Schedule")
    desk.locator("li", has_text=re.compile("(Bats .+ v Elks|Elks .+ v Bats)")).get_by_role("link").click()
    type_score(desk, {"Bats": 7, "Elks": 29})
    confirm(
        desk, "Game 23: Gulls v Dogs → Gulls v Bats", "Pool B, Elks: 2nd (2-1-0, 4 pts) → 1st (3-0-0, 6 pts)"
    )
    expect(bracket.locator("title").first).to_have_text("Game 23: Gulls (Coach G) v Bats (Coach B)")

    play_a_sitting(desk)
    depart(desk, "Bats", "Expel")
    confirm(desk, "awarded to Cats")
    press(desk, "Reinstate Gulls")
    confirm(desk, "Cats v Gulls")
    for _ in range(2):
        play_a_sitting(desk)

    expect(desk.locator(".champion")).to_contain_text("Ants")
    expect(bracket.locator("title").last).to_have_text(
        "Game 27: Cats (Coach C) v Ants (Coach A), 7-30, Final"
    )
    assert seat.evaluate("window.neverReloaded")
    rows = [row for row in site.get("/t/test-cup/standings.json").json() if row["pool"] in ("B", "Playoff")]
    assert [f"{row['rank']} {row['team']}" for row in rows] == [
        *("1 Elks", "2 Hares", "3 Kites", "4 Bats"),
        *("1 Ants", "2 Cats", "3 Elks", "3 Gulls", "5 Dogs"),
    ]


def test_a_team_is_weighed_from_the_keyboard(site, device):
    site.start()
    scale = device()
    new_tournament(site, scale)
    (site.folder / "roster.csv").write_text("number\n" + "\n".join(map(str, range(1, 11))))
    site.ok("import", "roster", "roster.csv", "--tournament", "test-cup", "--team", "Ants", "--create")
    follow(scale, "Teams")
    follow(scale, "Weigh Ants")
    expect(scale.get_by_label("#1", exact=True)).to_be_focused()
    scale.keyboard.type("3.9\n4,02\nx\n" + "3.95\n" * 7 + "00\n4\n5.5\n4\n0\n3.7\n")
    expect(scale.locator("#said-00")).to_contain_text("4.0 g")
    expect(scale.locator("#said-0")).to_contain_text("3.7 g")
    expect(scale.locator("#refused")).to_contain_text("#5.5, 4 g was not saved")
    expect(scale.locator("#said-2")).to_contain_text("Over by 0.02 g")
    expect(scale.locator("#said-3")).to_contain_text("Not saved. A weight is in grams")

    for number, weight in (("2", "3.99"), ("3", "3.8")):
        scale.get_by_label(f"#{number}", exact=True).fill(weight)
        scale.keyboard.press("Enter")
    expect(scale.locator("#said-2")).to_have_text("✓ 3.99 g was 4.02")
    expect(scale.locator("#said-3")).to_have_text("✓ 3.8 g")
    scale.get_by_label("Equipment check").select_option("Passed")
    press(scale, "Save the check")
    expect(scale.get_by_role("heading", name="As saved: Eligible")).to_be_visible()
    assert "3.99 g" in site.get("/t/test-cup/teams/1/").text

    scale.route("**/scale/weigh/", lambda route: route.abort())
    scale.get_by_label("#1", exact=True).press("Enter")
    expect(scale.locator("#said-1")).to_contain_text("Not saved")
