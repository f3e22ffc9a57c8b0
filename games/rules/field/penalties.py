"""Walking off penalty yards, now or before the next scrimmage down (III.G.2)."""

from msgspec.structs import replace

from games.rules.core.state import Call, Penalty, Signal, State
from games.rules.field import downs
from games.rules.field.spots import GOAL, scrimmage, spot_at, step_back

# The fouls for which an onside kick is taken again, by the kick's result (III.B.2).
REKICK_FOULS = {"out_of_bounds": "illegal_kick", "illegal_possession": "illegal_possession"}


def assess(state: State, penalty: Penalty | None) -> State:
    """The down or try is replayed from the new spot. With no snap next, the yards are carried."""
    if penalty is None:
        return state
    yards = state.rules.penalty_yards[penalty.foul]
    if state.tally:  # the coaches walk it off unrecorded
        return state.calling(Call("flagged", penalty.against, foul=penalty.foul, yards=yards))
    misconduct = penalty.foul == "unsportsmanlike"
    if state.next == "scrimmage":
        state, yard = walk_off(state, penalty)
        if misconduct and downs.is_new_series(state):
            return downs.new_series(state, state.offense, yard)
        return downs.same_down(state, yard)
    if state.next == "try" and not misconduct:
        state, yard = walk_off(state, penalty)
        return replace(state, spot=spot_at(state.offense, yard))
    return carry(state, penalty).calling(Call("carried", penalty.against, foul=penalty.foul, yards=yards))


def carry(state: State, penalty: Penalty) -> State:
    return replace(state, carried=(*state.carried, penalty))


def walk_off(state: State, penalty: Penalty, how: Signal = "walked_off") -> tuple[State, int]:
    """Signals the penalty, and gives the offense's yard line after it."""
    line, yards = scrimmage(state), state.rules.penalty_yards[penalty.foul]
    on_offense = penalty.against == state.ball
    yard = step_back(line, yards) if on_offense else GOAL - step_back(GOAL - line, yards)
    call = Call(how, penalty.against, spot_at(state.offense, yard), penalty.foul, abs(yard - line))
    return state.calling(call), yard


def walk_off_carried(state: State) -> State:
    if state.next != "scrimmage" or not state.carried:
        return state
    for penalty in state.carried:
        state, yard = walk_off(state, penalty, "served")
        state = downs.new_series(state, state.offense, yard)
    return replace(state, carried=())
