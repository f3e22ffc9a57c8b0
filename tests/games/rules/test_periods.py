"""A correction that names its period."""

import pytest

from games.reports.narration import narrate
from games.rules.core.errors import Malformed, Refused
from games.rules.field.corrections import check_new
from games.rules.log import BadEvent, read_event
from tests.events import INCOMPLETE, OVERTIME, TOSS, event, home_at, ruling
from tests.games.rules.replaying import NAMES, keys, state, steps

HALF_TIME = [TOSS, ruling(plays_left=0)]
BALL = {"ball": "away", "spot": "H30"}
TIMEOUT, TALLY = event("timeout", side="home"), event("tally_mode")


def pair(home, away):
    return {"home": home, "away": away}


CASES = {
    "one ruling resumes a game from paper": (
        [ruling(period="Q3", plays_left=17, score=pair(14, 7), timeouts=pair(2, 3), down=2, to_go=4, **BALL)],
        {"period": "Q3", "plays_left": 17, "score": pair(14, 7), "timeouts": pair(2, 3), "down": 2},
    ),
    "a quarter starts at its start": (
        [*home_at("H20"), ruling(period="Q4")],
        {"period": "Q4", "plays_left": 12},
    ),
    "the same quarter keeps its count": (
        [*home_at("H20"), INCOMPLETE, ruling(period="Q1")],
        {"plays_left": 23},
    ),
    "a half keeps its timeouts": (
        [*home_at("H20"), TIMEOUT, ruling(period="Q2")],
        {"period": "Q2", "plays_left": 13, "timeouts": pair(2, 3)},
    ),
    "another half has its own timeouts": (
        [*home_at("H20"), TIMEOUT, ruling(period="Q3")],
        {"plays_left": 24, "timeouts": pair(3, 3)},
    ),
    "a last quarter holds the plays that timeouts added": (
        [ruling(period="Q4", plays_left=15, **BALL), INCOMPLETE],
        {"period": "Q4", "plays_left": 14},
    ),
    "half time is taken back": (
        [*HALF_TIME, ruling(period="Q2", plays_left=1, **BALL)],
        {"period": "Q2", "plays_left": 1, "next": "scrimmage"},
    ),
    "and comes again with the same choice": (
        [*HALF_TIME, ruling(period="Q2", plays_left=1, ball="home", spot="H30"), INCOMPLETE],
        {"period": "Q3", "next": "options", "ball": "away"},
    ),
    "a tally goes back without a spot": (
        [TOSS, TALLY, ruling(plays_left=0), ruling(period="Q2", plays_left=1)],
        {"period": "Q2", "next": "tally"},
    ),
    "overtime": ([ruling(period="OT1")], {"period": "OT1", "next": "toss", "timeouts": pair(2, 2)}),
    "overtime opens with a toss": ([*HALF_TIME, ruling(period="OT1")], {"next": "toss"}),
    "back from overtime": ([*OVERTIME, ruling(period="Q4", plays_left=2, **BALL)], {"period": "Q4"}),
    "an older log replays as it did": ([*HALF_TIME, ruling(plays_left=1)], {"period": "Q4", "plays_left": 1}),
}


@pytest.mark.parametrize(("events", "wanted"), CASES.values(), ids=CASES)
def test_where_the_game_stands(events, wanted):
    assert keys(state(events), wanted) == wanted


@pytest.mark.parametrize(
    ("events", "why"),
    [
        ([ruling(period="Q3", plays_left=5)], "Q3 has at least 13"),
        ([ruling(period="Q4", plays_left=19)], "Q4 has at most 18"),
        ([ruling(period="OT2")], "Only a championship"),
        ([ruling(timeouts=pair(4, 0))], "at most 3 timeouts"),
        ([*HALF_TIME, ruling(period="Q2", plays_left=1)], "say whose ball it is"),
    ],
)
def test_a_ruling_that_contradicts_itself_is_refused(events, why):
    with pytest.raises(BadEvent, match=why):
        state(events)


@pytest.mark.parametrize("period", ["Q5", "OT0", "q1", "Q1\n", 3])
def test_a_period_is_spelt_as_the_scoreboard_has_it(period):
    with pytest.raises(Malformed, match="must be a period"):
        read_event(ruling(period=period))


def test_plays_left_at_a_break_need_their_period_when_they_are_entered():
    with pytest.raises(Refused, match="Q2 has ended, so give the period too"):
        check_new(state(HALF_TIME), read_event(ruling(plays_left=1)))


def test_the_period_is_narrated_without_a_half_time_that_nobody_played_to():
    (step,) = steps([ruling(period="Q3", plays_left=17)])
    assert narrate(step, NAMES) == "Correction: set-up. Q3, with 17 plays left in the half."
