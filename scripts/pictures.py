"""The pictures of the README and the manual. Every name in them is made up."""

import re
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from tests.browser.people import Official, follow, press, sign_up
from tests.chromium import find_chromium
from tests.served import Site

IMAGES = Path(__file__).parents[1] / "docs" / "images"
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
GAP = 24
PHONE = (390, 844)
COACHES = {  # best seed first
    "Buzztown Hornets": "Coach Ampere",
    "Felt City Foxes": "Coach Prong",
    "Tin Harbor Gulls": "Coach Dial",
    "Rattle Creek Otters": "Coach Magnet",
}
OPENING_PLAYS = (
    ("Returned", "H31"),
    ("Complete", "A38"),
    ("Run", "A0"),
    ("Kick good", None),
    ("Automatic touchback", None),
    ("Run", "A26"),
    ("Incomplete", None),
    ("Complete", "A44"),
    ("Run", "A47"),
)


def main() -> None:
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=OFFLINE)
        for take in (first_tournament, demo):
            with TemporaryDirectory() as folder, Site(Path(folder)) as site:
                take(browser, site)
                if complaints := site.complaints():
                    raise SystemExit(complaints)
        browser.close()


def first_tournament(browser: Browser, site: Site) -> None:
    """Follows that page's steps, by the words on its buttons."""
    site.start()
    desk = device(browser, site, 1000, 720)
    sign_up(desk, site.link("Create the admin account"), "director")
    follow(desk, "New tournament")
    desk.get_by_label("Name").fill("Make-Believe Bowl")
    press(desk, "Create tournament")
    press(desk, "Publish")

    follow(desk, "Set it up")
    desk.get_by_label("Coaches and teams").fill("\n".join(", ".join(entry) for entry in COACHES.items()))
    desk.get_by_label("Teams in the playoff").fill("2")
    desk.get_by_label("Boards").fill("2")
    press(desk, "See what it takes")
    expect(desk.locator(".total")).to_contain_text("7 games")
    save("first-draw", shot(desk, "main"))
    press(desk, "Make this draw")

    follow(desk, "Passes")
    phone = device(browser, site, *PHONE)
    phone.goto(desk.get_by_role("listitem").filter(has_text="Coach Ampere").locator(".address").inner_text())
    say_here(phone)

    follow(desk, "Floor")
    check_in_the_others(desk)
    press(desk, "Call to board 1")
    expect(desk.get_by_role("link", name="Type score")).to_be_visible()
    save("first-floor", shot(desk, "main"))

    photograph_a_coach(phone)
    play_to_the_end(desk)
    follow(desk, "Now")
    expect(desk.get_by_text("Champion").first).to_be_visible()
    save("first-champion", shot(desk))


def say_here(within: Page | Locator) -> None:
    within.get_by_role("button", name="Here", exact=True).click()
    expect(within.get_by_role("button", name="Here", exact=True, pressed=True)).to_be_visible()


def check_in_the_others(desk: Page) -> None:
    door = desk.locator("summary", has_text="Check-in")
    door.click()
    for coach in list(COACHES.values())[1:]:
        say_here(desk.get_by_role("group", name=coach, exact=True))
    expect(door).to_contain_text("4 of 4 here")
    door.click()


def photograph_a_coach(phone: Page) -> None:
    expect(phone.locator("#now")).to_contain_text("Go to board 1")
    called = shot(phone)
    follow(phone, "Keep score")
    coach = Official(phone)
    expect(phone.get_by_role("button", name="Receive").first).to_be_visible()
    toss = shot(phone)
    coach.log("Receive", group="Hornets won the toss")
    coach.log("Automatic touchback")
    coach.point("A27")
    save("first-console", called, toss, shot(phone))


def play_to_the_end(desk: Page) -> None:
    """The better seed wins each of the seven games."""
    for _ in range(7):
        typing = desk.get_by_role("link", name="Type score")
        calling = desk.get_by_role("button", name="Call to board")
        expect(typing.or_(calling).first).to_be_visible()
        if not typing.count():
            calling.first.click()
        typing.first.click()
        heading = desk.get_by_role("heading", name=re.compile(r"^Game \d")).inner_text()
        winner, loser = (team for team in COACHES if team in heading)
        desk.get_by_label(winner, exact=True).fill("21")
        desk.get_by_label(loser, exact=True).fill("14")
        press(desk, "Save the score")
        confirm = desk.get_by_role("button", name="Confirm", exact=True)
        floor = desk.get_by_role("link", name="Board cards")
        expect(confirm.or_(floor)).to_be_visible()
        if confirm.count():
            confirm.click()
        follow(desk, "Desk")


def demo(browser: Browser, site: Site) -> None:
    site.start("--demo")
    photograph_a_challenge(device(browser, site, *PHONE), site.link("Use a coach's pass"))
    desk = device(browser, site, 1040, 780)
    desk.goto(site.link("Sign in as the director"))
    hall = device(browser, site, 1040, 780)
    hall.emulate_media(color_scheme="dark")
    hall.goto("/t/demo/bracket/")
    save("desk", shot(desk), shot(hall))

    phone = device(browser, site, *PHONE)
    phone.goto(site.link("Sign in as an official"))
    official = Official(phone)
    phone.get_by_role("button", name="Receive").first.click()
    official.saved(1)
    for label, spot in OPENING_PLAYS:
        official.log(label, spot)
    spectator = device(browser, site, 1180, 844)
    spectator.goto(phone.url.removesuffix("score/"))
    save("game", shot(spectator), shot(phone))


def photograph_a_challenge(phone: Page, link: str) -> None:
    phone.goto(link)
    say_here(phone)
    expect(phone.locator("#now")).to_contain_text("You are free")
    free = shot(phone)
    phone.get_by_role("button", name="Challenge").first.click()
    expect(phone.locator("#now")).to_contain_text("Your next game")
    save("pass", free, shot(phone))


def device(browser: Browser, site: Site, width: int, height: int) -> Page:
    return browser.new_page(viewport={"width": width, "height": height}, base_url=site.url)


def shot(page: Page, part: str = "") -> Image.Image:
    page.wait_for_load_state()
    page.mouse.move(0, 0)
    subject = page.locator(part) if part else page
    return Image.open(BytesIO(subject.screenshot(animations="disabled")))


def save(name: str, *shots: Image.Image) -> None:
    """Side by side, in few enough colours to keep the file small."""
    width = sum(one.width + GAP for one in shots) - GAP
    picture = Image.new("RGB", (width, max(one.height for one in shots)), "white")
    left = 0
    for one in shots:
        picture.paste(one, (left, 0))
        left += one.width + GAP
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
