"""Runs, passes (III.C) and tries (III.E)."""

from games.rules.core import scoring
from games.rules.core.errors import Refused
from games.rules.core.state import State
from games.rules.cpc.carry import carry, given
from games.rules.cpc.events import Pass, Run, Try
from games.rules.field import downs
from games.rules.field.spots import GOAL, scrimmage, spot_at, yard_of


def run(state: State, play: Run) -> State:
    return carry(state, state.offense, play.to, play.fumble)


def forward_pass(state: State, play: Pass) -> State:
    if play.result == "intercepted":
        at = given(play.at, "where it was intercepted")
        return carry(state, state.defense, play.to or at, play.fumble, caught_at=at)
    if play.at:
        raise Refused("Only an interception has a spot `at`; a catch or sack ends at `to`")
    if play.result == "incomplete":
        if play.to:
            raise Refused("After an incomplete pass the ball goes back to the line of scrimmage", "III.C.4")
        return downs.next_down(state, scrimmage(state))
    to = given(play.to, "where the ball ended")
    if play.result == "sack" and yard_of(state.offense, to) > scrimmage(state):
        raise Refused("A sack ends at or behind the line of scrimmage; beyond it, log a run", "III.C.4")
    return carry(state, state.offense, to, play.fumble)


def conversion(state: State, play: Try) -> State:
    fumble = play.fumble
    if fumble and fumble.recovered_by == state.ball and fumble.to == spot_at(state.offense, GOAL):
        raise Refused("A lateral that the offense recovers in the end zone makes the try good", "III.F")
    return scoring.end_try(state, kicked=play.kind == "kick", good=play.good)
