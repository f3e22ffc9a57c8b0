import httpx
from playwright.sync_api import expect

from tests.browser.people import follow, press, sign_in, watch
from tests.served import REQUEST

LONG_NAME = "Bartholomew Featherstonehaugh-Cholmondeley"


def test_a_series_is_started_and_its_table_follows_a_leg_live_on_a_small_phone(site, device):
    def api(method, path, **body):
        url = f"{site.url}/api/v1/tournaments/{path}"
        return httpx.request(method, url, json=body, headers=site.bearer, **REQUEST).raise_for_status().json()

    site.with_a_game()
    api("POST", "", name="Spring")
    api("POST", "spring/publish/", published=True)
    for coach in (LONG_NAME, "Coach Dial"):
        api("POST", "spring/teams/", coach=coach)
    api("POST", "spring/stages/", format="single")
    (final,) = api("GET", "spring/matches/")["results"]

    desk = sign_in(device(), "/tokens/")
    follow(desk, "CPC Tracker")
    follow(desk, "a series")
    desk.get_by_label("Name", exact=True).fill("Tour")
    desk.get_by_label("Winning a leg earns one", exact=True).check()
    press(desk, "Create series")
    desk.get_by_label("A tournament of yours").select_option(label="Spring")
    press(desk, "Add as a leg")

    phone = device(width=320)
    watch(phone, "/series/tour/")
    expect(phone.get_by_text("Nobody is ranked yet")).to_be_visible()
    first = phone.locator("tbody tr").first
    api("PUT", f"spring/matches/{final['id']}/result/", home_score=7, away_score=0)
    expect(first).to_contain_text(f"{LONG_NAME} Berth")
    expect(first.locator("b")).to_be_in_viewport(ratio=1)
    api("PUT", f"spring/matches/{final['id']}/result/", home_score=7, away_score=9)
    expect(first).to_contain_text("Coach Dial Berth")

    follow(phone, "Coach Dial")
    expect(phone.locator("#series")).to_contain_text("1st of 2")
