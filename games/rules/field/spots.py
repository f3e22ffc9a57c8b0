"""Spots, and yards as each side counts them: 0 is its own end zone, 100 the one that it attacks."""

from games.rules.core.state import State
from games.rules.core.values import Side

GOAL = 100
MIDFIELD = 50
TOUCHBACK = 20
END_ZONE = 10

SPOTS = (*(f"H{n}" for n in range(MIDFIELD)), "50", *(f"A{n}" for n in reversed(range(MIDFIELD))))
_FROM_HOME_GOAL = {spot: n for n, spot in enumerate(SPOTS)}


def yard_of(side: Side, spot: str) -> int:
    yard = _FROM_HOME_GOAL[spot]
    return yard if side == "home" else GOAL - yard


def spot_at(side: Side, yard: int) -> str:
    return SPOTS[yard if side == "home" else GOAL - yard]


def scrimmage(state: State) -> int:
    """The line of scrimmage, in the offense's yards."""
    assert state.spot is not None
    return yard_of(state.offense, state.spot)


def line_to_gain(state: State) -> int:
    assert state.to_go is not None
    return scrimmage(state) + state.to_go


def step_back(yard: int, yards: int) -> int:
    """Where a penalty leaves the offender: at most half the distance to its goal, rounded down."""
    return yard - min(yards, yard // 2)


def kick_length(state: State, depth: int) -> int:
    """Of a kick at goal: from the kicker to the posts."""
    return GOAL - scrimmage(state) + depth + END_ZONE
