"""What a ruling may set of the count: the period, the timeouts, and the plays or possessions left (V)."""

from msgspec.structs import replace

from games.rules.core import count
from games.rules.core.errors import Refused
from games.rules.core.lengths import whose_turn
from games.rules.core.state import PERIODS, State, opening_quarter
from games.rules.core.values import Pair


def quarter_of(state: State, period: str) -> int:
    if period.startswith("OT"):
        return 4 + int(period.removeprefix("OT"))
    quarters = {name: quarter for quarter, name in PERIODS[state.rules.length].items()}
    if period not in quarters:
        raise Refused(f"This game has no {period}: before overtime it has {', '.join(quarters)}")
    return quarters[period]


def afresh(state: State) -> State:
    """As its half, or overtime period, began."""
    return count.begin_period(state, state.quarter)


def set_timeouts(state: State, timeouts: Pair) -> State:
    most = count.timeouts_allowed(state.rules, state.quarter)
    if timeouts.home > most.home or timeouts.away > most.away:
        raise Refused(f"A team has at most {most.home} timeouts in this {count.stretch(state)}", "II.A")
    return replace(state, timeouts=timeouts)


def set_plays_left(state: State, plays_left: int) -> State:
    start = afresh(state)
    most = start.plays_left
    if most is None:
        raise Refused("This game has no count of plays to set")
    if state.rules.timeout_adds_play:
        most += start.timeouts.home + start.timeouts.away
    if plays_left > most:
        why = f"This {count.stretch(state)} holds at most {most} plays, with every timeout taken"
        raise Refused(why, "II.A")
    return replace(state, plays_left=plays_left, extra_snap=False)


def set_possessions_left(state: State, possessions_left: int) -> State:
    """The first of them is that of the side whose turn it now is."""
    most = afresh(state).possessions_left
    if most is None:
        raise Refused("This game has no count of possessions to set")
    if possessions_left > most:
        raise Refused(f"This {count.stretch(state)} holds at most {most} possessions in all")
    return replace(state, possessions_left=possessions_left, holder=whose_turn(state))


def set_period(state: State, quarter: int, plays_left: int | None) -> State:
    """Without `plays_left`, another period is taken up at its start."""
    if quarter > 5 and not state.championship:
        raise Refused("Only a championship game has more than one overtime period", "II.A.2")
    if quarter == state.quarter and plays_left is None:
        return state
    if opening_quarter(quarter) != opening_quarter(state.quarter):
        # Nobody's possession has ended, whoever is given the ball in the other period.
        state = replace(count.begin_period(state, quarter), second_choice=None, holder=None)
    state = replace(state, quarter=quarter)
    whole = afresh(state).plays_left
    if whole is None:
        return state
    if plays_left is None:
        plays_left = state.added + (state.rules.plays_per_quarter if quarter in (2, 4) else whole)
    state = set_plays_left(state, plays_left)
    return state if state.overtime else _fitted_to_its_quarter(state, plays_left)


def _fitted_to_its_quarter(state: State, plays_left: int) -> State:
    """Paper does not say how many plays the timeouts added, so that follows from the quarter."""
    per_quarter, name = state.rules.plays_per_quarter, state.period
    beyond = plays_left - per_quarter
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
