"""Kickoffs, onside kicks and safety kicks (III.B)."""

from functools import reduce

from msgspec.structs import replace

from games.rules.core.errors import Refused
from games.rules.core.state import Call, Penalty, State
from games.rules.cpc.carry import carry, given
from games.rules.cpc.events import Kickoff, Onside, SafetyKick
from games.rules.cpc.kicks import check_landing, fair_catch
from games.rules.field import ball, penalties
from games.rules.field.penalties import REKICK_FOULS
from games.rules.field.spots import spot_at, step_back, yard_of

ONSIDE_FROM = 40
SAFETY_KICK_TO = 35


def kickoff(state: State, play: Kickoff) -> State:
    if play.result != "return":
        return ball.touchback(state, state.defense)
    to, goal_line = given(play.to, "where the return ended"), spot_at(state.defense, 0)
    if to == goal_line and not play.fumble:
        raise Refused("A kickoff downed in the end zone is a touchback, not a return", "III.B.1")
    return carry(state, state.defense, to, play.fumble, caught_at=goal_line)


def safety_kick(state: State, play: SafetyKick) -> State:
    at = spot_at(state.defense, SAFETY_KICK_TO)
    if play.result == "fair_catch":
        return fair_catch(state, at)
    return carry(state, state.defense, given(play.to, "where the return ended"), play.fumble, caught_at=at)


def onside_line(state: State) -> int:
    """Where the ball lies, in the kickers' yards: further back after each re-kick."""
    yards = (state.rules.penalty_yards[state.carried[i].foul] for i in _rekick_penalties(state))
    return reduce(step_back, yards, ONSIDE_FROM)


def onside(state: State, play: Onside) -> State:
    _check_onside(state, play)
    if _is_taken_again(state, play):
        # The yards are carried in case the re-kick goes deep; an onside re-kick serves them instead.
        penalty = Penalty(REKICK_FOULS[play.result], state.offense)
        state = replace(penalties.carry(state, penalty), rekicks=state.rekicks + 1)
        spot = spot_at(state.offense, onside_line(state))
        return state.calling(Call("rekick", state.offense, spot, penalty.foul))

    served = _rekick_penalties(state)
    state = replace(state, carried=tuple(p for i, p in enumerate(state.carried) if i not in served))
    if play.to:
        return carry(state, state.defense, play.to, play.fumble, caught_at=play.at)
    return ball.awarded(state, state.offense if play.result == "kicking_team" else state.defense, play.at)


def rekick_yards(state: State, play: Onside) -> int:
    """How far this kick's foul moves the kickers back, if it is to be taken again."""
    if not _is_taken_again(state, play):
        return 0
    line = onside_line(state)
    return line - step_back(line, state.rules.penalty_yards[REKICK_FOULS[play.result]])


def _is_taken_again(state: State, play: Onside) -> bool:
    return bool(play.rekick) or (play.result == "out_of_bounds" and not state.rekicks)


def _check_onside(state: State, play: Onside) -> None:
    check_landing(state, play.at)
    line = onside_line(state)
    short = yard_of(state.offense, play.at) < line
    if play.result == "kicking_team" and short:
        raise Refused(
            f"The kickers may recover only on or beyond their {line}: this is illegal possession", "III.B.2"
        )
    if play.result == "illegal_possession" and not short:
        raise Refused(f"On or beyond their {line} the kickers' recovery is legal", "III.B.2")
    if play.to and play.result != "receiving_team":
        raise Refused("Only a clean recovery by the receivers may be advanced", "III.B.2")
    if play.result == "illegal_possession" and play.rekick is None:
        raise Refused("After illegal possession the receivers must choose a re-kick or the ball", "III.B.2")
    if play.result != "illegal_possession" and play.rekick:
        raise Refused("The receivers may ask for a re-kick only after illegal possession", "III.B.2")


def _rekick_penalties(state: State) -> list[int]:
    """Which of the carried penalties this kickoff's own re-kicks brought."""
    found = [i for i, penalty in enumerate(state.carried) if penalty.foul in REKICK_FOULS.values()]
    return found[len(found) - state.rekicks :]
