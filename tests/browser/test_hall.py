"""The hall display: every board at a glance, and calls."""

import time

import httpx
from playwright.sync_api import expect

from tests.browser.people import watch
from tests.browser.test_screens import CUT
from tests.served import REQUEST, soon

HALL = "/t/cup/tv/"
GAMES = """
from tournaments.services import matches, teams
Match.objects.all().delete()
Team.objects.all().delete()
Tournament.objects.update(boards=30)
cup = Tournament.objects.get()
for n in range(1, 26):
    home = teams.enter_team(tournament=cup, name=f"Massachusetts Thunderbolts {n}", coach=f"Travers {n}")
    away = teams.enter_team(tournament=cup, name=f"Owls {n}", coach=f"Featherstonehaugh {n}")
    matches.add_match(tournament=cup, home=home, away=away)
"""
ON_THE_SCREEN = """tiles => tiles.filter(tile => {
  const { right, bottom } = tile.getBoundingClientRect();
  return right <= innerWidth && bottom <= innerHeight && tile.scrollHeight <= tile.clientHeight;
}).length"""


def call(site, *numbers):
    """Each game to the board of its own number."""
    matches = "/api/v1/tournaments/cup/matches/"
    ids = {match["number"]: match["id"] for match in site.get(matches).json()["results"]}
    for number in numbers:
        address = f"{site.url}{matches}{ids[number]}/"
        httpx.patch(address, json={"board": number}, headers=site.bearer, **REQUEST).raise_for_status()


def hear_of(screen, games):
    """Its clock is stopped, and htmx needs it to move a little."""

    def heard():
        screen.clock.run_for(20)
        return screen.locator("#calls li").count() == games

    soon(heard)


def a_hall(site):
    site.with_a_game()
    site.ok("shell", "-c", GAMES)
    site.publish()


def test_24_boards_share_a_screen_and_only_the_25th_turns_a_page(site, device):
    a_hall(site)
    screen = device(1920, 1080)
    screen.clock.install(time=time.time() + 3600)
    screen.clock.pause_at(time.time() + 3700)
    tiles = screen.locator(".slide:visible .tiles > li")
    for first, last in ((1, 1), (2, 4), (5, 9), (10, 24), (25, 25)):
        call(site, *range(first, last + 1))
        screen.goto(HALL)
        assert tiles.evaluate_all(ON_THE_SCREEN) == min(last, 24)
        assert screen.locator("#live").evaluate(CUT) == []
    expect(screen.locator("#calls")).to_be_hidden()  # those calls are an hour old
    screen.clock.run_for(16_000)
    expect(tiles).to_have_count(24)
    screen.clock.run_for(8_000)
    expect(tiles).to_contain_text(["Board 25"])


def test_calls_are_announced_for_a_while_and_a_rush_of_them_in_turn(site, device):
    a_hall(site)
    screen = device(1920, 1080)
    screen.clock.install()
    watch(screen, HALL)
    screen.clock.pause_at(time.time() + 30)
    announced = screen.locator("#calls li:visible")
    expect(announced).to_have_count(0)

    call(site, 3)
    hear_of(screen, 1)
    expect(announced).to_have_text(
        ["Board 3 Travers 3 Massachusetts Thunderbolts 3 Featherstonehaugh 3 Owls 3"]
    )
    screen.clock.run_for(21_000)
    expect(announced).to_have_count(0)

    for number in range(4, 12):  # one by one, since calls that arrive together are shown for less time
        call(site, number)
        hear_of(screen, number - 2)
    expect(announced.locator("h3")).to_have_text([f"Board {n}" for n in range(4, 10)])
    assert screen.locator("#live").evaluate(CUT) == []
    screen.clock.run_for(21_000)
    expect(announced.locator("h3")).to_have_text(["Board 10", "Board 11"])
    screen.clock.run_for(21_000)
    expect(screen.locator("#calls")).to_be_hidden()

    just_switched_on = device(1920, 1080)
    call(site, 1)
    just_switched_on.goto(HALL)
    expect(just_switched_on.locator("#calls li:visible").first).to_contain_text("Travers 1")
