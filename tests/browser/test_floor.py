"""A director at the door, and pairing coaches while the floor changes."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import press, sign_in

FLOOR = "/t/cup/desk/floor/"
SET_UP = """
from tournaments.services import stages, teams
cup = Tournament.objects.get()
Match.objects.all().delete()
Team.objects.all().delete()
for name, coach in (("Owls", "Ada"), ("Rams", "Ben"), ("Elks", "Cy"), ("Bats", "Dee")):
    teams.enter_team(tournament=cup, name=name, coach=coach)
stages.add_stage(tournament=cup, format="challenge")
"""


@pytest.fixture
def floor(site, device):
    site.with_a_game()
    site.ok("shell", "-v0", "-c", SET_UP)
    return sign_in(device(1280, 900), FLOOR)


def button(page, coach, presence):
    return page.get_by_role("group", name=coach, exact=True).get_by_role("button", name=presence)


def test_two_are_paired_in_three_taps_while_others_check_in(floor):
    floor.get_by_text("Check-in is off").click()
    for coach in ("Cy", "Ada", "Ben"):
        button(floor, coach, "Here").click()
    expect(floor.get_by_text("3 of 4 here")).to_be_visible()
    expect(floor.locator("#board-1")).to_contain_text("Elks Cy")

    floor.get_by_role("checkbox", name="Rams").check()
    teams = floor.context.new_page()
    teams.goto("/t/cup/desk/teams/")
    button(teams, "Dee", "Here").click()
    expect(button(teams, "Dee", "Here")).to_have_attribute("aria-pressed", "true")
    button(teams, "Cy", "Away").click()
    expect(button(floor, "Cy", "Away")).to_have_attribute("aria-pressed", "true")
    expect(floor.get_by_role("checkbox", name="Rams")).to_be_checked()
    floor.get_by_role("checkbox", name="Bats").check()
    press(floor, "Call Rams (Ben) v Bats (Dee)")
    expect(floor.get_by_text("is called to board 1.")).to_be_visible()

    floor.route("**/presence/", lambda route: route.abort())
    button(floor, "Cy", "Here").click()
    expect(floor.get_by_text("Not saved for Cy.")).to_be_visible()
    expect(button(floor, "Cy", "Here")).to_have_attribute("aria-pressed", "false")
