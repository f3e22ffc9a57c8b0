"""What people do in a browser, by the words that they see."""

import re

from playwright.sync_api import expect

from games.rules.field import SPOTS
from tests.served import PASSWORD


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def follow(page, label):
    page.get_by_role("link", name=label, exact=True).first.click()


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
    def __init__(self, page):
        self.page = page

    def point(self, spot, picker="Ball ended at"):
        """Taps the field at that yard line."""
        turf = self.page.locator(".picker", has_text=re.compile(picker)).locator(".turf")
        yards = {"H0": -5, "A0": 105}.get(spot, SPOTS.index(spot)) + 10
        turf.click(position={"x": turf.bounding_box()["width"] * yards / 120, "y": 30})

    def choose(self, label, drawer=None, group=None):
        if drawer:
            self.page.locator("summary").get_by_text(drawer, exact=True).click()
        within = self.page.get_by_role("group", name=group) if group else self.page
        press(within, label)

    def log(self, label, spot=None, **where):
        """Returns once the console shows that it was saved."""
        revision = int(self.page.locator("#live").get_attribute("data-revision"))
        if spot:
            self.point(spot)
        self.choose(label, **where)
        expect(self.page.locator("#live")).to_have_attribute("data-revision", str(revision + 1))

    def sheet(self, label, **where):
        self.choose(label, **where)
        expect(self.page.get_by_role("button", name="Log it")).to_be_visible()


def expect_score(page, home, away):
    expect(page.locator("#board .points")).to_have_text([str(home), str(away)])
