import json
from contextlib import suppress
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from games.log_files import read_log_file
from games.reports.narration import narrate
from games.rules.core.errors import Malformed, Refused
from games.rules.core.events import Correction, Timeout
from games.rules.core.state import State
from games.rules.core.values import SIDES
from games.rules.engine import apply
from games.rules.field.spots import SPOTS, line_to_gain, scrimmage
from games.rules.log import Step, read_event, replay, write_log
from games.rules.offers import offers
from tests.games.rules.random_games import as_event, fill, random_game, random_header

seeds = st.integers(0, 2**32)


def play(seed):
    dice = Random(seed)
    header = random_header(dice)
    return dice, header, random_game(dice, header)


def is_counted(event):
    """The rulebook's list, read off the log and not the engine."""
    data = msgspec.to_builtins(event)
    if data["type"] in ("kickoff", "onside", "safety_kick"):
        return "to" in data or "flips" in data
    if data["type"] == "tally":
        return data.get("result") != "fair_catch_kick"
    return data["type"] in ("run", "pass", "snap", "punt", "field_goal") and data.get("result") != "off_mat"


@given(seeds)
def test_every_game_ends_with_the_right_winner(seed):
    _, header, steps = play(seed)
    last = steps[-1].after
    assert last.next == "over"
    if last.result.by in ("regulation", "overtime"):
        assert last.result.winner == last.score.leader
    assert last.result.winner or not header.championship


@given(seeds)
def test_the_count_adds_up(seed):
    _, header, steps = play(seed)
    rules, due, played = header.rules, 2 * header.rules.plays_per_quarter, 0
    for before, event, after in steps:
        played += is_counted(event) and before.plays_left > 0
        due += isinstance(event, Timeout) and rules.timeout_adds_play
        if isinstance(event, Correction) and event.period:  # the count starts afresh
            assert after.period == event.period
            assert event.plays_left in (None, after.plays_left)
            due = played + after.plays_left
            continue
        if isinstance(event, Correction) and event.plays_left is not None:
            due += event.plays_left - before.plays_left
        if after.quarter > max(4, before.quarter):
            due += rules.overtime_plays
        elif before.quarter <= 2 < after.quarter:
            due += 2 * rules.plays_per_quarter
        assert (after.plays, after.plays_left) == (played, due - played)


@given(seeds)
def test_every_state_is_a_possible_one(seed):
    for _, _, state in play(seed)[2]:
        assert (state.ball is None) == (state.next in ("toss", "tally", "over"))
        if not (state.tally and state.next == "fair_catch_kick"):
            assert (state.spot is not None) == (state.next in ("scrimmage", "try", "fair_catch_kick"))
        assert (state.down is not None) == (state.to_go is not None) == (state.next == "scrimmage")
        assert (state.result is not None) == (state.next == "over")
        assert state.spot not in ("H0", "A0")
        assert min(state.plays_left, state.timeouts.home, state.timeouts.away) >= 0
        assert all(sum(period[side] for period in state.line) == state.score[side] for side in SIDES)
        if state.next == "scrimmage":
            assert 1 <= state.down <= 4
            assert scrimmage(state) < line_to_gain(state) <= 100
            assert not state.carried


@given(seeds)
def test_any_prefix_replays_to_its_stored_state(seed):
    dice, header, steps = play(seed)
    cut = dice.randint(1, len(steps))
    stored = msgspec.json.decode(msgspec.json.encode(steps[cut - 1].after), type=State)
    file = json.dumps(write_log(header, [step.event for step in steps[:cut]])).encode()
    assert list(replay(*read_log_file(file)))[-1].after == stored


@given(seeds)
def test_a_refusal_changes_nothing_and_nothing_else_goes_wrong(seed):
    dice, _, steps = play(seed)
    refusals = []
    for before, event, after in steps:
        frozen = msgspec.json.encode(before)
        try:
            apply(before, dice.choice(steps).event)
        except Refused as refusal:
            refusals.append(str(refusal))
        assert msgspec.json.encode(before) == frozen
        assert apply(before, event) == after
    assert all(why.endswith(".") for why in refusals)


@given(seeds)
def test_every_event_is_narrated(seed):
    _, header, steps = play(seed)
    for step in steps:
        text = narrate(step, header.names)
        assert text[-1] in ".!"
        assert not any(slip in text for slip in ("None", "  ", "..", "_", " 1 yards"))


def can_be_taken(state, offer):
    dice = Random(0)
    for spot in [*SPOTS[1::7], *SPOTS] if offer.asks else [None]:
        event = fill(dice, offer) | {ask.field: spot for ask in offer.asks if ask.kind == "spot"}
        with suppress(Refused):
            return apply(state, as_event(dice, state, offer, event))
    return None


@settings(max_examples=12)
@given(seeds)
def test_the_offers_are_just_what_the_rules_allow(seed):
    _, header, steps = play(seed)
    known = {offer.key: offer for step in steps for offer in offers(step.before, header.names)}
    for state in [step.before for step in steps[::6]]:
        offered = {offer.key: offer for offer in offers(state, header.names)}
        assert len(offered) == len(offers(state, header.names))
        assert all(can_be_taken(state, offer) for offer in offered.values())
        # The engine takes a faked field goal from anywhere; out of range, nobody would be fooled.
        withheld = [o for key, o in known.items() if key not in offered and "fake" not in o.event]
        assert not [offer.key for offer in withheld if can_be_taken(state, offer)]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4) | st.sampled_from(["A0", "home", "50"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


@given(seeds, JSON)
def test_a_mangled_event_is_malformed_refused_or_narrated(seed, junk):
    dice, header, steps = play(seed)
    for before, event, _ in steps:
        data = msgspec.to_builtins(event)
        data[dice.choice([*data, "to", "at", "fumble", "foul", "flips"])] = junk
        with suppress(Malformed, Refused):
            mangled = read_event(data, header.rules)
            assert narrate(Step(before, mangled, apply(before, mangled)), header.names)
