"""Naming players from the pad, and taps that must not count twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import CONSOLE, Official, faults, logged, press, sign_in
from tests.events import TOSS, TOUCHBACK

LINEMEN = [(str(number), "Block", "OL") for number in range(60, 68)]
BEARS = [
    *LINEMEN,
    ("88", "Cole", "WR"),
    ("20", "Smith", "RB"),
    ("12", "Reed", "QB"),
    ("9", "Sub", "QB"),
    ("3", "Toe", "K"),
]
JETS = [*LINEMEN, ("7", "Wing", "QB"), ("55", "Ward", "LB"), ("21", "Bartholomew Swift", "CB")]
ADD_PLAYERS = """
from tournaments.models import Team
for name, players in {rosters}.items():
    for player in players:
        Team.objects.get(name=name).players.create(**player)
"""


def roster(players):
    return [{"number": number, "name": name, "position": position} for number, name, position in players]


@pytest.fixture
def scorer(site, device):
    site.with_a_game([TOSS, TOUCHBACK])
    site.ok("shell", "-v0", "-c", ADD_PLAYERS.format(rosters={"Bears": roster(BEARS), "Jets": roster(JETS)}))
    return lambda width, height: Official(sign_in(device(width, height, has_touch=True), CONSOLE))


def name(ref, part, chip):
    revision = ref.revision
    ref.tap(ref.page.get_by_role("group", name=part, exact=True).get_by_role("button", name=chip, exact=True))
    ref.saved(revision + 1)


def named(site):
    roles = ("player", "receiver", "defender", "returner")
    return [[event[role] for role in roles if role in event] for event in logged(site)]


def test_each_player_costs_one_tap_and_a_passer_or_kicker_costs_none_the_second_time(site, scorer):
    ref = scorer(390, 664)
    ref.log("Complete", "H24")
    taps = ref.taps
    expect(ref.page.locator(".current [name=who]").first).to_have_text("12 Reed")
    name(ref, "Passer", "12 Reed")
    name(ref, "Receiver", "88 Cole")
    name(ref, "Defender", "21 Bartholomew Swift")
    assert ref.taps == taps + 3
    assert faults(ref.page) == []

    taps = ref.taps
    ref.log("Complete", "H31")
    name(ref, "Receiver", "88 Cole")
    assert ref.taps == taps + 3  # the spot, the play and the receiver
    expect(ref.page.locator("#last")).to_contain_text("Pass by Reed complete to Cole")

    ref.log("Run", "H33")
    name(ref, "Runner", "20 Smith")
    name(ref, "Tackler", "55 Ward")
    ref.log("Incomplete")
    press(ref.page, "Receiver Bears")
    name(ref, "Passer", "9 Sub")
    ref.page.reload()
    ref.log("Incomplete")
    ref.log("Punt, fair catch", "A30")
    name(ref, "Punter", "3 Toe")
    name(ref, "Returner", "21 Bartholomew Swift")
    ref.log("Incomplete")  # by the Jets, whose passer has never been named
    assert named(site) == [["12", "88", "21"], ["12", "88"], ["20", "55"], ["9"], ["9"], ["3", "21"], []]


def test_a_small_phone_shows_no_chips_unasked_and_a_double_tap_names_one_player(site, scorer):
    ref = scorer(320, 568)
    ref.log("Complete", "H24")
    expect(ref.page.locator("#players")).to_be_hidden()
    ref.choose("Name players", drawer="More")
    ref.page.get_by_role("button", name="12 Reed").dblclick(delay=100)
    expect(ref.page.get_by_role("group", name="Receiver")).to_be_visible()
    assert faults(ref.page) == []

    other = scorer(390, 664)
    other.log("Run", "H25")
    other.log("Incomplete")
    ref.saved(6)
    ref.choose("Stop naming players", drawer="More")
    ref.page.reload()
    expect(ref.page.locator("#players")).to_be_hidden()
    assert named(site) == [["12"], [], []]
    ref.page.goto(CONSOLE.replace("score", "history"))
    assert ref.page.locator(".full-log p").first.bounding_box()["width"] > 260


def test_a_double_tap_on_preview_logs_nothing(site, ref):
    page = ref.page
    page.set_viewport_size({"width": 320, "height": 568})
    ref.choose("Correction", drawer="More")
    expect(page.get_by_label("Jets score")).to_be_in_viewport()
    page.get_by_label("Public reason").fill("Miscounted")
    page.get_by_label("Jets score").fill("30")
    preview = page.get_by_role("button", name="Preview")
    preview.click(trial=True)
    box = preview.bounding_box()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    preview.click()
    expect(page.locator("#preview")).to_be_visible()
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    page.clock.resume()
    page.get_by_role("button", name="Log it", exact=True).click(trial=True)
    assert logged(site) == []
    press(page, "Log it")
    ref.saved(3)


def test_a_play_that_lost_a_race_is_said_only_once_to_be_unsaved(ref, device):
    Official(sign_in(device(), CONSOLE)).log("Incomplete")
    ref.saved(3)
    ref.enter("Incomplete")
    expect(ref.page.locator("#queue")).to_contain_text("The game had already moved on.")
    notice = ref.page.locator("#queue p", has_text="The game had already moved on.")
    assert notice.inner_text().lower().count("not saved") == 1
