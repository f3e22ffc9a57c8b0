"""What the columns of a log hold."""

from types import GenericAlias

import msgspec

from games.rules.core.count import new_game
from games.rules.core.events import Options, Toss
from games.rules.core.settings import Rules
from games.rules.core.state import State
from games.rules.engine import Event
from games.rules.log import EVENTS, Header

CHECKPOINT_EVERY = 16  # events; a state is some twenty times the size of one


class Terms(msgspec.Struct, frozen=True):
    """As much of a header as a replay needs."""

    rules: Rules
    championship: bool

    def opening(self) -> State:
        return new_game(self.rules, championship=self.championship)


# JSON is kept as text because msgspec reads it straight into the rules' own types.
decode_header = msgspec.json.Decoder(Header).decode
decode_terms = msgspec.json.Decoder(Terms).decode
decode_state = msgspec.json.Decoder(State).decode
_EVENT = {preset: msgspec.json.Decoder[Event](events) for preset, events in EVENTS.items()}
_EVENTS = {
    preset: msgspec.json.Decoder(GenericAlias(tuple, (events, ...))) for preset, events in EVENTS.items()
}


def decode_event(text: str, rules: Rules) -> Event:
    event: Event = _EVENT[rules.preset].decode(text)
    return event


def decode_events(text: str, rules: Rules) -> tuple[Event, ...]:
    return tuple(_EVENTS[rules.preset].decode(text))


def encode(value: Header | Terms | State | Event | tuple[Event, ...]) -> str:
    return msgspec.json.encode(value).decode()


def checkpoint(number: int, after: State) -> str:
    return "" if number % CHECKPOINT_EVERY else encode(after)


def begins_half(event: Event) -> bool:
    return isinstance(event, Toss | Options)
