"""The play count, timeouts, and the way from each period to the next (II)."""

from msgspec.structs import replace

from games.rules.core.errors import Refused
from games.rules.core.lengths import policy_of
from games.rules.core.settings import Rules
from games.rules.core.state import PERIODS, Call, State
from games.rules.core.turn import expect, out_of_turn
from games.rules.core.values import NIL, Pair, Side

WARNING_AT = 2
UNDER_WAY = ("kickoff", "safety_kick", "scrimmage", "tally")  # and no try is owed


def new_game(rules: Rules, *, championship: bool = False) -> State:
    blank = State(rules=rules, championship=championship, plays_left=None, timeouts=NIL)
    return begin_period(blank, quarter=1)


def begin_period(state: State, quarter: int) -> State:
    """With all that a half, or an overtime period, starts with (II.A)."""
    state = replace(state, quarter=quarter, timeouts=timeouts_allowed(state.rules, quarter))
    return policy_of(state).begin(state)


def timeouts_allowed(rules: Rules, quarter: int) -> Pair:
    each = rules.timeouts_per_overtime if quarter > 4 else rules.timeouts_per_half
    return Pair(each, each)


def count_play(state: State) -> State:
    if state.extra_snap:
        return replace(state, extra_snap=False)
    if state.plays_left is None:
        return replace(state, plays=state.plays + 1)
    state = replace(state, plays=state.plays + 1, plays_left=state.plays_left - 1)
    if state.plays_left == WARNING_AT and not state.warned:  # II.B.5
        return replace(state, warned=True).noting("two_minute_warning")
    return state


def is_last_play(state: State) -> bool:
    return state.plays_left in (0, 1) and not carries_on(state)


def ends_are_changed(state: State) -> bool:
    """The teams exchange ends for the second half (II.A.1)."""
    return state.quarter in (3, 4)


def extend_after_defensive_foul(state: State) -> State:
    """A half cannot end on a play that the defense's foul wiped out."""
    if state.plays_left != 0 or carries_on(state):
        return state
    return replace(state, extra_snap=True).calling(Call("extra_snap", state.offense))


def why_no_timeout(state: State, side: Side) -> Refused | None:
    if state.next in ("toss", "options"):
        return out_of_turn(state, "timeout")
    if not state.timeouts[side]:
        return Refused(f"That team has no timeout left in this {stretch(state)}", "II.B.3")
    if state.plays_left == 0:
        return Refused(f"A timeout needs at least one play left in the {stretch(state)}", "II.B.3")
    return None


def timeout(state: State, side: Side) -> State:
    if refusal := why_no_timeout(state, side):
        raise refusal
    state = replace(state, timeouts=state.timeouts.plus(side, -1))
    if state.plays_left is None or not state.rules.timeout_adds_play:
        return state
    return replace(state, plays_left=state.plays_left + 1, added=state.added + 1)


def is_break(state: State) -> bool:
    """A half or an overtime period has ended, and the next has not begun."""
    return state.quarter > 2 and state.next in ("toss", "options")


def waive(state: State) -> State:
    expect(state, "try or kick to waive", "try", "fair_catch_kick")
    return state.awaiting("kickoff", state.ball)


def stretch(state: State) -> str:
    """What the plays, minutes or possessions that are left belong to."""
    if state.overtime:
        return "overtime period"
    return "game" if state.rules.length == "possessions" else "half"


def carries_on(state: State) -> bool:
    """Championship overtimes pair up like quarters: an odd one runs on into the next (III.A.4)."""
    return state.championship and state.overtime % 2 == 1


def next_quarter(state: State) -> int:
    """A game without quarters passes over those that it lacks."""
    later = (quarter for quarter in PERIODS[state.rules.length] if quarter > state.quarter)
    return min(later, default=max(5, state.quarter + 1))


def may_end_half(state: State) -> bool:
    return state.rules.length == "timed" and state.next in UNDER_WAY


def end_half(state: State) -> State:
    """The scorer's word that time is up."""
    if state.rules.length != "timed":
        raise Refused(f"This game is not timed: its {state.rules.length} are counted, and that ends it")
    if not may_end_half(state):
        raise out_of_turn(state, f"end to the {stretch(state)}")
    return _end_period(state)


def move_on(state: State) -> State:
    """After any event: end the quarter, half or game if its time has come."""
    if state.next == "over":
        return state
    if state.overtime and state.score.leader:  # sudden death, II.A.2
        return state.ended(state.score.leader, "overtime")
    policy = policy_of(state)
    state = policy.follow(state)
    if state.next == "try" or not policy.is_spent(state):
        return state
    if state.fair_catch and is_last_play(state):
        return replace(state, next="fair_catch_kick", down=None, to_go=None)
    return _end_period(state)


def _end_period(state: State) -> State:
    quarter = next_quarter(state)
    if carries_on(state):
        return begin_period(state, quarter)
    if quarter == 5 and state.score.leader:
        return state.ended(state.score.leader, "regulation")
    if state.overtime and not state.championship:
        return state.ended(None, "overtime")
    # A toss serves for four periods. There may have been none, if a correction opened the game.
    chooser = state.second_choice if quarter % 4 == 3 else None
    state = replace(state.awaiting("options" if chooser else "toss", chooser), second_choice=None)
    return begin_period(state, quarter)
