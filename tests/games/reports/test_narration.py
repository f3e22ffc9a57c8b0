import pytest

from games.reports.narration import narrate
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, event, foul, home_at, ruling, run
from tests.games.rules.replaying import NAMES, steps

SAID = {
    "#22 runs 7 yards to the Jets 31. First down.": [*home_at("A38", to_go=5), run("A31", player="22")],
    "Run of 1 yard to the 50.": [*home_at("H49"), run("50")],
    "Run for no gain. Turnover on downs.": [*home_at("H49", down=4), run("H49")],
    "Bears win the toss and defer. Jets will receive.": [{**TOSS, "choice": "defer"}],
    "Bears take the automatic touchback. Ball at the Bears 20.": [TOSS, TOUCHBACK],
    "Pass by #7 complete to #80 for 5 yards to the Jets end zone. Touchdown, Bears!": [
        *home_at("A5"),
        event("pass", "complete", to="A0", player="7", receiver="80"),
    ],
    "#7 is sacked by #99 for a loss of 3 to the Bears end zone. Safety: 2 points to Jets.": [
        *home_at("H3"),
        event("pass", "sack", to="H0", player="7", defender="99"),
    ],
    "#22 runs 8 yards to the Bears 28. Fumble! Jets recover. Bears #22 is injured and sits out a play.": [
        *home_at("H20"),
        run("H28", player="22", fumble={"cause": "tackle"}),
    ],
    "Punt, fair catch at the Jets 25. Jets ball.": [*home_at("H30"), event("punt", "fair_catch")],
    "65-yard field goal is good.": [*home_at("A48"), event("field_goal", "good")],
    "47-yard field goal is no good, out of the end zone. Jets ball at the Jets 37.": [
        *home_at("A30"),
        event("field_goal", "through_end_zone"),
    ],
    "Timeout, Jets (2 left). It adds a play: 25 plays left in the half.": [
        TOSS,
        event("timeout", side="away"),
    ],
    "Pass is incomplete. The play is called back. Flag on Jets, too many men: 5 yards, to the Jets 25. "
    "Bears get one more snap, uncounted.": [
        *home_at("A30", plays_left=1),
        {**INCOMPLETE, "foul": foul("too_many_men", "away")},
    ],
    "Pass is incomplete. Two-minute warning.": [*home_at("A30", plays_left=3), INCOMPLETE],
    "Pass is incomplete. Half time.": [*home_at("A30", plays_left=1), INCOMPLETE],
    "Correction: set-up. Bears ball, 3rd & goal at the Jets 4; 9 plays left in the half. End of Q1.": [
        TOSS,
        ruling(ball="home", spot="A4", down=3, plays_left=9),
    ],
    "Flag on Bears, offside: half the distance, to the Bears 4.": [
        *home_at("H7"),
        event("penalty", foul="offside", against="home"),
    ],
    "Bears take the automatic touchback. Ball at the Bears 20. "
    "Walked off now for the earlier flag on Jets: 15 yards, to the Bears 35.": [
        TOSS,
        event("unsportsmanlike", side="away"),
        TOUCHBACK,
    ],
    "Punt, fielded in the Jets end zone. No return. Touchback: ball at the Jets 20.": [
        *home_at("A40"),
        event("punt", "return", at="A0", to="A0"),
    ],
    "Jets tap out. Bears win by tap-out.": [event("forfeit", side="away", reason="tap_out")],
}


@pytest.mark.parametrize("text", SAID)
def test_the_last_event_is_narrated(text):
    assert narrate(steps(SAID[text])[-1], NAMES) == text
