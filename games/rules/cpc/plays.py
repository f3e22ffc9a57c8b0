"""The way that every CPC play goes: lined up, counted, run, and perhaps called back."""

from msgspec.structs import replace

from games.rules.core import count
from games.rules.core.errors import Refused
from games.rules.core.state import Next, State
from games.rules.core.turn import expect
from games.rules.cpc import fouls, free_kicks, kicks, players, scrimmage
from games.rules.cpc.events import (
    DeadBallFoul,
    FairCatchKick,
    FieldGoal,
    Kickoff,
    Onside,
    Pass,
    Play,
    Punt,
    Run,
    SafetyKick,
    Try,
)

TURNS: dict[type[Play], tuple[str, Next]] = {
    Kickoff: ("kickoff", "kickoff"),
    Onside: ("onside kick", "kickoff"),
    SafetyKick: ("safety kick", "safety_kick"),
    Run: ("run", "scrimmage"),
    Pass: ("pass", "scrimmage"),
    Punt: ("punt", "scrimmage"),
    FieldGoal: ("field goal", "scrimmage"),
    Try: ("try", "try"),
}


def counts(play: Play) -> bool:
    """Every scrimmage down, and a free kick that is returned (II.B.1, II.B.2)."""
    if isinstance(play, Kickoff | Onside | SafetyKick):
        return players.carrier(play) is not None
    return not isinstance(play, Try | FairCatchKick)


def happen(state: State, play: DeadBallFoul | Play) -> State:
    if isinstance(play, DeadBallFoul):
        return fouls.dead_ball_foul(state, play)
    _check(state, play)
    snap = replace(state, out=players.sitting_out(state, play), fair_catch=False)
    if counts(play):
        snap = count.count_play(snap)
    outcome = _outcome(snap, play)  # even a play that is called back must have been possible
    return fouls.wipe_out(snap, play.foul) if play.foul and play.foul.accepted else outcome


def _check(state: State, play: Play) -> None:
    if not isinstance(play, FairCatchKick):
        expect(state, *TURNS[type(play)])
    elif not state.fair_catch:
        raise Refused("A fair-catch kick is open only from a fair catch until the next play", "II.B.2")
    if players.carrier(play) is None:
        if play.fumble:
            raise Refused("Only a player who is carrying the ball, and has not scored, can fumble", "III.G.1")
        if not isinstance(play, Pass | Try) and play.to:
            raise Refused("Only a kick that is returned has a spot where the return ended", "III.B.1")
    if play.foul:
        fouls.check(state, play, play.foul)


def _outcome(state: State, play: Play) -> State:
    match play:
        case Run():
            return scrimmage.run(state, play)
        case Pass():
            return scrimmage.forward_pass(state, play)
        case Try():
            return scrimmage.conversion(state, play)
        case Punt():
            return kicks.punt(state, play)
        case FieldGoal():
            return kicks.field_goal(state, play)
        case FairCatchKick():
            return kicks.fair_catch_kick(state, play)
        case Kickoff():
            return free_kicks.kickoff(state, play)
        case Onside():
            return free_kicks.onside(state, play)
        case SafetyKick():
            return free_kicks.safety_kick(state, play)
