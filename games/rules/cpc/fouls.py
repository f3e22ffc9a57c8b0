"""Which fouls can be called when, and what an accepted one does (III.C.3, III.G.2)."""

from msgspec.structs import replace

from games.rules.core import count, scoring
from games.rules.core.errors import Refused
from games.rules.core.state import Call, Penalty, State
from games.rules.core.turn import out_of_turn
from games.rules.cpc.carry import given
from games.rules.cpc.events import DeadBallFoul, FieldGoal, Foul, Pass, Play, Punt, Run, Snap, Try
from games.rules.field import downs, penalties
from games.rules.field.spots import GOAL, scrimmage, spot_at, yard_of

STICKS_ONLY = ("pass_interference", "illegal_receiver")
BEFORE_THE_SNAP = ("offside", "illegal_formation", "too_many_men", "neutral_zone")
WHEN = {
    "offside": "Offside is the offense's foul, called before a snap",
    "illegal_formation": "Illegal formation is the offense's foul, called before a snap",
    "neutral_zone": "A neutral zone infraction is the defense's foul, called before a snap",
    "too_many_men": (
        "Too many men on offense, or at a free kick, stops the play; "
        "on defense the snap is played, and the foul is logged with it"
    ),
    "illegal_forward_pass": "An illegal forward pass is the offense's foul, on a thrown pass",
    "roughing_the_kicker": "Roughing the kicker is the defense's foul, on a kick from scrimmage or a fake",
    "illegal_receiver": "An illegal receiver is the offense's foul, on a thrown pass",
    "pass_interference": "Pass interference needs a thrown pass",
}


def before_the_snap(state: State) -> list[Penalty]:
    if state.ball is None or state.next == "options" or state.tally:
        return []
    if state.next in ("scrimmage", "try"):
        return [
            Penalty("offside", state.offense),
            Penalty("illegal_formation", state.offense),
            Penalty("too_many_men", state.offense),
            Penalty("neutral_zone", state.defense),
        ]
    return [Penalty("too_many_men", state.offense), Penalty("too_many_men", state.defense)]


def during(state: State, play: Play) -> list[Penalty]:
    if not isinstance(play, Snap):
        return []
    possible = [Penalty("too_many_men", state.defense)]
    if _thrown(play):
        possible += [
            Penalty("illegal_forward_pass", state.offense),
            Penalty("illegal_receiver", state.offense),
            Penalty("pass_interference", state.offense),
            Penalty("pass_interference", state.defense),
        ]
    if _has_kicker(play):
        possible.append(Penalty("roughing_the_kicker", state.defense))
    return possible


def is_spot_foul(state: State, penalty: Penalty) -> bool:
    return penalty == Penalty("pass_interference", state.defense)


def dead_ball_foul(state: State, event: DeadBallFoul) -> State:
    penalty, possible = Penalty(event.foul, event.against), before_the_snap(state)
    if not possible:
        raise out_of_turn(state, "foul")
    if penalty not in possible:
        raise Refused(WHEN[event.foul], "III.G.2")
    return penalties.assess(state, penalty)


def check(state: State, play: Play, foul: Foul) -> None:
    if Penalty(foul.name, foul.against) not in during(state, play):
        raise Refused(WHEN[foul.name], "III.G.2")


def wipe_out(state: State, foul: Foul) -> State:
    """`state` is that at the snap, with the play already counted."""
    penalty, at_try = Penalty(foul.name, foul.against), state.next == "try"
    if foul.name == "illegal_forward_pass":
        lost = Call("loss_of_down", state.offense, foul=foul.name)
        if at_try:
            return scoring.end_try(state.calling(lost), kicked=False, good=False)
        state, yard = penalties.walk_off(state, penalty)
        return downs.next_down(state.calling(lost), yard)
    if is_spot_foul(state, penalty):
        at = yard_of(state.offense, given(foul.at, "of the interference"))
        yard = max(scrimmage(state), min(at, GOAL - 1))
        spot = spot_at(state.offense, yard)
        state = state.calling(Call("spot_foul", foul.against, spot, foul.name))
        state = replace(state, spot=spot) if at_try else downs.first_down(state, yard)
    else:
        state = penalties.assess(state, penalty)
    if foul.against == state.defense and not at_try:
        return count.extend_after_defensive_foul(state)
    return state


def _thrown(play: Snap) -> bool:
    if isinstance(play, Try):
        return play.kind == "pass"
    return isinstance(play, Pass) and play.result != "sack"


def _has_kicker(play: Snap) -> bool:
    match play:
        case Punt() | FieldGoal():
            return True
        case Run() | Pass():
            return play.fake is not None
    return play.kind == "kick"
