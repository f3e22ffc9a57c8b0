"""The two ladders that a coach can climb, and forfeits. Yards are handed back for the field to walk off."""

from msgspec.structs import replace

from games.rules.core.events import Forfeit
from games.rules.core.state import Notice, Penalty, State
from games.rules.core.values import Side, other

PACE_LADDER: tuple[Notice, ...] = ("pace_warning", "on_the_clock")


def pace_step(state: State, side: Side) -> Notice | None:
    """What this coach's next slow play brings; None once it costs yards (III.C.3)."""
    earlier = state.slow_plays[side]
    return PACE_LADDER[earlier] if earlier < len(PACE_LADDER) else None


def is_on_the_clock(state: State, side: Side) -> bool:
    return pace_step(state, side) is None


def slow_play(state: State, side: Side) -> tuple[State, Penalty | None]:
    step = pace_step(state, side)
    state = replace(state, slow_plays=state.slow_plays.plus(side, 1))
    return (state.noting(step), None) if step else (state, Penalty("slow_play", side))


def flag_disqualifies(state: State, side: Side) -> bool:
    return state.flags[side] > 0


def unsportsmanlike(state: State, side: Side) -> tuple[State, Penalty | None]:
    """The first flag costs yards; the second, the game (V)."""
    flagged = replace(state, flags=state.flags.plus(side, 1))
    if flag_disqualifies(state, side):
        return flagged.ended(other(side), "disqualification"), None
    return flagged, Penalty("unsportsmanlike", side)


def forfeit(state: State, event: Forfeit) -> State:
    return state.ended(other(event.side), "tap_out" if event.reason == "tap_out" else "forfeit")
