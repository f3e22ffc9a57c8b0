"""Pages that wait for a tournament, names of 60 letters, and times in the reader's habit."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import GAME, expect_score, watch
from tests.events import TOSS, TOUCHBACK

NAMES = [
    "The Greater Northwestern Massachusetts Mighty Mammoths Squad",
    "W" * 60,
    "MMMMMM WOMBAT WOMEN",
    "東京" * 15,
]
LONG_NAMES = f"""
from tournaments import scores
from tournaments.services import boards, results, stages, teams
Tournament.objects.update(name="The Annual Invitational Championship " * 2 + "of the Greater Northwest")
cup = Tournament.objects.get()
Match.objects.all().delete()
Team.objects.all().delete()
for name in {NAMES!a}:
    teams.enter_team(tournament=cup, name=name)
stages.add_stage(tournament=cup, format="single", name="The Playoff " * 5)
for board, game in enumerate(cup.matches.filter(status="scheduled"), 1):
    boards.call_to_board(match=game, board=board)
    results.type_score(match=game, score=scores.final(108, 28))
results.type_score(match=cup.matches.get(status="scheduled"), score=scores.final(28, 14))
"""
SCHEDULED = """
Tournament.objects.update(time_zone="America/New_York")
Match.objects.update(starts_at="2021-01-23T18:00Z")
"""
CUT = """slide => [...slide.querySelectorAll("h1, h2, h3, p, span, th")]
  .filter(e => getComputedStyle(e).overflow === "hidden")
  .filter(e => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 4)
  .map(e => e.textContent)"""
OVER_THE_SCORE = """() => [...document.querySelectorAll(".bracket g")].filter(slot => {
  const score = slot.querySelector(".figure").getBoundingClientRect();
  const lines = [...slot.querySelectorAll("text:not(.figure)")];
  return lines.some(line => line.getBoundingClientRect().right > score.left);
}).map(slot => slot.textContent)"""


def test_screens_and_pages_that_are_opened_before_publishing_start_by_themselves(site, device):
    site.with_a_game([TOSS, TOUCHBACK])
    site.publish(False)
    hall, board, overlay, seat = (device(1280, 720) for _ in range(4))
    hall.goto("/t/cup/tv/")
    board.goto("/t/cup/boards/1/")
    overlay.goto(f"{GAME}overlay/")
    seat.goto(GAME)
    unseen = overlay.screenshot(omit_background=True)
    assert unseen == device(1280, 720).screenshot(omit_background=True)

    site.publish(True)
    expect(hall.locator(".slide:visible")).to_have_count(1)
    expect(board.get_by_role("heading", name="Board 1")).to_be_visible()
    expect_score(overlay, 0, 0)
    expect_score(seat, 0, 0)

    site.publish(False)
    expect(seat.get_by_role("heading", name="Nothing here")).to_be_visible()
    site.publish(True)
    expect_score(seat, 0, 0)


def test_long_names_are_whole_and_leave_the_score_clear(site, device):
    site.with_a_game()
    site.ok("shell", "-c", LONG_NAMES)
    phone = device(320)
    phone.goto("/t/cup/bracket/")
    assert phone.evaluate(OVER_THE_SCORE) == []
    drawn = "".join(phone.locator(".bracket g text").all_text_contents()).replace(" ", "")
    assert [name for name in NAMES if name.replace(" ", "") not in drawn] == []
    for path in ("", "teams/", "games/", "standings/"):
        phone.goto(f"/t/cup/{path}")
        assert phone.evaluate("document.documentElement.scrollWidth") == 320
        assert phone.locator(".tabs").evaluate("tabs => tabs.offsetHeight") == 48  # one row

    screen = device(1920, 1080)
    screen.clock.install()
    watch(screen, "/t/cup/tv/")
    for _ in range(screen.locator(".slide").count()):
        assert screen.locator("#live").evaluate(CUT) == []
        assert screen.locator(".slide:visible").evaluate("slide => slide.scrollHeight <= innerHeight")
        screen.clock.run_for(8_000)
    for board in (1, 2):
        watch(screen, f"/t/cup/boards/{board}/")
        assert screen.locator("#live").evaluate(CUT) == []

    site.ok("shell", "-c", 'Team.objects.filter(name__startswith="MMM").update(name="Wombats " * 7)')
    site.publish()
    expect(screen.locator("#board")).to_contain_text("Wombats")
    assert screen.locator("#live").evaluate(CUT) == []


@pytest.mark.parametrize(("locale", "hour"), [("en-US", "1:00 PM"), ("en-GB", "13:00")])
def test_a_time_is_in_the_readers_habit_and_has_its_date_unless_that_is_today(site, device, locale, hour):
    site.with_a_game()
    site.ok("shell", "-c", SCHEDULED)
    dated = f"Sat Jan 23, 2021, {hour}"
    at_the_venue, far_away = (
        device(locale=locale, timezone_id=zone) for zone in ("America/New_York", "America/Denver")
    )
    for page in (at_the_venue, far_away):
        page.clock.install(time="2021-01-23T15:00:00Z")
        watch(page, "/t/cup/games/")
    expect(far_away.locator("time")).to_have_text(dated)
    time = at_the_venue.locator("time")
    expect(time).to_have_text(hour)

    site.ok("shell", "-c", 'Team.objects.filter(name="Jets").update(name="Owls")')
    site.publish()
    expect(at_the_venue.get_by_text("Owls")).to_be_visible()
    expect(time).to_have_text(hour)

    at_the_venue.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(time).to_have_text(dated)
    at_the_venue.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(time).to_have_text(hour)
    at_the_venue.clock.fast_forward("15:00:00")
    expect(time).to_have_text(dated)
