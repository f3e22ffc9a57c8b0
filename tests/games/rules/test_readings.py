"""The corners of docs/rules.md that the rule cases leave out."""

import pytest

from games.rules.log import BadEvent
from tests.events import (
    EXTRA_POINT,
    INCOMPLETE,
    OVERTIME,
    RECEIVE,
    TOSS,
    TOUCHBACK,
    event,
    foul,
    home_at,
    lateral,
    ruling,
    run,
)
from tests.games.rules.replaying import keys, state

TACKLE = {"cause": "tackle"}
TWELVE_MEN = {**INCOMPLETE, "foul": foul("too_many_men", "away")}
TOUCHDOWN = [*home_at("A5"), run("A0")]
ONSIDE_OUT = event("onside", "out_of_bounds", at="A41")
HURT = {"injured": [{"side": "home", "player": "30"}]}
FAIR_CATCH = event("punt", "fair_catch")


def score(home, away):
    return {"home": home, "away": away}


def timeout(side):
    return event("timeout", side=side)


def flag(side):
    return event("unsportsmanlike", side=side)


def tried(kind, good, **fields):
    return event("try", kind=kind, good=good, **fields)


ACCEPTED = {
    "the winner may kick": ([{**TOSS, "choice": "kick"}], {"ball": "home"}),
    "after choosing an end the winner may still receive": (
        [{**TOSS, "choice": "end", "receiver": "home"}],
        {"ball": "away"},
    ),
    "second-half options default to the other side receiving": (
        [TOSS, ruling(plays_left=0), event("options", choice="end")],
        {"ball": "away", "period": "Q3"},
    ),
    "a timeout in Q2 does not bring Q1 back": (
        [*home_at("H20", plays_left=13), INCOMPLETE, timeout("home")],
        {"period": "Q2", "plays_left": 13},
    ),
    "the quarter turns after its try": (
        [*home_at("A5", plays_left=13), run("A0"), EXTRA_POINT],
        {"period": "Q2"},
    ),
    "a timeout that lifts the count to two brings no warning": (
        [*home_at("H20", plays_left=1), timeout("home")],
        {"notices": []},
    ),
    "each half has its warning": (
        [TOSS, TOUCHBACK, *[INCOMPLETE] * 24, RECEIVE, TOUCHBACK, *[INCOMPLETE] * 22],
        {"notices": ["two_minute_warning"]},
    ),
    "overtime has its warning": (
        [*OVERTIME, TOUCHBACK, *[INCOMPLETE] * 10],
        {"notices": ["two_minute_warning"]},
    ),
    "the play that ends the game brings no warning": (
        [*OVERTIME, TOUCHBACK, *[INCOMPLETE] * 8, INCOMPLETE, run("A0")],
        {"notices": [], "next": "over", "plays_left": 2, "period": "OT1"},
    ),
    "no safety kick follows the last play": ([*home_at("H2", plays_left=1), run("H0")], {"next": "options"}),
    "each defensive foul brings another snap": (
        [
            *home_at("H20", plays_left=1),
            TWELVE_MEN,
            TWELVE_MEN,
            event("penalty", foul="offside", against="home"),
        ],
        {"next": "scrimmage", "plays": 1, "plays_left": 0, "spot": "H25", "period": "Q2"},
    ),
    "an offensive foul brings no extra snap": (
        [*home_at("H20", plays_left=1), {**INCOMPLETE, "foul": foul("illegal_receiver", "home")}],
        {"next": "options"},
    ),
    "a score-only ruling keeps the extra snap": (
        [*home_at("H20", plays_left=1), TWELVE_MEN, ruling(score=score(3, 0))],
        {"next": "scrimmage"},
    ),
    "the extra snap does not pass to the side that fouled": (
        [*home_at("H20", plays_left=1), TWELVE_MEN, ruling(ball="away", spot="H30")],
        {"next": "options"},
    ),
    "a waived fair-catch kick ends the half": (
        [*home_at("H5", plays_left=1), FAIR_CATCH, event("waive")],
        {"next": "options"},
    ),
    "plays given back at a fair-catch kick resume the half": (
        [*home_at("H5", plays_left=1), FAIR_CATCH, ruling(plays_left=1)],
        {"next": "scrimmage", "ball": "away", "down": 1, "spot": "50"},
    ),
    "a timeout leaves the fair-catch kick open": (
        [*home_at("H5"), FAIR_CATCH, timeout("away"), event("fair_catch_kick", "through_end_zone")],
        {"ball": "home", "spot": "50", "plays": 1},
    ),
    "a returned fair-catch kick is still no play": (
        [*home_at("H5"), FAIR_CATCH, event("fair_catch_kick", "return", at="H5", to="H15")],
        {"ball": "home", "spot": "H15", "plays": 1},
    ),
    "a fair-caught safety kick opens the kick": (
        [*home_at("H2"), run("H0"), event("safety_kick", "fair_catch"), event("fair_catch_kick", "good")],
        {"score": score(0, 5)},
    ),
    "a safety kick's returner can concede a safety": (
        [*home_at("H2"), run("H0"), event("safety_kick", "return", to="A0")],
        {"score": score(2, 2), "ball": "away"},
    ),
    "the 50 is the punters' own half": ([*home_at("50"), FAIR_CATCH], {"spot": "A5"}),
    "a kicked punt comes down 45 yards on by default": ([*home_at("A40"), FAIR_CATCH], {"spot": "A20"}),
    "a punt fumbled back is the kickers' first down": (
        [*home_at("H20", down=4), event("punt", "return", to="A40", returner="80", fumble=TACKLE)],
        {"ball": "home", "down": 1, "out": [{"side": "away", "player": "80"}]},
    ),
    "a returner who never leaves his end zone has a touchback": (
        [*home_at("A40"), event("punt", "return", at="A0", to="A0")],
        {"spot": "A20", "score": score(0, 0)},
    ),
    "a lateral from the catch back into the end zone is a safety": (
        [*home_at("A40"), event("pass", "intercepted", at="A4", fumble=lateral("A0", "away"))],
        {"score": score(2, 0)},
    ),
    "recovering the opponents' fumble in one's end zone is a touchback": (
        [*home_at("A5"), run("A2", fumble=lateral("A0", "away"))],
        {"ball": "away", "spot": "A20"},
    ),
    "recovering one's own fumble in their end zone scores": (
        [*home_at("A5"), run("A2", fumble=lateral("A0", "home"))],
        {"score": score(6, 0)},
    ),
    "a lateral out of one's own end zone is a safety": (
        [*home_at("H5"), run("H3", fumble=lateral("H0"))],
        {"score": score(0, 2)},
    ),
    "a deeper kicker gives up more on a miss": (
        [*home_at("A30"), event("field_goal", "through_end_zone", depth=10)],
        {"spot": "A40"},
    ),
    "a miss downed in the end zone is a plain touchback": (
        [*home_at("A40"), event("field_goal", "downed", at="A0")],
        {"spot": "A20"},
    ),
    "a deep re-kick carries the yards": ([TOSS, ONSIDE_OUT, TOUCHBACK], {"ball": "home", "spot": "H25"}),
    "an onside re-kick serves its own yards and no others": (
        [TOSS, flag("home"), ONSIDE_OUT, event("onside", "kicking_team", at="A35")],
        {"ball": "away", "spot": "50", "carried": []},
    ),
    "out of bounds after any re-kick is the receivers' ball": (
        [TOSS, event("onside", "illegal_possession", at="A38", rekick=True), ONSIDE_OUT],
        {"ball": "home", "spot": "A41"},
    ),
    "yards carried past a touchdown leave the next onside kick alone": (
        [
            TOSS,
            ONSIDE_OUT,
            event("kickoff", "return", to="A0"),
            EXTRA_POINT,
            event("onside", "kicking_team", at="H40"),
        ],
        {"ball": "home", "spot": "H45"},
    ),
    "too many men at a kickoff is carried": (
        [TOSS, event("penalty", foul="too_many_men", against="home"), TOUCHBACK],
        {"spot": "H15", "to_go": 10},
    ),
    "carried yards go in the order given": ([TOSS, flag("home"), flag("away"), TOUCHBACK], {"spot": "H25"}),
    "a ruling's spot lapses carried yards": (
        [TOSS, flag("home"), ruling(ball="home", spot="H40")],
        {"spot": "H40"},
    ),
    "a flag at first and goal moves the chains": (
        [*home_at("A8"), flag("home")],
        {"spot": "A23", "to_go": 10},
    ),
    "slow play moves a try": ([*TOUCHDOWN, *[event("slow_play", side="home")] * 3], {"spot": "A7"}),
    "roughing replays the try from half the distance": (
        [*TOUCHDOWN, tried("kick", False, foul=foul("roughing_the_kicker", "away"))],
        {"next": "try", "spot": "A1"},
    ),
    "an illegal forward pass ends the try": (
        [*TOUCHDOWN, tried("pass", True, foul=foul("illegal_forward_pass", "home"))],
        {"next": "kickoff", "score": score(6, 0)},
    ),
    "roughing on a fake": (
        [*home_at("H20"), run("H21", fake="punt", foul=foul("roughing_the_kicker", "away"))],
        {"spot": "H35", "down": 1},
    ),
    "interference behind the line is a first down at the line": (
        [*home_at("H30", down=3), {**INCOMPLETE, "foul": foul("pass_interference", "away", at="H25")}],
        {"spot": "H30", "down": 1},
    ),
    "offensive interference is ten yards": (
        [*home_at("H30"), {**INCOMPLETE, "foul": foul("pass_interference", "home")}],
        {"spot": "H20", "down": 1, "to_go": 20},
    ),
    "an injury stands on a play that is called back": (
        [*home_at("H20"), run("H25", player="9", fumble=TACKLE, foul=foul("too_many_men", "away"))],
        {"ball": "home", "out": [{"side": "home", "player": "9"}]},
    ),
    "an automatic touchback does not serve an injury": (
        [*TOUCHDOWN, {**EXTRA_POINT, **HURT}, TOUCHBACK],
        {"out": HURT["injured"]},
    ),
    "the other side's 30 may play": (
        [*home_at("H20"), run("H22", **HURT), run("H24", defender="30")],
        {"out": []},
    ),
    "a tap-out is its own result": (
        [TOSS, event("forfeit", side="home", reason="tap_out")],
        {"result": {"winner": "away", "by": "tap_out"}, "ball": None},
    ),
    "a forfeit needs no toss": (
        [event("forfeit", side="away")],
        {"result": {"winner": "home", "by": "forfeit"}},
    ),
    "a ruling that breaks the tie in overtime ends it": (
        [*OVERTIME, ruling(score=score(0, 3))],
        {"result": {"winner": "away", "by": "overtime"}},
    ),
    "points ruled off come from the period that had them": (
        [*TOUCHDOWN, EXTRA_POINT, ruling(plays_left=5), ruling(score=score(6, 3))],
        {"line": [score(6, 0), score(0, 3)]},
    ),
}

CHAMPIONSHIP = {
    "OT2 has fresh timeouts": (
        [*OVERTIME, TOUCHBACK, timeout("home"), *[INCOMPLETE] * 13],
        {"period": "OT2", "timeouts": score(2, 2), "plays_left": 12},
    ),
    "OT1 needs no extra snap": (
        [*OVERTIME, ruling(ball="home", spot="H20", plays_left=1), TWELVE_MEN, INCOMPLETE],
        {"period": "OT2", "plays_left": 11},
    ),
    "OT5 opens with a toss": (
        [*OVERTIME, TOUCHBACK, *[INCOMPLETE] * 24, RECEIVE, TOUCHBACK, *[INCOMPLETE] * 24],
        {"period": "OT5", "next": "toss", "ball": None},
    ),
}

REFUSED = {
    "the coin toss comes first": [timeout("home")],
    "the options for the new half come first": [TOSS, ruling(plays_left=0), timeout("home")],
    "the receiver must be home": [{**TOSS, "receiver": "away"}],
    "is a touchback, not a return": [TOSS, event("kickoff", "return", to="H0")],
    "where the return ended": [TOSS, event("kickoff", "return")],
    "Only a kick that is returned": [TOSS, event("kickoff", "touchback", to="H25")],
    "nobody is injured": [TOSS, {**TOUCHBACK, **HURT}],
    "recovery is legal": [TOSS, event("onside", "illegal_possession", at="A40", rekick=True)],
    "must choose a re-kick or the ball": [TOSS, event("onside", "illegal_possession", at="A38")],
    "the snap is played": [*home_at("H20"), event("penalty", foul="too_many_men", against="away")],
    "called before a snap": [TOSS, event("penalty", foul="offside", against="away")],
    "at or behind the line": [*home_at("H20"), event("pass", "sack", to="H21")],
    "has scored, and cannot fumble": [*home_at("A5"), run("A0", fumble=TACKLE)],
    "carrying the ball": [*home_at("A5"), {**INCOMPLETE, "fumble": TACKLE}],
    "either recovered": [*home_at("A5"), run("A4", fumble={"cause": "lateral", "to": "A6"})],
    "makes the try good": [*TOUCHDOWN, tried("run", False, fumble=lateral("A0", "home"))],
    "exactly 45 yards": [*home_at("H20"), event("punt", "fair_catch", at="A30")],
    "where the kick came down": [*home_at("A30"), event("field_goal", "fair_catch")],
    "at least 7 yards": [*home_at("A30"), event("field_goal", "good", depth=6)],
    "blocked at the kicker": [*home_at("A30"), event("field_goal", "blocked", at="A20")],
    "cannot be blocked": [*home_at("H5"), FAIR_CATCH, event("fair_catch_kick", "blocked", at="50")],
    "only from a fair catch": [*home_at("A40"), FAIR_CATCH, event("fair_catch_kick", "good")],
    "No try or kick to waive": [*home_at("H5"), FAIR_CATCH, event("waive")],
    "on a kick from scrimmage": [*home_at("H20"), run("H25", foul=foul("roughing_the_kicker", "away"))],
    "spot of the interference": [*home_at("H20"), {**INCOMPLETE, "foul": foul("pass_interference", "away")}],
    "at least one play left": [*home_at("H20", plays_left=1), TWELVE_MEN, timeout("home")],
    "must also give its spot": [TOSS, ruling(ball="home")],
    "not in an end zone": home_at("A0"),
    "no down to correct": [TOSS, ruling(down=2)],
    "at most 30 plays": [TOSS, ruling(plays_left=120)],
    "official's reason": [TOSS, event("correction", reason=" ", plays_left=3)],
    "The game is over": [event("forfeit", side="home"), ruling(plays_left=3)],
}


@pytest.mark.parametrize("name", ACCEPTED)
def test_a_reading(name):
    events, expected = ACCEPTED[name]
    assert keys(state(events), expected) == expected


@pytest.mark.parametrize("name", CHAMPIONSHIP)
def test_a_championship_reading(name):
    events, expected = CHAMPIONSHIP[name]
    assert keys(state(events, championship=True), expected) == expected


@pytest.mark.parametrize("why", REFUSED)
def test_a_refusal_says_why(why):
    with pytest.raises(BadEvent, match=why) as refusal:
        state(REFUSED[why])
    assert refusal.value.index == len(REFUSED[why]) - 1


def test_a_league_may_change_one_penalty_and_keep_the_rest():
    fouls = [event("penalty", foul=name, against="home") for name in ("offside", "illegal_formation")]
    assert state([*home_at("H40"), *fouls], rules={"penalty_yards": {"offside": 10}}).spot == "H25"
