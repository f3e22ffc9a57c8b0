import html
import json
import re
from random import Random
from typing import get_args
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.console import entry
from games.reports.narration import narrate
from games.rules.engine import apply
from games.rules.log import EVENTS, Step
from games.rules.offers import offers
from games.selectors import game_log
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, event, home_at, lateral, ruling, run
from tests.games.rules.random_games import random_game, random_header
from tests.games.rules.replaying import NAMES, state
from tests.games.scoring import log_events, undo_to
from tournaments.models import Match, Player, Team
from tournaments.services import rosters


@pytest.fixture
def tap(signed_in, official, match):
    client = signed_in(official)

    def tap(offer, answers=None, **form):
        form = {"offer": offer, "id": uuid4(), "revision": game_log.position(match).revision, **form}
        form.setdefault("teams", f"{match.home_id}:{match.away_id}")
        if answers is not None:
            form |= {"sheet": "yes", **answers}
        reply = client.post(f"/t/cup/games/{match.pk}/score/", form, headers={"HX-Request": "true"})
        reply.page = html.unescape(reply.text)
        return reply

    return tap


def last_event(match):
    return json.loads(game_log.current_plays(match.pk).last().event)


def test_the_offers_reach_every_type_and_result_of_event():
    kicked = [*home_at("A30"), event("field_goal", "fair_catch", at="A10")]
    logs = [
        [ruling(score={"home": 0, "away": 0})],
        [TOSS],
        [TOSS, ruling(plays_left=0)],
        home_at("A30"),
        kicked,
    ]
    logs += [[*home_at("A5"), run("A0")], [*home_at("H5"), run("H0")]]
    logs += [[TOSS, event("tally_mode"), ruling(plays_left=1)]]
    states = [state(log) for log in logs]
    states += [state([TOSS, event("tally_mode")], rules={"length": one}) for one in ("timed", "possessions")]
    offered = {(o.event["type"], o.event.get("result")) for one in states for o in offers(one, NAMES)}
    possible = {
        (kind.__struct_config__.tag, result)
        for kind in get_args(EVENTS["cpc"])
        for result in get_args(kind.__annotations__.get("result")) or [None]
    }
    assert possible - offered == {("fair_catch_kick", "blocked"), ("tally", "play")}  # the default


def test_a_spot_and_a_tap_log_a_play(tap, match):
    log_events(match, [TOSS, TOUCHBACK])
    page = tap("run", picked="H27").page
    assert last_event(match) == run("H27")
    assert "2nd & 3 at the Bears 27" in page
    assert re.search(r"Run of 7 yards to the Bears 27\..*\s*<button[^>]*><span>Undo <small>run", page)


@pytest.mark.parametrize(
    ("offer", "form"),
    [
        ("run", {}),
        ("pass:intercepted", {"picked": "H40"}),
        ("pass:incomplete", {"details": "on"}),
        ("forfeit:home:tap_out", {}),
        ("unsportsmanlike:away", {}),
    ],
)
def test_a_tap_that_leaves_something_to_say_opens_the_sheet_and_logs_nothing(tap, match, offer, form):
    before = log_events(match, [*home_at("H20"), event("unsportsmanlike", side="away")])
    assert "Log it" in tap(offer, **form).page
    assert game_log.position(match) == before


@pytest.mark.parametrize(
    ("offer", "answers", "logged"),
    [
        (
            "run",
            {"to": "H25", "who.player": " #07 ", "fumble": "tackle"},
            run("H25", player="07", fumble={"cause": "tackle"}),
        ),
        (
            "run:punt",
            {"to": "H25", "fumble": "away", "fumble.to": "H9"},
            run("H25", fake="punt", fumble=lateral("H9", "away")),
        ),
        (
            "run",
            {"to": "H25", "fumble": "out_of_bounds", "fumble.to": "H9"},
            run("H25", fumble=lateral("H9")),
        ),
        ("run", {"to": "H25", "fumble": "", "fumble.to": "H9", "foul.accepted": "true"}, run("H25")),
        (
            "pass:incomplete",
            {"foul": "pass_interference:away", "foul.accepted": "false", "foul.at.away": "A9"},
            {
                **INCOMPLETE,
                "foul": {"name": "pass_interference", "against": "away", "accepted": False, "at": "A9"},
            },
        ),
        (
            "pass:incomplete",
            {"injured.away": "5, #6"},
            {**INCOMPLETE, "injured": [{"side": "away", "player": "5"}, {"side": "away", "player": "6"}]},
        ),
        (
            "correction",
            {"reason": "set-up", "score.away": "3", "down": "2"},
            ruling(down=2, score={"home": 6, "away": 3}),
        ),
        ("correction", {"reason": "set-up", "plays_left": "0"}, ruling(plays_left=0)),
    ],
)
def test_the_sheet_logs_what_was_entered(tap, match, offer, answers, logged):
    log_events(match, home_at("H20", score={"home": 6, "away": 0}))
    assert tap(offer, answers).status_code == 200
    assert last_event(match) == logged


@pytest.mark.parametrize(
    ("offer", "answers", "why"),
    [
        ("run", {"to": "H25", "who.player": "51.85"}, "“51.85” is not a jersey number"),
        ("pass:sack", {"to": "H25"}, "A sack ends at or behind the line of scrimmage"),
        ("pass:sack", {"to": "H25", "foul": "too_many_men:away"}, "A sack ends at or behind"),
        ("correction", {"reason": "typo", "spot": "H25", "down": "5"}, "“Down” cannot be 5"),
    ],
)
def test_a_refusal_says_why_and_keeps_what_was_entered(tap, match, offer, answers, why):
    before = log_events(match, home_at("H20"))
    reply = tap(offer, answers)
    assert (reply.status_code, game_log.position(match)) == (422, before)
    assert why in reply.page
    assert '<option value="H25" selected>' in reply.page


def test_interference_is_offered_only_while_the_offense_uses_sticks(tap, match, jets):
    Team.objects.filter(pk=jets.pk).update(passing="sticks")
    log_events(match, home_at("H20"))
    assert "pass interference" not in tap("pass:incomplete", details="on").page
    log_events(match, [ruling(ball="away", spot="A20")])
    assert "pass interference" in tap("pass:incomplete", details="on").page


def test_a_double_tap_counts_once_and_a_second_device_sees_what_the_first_logged(tap, match):
    log_events(match, [TOSS, TOUCHBACK])
    id = uuid4()
    tap("run", picked="A0", id=id, revision=2)
    again, rival = tap("run", picked="A0", id=id, revision=2), tap("pass:incomplete", revision=2)
    assert (again.status_code, rival.status_code, game_log.position(match).length) == (200, 409, 3)
    assert "Not saved" in rival.page
    assert "Touchdown, Bears!" in rival.page


def test_a_double_tap_on_undo_undoes_once(signed_in, official, match):
    log_events(match, [TOSS, TOUCHBACK, INCOMPLETE])
    client, form = signed_in(official), {"from": 3, "revision": 3}
    statuses = [client.post(f"/t/cup/games/{match.pk}/undo/", form).status_code for _ in range(2)]
    assert (statuses, game_log.position(match).length) == ([302, 302], 2)


def test_a_team_that_may_not_start_is_named_before_the_toss(signed_in, official, match, bears):
    Team.objects.filter(pk=bears.pk).update(equipment="failed")
    page = signed_in(official).get(f"/t/cup/games/{match.pk}/score/").text
    assert "Bears is not eligible: failed the equipment check." in page


@pytest.mark.parametrize(
    ("home", "away", "short"),
    [
        ("Tampa Bay Buccaneers", "Ohio State", ["Buccaneers", "Ohio State"]),
        ("Atletico Vibracion FC", "Jets", ["Vibracion", "Jets"]),
        ("Pittsburgh Steelers 1975", "Green Bay Packers II", ["Steelers", "Packers"]),
        ("Felt City Tigers", "Tin Harbor Tigers", ["Felt City", "Tin Harbor"]),
    ],
)
def test_long_names_are_shortened_unless_the_two_would_sound_alike(home, away, short):
    assert list(game_log.names(Match(home=Team(name=home), away=Team(name=away))).values()) == short


def test_a_foul_shows_both_outcomes_before_anything_is_logged(tap, match):
    before = log_events(match, home_at("H20"))
    page = tap("run", {"to": "H28", "foul": "too_many_men:away"}).page
    assert "Bears choose" in page
    assert "Accept: Bears ball, 1st & 5 at the Bears 25" in page
    assert "Decline: Bears ball, 2nd & 2 at the Bears 28" in page
    assert game_log.position(match) == before


def test_chips_put_whoever_last_had_the_role_first_and_leave_out_the_injured(tap, match, bears):
    rosters.save_roster(team=bears, players=[Player(number=str(n)) for n in range(1, 12)], seen=0)
    caught = event(
        "pass", "complete", to="H26", player="7", receiver="9", injured=[{"side": "home", "player": "1"}]
    )
    log_events(match, [*home_at("H20"), run("H22", player="4"), caught])
    runners = (
        tap("run", picked="H30", details="on").page.split("Runner no. (Bears), to tap")[1].split("</div>")[0]
    )
    assert re.findall(r">(\d+)<", runners) == ["7", "4", "9", "2", "3", "5", "6", "8", "10", "11"]


def test_only_an_entry_that_is_stored_is_called_saved_and_with_the_revision_that_it_made(tap, match):
    log_events(match, [TOSS, TOUCHBACK])
    id = uuid4()
    assert tap("pass:incomplete", id=id)["Saved"] == "3"
    log_events(match, [INCOMPLETE])
    assert tap("pass:incomplete", id=id, revision=2)["Saved"] == "3"
    others = [tap("run"), tap("try:kick:true"), tap("pass:incomplete", revision=3), tap("run", teams="8:9")]
    assert [(reply.status_code, "Saved" in reply) for reply in others] == [
        (200, False),
        (422, False),
        *[(409, False)] * 2,
    ]


@pytest.mark.parametrize(
    ("offer", "why"),
    [
        ("field_goal:good", "defense's 48 or nearer"),
        ("tally", "switched to a tally"),
        ("redo", "No such event now"),
    ],
)
def test_a_queued_entry_that_does_not_fit_is_refused_by_its_own_rule(tap, match, offer, why):
    log_events(match, home_at("H20"))
    assert why in tap(offer, unseen="yes").page


@pytest.mark.parametrize(
    ("before", "offer"), [(home_at("H20"), "pass:intercepted"), ([TOSS], "onside:receiving_team")]
)
def test_one_spot_is_never_taken_for_two_even_from_the_queue(tap, match, before, offer):
    log_events(match, before)
    assert "Returned to" in tap(offer, picked="H40", unseen="yes").page
    assert last_event(match) == before[-1]


def test_an_entry_that_is_taken_back_is_undone_only_if_it_arrived_and_is_still_the_last(tap, match):
    log_events(match, [TOSS, TOUCHBACK])
    never, arrived, overtaken = uuid4(), uuid4(), uuid4()
    assert tap("pass:incomplete", id=never, withdrawn="true")["Saved"] == "3"
    assert tap("pass:incomplete", id=never, revision=2).status_code == 409  # the first copy, arriving late
    tap("pass:incomplete", id=arrived)
    for _ in range(2):
        assert tap("pass:incomplete", id=arrived, revision=3, withdrawn="true")["Saved"] == "5"
    tap("pass:incomplete", id=overtaken)
    log_events(match, [run("H22")])
    assert tap("pass:incomplete", id=overtaken, withdrawn="true").status_code == 409
    assert game_log.log_file(match)["events"][2:] == [INCOMPLETE, run("H22")]


def test_redo_brings_back_what_was_undone_until_something_else_is_logged(tap, match):
    plays = [run("H22", player="4"), run("H24"), run("H26")]
    log_events(match, [TOSS, TOUCHBACK, *plays])
    undo_to(match, 4)
    undo_to(match, 2)
    tap("redo")
    tap("redo")
    assert game_log.log_file(match)["events"][2:] == plays[:2]
    assert "Redo" not in tap("pass:incomplete").page


@pytest.mark.parametrize(
    ("last", "offer", "warning"),
    [
        (event("unsportsmanlike", side="away"), "unsportsmanlike:away", "This second flag disqualifies"),
        (event("forfeit", side="away", reason="tap_out"), "forfeit:away:tap_out", "This ends the game"),
    ],
)
def test_redo_gives_the_warning_that_the_event_had(tap, match, last, offer, warning):
    log_events(match, [TOSS, event("unsportsmanlike", side="away"), last])
    before = undo_to(match, 2)
    assert warning in tap("redo").page
    assert game_log.position(match) == before
    tap(offer, {})
    assert last_event(match) == last


@given(st.integers(0, 2**32))
def test_any_event_opens_as_a_sheet_that_gives_the_same_game_and_players(seed):
    dice = Random(seed)
    header = random_header(dice)
    for before, logged, after in random_game(dice, header):
        offer, answers = entry.as_entered(logged, offers(before, NAMES))
        if foul := getattr(logged, "foul", None):
            answers["foul.accepted"] = str(getattr(foul, "accepted", "")).lower()
        again = entry.event_from(offer, answers, before)
        assert apply(before, again) == after
        assert narrate(Step(before, again, after), NAMES) == narrate(Step(before, logged, after), NAMES)
