import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import follow, press
from tests.browser.test_weekend import new_tournament, type_score

# In order of strength, so the wild card has a better record than the West's winner.
DIVISIONS = {"Ants": "East", "Bats": "East", "Cats": "West", "Dogs": "West"}


def play_the_next_game(desk):
    desk.goto("/t/test-cup/desk/games/")
    desk.get_by_role("link", name=re.compile("^Open game")).first.click()
    expect(desk.get_by_role("button", name="Save the score")).to_be_visible()
    winner, loser = sorted(re.search(r": (\w+) \(.+\) v (\w+)", desk.locator("h1").inner_text()).groups())
    type_score(desk, {winner: 21, loser: 7})
    expect(desk.locator(".note.good").first).to_be_visible()


@pytest.mark.long
def test_a_league_goes_from_a_pasted_list_to_its_champion(site, device):
    site.start()
    desk, seat = device(1280, 900), device()
    new_tournament(site, desk)
    follow(desk, "Set it up")
    lines = [f"{team}, Coach {team[0]}, {division}" for team, division in DIVISIONS.items()]
    desk.get_by_label("Coaches and teams").fill("\n".join(["team, coach, division", *lines]))
    expect(desk.get_by_label("Games for each team")).to_be_hidden()
    desk.get_by_label("Format").select_option("League")
    desk.get_by_label("Games for each team").fill("3")
    desk.get_by_label("Teams in the playoff").fill("3")
    press(desk, "See what it takes")
    expect(desk.locator(".rehearsal")).to_contain_text("3, with 1 in its division and 2 across")
    press(desk, "Make this draw")
    seat.goto("/t/test-cup/standings/")
    east, west = (seat.locator("section", has_text=f"{name} Division") for name in ("East", "West"))

    for _ in range(6):
        play_the_next_game(desk)
    expect(east).to_contain_text(re.compile("Ants.*3-0-0.*Division winner.*Bats.*2-1-0.*Wild card", re.S))
    expect(west).to_contain_text(re.compile("Cats.*1-2-0.*Division winner.*Dogs.*0-3-0", re.S))

    for _ in range(2):
        play_the_next_game(desk)
    desk.goto("/t/test-cup/")
    expect(desk.locator(".champion")).to_contain_text("Ants")
    places = [row for row in site.get("/t/test-cup/standings.json").json() if row["pool"] == "Playoff"]
    assert [row["team"] for row in places] == ["Ants", "Bats", "Cats"]
