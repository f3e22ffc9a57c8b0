"""A whole game in Firefox, and in WebKit, which is the engine of every browser on an iPhone."""

import pytest

from tests.browser import webdriver
from tests.browser.people import CONSOLE, GAME
from tests.browser.webdriver import ELEMENT, eventually
from tests.events import EXTRA_POINT, INCOMPLETE, RECEIVE, TOSS, TOUCHBACK, run
from tests.served import PASSWORD

# What a finger could press now: it is shown, and nothing shields it from a double tap.
FIND = """
  const [selector, text] = arguments;
  if (document.querySelector(".shielded, [aria-busy]")) return null;
  const isShown = (one) => one.getClientRects().length && !one.closest("details:not([open]) > div");
  const says = (one) => text === null || one.textContent.trim() === text;
  const fits = (one) => says(one) && isShown(one.closest("select") ?? one);
  return [...document.querySelectorAll(selector)].find(fits) ?? null;
"""
READ = "return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent.trim());"


class Window:
    def __init__(self, browser, address):
        self.browser = browser
        self.handle = browser.ask("NewWindow", type="window")["handle"]
        self.ask("Navigate", url=address)

    def ask(self, command, **parameters):
        self.browser.ask("SwitchToWindow", handle=self.handle)
        return self.browser.ask(command, **parameters)

    def run(self, script, *args):
        return self.ask("ExecuteScript", script=script, args=args)

    def find(self, selector, text=None):
        found = self.run(FIND, selector, text)
        assert found, f"No {selector} {text} in: {self.run('return document.body.innerText')}"
        return found[ELEMENT]

    def click(self, selector, text=None):
        def attempt():
            self.ask("ElementClick", id=self.find(selector, text))  # refused if it has just been replaced
            return True

        eventually(attempt)

    def type(self, selector, text):
        self.ask("ElementSendKeys", id=eventually(lambda: self.find(selector)), text=text)

    def shows(self, selector, *texts):
        def check():
            assert self.run(READ, selector) == list(texts)
            return True

        eventually(check)


class Console(Window):
    @property
    def revision(self):
        return int(eventually(lambda: self.run("return document.querySelector('#live')?.dataset.revision")))

    def point(self, yard):
        self.click(f".close-up [value='{yard}']")

    def log(self, label):
        revision = self.revision
        self.click("button", label)
        eventually(lambda: self.revision == revision + 1)


@pytest.fixture(
    params=[
        pytest.param(webdriver.firefox, marks=pytest.mark.needs("Firefox")),
        pytest.param(webdriver.webkit, marks=pytest.mark.needs("WebKitWebDriver", "Xvfb")),
    ]
)
def other_browser(request, tmp_path):
    (tmp_path / "home").mkdir()
    with request.param(tmp_path / "home") as browser:
        yield browser


@pytest.mark.long
@pytest.mark.one_database
def test_an_official_logs_a_whole_game_while_a_spectator_watches(site, other_browser):
    site.with_a_game(rules={"plays_per_quarter": 2})
    seat = Window(other_browser, f"http://localhost:{site.port}{GAME}")  # another name has other cookies
    seat.run("window.neverReloaded = true")
    ref = Console(other_browser, site.url + CONSOLE)
    ref.type("[name=username]", "admin")
    ref.type("[name=password]", PASSWORD)
    ref.click("button", "Sign in")

    ref.log("Receive")
    ref.log("Automatic touchback")
    ref.point(26)
    ref.log("Run")
    seat.shows("#latest", "Run of 6 yards to the Bears 26.")
    ref.click("select[name=picked] [value=A0]")
    ref.click(".aside input")
    ref.click("button", "Run")
    ref.type(".sheet input[inputmode]", "22")
    ref.log("Log it")
    ref.log("Kick good")
    seat.shows("#board .points", "7", "0")

    ref.log("Automatic touchback")
    ref.click("summary", "Timeout")
    ref.log("Jets timeout")
    ref.log("Undo timeout")
    for _ in range(2):
        ref.log("Incomplete")
    ref.log("Receive")
    ref.log("Automatic touchback")
    for _ in range(4):
        ref.log("Incomplete")

    seat.shows("#board .situation", "Bears win 7-0.")
    assert seat.run("return window.neverReloaded")
    touchdown = [TOUCHBACK, run("H26"), run("A0", player="22"), EXTRA_POINT]
    first_half = [TOSS, *touchdown, TOUCHBACK, INCOMPLETE, INCOMPLETE]
    second_half = [RECEIVE, TOUCHBACK] + [INCOMPLETE] * 4
    assert site.get("/api/v1/games/1/log/").json()["events"] == first_half + second_half
