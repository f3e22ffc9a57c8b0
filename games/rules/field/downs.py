"""Four downs for ten yards (III.C)."""

from msgspec.structs import replace

from games.rules.core.state import Call, State
from games.rules.core.values import Side
from games.rules.field.spots import GOAL, line_to_gain, scrimmage, spot_at

DOWNS = 4
DISTANCE = 10


def new_series(state: State, side: Side, yard: int) -> State:
    return replace(
        state,
        next="scrimmage",
        ball=side,
        spot=spot_at(side, yard),
        down=1,
        to_go=min(DISTANCE, GOAL - yard),
        fair_catch=state.fair_catch and side == state.ball,
        rekicks=0,
    )


def is_new_series(state: State) -> bool:
    return state.down == 1 and state.to_go == min(DISTANCE, GOAL - scrimmage(state))


def first_down(state: State, yard: int) -> State:
    return new_series(state, state.offense, yard).calling(Call("first_down", state.offense))


def same_down(state: State, yard: int) -> State:
    """The ball moves and the line to gain stays."""
    to_go = line_to_gain(state) - yard
    if to_go <= 0:
        return first_down(state, yard)
    return replace(state, spot=spot_at(state.offense, yard), to_go=to_go)


def next_down(state: State, yard: int) -> State:
    assert state.down is not None
    if state.down == DOWNS and yard < line_to_gain(state):
        return new_series(state, state.defense, GOAL - yard).calling(Call("turnover_on_downs", state.defense))
    return same_down(replace(state, down=state.down + 1), yard)
