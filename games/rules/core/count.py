"""The play count that stands in for a clock, and the ends of periods (II)."""

from msgspec.structs import replace

from games.rules.core.errors import Refused
from games.rules.core.settings import Rules
from games.rules.core.state import Call, State, period_name
from games.rules.core.turn import expect, out_of_turn
from games.rules.core.values import Pair, Side

WARNING_AT = 2


def new_game(rules: Rules, *, championship: bool = False) -> State:
    plays, timeouts = allowance(rules, quarter=1)
    return State(rules=rules, championship=championship, plays_left=plays, timeouts=timeouts)


def allowance(rules: Rules, quarter: int) -> tuple[int, Pair]:
    """The plays and timeouts that a half, or an overtime period, starts with (II.A)."""
    if quarter > 4:
        return rules.overtime_plays, Pair(rules.timeouts_per_overtime, rules.timeouts_per_overtime)
    return 2 * rules.plays_per_quarter, Pair(rules.timeouts_per_half, rules.timeouts_per_half)


def count_play(state: State) -> State:
    if state.extra_snap:
        return replace(state, extra_snap=False)
    state = replace(state, plays=state.plays + 1, plays_left=state.plays_left - 1)
    if state.plays_left == WARNING_AT and not state.warned:  # II.B.5
        return replace(state, warned=True).noting("two_minute_warning")
    return state


def is_last_play(state: State) -> bool:
    return state.plays_left <= 1 and not carries_on(state)


def ends_are_changed(state: State) -> bool:
    """The teams exchange ends for the second half (II.A.1)."""
    return state.quarter in (3, 4)


def extend_after_defensive_foul(state: State) -> State:
    """A half cannot end on a play that the defense's foul wiped out."""
    if state.plays_left or carries_on(state):
        return state
    return replace(state, extra_snap=True).calling(Call("extra_snap", state.offense))


def why_no_timeout(state: State, side: Side) -> Refused | None:
    if state.next in ("toss", "options"):
        return out_of_turn(state, "timeout")
    if not state.timeouts[side]:
        return Refused(f"That team has no timeout left in this {stretch(state)}", "II.B.3")
    if not state.plays_left:
        return Refused(f"A timeout needs at least one play left in the {stretch(state)}", "II.B.3")
    return None


def timeout(state: State, side: Side) -> State:
    if refusal := why_no_timeout(state, side):
        raise refusal
    extra = int(state.rules.timeout_adds_play)
    return replace(
        state,
        timeouts=state.timeouts.plus(side, -1),
        plays_left=state.plays_left + extra,
        added=state.added + extra,
    )


def set_plays_left(state: State, plays_left: int) -> State:
    plays, timeouts = allowance(state.rules, state.quarter)
    most = plays
    if state.rules.timeout_adds_play:
        most += timeouts.home + timeouts.away
    if plays_left > most:
        raise Refused(f"This {stretch(state)} holds at most {most} plays, with every timeout taken", "II.A")
    return replace(state, plays_left=plays_left, extra_snap=False)


def set_timeouts(state: State, timeouts: Pair) -> State:
    _, most = allowance(state.rules, state.quarter)
    if timeouts.home > most.home or timeouts.away > most.away:
        raise Refused(f"A team has at most {most.home} timeouts in this {stretch(state)}", "II.A")
    return replace(state, timeouts=timeouts)


def quarter_of(period: str) -> int:
    if period.startswith("OT"):
        return 4 + int(period.removeprefix("OT"))
    return int(period.removeprefix("Q"))


def opening_quarter(quarter: int) -> int:
    """The quarter that opens this one's half. An overtime period opens itself."""
    return quarter - 1 if quarter in (2, 4) else quarter


def is_break(state: State) -> bool:
    """A half or an overtime period has ended, and the next has not begun."""
    return state.quarter > 2 and state.next in ("toss", "options")


def set_period(state: State, quarter: int, plays_left: int | None) -> State:
    """Without `plays_left`, another period is taken up at its start."""
    if quarter > 5 and not state.championship:
        raise Refused("Only a championship game has more than one overtime period", "II.A.2")
    if quarter == state.quarter and plays_left is None:
        return state
    plays, timeouts = allowance(state.rules, quarter)
    if opening_quarter(quarter) != opening_quarter(state.quarter):
        state = replace(state, timeouts=timeouts, added=0, warned=False, second_choice=None)
    if plays_left is None:
        plays_left = state.added + (state.rules.plays_per_quarter if quarter in (2, 4) else plays)
    state = set_plays_left(replace(state, quarter=quarter), plays_left)
    return state if state.overtime else _fitted_to_its_quarter(state)


def _fitted_to_its_quarter(state: State) -> State:
    """Paper does not say how many plays the timeouts added, so that follows from the quarter."""
    per_quarter, name = state.rules.plays_per_quarter, period_name(state.quarter)
    beyond = state.plays_left - per_quarter
    if state.quarter in (1, 3):
        if beyond < 1:
            why = f"Plays left are those of the whole half, so {name} has at least {per_quarter + 1}"
            raise Refused(why, "II.A")
        return replace(state, added=min(state.added, beyond - 1))
    most_added = 2 * state.rules.timeouts_per_half if state.rules.timeout_adds_play else 0
    if beyond > most_added:
        raise Refused(
            f"{name} has at most {per_quarter + most_added} plays, with every timeout taken", "II.A"
        )
    return replace(state, added=max(state.added, beyond))


def waive(state: State) -> State:
    expect(state, "try or kick to waive", "try", "fair_catch_kick")
    return state.awaiting("kickoff", state.ball)


def stretch(state: State) -> str:
    """What `plays_left` counts down."""
    return "overtime period" if state.overtime else "half"


def carries_on(state: State) -> bool:
    """Championship overtimes pair up like quarters: an odd one runs on into the next (III.A.4)."""
    return state.championship and state.overtime % 2 == 1


def move_on(state: State) -> State:
    """After any event: end the quarter, half or game if its time has come."""
    if state.next == "over":
        return state
    if state.overtime and state.score.leader:  # sudden death, II.A.2
        return state.ended(state.score.leader, "overtime")
    if state.next == "try":
        return state
    state = _in_its_quarter(state)
    if state.plays_left or state.extra_snap:
        return state
    if carries_on(state):
        return _next_period(state)
    if state.fair_catch:
        return replace(state, next="fair_catch_kick", down=None, to_go=None)
    return _end_half(state)


def _in_its_quarter(state: State) -> State:
    if state.overtime:
        return state
    # Timeouts add their plays at the end of the half, so they never lengthen its first quarter (II.B.3).
    in_second = state.plays_left - state.added <= state.rules.plays_per_quarter
    first = opening_quarter(state.quarter)
    return replace(state, quarter=first + 1 if in_second else first)


def _end_half(state: State) -> State:
    if state.quarter == 4 and state.score.leader:
        return state.ended(state.score.leader, "regulation")
    if state.overtime and not state.championship:
        return state.ended(None, "overtime")
    # A toss serves for four periods. There may have been none, if a correction opened the game.
    chooser = state.second_choice if state.quarter % 4 == 2 else None
    state = replace(_next_period(state), second_choice=None)
    return state.awaiting("options" if chooser else "toss", chooser)


def _next_period(state: State) -> State:
    quarter = state.quarter + 1
    plays, timeouts = allowance(state.rules, quarter)
    return replace(state, quarter=quarter, plays_left=plays, timeouts=timeouts, added=0, warned=False)
