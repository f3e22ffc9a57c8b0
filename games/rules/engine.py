"""The one way from a state to the next."""

from msgspec.structs import replace

from games.rules import tally
from games.rules.core import conduct, count, toss
from games.rules.core.errors import Refused
from games.rules.core.events import (
    BaseEvent,
    Correction,
    EndHalf,
    Forfeit,
    OfficialTimeout,
    Options,
    SlowPlay,
    Tally,
    TallyMode,
    Timeout,
    Toss,
    Unsportsmanlike,
    Waive,
)
from games.rules.core.state import State
from games.rules.field import corrections, penalties
from games.rules.variants import variant_of

Event = BaseEvent  # one that all variants share, or one of the game's own


def apply(state: State, event: Event) -> State:
    """The state after `event`. Raises Refused if the rules do not allow it now."""
    if state.next == "over":
        raise Refused("The game is over, and takes no more events", "II.A")
    state = _happen(replace(state, notices=(), calls=()), event)
    state = count.move_on(state)
    state = tally.off_the_field(state)
    return penalties.walk_off_carried(state)


def _happen(state: State, event: Event) -> State:
    match event:
        case Toss():
            return toss.toss(state, event)
        case Options():
            return toss.options(state, event)
        case Waive():
            return count.waive(state)
        case EndHalf():
            return count.end_half(state)
        case Timeout():
            return count.timeout(state, event.side)
        case OfficialTimeout():
            return state  # II.B.4
        case SlowPlay():
            return penalties.assess(*conduct.slow_play(state, event.side))
        case Unsportsmanlike():
            return penalties.assess(*conduct.unsportsmanlike(state, event.side))
        case Forfeit():
            return conduct.forfeit(state, event)
        case Correction():
            return corrections.correct(state, event)
        case TallyMode():
            return tally.begin(state)
        case Tally():
            return tally.mark(state, event)
    variant = variant_of(state)
    if not isinstance(event, variant.plays):
        raise Refused("That play belongs to another game's rules")
    if state.tally and event.tag != "try":
        raise Refused("This game is kept by tally, without spots or fouls")
    return variant.run(state, event)
