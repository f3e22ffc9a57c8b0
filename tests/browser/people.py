"""What people do in a browser, by the words that they see."""

import re
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.rules.field.spots import SPOTS
from tests.served import PASSWORD, soon

HALL = "hall.test"  # not localhost, so the browser gives it no more than it gives plain HTTP on a LAN
CONSOLE, GAME = "/t/cup/games/1/score/", "/t/cup/games/1/"


def logged(site):
    """What the server has after the `ref` fixture's two events."""
    return site.get("/api/v1/games/1/log/", headers=site.bearer).json()["events"][2:]


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def follow(page, label):
    """A page's own link comes before the tournament's tab of the same name."""
    links = page.get_by_role("link", name=label, exact=True)
    own = links.and_(page.locator("main a"))
    links.first.wait_for()
    (own if own.count() else links).first.click()


def sign_up(page, link, name):
    page.goto(link)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    press(page, "Create account")
    expect(page.get_by_text(f"Welcome, {name}")).to_be_visible()


def sign_in(page, path):
    page.goto(path)
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    page.wait_for_url(f"**{path}")
    return page


class Official:
    """Anyone at the console. Their taps are counted."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, target, **where):
        self.taps += 1
        target.click(**where)

    def point(self, spot, picker=""):
        """One tap if the close-up has that yard. Else a thumb lands near it on the field first."""
        picker, yard = self.page.locator(".picker:visible", has_text=re.compile(picker)), SPOTS.index(spot)
        key, turf = picker.locator(f".close-up [value='{yard}']"), picker.locator(".turf")
        expect(picker.locator(".close-up button").first).to_be_visible()
        for off in (2 if yard < 50 else -2, 0):
            if key.count():
                break
            near = {0: -5, 100: 105}.get(yard, yard + off)
            along = 110 - near if "flipped" in picker.get_attribute("class") else near + 10
            self.tap(turf, position={"x": turf.bounding_box()["width"] * along / 120, "y": 30})
        if key.get_attribute("aria-pressed") != "true":
            self.tap(key)

    def choose(self, label, drawer=None, group=None):
        if drawer:
            self.tap(self.page.locator("summary:visible").get_by_text(drawer, exact=True))
        within = self.page.get_by_role("group", name=group) if group else self.page
        self.tap(within.get_by_role("button", name=label, exact=True))

    def enter(self, label, spot=None, **where):
        if spot:
            self.point(spot)
        self.choose(label, **where)

    def log(self, label, spot=None, **where):
        """Returns once the console shows that it was saved."""
        revision = self.revision
        self.enter(label, spot, **where)
        self.saved(revision + 1)

    def sheet(self, label, spot=None):
        self.page.get_by_role("checkbox", name="Fumble, foul, players").check()
        self.enter(label, spot)
        expect(self.page.get_by_role("button", name="Log it", exact=True)).to_be_visible()

    @property
    def revision(self):
        return int(self.page.locator("#live").get_attribute("data-revision"))

    def saved(self, revision):
        expect(self.page.locator("#live")).to_have_attribute("data-revision", str(revision))


def expect_score(page, home, away):
    expect(page.locator("#board .points")).to_have_text([str(home), str(away)])


def expect_provisional(page, home, left, away, warning=""):
    expect(page.locator("#provisional")).to_be_visible()
    expect(page.locator("#provisional b")).to_have_text([str(home), str(left), str(away)])
    expect(page.locator("#provisional-warning")).to_have_text(warning)
    assert not page.evaluate("document.documentElement.scrollHeight > innerHeight")


def report(coach, home, away):
    """As the home side's coach."""
    coach.locator("summary:visible").get_by_text("More", exact=True).click()
    follow(coach, "Report a final score")
    coach.locator("[name=home_score]").fill(str(home))
    coach.locator("[name=away_score]").fill(str(away))
    coach.get_by_role("radio").first.check()
    press(coach, "Report it")
    expect(coach.get_by_text("Is that right?")).to_be_visible()


def waiting(ref, count):
    expect(ref.page.get_by_text(f"{count} not saved yet.")).to_be_visible()


def all_sent(ref):
    expect(ref.page.locator("#queue")).to_be_hidden()
    ref.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('queue'))")


def cut_off(ref):
    """The page still loads, but nothing that it sends arrives."""
    ref.page.route(
        f"**{CONSOLE}", lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )


@contextmanager
def going_live(page, path="/live/"):
    """Ends once a stream with that in its address has sent its snapshot."""
    heard = []

    def listen(socket):
        if path in socket.url:
            socket.once("framereceived", lambda frame: heard.append(frame))

    page.on("websocket", listen)
    yield
    soon(lambda: page.wait_for_timeout(1) or heard)  # Playwright delivers events only while it is called
    page.remove_listener("websocket", listen)


def watch(page, path):
    with going_live(page):
        page.goto(path)
    return page


def faults(page):
    found = Axe().run(page).response["violations"]
    serious = [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        serious.append(("scrolls sideways",))
    return [(page.url, *fault) for fault in serious]
