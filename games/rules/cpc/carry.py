"""The end of a carry, fumbled or not (III.G.1)."""

from games.rules.core.errors import Refused
from games.rules.core.state import State
from games.rules.core.values import Side, other
from games.rules.cpc.events import Fumble
from games.rules.field import ball
from games.rules.field.spots import GOAL, spot_at, yard_of


def given(spot: str | None, what: str) -> str:
    if spot is None:
        raise Refused(f"The play needs the spot {what}")
    return spot


def carry(state: State, side: Side, to: str, fumble: Fumble | None, *, caught_at: str | None = None) -> State:
    """`side` takes the ball to `to`: from the snap, or from a kick or interception `caught_at` a spot."""
    taken = caught_at is not None
    sheltered = caught_at == to == spot_at(side, 0)  # caught in its own end zone, and never left it
    if fumble is None:
        return ball.dead(state, side, to, changed_hands=taken, sheltered=sheltered)
    if yard_of(side, to) == GOAL:
        raise Refused("A carrier who reaches the end zone has scored, and cannot fumble", "III.F")

    holder, spot = _recovery(side, to, fumble)
    if holder != side:
        return ball.awarded(state, holder, spot)
    if fumble.out_of_bounds and yard_of(side, spot) == GOAL:
        return ball.touchback(state, other(side))
    return ball.dead(state, side, spot, changed_hands=taken, sheltered=sheltered)


def _recovery(side: Side, to: str, fumble: Fumble) -> tuple[Side, str]:
    if fumble.cause == "tackle":
        if fumble.out_of_bounds or fumble.recovered_by == side or fumble.to not in (None, to):
            raise Refused(
                "A fumble by a tackle is the other side's ball, at the spot of the tackle", "III.G.1"
            )
        return other(side), to
    if fumble.out_of_bounds == (fumble.recovered_by is not None):
        raise Refused("A dropped lateral is either recovered by one side or goes out of bounds", "III.G.1")
    return fumble.recovered_by or side, given(fumble.to, "where the dropped lateral ended up")
