"""What is logged without the server, or on two phones at once, is what happened at the board."""

import json
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.people import CONSOLE, Official, all_sent, cut_off, expect_score, logged, sign_in, waiting
from tests.events import EXTRA_POINT, INCOMPLETE, event, ruling, run

FLAG = event("unsportsmanlike", side="away")
TOUCH = """([kind, clientY]) => {
  const target = document.querySelector("main");
  const touches = [new Touch({ identifier: 1, target, clientY })];
  return target.dispatchEvent(new TouchEvent(kind, { touches, bubbles: true, cancelable: true }));
}"""


@pytest.mark.parametrize("on_a_sheet", [False, True])
def test_a_spotted_play_that_another_phone_has_just_logged_is_asked_about(site, ref, on_a_sheet):
    site.post(1, run("H30"), 2)
    ref.saved(3)
    ref.page.get_by_role("checkbox").set_checked(on_a_sheet)
    ref.enter("Run", "H30")
    expect(ref.page.locator("#why")).to_contain_text("Logged meanwhile: Run of 10 yards")
    assert logged(site) == [run("H30")]
    ref.choose("Log it now")
    if on_a_sheet:
        ref.choose("Log it")
    ref.saved(4)
    assert logged(site) == [run("H30"), run("H30")]


def test_returns_keep_both_their_spots(site, ref):
    onside = {"drawer": "Kick", "group": "Onside kick"}
    ref.page.context.set_offline(True)
    ref.enter("Intercepted", "H0")
    ref.point("H35", "Intercepted at")
    ref.choose("Log it")
    ref.enter("Extra point good")
    ref.enter("Receivers recover", "A0", **onside)
    ref.choose("Log it")
    expect(ref.page.locator(".wanted:visible")).to_have_count(1)
    ref.point("A45", "Recovered at")
    ref.choose("Log it")
    ref.enter("Extra point good")
    ref.enter("Receivers recover", "H30", **onside)
    ref.choose("Cancel")
    ref.enter("Receivers recover", "H45", **onside)
    ref.choose("No return")
    waiting(ref, 5)
    ref.page.context.set_offline(False)
    all_sent(ref)
    expect_score(ref.page, 7, 7)
    assert logged(site) == [
        event("pass", "intercepted", at="H35", to="H0"),
        EXTRA_POINT,
        event("onside", "receiving_team", at="A45", to="A0"),
        EXTRA_POINT,
        event("onside", "receiving_team", at="H45"),
    ]
    assert site.get("/api/v1/games/1/").json()["state"]["plays"] == 2


def test_a_form_that_was_never_confirmed_is_not_logged_by_a_reload(site, ref):
    ref.enter("Intercepted", "H27")
    expect(ref.page.get_by_role("combobox", name="Intercepted at")).to_have_value("H27")
    cut_off(ref)
    ref.page.reload()
    expect(ref.page.get_by_text("No connection")).to_be_visible()
    ref.page.unroute_all()
    expect(ref.page.locator("#why")).to_contain_text("finish it below")
    assert logged(site) == []
    ref.choose("Discard it")
    all_sent(ref)
    assert logged(site) == []


def test_an_official_flags_offline_and_a_disqualification_waits_for_its_warning(site, device, ref):
    ref.page.goto("/t/cup/games/1/code/")
    coach = device(lan=True)
    coach.goto(ref.page.locator("#code").inner_text())
    expect(coach.locator(".blind [value^=timeout]")).to_have_count(4)
    expect(coach.locator("[value^=unsportsmanlike], [value^=slow_play]")).to_have_count(0)

    ref.page.goto(CONSOLE)
    ref.page.context.set_offline(True)
    ref.enter("Incomplete")
    waiting(ref, 1)
    for count in (2, 3):
        ref.choose("Jets: unsportsmanlike", drawer="Flag")
        waiting(ref, count)
    ref.page.context.set_offline(False)
    expect(ref.page.get_by_text("This second flag disqualifies the coach")).to_be_visible()
    assert logged(site) == [INCOMPLETE, FLAG]
    ref.choose("Log it")
    all_sent(ref)
    assert logged(site) == [INCOMPLETE, FLAG, FLAG]


def test_what_the_first_release_left_on_a_phone_is_still_sent(site, ref):
    teams = ref.page.locator("#entry [name=teams]").input_value()
    entries = [
        {"revision": 2, "teams": teams, "id": uuid4().hex, "label": "A play", "fields": fields}
        for fields in (
            {"unseen": "yes", "picked": "H24", "offer": "run"},
            {"unseen": "yes", "picked": "H40", "offer": "pass:intercepted"},
        )
    ]
    key = "queue " + ref.page.locator("#scoring").get_attribute("data-queue")
    kept = json.dumps({"address": CONSOLE, "title": "Bears v Jets", "entries": entries})
    ref.page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [key, kept])
    ref.page.reload()
    ref.choose("Log it")
    all_sent(ref)
    assert logged(site) == [run("H24"), event("pass", "intercepted", at="H40", to="H40")]


def test_a_browser_as_old_as_ios_15_logs_and_takes_back(site, ref):
    ref.page.add_init_script("""
        delete Array.prototype.findLast;
        delete Array.prototype.at;
        delete SubmitEvent.prototype.submitter;
        window.FormData = class extends FormData { constructor(form) { super(form); } };
    """)
    ref.page.reload()
    drawers = ref.page.locator("#entry details[name]")
    drawers.evaluate_all("all => all.forEach((one, n) => one.name += n)")  # so that none closes another
    for name in ("Kick", "Timeout"):
        drawers.get_by_text(name, exact=True).first.click()
    expect(ref.page.locator("#entry details[open]")).to_have_count(1)
    drawers.get_by_text("Timeout", exact=True).first.click()
    ref.log("Run", "H24")
    ref.page.context.set_offline(True)
    ref.enter("Incomplete")
    ref.enter("Run", "H26")
    waiting(ref, 2)
    ref.choose("Undo")
    ref.page.context.set_offline(False)
    all_sent(ref)
    assert logged(site) == [run("H24"), INCOMPLETE]


def test_a_correction_shows_where_the_game_will_stand_before_it_is_saved(site, device):
    toss = event("toss", winner="home", choice="receive")
    site.with_a_game([toss, ruling(plays_left=0), event("official_timeout")])
    ref = Official(sign_in(device(), CONSOLE))
    page, preview = ref.page, ref.page.locator("#preview")
    ref.choose("Correction", drawer="More")
    page.get_by_label("Public reason").fill("set-up")
    page.get_by_label("Plays left").fill("1")
    ref.choose("Preview")
    expect(page.locator("#refusal")).to_contain_text("Q2 has ended, so give the period too")
    page.get_by_label("Period").select_option("Q2")
    page.get_by_role("radio", name="Bears").check()
    ref.point("H30")
    ref.choose("Preview")
    expect(preview).to_contain_text("Q2, 1 play left in the half")
    page.get_by_label("Plays left").fill("2")
    ref.choose("Log it")
    expect(preview).to_contain_text("Q2, 2 plays left in the half")
    assert logged(site)[1:] == []
    ref.choose("Log it")
    ref.saved(4)
    assert logged(site)[1:] == [ruling(period="Q2", plays_left=2, ball="home", spot="H30")]


def test_a_console_that_is_offline_cannot_be_pulled_down_to_reload(ref):
    def drags(start, end):
        for kind, y in (("touchstart", start), ("touchmove", end)):
            unhindered = ref.page.evaluate(TOUCH, [kind, y])
        return unhindered

    assert drags(100, 200)
    ref.page.context.set_offline(True)
    ref.enter("Incomplete")
    expect(ref.page.get_by_text("No connection.")).to_be_visible()
    assert not drags(100, 200)
    assert drags(200, 100)
