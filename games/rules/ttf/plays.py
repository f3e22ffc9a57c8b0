"""From a play's slide and flips to the next state."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.rules.core import count, scoring
from games.rules.core.errors import Refused
from games.rules.core.state import Next, Penalty, State
from games.rules.core.turn import expect
from games.rules.field import ball, penalties
from games.rules.field.spots import GOAL, scrimmage, spot_at, yard_of
from games.rules.ttf import coins
from games.rules.ttf.chart import FAIR, LONG_PASS_FROM, Coins
from games.rules.ttf.coins import Ball
from games.rules.ttf.events import Conversion, GoalSlide, KickoffSlide, Play, PuntSlide, SafetySlide, Snap

KICKOFF_FROM = 36
SAFETY_KICK_FROM = 20
EXTRA_POINT_FROM = 10
DEPTH = 6
OUT_OF_BOUNDS_TO = 30
FIELD_GOAL_RANGE = 36
TURNS: dict[type[Play], tuple[str, Next]] = {
    Snap: ("snap", "scrimmage"),
    KickoffSlide: ("kickoff", "kickoff"),
    SafetySlide: ("safety kick", "safety_kick"),
    PuntSlide: ("punt", "scrimmage"),
    GoalSlide: ("field goal", "scrimmage"),
    Conversion: ("try", "try"),
}
FLIPS = {
    "call": "the offense's play-call flip",
    "interception": "the defense's interception flip",
    "fumble": "the fumble flip",
    "carrier": "the carrier's run-back flip",
    "chaser": "the chasers' run-back flip",
    "try": "the flip for two points",
}


class Move(NamedTuple):
    before: Ball
    coins: Coins
    after: Ball


class Course(NamedTuple):
    """How far a play's flips have taken it."""

    moves: list[Move]
    ball: Ball | None  # none in a play that has no flips


def may_throw_long(state: State) -> bool:
    return GOAL - scrimmage(state) >= LONG_PASS_FROM


def in_range(state: State) -> bool:
    return GOAL - scrimmage(state) <= FIELD_GOAL_RANGE


def course(state: State, play: Play) -> Course:
    """It may stop short. Refuses a play that cannot be begun, and a flip too many."""
    live, moves = _put_in_play(state, play), list[Move]()
    for flip in play.flips:
        if live is None or not live.awaits:
            raise Refused(
                f"The play was over after {len(moves)} of its {len(play.flips)} flips", "order of play"
            )
        fell: Coins = "HT" if flip == "TH" else flip
        moves.append(Move(live, fell, coins.flip(live, fell, fumble_run_back=state.rules.fumble_run_back)))
        live = moves[-1].after
    return Course(moves, live)


def flipped_out(state: State, play: Play, choose: Callable[[Sequence[Coins]], Coins]) -> Play:
    """The play with as many more fair flips as it needs."""
    while (live := course(state, play).ball) and live.awaits:
        play = replace(play, flips=(*play.flips, choose(FAIR)))
    return play


def run_play(state: State, play: Play) -> State:
    ended = course(state, play).ball
    if ended and ended.awaits:
        raise Refused(f"The play is not over: it needs {FLIPS[ended.awaits]}", "order of play")
    if isinstance(play, Conversion):
        if ended:
            return scoring.end_try(state, kicked=False, good=ended.yard == GOAL)
        return scoring.end_try(state, kicked=True, good=bool(play.good))
    if isinstance(play, PuntSlide) and play.result == "off_mat":
        return penalties.assess(state, Penalty("off_mat", state.offense))
    if ended or state.next == "scrimmage":
        state = count.count_play(state)
    if ended:
        # Only an interception can leave the ball in the end zone of a side that has just taken it.
        spot, taken = spot_at(ended.side, ended.yard), ended.changed_hands
        return ball.dead(state, ended.side, spot, changed_hands=taken, sheltered=taken)
    assert not isinstance(play, Snap)
    if isinstance(play, GoalSlide):
        if play.result == "good":
            return scoring.score(state, state.offense, "field_goal")
        return ball.awarded(state, state.defense, spot_at(state.offense, scrimmage(state)))
    if play.result == "touchback":
        return ball.touchback(state, state.defense)
    return ball.awarded(state, state.defense, play.at or spot_at(state.defense, OUT_OF_BOUNDS_TO))


def _put_in_play(state: State, play: Play) -> Ball | None:
    expect(state, *TURNS[type(play)])
    match play:
        case Snap(offense="long_pass") if not may_throw_long(state):
            raise Refused(f"A long pass needs {LONG_PASS_FROM} yards or more to the goal line", "play chart")
        case Snap():
            return Ball("call", state.offense, scrimmage(state), calls=(play.offense, play.defense))
        case Conversion() if (play.kind == "kick") == (play.good is None):
            raise Refused("A kicked try says whether it was good; a flipped one has only its flip", "tries")
        case Conversion():
            return Ball("try", state.offense, scrimmage(state)) if play.kind == "flip" else None
        case GoalSlide() if not in_range(state):
            raise Refused(f"A field goal needs the defense's {FIELD_GOAL_RANGE} or nearer", "field goal")
        case GoalSlide():
            return None
    spotted = play.result == "return" or (isinstance(play, PuntSlide) and play.result == "out_of_bounds")
    if spotted and play.at is None:
        raise Refused("That kick needs the spot where it stopped", "kicks")
    if play.at and not spotted:
        raise Refused("That kick has no spot", "kicks")
    if play.at and yard_of(state.defense, play.at) in (0, GOAL):
        raise Refused("A kick's spot is in the field of play; in the end zone it is a touchback", "kicks")
    if play.at and play.result == "return":
        return Ball("carrier", state.defense, yard_of(state.defense, play.at), changed_hands=True)
    return None
