"""A whole game of Table Top Football each way."""

import json
import re
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from cpc.demo.coach import next_event
from games.log_files import read_log_file
from games.rules.engine import apply
from games.rules.log import replay
from games.rules.offers import offers
from tests.browser.people import (
    CONSOLE,
    GAME,
    Official,
    all_sent,
    expect_score,
    faults,
    logged,
    press,
    sign_in,
)
from tests.events import TOSS, event
from tests.games.rules.replaying import NAMES, snap, state

RULES = {"preset": "ttf", "plays_per_quarter": 5}
OPENING = [TOSS, event("kickoff", "touchback")]
COINS = {"HH": "HH Two heads", "HT": "HT One of each", "TT": "TT Two tails"}


@pytest.fixture
def ref(site, device):
    site.with_a_game(OPENING, rules=RULES)
    return Official(sign_in(device(), CONSOLE))


def flip(ref, *flips):
    for coins in flips:
        ref.choose(COINS[coins])


@pytest.mark.long
def test_a_whole_game_with_real_coins(site, ref):
    dice, now, played = Random(3), state(OPENING, rules=RULES), []
    while not now.result:
        play = next_event(dice, now)
        played.append(data := json.loads(msgspec.json.encode(play)))
        offer = next(offer for offer in offers(now, NAMES) if offer.event.items() <= data.items())
        revision, kicked = ref.revision, offer.group and offer.group.drawer == "kick"
        label = f"{offer.row} v {offer.label}" if offer.row else offer.label
        assert not ref.page.evaluate("document.documentElement.scrollHeight > innerHeight")
        ref.enter(
            label,
            None if kicked else data.get("at"),
            group=offer.group and offer.group.title,
            drawer=kicked and "Kick",
        )
        if kicked and "at" in data:
            ref.point(data["at"], "Stopped at")
            ref.choose("Go on")
        flip(ref, *data.get("flips", ()))
        ref.saved(revision + 1)
        now = apply(now, play)
    assert logged(site) == played
    expect_score(ref.page, now.score.home, now.score.away)


def test_the_console_asks_for_one_flip_at_a_time_and_a_reload_loses_none(site, ref):
    ref.choose("Short pass v 4-4")
    expect(ref.page.locator(".cell")).to_contain_text("+12, interception flip, breakaway")
    flip(ref, "HH")
    expect(ref.page.locator(".whose")).to_have_text("Jets flip: two heads intercept.")
    flip(ref, "TT", "HH", "TT")
    expect(ref.page.locator(".flips li").first).to_contain_text(
        "Bears gain 20 yards. Still running at the Jets 48."
    )
    ref.page.reload()
    expect(ref.page.locator(".flips li")).to_have_count(4)
    assert faults(ref.page) == []
    ref.choose("Back one flip")
    expect(ref.page.locator(".whose")).to_have_text("Jets flip: to match HH and down the ball.")
    flip(ref, "HH")
    ref.saved(3)
    ref.page.reload()
    ref.page.context.set_offline(True)
    ref.choose("Outside run v 5-3")
    for coins in ("TT", "HT"):
        ref.choose(f"Add {coins}")
    ref.page.context.set_offline(False)
    all_sent(ref)
    assert logged(site) == [snap("short_pass", "4-4", "HH TT HH HH"), snap("outside_run", "5-3", "TT HT")]


@pytest.mark.long
def test_a_whole_game_on_two_phones(site, device, ref):
    ref.page.goto("/t/cup/games/1/code/")
    coach, seat, dice = {}, device(), Random(1)
    for side, name in NAMES.items():
        coach[side] = Official(device())
        coach[side].page.goto(ref.page.locator(f"#join-{side}").get_attribute("href"))
        press(coach[side].page, f"Join as {name}")
    seat.goto(GAME)

    while (game := site.get("/api/v1/games/1/").json())["state"]["next"] != "over":
        now = game["state"]
        on_ball = coach[now["ball"] or "home"]
        for one in coach.values():
            one.saved(game["revision"])
        if now["next"] == "scrimmage":
            call = dice.choice(["5-3", "4-4", "3-5"])
            expect(on_ball.page.locator(".whose")).to_have_text(re.compile("Waiting for .* to lock"))
            coach["home" if now["ball"] == "away" else "away"].choose(f"Lock {call}")
            on_ball.log(play := dice.choice(["Inside run", "Misdirection", "Short pass"]))
            for page in (seat.locator("#latest"), *(one.page.locator("#last") for one in coach.values())):
                expect(page).to_contain_text(f"{play} against the {call}")
        elif now["next"] == "toss":
            coach["away"].log("Receive", group="Jets won the toss")
        else:
            on_ball.log(
                *{"try": ["Flip for two"], "options": ["Receive"]}.get(now["next"], ["Run back", "50"])
            )

    for side, name in NAMES.items():
        press(coach[side].page, f"Sign for {name}")
    expect(coach["home"].page.get_by_text("final and signed")).to_be_visible()
    assert (
        list(replay(*read_log_file(site.get("/api/v1/games/1/log/").content)))[-1].after.public()
        == game["state"]
    )
