"""The coin toss, and the options that open the second half (III.A)."""

from msgspec.structs import replace

from games.rules.core.errors import Refused
from games.rules.core.events import Options, Toss
from games.rules.core.state import State
from games.rules.core.turn import expect
from games.rules.core.values import Side, other


def may_defer(state: State) -> bool:
    return state.quarter <= 2 and state.rules.length != "possessions"


def toss(state: State, event: Toss) -> State:
    expect(state, "toss", "toss")
    deferred = event.choice == "defer"
    if deferred and not may_defer(state):
        raise Refused("The winner cannot defer: there is no second half to defer to", "III.A.4")
    state = replace(state, second_choice=event.winner if deferred else other(event.winner))
    return _choose(state, event.winner, event)


def options(state: State, event: Options) -> State:
    expect(state, "options", "options")
    return _choose(state, state.offense, event)


def receiver(chooser: Side, event: Toss | Options) -> Side:
    match event.choice:
        case "receive":
            return chooser
        case "kick":
            return other(chooser)
    return event.receiver or other(chooser)


def _choose(state: State, chooser: Side, event: Toss | Options) -> State:
    side = receiver(chooser, event)
    if event.receiver not in (None, side):
        raise Refused(f"After {chooser} chooses to {event.choice}, the receiver must be {side}", "III.A.2")
    return state.awaiting("kickoff", other(side))
