"""Spectators' pages, kept live."""

import gzip

from playwright.sync_api import expect

from tests.browser.people import GAME, expect_score, watch
from tests.events import EXTRA_POINT, INCOMPLETE, TOSS, TOUCHBACK, event, run

SET_UP = """
from tournaments.services import boards, stages, teams
cup = Tournament.objects.get()
Match.objects.all().delete()
for name in ("Owls", "Rams"):
    teams.enter_team(tournament=cup, name=name)
stages.add_stage(tournament=cup, format="single")
game = cup.matches.get(home__name="Bears")
boards.call_to_board(match=game, board=2)
print(game.pk)
"""
FULL_HALL = """
from tournaments.services import pairing, teams
Tournament.objects.update(boards=24)
cup = Tournament.objects.get()
for n in range(24):
    home, away = (teams.enter_team(tournament=cup, name=f"Rather Long Name of Team {n}{x}") for x in "ab")
    pairing.pair(one=home, other=away, board=n + 1)
"""


def test_one_touchdown_reaches_every_screen(site, device):
    site.with_a_game()
    game = int(site.ok("shell", "-v0", "-c", SET_UP))
    paths = (f"games/{game}/", f"games/{game}/box/", "", "bracket/", "tv/", "boards/2/", "boards/2/overlay/")
    pages = [watch(device(1280, 720), f"/t/cup/{path}") for path in (*paths, f"games/{game}/overlay/")]
    for revision, played in enumerate([TOSS, TOUCHBACK, run("A0", player="22")]):
        assert site.post(game, played, revision).status_code == 201

    cast, box, home, bracket, hall, *boards = pages
    for page in (cast, box, *boards):
        expect_score(page, 6, 0)
    for page in (cast, *boards):
        expect(page.locator("#latest")).to_contain_text("#22 runs 80 yards")
    expect(box.get_by_role("row", name="#22")).to_have_text("#22180180")
    for page in (home, hall):
        expect(page.locator(f"#game-{game} .side b")).to_have_text(["6", "0"])
    for page in (home, bracket, hall):
        expect(page.locator(".bracket .live .figure")).to_have_text(["6", "0"])
    for page in pages:
        expect(page.locator("#spoken")).to_have_text("Bears 6, Rams 0.")
    assert (
        boards[-1].evaluate(
            "[document.documentElement, document.body].map(e => getComputedStyle(e).backgroundColor)"
        )
        == ["rgba(0, 0, 0, 0)"] * 2
    )


def test_a_gamecast_keeps_its_place_and_its_open_drives_and_can_be_stepped_through(site, device):
    drive = [
        TOUCHBACK,
        run("H25"),
        event("punt", "fair_catch"),
        event("pass", "intercepted", at="A40"),
        run("A0"),
        EXTRA_POINT,
    ]
    site.with_a_game([TOSS, *drive])
    seat = watch(device(390, 300), GAME)
    first = seat.locator("#drive-1")
    first.locator("summary").click()
    first.evaluate("drive => drive.scrollIntoView()")
    place = first.bounding_box()["y"]
    assert seat.evaluate("scrollY") > 0
    for revision, played in enumerate([TOUCHBACK, INCOMPLETE], 7):
        site.post(1, played, revision)
    expect(seat.locator("#drive-8")).to_contain_text("Pass is incomplete")
    expect(seat.locator(".drive[open]")).to_have_count(3)
    assert abs(first.bounding_box()["y"] - place) < 2

    first.get_by_role("link", name="Run of 5 yards").click()
    expect(seat.locator(".situation")).to_have_text("2nd & 5 at the Bears 25")
    seat.keyboard.press("ArrowRight")
    expect(seat.locator("#latest")).to_contain_text("Punt, fair catch")


def test_the_hall_display_turns_through_24_boards_goes_blank_when_private_and_comes_back(site, device):
    site.with_a_game()
    site.ok("shell", "-c", FULL_HALL)
    hall, seen = device(1920, 1080), set()
    hall.clock.install()
    watch(hall, "/t/cup/tv/")
    for _ in range(hall.locator(".slide").count()):
        slide = hall.locator(".slide:visible")
        assert slide.evaluate("slide => slide.scrollHeight <= innerHeight")
        seen |= set(slide.locator("h3 b").all_inner_texts())
        hall.clock.run_for(8_000)
    assert seen == {f"Board {n}" for n in range(1, 25)}
    site.publish(False)
    expect(hall.locator(".slide")).to_have_count(0)
    site.publish(True)
    expect(hall.locator(".slide:visible")).to_have_count(1)


def test_pages_read_without_javascript_and_are_light(site, device):
    site.start("--demo")
    plain = device(java_script_enabled=False)
    for path, words in (
        ("games/1/", "Recap"),
        ("games/1/?play=5", "5 of"),
        ("tv/", "Latest results"),
        ("leaders/", "Sacks"),
    ):
        plain.goto(f"/t/demo/{path}")
        expect(plain.get_by_text(words).first).to_be_visible()
    for path in ("", "games/1/", "games/1/box/", "bracket/", "tv/", "boards/2/overlay/"):
        page, loaded = device(), []
        page.on("response", lambda response, loaded=loaded: loaded.append(response))
        page.goto(f"/t/demo/{path}")
        sizes = {one.url: len(gzip.compress(one.body(), 4)) for one in list(loaded)}
        assert sum(size for url, size in sizes.items() if url.endswith(".js")) <= 30_000
        assert sum(sizes.values()) <= 70_000
