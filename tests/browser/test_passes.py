"""Six coaches run an open challenge from their own phones."""

import re

from playwright.sync_api import expect

from tests.browser.people import HALL, expect_score, faults, follow, going_live, press, sign_in, watch

NAMES = ("Ampere", "Prong", "Dial", "Magnet", "Tweak", "Coil")
SET_UP = f"""
from django.contrib.auth.models import User
from tests.served import PASSWORD
from tournaments.services import stages, teams, tournaments
admin = User.objects.create_superuser("admin", password=PASSWORD)
cup = tournaments.create_tournament(director=admin, slug="cup", name="Cup", boards=2, published=True)
for name in {NAMES}:
    teams.enter_team(tournament=cup, name=f"{{name}} City", coach=name)
stages.add_stage(tournament=cup, format="challenge", counted_games=2, most_meetings=1)
"""
COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
"""


class Coach:
    def __init__(self, name, page, link):
        self.name, self.page = name, page
        page.add_init_script(COUNT_TONES)
        watch(page, link)

    def sees(self, words):
        expect(self.page.locator("#live").get_by_text(words).locator("visible=true").first).to_be_visible()

    def tap(self, label):
        press(self.page, label)
        expect(self.page.locator("[aria-busy]")).to_have_count(0)

    def say(self, where):
        self.tap(where)
        expect(self.page.get_by_role("button", name=where, pressed=True)).to_be_visible()

    def challenge(self, rival):
        heard = rival.page.evaluate("tones")
        self.tap(f"Challenge {rival.name}")
        expect(rival.page).to_have_title(re.compile(f"^{self.name} challenges you"))
        assert rival.page.evaluate("tones") > heard

    def meet(self, rival):
        self.challenge(rival)
        rival.tap(f"Accept {self.name}")

    def is_called_to(self, board):
        self.sees(f"Go to board {board}")
        expect(self.page).to_have_title(re.compile(f"^Go to board {board}"))

    def beat(self, rival, points):
        """The challenger is at home. Reporting is their signature."""
        follow(self.page, "Keep score")
        expect_score(self.page, 0, 0)
        self.page.locator("summary:visible").get_by_text("More", exact=True).click()
        follow(self.page, "Report a final score")
        self.page.locator("[name=home_score]").fill(str(points))
        self.page.locator("[name=away_score]").fill("0")
        press(self.page, "Report it")
        expect(self.page.get_by_text("Is that right?")).to_be_visible()
        with going_live(self.page, "/pass/"):
            self.page.locator("header").get_by_role("link", name="My pass").click()
        self.sees("You have signed.")
        self.tap("Tap here to hear when you are called")
        rival.tap("Sign")
        expect(self.page.get_by_text("You have signed.")).to_have_count(0)
        self.sees(f"Won {points}-0")


def test_six_coaches_play_an_open_challenge_on_two_boards_and_the_director_only_closes_it(site, device):
    site.env["CPC_ALLOWED_HOSTS"] = HALL
    site.ok("shell", "-v0", "-c", SET_UP)
    site.start()
    director = sign_in(device(1024, 768, lan=True), "/t/cup/desk/passes/")
    links = {name: director.locator("li", has_text=name).locator("code").inner_text() for name in NAMES}
    coaches = [Coach(name, device(lan=True, has_touch=True), links[name]) for name in NAMES]
    a, b, c, d, e, f = coaches

    for coach in coaches:
        coach.say("Here")
    assert faults(a.page) == []
    a.meet(b)
    c.meet(d)
    e.meet(f)
    a.is_called_to(1)
    d.is_called_to(2)
    f.sees("1st in line for a board")

    heard = f.page.evaluate("tones")
    c.beat(d, 14)
    f.is_called_to(2)
    assert f.page.evaluate("tones") > heard
    a.beat(b, 21)

    a.challenge(d)
    d.say("Away")
    expect(a.page.get_by_role("button", name=re.compile(d.name))).to_have_count(0)
    a.challenge(c)
    c.tap(f"Decline {a.name}")
    a.sees("Declined")
    b.meet(c)
    e.beat(f, 7)
    a.meet(f)
    d.say("Here")
    e.meet(d)
    d.sees("1st in line for a board")
    a.beat(f, 28)
    d.is_called_to(2)
    b.beat(c, 7)
    e.beat(d, 7)
    for coach in coaches:
        coach.sees("You have played all the games that count.")
    f.say("Done for today")

    director.goto("/t/cup/desk/draw/1/")
    director.get_by_role("button", name="Close it").click()
    press(director, "Confirm")
    a.sees("Champion")

    for page in ("/", "/t/cup/standings/"):
        a.page.goto(page)
        a.page.get_by_role("link", name="Open your pass: Ampere City").click()
        a.sees("Champion")


def test_a_pass_says_when_a_tap_is_lost_and_when_it_has_been_revoked(site, device):
    site.with_a_game()
    director = sign_in(device(1024, 768), "/t/cup/desk/passes/")
    assert faults(director) == []
    row = director.locator(".handouts li").first
    coach = Coach("", device(320), row.locator("code").inner_text())

    coach.page.route("**/presence/", lambda route: route.abort(), times=1)
    coach.tap("Here")
    expect(coach.page.get_by_text("That may not have arrived.")).to_be_visible()
    coach.say("Here")
    expect(coach.page.get_by_text("That may not have arrived.")).to_have_count(0)

    row.locator("summary").click()
    row.get_by_role("button", name="Revoke the pass").click()
    expect(coach.page.get_by_text("This pass has been replaced")).to_be_visible()
    coach.page.wait_for_load_state()
    follow(coach.page, "See the tournaments")
    coach.page.wait_for_url("/")
    expect(coach.page.get_by_text("Open your pass")).to_have_count(0)
