"""Refusing an event that comes out of turn."""

from games.rules.core.errors import Refused
from games.rules.core.state import Next, State

AWAITED: dict[Next, tuple[str, str]] = {
    "toss": ("the coin toss comes first", "III.A.2"),
    "options": ("the options for the new half come first", "III.A.3"),
    "kickoff": ("a kickoff is next", "III.B.1"),
    "safety_kick": ("a safety kick is next", "III.B.3"),
    "scrimmage": ("a play from scrimmage is next", "III.C"),
    "try": ("the try after the touchdown is next", "III.E"),
    "fair_catch_kick": ("the fair-catch kick must be tried or waived", "II.B.2"),
    "tally": ("the next play is to be tallied", "II.B"),
    "over": ("the game is over", "II.A"),
}


def out_of_turn(state: State, what: str) -> Refused:
    why, rule = AWAITED[state.next]
    return Refused(f"No {what} now: {why}", rule)


def expect(state: State, what: str, *allowed: Next) -> None:
    if state.next not in allowed:
        raise out_of_turn(state, what)
