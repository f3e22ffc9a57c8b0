"""An official's ruling, which is final (V)."""

from msgspec.structs import replace

from games.rules.core import count, recount, scoring
from games.rules.core.errors import Refused
from games.rules.core.events import Correction
from games.rules.core.state import State, opening_quarter
from games.rules.field import downs
from games.rules.field.spots import GOAL, scrimmage, yard_of


def check_new(state: State, ruling: Correction) -> None:
    """For a ruling that is being entered. Replay does not ask, since older logs may hold such rulings."""
    sets_the_count = ruling.plays_left is not None or ruling.possessions_left is not None
    if count.is_break(state) and sets_the_count and not ruling.period and state.rules.length != "timed":
        ended = state.periods[state.periods.index(state.period) - 1]
        raise Refused(f"{ended} has ended, so give the period too. Choose {ended} to go back into it")


def correct(state: State, ruling: Correction) -> State:
    if not ruling.reason.strip():
        raise Refused("A correction needs the official's reason")
    if ruling == Correction(ruling.reason):
        raise Refused("A correction must set the spot, down, distance, period, count, timeouts or score")
    if ruling.period:
        state = _change_period(state, ruling, recount.quarter_of(state, ruling.period))
    if ruling.timeouts is not None:
        state = recount.set_timeouts(state, ruling.timeouts)
    if ruling.spot:
        state = _place_ball(state, ruling, ruling.spot)
    elif ruling.ball:
        raise Refused("A correction that awards the ball must also give its spot")
    if ruling.down or ruling.to_go:
        if state.next != "scrimmage":
            raise Refused("There is no down to correct unless the correction also gives a spot")
        to_go = state.to_go if ruling.to_go is None else min(ruling.to_go, GOAL - scrimmage(state))
        state = replace(state, down=ruling.down or state.down, to_go=to_go, fair_catch=False)
    if ruling.score is not None:
        state = scoring.set_score(state, ruling.score)
    if ruling.plays_left is not None:
        state = recount.set_plays_left(state, ruling.plays_left)
    if ruling.possessions_left is not None:
        state = recount.set_possessions_left(state, ruling.possessions_left)
    if state.next == "fair_catch_kick" and state.plays_left:  # the half is not ending after all
        if state.tally:
            return state.awaiting("tally", None)
        state = downs.new_series(state, state.offense, scrimmage(state))
    return state


def _change_period(state: State, ruling: Correction, quarter: int) -> State:
    moved = recount.set_period(state, quarter, ruling.plays_left)
    if state.next not in ("toss", "options"):
        return moved
    going_back = opening_quarter(quarter) < opening_quarter(state.quarter)
    if state.next == "options" and going_back:
        moved = replace(moved, second_choice=state.ball)  # the choice is still theirs after the break
    under_way = going_back or (moved.plays_left or 0) < (recount.afresh(moved).plays_left or 0)
    if under_way and state.tally and state.possessions_left is None:  # else it must know whose ball it is
        return moved.awaiting("tally", None)
    if going_back and not (ruling.ball and ruling.spot):
        raise Refused(f"To go back to {ruling.period}, say whose ball it is and give its spot")
    if state.next == "options" and quarter > 4 and quarter != state.quarter:
        return moved.awaiting("toss", None)
    return moved


def _place_ball(state: State, ruling: Correction, spot: str) -> State:
    side = ruling.ball or state.ball
    if side is None:
        raise Refused("Nobody has the ball yet, so a correction with a spot must say whose it is")
    yard = yard_of(side, spot)
    if yard in (0, GOAL):
        raise Refused("A correction spots the ball in the field of play, not in an end zone")
    extra_snap = state.extra_snap and state.ball in (side, None)  # it is owed to the side that was fouled
    return replace(downs.new_series(state, side, yard), carried=(), extra_snap=extra_snap, tally=False)
