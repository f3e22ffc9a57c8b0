"""A commissioner dates a season, and two coaches move their game."""

import re

from playwright.sync_api import expect

from tests.browser.people import faults, follow, going_live, press, sign_in, watch

SET_UP = """
from django.contrib.auth.models import User
from tests.served import PASSWORD
from tournaments.services import stages, teams, tournaments
from tournaments.web.passes import path_of
admin = User.objects.create_superuser("admin", password=PASSWORD)
cup = tournaments.create_tournament(
    director=admin, slug="cup", name="Cup", published=True, time_zone="America/New_York"
)
for name in ("Ampere", "Prong", "Dial"):
    teams.enter_team(tournament=cup, name=f"{name} City", coach=name)
first = stages.add_stage(tournament=cup, format="pools").matches.get(round=1)
print(*(path_of(team) for team in first.teams))
"""


def test_a_season_is_dated_and_two_coaches_move_their_game(site, device):
    links = site.ok("shell", "-v0", "-c", SET_UP).split()
    site.start()
    desk = sign_in(device(1024, 768), "/t/cup/desk/draw/1/dates/")
    desk.get_by_label("First date", exact=True).fill("2130-01-03")
    desk.get_by_label("Dates left out").fill("2130-01-10")
    press(desk, "Preview the dates")
    expect(desk.get_by_text("Round 2: Tue Jan 17, 2130, 7:00 PM")).to_be_visible()
    press(desk, "Confirm")
    expect(desk.get_by_role("heading", name="Jan 2 – Jan 8, 2130")).to_be_visible()

    fan = watch(device(320), "/t/cup/games/")
    home, away = (watch(device(320), link) for link in links)
    follow(home, "Move this game")
    home.get_by_label("New date and time").fill("2130-01-07T14:00")
    home.get_by_label("Place").fill("The fire hall")
    with going_live(home):
        press(home, "Propose it")
    expect(away).to_have_title(re.compile("asks to move game 1"))
    assert faults(away) == []
    press(away, "Agree to move game 1")
    expect(home.locator("#now")).to_contain_text("Sat Jan 7, 2130")
    expect(fan.locator(".game")).to_contain_text("The fire hall")

    away.get_by_role("link", name="My roster and colours").click()
    away.wait_for_url("**/team/")
    assert away.get_by_label("Row 1 name").bounding_box()["width"] > 160

    desk.reload()
    desk.locator("[name$=home_score]").fill("21")
    desk.locator("[name$=away_score]").fill("7")
    assert faults(desk) == []
    press(desk, "Save the results")
    expect(fan.locator(".game .side b")).to_have_text(["21", "7"])

    fan.get_by_label("Show the games of").select_option(label="Dial City (Dial)")
    press(fan, "Show")
    expect(fan.locator(".game")).to_have_count(2)
    expect(fan.get_by_text("Bye in round")).to_be_visible()
    assert faults(fan) == []
