"""What it means where the ball is dead: a score, a touchback, or the next down (III.F)."""

from msgspec.structs import replace

from games.rules.core import scoring
from games.rules.core.state import Call, State
from games.rules.core.values import Side, other
from games.rules.field import downs
from games.rules.field.spots import GOAL, TOUCHBACK, spot_at, yard_of

TRY_FROM = 2


def dead(state: State, side: Side, spot: str, *, changed_hands: bool, sheltered: bool = False) -> State:
    """`side` holds the ball at `spot`. If `sheltered`, its own end zone is a touchback, not a safety."""
    yard = yard_of(side, spot)
    if yard == GOAL:
        return replace(scoring.score(state, side, "touchdown"), spot=spot_at(side, GOAL - TRY_FROM))
    if yard == 0:
        return touchback(state, side) if sheltered else scoring.score(state, other(side), "safety")
    if changed_hands:
        return downs.new_series(state, side, yard).calling(Call("change_of_possession", side, spot))
    return downs.next_down(state, yard)


def awarded(state: State, side: Side, spot: str) -> State:
    """`side` takes over where a kick lies."""
    return dead(state, side, spot, changed_hands=True, sheltered=True)


def touchback(state: State, side: Side) -> State:
    return downs.new_series(state, side, TOUCHBACK).calling(Call("touchback", side, spot_at(side, TOUCHBACK)))
