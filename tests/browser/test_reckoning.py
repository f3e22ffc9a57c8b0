"""The count goes on without the server, and is never one that the engine would not give."""

import json
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from games.console.entry import as_entered
from games.rules import reckoning
from games.rules.core.count import is_break
from games.rules.core.settings import Rules
from games.rules.core.state import opening_quarter
from games.rules.key_effects import NAMES, left
from games.rules.offers import offers
from tests.browser.people import (
    CONSOLE,
    Official,
    all_sent,
    cut_off,
    expect_provisional,
    expect_score,
    sign_in,
    waiting,
)
from tests.events import TOSS, TOUCHBACK, event, ruling
from tests.games.rules.random_games import header_of_length, random_game, random_header
from tests.games.rules.replaying import state

SCRIPT = Path(__file__).parents[2] / "static/console/reckoning.js"
RECKON = """async ([source, table, outages]) => {
  const { reckon } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const parsed = JSON.parse(table);
  const reckoned = JSON.parse(outages).map(([standing, entries]) => reckon(parsed, standing, entries));
  return JSON.stringify(reckoned);
}"""
LONGEST_OUTAGE = 12


@pytest.fixture
def reckon(browser):
    page = browser.new_page()

    def in_the_browser(table, outages):
        return json.loads(page.evaluate(RECKON, [SCRIPT.read_text(), json.dumps(table), json.dumps(outages)]))

    yield in_the_browser
    page.close()


def as_queued(step):
    """From the pad where a spot and a tap are enough, and otherwise from a sheet."""
    offer, answers = as_entered(step.event, offers(step.before, NAMES))
    answers = {field: answer for field, answer in answers.items() if answer}
    spots = [answers[ask.field] for ask in offer.spots if ask.field in answers]
    if offer.asks_more or "foul" in answers or "fumble" in answers:
        return {"sheet": "yes", "offer": offer.key, **answers}
    return {"offer": offer.key, "picked": spots[0] if spots else "H33"}


def opens_a_stretch(step):
    return opening_quarter(step.after.quarter) != opening_quarter(step.before.quarter)


def may_be_unknown(steps, entries, keys):
    rare = any(entry["offer"] not in keys for entry in entries)
    after_overtime = any(step.before.overtime and opens_a_stretch(step) for step in steps[:-1])
    # Whether an onside kick counts depends on its return, which an open-ended entry does not settle.
    onside = any(entry["offer"].startswith("onside") and "fumble" in entry for entry in entries)
    return rare or after_overtime or onside or any(step.before.extra_snap for step in steps)


def test_the_browser_adds_up_to_what_the_engine_says(reckon):
    counted = scored = 0
    for seed in range(30):
        dice = Random(seed)
        header = random_header(dice)
        game = random_game(dice, header)[:120]
        queued = [as_queued(step) for step in game]
        table = reckoning.table(header.rules, championship=header.championship)
        keys = table["keys"]
        spans = [(n, n + dice.randint(1, LONGEST_OUTAGE)) for n in range(len(game))]
        outages = [(reckoning.standing(game[start].before), queued[start:end]) for start, end in spans]
        for (start, end), shown in zip(spans, reckon(table, outages), strict=True):
            steps, where = game[start:end], (seed, start, queued[start:end])
            if shown is None:
                assert may_be_unknown(steps, queued[start:end], keys), where
                continue
            after = steps[-1].after
            # The engine starts the next half's count at once, and the console when it is opened.
            in_a_break = opens_a_stretch(steps[-1]) or is_break(steps[-1].before if after.result else after)
            assert shown["left"] == after.plays_left or (in_a_break and shown["left"] == 0), where
            if not after.result and not opens_a_stretch(steps[-1]):
                assert ("Two-minute" in shown["warning"]) == ("two_minute_warning" in after.notices), where
            for side in ("home", "away"):
                assert not shown[side] or after.score[side] in shown[side], where
            counted += 1
            scored += len(shown["home"]) == len(shown["away"]) == 1
    assert counted > 500
    assert scored > 200


@pytest.mark.parametrize("length", ["timed", "possessions"])
def test_the_browser_agrees_with_the_engine_in_games_of_other_lengths(reckon, length):
    known = 0
    for seed in range(20):
        dice = Random(seed)
        header = header_of_length(dice, length)
        game = random_game(dice, header)[:80]
        queued = [as_queued(step) for step in game]
        table = reckoning.table(header.rules, championship=header.championship)
        spans = [(n, n + dice.randint(1, 6)) for n in range(len(game))]
        outages = [(reckoning.standing(game[start].before), queued[start:end]) for start, end in spans]
        for (start, end), shown in zip(spans, reckon(table, outages), strict=True):
            last, where = game[start:end][-1], (seed, start, queued[start:end])
            if shown is None or last.after.result:
                continue
            in_a_break = opens_a_stretch(last) or is_break(last.after)
            assert left(last.after) in shown["counts"] or (in_a_break and 0 in shown["counts"]), where
            for side in ("home", "away"):
                assert not shown[side] or last.after.score[side] in shown[side], where
            known += shown["left"] is not None
    assert known > 50


def test_the_downs_are_followed_so_that_the_possessions_are_known(reckon):
    rules = {"length": "possessions"}
    table = reckoning.table(Rules(**rules), championship=False)
    first_and_ten = reckoning.standing(state([TOSS, TOUCHBACK], rules=rules))
    miss, timeout = {"offer": "pass:incomplete"}, {"offer": "timeout:home"}
    short, enough = {"offer": "run", "picked": "H29"}, {"offer": "run", "picked": "H30"}
    outages = {
        8: [miss, miss, timeout, miss, enough, miss, miss, miss],
        7: [miss, miss, miss, short, miss, miss, miss],
        6: [miss] * 8,
        None: [{"offer": "penalty:offside:home"}, miss],
    }
    shown = reckon(table, [(first_and_ten, entries) for entries in outages.values()])
    assert [one["left"] for one in shown] == list(outages)
    assert shown[-1]["counts"] == [7, 8]


def test_the_count_goes_on_past_the_two_minute_mark_and_the_half_and_the_server_agrees(site, ref):
    page = ref.page
    page.set_viewport_size({"width": 390, "height": 664})
    site.post(1, ruling(period="Q2", plays_left=4), 2)
    ref.saved(3)
    page.context.set_offline(True)
    ref.enter("Run", "H30")
    expect_provisional(page, 0, 3, 0)
    ref.enter("Incomplete")
    expect_provisional(page, 0, 2, 0, "Two-minute warning.")
    ref.choose("Bears timeout", drawer="Timeout")
    expect_provisional(page, 0, 3, 0)
    ref.choose("Undo")
    expect_provisional(page, 0, 2, 0, "Two-minute warning.")
    ref.enter("Run", "H40")
    expect_provisional(page, 0, 1, 0, "Last play of the half.")
    ref.enter("Complete", "A0")
    over = "No plays left in the half."
    expect_provisional(page, "2 or 6", 0, 0, over)
    ref.enter("Extra point good")
    expect_provisional(page, 7, 0, 0, over)
    page.locator("summary:visible").get_by_text("More", exact=True).click()
    page.locator("[value='options:receive']:visible").click()
    ref.enter("Kickoff returned", "A25")
    expect_provisional(page, 7, 23, 0)
    expect(page.locator("#provisional")).to_contain_text("left in 2nd half")
    page.context.set_offline(False)
    all_sent(ref)
    expect_score(page, 7, 0)
    expect(page.locator("#board .left")).to_be_visible()
    expect(page.locator("#board .left")).to_have_text("23")


def test_an_entry_that_cannot_come_next_leaves_the_count_unknown_until_it_is_undone(site, ref):
    ref.page.context.set_offline(True)
    ref.enter("Incomplete")
    waiting(ref, 1)
    ref.enter("Extra point good")
    expect(ref.page.get_by_text("The count is not known.")).to_be_visible()
    expect(ref.page.locator("#provisional")).to_be_hidden()
    ref.choose("Undo")
    expect_provisional(ref.page, 0, 23, 0)


def test_no_count_is_shown_once_the_game_has_moved_under_the_waiting_entries(site, ref):
    cut_off(ref)
    ref.enter("Incomplete")
    expect_provisional(ref.page, 0, 23, 0)
    site.post(1, {"type": "pass", "result": "incomplete"}, 2)
    ref.saved(3)
    expect(ref.page.get_by_text("The count is not known.")).to_be_visible()


def test_a_timeout_that_the_team_does_not_have_adds_no_play(reckon):
    table = reckoning.table(Rules(), championship=False)
    timeout = {"offer": "timeout:home"}
    standing = "scrimmage home H,1st,5,0,0,1,3,0"
    one, two = reckon(table, [(standing, [timeout]), (standing, [timeout, timeout])])
    assert one["left"] == 6
    assert two is None


def test_in_table_top_the_count_goes_on_and_the_score_waits_for_the_server(site, device):
    site.with_a_game([TOSS, event("kickoff", "touchback")], rules={"preset": "ttf"})
    ref = Official(sign_in(device(), CONSOLE))
    plays = int(ref.page.locator("#board .left").inner_text())
    ref.page.context.set_offline(True)
    ref.tap(ref.page.locator("#entry .table button").first)
    expect_provisional(ref.page, "?", plays - 1, "?")
