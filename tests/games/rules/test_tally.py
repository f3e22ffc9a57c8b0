from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.reports.narration import narrate
from games.rules.core.events import Correction, Tally, TallyMode
from games.rules.engine import apply
from games.rules.log import BadEvent
from tests.events import EXTRA_POINT, RECEIVE, TOSS, event, home_at, ruling, run
from tests.games.rules.random_games import random_game, random_header
from tests.games.rules.replaying import NAMES, keys, state, steps

START, PLAY = [event("tally_mode"), TOSS], event("tally")


def tally(result, side):
    return event("tally", result, side=side)


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([*START, *[PLAY] * 22], {"period": "Q2", "plays_left": 2, "notices": ["two_minute_warning"]}),
        ([*START, *[PLAY] * 24], {"next": "options", "ball": "away", "period": "Q3"}),
        ([*START, event("timeout", side="home"), *[PLAY] * 24], {"next": "tally", "plays_left": 1}),
        ([*START, tally("touchdown", "away"), EXTRA_POINT], {"score": {"home": 0, "away": 7}, "plays": 1}),
        ([*START, *[PLAY] * 23, tally("touchdown", "home")], {"next": "try", "period": "Q2"}),
        ([*START, tally("fair_catch_kick", "home")], {"score": {"home": 3, "away": 0}, "plays": 0}),
        ([*START, *[PLAY] * 23, tally("fair_catch", "home")], {"next": "fair_catch_kick", "ball": "home"}),
        ([*START, *[PLAY] * 23, tally("defensive_foul", "home"), PLAY], {"next": "options", "plays": 24}),
        ([*START, event("unsportsmanlike", side="home")], {"carried": [], "next": "tally"}),
        (
            [*START, *[PLAY] * 24, RECEIVE, *[PLAY] * 24, TOSS, tally("safety", "away")],
            {"result": {"winner": "away", "by": "overtime"}, "plays": 49},
        ),
        ([*home_at("H20"), run("H25"), event("tally_mode"), PLAY], {"plays": 2, "spot": None, "tally": True}),
        (
            [*START, PLAY, ruling(ball="home", spot="H30"), run("H35")],
            {"plays": 2, "down": 2, "tally": False},
        ),
    ],
)
def test_a_tally_has_the_games_own_count_and_scoring(events, expected):
    assert keys(state(events), expected) == expected


@pytest.mark.parametrize(
    ("events", "why"),
    [
        ([TOSS, PLAY], "until it is switched to a tally"),
        ([*START, run("H30")], "kept by tally"),
        ([*START, event("tally", "touchdown")], "names a side"),
        ([*START, tally("touchdown", "home"), PLAY], "the try after the touchdown is next"),
        ([*START, tally("fair_catch", "home")], "tallied as a plain play"),
    ],
)
def test_what_a_tally_refuses(events, why):
    with pytest.raises(BadEvent, match=why):
        state(events)


def test_a_tally_is_narrated():
    told = [narrate(step, NAMES) for step in steps([*START, PLAY, tally("touchdown", "home")])[2:]]
    assert told == ["Play 1.", "Play 2. Touchdown, Bears!"]


def as_tallied(before, played, after):
    """What a coach with only the tally's keys would tap for a play that he saw."""
    kind, calls = msgspec.to_builtins(played)["type"], {call.signal: call.side for call in after.calls}
    if kind == "try":
        return [played]
    if kind == "fair_catch_kick":
        return [Tally("fair_catch_kick", before.ball)]
    for result in ("touchdown", "field_goal", "safety"):
        if result in calls:
            return [Tally(result, calls[result])]
    if "extra_snap" in calls:
        return [Tally("defensive_foul", before.ball)]
    if after.next == "fair_catch_kick":
        return [Tally("fair_catch", after.ball)]
    return [Tally()] * (after.plays > before.plays or (before.extra_snap and kind != "penalty"))


@given(st.integers(0, 2**32))
def test_a_game_dropped_to_a_tally_at_any_point_keeps_the_same_count_and_score(seed):
    dice = Random(seed)
    game = random_game(dice, random_header(dice))
    start = dice.randrange(len(game))
    tallied = game[start].before
    if not tallied.tally:
        tallied = apply(tallied, TallyMode())
    for before, played, after in game[start:]:
        kind = msgspec.to_builtins(played)["type"]
        missed = kind == "fair_catch_kick" and played.result != "good"  # its return is not counted
        if missed or isinstance(played, Correction | TallyMode) or after.next == "try" == before.next:
            return
        for tapped in (
            as_tallied(before, played, after) if hasattr(played, "player") or kind == "penalty" else [played]
        ):
            tallied = apply(tallied, tapped)
        same = ("period", "plays", "plays_left", "score", "timeouts", "result")
        assert keys(tallied, same) == keys(after, same)
