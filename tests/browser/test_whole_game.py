from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.people import Official, expect_score, follow, press, sign_up


def set_up_a_tournament(desk, site):
    """From the first start to a published game. Gives an official's invitation."""
    sign_up(desk, site.link("Create the admin account"), "admin")
    follow(desk, "New tournament")
    desk.get_by_label("Name").fill("Test Cup")
    press(desk, "Create tournament")

    follow(desk, "Enter a team")
    for team, coach, button in (
        ("Jets", "Coach Mach", "enter another"),
        ("Bears", "Coach Bruin", "add its roster"),
    ):
        desk.get_by_label("Team name").fill(team)
        desk.get_by_label("Coach optional").fill(coach)
        press(desk, f"Save, and {button}")
    for column, cells in (("number", range(20, 31)), ("weight", ["3,95"] * 10 + ["4.01"])):
        desk.get_by_label(f"Row 1 {column}").click()
        desk.keyboard.type("".join(f"{cell}\n" for cell in cells))
    desk.get_by_label("Equipment check").select_option("Passed")
    press(desk, "Save roster")
    follow(desk, "Teams")
    expect(desk.get_by_text("#30 weighs 4.01 g, over the 4.0 g limit.")).to_be_visible()
    follow(desk, "Roster of Bears")
    desk.get_by_label("Row 11 weight").fill("4.0")
    press(desk, "Save roster")
    expect(desk.get_by_role("heading", name="As saved: Eligible")).to_be_visible()

    follow(desk, "Schedule")
    press(desk, "Add round robin")
    expect(desk.get_by_text("Bears (Coach Bruin) v Jets (Coach Mach)")).to_be_visible()
    follow(desk, "Overview")
    press(desk, "Publish")
    follow(desk, "Officials")
    press(desk, "Make an invitation link")
    return desk.locator("#invitation").inner_text()


@pytest.mark.long
@pytest.mark.both_databases
def test_an_official_logs_a_whole_game_while_a_spectator_watches(site, device):
    site.start()
    desk, phone, seat, table = device(1024), device(), device(1920, 1080), device()
    sign_up(phone, set_up_a_tournament(desk, site), "ref")
    seat.goto("/")
    seat.get_by_role("link", name="Test Cup").click()
    seat.get_by_role("link", name="Game 1").click()
    table.goto("/t/test-cup/standings/")
    seat.evaluate("window.neverReloaded = true")
    follow(phone, "Score game 1")
    ref, situation = Official(phone), phone.locator(".situation")

    def stall(plays):
        for _ in range(plays):
            ref.log("Incomplete")

    ref.log("Receive", group="Bears won the toss")
    ref.log("Returned", "H31")
    ref.log("Jets: neutral zone infraction", drawer="Flag")
    expect(situation).to_have_text("1st & 5 at the Bears 36")
    ref.log("Complete", "A38")
    ref.sheet("Run", "A31")
    phone.get_by_role("textbox", name="Runner no.").fill("22")
    ref.log("Log it")
    expect(seat.locator("#latest")).to_have_text("#22 runs 7 yards to the Jets 31.")
    ref.log("Run", "A0")
    expect_score(seat, 6, 0)
    ref.log("Kick good")
    expect_score(seat, 7, 0)

    ref.log("Automatic touchback")
    ref.enter("Intercepted", "A25")
    ref.point("A40", "Intercepted at")
    ref.log("Log it")
    ref.log("Good", drawer="Kick")
    expect_score(seat, 10, 0)
    ref.log("Touchback")
    ref.log("Jets timeout", drawer="Timeout")
    expect(seat.locator(".left")).to_have_text("19")
    stall(17)
    expect(phone.locator("#last")).to_contain_text("Two-minute warning.")
    stall(2)

    expect(situation).to_have_text("Jets have first choice")
    ref.log("Receive")
    ref.log("Returned", "H0")
    expect_score(seat, 10, 6)
    ref.log("Run good")
    expect_score(seat, 10, 8)
    ref.log("Automatic touchback")
    ref.log("Complete", "A0")
    expect_score(seat, 16, 8)
    ref.log("Undo pass")
    expect_score(seat, 10, 8)
    ref.log("Sack", "H0")
    expect_score(seat, 10, 10)
    ref.log("Fair catch")
    stall(22)

    expect(seat.locator(".period")).to_have_text("OT1")
    expect(phone.get_by_role("button", name="Defer")).to_have_count(0)
    ref.log("Receive", group="Jets won the toss")
    ref.log("Automatic touchback")
    ref.log("Run", "H0")
    expect_score(seat, 10, 16)
    expect(seat.locator(".situation")).to_have_text("Jets win 16-10 in overtime.")
    expect(seat.locator(".drive li")).to_have_count(62)
    assert seat.evaluate("window.neverReloaded")
    assert site.get("/api/v1/games/1/").json()["state"]["plays"] == 48 + 1 + 1

    expect(table.locator("tbody tr").first).to_contain_text("Jets Coach Mach1-0-0")
    with table.expect_download() as download:
        follow(table, "Download CSV")
    assert Path(download.value.path()).read_text("utf-8-sig").splitlines()[1:] == [
        ",1,Jets,Coach Mach,1,1,0,0,16,10,6,2,points,",
        ",2,Bears,Coach Bruin,1,0,1,0,10,16,-6,0,points,",
    ]
