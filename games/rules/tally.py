"""A game kept without spots. Only the field is left out: the count and the scoring are everyone's."""

from msgspec.structs import replace

from games.rules.core import count, scoring
from games.rules.core.errors import Refused
from games.rules.core.events import Tally
from games.rules.core.state import State
from games.rules.core.turn import expect
from games.rules.field import ball
from games.rules.field.spots import GOAL, spot_at

ON_THE_FIELD = ("kickoff", "safety_kick", "scrimmage", "tally")


def begin(state: State) -> State:
    if state.tally:
        raise Refused("This game is already kept by tally")
    return replace(state, tally=True, carried=(), out=())


def mark(state: State, tally: Tally) -> State:
    if not state.tally:
        raise Refused("This game is logged with its spots, until it is switched to a tally")
    side = tally.side
    if (side is None) != (tally.result == "play"):
        raise Refused("A tally names a side for anything but a plain play")
    if side and tally.result == "fair_catch_kick":
        expect(state, "fair-catch kick", "tally", "fair_catch_kick")
        if state.ball not in (None, side):
            raise Refused("A fair-catch kick is for the side that made the catch", "II.B.2")
        return scoring.score(state, side, "field_goal")

    expect(state, "play", "tally")
    if tally.result in ("fair_catch", "defensive_foul") and not count.is_last_play(state):
        raise Refused("Unless it is the last counted play of a half, that is tallied as a plain play")
    if tally.result == "takeover":
        _check_takeover(state, tally)
    state = replace(count.count_play(state), ball=side)
    match tally.result:
        case "touchdown":
            return ball.dead(state, state.offense, spot_at(state.offense, GOAL), changed_hands=False)
        case "field_goal" | "safety":
            return scoring.score(state, state.offense, tally.result)
        case "defensive_foul":
            return count.extend_after_defensive_foul(state)
    return replace(state, fair_catch=tally.result == "fair_catch")


def _check_takeover(state: State, tally: Tally) -> None:
    if state.possessions_left is None:
        raise Refused("Only a game of possessions tallies who takes the ball; here it is a plain play")
    if tally.side == state.holder:
        raise Refused("That side has the ball already")


def off_the_field(state: State) -> State:
    """A tally does not know where the ball is, or who snaps it."""
    return state.awaiting("tally", None) if state.tally and state.next in ON_THE_FIELD else state
