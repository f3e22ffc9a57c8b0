from playwright.sync_api import expect

from tests.browser.people import press, sign_in


def test_typing_a_name_like_a_known_one_offers_that_coach_and_their_last_team(site, device):
    site.with_a_game()
    (site.folder / "teams.csv").write_text("team,coach\n1966 Packers,Robert Travers\n")
    site.ok("import", "teams", site.folder / "teams.csv", "--tournament", "autumn", "--create")
    desk = sign_in(device(), "/t/cup/desk/teams/new/")
    desk.get_by_role("combobox", name="Coach").press_sequentially("Bob Travers")
    desk.get_by_label("Robert Travers, with the last team: 1966 Packers").check()
    press(desk, "Save, and enter another")
    expect(desk.get_by_text("1966 Packers entered.")).to_be_visible()
    entered = site.get("/api/v1/tournaments/cup/teams/").json()["results"][-1]
    assert (entered["coach"], entered["colour"]) == ("Robert Travers", "#203731")
